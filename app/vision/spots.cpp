#include "vision/spots.h"

#include "vision/cells/gridview.h"
#include "vision/cells/patch.h"
#include "vision/grid/median.h"

#include <QLineF>

#include <algorithm>
#include <cstddef>

namespace fliptile {

namespace {

/// A light that was placed by hand is taken to be this share of the way to the next one wide...
constexpr double lightShareOfSpacing = 0.6;
/// ...and a lone one this share of the picture's shorter side.
constexpr double lightShareOfPicture = 0.2;

} // namespace

Spots Spots::of(const Placement &grid, const std::vector<bool> &holes)
{
    Spots spots{grid.size, std::vector<std::optional<Spot>>(std::max(0, grid.size.cellCount())), grid};
    const auto toPicture = grid.toPicture();
    for (int place = 0; toPicture && place < grid.size.cellCount(); ++place) {
        if (place < std::ssize(holes) && holes[place])
            continue;
        const QTransform frame = vision::frameOf(grid.size.cellAt(place), *toPicture, grid.isHex);
        spots.all[place] = Spot{{frame.dx(), frame.dy()}, {frame.m11(), frame.m12()}, {frame.m21(), frame.m22()}};
    }
    return spots;
}

Spots Spots::at(std::span<const QPointF> lights, QSize picture)
{
    std::vector<double> spacings;
    for (const QPointF &light : lights) {
        std::optional<double> nearest;
        for (const QPointF &other : lights) {
            if (const double distance = QLineF(light, other).length(); distance > 0)
                nearest = std::min(distance, nearest.value_or(distance));
        }
        if (nearest)
            spacings.push_back(*nearest);
    }
    const double width = spacings.empty() ? lightShareOfPicture * std::min(picture.width(), picture.height())
                                          : lightShareOfSpacing * vision::medianOf(spacings);
    Spots spots{{1, static_cast<int>(lights.size())}};
    for (const QPointF &light : lights)
        spots.all.emplace_back(Spot{light, {width, 0}, {0, width}});
    return spots;
}

Spots Spots::mapped(const QTransform &map) const
{
    Spots moved = *this;
    if (grid)
        moved.grid = grid->mapped(map);
    for (std::optional<Spot> &spot : moved.all) {
        if (!spot)
            continue;
        const QPointF centre = spot->centre;
        const auto span = [&](QPointF step) { return map.map(centre + step / 2) - map.map(centre - step / 2); };
        spot = Spot{map.map(centre), span(spot->across), span(spot->down)};
    }
    return moved;
}

QRectF Spots::bounds(double margin) const
{
    const double half = 0.5 + margin;
    QRectF area;
    for (const std::optional<Spot> &spot : all) {
        if (spot)
            area |= spot->toPicture().mapRect(QRectF(-half, -half, 2 * half, 2 * half));
    }
    return area;
}

QImage swatchOf(const QImage &picture, const Spot &spot)
{
    return picture.isNull() ? QImage() : vision::cutSwatch(vision::Pixels(picture), spot.toPicture());
}

} // namespace fliptile
