#pragma once

#include "solver/puzzle/puzzle.h"

/// The changes that can be made to a puzzle on the Solve page. Each keeps the board, the target, the holes, the
/// links and the clues in step with one another. The result may be past a limit of size.
namespace fliptile::edits {

/// Takes away whatever lies at a hole or leads to one, the light of a switch, and a number that its light belies.
Puzzle tidied(Puzzle puzzle);

Puzzle painted(Puzzle puzzle, std::span<const Cell> cells, int value);
Puzzle withHoles(Puzzle puzzle, std::span<const Cell> cells, bool areHoles);
/// Puts the cells into one of the rules' sets, such as the switches, or takes them out.
Puzzle withCellsIn(Puzzle puzzle, CellSet Rules::*set, std::span<const Cell> cells, bool areIn);
/// Moves a light on through none and the numbers that agree with it, from the lowest; or back, with a `step` of -1.
Puzzle withNumberAdvanced(Puzzle puzzle, Cell light, int step);
Puzzle inverted(Puzzle puzzle);

/// The board to match or, under another goal, its first target: what painting the target starts from.
Board targetOf(const Puzzle &puzzle);
Puzzle withTargetPainted(Puzzle puzzle, std::span<const Cell> cells, int value);

/// Keeps the cells that still fit, from the top left. `rules` are for any board.
Puzzle reshaped(const Puzzle &puzzle, Size size, Goal::Kind goal, const Rules &rules);
/// Another board and its holes, under the puzzle's goal and shape.
Puzzle withCells(const Puzzle &puzzle, Board board, Holes holes, int colors);

Puzzle withStencil(Puzzle puzzle, Cell cell, Stencil stencil);
/// These turn any shape into links first. A link is counted up, and goes once it would come full circle.
Puzzle withLinkAdvanced(const Puzzle &puzzle, Cell from, Cell to);
/// Each of these cells then changes only itself.
Puzzle unlinked(const Puzzle &puzzle, std::span<const Cell> cells);

} // namespace fliptile::edits
