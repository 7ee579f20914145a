#pragma once

#include "solver/puzzle/board.h"

#include <QPointF>
#include <QPolygonF>
#include <QTransform>

#include <numbers>
#include <vector>

namespace fliptile::vision {

[[nodiscard]] inline QPointF centreOf(Cell cell)
{
    return {cell.column + 0.5, cell.row + 0.5};
}

/// A square or a hexagon, as offsets of (column, row) from its centre.
struct CellForm {
    QPolygonF corners;
    /// To the cells that share a side. The first half lead to later cells.
    std::vector<Cell> steps;
    /// From an offset in cell widths, along the row and at a right angle to it.
    QTransform fromWidths;

    [[nodiscard]] static const CellForm &of(bool isHex)
    {
        constexpr double third = 1.0 / 3;
        static const CellForm square{QPolygonF{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}},
                                     {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
        static const CellForm hexagon{QPolygonF{{-third, -2 * third},
                                                {third, -third},
                                                {2 * third, third},
                                                {third, 2 * third},
                                                {-third, third},
                                                {-2 * third, -third}},
                                      {{0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 0}},
                                      {1, 0, std::numbers::inv_sqrt3, 2 * std::numbers::inv_sqrt3, 0, 0}};
        return isHex ? hexagon : square;
    }
};

} // namespace fliptile::vision
