#include "geometry/geometry.h"

#include "geometry/lattices.h"
#include "geometry/scatter.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fliptile {

namespace {

QRectF squareAround(QPointF point, qreal half)
{
    return {point - QPointF(half, half), QSizeF(2 * half, 2 * half)};
}

} // namespace

Geometry::Geometry(Size size) : m_size(size), m_layout(squareLayout(size)) {}

Geometry::Geometry(Size size, const Rules &rules, const Places &places) : m_size(size)
{
    const bool isRing = rules.wrap && std::min(size.rows, size.columns) == 1 && size.cellCount() >= 3;
    if (const bool isGiven = coverEveryCell(places, size, rules.holes); isGiven || isRing) {
        m_tile = Tile::Disc;
        m_layout = scatteredLayout(size, rules, isGiven ? places : ringOf(size.cellCount()));
    } else if (rules.shape == Shape::hex()) {
        m_tile = Tile::Hexagon;
        // A hole at a wrapped edge lies between two cells.
        m_layout = hexagonLayout(size, rules.holes, rules.wrap);
    } else {
        m_layout = squareLayout(size);
    }
}

Geometry Geometry::withEveryPlace() const
{
    Geometry whole = *this;
    if (std::shared_ptr<const CellLayout> layout = m_layout->withEveryPlace())
        whole.m_layout = std::move(layout);
    return whole;
}

bool Geometry::shows(Cell cell) const
{
    return m_size.contains(cell) && m_layout->shows(cell);
}

QRectF Geometry::bounds() const
{
    return m_layout->bounds();
}

QPointF Geometry::centre(Cell cell) const
{
    return m_layout->centre(cell);
}

QList<QPointF> Geometry::outline(Cell cell) const
{
    const int sides = m_tile == Tile::Square ? 4 : m_tile == Tile::Hexagon ? 6 : 36;
    const qreal half = std::numbers::pi / sides;
    const qreal radius = m_tile == Tile::Disc ? 0.5 : 0.5 / std::cos(half);
    QList<QPointF> corners;
    for (int corner = 0; corner < sides; ++corner)
        corners << centre(cell)
                       + radius * QPointF(std::cos((2 * corner + 1) * half), std::sin((2 * corner + 1) * half));
    return corners;
}

std::optional<QPointF> Geometry::tagOf(Cell cell) const
{
    return shows(cell) ? m_layout->tagOf(cell) : std::nullopt;
}

std::optional<Cell> Geometry::cellAt(QPointF point) const
{
    // From the middle to the side that the point lies towards. Of two cells that share that side, the later has it.
    const auto distanceTo = [&](Cell cell) {
        const QPointF line = point - centre(cell);
        const qreal across = std::abs(line.x());
        const qreal along = std::abs(line.y());
        return m_tile == Tile::Square    ? std::max(across, along)
               : m_tile == Tile::Hexagon ? std::max(across, (across + std::numbers::sqrt3 * along) / 2)
                                         : std::hypot(across, along);
    };
    std::optional<Cell> found;
    for (const Cell cell : m_layout->centredIn(squareAround(point, 0.6))) {
        if (distanceTo(cell) <= 0.5 + 1e-9)
            found = cell;
    }
    return found;
}

std::vector<Cell> Geometry::cellsIn(const QRectF &area) const
{
    return m_layout->centredIn(area + (QMarginsF() + 1));
}

std::vector<Cell> Geometry::touching(Cell cell) const
{
    std::vector<Cell> cells = hasRows() ? m_layout->centredIn(squareAround(centre(cell), 1.1)) : std::vector<Cell>();
    std::erase_if(cells,
                  [&](Cell other) { return other == cell || QLineF(centre(cell), centre(other)).length() > 1.1; });
    return cells;
}

Cell Geometry::firstCell() const
{
    for (int place = 0; place < m_size.cellCount(); ++place) {
        if (shows(m_size.cellAt(place)))
            return m_size.cellAt(place);
    }
    return {};
}

Cell Geometry::step(Cell from, int down, int right) const
{
    const auto go = [&](int steps, int stepDown, int stepRight) {
        for (; steps > 0; --steps) {
            const Cell to = m_layout->next(from, stepDown, stepRight);
            if (to == from)
                break;
            from = to;
        }
    };
    go(std::abs(down), down < 0 ? -1 : 1, 0);
    go(std::abs(right), 0, right < 0 ? -1 : 1);
    return from;
}

QString Geometry::name(Cell cell) const
{
    return m_tile == Tile::Square || m_size.contains(cell) ? m_layout->names(cell).inSentence : QString();
}

QString Geometry::title(Cell cell) const
{
    const QString text = name(cell);
    return text.left(1).toUpper() + text.mid(1);
}

QString Geometry::shortName(Cell cell) const
{
    return m_tile == Tile::Square || m_size.contains(cell) ? m_layout->names(cell).brief : QString();
}

} // namespace fliptile
