#include "vision/grid/flushgrid.h"

#include "vision/grid/corners.h"
#include "vision/grid/lattice.h"
#include "vision/grid/likeness.h"
#include "vision/grid/pointindex.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace fliptile::vision {

namespace {

/// In pixels of the working copy. Smaller squares are the pixels of a blocky font or icon.
constexpr double shortestFlushPitch = 12;
/// The tangent of 20°: corners are not found at all in a picture that is turned further.
constexpr double mostSlope = 0.36;
/// Two steps that differ by more than this factor span different numbers of cells.
constexpr double mostStepRatio = 1.3;
/// How far from its predicted place a corner may be, in pitches.
constexpr double cornerSearchRadius = 0.11;
/// Corners are scarce where one colour prevails, so the lattice steps over two places.
constexpr int cornerReach = 3;
/// Two rectangles, such as a window and a panel, have eight corners without being a board.
constexpr std::size_t fewestCorners = 9;
/// The share of the cells that must be plain. A cursor or a hint may spoil the others.
constexpr double leastPlainShare = 0.85;
/// How far inside a cell a gap is looked for. A grid with gaps gives way to a rival of this share of its weight.
constexpr double gapInset = 0.06;
constexpr double rivalShare = 0.4;

/// The nearest corner along the rows, or along the columns.
std::optional<QPointF> stepFrom(const PointIndex &corners, QPointF from, bool isDown, double shortest, double longest)
{
    std::optional<QPointF> step;
    for (double radius = 2 * shortest; !step && radius < 2 * longest; radius *= 2) {
        corners.visit(from, radius, [&](std::size_t other, double distance) {
            const QPointF offset = corners.at(other) - from;
            const QPointF along = isDown ? offset.transposed() : offset;
            if (distance >= shortest && qAbs(along.y()) < mostSlope * along.x()
                && (!step || distance < lengthOf(*step)))
                step = offset;
        });
    }
    return step;
}

/// The outline of a board has at least two corners on each side, so a lone one belongs to something else.
void dropLoneCorners(Lattice &lattice)
{
    for (std::size_t before = 0; before != lattice.members.size() && lattice.members.size() >= fewestCorners;) {
        before = lattice.members.size();
        const QRect all = lattice.extent();
        for (const QRect &inner : {all.adjusted(0, 1, 0, 0), all.adjusted(0, 0, 0, -1), all.adjusted(1, 0, 0, 0),
                                   all.adjusted(0, 0, -1, 0)}) {
            const auto isOuter = [&](const Member &member) { return !inner.contains(member.place); };
            if (std::count_if(lattice.members.begin(), lattice.members.end(), isOuter) == 1)
                std::erase_if(lattice.members, isOuter);
        }
    }
    lattice.refit();
}

bool hasPlainCells(const Candidate &grid, const Planes &planes)
{
    int plain = 0;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column)
            plain += isPlain(grid.toPicture, {column + 0.5, row + 0.5}, planes);
    }
    return plain >= leastPlainShare * grid.rows * grid.columns;
}

/// The like corners of tiles make a lattice too, in which each cell has a gap along two of its sides.
bool hasGaps(const Candidate &grid, const Planes &planes)
{
    int gapped = 0;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const auto at = [&](double x, double y) {
                return planes.colorAt(grid.toPicture.map(QPointF(column + x, row + y)));
            };
            gapped += !areAlike(at(gapInset, 0.5), at(1 - gapInset, 0.5))
                      && !areAlike(at(0.5, gapInset), at(0.5, 1 - gapInset));
        }
    }
    return 4 * gapped > grid.rows * grid.columns;
}

/// Square tiles with gaps as wide as themselves have the corners of a flush grid, with every second line empty.
bool isTilesAndGaps(const Candidate &grid, const Planes &planes)
{
    // Off the middle, which may hold a symbol.
    const auto at = [&](int row, int column) {
        return planes.colorAt(grid.toPicture.map(QPointF(column + 0.25, row + 0.25)));
    };
    if (grid.rows % 2 == 0 || grid.columns % 2 == 0 || std::min(grid.rows, grid.columns) == 1)
        return false;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            if ((row % 2 == 1 || column % 2 == 1) && !areAlike(at(row, column), at(1, 1)))
                return false;
        }
    }
    return true;
}

/// It weighs about as much as the same board would with tiles, and less where few of its corners show.
Candidate candidateOf(const Lattice &lattice)
{
    const QRect extent = lattice.extent();
    const int rows = extent.height() - 1;
    const int columns = extent.width() - 1;
    const double fill = static_cast<double>(lattice.members.size()) / extent.width() / extent.height();
    const QTransform toPicture = QTransform::fromTranslate(extent.left(), extent.top()) * lattice.toPicture;
    return {.toPicture = toPicture,
            .rows = rows,
            .columns = columns,
            .weight = (rows * columns - 2) * lattice.pitchAt(extent.center()) * fill * std::sqrt(fill),
            .cells = {toPicture.mapRect(QRectF(0, 0, columns, rows))},
            .reach = {0, 0, columns, rows}};
}

} // namespace

void findFlushGrids(const Planes &planes, Shortlist &found, const std::stop_token &stop)
{
    const std::vector<QPointF> points = findCorners(planes);
    const PointIndex corners(points);
    const auto find = [&](QPointF expected, double pitch) {
        std::optional<Member> nearest;
        corners.visit(expected, cornerSearchRadius * pitch, [&](std::size_t index, double distance) {
            if (!nearest || distance < lengthOf(nearest->point - expected))
                nearest = Member{{}, points[index], index};
        });
        return nearest;
    };

    const double shortest = shortestFlushPitch * planes.scale;
    const double longest = std::max(planes.width, planes.height) * planes.scale / 3;
    std::vector<int> turns(points.size());
    std::size_t effort = 0;
    for (std::size_t seed = 0; seed < points.size() && effort < mostEffort && !stop.stop_requested(); ++seed) {
        if (turns[seed] >= mostTurns)
            continue;
        // Somewhere on the board two corners are one cell apart, so the shorter step is the pitch from some seed.
        auto right = stepFrom(corners, points[seed], false, shortest, longest);
        auto down = stepFrom(corners, points[seed], true, shortest, longest);
        if (!right || !down)
            continue;
        if (lengthOf(*down) > mostStepRatio * lengthOf(*right))
            down = QPointF(-right->y(), right->x());
        else if (lengthOf(*right) > mostStepRatio * lengthOf(*down))
            right = QPointF(down->y(), -down->x());

        Lattice lattice = Lattice::grown({{}, points[seed], seed}, *right, *down, cornerReach, find);
        for (const Member &member : lattice.members)
            ++turns[member.index];
        effort += lattice.members.size();
        dropLoneCorners(lattice);
        if (lattice.members.size() < fewestCorners)
            continue;
        Candidate grid = candidateOf(lattice);
        const double toBeat = found.weightToBeat(grid.cells);
        if (grid.weight > toBeat && hasPlainCells(grid, planes) && !isTilesAndGaps(grid, planes)
            && (toBeat < rivalShare * grid.weight || !hasGaps(grid, planes)))
            found.add(std::move(grid));
    }
}

} // namespace fliptile::vision
