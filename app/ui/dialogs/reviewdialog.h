#pragma once

#include "game/advice/review.h"
#include "game/progress/profile.h"
#include "game/session/session.h"
#include "game/tasks/latesttask.h"
#include "solver/explain/story.h"
#include "ui/dialogs/dialog.h"

#include <QTimer>

class QHBoxLayout;

namespace fliptile {

class BoardWidget;
class ToGoGraph;
class PlainLabel;

/// Tells the story of a won game in the method's words, goes through it press by press, and replays the optimal plan.
class ReviewDialog : public Dialog
{
    Q_OBJECT

public:
    ReviewDialog(const Session &session, const Profile &profile, QWidget *parent);

private:
    [[nodiscard]] QStringList pressesText() const;
    void tellStory();
    void addPicture(const Plan &plan, const QString &caption);
    void showPress();
    void startReplay();
    void stepReplay();
    void showReplay();

    const Session &m_session;
    Game m_game;
    Story m_story;
    Puzzle m_replayed; ///< the board as far as the replay has got
    Plan m_remaining;
    QTimer m_replayTimer;
    PlainLabel *m_summary;
    BoardWidget *m_board;
    PlainLabel *m_caption;
    QHBoxLayout *m_pictures;
    ToGoGraph *m_graph;
    QPushButton *m_replay;
    LatestTask m_task;
};

} // namespace fliptile
