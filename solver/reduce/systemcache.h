#pragma once

#include "solver/reduce/system.h"

namespace fliptile {

/// The system for a size and rules, from a cache of recent ones that is bounded in number and in bytes. Numbers
/// are not linear: it is the system of the lights alone, whose plans include all those that meet the numbers.
std::shared_ptr<const System> systemFor(Size size, const Rules &rules);
/// Empties the cache, so that a benchmark can include the work for a size.
void forgetSystems();

} // namespace fliptile
