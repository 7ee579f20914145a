#pragma once

#include "vision/placement.h"

#include <QImage>
#include <QPointF>
#include <QRectF>
#include <QTransform>

#include <optional>
#include <span>
#include <vector>

namespace fliptile {

/// Where a cell is in a picture.
struct Spot {
    QPointF centre;
    /// The cell's width and its height.
    QPointF across;
    QPointF down;

    /// From cell widths around the centre to the picture.
    [[nodiscard]] QTransform toPicture() const
    {
        return {across.x(), across.y(), down.x(), down.y(), centre.x(), centre.y()};
    }

    friend bool operator==(const Spot &, const Spot &) = default;
};

/// Where a board's cells are, whether they form a grid or were placed one by one.
struct Spots {
    /// The share of a cell that bounds() adds on each side, unless told otherwise.
    static constexpr double usualMargin = 0.3;

    Size size;
    /// One for each place, row by row, and nothing at a hole.
    std::vector<std::optional<Spot>> all;
    /// The grid that they come from, if any.
    std::optional<Placement> grid;

    /// `holes` has one for each place, or is empty. Corners that make no grid give only holes.
    [[nodiscard]] static Spots of(const Placement &grid, const std::vector<bool> &holes = {});
    /// One row of lights. Their width follows from their spacing, or for a lone one from the picture's size.
    [[nodiscard]] static Spots at(std::span<const QPointF> lights, QSize picture);

    [[nodiscard]] Spots mapped(const QTransform &map) const;
    /// The cells with a margin. The usual one holds all that a later reading looks at.
    [[nodiscard]] QRectF bounds(double margin = usualMargin) const;

    friend bool operator==(const Spots &, const Spots &) = default;
};

/// The cell as a small square picture of its own, or a null one from a null picture.
[[nodiscard]] QImage swatchOf(const QImage &picture, const Spot &spot);

} // namespace fliptile
