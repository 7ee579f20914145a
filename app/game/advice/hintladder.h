#pragma once

#include "game/advice/explanations.h"
#include "game/advice/helprecorder.h"

#include <QObject>
#include <QTimer>

namespace fliptile {

/// What the player may see of the plan: nothing until it is asked for.
struct Advice {
    std::optional<int> pressesLeft;
    bool proven = false;           ///< otherwise all of this is only the best so far
    bool isBeingWorkedOut = false; ///< a reason has been asked for, and is not there yet
    std::optional<Cell> nextCell;
    int nextCellPresses = 0;
    /// These two are valid until the board or its solution changes, and there is never more than one. A reason with no
    /// next cell is a nudge, which only shows where to look.
    const ExplainedPress *reason = nullptr;
    const Plan *plan = nullptr;
};

/// Help in steps, up to playing the plan. One step is on show at a time. Whatever it gives away, it tells the recorder.
class HintLadder : public QObject
{
    Q_OBJECT

public:
    HintLadder(Session &session, HelpRecorder &helpRecorder, Explanations &explanations);

    [[nodiscard]] Advice advice() const;
    /// Whether there is, or may yet be, a press to suggest.
    [[nodiscard]] bool canHelp() const;
    /// Whether the player has asked for something that is on show now.
    [[nodiscard]] bool isAsked() const { return m_asked != Help::None; }
    [[nodiscard]] bool isPlanShown() const { return m_asked == Help::WholePlan; }
    /// Playback is open from its start until it is stopped, and playing unless it is paused.
    [[nodiscard]] bool isPlaybackOpen() const { return m_playbackOpen; }
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }

    /// What askForMore() would show: a nudge, the cell or the plan. With Help::None it puts the plan away.
    [[nodiscard]] Help nextStep() const;
    void askForMore() { ask(nextStep()); }
    /// Shows where to look. Like askNextCell(), it lasts until the next move.
    void askGently() { ask(Help::Row); }
    void askNextCell() { ask(Help::NextCell); }
    /// Hides whatever is on show, and stops playing.
    void putAway();
    void setPlanShown(bool shown) { ask(shown ? Help::WholePlan : Help::None); }
    /// Makes the hinted press, or else the plan's first, as soon as the first look at this position is over.
    void playNext();

    void setPlaying(bool playing);
    void stopPlayback();
    void setSpeed(double pressesPerSecond);

signals:
    void changed();

private:
    void ask(Help help);
    void explain();
    void onMoved();
    void onReplaced();
    void playOwedPresses();
    void update();

    Session &m_session;
    HelpRecorder &m_helpRecorder;
    Explanations &m_explanations;
    Help m_asked = Help::None;
    bool m_playbackOpen = false;
    bool m_pressing = false; ///< the move now being made is ours
    int m_owedPresses = 0;
    QTimer m_timer;
};

} // namespace fliptile
