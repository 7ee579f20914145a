#include "vision/grid/tiledgrid.h"

#include "vision/grid/blobs.h"
#include "vision/grid/lattice.h"
#include "vision/grid/likeness.h"
#include "vision/grid/median.h"
#include "vision/grid/pointindex.h"

#include <QPolygonF>
#include <QRect>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace fliptile::vision {

namespace {

/// Lit and unlit tiles, or a face and an outline, differ in side by up to this factor.
constexpr double mostSideRatio = 1.55;
/// The pitch lies between these, in sides: tiles do not overlap, and small lamps stand far apart.
constexpr double leastPitchInSides = 0.9;
constexpr double mostPitchInSides = 3.6;
/// The cosine of 52°. Rows and columns meet at a larger angle in any photo that can be read, even of hexagons.
constexpr double mostSkew = 0.62;
/// How much wider than high, or higher than wide, a cell may be.
constexpr double mostCellAspect = 1.9;
/// How far from its predicted place a tile may be, in pitches.
constexpr double searchRadius = 0.17;
/// A lattice steps over one hole or unseen tile.
constexpr int tileReach = 2;
/// A lattice with more tiles than this uses up the turns of all blobs whose sides are within this factor of theirs.
constexpr std::size_t mostCheapTiles = 150;
constexpr double sameSideRatio = 1.25;

/// A tile is out of line if it is further from its place than so many typical errors, and than so many pitches.
constexpr double strayErrors = 3.5;
constexpr double strayPitches = 0.035;
/// A tile has a twin if another has the same width and height to within this share.
constexpr double twinShare = 0.06;
/// An outer line that is at least this full may hold tiles of another size, if their proportions are within this
/// factor.
constexpr double fullLineShare = 0.75;
constexpr double mostAspectRatio = 1.2;

/// A board has tiles in at least this share of its places; a ring of 10 × 10 does.
constexpr double leastFill = 0.3;
/// The typical error of a board's tiles is below this, in pitches. Chance alignments fill the search radius.
constexpr double mostTypicalError = 0.07;
/// Three in a row are the buttons of a window.
constexpr double fewestTiles = 4;
/// The likeness that a lattice needs. Chance and text make small or patchy ones, so it falls from the first to the
/// second as a lattice grows to so many tiles and as its tidy share rises from so much to 1.
constexpr double likenessOfFew = 0.88;
constexpr double likenessOfMany = 0.5;
constexpr double manyTiles = 14;
constexpr double patchyShare = 0.7;
/// In pixels. A single line of anything smaller is a line of text.
constexpr double leastSideInOneLine = 18;
/// A full, upright lattice of tiles this large, in pixels, with less error than this, in pitches, was drawn as one,
/// however its tiles differ.
constexpr double largeTileSide = 32;
constexpr double exactError = 0.008;

class TileSearch
{
public:
    TileSearch(const Planes &planes, std::vector<Blob> blobs)
        : m_planes(planes), m_blobs(std::move(blobs)), m_index(centresOf(m_blobs))
    {
    }

    void addTo(Shortlist &found, const std::stop_token &stop) const;

private:
    [[nodiscard]] std::optional<Lattice> latticeFrom(std::size_t seed) const;
    [[nodiscard]] bool hasTwin(const Member &member, const std::vector<Member> &others, bool mayScale) const;
    bool dropStrayLine(Lattice &lattice) const;
    bool dropStrayBlock(Lattice &lattice) const;
    [[nodiscard]] double weightOf(const Lattice &lattice) const;
    [[nodiscard]] bool isBoard(const Lattice &lattice) const;

    const Planes &m_planes;
    std::vector<Blob> m_blobs;
    PointIndex m_index;
};

double ratioOf(double a, double b)
{
    return std::max(a, b) / std::min(a, b);
}

double fillOf(const Lattice &lattice)
{
    return static_cast<double>(lattice.members.size()) / static_cast<double>(lattice.places().size());
}

/// The share of the places that hold a tile or nothing at all. In text, the others hold letters of other shapes.
double tidyShareOf(const Lattice &lattice, const Planes &planes)
{
    const std::vector<QPoint> places = lattice.places();
    int tidy = 0;
    for (const QPoint place : places)
        tidy += isPlain(lattice.toPicture, place, planes);
    for (const Member &member : lattice.members)
        tidy += !isPlain(lattice.toPicture, member.place, planes);
    return tidy / static_cast<double>(places.size());
}

std::vector<QRectF> cellsOf(const Lattice &lattice)
{
    std::vector<QRectF> cells;
    cells.reserve(lattice.members.size());
    for (const Member &member : lattice.members) {
        const double pitch = lattice.pitchAt(member.place);
        cells.emplace_back(member.point - QPointF(pitch, pitch) / 2, QSizeF(pitch, pitch));
    }
    return cells;
}

double typicalErrorOf(const Lattice &lattice)
{
    std::vector<double> errors;
    for (const Member &member : lattice.members)
        errors.push_back(lattice.errorOf(member));
    return medianOf(errors);
}

std::optional<Lattice> TileSearch::latticeFrom(std::size_t seed) const
{
    // The nearest blobs of the same size, one to the side and one above or below, give the two steps.
    const Blob &first = m_blobs[seed];
    std::array<std::optional<QPointF>, 2> steps;
    m_index.visit(first.centre, mostPitchInSides * first.side, [&](std::size_t other, double distance) {
        const double side = m_blobs[other].side;
        if (ratioOf(side, first.side) > mostSideRatio || distance < leastPitchInSides * std::max(side, first.side))
            return;
        const QPointF step = m_blobs[other].centre - first.centre;
        const bool isDown = qAbs(step.y()) > qAbs(step.x());
        if (!steps[isDown] || distance < lengthOf(*steps[isDown]))
            steps[isDown] = (isDown ? step.y() : step.x()) > 0 ? step : -step;
    });
    if (!steps[0] && !steps[1])
        return std::nullopt;

    // If one is missing or they do not go together, trust the shorter and take the cells to be square.
    QPointF right = steps[0].value_or(QPointF());
    QPointF down = steps[1].value_or(QPointF());
    if (!steps[0] || !steps[1] || ratioOf(lengthOf(right), lengthOf(down)) > mostCellAspect
        || qAbs(QPointF::dotProduct(right, down)) > mostSkew * lengthOf(right) * lengthOf(down)) {
        if (steps[0] && (!steps[1] || lengthOf(right) < lengthOf(down)))
            down = {-right.y(), right.x()};
        else
            right = {down.y(), -down.x()};
    }

    // Of the blobs at a place, take the one that is nearest in both position and size. The size follows the pitch,
    // which shrinks towards the far side of a photo.
    const double sideInPitches = first.side / std::min(lengthOf(right), lengthOf(down));
    const auto find = [&](QPointF expected, double pitch) {
        std::optional<Member> found;
        double leastMisfit = std::numeric_limits<double>::max();
        if (ratioOf(sideInPitches * pitch, first.side) > 2 * mostSideRatio)
            return found;
        m_index.visit(expected, searchRadius * pitch, [&](std::size_t index, double distance) {
            const double ratio = ratioOf(m_blobs[index].side, sideInPitches * pitch);
            const double misfit = distance / pitch / searchRadius + (ratio - 1) / (mostSideRatio - 1);
            if (ratio <= mostSideRatio && misfit < leastMisfit) {
                leastMisfit = misfit;
                found = Member{{}, m_blobs[index].centre, index};
            }
        });
        return found;
    };
    Lattice lattice = Lattice::grown({{}, first.centre, seed}, right, down, tileReach, find);
    lattice.recognizeHexagons();
    return lattice;
}

bool TileSearch::hasTwin(const Member &member, const std::vector<Member> &others, bool mayScale) const
{
    const Blob &blob = m_blobs[member.index];
    const double slack = std::max(twinShare * blob.side, m_planes.scale);
    return std::any_of(others.begin(), others.end(), [&](const Member &other) {
        const Blob &twin = m_blobs[other.index];
        if (mayScale)
            return ratioOf(twin.width / twin.height, blob.width / blob.height) <= mostAspectRatio;
        return qAbs(twin.width - blob.width) <= slack && qAbs(twin.height - blob.height) <= slack;
    });
}

/// A button or a letter beside the board can fall near a place of its lattice. An outer row or column stays only if
/// most of its members are in line, and have twins in the rest of the board. Beyond an empty line, it must also be
/// nearly full and more than one tile.
bool TileSearch::dropStrayLine(Lattice &lattice) const
{
    const QRect all = lattice.extent();
    const double slack =
        std::max({strayErrors * typicalErrorOf(lattice), strayPitches * lattice.pitchAt(all.center()), m_planes.scale});
    for (const QRect &inner :
         {all.adjusted(0, 1, 0, 0), all.adjusted(0, 0, 0, -1), all.adjusted(1, 0, 0, 0), all.adjusted(0, 0, -1, 0)}) {
        if (inner.isEmpty())
            continue;
        std::vector<Member> line;
        Lattice rest{{}, lattice.toPicture, lattice.isHex};
        for (const Member &member : lattice.members)
            (inner.contains(member.place) ? rest.members : line).push_back(member);
        const bool isRow = inner.width() == all.width();
        const int length = isRow ? all.width() : all.height();
        const QRect kept = rest.extent();
        const bool adjoins = isRow ? kept.height() == inner.height() : kept.width() == inner.width();
        const bool isFull = static_cast<double>(line.size()) >= fullLineShare * length;
        const auto belongs = [&](const Member &member) {
            return lattice.errorOf(member) <= slack && hasTwin(member, rest.members, isFull && adjoins);
        };
        if ((!adjoins && (!isFull || length == 1))
            || 2 * std::count_if(line.begin(), line.end(), belongs) < std::ssize(line)) {
            rest.refit();
            lattice = std::move(rest);
            return true;
        }
    }
    return false;
}

/// A panel of buttons can fill several lines, whose members are then each other's twins. So the lesser part beyond an
/// empty line stays only if most of it has twins in the greater.
bool TileSearch::dropStrayBlock(Lattice &lattice) const
{
    const QRect all = lattice.extent();
    for (const bool isRow : {true, false}) {
        const auto lineOf = [isRow](QPoint place) { return isRow ? place.y() : place.x(); };
        std::set<int> used;
        for (const Member &member : lattice.members)
            used.insert(lineOf(member.place));
        for (int line = lineOf(all.topLeft()); line < lineOf(all.bottomRight()); ++line) {
            if (used.contains(line))
                continue;
            std::vector<Member> lesser;
            std::vector<Member> greater;
            for (const Member &member : lattice.members)
                (lineOf(member.place) < line ? lesser : greater).push_back(member);
            if (lesser.size() > greater.size())
                std::swap(lesser, greater);
            const auto belongs = [&](const Member &member) { return hasTwin(member, greater, false); };
            if (2 * std::ranges::count_if(lesser, belongs) < std::ssize(lesser)) {
                lattice.members = std::move(greater);
                lattice.refit();
                return true;
            }
        }
    }
    return false;
}

/// Many large tiles outweigh few or small ones. Any two blobs make a lattice, so two do not count.
double TileSearch::weightOf(const Lattice &lattice) const
{
    double sides = 0;
    for (const Member &member : lattice.members)
        sides += m_blobs[member.index].side;
    const auto count = static_cast<double>(lattice.members.size());
    return (count - 2) * sides / count * std::sqrt(fillOf(lattice));
}

bool TileSearch::isBoard(const Lattice &lattice) const
{
    const auto count = static_cast<double>(lattice.members.size());
    const double fill = fillOf(lattice);
    const double error = typicalErrorOf(lattice) / lattice.pitchAt(lattice.extent().center());
    if (count < fewestTiles || fill < leastFill || error > mostTypicalError)
        return false;
    const double side = m_blobs[lattice.members.front().index].side;
    if (std::min(lattice.extent().width(), lattice.extent().height()) == 1 && side < leastSideInOneLine)
        return false;
    const bool isUpright = lattice.isHex || lattice.toPicture.type() <= QTransform::TxScale;
    if (fill == 1 && error < exactError && isUpright && side >= largeTileSide)
        return true;
    const double evidence = std::min(1.0, (count - fewestTiles) / (manyTiles - fewestTiles))
                            * std::max(0.0, (tidyShareOf(lattice, m_planes) - patchyShare) / (1 - patchyShare));
    return likenessOf(lattice, m_planes) >= std::lerp(likenessOfFew, likenessOfMany, evidence);
}

void TileSearch::addTo(Shortlist &found, const std::stop_token &stop) const
{
    std::vector<int> turns(m_blobs.size());
    std::size_t effort = 0;
    // Once a large board is found, the symbols and gaps on it are not worth growing.
    QPolygonF largeBoard;
    double detailSide = 0;
    for (std::size_t seed = 0; seed < m_blobs.size() && effort < mostEffort && !stop.stop_requested(); ++seed) {
        if (m_blobs[seed].side < detailSide && largeBoard.containsPoint(m_blobs[seed].centre, Qt::OddEvenFill))
            continue;
        auto lattice = turns[seed] < mostTurns ? latticeFrom(seed) : std::nullopt;
        if (!lattice)
            continue;
        // A tile gives many blobs that are much the same, and each would grow this lattice again. Small lattices are
        // cheap, and worth the extra tries.
        const double sameRatio = lattice->members.size() > mostCheapTiles ? sameSideRatio : 1;
        for (const Member &member : lattice->members) {
            const double side = m_blobs[member.index].side;
            m_index.visit(member.point, searchRadius * side, [&](std::size_t index, double) {
                turns[index] += ratioOf(m_blobs[index].side, side) <= sameRatio;
            });
        }
        effort += lattice->members.size();
        if (static_cast<double>(lattice->members.size()) < fewestTiles
            || weightOf(*lattice) <= found.weightToBeat(cellsOf(*lattice)) * std::sqrt(fillOf(*lattice)))
            continue;
        while (dropStrayBlock(*lattice) || dropStrayLine(*lattice)) {
        }
        std::vector<QRectF> cells = cellsOf(*lattice);
        if (weightOf(*lattice) <= found.weightToBeat(cells) || !isBoard(*lattice))
            continue;
        const QRect extent = lattice->extent();
        const QRect reach = reachOf(*lattice, m_planes).translated(-extent.topLeft());
        const auto toPicture = QTransform::fromTranslate(extent.left() - 0.5, extent.top() - 0.5) * lattice->toPicture;
        if (lattice->members.size() > mostCheapTiles) {
            largeBoard = toPicture.map(QPolygonF(QRectF(reach)));
            detailSide = m_blobs[seed].side / mostSideRatio;
        }
        // One that stopped growing for its size takes up more than its members do.
        if (lattice->members.size() >= mostMembers)
            cells = {largeBoard.boundingRect()};
        found.add(
            {toPicture, extent.height(), extent.width(), weightOf(*lattice), lattice->isHex, std::move(cells), reach});
    }
}

} // namespace

void findTiledGrids(const Planes &planes, Shortlist &found, const std::stop_token &stop)
{
    TileSearch(planes, findBlobs(planes, stop)).addTo(found, stop);
}

} // namespace fliptile::vision
