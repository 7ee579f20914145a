#include "vision/grid/lattice.h"

#include "vision/grid/pointindex.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <set>
#include <span>
#include <utility>

namespace fliptile::vision {

namespace {

/// A freer map must bring the typical error down to this share of a simpler map's, or it only fits the noise.
constexpr double worthwhileErrorShare = 0.6;
/// In pixels. Rounding alone moves things this far, so no freer map is tried below it.
constexpr double roundingError = 0.4;
/// Perspective has eight unknowns, and needs more than twice as many coordinates to be trusted.
constexpr std::size_t fewestMembersForPerspective = 9;
/// The map is fitted again whenever the lattice has grown by this share.
constexpr double growthBetweenFits = 1.3;
/// The three shortest steps between hexagons are within this factor. Between squares, the third is 1.41 times as long.
constexpr double mostHexStepRatio = 1.2;
/// The rows of hexagons run as nearly as they can in this direction, in radians. It is 0 with a point up, and -30°
/// with a flat side up, where the columns are then upright.
constexpr double hexRowAngle = -std::numbers::pi / 12;

/// Least squares for up to eight unknowns. Each is drawn very weakly to 0, so one that the data leave open stays there.
class LeastSquares
{
public:
    static constexpr int mostUnknowns = 8;
    using Vector = std::array<double, mostUnknowns>;

    explicit LeastSquares(int unknowns) : m_unknowns(unknowns) {}

    void add(const Vector &factors, double value)
    {
        for (int row = 0; row < m_unknowns; ++row) {
            for (int column = 0; column < m_unknowns; ++column)
                m_normal[row][column] += factors[row] * factors[column];
            m_values[row] += factors[row] * value;
        }
    }

    /// The normal equations are positive definite, so elimination needs no pivoting.
    [[nodiscard]] Vector solved()
    {
        constexpr double pull = 1e-6;
        for (int pivot = 0; pivot < m_unknowns; ++pivot) {
            m_normal[pivot][pivot] += pull;
            for (int row = 0; row < m_unknowns; ++row) {
                const double factor = row == pivot ? 0 : m_normal[row][pivot] / m_normal[pivot][pivot];
                for (int column = pivot; column < m_unknowns; ++column)
                    m_normal[row][column] -= factor * m_normal[pivot][column];
                m_values[row] -= factor * m_values[pivot];
            }
        }
        for (int row = 0; row < m_unknowns; ++row)
            m_values[row] /= m_normal[row][row];
        return m_values;
    }

private:
    int m_unknowns;
    std::array<Vector, mostUnknowns> m_normal{};
    Vector m_values{};
};

/// The value is the number of unknowns.
enum class Freedom { Upright = 4, Slanted = 6, Perspective = 8 };

/// The unknowns are changes to the steps of an earlier map, so that a single row keeps the height that it had.
QTransform fittedMap(std::span<const Member> members, const QTransform &earlier, Freedom freedom)
{
    const QPointF origin = earlier.map(QPointF());
    QPointF right = earlier.map(QPointF(1, 0)) - origin;
    QPointF down = earlier.map(QPointF(0, 1)) - origin;
    if (freedom == Freedom::Upright) {
        right.setY(0);
        down.setX(0);
    }
    LeastSquares system(static_cast<int>(freedom));
    for (const Member &member : members) {
        const double u = member.place.x();
        const double v = member.place.y();
        const QPointF point = member.point - origin;
        const QPointF rest = point - u * right - v * down;
        system.add({1, 0, u, 0, v, 0, -u * point.x(), -v * point.x()}, rest.x());
        system.add({0, 1, 0, v, 0, u, -u * point.y(), -v * point.y()}, rest.y());
    }
    const LeastSquares::Vector change = system.solved();
    return QTransform(right.x() + change[2], right.y() + change[5], change[6], down.x() + change[4],
                      down.y() + change[3], change[7], change[0], change[1], 1)
           * QTransform::fromTranslate(origin.x(), origin.y());
}

double meanError(std::span<const Member> members, const QTransform &map)
{
    double sum = 0;
    for (const Member &member : members)
        sum += lengthOf(map.map(QPointF(member.place)) - member.point);
    return sum / static_cast<double>(members.size());
}

} // namespace

Lattice Lattice::grown(const Member &seed, QPointF right, QPointF down, int reach, const Finder &find)
{
    Lattice lattice{{seed}, QTransform(right.x(), right.y(), down.x(), down.y(), seed.point.x(), seed.point.y())};
    std::set<std::pair<int, int>> placesTaken{{0, 0}};
    std::set<std::size_t> indicesTaken{seed.index};
    double fittedAt = 2;

    // Each place is predicted from a member close by, so the map only has to be right locally.
    const auto lookAround = [&](const Member from, int distance) {
        const QPointF offset = from.point - lattice.toPicture.map(QPointF(from.place));
        const double pitch = lattice.pitchAt(from.place);
        for (int y = -distance; y <= distance; ++y) {
            for (int x = -distance; x <= distance; x += std::abs(y) == distance ? 1 : 2 * distance) {
                const QPoint place = from.place + QPoint(x, y);
                if (placesTaken.contains({place.x(), place.y()}))
                    continue;
                const auto found = find(lattice.toPicture.map(QPointF(place)) + offset, pitch);
                if (found && indicesTaken.insert(found->index).second) {
                    placesTaken.insert({place.x(), place.y()});
                    lattice.members.push_back({place, found->point, found->index});
                }
            }
        }
    };

    // A gap is only crossed once no nearer step is left, when the map is as good as it gets.
    std::vector<std::size_t> next(reach, 0);
    for (int ring = 0; ring < reach && lattice.members.size() < mostMembers;) {
        if (next[ring] == lattice.members.size()) {
            ++ring;
            continue;
        }
        lookAround(lattice.members[next[ring]++], ring + 1);
        ring = 0;
        if (static_cast<double>(lattice.members.size()) >= growthBetweenFits * fittedAt) {
            fittedAt = static_cast<double>(lattice.members.size());
            lattice.refit();
        }
    }
    lattice.refit();
    return lattice;
}

void Lattice::refit()
{
    const QTransform earlier = toPicture;
    const QRect places = extent();
    const bool showsPerspective =
        members.size() >= fewestMembersForPerspective && std::min(places.width(), places.height()) > 1;
    toPicture = fittedMap(members, earlier, Freedom::Upright);
    for (const Freedom freedom : {Freedom::Slanted, Freedom::Perspective}) {
        const double error = meanError(members, toPicture);
        if (error < roundingError || (freedom == Freedom::Perspective && !showsPerspective))
            return;
        const QTransform freer = fittedMap(members, earlier, freedom);
        if (meanError(members, freer) < worthwhileErrorShare * error)
            toPicture = freer;
    }
}

void Lattice::recognizeHexagons()
{
    const QRect all = extent();
    if (std::min(all.width(), all.height()) == 1)
        return;
    const QPointF middle = toPicture.map(QPointF(all.center()));
    const auto stepOf = [&](QPoint step) { return toPicture.map(QPointF(all.center() + step)) - middle; };
    const auto lengthAlong = [&](QPoint step) { return lengthOf(stepOf(step)); };
    const QPoint diagonal = lengthAlong({1, 1}) < lengthAlong({1, -1}) ? QPoint(1, 1) : QPoint(1, -1);
    const auto [shortest, longest] = std::minmax({lengthAlong({1, 0}), lengthAlong({0, 1}), lengthAlong(diagonal)});
    if (longest > mostHexStepRatio * shortest)
        return;

    const auto stepNearest = [&](double angle) {
        const std::array steps{QPoint(1, 0), QPoint(0, 1), diagonal, QPoint(-1, 0), QPoint(0, -1), -diagonal};
        return std::ranges::max(steps, {}, [&](QPoint step) {
            return QPointF::dotProduct(stepOf(step), {std::cos(angle), std::sin(angle)}) / lengthAlong(step);
        });
    };
    const QPoint right = stepNearest(hexRowAngle);
    const QPoint down = stepNearest(std::atan2(stepOf(right).y(), stepOf(right).x()) + 2 * std::numbers::pi / 3);
    const QTransform toOld(right.x(), right.y(), down.x(), down.y(), 0, 0);
    const QTransform toNew = toOld.inverted();
    for (Member &member : members)
        member.place = toNew.map(member.place);
    toPicture = toOld * toPicture;
    isHex = true;
}

std::vector<QPoint> Lattice::places() const
{
    const auto diagonalOf = [](QPoint place) { return place.x() - place.y(); };
    const auto [first, last] =
        std::ranges::minmax(members, {}, [&](const Member &member) { return diagonalOf(member.place); });
    const QRect all = extent();
    std::vector<QPoint> inside;
    for (int row = all.top(); row <= all.bottom(); ++row) {
        for (int column = all.left(); column <= all.right(); ++column) {
            if (!isHex || (column - row >= diagonalOf(first.place) && column - row <= diagonalOf(last.place)))
                inside.emplace_back(column, row);
        }
    }
    return inside;
}

QRect Lattice::extent() const
{
    QRect places;
    for (const Member &member : members)
        places |= QRect(member.place, member.place);
    return places;
}

double Lattice::pitchAt(QPointF place) const
{
    const QPointF point = toPicture.map(place);
    return std::min(lengthOf(toPicture.map(place + QPointF(1, 0)) - point),
                    lengthOf(toPicture.map(place + QPointF(0, 1)) - point));
}

double Lattice::errorOf(const Member &member) const
{
    return lengthOf(toPicture.map(QPointF(member.place)) - member.point);
}

} // namespace fliptile::vision
