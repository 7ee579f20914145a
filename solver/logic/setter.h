#pragma once

#include "solver/logic/logicrecipe.h"
#include "solver/puzzle/difficulty.h"
#include "solver/puzzle/puzzle.h"
#include "solver/support/random.h"

#include <stop_token>

namespace fliptile::logic {

/// Makes a logic puzzle under rules with two colours, and gives it with its one plan. Nothing if none turns up within a
/// bound on attempts, or if `stop` is requested.
std::optional<std::pair<Puzzle, Plan>> setPuzzle(Size size, const Rules &rules, Difficulty difficulty,
                                                 const LogicRecipe &recipe, Random &random,
                                                 const std::stop_token &stop);

} // namespace fliptile::logic
