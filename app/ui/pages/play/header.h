#pragma once

#include "ui/pages/playparts.h"
#include "ui/shell/commands.h"

#include <QTimer>
#include <QWidget>

namespace fliptile {

class ElidedLabel;
class Figure;

/// The game's title and place, with the way to its neighbours, beside its presses, par, best and time.
class Header : public QWidget
{
    Q_OBJECT

public:
    Header(const PlayParts &parts, const Commands &commands);

    void refresh();

private:
    [[nodiscard]] QString summary() const;
    void showTime();

    const GameOnShow &m_onShow;
    const StepHints &m_steps;
    const Profile &m_profile;
    QPushButton *m_previous;
    ElidedLabel *m_title;
    QPushButton *m_next;
    ElidedLabel *m_summary;
    Figure *m_presses;
    Figure *m_par;
    Figure *m_best;
    Figure *m_time;
    QTimer m_tick;
};

} // namespace fliptile
