#pragma once

#include "solver/explain/chase.h"
#include "solver/logic/technique.h"
#include "solver/puzzle/goal.h"

#include <QCoreApplication>

#include <optional>

namespace fliptile {

/// Words that are put into the current language each time that they are shown.
struct Words {
    QByteArray english;
    const char *context = "Campaign";
    QStringList arguments; ///< for %1, %2 and so on

    [[nodiscard]] bool isEmpty() const { return english.isEmpty(); }
    [[nodiscard]] QString text() const
    {
        QString text = isEmpty() ? QString() : QCoreApplication::translate(context, english.constData());
        for (const QString &argument : arguments)
            text = text.arg(argument);
        return text;
    }
};

/// One step of a lesson. docs/levels.md describes how it is written.
struct LessonStep {
    enum class Place : std::uint8_t {
        Game,  ///< the level's own board
        Copy,  ///< a practice copy of that, as it stands
        Unlit, ///< a practice board with no cell lit
        Same,  ///< the practice board of the step before
    };
    enum class Action : std::uint8_t {
        Read,
        Press,  ///< waits for the player to press the cells, in any order, and to chase if there is a direction
        Watch,  ///< plays the same, slowly
        Pencil, ///< waits for the player to pencil the cells
        Deduce, ///< waits for a logic puzzle's next step, which is worked out from the position
    };

    Words say;
    Words wrong; ///< the reaction to another press; empty for the usual one
    Place place = Place::Game;
    Action action = Action::Read;
    std::vector<Cell> cells;
    std::optional<Direction> chase;
    Target target; ///< of the chase
    /// The step to reason, which has `clue` among its clues. With none it is one step after another, until the lesson's
    /// next step applies or the game is won.
    std::optional<Technique> technique;
    Cell clue;

    bool rings = true;   ///< on the cells to press; otherwise only after a wrong press
    bool arrows = false; ///< to each of them, from the cell that it clears
    bool card = false;   ///< the step speaks of the method card
    std::vector<Cell> marks;
    std::vector<Cell> shapes; ///< presses whose shapes are outlined
    Line leftovers;
};

struct Lesson {
    Words title;
    std::vector<LessonStep> steps;
};

} // namespace fliptile
