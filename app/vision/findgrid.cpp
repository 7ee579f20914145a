#include "vision/findgrid.h"

#include "vision/grid/flushgrid.h"
#include "vision/grid/planes.h"
#include "vision/grid/tiledgrid.h"
#include "vision/readcells.h"

#include <QRectF>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace fliptile {

namespace {

/// A grid must weigh this share of the picture's shorter side, or this many pixels. A few round letters do not.
constexpr double leastWeightShare = 0.2;
constexpr double sufficientWeight = 100;
/// Toolbars, portraits and tabs come in one or two lines, or are few.
constexpr int fewestSureLines = 3;
constexpr int fewestSureCells = 9;
/// The share of the picture that a board takes up. A small window on a large screen has a hundredth.
constexpr double leastSureArea = 0.004;
/// Of a grid that is cut by the picture's edge, so much of each cell must show.
constexpr double leastShownOfCell = 0.75;
constexpr std::size_t mostOffered = 6;

/// The columns and rows of a candidate's lattice as a grid.
Placement placementOf(const vision::Candidate &grid, const QRect &lines)
{
    const QRectF area(lines);
    return Placement{{area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()},
                     {lines.height(), lines.width()},
                     grid.isHex}
        .mapped(grid.toPicture);
}

bool isWhollyIn(const QImage &picture, const Placement &grid, const std::vector<bool> &holes)
{
    const QTransform toPicture = grid.toPicture().value_or(QTransform());
    const QRectF whole = picture.rect();
    constexpr double out = leastShownOfCell - 0.5;
    for (int place = 0; place < grid.size.cellCount(); ++place) {
        const Cell cell = grid.size.cellAt(place);
        const QRectF middle(cell.column + 0.5 - out, cell.row + 0.5 - out, 2 * out, 2 * out);
        if (!holes[place] && !whole.contains(toPicture.mapRect(middle)))
            return false;
    }
    return true;
}

/// The parts of a grid between whole rows or whole columns of holes. Boards that stand side by side line up as one.
std::vector<QRect> partsOf(Size size, const std::vector<bool> &holes)
{
    std::vector<bool> isRowUsed(size.rows);
    std::vector<bool> isColumnUsed(size.columns);
    for (int place = 0; place < size.cellCount(); ++place) {
        if (!holes[place])
            isRowUsed[size.cellAt(place).row] = isColumnUsed[size.cellAt(place).column] = true;
    }
    const auto runsOf = [](const std::vector<bool> &isUsed) {
        std::vector<std::pair<int, int>> runs;
        for (int line = 0; line < std::ssize(isUsed); ++line) {
            if (isUsed[line] && (line == 0 || !isUsed[line - 1]))
                runs.emplace_back(line, line);
            else if (isUsed[line])
                runs.back().second = line;
        }
        return runs;
    };
    std::vector<QRect> parts;
    for (const auto &[top, bottom] : runsOf(isRowUsed)) {
        for (const auto &[left, right] : runsOf(isColumnUsed))
            parts.emplace_back(QPoint(left, top), QPoint(right, bottom));
    }
    return parts;
}

/// One thing in the picture, and the ways to take it for a board.
struct Offer {
    std::vector<Placement> grids;
    /// It has the size and the form of a board...
    bool isLikely = false;
    /// ...and nothing speaks against the one grid.
    bool isSure = false;
};

Offer offerOf(const vision::Candidate &candidate, const QImage &picture)
{
    const QRect lines(0, 0, candidate.columns, candidate.rows);
    const Placement grid = placementOf(candidate, lines);
    if (!grid.toPicture())
        return {};
    const CellColors read = readCells(picture, grid);
    const QRectF bounds = candidate.toPicture.mapRect(QRectF(lines));
    Offer offer{{grid}};
    offer.isLikely = std::min(candidate.rows, candidate.columns) >= fewestSureLines
                     && std::ranges::count(read.holes, false) >= fewestSureCells
                     && bounds.width() * bounds.height() >= leastSureArea * picture.width() * picture.height();

    if (const Placement more = placementOf(candidate, candidate.reach); candidate.reach != lines && more.toPicture())
        offer.grids.insert(
            offer.grids.begin() + (isWhollyIn(picture, more, std::vector<bool>(more.size.cellCount())) ? 0 : 1), more);
    if (const std::vector<QRect> parts = partsOf(grid.size, read.holes); parts.size() > 1) {
        for (const QRect &part : parts) {
            if (std::min(part.width(), part.height()) > 1)
                offer.grids.push_back(placementOf(candidate, part));
        }
    }
    // A board of one colour has nothing to solve, and looks like any floor or table.
    const auto colorsShown = std::ranges::count(read.swatches, false, &QImage::isNull);
    offer.isSure = offer.isLikely && offer.grids.size() == 1 && read.isClear && colorsShown > 1
                   && isWhollyIn(picture, grid, read.holes);
    return offer;
}

} // namespace

Grids findGrids(const QImage &picture, const std::stop_token &stop)
{
    const auto planes = vision::Planes::of(picture);
    if (planes.width == 0 || planes.height == 0)
        return {};
    vision::Shortlist shortlist;
    vision::findTiledGrids(planes, shortlist, stop);
    vision::findFlushGrids(planes, shortlist, stop);

    const double leastWeight =
        std::min(sufficientWeight, leastWeightShare * std::min(picture.width(), picture.height()));
    std::optional<Size> tooLarge;
    std::vector<Offer> offers;
    for (const vision::Candidate &candidate : shortlist.all()) {
        if (stop.stop_requested() || candidate.weight < leastWeight)
            break;
        if (std::max(candidate.reach.width(), candidate.reach.height()) > mostGridSide)
            tooLarge = tooLarge.value_or(Size{candidate.reach.height(), candidate.reach.width()});
        else if (Offer offer = offerOf(candidate, picture); !offer.grids.empty())
            offers.push_back(std::move(offer));
    }
    const auto likely = std::ranges::count_if(offers, &Offer::isLikely);
    if (stop.stop_requested() || (offers.empty() && !tooLarge))
        return {};
    if (tooLarge && likely == 0)
        return {Finding::TooLarge, {}, *tooLarge};
    if (likely == 1 && !tooLarge && offers.front().isSure)
        return {Finding::Sure, offers.front().grids};

    std::stable_partition(offers.begin(), offers.end(), [](const Offer &offer) { return offer.isLikely; });
    Grids grids{likely > 1 ? Finding::Several : Finding::Thin};
    for (const Offer &offer : offers) {
        if (offer.isLikely || likely == 0 || offer.grids.front().size.cellCount() >= fewestSureCells)
            grids.candidates.insert(grids.candidates.end(), offer.grids.begin(), offer.grids.end());
    }
    grids.candidates.resize(std::min(grids.candidates.size(), mostOffered));
    return grids;
}

} // namespace fliptile
