#include "game/session/gameonshow.h"

#include "solver/explain/chase.h"

namespace fliptile {

void GameOnShow::press(Cell cell)
{
    if (!takesMoves() || !game().canPress(cell))
        return;
    Game *own = lessonGame();
    if (!own)
        return m_session.press(cell);
    own->press(cell);
    emit moved(cell);
    emit practised();
}

void GameOnShow::undo()
{
    Game *own = lessonGame();
    if (!own)
        return m_session.undo();
    if (canTakeBack()) {
        emit moved(own->undo());
        emit practised();
    }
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
