#include "game/editor/sighting.h"

#include "game/editor/edits.h"
#include "game/editor/pictureedits.h"
#include "vision/readcells.h"

#include <algorithm>

namespace fliptile {

namespace {

int distance(const QColor &a, const QColor &b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue());
}

int nearestIn(const QList<QColor> &palette, const QColor &look)
{
    const auto nearest =
        std::ranges::min_element(palette, {}, [&](const QColor &each) { return distance(each, look); });
    return static_cast<int>(nearest - palette.begin());
}

/// Gives each colour that a cell shows the number that it has in `palette`, if each is within `tolerance` of one of
/// its own there. The board then has as many colours as that.
bool renumber(CellColors &cells, const QList<QColor> &palette, int tolerance)
{
    std::vector<int> numbers;
    QList<QImage> swatches(palette.size());
    for (int color = 0; color < cells.palette.size(); ++color) {
        const int number = numbers.emplace_back(nearestIn(palette, cells.palette[color]));
        if (cells.swatches.value(color).isNull())
            continue;
        if (!swatches[number].isNull() || distance(palette[number], cells.palette[color]) > tolerance)
            return false;
        swatches[number] = cells.swatches[color];
    }
    for (int index = 0; index < std::ssize(cells.holes); ++index) {
        Grid::Value &value = cells.board.values()[index];
        value = static_cast<Grid::Value>(cells.holes[index] ? 0 : numbers[value]);
    }
    cells.palette = palette;
    cells.swatches = swatches;
    return true;
}

/// A flat fill comes back exact. The second allows for a picture that was compressed since, or lit otherwise.
constexpr int sameFill = 12;
constexpr int sameLook = 36;

bool recognizeOwnColors(CellColors &cells, const QList<QColor> &ownColors)
{
    if (cells.palette.size() <= fewestColors || !renumber(cells, QList{cells.palette.first()} + ownColors, sameFill))
        return false;
    const int colors = std::max(std::ranges::max(cells.board.values()) + 1, 4);
    cells.palette.resize(colors);
    cells.swatches.resize(colors);
    return true;
}

bool hasRoomForColors(Size size)
{
    return Rules{.colors = 3}.allows(size);
}

CellColors cellsUnder(const QImage &picture, const Placement &grid, std::optional<int> colors = {})
{
    return readCells(picture, grid, hasRoomForColors(grid.size) ? colors : std::optional(colors.value_or(2)));
}

/// The cells, under the model's rule if that suits them and otherwise "its neighbours". The goal is not known.
Traced withCells(Tracing tracing, const CellColors &cells, const std::optional<Puzzle> &model)
{
    const Size size = cells.board.size();
    const int colors = std::max(fewestColors, static_cast<int>(cells.palette.size()));
    tracing.palette = cells.palette;
    tracing.swatches = cells.swatches;
    tracing.asRead = cells.board;
    tracing.holesAsRead = Holes(size, cells.holes);
    tracing.isClear = cells.isClear;
    tracing.showsColors = cells.showsColors;
    tracing.doubtful = cells.doubtful;
    tracing.known.goal = false;
    tracing.known.order = colors == fewestColors;

    Puzzle puzzle{cells.board, Goal::Off, {.colors = colors, .holes = tracing.holesAsRead}};
    puzzle.rules = neighbourRule(tracing, puzzle);
    const auto suits = [&](const Rules &rules) {
        return rules.shape.isUniform() ? (rules.shape == Shape::hex()) == tracing.isHex() : model->board.size() == size;
    };
    if (model && suits(model->rules)) {
        const Puzzle plain{model->board, Goal::Off, model->rules.withoutSpecialCells()};
        if (Puzzle ruled = edits::withCells(plain, cells.board, tracing.holesAsRead, colors); !findConflict(ruled))
            return {std::move(tracing), std::move(ruled)};
    }
    tracing.learntFrom = 0;
    return {std::move(tracing), std::move(puzzle)};
}

Tracing tracingOf(QImage picture, const Placement &grid)
{
    Tracing tracing{.grid = grid, .isGridFound = true};
    tracing.turnTo(std::move(picture));
    return tracing;
}

/// Carries the cells in which the old puzzle differs from its own reading over to a new one of the same size.
void keepCorrections(Traced &fresh, const Traced &old)
{
    const Size size = fresh.puzzle.board.size();
    for (int index = 0; old.tracing.asRead.size() == size && index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        const bool isHole = old.puzzle.rules.holes.contains(cell);
        const int value = old.puzzle.board.at(cell);
        if (isHole == old.tracing.holesAsRead.contains(cell) && (isHole || value == old.tracing.asRead.at(cell)))
            continue;
        // The colours may be numbered otherwise now, so the cell keeps its look.
        fresh.puzzle = edits::painted(edits::withHoles(std::move(fresh.puzzle), {&cell, 1}, isHole), {&cell, 1},
                                      nearestIn(fresh.tracing.palette, old.tracing.palette.value(value)));
        std::erase(fresh.tracing.doubtful, cell);
    }
}

void seekSameBoard(Sighting &sighting, const QImage &picture, const Lookout &lookout, const std::stop_token &stop)
{
    const Traced &last = lookout.last.value();
    KnownGame game = knownGameOf(last);
    const QTransform back = picture.size() == last.tracing.wholeSize ? last.tracing.toWhole() : QTransform();
    game.moveBy(back);
    const std::optional<QTransform> move = game.locate(picture, stop);
    if (!move)
        return;
    game.moveBy(*move);
    const Rereading reading = game.read(picture, mostColorsOf(last), lookout.isStill);
    sighting.isMoving = reading.sight == Sight::Moving && !lookout.isStill;
    sighting.isSameBoard = reading.sight == Sight::Board;
    if (sighting.isSameBoard)
        sighting.traced = withLaterPicture(last, picture, back * *move, reading);
}

/// Whether most of the smaller of two boards lies on the other.
bool overlap(const Placement &one, const Placement &other)
{
    const QRectF first = Spots::of(one).bounds(0);
    const QRectF second = Spots::of(other).bounds(0);
    const auto areaOf = [](const QRectF &box) { return box.width() * box.height(); };
    return 2 * areaOf(first & second) > std::min(areaOf(first), areaOf(second));
}

/// Whether each colour that both lists show has the same tile in them, but for a mark or a line.
bool haveSameTiles(const QList<QImage> &ones, const QList<QImage> &others)
{
    int compared = 0;
    for (int color = 0; color < std::min(ones.size(), others.size()); ++color) {
        const QImage &one = ones[color];
        if (one.isNull() || one.size() != others[color].size())
            continue;
        const int points = one.width() * one.height();
        int differing = 0;
        for (int index = 0; index < points; ++index) {
            const QPoint point(index % one.width(), index / one.width());
            differing += distance(one.pixelColor(point), others[color].pixelColor(point)) > sameLook ? 1 : 0;
        }
        if (4 * differing > points)
            return false;
        ++compared;
    }
    return compared > 0;
}

/// Another level: a board of another size or with other holes, at the same place and with the same tiles.
std::optional<Traced> sameGameIn(const QImage &picture, const Placement &grid, CellColors cells, const Traced &last)
{
    const Tracing &old = last.tracing;
    if (!old.grid || old.isHex() != grid.isHex || picture.size() != old.wholeSize || !old.known.goal
        || !last.puzzle.rules.shape.isUniform() || !overlap(old.grid->mapped(old.toWhole()), grid)
        || !renumber(cells, old.palette, sameLook) || !haveSameTiles(cells.swatches, old.swatches))
        return std::nullopt;
    Traced traced = withCells(tracingOf(picture, grid), cells, last.puzzle);
    if (const std::optional<int> color = goalColorOf(last.puzzle); color || last.puzzle.goal == Goal::Either)
        traced = edits::withGoal(std::move(traced), color);
    traced.tracing.known = {old.known.colors, traced.tracing.known.goal, old.known.order,
                            old.known.rule && !cells.haveOwnMarks && keepsRule(last.puzzle, traced.puzzle)};
    traced.tracing.showsColors = old.showsColors;
    traced.tracing.isRepeat = true;
    return traced;
}

} // namespace

Sighting sight(const QImage &picture, const Lookout &lookout, const std::stop_token &stop)
{
    Sighting sighting{findGrids(picture, stop)};
    const Placement *grid = sighting.grids.finding == Finding::Sure ? &sighting.grids.candidates.front() : nullptr;
    const CellColors cells = grid ? cellsUnder(picture, *grid) : CellColors();
    // A reading that the player has not vouched for is no guide to the next.
    if (const std::optional<Traced> &last = lookout.last;
        last && sighting.grids.finding != Finding::TooLarge
        && (last->tracing.known.goal || last->tracing.learning || !last->tracing.isGridFound)) {
        const Tracing &old = last->tracing;
        const bool isOtherLayout = grid
                                   && (grid->size != last->puzzle.board.size()
                                       || (!old.learning && Holes(grid->size, cells.holes) != old.holesAsRead));
        if (!isOtherLayout || !old.isGridFound)
            seekSameBoard(sighting, picture, lookout, stop);
        if (sighting.isMoving)
            return sighting;
        if (!sighting.traced && isOtherLayout && !old.learning)
            sighting.traced = sameGameIn(picture, *grid, cells, *last);
        // In the middle of learning, only the player can say that it is another game.
        if (old.learning)
            return sighting;
    }
    if (!sighting.traced && grid)
        sighting.traced = traceGrid(picture, *grid, lookout);
    return sighting;
}

Traced traceGrid(QImage picture, const Placement &grid, const Lookout &lookout)
{
    CellColors cells = cellsUnder(picture, grid);
    const bool isOwn = recognizeOwnColors(cells, lookout.ownColors);
    Traced traced = withCells(tracingOf(std::move(picture), grid), cells, lookout.model);
    traced.tracing.known.order = traced.tracing.known.order || isOwn;
    // Marks on the cells, such as Flip's, may say what their presses do.
    traced.tracing.known.rule = !cells.haveOwnMarks;
    return traced;
}

Traced retrace(const Traced &old, const Placement &grid, std::optional<int> colors)
{
    Tracing tracing = old.tracing;
    tracing.isGridFound = tracing.isGridFound && tracing.grid == grid;
    tracing.grid = grid;
    tracing.known.colors = tracing.known.colors || colors;
    if (tracing.known.colors && !colors)
        colors = old.puzzle.rules.colors;
    CellColors cells = cellsUnder(tracing.picture, grid, colors);
    if (cells.palette.size() == tracing.palette.size())
        renumber(cells, tracing.palette, sameLook);
    Traced fresh = withCells(tracing, cells, old.puzzle);
    keepCorrections(fresh, old);
    if (fresh.puzzle.board == old.puzzle.board && fresh.puzzle.rules == old.puzzle.rules && tracing.known.goal)
        return {std::move(tracing), old.puzzle};
    if (old.tracing.grid == grid && fresh.puzzle.board == old.puzzle.board
        && fresh.puzzle.rules.holes == old.puzzle.rules.holes) {
        fresh.tracing.isClear = old.tracing.isClear;
        fresh.tracing.doubtful = old.tracing.doubtful;
    }
    const bool showsNewMarks = cells.haveOwnMarks && !old.tracing.known.goal && old.tracing.learntFrom == 0;
    fresh.tracing.known.rule = tracing.known.rule && !showsNewMarks && keepsRule(old.puzzle, fresh.puzzle);
    fresh.puzzle.title = old.puzzle.title;
    fresh.tracing.isRepeat = false;
    if (fresh.tracing.learning)
        fresh.tracing.learning.emplace();
    return fresh;
}

QList<QImage> swatchesOf(const Traced &traced)
{
    const Tracing &tracing = traced.tracing;
    const Board &board = traced.puzzle.board;
    QList<QImage> swatches = tracing.swatches;
    swatches.resize(traced.puzzle.rules.colors);
    const Spots spots = tracing.spots(traced.puzzle.rules.lightless());
    for (int index = 0; index < std::ssize(spots.all); ++index) {
        QImage &swatch = swatches[board.values()[index]];
        if (const std::optional<Spot> &spot = spots.all[index];
            spot && swatch.isNull() && std::ranges::count(tracing.doubtful, board.size().cellAt(index)) == 0)
            swatch = swatchOf(tracing.picture, *spot);
    }
    return swatches;
}

KnownGame knownGameOf(const Traced &traced)
{
    KnownGame game(traced.tracing.picture, traced.tracing.spots(traced.puzzle.rules.lightless()), traced.puzzle.board);
    for (int color = 0; color < traced.tracing.swatches.size(); ++color) {
        if (const QImage &swatch = traced.tracing.swatches[color]; !swatch.isNull() && game.swatch(color).isNull())
            game.learn(swatch, color);
    }
    return game;
}

int mostColorsOf(const Traced &traced)
{
    const bool mayGrow =
        !traced.tracing.known.colors && traced.tracing.learntFrom == 0 && hasRoomForColors(traced.puzzle.board.size());
    return mayGrow ? mostColors : traced.puzzle.rules.colors;
}

Traced withLaterPicture(const Traced &old, QImage picture, const QTransform &move, const Rereading &reading,
                        std::optional<Cell> pointed)
{
    Traced next = edits::withColorCount(old, std::max(old.puzzle.rules.colors, reading.colors));
    Tracing &tracing = next.tracing;
    tracing.swatches = swatchesOf(next);
    tracing.turnTo(std::move(picture), move);
    tracing.isRepeat = true;
    // The old cells were the examples that the new ones were read by.
    tracing.isClear = old.tracing.question() != Question::Cells;
    tracing.doubtful = reading.doubtful;
    tracing.asRead = next.puzzle.board = reading.board;
    next.puzzle = edits::tidied(std::move(next.puzzle));
    // Of two colours, a new look can only be the other. Of more, its number is a guess, and it may be a highlight.
    const Size size = reading.board.size();
    for (int index = 0; next.puzzle.rules.colors > fewestColors && index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        if (next.puzzle.rules.hasLight(cell) && tracing.swatches[reading.board.at(cell)].isNull()
            && std::ranges::count(tracing.doubtful, cell) == 0)
            tracing.doubtful.push_back(cell);
    }
    // Marks on the cells, such as Flip's, say what their presses do.
    if (reading.hasOtherMarks && tracing.learning) {
        tracing.learning.emplace();
    } else if (reading.hasOtherMarks) {
        tracing.known.rule = false;
        tracing.isRuleInDoubt = true;
    } else if (tracing.learning) {
        tracing.learning->before =
            old.tracing.question() == Question::Cells ? std::nullopt : std::optional(old.puzzle.board);
    }
    return edits::withLearningAdvanced(std::move(next), pointed);
}

Traced withUnreadPicture(const Traced &old, QImage picture)
{
    const QSizeF from = old.tracing.wholeSize;
    const QTransform move =
        old.tracing.toWhole() * QTransform::fromScale(picture.width() / from.width(), picture.height() / from.height());
    // One doubt keeps the learning from going on before the player has checked the cells.
    Traced next = withLaterPicture(old, std::move(picture), move,
                                   {Sight::Board, old.puzzle.board, {Cell()}, old.puzzle.rules.colors});
    next.tracing.doubtful.clear();
    next.tracing.isClear = false;
    return next;
}

} // namespace fliptile
