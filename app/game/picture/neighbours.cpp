#include "game/picture/neighbours.h"

#include <QLineF>

#include <algorithm>
#include <numeric>

namespace fliptile {

namespace {

/// In degrees, from 0 to 180.
qreal angleAt(QPointF corner, QPointF one, QPointF other)
{
    const qreal angle = QLineF(corner, one).angleTo(QLineF(corner, other));
    return std::min(angle, 360 - angle);
}

/// The lights in their order round a ring, if they stand in one. It may be seen at a slant, so that the far side is
/// nearer than a neighbour is.
std::optional<std::vector<int>> ringOrderOf(std::span<const QPointF> lights)
{
    const int count = static_cast<int>(lights.size());
    if (count < 4)
        return std::nullopt;
    const QPointF middle = std::accumulate(lights.begin(), lights.end(), QPointF()) / count;
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int light) { return QLineF(middle, lights[light]).angle(); });
    std::vector<qreal> gaps;
    for (int place = 0; place < count; ++place) {
        const QLineF in(lights[order[place]], lights[order[(place + 1) % count]]);
        const qreal turn = in.angleTo(QLineF(in.p2(), lights[order[(place + 2) % count]]));
        // A ring turns the same way at every light. Two rows run straight on, and a cluster turns back.
        if (turn < 90.0 / count || turn > 150)
            return std::nullopt;
        gaps.push_back(in.length());
    }
    // A bent row turns one way too, but has a wide gap between its ends.
    std::ranges::sort(gaps, std::greater());
    return gaps[0] < 1.45 * gaps[1] ? std::optional(order) : std::nullopt;
}

} // namespace

Links linksByPosition(std::span<const QPointF> lights)
{
    // From a third light, two neighbours are 60° apart among hexagons, and the ends of a square's diagonal are 90°.
    constexpr qreal between = 76;
    const int count = static_cast<int>(lights.size());
    Links links(count);
    if (const std::optional<std::vector<int>> ring = ringOrderOf(lights)) {
        for (int place = 0; place < count; ++place) {
            std::vector<int> &places = links[(*ring)[place]];
            places = {(*ring)[(place + count - 1) % count], (*ring)[place], (*ring)[(place + 1) % count]};
            std::ranges::sort(places);
        }
        return links;
    }
    for (int from = 0; from < count; ++from) {
        for (int to = 0; to < count; ++to) {
            const auto liesBetween = [&](QPointF third) {
                return third != lights[from] && third != lights[to]
                       && angleAt(third, lights[from], lights[to]) > between;
            };
            if (from == to || std::ranges::none_of(lights, liesBetween))
                links[from].push_back(to);
        }
    }
    return links;
}

Links linksInOrder(int count, bool isRing)
{
    Links links(count);
    for (int from = 0; from < count; ++from) {
        for (int to = 0; to < count; ++to) {
            if (std::abs(from - to) <= 1 || (isRing && std::abs(from - to) == count - 1))
                links[from].push_back(to);
        }
    }
    return links;
}

} // namespace fliptile
