#include "vision/later/tileedges.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace fliptile::vision {

namespace {

/// The least step that is learnt as an edge, and the least that is then seen as one.
constexpr float leastLearntStep = 6;
constexpr float leastSeenStep = 3;
/// A step of less than this share of the strongest is a glow, or the fringe of an edge, which a fainter tile lacks.
constexpr float leastLearntShare = 0.3F;
/// The share of the cells that must have an edge for it to be learnt, and of the edges that a cell must show.
constexpr double commonShare = 0.9;
constexpr double shownShare = 0.6;
/// As shares of a patch's side, from its centre: marks that go with a colour lie within the first, and a neighbour's
/// colour shows beyond the second.
constexpr double markReach = 0.23;
constexpr double ownReach = 0.37;

/// Without gaps or lines, the edge between two cells comes and goes with their colours.
bool areFlush(std::span<const Example> cells, int side, int columns)
{
    int balance = 0;
    for (std::size_t index = 0; index + 1 < cells.size(); ++index) {
        const Example &cell = cells[index];
        const Example &next = cells[index + 1];
        if (next.place != cell.place + 1 || next.place % columns == 0 || next.color != cell.color)
            continue;
        const auto row =
            std::span(cell.patch).subspan(static_cast<std::size_t>(side / 2) * side, side).last(side / 4 + 1);
        const auto isEdge = [](Shade a, Shade b) { return distanceOf(a, b) >= leastLearntStep; };
        balance += std::ranges::adjacent_find(row, isEdge) == row.end() ? 1 : -1;
    }
    return balance > 0;
}

} // namespace

TileEdges::TileEdges(const PatchCutter &cutter, std::span<const Example> cells, int columns) : m_side(cutter.side())
{
    const double reach = areFlush(cells, m_side, columns) ? ownReach : 1;
    std::vector<std::pair<Edge, float>> common;
    std::vector<float> steps(cells.size());
    const auto weak =
        steps.begin() + static_cast<std::ptrdiff_t>((1 - commonShare) * static_cast<double>(cells.size()));
    float strongest = 0;
    for (int line = 0; line < m_side; ++line) {
        for (int along = 0; along + 1 < m_side; ++along) {
            const double out =
                std::max(std::abs(line + 0.5 - m_side / 2.0), std::abs(along + 1 - m_side / 2.0)) / m_side;
            if (out <= markReach || out >= reach)
                continue;
            for (const Edge edge : {Edge{line * m_side + along, 1}, Edge{along * m_side + line, m_side}}) {
                std::ranges::transform(cells, steps.begin(), [&](const Example &cell) {
                    return distanceOf(cell.patch[edge.point], cell.patch[edge.point + edge.stride]);
                });
                std::ranges::nth_element(steps, weak);
                common.emplace_back(edge, *weak);
                strongest = std::max(strongest, *weak);
            }
        }
    }
    for (const auto &[edge, step] : common) {
        if (step >= std::max(leastLearntStep, leastLearntShare * strongest))
            m_edges.push_back(edge);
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
