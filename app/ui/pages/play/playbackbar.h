#pragma once

#include "game/advice/hintladder.h"
#include "game/progress/profile.h"
#include "ui/shell/commands.h"

#include <QWidget>

class QComboBox;

namespace fliptile {

/// Pause, step, speed and stop, in place of the usual buttons while the plan is played back.
class PlaybackBar : public QWidget
{
    Q_OBJECT

public:
    PlaybackBar(const HintLadder &hints, Profile &profile, const Commands &commands);

    void refresh();

private:
    const HintLadder &m_hints;
    Profile &m_profile;
    QPushButton *m_pause;
    QComboBox *m_speed;
};

} // namespace fliptile
