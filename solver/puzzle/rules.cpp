#include "solver/puzzle/rules.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace fliptile {

namespace {

/// Where all cells have one shape and nothing wraps, each part of it shifts the whole plan. That is far faster than
/// pressing cell by cell, and the largest boards are all of this kind.
Board appliedInRows(Board board, const Plan &plan, Shape shape)
{
    const Size size = board.size();
    for (const auto [down, right] : shape.offsets()) {
        const int length = size.columns - std::abs(right);
        for (int row = std::max(0, -down); length > 0 && row < size.rows - std::max(0, down); ++row) {
            const Grid::Value *from = &plan.values()[size.indexOf({row, std::max(0, -right)})];
            Grid::Value *to = &board.values()[size.indexOf({row + down, std::max(0, right)})];
            std::transform(from, from + length, to, to, std::plus<Grid::Value>());
        }
    }
    for (Grid::Value &value : board.values())
        value %= 2;
    return board;
}

int wrapped(int index, int count)
{
    return index >= 0 && index < count ? index : (index % count + count) % count;
}

/// Of those cells that lie in the 3×3 block.
Stencil stencilOf(const std::vector<Cell> &cells, Cell pressed)
{
    Stencil stencil = 0;
    for (const Cell cell : cells) {
        const Offset offset{cell.row - pressed.row, cell.column - pressed.column};
        if (std::abs(offset.down) <= 1 && std::abs(offset.right) <= 1)
            stencil |= stencilBit(offset.down, offset.right);
    }
    return stencil;
}

std::vector<int> placesOf(const std::vector<Cell> &cells, Size size)
{
    std::vector<int> places(cells.size());
    std::ranges::transform(cells, places.begin(), [size](Cell cell) { return size.indexOf(cell); });
    std::ranges::sort(places);
    return places;
}

} // namespace

std::vector<Cell> Rules::reach(Size size, Cell cell) const
{
    std::vector<Cell> cells;
    if (holes.contains(cell) || locked.contains(cell))
        return cells;
    cells.reserve(stencilBits);
    const auto add = [&](Offset offset) {
        Cell other{cell.row + offset.down, cell.column + offset.right};
        if (wrap)
            other = {wrapped(other.row, size.rows), wrapped(other.column, size.columns)};
        if (size.contains(other) && std::find(cells.begin(), cells.end(), other) == cells.end())
            cells.push_back(other);
    };
    switch (shape.kind()) {
    case Shape::Kind::Picture:
        std::ranges::for_each(shape.offsets(), add);
        break;
    case Shape::Kind::Lines:
        for (int row = 0; row < size.rows; ++row) {
            for (int column = 0; row == cell.row && column < size.columns; ++column)
                cells.push_back({row, column});
            if (row != cell.row)
                cells.push_back({row, cell.column});
        }
        break;
    case Shape::Kind::PerCell:
        for (int bit = 0; !stencils.empty() && bit < stencilBits; ++bit) {
            if ((stencils[size.indexOf(cell)] >> bit & 1) != 0)
                add(stencilOffset(bit));
        }
        break;
    case Shape::Kind::Links:
        for (std::size_t link = 0; !links.empty() && link < links[size.indexOf(cell)].size(); ++link)
            cells.push_back(size.cellAt(links[size.indexOf(cell)][link]));
        break;
    }
    std::erase_if(cells, [this](Cell other) { return !hasLight(other); });
    return cells;
}

void Rules::press(Board &board, Cell cell, int times) const
{
    for (const Cell other : reach(board.size(), cell))
        board.set(other, (board.at(other) + times + colors) % colors);
    if (numbers.empty() || times % 2 == 0)
        return;
    if (const auto place = std::ranges::lower_bound(board.pressed, cell);
        place != board.pressed.end() && *place == cell)
        board.pressed.erase(place);
    else
        board.pressed.insert(place, cell);
}

Board Rules::applied(Board board, const Plan &plan) const
{
    if (shape.kind() == Shape::Kind::Picture && *this == Rules{.shape = shape})
        return appliedInRows(std::move(board), plan, shape);
    const Size size = board.size();
    for (int index = 0; index < size.cellCount(); ++index) {
        if (const int times = plan.values()[index]; times != 0)
            press(board, size.cellAt(index), times);
    }
    return board;
}

Rules Rules::withoutSpecialCells() const
{
    Rules rules = *this;
    rules.switches = {};
    rules.locked = {};
    rules.numbers.clear();
    return rules;
}

int Rules::sideLimit() const
{
    if (!numbers.empty())
        return longestSideWithNumbers;
    if (isClassic())
        return maxSide;
    if (*this == Rules{.wrap = wrap, .holes = holes, .switches = switches, .locked = locked})
        return 100;
    if (shape.isLinks())
        return mostLinkedPlaces;
    return colors == 2 ? 64 : 32;
}

bool Rules::allows(Size size) const
{
    return std::max(size.rows, size.columns) <= sideLimit()
           && (!shape.isLinks() || size.cellCount() <= mostLinkedPlaces);
}

Rules Rules::forAnyBoard() const
{
    Rules rules = withoutSpecialCells();
    rules.stencils.clear();
    rules.links.clear();
    rules.holes = {};
    return rules;
}

Rules Rules::fittedTo(Size size, const Rules &oldRules, Size oldSize) const
{
    Rules rules = forAnyBoard();
    rules.holes = oldRules.holes.fittedTo(size);
    rules.switches = oldRules.switches.fittedTo(size);
    rules.locked = oldRules.locked.fittedTo(size);
    if (colors == 2 && std::max(size.rows, size.columns) <= longestSideWithNumbers)
        rules.numbers = oldRules.numbers;
    std::erase_if(rules.numbers, [size](const auto &number) { return !size.contains(number.first); });
    // What a cell does is kept even at a hole or a lock, so that taking that away brings it back.
    Rules whole = oldRules.withoutSpecialCells();
    whole.holes = {};
    for (int index = 0; !shape.isUniform() && index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        std::vector<Cell> cells = oldSize.contains(cell) ? whole.reach(oldSize, cell) : Rules{}.reach(size, cell);
        std::erase_if(cells, [size](Cell other) { return !size.contains(other); });
        if (shape.isPerCell())
            rules.stencils.push_back(stencilOf(cells, cell));
        else
            rules.links.push_back(placesOf(cells, size));
    }
    return rules;
}

Rules RuleChoices::appliedTo(Rules rules) const
{
    if (shape && *shape != rules.shape) {
        rules.shape = *shape;
        rules.stencils.clear();
        rules.links.clear();
    }
    rules.wrap = wrap.value_or(rules.wrap);
    rules.colors = colors.value_or(rules.colors);
    return rules;
}

} // namespace fliptile
