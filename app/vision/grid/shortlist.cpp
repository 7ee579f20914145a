#include "vision/grid/shortlist.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace fliptile::vision {

namespace {

/// A board of 4 × 4 small cells weighs this share of one with twice as many that are five times as large.
constexpr double slightShare = 0.08;
/// Two grids are in one part of the picture if the cells of each cover this share of the other, or of themselves.
constexpr double overlapShare = 0.2;
constexpr std::size_t mostCandidates = 12;

double areaOf(const QRectF &rect)
{
    return rect.width() * rect.height();
}

QRectF boundsOf(const std::vector<QRectF> &cells)
{
    QRectF bounds;
    for (const QRectF &cell : cells)
        bounds |= cell;
    return bounds;
}

bool reachesInto(const std::vector<QRectF> &cells, const QRectF &bounds)
{
    double all = 0;
    double inside = 0;
    for (const QRectF &cell : cells) {
        all += areaOf(cell);
        inside += areaOf(cell & bounds);
    }
    return inside >= overlapShare * std::min(all, areaOf(bounds));
}

/// Both ways, so that a board on a tiled wallpaper, which has no cells under it, is apart from that.
bool overlap(const std::vector<QRectF> &a, const std::vector<QRectF> &b)
{
    return reachesInto(a, boundsOf(b)) && reachesInto(b, boundsOf(a));
}

} // namespace

double Shortlist::weightToBeat(const std::vector<QRectF> &cells) const
{
    for (const Candidate &other : m_all) {
        if (overlap(cells, other.cells))
            return other.weight;
    }
    if (m_all.empty())
        return 0;
    return m_all.size() == mostCandidates ? m_all.back().weight : slightShare * m_all.front().weight;
}

void Shortlist::add(Candidate candidate)
{
    std::erase_if(m_all, [&](const Candidate &other) {
        return other.weight < slightShare * candidate.weight || overlap(candidate.cells, other.cells);
    });
    const auto lighter =
        std::ranges::find_if(m_all, [&](const Candidate &other) { return other.weight < candidate.weight; });
    m_all.insert(lighter, std::move(candidate));
    m_all.resize(std::min(m_all.size(), mostCandidates));
}

} // namespace fliptile::vision
