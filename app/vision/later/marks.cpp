#include "vision/later/marks.h"

#include "vision/grid/median.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace fliptile::vision {

namespace {

/// Marks differ where a point does by this much, which a neighbour's glow does not reach.
constexpr float leastMarkContrast = 20;
/// A cell has a mark of its own if it typically differs from other cells of its colour at this many points.
constexpr double fewestOwnPoints = 3;
/// The mark has changed if the cell differs from its earlier self by this share of that.
constexpr double changedShare = 0.6;
/// Cursors change the marks of up to two cells.
constexpr int fewestChanged = 3;
constexpr std::size_t mostCompared = 40;

} // namespace

bool haveOtherMarks(std::span<const Example> seen, const ColorLooks &looks)
{
    const auto differences = [&](const Patch &a, const Patch &b) {
        return static_cast<double>(std::ranges::count_if(
            looks.cutter().face(), [&](int point) { return distanceOf(a[point], b[point]) > leastMarkContrast; }));
    };
    seen = seen.first(std::min(seen.size(), mostCompared));
    int marked = 0;
    int changed = 0;
    for (const Example &cell : seen) {
        const Patch *earlier = looks.example(cell.place, cell.color);
        std::vector<double> toOthers;
        for (const Example &other : seen) {
            if (const Patch *patch = looks.example(other.place, cell.color); earlier && patch && patch != earlier)
                toOthers.push_back(differences(cell.patch, *patch));
        }
        if (const double typical = medianOf(toOthers); earlier && typical >= fewestOwnPoints) {
            ++marked;
            changed += differences(cell.patch, *earlier) >= changedShare * typical;
        }
    }
    return changed >= fewestChanged && 2 * changed > marked;
}

} // namespace fliptile::vision
