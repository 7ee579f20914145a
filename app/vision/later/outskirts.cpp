#include "vision/later/outskirts.h"

#include <algorithm>

namespace fliptile::vision {

namespace {

/// Two shades within this distance are the same. A cell's glow stays further from its face.
constexpr float sameShadeSlack = 10;

} // namespace

void Outskirts::add(const Pixels &pixels, std::span<const QPointF> points)
{
    std::vector<Sample> &part = m_parts.emplace_back();
    for (const QPointF point : points) {
        if (pixels.shows(point))
            part.push_back({point, pixels.at(point)});
    }
}

bool Outskirts::haveCells(const Pixels &pixels, const QTransform &map, std::span<const Shade> faces) const
{
    const auto isCellNow = [&](const Sample &sample) {
        const QPointF point = map.map(sample.point);
        const auto isSeen = [now = pixels.at(point)](Shade shade) { return distanceOf(now, shade) < sameShadeSlack; };
        return pixels.shows(point) && !isSeen(sample.shade) && std::ranges::any_of(faces, isSeen);
    };
    return std::ranges::any_of(m_parts, [&](const std::vector<Sample> &part) {
        const auto count = std::ranges::count_if(part, isCellNow);
        return count > 1 && 2 * count > std::ssize(part);
    });
}

} // namespace fliptile::vision
