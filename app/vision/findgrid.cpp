#include "vision/findgrid.h"

#include "vision/cells/gridview.h"
#include "vision/grid/finegrid.h"
#include "vision/grid/flushgrid.h"
#include "vision/grid/planes.h"
#include "vision/grid/tiledgrid.h"
#include "vision/readcells.h"

#include <QLineF>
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
/// Text in a fixed-width font is a grid too, whose cells are no wider than this share of their height.
constexpr double widestCharacter = 0.65;
/// Of a grid that is cut by the picture's edge, so much of each cell must show.
constexpr double leastShownOfCell = 0.75;
/// Fewer cells than this fall on every second row and column by chance.
constexpr int fewestPlates = 5;
/// Beside a grid, a cell is looked for this far from where its centre would be, and has a colour within this distance.
/// The colour must stand out from what is around the grid by the last, as a window's bars do not.
constexpr double besideOffset = 0.25;
constexpr float besideSlack = 6;
constexpr float besideContrast = 40;
/// The tray of Fliptile's own boards, in its usual themes. An export has little around it, and the window has much.
constexpr QRgb ownTray = 0x131829;
constexpr float ownTraySlack = 3;
constexpr double mostOwnWindowShare = 0.5;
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

/// Whether most of what lies along one side has the cells' colours, and so may be more cells.
bool hasColorsBeside(const vision::GridView &view, const CellColors &read)
{
    const Size size = view.size();
    const vision::Shade around = view.surroundings().typical;
    const auto hasColor = [&](QPointF place) {
        return view.shows(place) && std::ranges::any_of(read.palette, [&](const QColor &color) {
                   const vision::Shade face = vision::shadeOf(color.rgb());
                   return vision::distanceOf(face, view.at(place)) < besideSlack
                          && vision::distanceOf(face, around) > besideContrast;
               });
    };
    return std::ranges::any_of(view.form().steps, [&](Cell step) {
        int balance = 0;
        for (int place = 0; place < size.cellCount(); ++place) {
            const Cell cell = size.cellAt(place);
            if (const Cell next{cell.row + step.row, cell.column + step.column}; !size.contains(next))
                balance += hasColor(vision::centreOf(next) - QPointF(step.column, step.row) * besideOffset) ? 1 : -1;
        }
        return balance > 0;
    });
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

/// Plates that lie on a tiled floor make one lattice with it, of which they take up every second row and column.
std::optional<Placement> everySecondOf(const vision::Candidate &grid, const CellColors &read)
{
    const Size size = read.board.size();
    if (grid.isHex || size.rows % 2 == 0 || size.columns % 2 == 0 || std::min(size.rows, size.columns) < 5)
        return std::nullopt;
    // Some colour is on the plates alone, and the floor does not read as a clear colour of a board.
    std::vector<int> onPlates(read.palette.size());
    std::vector<bool> isOnFloor(read.palette.size());
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        if (!read.holes[place] && cell.row % 2 == 0 && cell.column % 2 == 0)
            ++onPlates[read.board.at(cell)];
        else if (!read.holes[place])
            isOnFloor[read.board.at(cell)] = true;
    }
    int plates = 0;
    for (std::size_t color = 0; color < onPlates.size(); ++color)
        plates += isOnFloor[color] ? 0 : onPlates[color];
    const Size coarse{size.rows / 2 + 1, size.columns / 2 + 1};
    if (plates < fewestPlates || (read.isClear && 2 * std::ranges::count(read.holes, true) < size.cellCount()))
        return std::nullopt;
    return placementOf({QTransform(2, 0, 0, 2, -0.5, -0.5) * grid.toPicture}, {0, 0, coarse.columns, coarse.rows});
}

/// One thing in the picture, and the ways to take it for a board.
struct Offer {
    std::vector<Placement> grids;
    /// It has the size and the form of a board...
    bool isLikely = false;
    /// ...its cells read clearly...
    bool isClear = false;
    /// ...and nothing else speaks against the one grid.
    bool isSure = false;
    /// It falls apart into boards.
    bool isSeveral = false;
    bool isOwnWindow = false;
};

/// Beside a weightier offer, one whose cells do not read clearly is more likely text than a second board.
Offer offerOf(const vision::Candidate &candidate, const QImage &picture, bool isFirst)
{
    const QRect lines(0, 0, candidate.columns, candidate.rows);
    const Placement grid = placementOf(candidate, lines);
    if (!grid.toPicture())
        return {};
    const CellColors read = readCells(picture, grid);
    const QRectF bounds = candidate.toPicture.mapRect(QRectF(lines));
    const double share = bounds.width() * bounds.height() / picture.width() / picture.height();
    Offer offer{{grid}};
    offer.isLikely = std::min(candidate.rows, candidate.columns) >= fewestSureLines
                     && std::ranges::count(read.holes, false) >= fewestSureCells && share >= leastSureArea
                     && (isFirst || read.isClear);

    if (const Placement more = placementOf(candidate, candidate.reach); candidate.reach != lines && more.toPicture())
        offer.grids.insert(
            offer.grids.begin() + (isWhollyIn(picture, more, std::vector<bool>(more.size.cellCount())) ? 0 : 1), more);
    if (const std::optional<Placement> plates = everySecondOf(candidate, read); plates && plates->toPicture()) {
        offer.grids.insert(offer.grids.begin(), *plates);
    } else if (const std::vector<QRect> parts = partsOf(grid.size, read.holes); parts.size() > 1) {
        std::vector<Placement> boards;
        for (const QRect &part : parts) {
            if (std::min(part.width(), part.height()) >= fewestSureLines)
                boards.push_back(placementOf(candidate, part));
        }
        offer.isSeveral = boards.size() > 1;
        offer.grids.insert(offer.isSeveral ? offer.grids.begin() : offer.grids.end(), boards.begin(), boards.end());
    }
    // A screenshot of Fliptile's own window was most likely meant to be of another game.
    const vision::GridView view(picture, candidate.toPicture, grid.size, grid.isHex);
    offer.isOwnWindow = share < mostOwnWindowShare
                        && vision::distanceOf(view.surroundings().typical, vision::shadeOf(ownTray)) < ownTraySlack;
    offer.isClear = offer.isLikely && read.isClear;
    // A board of one colour has nothing to solve, and looks like any floor or table.
    const auto colorsShown = std::ranges::count(read.swatches, false, &QImage::isNull);
    const auto stepTo = [&grid](Cell cell) { return QLineF(grid.centreOf({0, 0}), grid.centreOf(cell)).length(); };
    const bool mayBeText = stepTo({0, 1}) < widestCharacter * stepTo({1, 0});
    offer.isSure = offer.isClear && !mayBeText && offer.grids.size() == 1 && colorsShown > 1
                   && isWhollyIn(picture, grid, read.holes) && !hasColorsBeside(view, read) && !offer.isOwnWindow;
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
        else if (Offer offer = offerOf(candidate, picture, offers.empty()); !offer.grids.empty())
            offers.push_back(std::move(offer));
    }
    // On a grid too fine to be made out, clusters of cells can pass for a coarser one, which then reads badly.
    if (!tooLarge && !stop.stop_requested() && (offers.empty() || !offers.front().isClear)) {
        if (const auto fine = vision::sizeOfFineGrid(planes);
            fine && std::max(fine->width(), fine->height()) > mostGridSide)
            return {Finding::TooLarge, {}, {fine->height(), fine->width()}};
    }
    const auto likely = std::ranges::count_if(offers, &Offer::isLikely);
    if (stop.stop_requested() || (offers.empty() && !tooLarge))
        return {};
    if (tooLarge && likely == 0)
        return {Finding::TooLarge, {}, *tooLarge};
    if (likely == 1 && !tooLarge && offers.front().isSure)
        return {Finding::Sure, offers.front().grids};

    std::ranges::stable_sort(offers, {},
                             [](const Offer &offer) { return std::pair(!offer.isLikely, offer.isOwnWindow); });
    Grids grids{likely > 1 || offers.front().isSeveral ? Finding::Several : Finding::Thin};
    for (const Offer &offer : offers) {
        if (offer.isLikely || likely == 0 || offer.grids.front().size.cellCount() >= fewestSureCells)
            grids.candidates.insert(grids.candidates.end(), offer.grids.begin(), offer.grids.end());
    }
    grids.candidates.resize(std::min(grids.candidates.size(), mostOffered));
    return grids;
}

} // namespace fliptile
