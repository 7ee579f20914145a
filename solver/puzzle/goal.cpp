#include "solver/puzzle/goal.h"

#include <algorithm>

namespace fliptile {

Target::Target(int color, Size size, const CellSet &lightless) : m_color(color)
{
    if (color == 0 || lightless.isEmpty())
        return;
    Board board = boardOf(size);
    lightless.clear(board);
    m_board = std::make_shared<const Board>(std::move(board));
}

Board Target::boardOf(Size size) const
{
    return m_board ? *m_board : Board(size, static_cast<Grid::Value>(at({})));
}

bool Target::isMetBy(const Board &board) const
{
    return m_board ? board == *m_board : board.isAll(static_cast<Grid::Value>(at({})));
}

Board Target::takenFrom(Board board, int colors) const
{
    const auto minus = [colors](int value, int taken) {
        return static_cast<Grid::Value>(value < taken ? value + colors - taken : value - taken);
    };
    const std::span<Grid::Value> values = board.values();
    if (m_board)
        std::ranges::transform(values, m_board->values(), values.begin(), minus);
    else
        std::ranges::transform(values, values.begin(), [&, color = at({})](int value) { return minus(value, color); });
    return board;
}

std::vector<Target> Goal::targets(Size size, const Rules &rules) const
{
    if (m_board)
        return {Target(m_board)};
    const int first = m_kind == On ? rules.colors - 1 : 0;
    std::vector<Target> targets;
    for (int color = first; color < (m_kind == Either ? rules.colors : first + 1); ++color)
        targets.emplace_back(color, size, rules.lightless());
    return targets;
}

} // namespace fliptile
