#pragma once

#include "solver/system.h"
#include "solver/tracker.h"

namespace fliptile {

/// The second stage of solving: given the first plan for each goal, leaves the best plan that it finds with the
/// tracker. Returns whether that plan is proven optimal; if not, the tracker has stopped.
bool search(const System &system, std::span<const Plan> firstPlans, const std::optional<Plan> &knownPlan,
            Tracker &tracker);

} // namespace fliptile
