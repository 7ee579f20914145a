#pragma once

#include "solver/puzzle/plancount.h"
#include "solver/puzzle/puzzle.h"
#include "solver/puzzle/solution.h"
#include "solver/search/state/searchstate.h"

/// The solver for puzzles with numbers, which are not linear.
namespace fliptile {

/// Whether this search is the one for a puzzle whose lights have so many plans. With numbers it always is. It also does
/// better than the linear ones on a small board whose switches leave very many plans, as each press matters only
/// nearby.
bool isSearchedByClues(const Puzzle &puzzle, PlanCount plans);

/// As solve(). The known plan must be valid.
Solution solveNumbers(const Puzzle &puzzle, const std::optional<Plan> &knownPlan, SearchState &state);

/// Given the optimal plan alone, adds those that tie with it, in order, until there are `limit`. Returns whether it is
/// proven that there are no more.
bool addTies(std::vector<Plan> &plans, const Puzzle &puzzle, int limit, SearchState &state);

/// Two plans of any length, or as many as there are. Nothing if it is stopped.
std::optional<std::vector<Plan>> twoPlansOf(const Puzzle &puzzle, const Interrupt &stopped);

/// As repairPuzzle(): the puzzle with a few clues changed to what some plan for the others gives them.
std::optional<Puzzle> repairNumbers(const Puzzle &puzzle, const Interrupt &stopped);

} // namespace fliptile
