#include "game/machine/daywatcher.h"

#include <algorithm>
#include <utility>

namespace fliptile {

DayWatcher::DayWatcher(const Environment &environment) : m_localTime(environment.localTime), m_day(m_localTime().date())
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &DayWatcher::check);
    check();
}

void DayWatcher::check()
{
    using namespace std::chrono_literals;
    // A timer counts neither a sleep nor a change of the clock, so it is never trusted for long.
    const QDateTime now = m_localTime();
    m_timer.start(
        std::min<std::chrono::milliseconds>(24h - std::chrono::milliseconds(now.time().msecsSinceStartOfDay()), 1min));
    if (std::exchange(m_day, now.date()) != now.date())
        emit changed();
}

} // namespace fliptile
