#include "formats/exact/fliptilecells.h"

#include "formats/common/gridspelling.h"
#include "formats/common/names.h"
#include "formats/exact/fliptilewriter.h"

#include <QJsonArray>

namespace fliptile::reading {

namespace {

using namespace Qt::StringLiterals;

/// Rows of symbols, and how to refuse them.
struct SymbolRows {
    const Members &members;
    QJsonArray rows;
    Size size;
    QString where; ///< what stands around the cause of a fault, as %1; empty for the board

    [[noreturn]] void refuse(const QString &cause) const
    {
        members.refuseHere(where.isEmpty() ? cause : where.arg(cause));
    }

    /// `take` gets each cell and its symbol, and returns whether that is one of the `expected`.
    template <typename Take, typename Expected>
    void forEach(Take take, Expected expected) const
    {
        for (int row = 0; row < size.rows; ++row) {
            const QString symbols = rows.at(row).toString();
            if (symbols.size() != size.columns) {
                refuse(Formats::tr("row %1 has %2, row 1 has %3")
                           .arg(QString::number(row + 1), cellsText(symbols.size()), QString::number(size.columns)));
            }
            for (int column = 0; column < size.columns; ++column) {
                if (!take(Cell{row, column}, symbols[column].unicode())) {
                    refuse(Formats::tr("row %1 holds %2, expected %3")
                               .arg(QString::number(row + 1), excerpt(QString(symbols[column]).toStdString()),
                                    expected()));
                }
            }
        }
    }
};

SymbolRows rowsOfSize(const Members &members, QLatin1StringView key, const QJsonValue &value, Size size, QString where)
{
    const QJsonArray rows = value.toArray();
    members.require(rows.size() == size.rows && rows.first().toString().size() == size.columns, key,
                    [size] { return Formats::tr("a list of rows of the board's size, %1").arg(sizeText(size)); });
    return {members, rows, size, std::move(where)};
}

/// A board as its rows give it.
struct Colors {
    Board board;
    Holes holes;
    CellSet switches;
};

Colors colorsOf(const SymbolRows &rows, int colors)
{
    const Size size = rows.size;
    Board board(size);
    std::vector<bool> holes;
    std::vector<bool> switches;
    const auto take = [&](Cell cell, char16_t symbol) {
        if (symbol == holeMark || symbol == switchMark) {
            std::vector<bool> &places = symbol == holeMark ? holes : switches;
            places.resize(size.cellCount());
            places[size.indexOf(cell)] = true;
            return true;
        }
        board.set(cell, symbol - '0');
        return symbol >= '0' && symbol < '0' + colors;
    };
    rows.forEach(take, [colors] { return Formats::tr("a digit below %1").arg(colors); });
    return {std::move(board), Holes(size, std::move(holes)), CellSet(size, std::move(switches))};
}

Colors takeBoard(Members &members, const Rules &rules)
{
    const QJsonArray rows = members.take("board"_L1).toArray();
    const qsizetype columns = rows.isEmpty() ? 0 : rows.first().toString().size();
    members.require(columns > 0, "board"_L1, [] { return Formats::tr("a list with a string of digits for each row"); });
    const Size size{static_cast<int>(rows.size()), static_cast<int>(columns)};
    if (!rules.shape.isLinks())
        checkLimit({}, size.rows, size.columns);
    else if (!rules.allows(size))
        members.refuseHere(conflictText(Conflict::SizeOutOfRange, size, rules));
    Colors read = colorsOf({members, rows, size, {}}, rules.colors);
    if (read.holes.count() == size.cellCount())
        members.refuseHere(Formats::tr("the board has only holes"));
    return read;
}

Goal takeGoal(Members &members, Size size, const Rules &rules)
{
    const QJsonValue goal = members.take("goal"_L1);
    if (goal.isUndefined())
        return Goal::Off;
    if (!goal.isArray()) {
        const std::optional<Goal::Kind> named = valueNamed<Goal::Kind>(goal.toString().toStdString(), goalNames);
        members.require(named.has_value(), "goal"_L1,
                        [] { return Formats::tr("%1, or a list of rows").arg(quotedChoices(goalNames)); });
        return named.value_or(Goal::Off);
    }
    Colors target =
        colorsOf(rowsOfSize(members, "goal"_L1, goal, size, Formats::tr("in the target, %1")), rules.colors);
    if (target.holes != rules.holes)
        members.refuseHere(differingHolesText(size, rules.holes, target.holes));
    for (int place = 0; target.switches != rules.switches && place < size.cellCount(); ++place) {
        if (const Cell cell = size.cellAt(place); target.switches.contains(cell) != rules.switches.contains(cell)) {
            members.refuseHere((rules.switches.contains(cell)
                                    ? Formats::tr("the board has a switch in %1, and the target has none")
                                    : Formats::tr("the target has a switch in %1, and the board has none"))
                                   .arg(cellText(cell)));
        }
    }
    return Goal(std::move(target.board));
}

/// A hole cannot be pressed anyway, so it may have either digit, or its own mark.
CellSet takeLocks(Members &members, Size size, const Holes &holes)
{
    const QJsonValue value = members.take("locked"_L1);
    if (value.isUndefined())
        return {};
    std::vector<bool> locked(size.cellCount());
    const auto take = [&](Cell cell, char16_t symbol) {
        locked[size.indexOf(cell)] = symbol == '1' && !holes.contains(cell);
        return symbol == '0' || symbol == '1' || (symbol == holeMark && holes.contains(cell));
    };
    rowsOfSize(members, "locked"_L1, value, size, Formats::tr("in \"locked\", %1")).forEach(take, [] {
        return Formats::tr("0 or 1");
    });
    return {size, std::move(locked)};
}

Numbers takeNumbers(Members &members, const Puzzle &puzzle)
{
    Numbers numbers;
    const QJsonValue value = members.take("counts"_L1);
    if (value.isUndefined())
        return numbers;
    const auto take = [&](Cell cell, char16_t symbol) {
        if (symbol >= '0' && symbol <= '9')
            numbers[cell] = symbol - '0';
        return numbers.contains(cell) || symbol == noNumberMark
               || (symbol == holeMark && puzzle.rules.holes.contains(cell));
    };
    rowsOfSize(members, "counts"_L1, value, puzzle.board.size(), Formats::tr("in \"counts\", %1")).forEach(take, [] {
        return Formats::tr("a digit or \".\"");
    });
    return numbers;
}

void checkNumber(Cell cell, int number, const Puzzle &puzzle, const Members &members)
{
    QString fault;
    if (puzzle.rules.holes.contains(cell))
        fault = Formats::tr("the number %1 in %2 stands on a hole");
    else if (puzzle.rules.switches.contains(cell))
        fault = Formats::tr("the number %1 in %2 stands on a switch, which has no light");
    else if (number % 2 != puzzle.board.at(cell))
        fault = number % 2 != 0 ? Formats::tr("the number %1 in %2 is odd, so its light must be lit")
                                : Formats::tr("the number %1 in %2 is even, so its light must be unlit");
    if (!fault.isEmpty())
        members.refuseHere(fault.arg(QString::number(number), cellText(cell)));
}

} // namespace

void takeCells(Members &members, Puzzle &puzzle)
{
    Rules &rules = puzzle.rules;
    Colors read = takeBoard(members, rules);
    const Size size = read.board.size();
    puzzle.board = std::move(read.board);
    rules.holes = std::move(read.holes);
    rules.switches = std::move(read.switches);
    puzzle.goal = takeGoal(members, size, rules);
    rules.locked = takeLocks(members, size, rules.holes);
    rules.numbers = takeNumbers(members, puzzle);
    // With other colours or another goal, that conflict is the cause to name.
    if (findConflict(puzzle))
        return;
    for (const auto &[cell, number] : rules.numbers)
        checkNumber(cell, number, puzzle, members);
}

} // namespace fliptile::reading
