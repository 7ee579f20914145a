#include "game/picture/tracing.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fliptile {

namespace {

constexpr int longestKeptSide = 1600;

qreal closestOf(std::span<const QPointF> points)
{
    qreal closest = std::numeric_limits<qreal>::infinity();
    for (std::size_t first = 0; first < points.size(); ++first) {
        for (const QPointF other : points.subspan(first + 1))
            closest = std::min(closest, QLineF(points[first], other).length());
    }
    return closest;
}

/// A first light is small, so that the click for the second does not land on it.
qreal lightRadiusOf(const Tracing &tracing)
{
    const int side = std::max(tracing.picture.width(), tracing.picture.height());
    return tracing.lights.size() < 2 ? 0.02 * side : std::min(0.42 * closestOf(tracing.lights), 0.05 * side);
}

void moveCells(Tracing &tracing, const QTransform &move)
{
    if (tracing.grid)
        tracing.grid = tracing.grid->mapped(move);
    for (QPointF &light : tracing.lights)
        light = move.map(light);
}

} // namespace

void Tracing::turnTo(QImage next, const QTransform &move)
{
    picture = std::move(next);
    wholeSize = picture.size();
    cut = picture.rect();
    moveCells(*this, move);
}

void Tracing::noteCorrection(Cell cell)
{
    if (!learning || learning->before || question() == Question::Cells)
        return;
    if (!learning->presses.empty())
        learning->presses.pop_back();
    learning->waitsForOrder = false;
    doubtful.push_back(cell);
}

Question Tracing::question() const
{
    if (!isClear || !doubtful.empty())
        return Question::Cells;
    if (needsCount() && !known.colors)
        return Question::States;
    if (learning)
        return learning->waitsForOrder ? Question::Order : learning->before ? Question::PressedCell : Question::Press;
    return !known.goal    ? Question::Goal
           : !known.order ? Question::Order
           : !known.rule  ? Question::Rule
                          : Question::None;
}

QPointF Tracing::centreOf(Cell cell) const
{
    return grid ? grid->centreOf(cell) : lights.at(cell.column);
}

QPolygonF Tracing::outlineOf(Cell cell) const
{
    if (grid)
        return grid->outlineOf(cell);
    constexpr int sides = 48;
    const qreal radius = lightRadiusOf(*this);
    QPolygonF circle;
    for (int side = 0; side < sides; ++side) {
        const qreal angle = 2 * std::numbers::pi * side / sides;
        circle << centreOf(cell) + radius * QPointF(std::cos(angle), std::sin(angle));
    }
    return circle;
}

std::optional<Cell> Tracing::cellAt(QPointF point) const
{
    if (grid)
        return grid->cellAt(point);
    const qreal radius = lightRadiusOf(*this);
    const auto light =
        std::ranges::find_if(lights, [&](QPointF each) { return QLineF(each, point).length() <= radius; });
    return light == lights.end() ? std::nullopt : std::optional(Cell{0, static_cast<int>(light - lights.begin())});
}

Spots Tracing::spots(const Holes &holes) const
{
    Spots all = grid ? Spots::of(*grid) : Spots::at(lights, picture.size());
    for (int index = 0; index < std::ssize(all.all); ++index) {
        if (holes.contains(all.size.cellAt(index)))
            all.all[index].reset();
    }
    return all;
}

QRectF Tracing::surroundings(const Holes &holes) const
{
    const QRectF cells = spots(holes).bounds();
    const qreal margin = 0.06 * std::max(cells.width(), cells.height());
    const QRectF around = (cells + (QMarginsF() + margin)) & QRectF(picture.rect());
    return around.isEmpty() ? picture.rect() : around;
}

Places Tracing::placesUnder(const Rules &rules) const
{
    if (grid && (!grid->isHex || rules.shape == Shape::hex()))
        return {};
    std::vector<QPointF> centres = lights;
    for (int index = 0; grid && index < grid->size.cellCount(); ++index)
        centres.push_back(grid->centreOf(grid->size.cellAt(index)));
    // With room for arrows between the cells.
    const qreal unit = centres.size() < 2 ? picture.width() : closestOf(centres) / 1.5;
    const auto rounded = [unit](qreal pixels) { return std::round(100 * pixels / unit) / 100; };
    Places places;
    for (const QPointF centre : centres)
        places.emplace_back(Point{rounded(centre.x()), rounded(centre.y())});
    return places;
}

QTransform Tracing::toWhole() const
{
    return QTransform::fromScale(qreal(cut.width()) / picture.width(), qreal(cut.height()) / picture.height())
           * QTransform::fromTranslate(cut.x(), cut.y());
}

Tracing Tracing::cutToBoard(const Holes &holes) const
{
    const bool isBeingPlaced = !isGridFound && !isRepeat && question() != Question::None;
    const QRect area = isBeingPlaced ? picture.rect() : surroundings(holes).toAlignedRect();
    Tracing kept = *this;
    kept.cut = toWhole().mapRect(area);
    kept.picture = picture.copy(area);
    if (std::max(area.width(), area.height()) > longestKeptSide) {
        const QSize size = area.size().scaled(longestKeptSide, longestKeptSide, Qt::KeepAspectRatio).expandedTo({1, 1});
        kept.picture = kept.picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    moveCells(kept, QTransform::fromTranslate(-area.x(), -area.y())
                        * QTransform::fromScale(qreal(kept.picture.width()) / area.width(),
                                                qreal(kept.picture.height()) / area.height()));
    return kept;
}

} // namespace fliptile
