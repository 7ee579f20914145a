#pragma once

#include "solver/reduce/planspace.h"
#include "solver/search/split/teaming.h"
#include "solver/support/lazy.h"

namespace fliptile {

/// The cells that differ between plans, standing in a circle that is cut into arcs. Any circle gives true results, and
/// a good one gives them far sooner.
using Circle = std::vector<Arc>;

/// The circles that may suit the space, the likeliest first. None if the work is interrupted.
std::vector<Circle> circlesFor(const PlanSpace &space, const Interrupt &interrupt);

} // namespace fliptile
