#include "geometry/arrangements.h"

#include <QPointF>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace fliptile {

namespace {

/// In cell widths.
constexpr double linkLength = 2;
constexpr double roomForADisc = 1.5;

/// Two lights, and how far apart they should be.
struct Spring {
    int one = 0;
    int other = 0;
    double length = 0;
};

Point inHundredths(double x, double y)
{
    return {std::round(100 * x) / 100, std::round(100 * y) / 100};
}

std::vector<Spring> springsOf(const Links &links)
{
    const int lights = static_cast<int>(links.size());
    std::vector<Spring> springs;
    for (int one = 0; one < lights; ++one) {
        std::vector<int> steps(lights, -1);
        steps[one] = 0;
        std::vector<int> reached{one};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const int other : links[reached[next]]) {
                if (steps[other] < 0)
                    steps[reached.emplace_back(other)] = steps[reached[next]] + 1;
            }
        }
        // Lights that no links join stay as far apart as a square of all the lights is wide.
        for (int other = 0; other < one; ++other)
            springs.push_back({one, other, linkLength * (steps[other] < 0 ? std::sqrt(lights) : steps[other])});
    }
    return springs;
}

/// Moves two points so far towards being a length apart.
void pull(QPointF &one, QPointF &other, double length, double share)
{
    const QPointF line = one - other;
    const double present = std::max(std::sqrt(QPointF::dotProduct(line, line)), 1e-9);
    const QPointF move = share * (present - length) / (2 * present) * line;
    one -= move;
    other += move;
}

/// Each spring pulls in turn, in random order and ever more gently, a short one harder than a long one (Zheng, Pawar
/// and Goodman, 2018).
void settle(std::vector<QPointF> &points, std::vector<Spring> &springs)
{
    const int rounds = springs.size() < 20'000 ? 30 : 10;
    // Its numbers are the same in every standard library, which those of std::shuffle are not.
    std::minstd_rand random;
    const double longest = std::ranges::max(springs, {}, &Spring::length).length;
    const double strongest = longest * longest;
    const double weakest = 0.1 * linkLength * linkLength;
    for (int round = 0; round < rounds; ++round) {
        const double strength = strongest * std::pow(weakest / strongest, round / (rounds - 1.0));
        for (std::size_t left = springs.size(); left > 0; --left) {
            std::swap(springs[left - 1], springs[random() % left]);
            const auto [one, other, length] = springs[left - 1];
            pull(points[one], points[other], length, std::min(strength / (length * length), 1.0));
        }
    }
}

/// Returns whether the discs then have room.
bool pushApart(std::vector<QPointF> &points)
{
    constexpr int rounds = 100;
    bool isCrowded = true;
    for (int round = 0; round < rounds && isCrowded; ++round) {
        isCrowded = false;
        for (auto one = points.begin(); one != points.end(); ++one) {
            for (auto other = points.begin(); other != one; ++other) {
                if (QPointF::dotProduct(*one - *other, *one - *other) < roomForADisc * roomForADisc) {
                    pull(*one, *other, 1.2 * roomForADisc, 1);
                    isCrowded = true;
                }
            }
        }
        for (QPointF &point : points)
            point *= isCrowded ? 1.01 : 1;
    }
    return !isCrowded;
}

/// Turns the drawing so that it is as wide as it can be, as windows are.
void layFlat(std::vector<QPointF> &points)
{
    const QPointF middle = std::accumulate(points.begin(), points.end(), QPointF()) / static_cast<qreal>(points.size());
    QPointF doubled; // the sum of the points squared, as complex numbers
    for (QPointF &point : points) {
        point -= middle;
        doubled += {point.x() * point.x() - point.y() * point.y(), 2 * point.x() * point.y()};
    }
    const double angle = std::atan2(doubled.y(), doubled.x()) / 2;
    const QPointF along(std::cos(angle), std::sin(angle));
    for (QPointF &point : points)
        point = {QPointF::dotProduct(point, along), QPointF::dotProduct(point, {-along.y(), along.x()})};
}

} // namespace

Places lightsAboveSwitches(int lights, int switches)
{
    constexpr int fewestForTwoRows = 17;
    const int columns = std::max(lights, switches);
    // A long row is folded, so that the drawing stays about as wide as a window is.
    const int longest =
        std::max(fewestForTwoRows - 1, static_cast<int>(std::ceil(std::sqrt(2.0 * (lights + switches)))));
    const double width = roomForADisc * std::min(columns, longest);
    Places places(2 * static_cast<std::size_t>(columns));
    double top = 0;
    for (const int row : {0, 1}) {
        const int count = row == 0 ? lights : switches;
        const int lines = (count + longest - 1) / longest;
        const int inALine = (count + lines - 1) / lines;
        // Every other line is shifted, so that the links of a further one pass between the discs of a nearer one.
        for (int index = 0; index < count; ++index) {
            const int line = index / inALine;
            const double across = index % inALine + (lines == 1 ? 0.5 : 0.25 + 0.5 * (line % 2));
            places[row * columns + index] = inHundredths(width * across / inALine, top + roomForADisc * line);
        }
        top += roomForADisc * (lines - 1) + std::max(3.0, width / 3);
    }
    return places;
}

Places spreadByLinks(const Links &links)
{
    constexpr std::size_t mostInAnyRing = 8;
    constexpr std::size_t mostLinksForALight = 7; // with the one to itself
    const std::size_t count = std::accumulate(links.begin(), links.end(), std::size_t{0},
                                              [](std::size_t sum, const auto &joined) { return sum + joined.size(); });
    Places places = ringOf(static_cast<int>(links.size()));
    if (links.size() <= mostInAnyRing || count > mostLinksForALight * links.size() || count == links.size())
        return places;
    std::vector<QPointF> points;
    for (const std::optional<Point> &point : places)
        points.emplace_back(point->x, point->y);
    std::vector<Spring> springs = springsOf(links);
    settle(points, springs);
    if (!pushApart(points))
        return places;
    layFlat(points);
    std::ranges::transform(points, places.begin(), [](QPointF point) { return inHundredths(point.x(), point.y()); });
    return places;
}

} // namespace fliptile
