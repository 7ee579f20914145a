#pragma once

#include "solver/puzzle/puzzle.h"
#include "solver/puzzle/solution.h"
#include "solver/search/state/searchstate.h"

/// The solver for puzzles with numbers, which are not linear.
namespace fliptile {

/// As solve(). The known plan must be valid.
Solution solveNumbers(const Puzzle &puzzle, const std::optional<Plan> &knownPlan, SearchState &state);

/// Given the optimal plan alone, adds those that tie with it, in order, until there are `limit`. Returns whether it is
/// proven that there are no more.
bool addTies(std::vector<Plan> &plans, const Puzzle &puzzle, int limit, SearchState &state);

/// Two plans of any length, or as many as there are. Nothing if it is stopped.
std::optional<std::vector<Plan>> twoPlansOf(const Puzzle &puzzle, const Interrupt &stopped);

/// As repair(): the puzzle with a few clues changed to what some plan for the others gives them.
std::optional<Puzzle> repairNumbers(const Puzzle &puzzle, const Interrupt &stopped);

} // namespace fliptile
