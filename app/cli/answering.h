#pragma once

#include "cli/common/arguments.h"
#include "cli/common/console.h"
#include "solver/puzzle/solution.h"

#include <functional>

/// What `solve` and `explain` share.
namespace fliptile::cli {

/// Prints the answer for one board. `number` counts a file's boards from 1, and is 0 if it has only one.
using Answerer = std::function<void(const Puzzle &, const Solution &, int number)>;

/// Reads the boards, and solves and answers each in turn.
Status answerEachBoard(const Arguments &arguments, const Answerer &answer);

/// A list with a string of digits for each row, and `_` at each hole.
QByteArray jsonRows(const Grid &grid, const Holes &holes);
/// `[row,column]`, counted from 0, and a list of those.
QByteArray jsonCell(Cell cell);
QByteArray jsonCells(const std::vector<Cell> &cells);
/// The members of a board's JSON object, without the braces.
QByteArray jsonMembers(const Puzzle &puzzle, const Solution &solution);

} // namespace fliptile::cli
