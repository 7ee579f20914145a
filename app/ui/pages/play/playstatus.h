#pragma once

#include "ui/pages/playparts.h"

#include <QCoreApplication>

namespace fliptile {

/// Words the state of play. It says no more of the plan than the hints have been asked for.
class PlayStatus
{
    Q_DECLARE_TR_FUNCTIONS(PlayStatus)

public:
    /// For the status line.
    static QString message(const PlayParts &parts);
    /// For a screen reader, after a press on this cell was made or taken back.
    static QString afterMove(const PlayParts &parts, Cell cell);

private:
    static QString adviceText(const Advice &advice, const Puzzle &position);
    static QString restingText(const PlayParts &parts);
};

} // namespace fliptile
