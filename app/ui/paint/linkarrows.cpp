#include "ui/paint/linkarrows.h"

#include "ui/paint/cellunits.h"

#include <numeric>
#include <set>

namespace fliptile {

namespace {

constexpr std::size_t mostLinksDrawn = 1200;

/// Lines to stroke, and the dots and heads to fill at their ends.
struct Arrows {
    QPainterPath shafts;
    QPainterPath ends;
};

/// Whether the straight way between two cells leads over the middle of a third.
bool passesACell(QLineF way, const Geometry &geometry)
{
    const QPointF along = (way.p2() - way.p1()) / way.length();
    for (int quarter = 3; quarter <= 4 * way.length() - 3; ++quarter) {
        const QPointF point = way.p1() + quarter / 4.0 * along;
        if (const std::optional<Cell> cell = geometry.cellAt(point);
            cell && QLineF(point, geometry.centre(*cell)).length() < 0.18)
            return true;
    }
    return false;
}

/// An arrow leaves a dot near its cell's middle, and ends near the rim of the other, with a head for each step. So the
/// head of one never lies on the tail of the next. One that passes a cell bends to its right. Lengths are in cells.
void addArrow(Arrows &arrows, Cell from, Cell to, int heads, bool isAnswered, const BoardPlacement &placement)
{
    const QLineF way(placement.geometry.centre(from), placement.geometry.centre(to));
    const bool bends = passesACell(way, placement.geometry);
    const QPointF along = (way.p2() - way.p1()) / way.length();
    const QPointF bend =
        way.center() + (bends ? std::min(0.24 * way.length(), 1.0) : 0) * QPointF(-along.y(), along.x());
    const auto towardsBend = [bend](QPointF end) { return (bend - end) / QLineF(bend, end).length(); };
    const auto onDevice = [&](QPointF point) {
        return placement.rectOf(from).center() + (point - way.p1()) * placement.pitch;
    };

    // A disc has room around it, and its face is needed for a dial.
    const qreal rim = placement.geometry.hasRows() ? 0.29 : std::clamp(way.length() / 2 - 0.2, 0.29, 0.44);
    // Where the link runs both ways along one line, the other's head stands in for the dot.
    const bool isShared = isAnswered && !bends;
    const QPointF start = way.p1() + (rim + (isShared ? 0.13 : -0.04)) * towardsBend(way.p1());
    const QPointF back = towardsBend(way.p2());
    const QPointF side(-back.y(), back.x());
    const QPointF tip = way.p2() + rim * back;
    arrows.shafts.moveTo(onDevice(start));
    arrows.shafts.quadTo(onDevice(bend), onDevice(tip + 0.1 * back));
    if (!isShared)
        arrows.ends.addEllipse(onDevice(start), 0.03 * placement.pitch, 0.03 * placement.pitch);
    for (int head = 0; head < heads; ++head) {
        const QPointF point = tip + std::min(0.1, 0.3 / heads) * head * back;
        arrows.ends.addPolygon(QPolygonF{onDevice(point), onDevice(point + 0.14 * back + 0.065 * side),
                                         onDevice(point + 0.14 * back - 0.065 * side), onDevice(point)});
    }
}

Arrows arrowsFrom(int first, int last, const Scene &scene, const BoardPlacement &placement)
{
    const Size size = scene.board.size();
    const auto steps = [&scene](int from, int to) {
        return static_cast<int>(std::ranges::count(scene.links[from], to) % scene.colors);
    };
    Arrows arrows;
    arrows.ends.setFillRule(Qt::WindingFill);
    for (int from = first; from < last; ++from) {
        for (const int to : std::set(scene.links[from].begin(), scene.links[from].end())) {
            if (to != from && steps(from, to) > 0)
                addArrow(arrows, size.cellAt(from), size.cellAt(to), steps(from, to),
                         last - first > 1 && steps(to, from) > 0, placement);
        }
    }
    return arrows;
}

/// Long links that cross by the hundred would hide the discs, and the picked cell's links among them.
qreal opacityOfAll(const Scene &scene)
{
    constexpr qreal mostLengthInACell = 1.5;
    const Geometry &geometry = scene.geometry;
    const Size size = scene.board.size();
    qreal length = 0;
    for (int from = 0; from < std::ssize(scene.links) && !geometry.hasRows(); ++from) {
        for (const int to : scene.links[from])
            length += QLineF(geometry.centre(size.cellAt(from)), geometry.centre(size.cellAt(to))).length();
    }
    const qreal room = mostLengthInACell * geometry.bounds().width() * geometry.bounds().height();
    return length > room ? std::max(room / length, 0.12) : 1;
}

/// The board, less the corners in which the coach's letters have to stay legible.
QPainterPath aroundLetters(const Annotation &annotation, const BoardPlacement &placement)
{
    const qreal pitch = placement.pitch;
    QPainterPath path;
    path.addRect(placement.boardRect().adjusted(-pitch, -pitch, pitch, pitch));
    for (const auto &label : annotation.labels)
        path.addEllipse(placement.rectOf(label.first).center() - 0.3 * QPointF(pitch, pitch), 0.16 * pitch,
                        0.16 * pitch);
    return path;
}

} // namespace

void drawLinks(QPainter &painter, const Scene &scene, const Theme &theme, const BoardPlacement &placement)
{
    const auto draw = [&](const Arrows &arrows, const QColor &color, qreal width) {
        const qreal pixels = std::max(1.0, width * placement.pitch);
        painter.strokePath(arrows.ends, tiles::roundPen(theme.tray, pixels));
        tiles::strokeTwice(painter, arrows.shafts, tiles::roundPen(color, pixels), theme.tray, pixels / 2);
        painter.fillPath(arrows.ends, color);
    };
    const std::size_t count = std::accumulate(scene.links.begin(), scene.links.end(), std::size_t{0},
                                              [](std::size_t sum, const auto &places) { return sum + places.size(); });
    const bool hasFocus = count > 0 && scene.linksFrom && scene.board.size().contains(*scene.linksFrom);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!scene.annotation.labels.empty())
        painter.setClipPath(aroundLetters(scene.annotation, placement), Qt::IntersectClip);
    if (count <= mostLinksDrawn) {
        painter.setOpacity(std::min(opacityOfAll(scene), hasFocus ? 0.35 : 1));
        draw(arrowsFrom(0, static_cast<int>(scene.links.size()), scene, placement), theme.inkOn(0), 0.02);
    }
    painter.setOpacity(1);
    if (const int place = hasFocus ? scene.board.size().indexOf(*scene.linksFrom) : -1; hasFocus)
        draw(arrowsFrom(place, place + 1, scene, placement), theme.trayAccent, 0.032);
    painter.restore();
}

} // namespace fliptile
