#pragma once

#include "game/advice/hintladder.h"
#include "game/levels/lesson.h"
#include "game/progress/profile.h"
#include "game/session/gameonshow.h"

#include <QSet>

namespace fliptile {

/// Runs lessons. A lesson on a level that is in play and not yet begun takes place in that game, and any other on a
/// board of its own, with the game in play waiting behind it.
///
/// It never refuses a press. It compares the presses made with those that the step wants, and reacts to the difference.
class LessonRunner : public QObject
{
    Q_OBJECT

public:
    /// Opens the lesson of each new level by itself, until that level has a star or the lesson has been closed.
    LessonRunner(Session &session, GameOnShow &onShow, HintLadder &hints, const Profile &profile);

    void openLessonOf(int levelIndex);
    /// For a lesson that uses practice boards only.
    void open(Lesson lesson);
    void close();

    [[nodiscard]] const Lesson *lesson() const { return m_lesson ? &*m_lesson : nullptr; }
    /// The one on show.
    [[nodiscard]] const Game &game() const { return m_onShow.game(); }
    /// From 0. A lesson on a board of its own stays open one past its last step, to show how that ended.
    [[nodiscard]] int stepIndex() const { return static_cast<int>(m_entered.size()) - 1; }
    [[nodiscard]] const LessonStep *step() const;
    /// Whether the step waits for next(), and not for a move.
    [[nodiscard]] bool offersNext() const;
    /// Goes on to the next step, or to the end of what is being played.
    void next();
    /// Whether the step has played something on the board, which playAgain() shows from its start.
    [[nodiscard]] bool canPlayAgain() const;
    void playAgain();
    /// Undoes moves until the wrong one is gone.
    void takeBackWrong();

    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    /// The cells that the step still waits for in the row that it has reached, or that it is about to play.
    [[nodiscard]] const std::vector<Cell> &awaited() const { return m_awaited; }
    [[nodiscard]] bool showsRings() const { return step() && (step()->rings || m_needsRings); }
    /// The logic puzzle's step that is awaited. Without rings, only its clues are to be shown.
    [[nodiscard]] const std::optional<Step> &reasoning() const { return m_reasoning; }
    /// Shows the rest of that step.
    void explain();
    /// A cell that has been pressed against the step, or decided against a logic puzzle's plan, until that is taken
    /// back.
    [[nodiscard]] std::optional<Cell> wrongCell() const { return m_wrong; }

signals:
    void changed();

private:
    /// How things stood when a step began.
    struct Entry {
        int moves = 0;
        Plan wanted; ///< what the game's presses should come to by the step's end
        Plan asked;  ///< the step's share of that
    };

    void begin(Lesson lesson, std::optional<Game> practice);
    void end();
    void enterNextStep();
    void compare();
    /// The position's next step, if it is the one that this step of a lesson is about.
    [[nodiscard]] std::optional<Step> stepMeantBy(const LessonStep &meaning) const;
    void compareDecisions();
    void follow();
    void followSession();
    void playOn(std::size_t presses);

    Session &m_session;
    GameOnShow &m_onShow;
    HintLadder &m_hints;
    const Profile &m_profile;
    QSet<int> m_closedLevels;

    std::optional<Lesson> m_lesson;
    std::vector<Entry> m_entered;
    std::vector<Cell> m_toPlay; ///< the last first
    std::size_t m_pressesPerTick = 1;
    int m_tick = 0; ///< in milliseconds
    std::vector<Cell> m_awaited;
    std::optional<Cell> m_wrong;
    bool m_needsRings = false; ///< the player has erred, or asked
    std::optional<Step> m_reasoning;
    QTimer m_timer;
};

} // namespace fliptile
