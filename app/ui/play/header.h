#pragma once

#include "game/core.h"

#include <QTimer>
#include <QWidget>

namespace fliptile {

class ElidedLabel;
class Figure;

/// The game's title and goal, beside its presses, par, best and time.
class Header : public QWidget
{
    Q_OBJECT

public:
    explicit Header(const Core &core);

    void refresh();

private:
    void showTime();

    const Core &m_core;
    ElidedLabel *m_title;
    ElidedLabel *m_summary;
    Figure *m_presses;
    Figure *m_par;
    Figure *m_best;
    Figure *m_time;
    QTimer m_tick;
};

} // namespace fliptile
