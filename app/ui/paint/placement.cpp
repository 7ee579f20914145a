#include "ui/paint/placement.h"

#include <QLineF>
#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace fliptile {

namespace {

/// A cell, and the corner of its outline at which the side starts.
using Side = std::pair<Cell, int>;
/// Each side that lies between a cell of a group and the outside, with the one that follows it clockwise.
using Rim = std::map<Side, Side>;

/// Of length one, and pointing out of the cell.
QPointF normalOf(const Geometry &geometry, const Side &side)
{
    const QList<QPointF> corners = geometry.outline(side.first);
    const QLineF line(corners[side.second], corners[(side.second + 1) % corners.size()]);
    return QPointF(line.dy(), -line.dx()) / line.length();
}

Rim rimOf(const Geometry &geometry, const std::set<Cell> &cells)
{
    const auto beyond = [&](const Side &side) -> std::optional<Cell> {
        const QPointF middle = geometry.centre(side.first) + normalOf(geometry, side);
        for (const Cell other : geometry.touching(side.first)) {
            if (cells.contains(other) && QLineF(middle, geometry.centre(other)).length() < 0.1)
                return other;
        }
        return std::nullopt;
    };
    Rim rim;
    for (const Cell cell : cells) {
        const int sides = static_cast<int>(geometry.outline(cell).size());
        for (int index = 0; index < sides; ++index) {
            if (beyond({cell, index}))
                continue;
            // Turn about the side's end, from cell to cell, until the outside is reached again.
            Side next{cell, (index + 1) % sides};
            while (const std::optional<Cell> other = beyond(next))
                next = {*other, (next.second + sides / 2 + 1) % sides};
            rim[{cell, index}] = next;
        }
    }
    return rim;
}

} // namespace

QPainterPath tilePath(Tile tile, qreal half, qreal rounding)
{
    QPainterPath path;
    const QRectF square(-half, -half, 2 * half, 2 * half);
    if (tile == Tile::Square) {
        path.addRoundedRect(square, rounding, rounding);
    } else if (tile == Tile::Disc) {
        path.addEllipse(square);
    } else {
        // Each corner is an arc of 60°, and the lines that join them are the sides.
        const qreal radius = std::min(0.8 * rounding, half);
        for (int degrees = 30; degrees < 360; degrees += 60) {
            const QPointF hub = QLineF::fromPolar((half - radius) * 2 / std::numbers::sqrt3, degrees).p2();
            const QRectF circle(hub - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
            if (degrees == 30)
                path.arcMoveTo(circle, 0);
            path.arcTo(circle, degrees - 30, 60);
        }
        path.closeSubpath();
    }
    return path;
}

BoardPlacement BoardPlacement::fitted(const Geometry &geometry, const QRectF &area, qreal largest)
{
    constexpr qreal marginInCells = 0.2;
    const QRectF bounds = geometry.bounds();
    const qreal pitch = std::min(
        {area.width() / (bounds.width() + marginInCells), area.height() / (bounds.height() + marginInCells), largest});
    return around(geometry, bounds.center(), area.center(), std::max(pitch, 1e-9));
}

BoardPlacement BoardPlacement::around(const Geometry &geometry, QPointF boardPoint, QPointF devicePoint, qreal pitch)
{
    // A fractional pitch of a few pixels would make some cells visibly wider than others.
    if (pitch >= 3)
        pitch = std::floor(pitch);
    const QPointF corner = devicePoint - boardPoint * pitch;
    return {geometry, {std::round(corner.x()), std::round(corner.y())}, pitch};
}

QPainterPath BoardPlacement::outlineOf(Cell cell, qreal inset) const
{
    return tilePath(geometry.tile(), pitch / 2 - inset, 0.18 * pitch).translated(rectOf(cell).center());
}

QPainterPath BoardPlacement::outlineOf(const std::vector<Cell> &cells, qreal inset) const
{
    // The rim is walked side by side, as QPainterPath's unions go wrong where edges coincide.
    const Rim rim = rimOf(geometry, {cells.begin(), cells.end()});
    const auto outwards = [this](const Side &side) { return normalOf(geometry, side); };
    QPainterPath path;
    std::set<Side> walked;
    for (const auto &start : rim) {
        QPolygonF corners;
        for (Side side = start.first; walked.insert(side).second; side = rim.at(side)) {
            const Side next = rim.at(side);
            // Where the two sides meet once each has moved inwards.
            const QPointF mitre =
                (outwards(side) + outwards(next)) / (1 + QPointF::dotProduct(outwards(side), outwards(next)));
            corners << toDevice(geometry.outline(next.first).at(next.second)) - inset * mitre;
        }
        path.addPolygon(corners);
        path.closeSubpath();
    }
    return path;
}

} // namespace fliptile
