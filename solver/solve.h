#pragma once

#include "solver/puzzle/plancount.h"
#include "solver/puzzle/puzzle.h"
#include "solver/puzzle/solution.h"
#include "solver/search/state/solveoptions.h"

#include <stop_token>

namespace fliptile {

/// Searches for the optimal plan until it is proven, the time limit passes or `stop` is requested. Where no proof is
/// in reach, only the last two end it. Safe to call from several threads at once.
Solution solve(const Puzzle &puzzle, const SolveOptions &options = {}, const std::stop_token &stop = {});

/// Of the lights alone, whatever the numbers: the fewest quiet patterns of which all the others are combinations.
int nullityOf(Size size, const Rules &rules);
/// Likewise, how many plans a solvable board has for one target: colours^nullity or, with 4, 6, 8 or 9 colours, perhaps
/// fewer.
PlanCount planCountOf(Size size, const Rules &rules);

} // namespace fliptile
