#include "vision/placement.h"

#include "vision/cells/cellform.h"

#include <cmath>
#include <cstddef>
#include <cstdlib>

namespace fliptile {

std::optional<QTransform> Placement::toPicture() const
{
    if (size.rows < 1 || size.columns < 1)
        return std::nullopt;

    // A quadrilateral is convex if it turns the same way at every corner. Either way will do: a mirror image is a grid.
    int turns = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const QPointF in = corners[(index + 1) % 4] - corners[index];
        const QPointF out = corners[(index + 2) % 4] - corners[(index + 1) % 4];
        const double turn = in.x() * out.y() - in.y() * out.x();
        if (!std::isnormal(turn))
            return std::nullopt;
        turns += turn > 0 ? 1 : -1;
    }
    QTransform fromSquare;
    if (std::abs(turns) != 4
        || !QTransform::squareToQuad(QPolygonF{corners[0], corners[1], corners[2], corners[3]}, fromSquare))
        return std::nullopt;
    return QTransform::fromScale(1.0 / size.columns, 1.0 / size.rows) * fromSquare;
}

QPointF Placement::centreOf(Cell cell) const
{
    const auto map = toPicture();
    return map ? map->map(vision::centreOf(cell)) : QPointF();
}

QPolygonF Placement::outlineOf(Cell cell) const
{
    const auto map = toPicture();
    return map ? map->map(vision::CellForm::of(isHex).corners.translated(vision::centreOf(cell))) : QPolygonF();
}

std::optional<Cell> Placement::cellAt(QPointF point) const
{
    const auto map = toPicture();
    if (!map)
        return std::nullopt;
    const QPointF place = map->inverted().map(point);
    if (!(place.x() > -1 && place.y() > -1 && place.x() < size.columns + 1 && place.y() < size.rows + 1))
        return std::nullopt;
    // A hexagon reaches into the parallelograms of the cells beside, above and below it.
    for (const Cell step : {Cell{0, 0}, Cell{0, 1}, Cell{0, -1}, Cell{1, 0}, Cell{-1, 0}}) {
        const Cell cell{static_cast<int>(std::floor(place.y())) + step.row,
                        static_cast<int>(std::floor(place.x())) + step.column};
        if (size.contains(cell)
            && vision::CellForm::of(isHex).corners.containsPoint(place - vision::centreOf(cell), Qt::OddEvenFill))
            return cell;
    }
    return std::nullopt;
}

Placement Placement::mapped(const QTransform &map) const
{
    Placement moved = *this;
    for (QPointF &corner : moved.corners)
        corner = map.map(corner);
    return moved;
}

} // namespace fliptile
