#pragma once

#include "game/machine/environment.h"

#include <QTimer>

namespace fliptile {

/// Tells when the local date has changed: at midnight, and soon after a sleep or a change of time zone.
class DayWatcher : public QObject
{
    Q_OBJECT

public:
    explicit DayWatcher(const Environment &environment);

    /// Looks at the clock now.
    void check();

signals:
    void changed();

private:
    std::function<QDateTime()> m_localTime;
    QDate m_day;
    QTimer m_timer;
};

} // namespace fliptile
