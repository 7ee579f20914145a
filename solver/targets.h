#pragma once

#include "solver/puzzle.h"

#include <array>
#include <span>

namespace fliptile {

/// The values that the goal lets all the cells end with.
inline std::span<const int> targetsOf(Goal goal)
{
    static constexpr std::array values{0, 1};
    return std::span(values).subspan(goal == Goal::On ? 1 : 0, goal == Goal::Either ? 2 : 1);
}

} // namespace fliptile
