#pragma once

#include "game/core.h"
#include "game/review.h"
#include "ui/dialogs/dialog.h"

#include <QTimer>

class QListWidget;

namespace fliptile {

class BoardWidget;
class PlainLabel;

/// Goes through a won game press by press, showing which did not bring the board closer, and replays the optimal plan.
class ReviewDialog : public Dialog
{
    Q_OBJECT

public:
    ReviewDialog(Core &core, QWidget *parent);

private:
    void showPresses(std::vector<ReviewedPress> presses);
    void showPress(int index);
    void offerReplay();
    void startReplay();
    void stepReplay();
    void showReplay();

    Core &m_core;
    Game m_game;
    std::vector<ReviewedPress> m_presses;
    Puzzle m_replayed; ///< the board as far as the replay has got
    Plan m_remaining;
    QTimer m_replayTimer;
    PlainLabel *m_summary;
    BoardWidget *m_board;
    PlainLabel *m_caption;
    QListWidget *m_list;
    QPushButton *m_replay;
    BackgroundTask m_task;
};

} // namespace fliptile
