#include "ui/pages/play/marker.h"

#include "ui/shell/statusline.h"

namespace fliptile {

void Marker::begin(Cell cell)
{
    const Game &game = m_onShow.game();
    if (!game.takesDecisions())
        return m_onShow.togglePencil(cell);
    const Decision decision = game.decisions().about(cell);
    m_changes = decision == Decision::RuledOut ? decision : Decision::Open;
    m_movesAtLastMark = -1;
    if (decision == Decision::Pressed && m_onShow.takesMoves())
        m_status.flash(tr("This cell is pressed. To rule it out, first take the press back."));
    else if (game.start().rules.locked.contains(cell))
        m_status.flash(tr("A locked cell is ruled out already."));
    goOn({cell});
}

void Marker::markAround(Cell cell)
{
    const Game &game = m_onShow.game();
    const Numbers left = game.position().numbersLeft();
    m_changes = Decision::Open;
    m_movesAtLastMark = -1;
    if (left.contains(cell) && left.at(cell) == 0)
        goOn(cellsReaching(game.start(), cell));
    else if (game.takesDecisions())
        m_status.flash(tr("Only a number at 0 rules out the cells that reach it."));
}

void Marker::goOn(const std::vector<Cell> &cells)
{
    for (const Cell cell : cells) {
        if (const Game &game = m_onShow.game();
            game.allows({cell, Move::Mark}) && game.decisions().about(cell) == m_changes) {
            m_onShow.make({cell, Move::Mark, game.movesMade() == m_movesAtLastMark});
            m_movesAtLastMark = m_onShow.game().movesMade();
        }
    }
}

} // namespace fliptile
