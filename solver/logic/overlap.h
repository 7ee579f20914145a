#pragma once

#include "solver/logic/counts.h"
#include "solver/logic/technique.h"

#include <array>

namespace fliptile::logic {

/// A region is the open cells that reach the same ones of a set of clues, and its number has a bit for each of those.
inline constexpr int regionCount = 1 << mostCluesInAStep;
/// A set of regions, a bit for each.
using Regions = unsigned;

/// All that matters about a set of clues: the cells of one region are alike, so only their number counts.
struct Overlap {
    int clueCount = 0;
    std::array<Need, mostCluesInAStep> needs{};
    std::array<int, regionCount> sizes{};

    friend auto operator<=>(const Overlap &, const Overlap &) = default; // NOLINT(modernize-use-nullptr)
};

/// What holds in every way of pressing that meets a set of clues. If there is no way, nothing is decided.
struct Outcome {
    bool isPossible = false;
    Regions pressed = 0;
    Regions left = 0;

    [[nodiscard]] bool decides() const { return (pressed | left) != 0; }
};

Outcome outcomeOf(const Overlap &overlap);

} // namespace fliptile::logic
