#include "vision/grid/likeness.h"

#include "vision/grid/median.h"
#include "vision/grid/sketch.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

namespace fliptile::vision {

namespace {

/// A cell is compared in this many squares each way: enough to tell a letter from a tile.
constexpr int sketchSide = 11;
/// In cells. It takes in the lines around a cell, which on a ruled board are all that cells have in common.
constexpr double sketchSpan = 1.2;
/// Each square is the mean of this many points each way, so that a thin line is seldom missed.
constexpr int pointsPerSquare = 3;
/// More members than this add time and no certainty.
constexpr std::size_t mostSketches = 40;
/// A line beside a lattice is more of it if its places are this much like a typical member, and this share of how much
/// the members are. A place beside a ruled board shares one line of four with it, and reaches a half.
constexpr double leastLikenessBeyond = 0.65;
constexpr double shareOfLikenessBeyond = 0.85;
/// So much of such a place must be in the picture, and so many places of a line are looked at.
constexpr double leastShownBeyond = 0.25;
constexpr int mostPlacesBeyond = 7;
constexpr int mostHexagonsBeyond = 30;
/// How much a channel may vary within one colour.
constexpr int plainSlack = 24;
/// Plainness is tested on a square this far from a cell's centre, at so many points to each half of a side.
constexpr double plainRadius = 0.3;
constexpr int plainPoints = 3;

/// The steps across and the steps down between the squares of a cell.
Sketch sketchAt(const Lattice &lattice, QPoint place, const Planes &planes)
{
    constexpr int points = sketchSide * pointsPerSquare;
    std::array<std::array<std::array<int, 3>, sketchSide>, sketchSide> squares{};
    for (int y = 0; y < points; ++y) {
        for (int x = 0; x < points; ++x) {
            const QPointF offset((x + 0.5) / points - 0.5, (y + 0.5) / points - 0.5);
            const auto color = planes.colorAt(lattice.toPicture.map(place + sketchSpan * offset));
            for (int channel = 0; channel < 3; ++channel)
                squares[y / pointsPerSquare][x / pointsPerSquare][channel] += color[channel];
        }
    }
    // The root keeps a lit neighbour's strong edge from drowning a faint tile's own.
    const auto step = [](const std::array<int, 3> &a, const std::array<int, 3> &b) {
        return std::sqrt(std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]));
    };
    std::vector<double> steps;
    for (int line = 0; line < sketchSide; ++line) {
        for (int along = 1; along < sketchSide; ++along) {
            steps.push_back(step(squares[line][along - 1], squares[line][along]));
            steps.push_back(step(squares[along - 1][line], squares[along][line]));
        }
    }
    return sketchOf(std::move(steps));
}

std::vector<Sketch> sketchesOf(const Lattice &lattice, const Planes &planes)
{
    const std::size_t count = std::min(lattice.members.size(), mostSketches);
    std::vector<Sketch> sketches;
    for (std::size_t index = 0; index < count; ++index)
        sketches.push_back(sketchAt(lattice, lattice.members[index * lattice.members.size() / count].place, planes));
    return sketches;
}

} // namespace

double likenessOf(const Lattice &lattice, const Planes &planes)
{
    const std::vector<Sketch> sketches = sketchesOf(lattice, planes);

    // Lit and unlit tiles may differ in shape, so a tile need only be like a good part of the others. Its likeness is
    // its correlation with the one that stands a quarter of the way down the list.
    std::vector<double> likenesses;
    for (const Sketch &sketch : sketches) {
        std::vector<double> correlations;
        for (const Sketch &other : sketches) {
            if (&other != &sketch)
                correlations.push_back(correlationOf(sketch, other));
        }
        std::sort(correlations.rbegin(), correlations.rend());
        if (!correlations.empty())
            likenesses.push_back(correlations[correlations.size() / 4]);
    }
    return medianOf(std::move(likenesses));
}

QRect reachOf(const Lattice &lattice, const Planes &planes)
{
    const std::vector<Sketch> sketches = sketchesOf(lattice, planes);
    const Sketch typical = commonOf(sketches);
    std::vector<double> own(sketches.size());
    std::ranges::transform(sketches, own.begin(), [&](const Sketch &each) { return correlationOf(each, typical); });
    const double least = std::max(leastLikenessBeyond, shareOfLikenessBeyond * medianOf(own));

    const QRectF picture(0, 0, planes.width * planes.scale, planes.height * planes.scale);
    const auto isMore = [&](const QRect &line, QPoint outwards) {
        const int count = std::min(lattice.isHex ? mostHexagonsBeyond : mostPlacesBeyond, line.width() * line.height());
        int alike = 0;
        for (int index = 0; index < count; ++index) {
            const QPoint place =
                line.topLeft()
                + QPoint(line.width() * (2 * index + 1) / (2 * count), line.height() * (2 * index + 1) / (2 * count));
            alike += picture.contains(lattice.toPicture.map(place - QPointF(outwards) * (0.5 - leastShownBeyond)))
                     && correlationOf(sketchAt(lattice, place, planes), typical) > least;
        }
        // An outer line of hexagons may hold only one.
        return 2 * alike > (lattice.isHex ? 0 : count);
    };
    QRect reach = lattice.extent();
    for (const QPoint outwards : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
        // The outermost line on that side is what the extent shares with itself, moved out by all but one line.
        const QPoint shift(outwards.x() * (reach.width() - 1), outwards.y() * (reach.height() - 1));
        QRect line = (reach & reach.translated(shift)).translated(outwards);
        for (; std::max(reach.width(), reach.height()) < planes.width + planes.height && isMore(line, outwards);
             line.translate(outwards))
            reach |= line;
    }
    return reach;
}

bool areAlike(const std::array<int, 3> &a, const std::array<int, 3> &b)
{
    return std::equal(a.begin(), a.end(), b.begin(), [](int x, int y) { return std::abs(x - y) <= plainSlack; });
}

bool isPlain(const QTransform &toPicture, QPointF centre, const Planes &planes)
{
    const auto at = [&](QPointF offset) { return planes.colorAt(toPicture.map(centre + plainRadius * offset)); };
    const auto first = at({1, 0});
    for (int step = -plainPoints; step < plainPoints; ++step) {
        const double along = static_cast<double>(step) / plainPoints;
        for (const QPointF offset : {QPointF(along, -1), QPointF(1, along), QPointF(-along, 1), QPointF(-1, -along)}) {
            if (!areAlike(at(offset), first))
                return false;
        }
    }
    return true;
}

} // namespace fliptile::vision
