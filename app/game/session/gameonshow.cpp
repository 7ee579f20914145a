#include "game/session/gameonshow.h"

#include "solver/explain/chase.h"

namespace fliptile {

void GameOnShow::make(Move move)
{
    if (!takesMoves() || !game().allows(move))
        return;
    Game *own = lessonGame();
    if (!own)
        return m_session.make(move);
    own->make(move);
    emit moved(move.cell);
    emit practised();
}

void GameOnShow::undo()
{
    Game *own = lessonGame();
    if (!own)
        return m_session.undo();
    if (!canTakeBack())
        return;
    do
        emit moved(own->undo().cell);
    while (own->isBetweenJoinedMoves());
    emit practised();
}

void GameOnShow::togglePencil(Cell cell)
{
    if (!takesMoves() || !game().canPress(cell))
        return;
    Game *own = lessonGame();
    if (!own)
        return m_session.togglePencil(cell);
    own->togglePencil(cell);
    emit practised();
}

void GameOnShow::clearPencil()
{
    Game *own = lessonGame();
    if (!own)
        return m_session.clearPencil();
    own->clearPencil();
    emit practised();
}

void GameOnShow::pressPencilled()
{
    const Game *pencilled = &game();
    for (const Cell cell : inChaseOrder(game().pencilledPlan())) {
        if (&game() == pencilled) // A press may end a lesson's step, and bring on another board.
            press(cell);
        if (session() && game().isSolved())
            return;
    }
}

void GameOnShow::setPlayerPresent(bool present)
{
    m_isPresent = present;
    m_session.setPlayerPresent(present && session());
}

void GameOnShow::announce()
{
    emit replaced();
    setPlayerPresent(m_isPresent);
}

} // namespace fliptile
