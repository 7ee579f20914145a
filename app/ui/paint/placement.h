#pragma once

#include "geometry/geometry.h"

#include <QPainterPath>

namespace fliptile {

/// A tile's rounded outline around the origin, `half` from the middle to a side.
QPainterPath tilePath(Tile tile, qreal half, qreal rounding);

/// Where a board lies on a paint device.
struct BoardPlacement {
    Geometry geometry;
    QPointF origin;
    qreal pitch = 1; ///< a cell's width

    /// Below this many pixels a square is drawn plain.
    static constexpr qreal smallestTile = 12;

    /// As large as fits in `area` with room for the cursor and the glow, but no larger than `largest`, and centred.
    static BoardPlacement fitted(const Geometry &geometry, const QRectF &area, qreal largest);
    /// With this point of the geometry at that point of the device.
    static BoardPlacement around(const Geometry &geometry, QPointF boardPoint, QPointF devicePoint, qreal pitch);

    [[nodiscard]] QPointF toDevice(QPointF point) const { return origin + point * pitch; }
    [[nodiscard]] QPointF toBoard(QPointF point) const { return (point - origin) / pitch; }
    /// The square of a cell's width around its centre. A hexagon reaches a little above and below it.
    [[nodiscard]] QRectF rectOf(Cell cell) const
    {
        return {toDevice(geometry.centre(cell) - QPointF(0.5, 0.5)), QSizeF(pitch, pitch)};
    }
    [[nodiscard]] QRectF boardRect() const
    {
        return {toDevice(geometry.bounds().topLeft()), geometry.bounds().size() * pitch};
    }
    /// Rounded, and `inset` within the cell.
    [[nodiscard]] QPainterPath outlineOf(Cell cell, qreal inset) const;
    /// The line around some cells, `inset` within them. Cells side by side are joined.
    [[nodiscard]] QPainterPath outlineOf(const std::vector<Cell> &cells, qreal inset) const;

    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const { return geometry.cellAt(toBoard(point)); }
    /// Those whose tiles, glow or numbers may reach into the area.
    [[nodiscard]] std::vector<Cell> cellsIn(const QRectF &area) const
    {
        return geometry.cellsIn({toBoard(area.topLeft()), area.size() / pitch});
    }
};

} // namespace fliptile
