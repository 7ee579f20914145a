#include "solver/rules.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace fliptile {

namespace {

/// Where all cells have one stencil and nothing wraps, each part of it shifts the whole plan. That is far faster than
/// pressing cell by cell, and the largest boards are all of this kind.
Board appliedInRows(Board board, const Plan &plan, Stencil stencil, int colors)
{
    const Size size = board.size();
    for (int part = 0; part < 9; ++part) {
        const int down = part / 3 - 1;
        const int right = part % 3 - 1;
        const int length = size.columns - std::abs(right);
        if ((stencil & stencilBit(down, right)) == 0 || length == 0)
            continue;
        for (int row = std::max(0, -down); row < size.rows - std::max(0, down); ++row) {
            const Grid::Value *from = &plan.values()[size.indexOf({row, std::max(0, -right)})];
            Grid::Value *to = &board.values()[size.indexOf({row + down, std::max(0, right)})];
            std::transform(from, from + length, to, to, std::plus<Grid::Value>());
        }
    }
    for (Grid::Value &value : board.values())
        value = static_cast<Grid::Value>(colors == 2 ? value % 2 : value % 3);
    return board;
}

} // namespace

void Reach::add(Cell cell)
{
    if (std::find(begin(), end(), cell) == end())
        m_cells[m_count++] = cell;
}

int Rules::sideLimit() const
{
    if (colors == 3)
        return 32;
    if (shape != Shape::Cross)
        return 64;
    return wrap ? 100 : maxSide;
}

Stencil Rules::stencilAt(Size size, Cell cell) const
{
    constexpr Stencil cross = 0b010'111'010;
    constexpr Stencil diagonal = 0b101'010'101;
    if (shape == Shape::PerCell)
        return stencils[size.indexOf(cell)];
    return shape == Shape::Cross ? cross : diagonal;
}

Reach Rules::reach(Size size, Cell cell) const
{
    const Stencil stencil = stencilAt(size, cell);
    Reach cells;
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            if ((stencil & stencilBit(down, right)) == 0)
                continue;
            Cell target{cell.row + down, cell.column + right};
            if (wrap)
                target = {(target.row + size.rows) % size.rows, (target.column + size.columns) % size.columns};
            if (size.contains(target))
                cells.add(target);
        }
    }
    return cells;
}

void Rules::press(Board &board, Cell cell, int times) const
{
    for (const Cell target : reach(board.size(), cell))
        board.set(target, (board.at(target) + times + colors) % colors);
}

Board Rules::applied(Board board, const Plan &plan) const
{
    const Size size = board.size();
    if (!wrap && shape != Shape::PerCell)
        return appliedInRows(std::move(board), plan, stencilAt(size, {}), colors);
    for (int index = 0; index < size.cellCount(); ++index) {
        if (const int times = plan.values()[index]; times != 0)
            press(board, size.cellAt(index), times);
    }
    return board;
}

Stencil stencilOnBoard(Size size, Cell cell)
{
    Stencil stencil = 0;
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            if (size.contains({cell.row + down, cell.column + right}))
                stencil |= stencilBit(down, right);
        }
    }
    return stencil;
}

} // namespace fliptile
