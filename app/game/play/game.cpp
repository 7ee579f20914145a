#include "game/play/game.h"

#include <algorithm>
#include <utility>

namespace fliptile {

Game::Game(PackPointer pack, int index, Origin origin, History history)
    : m_pack(std::move(pack)),
      m_index(index),
      m_origin(std::move(origin)),
      m_history(std::move(history)),
      m_position(start())
{
    const std::size_t played = std::exchange(m_history.played, 0);
    while (m_history.played < played)
        step();
}

bool Game::isScored() const
{
    return std::holds_alternative<FromLevel>(m_origin) || isDaily() || m_pack->puzzles.size() > 1;
}

bool Game::isSamePuzzleAs(const Game &other) const
{
    return m_origin == other.m_origin && start().posesSameAs(other.start());
}

void Game::press(Cell cell)
{
    m_history.moves.resize(m_history.played);
    m_history.moves.push_back(cell);
    if (const auto mark = std::ranges::find(m_notes.pencilled, cell); mark != m_notes.pencilled.end())
        m_notes.pencilled.erase(mark);
    redo();
}

void Game::togglePencil(Cell cell)
{
    if (std::ranges::count(m_notes.pencilled, cell) + 1 < start().rules.colors)
        m_notes.pencilled.push_back(cell);
    else
        std::erase(m_notes.pencilled, cell);
}

Cell Game::undo()
{
    const Cell cell = m_history.moves[--m_history.played];
    m_position.rules.press(m_position.board, cell, -1);
    m_notes.result.reset();
    return cell;
}

Cell Game::redo()
{
    const Cell cell = step();
    m_notes.result.reset();
    if (isSolved())
        m_notes.result = Result{presses(), m_notes.time, m_notes.help, presses() - planSoFar().presses()};
    return cell;
}

std::optional<Plan> Game::restOfDealtPlan() const
{
    std::optional<Plan> rest = m_pack->dealtFrom;
    const int colors = start().rules.colors;
    for (const Cell cell : rest ? played() : std::span<const Cell>())
        rest->set(cell, (rest->at(cell) + colors - 1) % colors);
    return rest;
}

Game Game::movedTo(PackPointer pack, int index) const
{
    Game moved(std::move(pack), index, m_origin, m_history);
    moved.m_notes = m_notes;
    return moved;
}

Game Game::restarted() const
{
    Game again(m_pack, m_index, m_origin);
    again.m_notes = {.help = m_notes.help, .pencilled = m_notes.pencilled};
    if (isDaily())
        again.m_notes.time = m_notes.time;
    return again;
}

Cell Game::step()
{
    const Cell cell = m_history.moves[m_history.played++];
    m_position.rules.press(m_position.board, cell);
    return cell;
}

} // namespace fliptile
