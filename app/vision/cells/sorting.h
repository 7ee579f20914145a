#pragma once

#include "vision/cells/gridview.h"
#include "vision/cells/grouping.h"

#include <optional>
#include <vector>

namespace fliptile::vision {

/// What a picture shows at each place of a grid, row by row.
struct Sorting {
    static constexpr int hole = -1;

    /// A group of cells that look alike, counted from 0, or a hole. No group is empty.
    std::vector<int> groupOf;
    std::vector<bool> isDoubtful;
    /// The shade by which each place was sorted.
    std::vector<Shade> shades;
    /// The groups are distinct colours beyond doubt.
    bool isClear = false;
    /// The faces did not tell the cells apart.
    bool isBySymbols = false;

    [[nodiscard]] int count() const;
    [[nodiscard]] std::vector<int> placesOf(int group) const;
    /// The mean shade of each group.
    [[nodiscard]] std::vector<Shade> centres() const;
};

/// Sorts the places that are no holes, of which there must be one, into at most `colors` groups if that is given. The
/// faces decide if they can, so that hints and symbols are ignored. Otherwise the clearer look does.
[[nodiscard]] Sorting sortedCells(const Looks &looks, const std::vector<bool> &holes, std::optional<int> colors);

} // namespace fliptile::vision
