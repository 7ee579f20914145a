#include "ui/board/flipanimation.h"

#include <algorithm>
#include <cmath>

namespace fliptile {

namespace {

/// In milliseconds.
constexpr int flipLength = 170;
constexpr int rippleLength = 340;
constexpr int rippleCrossing = 420;

constexpr std::size_t mostFlips = 9;
constexpr int mostRippledCells = 400;

} // namespace

void FlipAnimation::flipChanges(const Board &before, const Board &after)
{
    const Size size = after.size();
    std::vector<Cell> changed;
    for (int row = 0; row < size.rows && changed.size() <= mostFlips; ++row) {
        const auto was = before.values().subspan(size.indexOf({row, 0}), size.columns);
        const auto now = after.values().subspan(size.indexOf({row, 0}), size.columns);
        if (std::equal(was.data(), was.data() + was.size(), now.data()))
            continue;
        for (int column = 0; column < size.columns; ++column) {
            if (was[column] != now[column])
                changed.push_back({row, column});
        }
    }
    if (changed.size() > mostFlips)
        return finish();
    if (!changed.empty())
        std::erase_if(m_flips, [](const Timed &flip) { return flip.length == rippleLength; });
    for (const Cell cell : changed) {
        std::erase_if(m_flips, [cell](const Timed &flip) { return flip.cell == cell; });
        add(cell, before.at(cell), 0, flipLength);
    }
}

void FlipAnimation::ripple(const Board &board, Cell from)
{
    const Size size = board.size();
    if (size.cellCount() > mostRippledCells)
        return;
    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        const double away = std::hypot(cell.row - from.row, cell.column - from.column);
        const int delay = flipLength + static_cast<int>(rippleCrossing * away / std::hypot(size.rows, size.columns));
        add(cell, board.at(cell), delay, rippleLength);
    }
}

void FlipAnimation::finish()
{
    m_flips.clear();
    stop();
}

std::vector<Scene::Flip> FlipAnimation::flips() const
{
    std::vector<Scene::Flip> showing;
    for (const Timed &flip : m_flips) {
        if (currentTime() >= flip.start)
            showing.push_back({flip.cell, flip.from, qreal(currentTime() - flip.start) / flip.length});
    }
    return showing;
}

void FlipAnimation::updateCurrentTime(int time)
{
    std::erase_if(m_flips, [time](const Timed &flip) { return time >= flip.start + flip.length; });
    if (m_flips.empty())
        stop();
    m_onFrame();
}

void FlipAnimation::add(Cell cell, Grid::Value from, int delay, int length)
{
    const bool running = state() == Running;
    m_flips.push_back({cell, from, (running ? currentTime() : 0) + delay, length});
    if (!running)
        start();
}

} // namespace fliptile
