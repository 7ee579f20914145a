#include "geometry/scatter.h"

#include <QCoreApplication>
#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <tuple>

namespace fliptile {

namespace {

/// Between the centres of the closest two discs.
constexpr qreal narrowestGap = 1;
constexpr qreal widestGap = 3;
/// It holds the longest row at the widest gap. Past it the closest discs overlap, since drawing takes time by length.
constexpr qreal widestBoard = 4096;

qreal lengthOf(QPointF line)
{
    return std::hypot(line.x(), line.y());
}

/// Whether the board is a row of locked lights above a row of switches, as a machine's list gives it.
bool isMachine(Size size, const Rules &rules)
{
    bool isSo = size.rows == 2 && rules.shape.isLinks();
    for (int place = 0; isSo && place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        isSo = rules.holes.contains(cell) || (cell.row == 0 ? rules.locked : rules.switches).contains(cell);
    }
    return isSo;
}

class Scatter : public CellLayout
{
public:
    Scatter(Size size, const Rules &rules, const Places &places)
        : m_size(size), m_holes(rules.holes), m_switches(rules.switches), m_discs(places.size())
    {
        // The last number of a hole, of a light and of a switch. A machine has the numbers of its list.
        const bool countsApart = isMachine(size, rules);
        std::array counts{0, countsApart ? -1 : 0, 0};
        for (int place = 0; place < size.cellCount(); ++place) {
            const Cell cell = size.cellAt(place);
            m_discs[place].number = ++counts[m_holes.contains(cell) ? 0 : countsApart ? 1 + cell.row : 1];
            if (const std::optional<Point> &point = places[place]) {
                m_discs[place].isShown = true;
                m_discs[place].centre = {point->x, point->y};
                m_fromLeft.push_back(place);
            }
        }
        std::ranges::stable_sort(m_fromLeft, {}, [this](int place) { return m_discs[place].centre.x(); });
        spreadOut();
        countsApart ? placeTagsOutside() : placeTags(rules.links);
        for (const int place : m_fromLeft) {
            const Disc &disc = m_discs[place];
            m_bounds |= QRectF(disc.centre - QPointF(0.5, 0.5), QSizeF(1, 1))
                        | QRectF(disc.tag - QPointF(0.2, 0.16), QSizeF(0.4, 0.32));
        }
    }

    [[nodiscard]] bool shows(Cell cell) const override { return at(cell).isShown; }
    [[nodiscard]] QRectF bounds() const override { return m_bounds; }
    [[nodiscard]] QPointF centre(Cell cell) const override
    {
        return m_size.contains(cell) ? at(cell).centre : QPointF();
    }
    [[nodiscard]] std::optional<QPointF> tagOf(Cell cell) const override
    {
        return m_holes.contains(cell) ? std::nullopt : std::optional(at(cell).tag);
    }

    [[nodiscard]] std::vector<Cell> centredIn(const QRectF &area) const override
    {
        std::vector<Cell> cells;
        for (const int place : between(area.left(), area.right())) {
            if (const qreal y = m_discs[place].centre.y(); y >= area.top() && y <= area.bottom())
                cells.push_back(m_size.cellAt(place));
        }
        return cells;
    }

    /// Each key has a quarter of the plane, with one of its two edges, and goes to the disc in it that is nearest by
    /// city blocks. Whatever else lies in that quarter is then no further by that measure than it was, so the keys lead
    /// to every disc. If the quarter is empty, the key goes to the nearest disc on that side.
    [[nodiscard]] Cell next(Cell from, int down, int right) const override
    {
        Cell best = from;
        std::tuple<bool, qreal, qreal> least{true, std::numeric_limits<qreal>::infinity(), 0};
        for (const int place : m_fromLeft) {
            const QPointF line = m_discs[place].centre - at(from).centre;
            const qreal ahead = line.x() * right + line.y() * down;
            const qreal aside = line.y() * right - line.x() * down;
            const bool isInQuarter = aside < ahead && aside >= -ahead;
            const std::tuple cost(!isInQuarter, ahead + std::abs(aside), lengthOf(line));
            if (ahead > (isInQuarter ? 0 : 0.1) && cost < least) {
                least = cost;
                best = m_size.cellAt(place);
            }
        }
        return best;
    }

    [[nodiscard]] Names names(Cell cell) const override
    {
        const QString number = QString::number(at(cell).number);
        const QString name = m_holes.contains(cell)      ? QCoreApplication::translate("Geometry", "gap %1")
                             : m_switches.contains(cell) ? QCoreApplication::translate("Geometry", "switch %1")
                                                         : QCoreApplication::translate("Geometry", "light %1");
        return {name.arg(number), m_holes.contains(cell) ? name.arg(number) : number};
    }

private:
    struct Disc {
        bool isShown = false;
        int number = 0;
        QPointF centre;
        QPointF tag;
    };

    [[nodiscard]] const Disc &at(Cell cell) const { return m_discs[m_size.indexOf(cell)]; }

    /// The places whose centres lie between two upright lines.
    [[nodiscard]] std::span<const int> between(qreal left, qreal right) const
    {
        const auto x = [this](int place) { return m_discs[place].centre.x(); };
        return {std::ranges::lower_bound(m_fromLeft, left, {}, x),
                std::ranges::upper_bound(m_fromLeft, std::max(left, right), {}, x)};
    }

    void spreadOut()
    {
        qreal gap = std::numeric_limits<qreal>::infinity();
        for (auto one = m_fromLeft.begin(); one != m_fromLeft.end(); ++one) {
            for (auto other = one + 1; other != m_fromLeft.end(); ++other) {
                const QPointF line = m_discs[*other].centre - m_discs[*one].centre;
                if (line.x() >= gap)
                    break;
                if (std::abs(line.y()) < gap)
                    gap = std::min(gap, lengthOf(line));
            }
        }
        gap = std::isinf(gap) || gap == 0 ? narrowestGap : gap;
        m_gap = std::clamp(gap, narrowestGap, widestGap);
        qreal extent = 0;
        for (const int place : m_fromLeft)
            extent = std::max(extent, lengthOf(m_discs[place].centre - m_discs[m_fromLeft.front()].centre));
        const qreal scale = std::min(m_gap / gap, widestBoard / std::max(extent, 1e-6));
        for (Disc &disc : m_discs)
            disc.centre *= scale;
    }

    /// The middle of the circle that three or more discs lie on, if they do.
    [[nodiscard]] std::optional<QPointF> hub() const
    {
        QPointF middle;
        for (const int place : m_fromLeft)
            middle += m_discs[place].centre / static_cast<qreal>(m_fromLeft.size());
        if (m_fromLeft.size() < 3)
            return std::nullopt;
        const auto radius = [&](int place) { return lengthOf(m_discs[place].centre - middle); };
        const auto [inmost, outmost] = std::ranges::minmax(m_fromLeft, {}, radius);
        return radius(inmost) > 0.7 * radius(outmost) ? std::optional(middle) : std::nullopt;
    }

    /// A machine's links run between its lights and its switches, so the numbers stand on the far sides.
    void placeTagsOutside()
    {
        for (const int place : m_fromLeft)
            m_discs[place].tag = m_discs[place].centre + QPointF(0, place < m_size.columns ? -0.66 : 0.66);
    }

    /// A ring has its numbers outside, like a clock, and other discs have theirs below. One that would then lie on the
    /// way to a neighbour, or on a link, turns to where there is most room.
    void placeTags(const Links &links)
    {
        Links joined = links;
        joined.resize(m_discs.size());
        for (int place = 0; place < std::ssize(links); ++place) {
            for (const int other : links[place])
                joined[other].push_back(place);
        }
        const std::optional<QPointF> middle = hub();
        const qreal reach = 1.3 * m_gap;
        for (const int place : m_fromLeft) {
            Disc &disc = m_discs[place];
            std::vector<QPointF> neighbours;
            for (const Cell cell : centredIn({disc.centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)})) {
                const QPointF line = at(cell).centre - disc.centre;
                if (const qreal length = lengthOf(line); length > 0 && length <= reach)
                    neighbours.push_back(line / length);
            }
            for (const int other : joined[place]) {
                if (const QPointF line = m_discs[other].centre - disc.centre; !line.isNull())
                    neighbours.push_back(line / lengthOf(line));
            }
            // The cosine of the angle to the nearest neighbour, but all angles past a half right one or so are as good.
            const auto crowding = [&neighbours](QPointF way) {
                qreal most = 0.6;
                for (const QPointF neighbour : neighbours)
                    most = std::max(most, QPointF::dotProduct(way, neighbour));
                return most;
            };
            QPointF way = middle ? (disc.centre - *middle) / lengthOf(disc.centre - *middle) : QPointF(0, 1);
            for (const int degrees : {315, 0, 225, 180, 90, 45, 135, 330, 300}) {
                if (const QPointF other = QLineF::fromPolar(1, degrees).p2(); crowding(other) < crowding(way) - 0.05)
                    way = other;
            }
            disc.tag = disc.centre + way * (crowding(way) > 0.65 && m_gap < 1.3 ? 0.56 : 0.66);
        }
    }

    Size m_size;
    Holes m_holes;
    CellSet m_switches;
    std::vector<Disc> m_discs;
    std::vector<int> m_fromLeft; ///< the places that are shown
    qreal m_gap = narrowestGap;
    QRectF m_bounds;
};

} // namespace

std::shared_ptr<const CellLayout> scatteredLayout(Size size, const Rules &rules, const Places &places)
{
    return std::make_shared<const Scatter>(size, rules, places);
}

} // namespace fliptile
