#include "game/play/game.h"

#include <algorithm>
#include <utility>

namespace fliptile {

namespace {

/// Each move has every clue looked at afresh.
constexpr int mostCellsToDecide = 1024;

std::vector<Move> movesOf(const std::vector<Cell> &presses)
{
    std::vector<Move> moves(presses.size());
    std::ranges::transform(presses, moves.begin(), [](Cell cell) { return Move{cell}; });
    return moves;
}

} // namespace

Game::Game(PackPointer pack, int index, Origin origin, const History &history)
    : Game(std::move(pack), index, std::move(origin), movesOf(history.moves), history.played)
{
}

Game::Game(PackPointer pack, int index, Origin origin, std::vector<Move> moves, std::size_t made)
    : m_pack(std::move(pack)),
      m_index(index),
      m_origin(std::move(origin)),
      m_moves(std::move(moves)),
      m_position(start())
{
    while (m_made < made)
        redo();
}

History Game::history() const
{
    History history{.played = m_played.size()};
    for (const Move move : m_moves) {
        if (move.kind == Move::Press)
            history.moves.push_back(move.cell);
    }
    return history;
}

bool Game::takesDecisions() const
{
    return start().rules.hasSpecialCells() && allowsSteps(start())
           && start().board.size().cellCount() <= mostCellsToDecide;
}

Decisions Game::decisions() const
{
    if (!takesDecisions())
        return {};
    Decisions decided = Decisions::of(Plan::of(start().board.size(), start().board.pressed, 2));
    for (const Move move : std::span(m_moves).first(m_made)) {
        const Decision decision = move.kind == Move::Press ? Decision::Pressed : Decision::RuledOut;
        decided.decide(move.cell, decided.about(move.cell) == decision ? Decision::Open : decision);
    }
    return decided;
}

bool Game::allows(Move move) const
{
    return start().board.size().contains(move.cell) && canPress(move.cell)
           && (move.kind == Move::Press || (takesDecisions() && decisions().about(move.cell) != Decision::Pressed));
}

QDate Game::dayOfWin(QDate today) const
{
    const auto *daily = std::get_if<FromDaily>(&m_origin);
    return daily && m_notes.isOfItsDay && daily->date.addDays(1) == today ? daily->date : today;
}

std::optional<Technique> Game::practised() const
{
    const auto *recipe = std::get_if<Recipe>(&m_origin);
    return recipe && recipe->logic ? recipe->logic->technique : std::nullopt;
}

bool Game::isSamePuzzleAs(const Game &other) const
{
    return m_origin == other.m_origin && start().posesSameAs(other.start());
}

void Game::make(Move move)
{
    m_moves.resize(m_made);
    m_moves.push_back(move);
    if (const auto mark = std::ranges::find(m_notes.pencilled, move.cell); mark != m_notes.pencilled.end())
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

Move Game::undo()
{
    const Move move = m_moves[--m_made];
    if (move.kind == Move::Press) {
        m_played.pop_back();
        m_position.rules.press(m_position.board, move.cell, -1);
    }
    return move;
}

Move Game::redo()
{
    const Move move = m_moves[m_made++];
    if (move.kind == Move::Press) {
        m_played.push_back(move.cell);
        m_position.rules.press(m_position.board, move.cell);
    }
    return move;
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
    Game moved(std::move(pack), index, m_origin, m_moves, m_made);
    moved.m_notes = m_notes;
    return moved;
}

Game Game::restarted() const
{
    Game again(m_pack, m_index, m_origin);
    if (!isSolved())
        again.m_notes = {.time = m_notes.time, .pencilled = m_notes.pencilled};
    return again;
}

} // namespace fliptile
