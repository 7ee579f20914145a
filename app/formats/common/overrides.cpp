#include "formats/common/overrides.h"

#include "formats/common/faults.h"
#include "formats/common/messages.h"

#include <algorithm>

namespace fliptile::reading {

namespace {

Board inverted(Board board, const CellSet &lightless)
{
    for (Grid::Value &value : board.values())
        value ^= 1;
    lightless.clear(board);
    return board;
}

} // namespace

void invert(Puzzle &puzzle)
{
    if (puzzle.rules.colors != 2) {
        refuse(Formats::tr("with %1 the cells are digits, and no other symbol can be the lit one")
                   .arg(colorsText(puzzle.rules.colors)));
    }
    if (!puzzle.rules.numbers.empty())
        refuse(Formats::tr("the numbers say which cells are lit, so no other symbol can be the lit one"));
    puzzle.board = inverted(std::move(puzzle.board), puzzle.rules.lightless());
    if (const Board *target = puzzle.goal.board())
        puzzle.goal = Goal(inverted(*target, puzzle.rules.lightless()));
}

ReadOptions withRemedy(ReadOptions options, const ReadOptions &remedy)
{
    const auto take = [](auto &option, const auto &given) { option = given ? given : option; };
    take(options.lit, remedy.lit);
    take(options.size, remedy.size);
    take(options.goal, remedy.goal);
    take(options.blankLines, remedy.blankLines);
    take(options.hole, remedy.hole);
    take(options.encoding, remedy.encoding);
    options.isEdgeList |= remedy.isEdgeList;
    take(options.rules.shape, remedy.rules.shape);
    take(options.rules.wrap, remedy.rules.wrap);
    take(options.rules.colors, remedy.rules.colors);
    return options;
}

Rules overridden(Rules rules, const ReadOptions &options)
{
    rules = options.rules.appliedTo(std::move(rules));
    if (!rules.shape.isUniform() && rules.stencils.empty() && rules.links.empty())
        refuse(Formats::tr("the file does not give a shape for each cell"));
    return rules;
}

void applyGoalAndRules(Puzzle &puzzle, const ReadOptions &options, std::size_t index, std::size_t count)
{
    const auto refuseBoard = [=](const QString &cause) {
        refuse(count == 1 ? cause : Formats::tr("board %1: %2").arg(QString::number(index + 1), cause));
    };
    const bool losesColor = options.rules.colors.value_or(puzzle.rules.colors) < puzzle.rules.colors;
    puzzle.goal = options.goal.value_or(puzzle.goal);
    puzzle.rules = overridden(std::move(puzzle.rules), options);
    for (const Board *board : {&std::as_const(puzzle.board), puzzle.goal.board()}) {
        if (const int most = losesColor && board ? std::ranges::max(board->values()) : 0; most >= puzzle.rules.colors)
            refuseBoard(
                Formats::tr("a cell holds %1, which needs %2").arg(QString::number(most), colorsText(most + 1)));
    }
    if (puzzle.rules.holes.count() == puzzle.board.size().cellCount())
        refuseBoard(Formats::tr("the board has only holes"));
    if (const std::optional<Conflict> conflict = findConflict(puzzle))
        refuseBoard(conflictText(*conflict, puzzle.board.size(), puzzle.rules));
}

} // namespace fliptile::reading
