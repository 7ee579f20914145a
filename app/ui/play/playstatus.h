#pragma once

#include "game/core.h"

#include <QCoreApplication>

namespace fliptile {

/// Words the state of play. It says no more of the plan than the hints have been asked for.
class PlayStatus
{
    Q_DECLARE_TR_FUNCTIONS(PlayStatus)

public:
    /// For the status line.
    static QString message(const Core &core);
    /// For a screen reader, after a press on this cell was made or taken back.
    static QString afterMove(const Core &core, Cell cell);

private:
    static QString adviceText(const Advice &advice);
    static QString restingText(const Core &core);
};

} // namespace fliptile
