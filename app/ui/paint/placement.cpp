#include "ui/paint/placement.h"

#include <QLineF>
#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fliptile {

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
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const qreal share = 1 - 2 * inset / pitch;
    const auto addClockwise = [&path](const QPolygonF &corners) {
        path.addPolygon(corners);
        path.closeSubpath();
    };
    for (const Cell cell : cells) {
        const QPointF middle = geometry.centre(cell);
        QPolygonF corners;
        for (const QList<QPointF> outline = geometry.outline(cell); const QPointF corner : outline)
            corners << toDevice(middle + (corner - middle) * share);
        addClockwise(corners);
        // A band as wide as the side that two cells share, and for three hexagons the chink between the bands.
        std::vector<Cell> joined = geometry.touching(cell);
        std::erase_if(joined, [&](Cell other) { return other < cell || std::ranges::count(cells, other) == 0; });
        const QPointF from = toDevice(middle);
        const qreal halfSide = QLineF(corners[0], corners[1]).length() / 2;
        for (const Cell other : joined) {
            const QPointF to = rectOf(other).center();
            const QPointF across = QPointF(from.y() - to.y(), to.x() - from.x()) * halfSide / pitch;
            addClockwise({from - across, to - across, to + across, from + across});
            for (const Cell third : joined) {
                const QPointF last = rectOf(third).center();
                if (QPointF::dotProduct(last - from, across) > 0 && QLineF(to, last).length() < 1.1 * pitch)
                    addClockwise({from, to, last});
            }
        }
    }
    return path.simplified();
}

} // namespace fliptile
