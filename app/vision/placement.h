#pragma once

#include "solver/puzzle/board.h"

#include <QPointF>
#include <QPolygonF>
#include <QTransform>

#include <array>
#include <optional>

namespace fliptile {

/// Where a grid lies in a picture.
struct Placement {
    /// The grid's outer corners in the picture's pixels: top left, top right, bottom right, bottom left.
    std::array<QPointF, 4> corners;
    Size size;
    /// Hexagons, in the rows and columns of the shape `hex`. The corners are then those of a parallelogram, with 120°
    /// at the first, and may lie outside the picture. With a flat side up, it is turned by 30°.
    bool isHex = false;

    /// From (column, row) to the picture, so that the first cell's centre is (0.5, 0.5). Nothing if there are no cells,
    /// or the corners are not those of a convex quadrilateral.
    [[nodiscard]] std::optional<QTransform> toPicture() const;
    /// These three are in the picture's pixels, and are empty where there is no toPicture().
    [[nodiscard]] QPointF centreOf(Cell cell) const;
    [[nodiscard]] QPolygonF outlineOf(Cell cell) const;
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;
    /// The same grid in a picture that was cut or scaled.
    [[nodiscard]] Placement mapped(const QTransform &map) const;

    friend bool operator==(const Placement &, const Placement &) = default;
};

} // namespace fliptile
