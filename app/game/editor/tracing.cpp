#include "game/editor/tracing.h"

#include "solver/puzzle/rules.h"
#include "vision/findgrid.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

namespace {

int distance(const QColor &a, const QColor &b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue());
}

/// Renumbers the colours so that each takes the place of the one that it looks most like.
void keepOrder(CellColors &cells, const QList<QColor> &wanted)
{
    std::vector<int> left(wanted.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<Grid::Value> numbers(wanted.size());
    QList<QColor> palette;
    for (const QColor &look : wanted) {
        const auto nearest =
            std::ranges::min_element(left, {}, [&](int old) { return distance(cells.palette[old], look); });
        numbers[*nearest] = static_cast<Grid::Value>(palette.size());
        palette << cells.palette[*nearest];
        left.erase(nearest);
    }
    for (Grid::Value &value : cells.board.values())
        value = numbers[value];
    cells.palette = palette;
}

/// Gives each colour its own number if all are among `ownColors`, with room for those that no cell shows.
void recognize(Traced &traced, const QList<QColor> &ownColors)
{
    // A flat fill comes back exact, and this allows for a picture that was compressed since.
    constexpr int sameColor = 12;
    QList<QColor> &palette = traced.tracing.palette;
    std::vector<Grid::Value> numbers{0};
    for (const QColor &look : palette.sliced(1)) {
        const auto own =
            std::ranges::find_if(ownColors, [&](const QColor &each) { return distance(each, look) <= sameColor; });
        if (own == ownColors.end())
            return;
        numbers.push_back(static_cast<Grid::Value>(1 + own - ownColors.begin()));
    }
    for (Grid::Value &value : traced.board.values())
        value = numbers[value];
    palette = QList{palette.first()} + ownColors.first(std::max<int>(std::ranges::max(numbers), 3));
    traced.tracing.isReordered = true;
    traced.tracing.asRead = traced.board;
}

} // namespace

Traced trace(QImage picture, const QList<QColor> &ownColors, const std::stop_token &stop)
{
    if (const Grids grids = findGrids(picture, stop); !grids.candidates.empty() && !grids.candidates.front().isHex) {
        Traced traced = retrace({std::move(picture), grids.candidates.front()});
        if (traced.tracing.palette.size() > 2)
            recognize(traced, ownColors);
        return traced;
    }
    const QRectF whole = picture.rect();
    const Placement corners{{whole.topLeft(), whole.topRight(), whole.bottomRight(), whole.bottomLeft()}, {5, 5}};
    return {{std::move(picture), corners}, Board(corners.size), {}};
}

Traced retrace(Tracing tracing)
{
    const Size size = tracing.grid.size;
    const bool hasRoomForColors = std::max(size.rows, size.columns) <= Rules{.colors = 3}.sideLimit();
    CellColors cells = readCells(tracing.picture, tracing.grid,
                                 hasRoomForColors ? tracing.colors : std::optional(tracing.colors.value_or(2)));
    if (tracing.isReordered && cells.palette.size() == tracing.palette.size())
        keepOrder(cells, tracing.palette);
    tracing.isPlaced = true;
    tracing.palette = cells.palette;
    tracing.doubtful = std::move(cells.doubtful);
    tracing.asRead = cells.board;
    tracing.holesAsRead = Holes(size, cells.holes);
    return {std::move(tracing), std::move(cells.board), Holes(size, std::move(cells.holes))};
}

void keepCorrections(Traced &fresh, const Traced &corrected)
{
    const Tracing &old = corrected.tracing;
    const Size size = fresh.board.size();
    if (old.asRead.size() != size)
        return;
    const QList<QColor> &palette = fresh.tracing.palette;
    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        const bool isHole = corrected.holes.contains(cell);
        const int value = corrected.board.at(cell);
        if (isHole == old.holesAsRead.contains(cell) && (isHole || value == old.asRead.at(cell)))
            continue;
        // The colours may be numbered otherwise now, so the cell keeps its look.
        const auto nearest = std::ranges::min_element(
            palette, {}, [&](const QColor &look) { return distance(look, old.palette.value(value)); });
        fresh.board.set(cell, isHole ? 0 : static_cast<int>(nearest - palette.begin()));
        fresh.holes = fresh.holes.with(size, cell, isHole);
    }
}

} // namespace fliptile
