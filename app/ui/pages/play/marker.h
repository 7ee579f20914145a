#pragma once

#include "game/session/gameonshow.h"

#include <QCoreApplication>

namespace fliptile {

class StatusLine;

/// Marks cells of the game on show: it rules them out where the game takes decisions, and otherwise pencils them.
class Marker
{
    Q_DECLARE_TR_FUNCTIONS(Marker)

public:
    Marker(GameOnShow &onShow, StatusLine &status) : m_onShow(onShow), m_status(status) {}

    /// A stroke that begins on a ruled-out cell clears marks, and any other sets them. It is one move to undo.
    void begin(Cell cell);
    void goOn(const std::vector<Cell> &cells);
    /// Rules out the open cells that reach a number at 0.
    void markAround(Cell cell);

private:
    GameOnShow &m_onShow;
    StatusLine &m_status;
    Decision m_changes = Decision::Open; ///< the stroke changes only cells that are so
    int m_movesAtLastMark = -1;
};

} // namespace fliptile
