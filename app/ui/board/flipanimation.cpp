#include "ui/board/flipanimation.h"

#include <algorithm>
#include <cmath>

namespace fliptile {

namespace {

/// As many as a press of the largest drawn shape changes.
constexpr std::size_t mostFlips = std::size_t{Shape::mostSide} * Shape::mostSide;

} // namespace

void FlipAnimation::flipChanges(const Board &before, const Board &after)
{
    const Size size = after.size();
    std::vector<Cell> changed;
    for (int row = 0; row < size.rows && changed.size() <= mostFlips; ++row) {
        const auto was = before.values().subspan(size.indexOf({row, 0}), size.columns);
        const auto now = after.values().subspan(size.indexOf({row, 0}), size.columns);
        if (std::equal(was.data(), was.data() + was.size(), now.data()))
            continue;
        for (int column = 0; column < size.columns; ++column) {
            if (was[column] != now[column])
                changed.push_back({row, column});
        }
    }
    if (changed.size() > mostFlips)
        return finish();
    if (!changed.empty())
        m_wave.reset();
    for (const Cell cell : changed) {
        std::erase_if(m_flips, [cell](const Timed &flip) { return flip.cell == cell; });
        const int start = now();
        m_flips.push_back({cell, before.at(cell), start});
    }
}

void FlipAnimation::sendWave(const Geometry &geometry, Cell from)
{
    const QPointF centre = geometry.centre(from);
    const QRectF centres = geometry.bounds() - (QMarginsF() + 0.5);
    const qreal farthest = std::hypot(std::max(centre.x() - centres.left(), centres.right() - centre.x()),
                                      std::max(centre.y() - centres.top(), centres.bottom() - centre.y()));
    const int start = now() + flipLength;
    m_wave = {{centre, farthest + Scene::Wave::halfWidth}, start};
    m_onFrame();
}

void FlipAnimation::finish()
{
    m_flips.clear();
    m_wave.reset();
    stop();
}

std::vector<Scene::Flip> FlipAnimation::flips() const
{
    std::vector<Scene::Flip> showing;
    showing.reserve(m_flips.size());
    for (const Timed &flip : m_flips)
        showing.push_back({flip.cell, flip.from, qreal(currentTime() - flip.start) / flipLength});
    return showing;
}

std::optional<Scene::Wave> FlipAnimation::wave() const
{
    if (!m_wave)
        return std::nullopt;
    const qreal share = qreal(currentTime() - m_wave->start) / waveLength;
    return Scene::Wave{m_wave->atEnd.from, std::lerp(-Scene::Wave::halfWidth, m_wave->atEnd.radius, share)};
}

void FlipAnimation::updateCurrentTime(int time)
{
    if (time == 0)
        return; // It has only just been started, for something that is about to be added.
    std::erase_if(m_flips, [time](const Timed &flip) { return time >= flip.start + flipLength; });
    if (m_wave && time >= m_wave->start + waveLength)
        m_wave.reset();
    if (m_flips.empty() && !m_wave)
        stop();
    m_onFrame();
}

int FlipAnimation::now()
{
    if (state() != Running)
        start();
    return currentTime();
}

} // namespace fliptile
