#include "game/editor/edits.h"

#include "geometry/geometry.h"
#include "solver/logic/steps.h"

#include <algorithm>

namespace fliptile::edits {

namespace {

Board resized(const Board &old, Size size, int colors)
{
    Board board(size);
    for (int index = 0; index < size.cellCount(); ++index) {
        if (const Cell cell = size.cellAt(index); old.size().contains(cell))
            board.set(cell, std::min<int>(old.at(cell), colors - 1));
    }
    return board;
}

/// A row of lights keeps its places, and goes on as it ended. Any other board keeps them only at its own size.
Places placesAt(const Puzzle &puzzle, Size size)
{
    const Size old = puzzle.board.size();
    if (!puzzle.hasPlaces() || size == old)
        return puzzle.hasPlaces() ? puzzle.places : Places();
    if (old.rows != 1 || size.rows != 1 || !puzzle.rules.holes.isEmpty())
        return {};
    Places places = puzzle.places;
    Point last = std::ranges::max(places, {}, [](const auto &place) { return place.value().x; }).value();
    for (places.resize(std::min(size.columns, old.columns)); std::ssize(places) < size.columns;)
        places.emplace_back(last = {last.x + 1.5, last.y});
    return places;
}

Puzzle linked(const Puzzle &puzzle)
{
    const Rules rules{.shape = Shape::links(), .colors = puzzle.rules.colors};
    Puzzle next = reshaped(puzzle, puzzle.board.size(), puzzle.goal.kind(), rules);
    // Only its shape made it a ring or hexagons, and the cells must not move as they are linked.
    const Geometry geometry = Geometry::of(puzzle);
    const bool needsPlaces = geometry.tile() != Tile::Square && !next.hasPlaces() && rules.allows(geometry.size());
    for (int index = 0; needsPlaces && index < geometry.size().cellCount(); ++index) {
        const QPointF centre = geometry.centre(geometry.size().cellAt(index));
        next.places.emplace_back(Point{std::round(100 * centre.x()) / 100, std::round(100 * centre.y()) / 100});
    }
    return next;
}

} // namespace

Puzzle tidied(Puzzle puzzle)
{
    const Size size = puzzle.board.size();
    Rules &rules = puzzle.rules;
    const Holes &holes = rules.holes;
    for (int place = 0; rules.hasSpecialCells() && place < size.cellCount(); ++place) {
        if (const Cell cell = size.cellAt(place); holes.contains(cell)) {
            rules.switches = rules.switches.with(size, cell, false);
            rules.locked = rules.locked.with(size, cell, false);
        }
    }
    const CellSet lightless = rules.lightless();
    lightless.clear(puzzle.board);
    if (puzzle.goal.board()) {
        Board target = *puzzle.goal.board();
        lightless.clear(target);
        puzzle.goal = Goal(std::move(target));
    }
    std::erase_if(rules.numbers, [&](const auto &number) {
        return lightless.contains(number.first) || number.second % 2 != puzzle.board.at(number.first);
    });
    for (int from = 0; from < std::ssize(puzzle.rules.links); ++from) {
        std::erase_if(puzzle.rules.links[from],
                      [&](int to) { return holes.contains(size.cellAt(from)) || holes.contains(size.cellAt(to)); });
    }
    return puzzle;
}

Puzzle painted(Puzzle puzzle, std::span<const Cell> cells, int value)
{
    for (const Cell cell : cells)
        puzzle.board.set(cell, value);
    return tidied(std::move(puzzle));
}

Puzzle withHoles(Puzzle puzzle, std::span<const Cell> cells, bool areHoles)
{
    const Size size = puzzle.board.size();
    for (const Cell cell : cells) {
        if (!puzzle.rules.links.empty() && puzzle.rules.holes.contains(cell))
            puzzle.rules.links[size.indexOf(cell)] = {size.indexOf(cell)};
    }
    return withCellsIn(std::move(puzzle), &Rules::holes, cells, areHoles);
}

Puzzle withCellsIn(Puzzle puzzle, CellSet Rules::*set, std::span<const Cell> cells, bool areIn)
{
    for (const Cell cell : cells)
        puzzle.rules.*set = (puzzle.rules.*set).with(puzzle.board.size(), cell, areIn);
    return tidied(std::move(puzzle));
}

Puzzle withNumberAdvanced(Puzzle puzzle, Cell light, int step)
{
    const int most = std::min(static_cast<int>(cellsReaching(puzzle, light).size()), highestNumber);
    const int lowest = puzzle.board.at(light) % 2;
    Numbers &numbers = puzzle.rules.numbers;
    const auto old = numbers.find(light);
    const int next = old != numbers.end() ? old->second + 2 * step : step > 0 ? lowest : most - (most + lowest) % 2;
    if (next < 0 || next > most)
        numbers.erase(light);
    else
        numbers[light] = next;
    return puzzle;
}

Puzzle inverted(Puzzle puzzle)
{
    for (Grid::Value &value : puzzle.board.values())
        value = value == 0 ? 1 : 0;
    return tidied(std::move(puzzle));
}

Board targetOf(const Puzzle &puzzle)
{
    return puzzle.targets().front().boardOf(puzzle.board.size());
}

Puzzle withTargetPainted(Puzzle puzzle, std::span<const Cell> cells, int value)
{
    Board target = targetOf(puzzle);
    for (const Cell cell : cells)
        target.set(cell, value);
    puzzle.goal = Goal(std::move(target));
    return tidied(std::move(puzzle));
}

Puzzle reshaped(const Puzzle &puzzle, Size size, Goal::Kind goal, const Rules &rules)
{
    // Past the limit, the result is only there to be refused, and links for it could take long to make.
    const bool fits = rules.allows(size);
    return tidied({resized(puzzle.board, size, rules.colors),
                   goal == Goal::Match ? Goal(resized(targetOf(puzzle), size, rules.colors)) : Goal(goal),
                   fits ? rules.fittedTo(size, puzzle.rules, puzzle.board.size()) : rules, puzzle.title,
                   placesAt(puzzle, size)});
}

Puzzle withCells(const Puzzle &puzzle, Board board, Holes holes, int colors)
{
    const Rules rules = RuleChoices{.colors = colors}.appliedTo(puzzle.rules.forAnyBoard());
    Puzzle next = reshaped(puzzle, board.size(), puzzle.goal.kind(), rules);
    next.board = std::move(board);
    next.rules.holes = std::move(holes);
    return tidied(std::move(next));
}

Puzzle withStencil(Puzzle puzzle, Cell cell, Stencil stencil)
{
    const Size size = puzzle.board.size();
    puzzle.rules.stencils.at(size.indexOf(cell)) = stencil & stencilOnBoard(size, cell);
    return puzzle;
}

Puzzle withLinkAdvanced(const Puzzle &puzzle, Cell from, Cell to)
{
    Puzzle next = linked(puzzle);
    if (next.rules.links.empty())
        return next;
    const Size size = next.board.size();
    std::vector<int> &places = next.rules.links[size.indexOf(from)];
    const int place = size.indexOf(to);
    if (std::ranges::count(places, place) + 1 < next.rules.colors)
        places.insert(std::ranges::upper_bound(places, place), place);
    else
        std::erase(places, place);
    return tidied(std::move(next));
}

Puzzle unlinked(const Puzzle &puzzle, std::span<const Cell> cells)
{
    Puzzle next = linked(puzzle);
    for (const Cell cell : next.rules.links.empty() ? std::span<const Cell>() : cells)
        next.rules.links[next.board.size().indexOf(cell)] = {next.board.size().indexOf(cell)};
    return tidied(std::move(next));
}

} // namespace fliptile::edits
