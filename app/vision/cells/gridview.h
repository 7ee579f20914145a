#pragma once

#include "solver/puzzle/board.h"
#include "vision/cells/cellform.h"
#include "vision/cells/pixels.h"
#include "vision/cells/shade.h"

#include <QImage>
#include <QPointF>
#include <QTransform>

#include <optional>
#include <span>
#include <vector>

namespace fliptile::vision {

/// Ways to sum up each cell in one shade, row by row.
struct Looks {
    /// The median of the tile, which a symbol, a glint or a hint on it does not move.
    std::vector<Shade> faces;
    /// The median of the tile's outer part, which even a large mark leaves free.
    std::vector<Shade> rims;
    /// The mean of the cell's middle, for boards whose cells differ only in a symbol or a small lamp.
    std::vector<Shade> middles;
    /// The median of the same, which is a lamp's own shade and seldom a symbol's.
    std::vector<Shade> cores;
};

/// The shades just outside a grid.
struct Surroundings {
    Shade typical;
    /// How it changes from the left side to the right, and from the top to the bottom.
    Shade across;
    Shade down;

    /// What would show at a cell if the board were taken away.
    [[nodiscard]] Shade behind(Cell cell, Size size) const;
};

/// From cell widths around a cell's centre to the picture. Squares are straightened; hexagons stay as they stand.
[[nodiscard]] QTransform frameOf(Cell cell, const QTransform &toPicture, bool isHex);

/// A picture seen through a grid.
class GridView
{
public:
    /// The picture must not be null.
    GridView(QImage picture, const QTransform &toPicture, Size size, bool isHex);

    [[nodiscard]] Size size() const { return m_size; }
    /// The side of a typical cell, in pixels.
    [[nodiscard]] double pitch() const { return m_pitch; }
    [[nodiscard]] bool isHex() const { return m_isHex; }
    [[nodiscard]] const CellForm &form() const { return CellForm::of(m_isHex); }
    [[nodiscard]] const Pixels &pixels() const { return m_pixels; }
    [[nodiscard]] QTransform frameOf(Cell cell) const { return vision::frameOf(cell, m_toPicture, m_isHex); }

    /// The shade at (column, row), or at the nearest pixel if that is outside the picture. Transparent is grey.
    [[nodiscard]] Shade at(QPointF place) const;
    [[nodiscard]] bool shows(QPointF place) const;

    /// Where the faces all look the same and hold small lamps, the view comes closer. Returns whether it did.
    bool closeInOnLamps(const Looks &looks);
    /// The share of a cell's width that is looked at.
    [[nodiscard]] double span() const { return m_span; }

    [[nodiscard]] Looks looks() const;
    /// The typical shade of the gaps or lines between the cells with these faces, if there are any.
    [[nodiscard]] std::optional<Shade> gaps(std::span<const Shade> faces) const;
    [[nodiscard]] Surroundings surroundings() const;

private:
    Pixels m_pixels;
    QTransform m_toPicture;
    Size m_size;
    bool m_isHex;
    double m_pitch;
    double m_span = 1;
};

} // namespace fliptile::vision
