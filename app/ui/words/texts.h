#pragma once

#include "game/analysis/analysis.h"
#include "game/play/game.h"
#include "ui/paint/scene.h"

#include <QCoreApplication>

namespace fliptile {

struct Theme;

/// The phrases that several parts of the window share, in the current language.
class Texts
{
    Q_DECLARE_TR_FUNCTIONS(Texts)

public:
    /// Text from a file, made fit for one line: no control characters, and not longer than any label could show.
    static QString oneLine(QString text);
    static QString title(const Game &game);
    /// The title of a puzzle in a pack, or else its number.
    static QString title(const Pack &pack, int index);
    static QString title(const Pack &pack);
    static QString windowTitle(QString title);
    /// Names the way from the game in play back to an earlier one.
    static QString backTo(const Game &earlier, const Game &inPlay);
    static QString stars(int count);
    static QString streak(int days);
    static QString difficulty(Difficulty difficulty);
    static QString size(Size size);
    /// Its rows and columns or, where it has no such sides to see, how many cells it has.
    static QString size(const Puzzle &puzzle);
    static QString goal(const Puzzle &puzzle, const Theme &theme);
    /// A cell's value, on a board of so many colours.
    static QString color(int value, int colors);
    static QString colors(int count);
    static QString shape(Shape shape);
    /// How the rules differ from the classic ones.
    static QStringList rules(const Rules &rules);
    /// The same, less what size() says of this puzzle.
    static QStringList rules(const Puzzle &puzzle);
    /// The size, the goal and the rules in one line.
    static QString summary(const Puzzle &puzzle, const Theme &theme);
    /// A solution's length in words that say whether it is proven, or that there is none.
    static QString verdict(const Solution &solution);
    static QString pressesLeft(int presses, bool proven);
    /// The par as a figure, or a sign for one that is not known or does not exist.
    static QString par(const Analysis &analysis);
    /// Why the cells that a witness marks show that the puzzle cannot be solved.
    static QString witness(const Puzzle &puzzle, const Witness &witness);
    /// With more than two colours: what the crossed cells come to, and what they would at these targets.
    static QString weightedSums(const Puzzle &puzzle, const Grid &weights, const std::vector<Target> &targets);
    /// The kinds of special cell that the puzzle has, each with what it means, after a plain light.
    static std::vector<std::pair<Face, QString>> key(const Puzzle &puzzle);
    /// Phrases side by side on one line.
    static QString joined(const QStringList &parts);
};

} // namespace fliptile
