#pragma once

#include "game/core.h"
#include "ui/commands.h"

#include <QWidget>

class QComboBox;

namespace fliptile {

/// Pause, step, speed and stop, in place of the usual buttons while the plan is played back.
class PlaybackBar : public QWidget
{
    Q_OBJECT

public:
    PlaybackBar(Core &core, const Commands &commands);

    void refresh();

private:
    Core &m_core;
    QPushButton *m_pause;
    QComboBox *m_speed;
};

} // namespace fliptile
