#pragma once

#include "game/advice/helprecorder.h"

#include <QObject>
#include <QTimer>

namespace fliptile {

/// What the player may see of the plan: nothing until it is asked for.
struct Advice {
    std::optional<int> pressesLeft;
    bool proven = false; ///< otherwise all of this is only the best so far
    std::optional<int> row;
    std::optional<Cell> nextCell;
    int nextCellPresses = 0;
    const Plan *plan = nullptr; ///< valid until the board or its solution changes
};

/// Help in steps, up to playing the plan. Whatever it gives away, it tells the recorder.
class HintLadder : public QObject
{
    Q_OBJECT

public:
    HintLadder(Session &session, HelpRecorder &helpRecorder);

    [[nodiscard]] Advice advice() const;
    /// Whether there is, or may yet be, a press to suggest.
    [[nodiscard]] bool canHelp() const;
    /// Whether the player has asked for something that is on show now.
    [[nodiscard]] bool isAsked() const { return m_planShown || m_asked != Help::None; }
    [[nodiscard]] bool isPlanShown() const { return m_planShown; }
    /// Playback is open from its start until it is stopped, and playing unless it is paused.
    [[nodiscard]] bool isPlaybackOpen() const { return m_playbackOpen; }
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }

    /// What askForMore() would show: a nudge, the cell or the plan. With Help::None it puts the plan away.
    [[nodiscard]] Help nextStep() const;
    void askForMore();
    /// First how many presses remain, then which row to look at. Like askNextCell(), it lasts until the next move.
    void askGently();
    void askNextCell();
    /// Hides whatever is on show, and stops playing.
    void putAway();
    void setPlanShown(bool shown);
    /// Makes the plan's next press, as soon as the first look at this position is over.
    void playNext();

    void setPlaying(bool playing);
    void stopPlayback();
    void setSpeed(double pressesPerSecond);

signals:
    void changed();

private:
    void ask(Help help);
    void onMoved();
    void onReplaced();
    void playOwedPresses();
    void update();

    Session &m_session;
    HelpRecorder &m_helpRecorder;
    Help m_asked = Help::None;
    bool m_planShown = false;
    bool m_playbackOpen = false;
    bool m_pressing = false; ///< the move now being made is ours
    int m_owedPresses = 0;
    QTimer m_timer;
};

} // namespace fliptile
