#pragma once

#include "ui/pages/playparts.h"
#include "ui/shell/commands.h"

#include <QWidget>

namespace fliptile {

class ElidedLabel;
class PlaybackBar;

/// What stands under the board: the buttons, and a line that says what the next hint will cost.
class Controls : public QWidget
{
    Q_OBJECT

public:
    Controls(const PlayParts &parts, const Commands &commands);

    void refresh();

private:
    [[nodiscard]] QString hintName() const;
    [[nodiscard]] QString costOfHelp() const;
    void showHintButton();

    PlayParts m_parts;
    QWidget *m_buttons;
    QPushButton *m_undo;
    QPushButton *m_redo;
    QPushButton *m_pencil;
    QPushButton *m_ruleOut;
    QPushButton *m_hint;
    PlaybackBar *m_playback;
    QPushButton *m_pressPencilled;
    QPushButton *m_back;
    ElidedLabel *m_cost;
};

} // namespace fliptile
