#include "ui/words/texts.h"

#include "formats/common/logicwords.h"
#include "formats/common/messages.h"
#include "game/levels/campaign.h"
#include "game/play/puzzleorder.h"
#include "ui/theme/theme.h"

#include <QGuiApplication>
#include <QLocale>
#include <numeric>

namespace fliptile {

namespace {

int placesShown(const Geometry &geometry)
{
    const Size size = geometry.size();
    return geometry.tile() == Tile::Square ? size.cellCount()
                                           : static_cast<int>(geometry.cellsIn(geometry.bounds()).size());
}

} // namespace

QString Texts::oneLine(QString text)
{
    constexpr int longest = 300;
    if (text.size() > longest)
        text = text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
    // U+FFFE and U+FFFF would make an SVG file malformed.
    text.removeIf([](QChar character) { return character.isNonCharacter(); });
    return printable(text.simplified());
}

QString Texts::title(const Game &game)
{
    if (const std::optional<int> index = levelIndex(game)) {
        const QString name = campaign().levels[*index].name.text();
        return campaign().isOnRoad(*index) ? tr("Level %1: %2").arg(QString::number(*index + 1), name) : name;
    }
    if (const auto *daily = std::get_if<FromDaily>(&game.origin())) {
        return (daily->isLogic ? tr("Logic, %1") : tr("Daily puzzle, %1"))
            .arg(QLocale().toString(daily->date, tr("d MMM", "a date, as QLocale writes it")));
    }
    if (const std::optional<Technique> technique = game.practised())
        return tr("Practice: %1").arg(techniqueName(*technique));
    if (std::holds_alternative<Recipe>(game.origin()))
        return tr("Free play");
    return title(*game.pack(), game.index());
}

QString Texts::title(const Pack &pack, int index)
{
    if (QString own = oneLine(QString::fromStdString(pack.puzzles[index].title)); !own.isEmpty())
        return own;
    if (pack.puzzles.size() > 1)
        return tr("Puzzle %1").arg(index + 1);
    return pack.title.isEmpty() ? tr("Untitled puzzle") : oneLine(pack.title);
}

QString Texts::title(const Pack &pack)
{
    return !pack.title.isEmpty()      ? oneLine(pack.title)
           : pack.puzzles.size() == 1 ? title(pack, 0)
                                      : tr("Untitled pack");
}

QString Texts::windowTitle(QString title)
{
    // Qt takes "[*]" in a window's title for a mark of unsaved changes, unless it is doubled.
    return title.replace(QLatin1String("[*]"), QLatin1String("[*][*]")) + QStringLiteral(" — ")
           + QGuiApplication::applicationDisplayName();
}

QString Texts::backTo(const Game &earlier, const Game &inPlay)
{
    if (earlier.isSamePuzzleAs(inPlay))
        return tr("Back to your last attempt");
    return title(earlier) == title(inPlay) ? tr("Back to the game before") : tr("Back to %1").arg(title(earlier));
}

QString Texts::stars(int count)
{
    return tr("%n star(s)", nullptr, count);
}

QString Texts::streak(int days)
{
    return tr("Streak: %n day(s)", nullptr, days);
}

QString Texts::difficulty(Difficulty difficulty)
{
    return QStringList{tr("Easy"), tr("Medium"), tr("Hard")}.at(static_cast<int>(difficulty));
}

QString Texts::size(Size size)
{
    return QStringLiteral("%1 × %2").arg(size.rows).arg(size.columns);
}

QString Texts::size(const Puzzle &puzzle)
{
    const Geometry geometry = Geometry::of(puzzle);
    const int cells = geometry.size().cellCount() - puzzle.rules.holes.count();
    if (geometry.hasRows())
        return placesShown(geometry) < geometry.size().cellCount() ? tr("%n hexagon(s)", nullptr, cells)
                                                                   : size(geometry.size());
    if (!puzzle.rules.switches.isEmpty())
        return tr("%n cell(s)", nullptr, cells);
    return puzzle.hasPlaces() ? tr("%n light(s)", nullptr, cells) : tr("A ring of %n light(s)", nullptr, cells);
}

QString Texts::color(int value, int colors)
{
    if (colors > 3)
        return tr("colour %1").arg(value);
    return value == 0 ? tr("unlit") : value == 1 ? tr("lit") : tr("diamond");
}

QString Texts::colors(int count)
{
    return count == 3 ? tr("Three colours") : tr("%1 colours").arg(count);
}

QString Texts::goal(const Puzzle &puzzle, const Theme &theme)
{
    const Goal::Kind goal = puzzle.goal.kind();
    const int colors = puzzle.rules.colors;
    if (goal == Goal::Match)
        return tr("Match the target");
    if (goal == Goal::Either && colors > 2)
        return tr("Make all the cells alike");
    if (colors > 3)
        return tr("Turn every cell to %1").arg(goal == Goal::On ? colors - 1 : 0);
    if (goal == Goal::On && colors == 3)
        return tr("Turn every cell into a diamond");
    if (goal == Goal::Either)
        return theme.lamps ? tr("Turn every light off, or every light on") : tr("Turn every tile the same colour");
    if (goal == Goal::On)
        return theme.lamps ? tr("Turn every light on") : tr("Turn every tile dark");
    return theme.lamps ? tr("Turn every light off") : tr("Turn every tile white");
}

QString Texts::shape(Shape shape)
{
    return QCoreApplication::translate("Shape", shape.label());
}

QStringList Texts::rules(const Rules &rules)
{
    QStringList parts;
    if (rules.shape != Shape())
        parts << shape(rules.shape);
    if (rules.wrap)
        parts << tr("Wrapped edges");
    if (rules.colors > 2)
        parts << colors(rules.colors);
    if (!rules.holes.isEmpty())
        parts << tr("Holes");
    return parts;
}

QStringList Texts::rules(const Puzzle &puzzle)
{
    const Geometry geometry = Geometry::of(puzzle);
    const int hidden = geometry.size().cellCount() - placesShown(geometry);
    Rules seen = puzzle.rules;
    if (hidden == seen.holes.count())
        seen.holes = {};
    // Between discs, arrows show what a press changes.
    if (hidden > 0 || !geometry.hasRows()) {
        seen.shape = {};
        seen.wrap = false;
    }
    return rules(seen);
}

QString Texts::summary(const Puzzle &puzzle, const Theme &theme)
{
    return joined(QStringList{size(puzzle)} << rules(puzzle) << goal(puzzle, theme));
}

QString Texts::verdict(const Solution &solution)
{
    if (solution.witness())
        return tr("Unsolvable");
    if (!solution.plan())
        return tr("Looking for a plan…");
    const int presses = solution.plan()->presses();
    return solution.isProven() ? tr("Par %1").arg(presses) : tr("Best so far: %n press(es)", nullptr, presses);
}

QString Texts::pressesLeft(int presses, bool proven)
{
    return proven ? tr("%n press(es) to go, the fewest possible", nullptr, presses)
                  : tr("%n press(es) to go, best so far", nullptr, presses);
}

QString Texts::par(const Analysis &analysis)
{
    if (const std::optional<int> presses = analysis.fewestPresses())
        return QString::number(*presses);
    return analysis.isSettled()   ? QStringLiteral("–")
           : analysis.isStopped() ? QStringLiteral("?")
                                  : QStringLiteral("…");
}

QString Texts::weightedSums(const Puzzle &puzzle, const Grid &weights, const std::vector<Target> &targets)
{
    const int colors = puzzle.rules.colors;
    const auto remainderOf = [&](const Board &board) {
        return QString::number(
            std::inner_product(weights.values().begin(), weights.values().end(), board.values().begin(), 0) % colors);
    };
    QStringList wanted;
    for (const Target &target : targets)
        wanted << remainderOf(target.boardOf(weights.size()));
    wanted.removeDuplicates();
    const QString adding = colors == 3 ? tr("Add up the crossed cells once for each cross, lit as 1 and diamond as 2.")
                                       : tr("Add up the numbers of the crossed cells, each as often as it is crossed.");
    return adding + u' '
           + tr("Divided by %1, the sum leaves %2, and at the goal it would leave %3.")
                 .arg(QString::number(colors), remainderOf(puzzle.board), wanted.join(tr(" or ")));
}

QString Texts::witness(const Puzzle &puzzle, const Witness &witness)
{
    if (!puzzle.rules.numbers.empty())
        return tr("This board is unsolvable. %1").arg(contradictionText(witness, Geometry::of(puzzle)));
    if (puzzle.rules.colors > 2) {
        return tr("This board is unsolvable. %1 A press only ever changes the sum by a multiple of %2.")
            .arg(weightedSums(puzzle, witness, puzzle.targets()), QString::number(puzzle.rules.colors));
    }
    if (puzzle.goal.kind() == Goal::Match) {
        return tr(
            "This board is unsolvable. An odd number of the crossed cells differ from the target, and every press "
            "flips an even number of them, so one always differs.");
    }
    if (puzzle.goal == Goal::Off) {
        return tr("This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an "
                  "even number of them, so one always stays lit.");
    }
    if (puzzle.goal == Goal::On) {
        return tr("This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an "
                  "even number of them, so one always stays unlit.");
    }
    return tr("This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every "
              "press flips an even number of them, so they never all match.");
}

std::vector<std::pair<Face, QString>> Texts::key(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    std::vector<std::pair<Face, QString>> signs{
        {{.value = 1},
         rules.colors == 2 && puzzle.goal == Goal::Off
             ? tr("A light. Lit, it needs an odd number of presses; unlit, an even one.")
             : tr("A light. Each press that reaches it changes it.")}};
    if (!rules.numbers.empty())
        signs.emplace_back(Face{.value = 1, .number = 3}, tr("A number. Exactly so many more presses must reach it."));
    if (!rules.switches.isEmpty())
        signs.emplace_back(Face{.isSwitch = true}, tr("A switch. It has no light, but you can press it."));
    if (!rules.locked.isEmpty())
        signs.emplace_back(Face{.isLocked = true}, tr("Locked. It cannot be pressed, but its light counts."));
    return signs;
}

QString Texts::joined(const QStringList &parts)
{
    return parts.join(QStringLiteral(" · "));
}

} // namespace fliptile
