#pragma once

#include "vision/knowngame.h"

#include <QImage>

namespace fliptile {

/// Reads the frames of a watched region. A flash or a wave of flips can pass through boards that look right and never
/// were, so a board counts only once two frames in a row show it.
class Watch
{
public:
    /// Give it every frame, changed or not.
    [[nodiscard]] Rereading see(const KnownGame &game, const QImage &frame, int colorLimit = KnownGame::anyColors);

private:
    QImage m_frame;
    Rereading m_reading;
};

} // namespace fliptile
