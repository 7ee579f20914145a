#include "vision/later/tileedges.h"

#include <algorithm>
#include <cstddef>

namespace fliptile::vision {

namespace {

/// The least step that is learnt as an edge, and the least that is then seen as one.
constexpr float leastLearntStep = 6;
constexpr float leastSeenStep = 3;
/// The share of the cells that must have an edge for it to be learnt, and of the edges that a cell must show.
constexpr double commonShare = 0.9;
constexpr double shownShare = 0.6;

} // namespace

TileEdges::TileEdges(const PatchCutter &cutter, std::span<const Patch *const> cells) : m_side(cutter.side())
{
    for (int line = 0; line < m_side; ++line) {
        for (int along = 0; along + 1 < m_side; ++along) {
            for (const Edge edge : {Edge{line * m_side + along, 1}, Edge{along * m_side + line, m_side}}) {
                const auto count = std::ranges::count_if(cells, [&](const Patch *cell) {
                    return distanceOf((*cell)[edge.point], (*cell)[edge.point + edge.stride]) >= leastLearntStep;
                });
                if (static_cast<double>(count) >= commonShare * static_cast<double>(cells.size()))
                    m_edges.push_back(edge);
            }
        }
    }
    // Less than one line across a cell is chance.
    if (std::ssize(m_edges) < m_side)
        m_edges.clear();
}

bool TileEdges::areIn(const Patch &cell) const
{
    const auto shown = std::ranges::count_if(m_edges, [&](Edge edge) {
        // It may have moved by a point.
        const int along = edge.point / edge.stride % m_side;
        for (int shift = along > 0 ? -1 : 0; shift <= 1 && along + shift + 1 < m_side; ++shift) {
            const int point = edge.point + shift * edge.stride;
            if (distanceOf(cell[point], cell[point + edge.stride]) >= leastSeenStep)
                return true;
        }
        return false;
    });
    return static_cast<double>(shown) >= shownShare * static_cast<double>(m_edges.size());
}

} // namespace fliptile::vision
