#include "vision/later/marks.h"

#include "vision/grid/median.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace fliptile::vision {

namespace {

/// Cells have marks of their own if those of one colour typically differ by this much: 1 less their correlation.
constexpr double leastVariety = 0.06;
/// A mark has changed if it differs from what it was by this share of that...
constexpr double changedShare = 0.35;
/// ...and is this much further from it than from some other cell's. Scaling a picture blurs all marks alike.
constexpr double leastLead = 0.01;
/// A cursor and a pointer change the marks of two cells.
constexpr int fewestChanged = 3;
constexpr std::size_t mostCompared = 40;

struct MarkedCell {
    Sketch now;
    Sketch earlier;
    int earlierColor;
    bool hasSameColor;
};

std::vector<MarkedCell> markedCellsOf(std::span<const Example> seen, const ColorLooks &looks)
{
    const std::vector<int> colors = looks.colors();
    std::vector<MarkedCell> cells;
    for (const Example &cell : seen.first(std::min(seen.size(), mostCompared))) {
        const auto other = std::ranges::find_if(colors, [&](int color) { return looks.example(cell.place, color); });
        if (other == colors.end())
            continue;
        const int color = looks.example(cell.place, cell.color) ? cell.color : *other;
        MarkedCell marked{looks.cutter().markOf(cell.patch), looks.cutter().markOf(*looks.example(cell.place, color)),
                          color, color == cell.color};
        if (!marked.now.empty() && !marked.earlier.empty())
            cells.push_back(std::move(marked));
    }
    return cells;
}

} // namespace

bool haveOtherMarks(std::span<const Example> seen, const ColorLooks &looks)
{
    const std::vector<MarkedCell> cells = markedCellsOf(seen, looks);
    std::vector<double> differences;
    for (const MarkedCell &a : cells) {
        for (const MarkedCell &b : cells) {
            if (&a < &b && a.earlierColor == b.earlierColor)
                differences.push_back(1 - correlationOf(a.earlier, b.earlier));
        }
    }
    const double variety = medianOf(differences);
    if (variety < leastVariety)
        return false;
    const auto hasChanged = [&](const MarkedCell &cell) {
        const double own = correlationOf(cell.now, cell.earlier);
        return 1 - own > changedShare * variety && std::ranges::any_of(cells, [&](const MarkedCell &other) {
                   return correlationOf(cell.now, other.earlier) > own + leastLead;
               });
    };
    // A mark may go with the colour, so cells that have changed colour cannot decide alone.
    const auto changed = std::ranges::count_if(cells, hasChanged);
    const auto kept = std::ranges::count_if(cells, &MarkedCell::hasSameColor);
    const auto keptAndChanged =
        std::ranges::count_if(cells, [&](const MarkedCell &cell) { return cell.hasSameColor && hasChanged(cell); });
    return changed >= fewestChanged && 3 * changed >= std::ssize(cells) && 4 * keptAndChanged >= kept;
}

} // namespace fliptile::vision
