#include "vision/watch.h"

#include <utility>

namespace fliptile {

Rereading Watch::see(const KnownGame &game, const QImage &frame, int colorLimit)
{
    const bool isSame = frame == std::exchange(m_frame, frame);
    Rereading reading = game.read(frame, colorLimit, isSame);
    const Rereading before = std::exchange(m_reading, reading);
    if (reading.sight == Sight::Board && !isSame && (before.sight != Sight::Board || before.board != reading.board))
        reading.sight = Sight::Moving;
    return reading;
}

} // namespace fliptile
