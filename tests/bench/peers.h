#pragma once

#include "solver/puzzle/board.h"
#include "tests/solver/oracles.h"

#include <functional>

/// The methods that the solver is measured against, for Goal::Off and, unless they say otherwise, the classic rules.
namespace fliptile::peers {

/// The optimal plan of a solvable board up to 31 columns wide, by chasing every first row, one at a time, with each row
/// in a machine word.
Plan tryEveryFirstRow(const Board &board);

/// The best of the first `steps` plans in Gray-code order, each one XOR and one population count away from the last.
/// It takes boards of 30×30 or 39×39, for which it is unrolled.
Plan walkGrayCode(const test::Elimination &elimination, std::uint64_t steps);

/// The fair peer, as an expert would write it for boards up to 127 columns wide. It chases with a bitset of the first
/// row's unknowns in each cell, eliminates on the last row, and chases once more. Any free unknown is left 0.
Plan chaseAndEliminate(const Board &board);

/// The optimal plan by the textbook Walsh-Hadamard transform: one table with an int for each plan, in three loops.
Plan transformPlainly(const test::Elimination &elimination);

/// Sets up the full system of a solvable board. The result solves a copy of it with M4RI, which gives some valid plan.
std::function<Plan()> prepareM4ri(const Board &board);

/// The fewest presses under whole lines, given any plan of a square whose side is 1 modulo the colours. It tries each
/// offset for one row after another, while the columns, each choosing its own alone, could still beat the best.
int searchRowOffsets(const Plan &plan, int colors);

/// The fewest presses for a list of up to 32 lights and their switches, if four are enough, by matching pairs.
int matchPairs(const Puzzle &list);

} // namespace fliptile::peers
