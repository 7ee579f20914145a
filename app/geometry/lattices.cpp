#include "geometry/lattices.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fliptile {

namespace {

/// The whole numbers from `from` to `to` that lie from `least` to `most`, as the first and the last.
std::pair<int, int> within(qreal from, qreal to, int least, int most)
{
    return {static_cast<int>(std::clamp<qreal>(std::ceil(from), least, most + 1)),
            static_cast<int>(std::clamp<qreal>(std::floor(to), least - 1, most))};
}

class Squares : public CellLayout
{
public:
    explicit Squares(Size size) : m_size(size) {}

    [[nodiscard]] bool shows(Cell /*cell*/) const override { return true; }
    [[nodiscard]] QRectF bounds() const override { return {QPointF(), QSizeF(m_size.columns, m_size.rows)}; }
    [[nodiscard]] QPointF centre(Cell cell) const override { return {cell.column + 0.5, cell.row + 0.5}; }

    [[nodiscard]] std::vector<Cell> centredIn(const QRectF &area) const override
    {
        const auto [top, bottom] = within(area.top() - 0.5, area.bottom() - 0.5, 0, m_size.rows - 1);
        const auto [left, right] = within(area.left() - 0.5, area.right() - 0.5, 0, m_size.columns - 1);
        std::vector<Cell> cells;
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column)
                cells.push_back({row, column});
        }
        return cells;
    }

    [[nodiscard]] Cell next(Cell from, int down, int right) const override
    {
        const Cell to{from.row + down, from.column + right};
        return m_size.contains(to) ? to : from;
    }

    [[nodiscard]] Names names(Cell cell) const override
    {
        return {QCoreApplication::translate("Geometry", "row %1, column %2").arg(cell.row + 1).arg(cell.column + 1),
                QCoreApplication::translate("Geometry", "r%1c%2", "short for row and column")
                    .arg(cell.row + 1)
                    .arg(cell.column + 1)};
    }

private:
    Size m_size;
};

class Hexagons : public CellLayout
{
public:
    Hexagons(Size size, const Holes &holes, bool showsEveryPlace) : m_size(size), m_holes(holes)
    {
        const bool hidesHoles = !showsEveryPlace && holes.count() < size.cellCount();
        for (int row = 0; row < size.rows; ++row) {
            Span span{0, size.columns - 1};
            while (hidesHoles && holes.contains({row, span.first}))
                ++span.first;
            while (hidesHoles && holes.contains({row, span.last}))
                --span.last;
            m_spans.push_back(span);
            if (span.first <= span.last) {
                const QPointF half(0.5, 1 / std::numbers::sqrt3);
                m_bounds |= QRectF(centreOf({row, span.first}) - half, centreOf({row, span.last}) + half);
            }
        }
    }

    [[nodiscard]] std::shared_ptr<const CellLayout> withEveryPlace() const override
    {
        return hexagonLayout(m_size, m_holes, true);
    }
    [[nodiscard]] bool shows(Cell cell) const override
    {
        return cell.column >= m_spans[cell.row].first && cell.column <= m_spans[cell.row].last;
    }
    [[nodiscard]] QRectF bounds() const override { return m_bounds; }
    [[nodiscard]] QPointF centre(Cell cell) const override { return centreOf(cell); }

    [[nodiscard]] std::vector<Cell> centredIn(const QRectF &area) const override
    {
        const auto [top, bottom] =
            within((area.top() - 0.5) / rowHeight, (area.bottom() - 0.5) / rowHeight, 0, m_size.rows - 1);
        std::vector<Cell> cells;
        for (int row = top; row <= bottom; ++row) {
            const qreal start = centreOf({row, 0}).x();
            const Span span = m_spans[row];
            if (span.first > span.last)
                continue;
            const auto [left, right] = within(area.left() - start, area.right() - start, span.first, span.last);
            for (int column = left; column <= right; ++column)
                cells.push_back({row, column});
        }
        return cells;
    }

    [[nodiscard]] Cell next(Cell from, int down, int right) const override
    {
        // Up and down zigzag, so that they keep to one upright line and one undoes the other.
        for (int row = from.row + down; row >= 0 && row < m_size.rows; row += down) {
            const int column = from.column + right + (row + 1) / 2 - (from.row + 1) / 2;
            if (const Span span = m_spans[row]; span.first <= span.last)
                return {row, std::clamp(column, span.first, span.last)};
            if (down == 0)
                break;
        }
        return from;
    }

    [[nodiscard]] Names names(Cell cell) const override
    {
        const bool isHole = m_holes.contains(cell);
        int number = 1;
        for (int column = m_spans[cell.row].first; column < cell.column; ++column)
            number += m_holes.contains({cell.row, column}) == isHole ? 1 : 0;
        const QString name = (isHole ? QCoreApplication::translate("Geometry", "row %1, gap %2")
                                     : QCoreApplication::translate("Geometry", "row %1, hexagon %2"))
                                 .arg(cell.row + 1)
                                 .arg(number);
        return {name, isHole ? name
                             : QCoreApplication::translate("Geometry", "r%1h%2", "short for row and hexagon")
                                   .arg(cell.row + 1)
                                   .arg(number)};
    }

private:
    /// The columns that a row shows. With none, the first is past the last.
    struct Span {
        int first;
        int last;
    };

    static constexpr qreal rowHeight = std::numbers::sqrt3 / 2;

    static QPointF centreOf(Cell cell) { return {cell.column - cell.row / 2.0 + 0.5, cell.row * rowHeight + 0.5}; }

    Size m_size;
    Holes m_holes;
    std::vector<Span> m_spans;
    QRectF m_bounds;
};

} // namespace

std::shared_ptr<const CellLayout> squareLayout(Size size)
{
    return std::make_shared<const Squares>(size);
}

std::shared_ptr<const CellLayout> hexagonLayout(Size size, const Holes &holes, bool showsEveryPlace)
{
    return std::make_shared<const Hexagons>(size, holes, showsEveryPlace);
}

} // namespace fliptile
