#pragma once

#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// Every way to search the plans of a target, with what it would cost there.
std::span<const MethodRow> allMethods();

} // namespace fliptile
