#pragma once

#include "game/advisor.h"
#include "game/environment.h"
#include "game/timeline.h"

#include <QObject>

namespace fliptile {

/// The game in play: commands in, signals out. The advisor has turned to the new board before any signal is emitted.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(Timeline timeline, SearchService &searches, const Environment &environment);

    [[nodiscard]] const Game &game() const { return m_timeline.current(); }
    [[nodiscard]] const Advisor &advisor() const { return m_advisor; }
    [[nodiscard]] Advisor &advisor() { return m_advisor; }
    /// A copy of every kept game, with the clock read now.
    [[nodiscard]] Timeline snapshot() const;

    /// The one way in for mouse, keyboard, hints and playback. A solved board takes no more presses.
    void press(Cell cell);
    [[nodiscard]] bool canUndo() const { return game().canUndo() || m_timeline.hasEarlier(); }
    [[nodiscard]] bool canRedo() const { return game().canRedo() || m_timeline.hasLater(); }
    /// With no move left to take back or make again, these turn to the previous or the next game.
    void undo();
    void redo();

    void restart();
    /// See Timeline::begin(), visit() and prepend().
    void begin(Game game);
    void visit(Game game);
    void adoptEarlierGames(Timeline earlier);

    void togglePencil(Cell cell);
    void recordHelp(Help help);

    /// The clock runs from a game's first press to its win, while the player is present.
    void setPlayerPresent(bool present);
    [[nodiscard]] bool isClockRunning() const { return m_runningSince.has_value(); }
    [[nodiscard]] std::chrono::milliseconds time() const;

signals:
    /// A cell was pressed, or its press was taken back.
    void moved(fliptile::Cell cell);
    /// Follows moved() when the move solved the board.
    void won();
    /// Another game is in play.
    void replaced();
    /// The pencil marks, the help taken or the earlier games have changed, or the clock has started or stopped.
    void notesChanged();

private:
    void stopClock();
    void runClockIfDue();
    void finishMove(Cell cell, int times);
    void finishReplacing();

    Timeline m_timeline;
    Advisor m_advisor;
    std::function<std::chrono::milliseconds()> m_steadyTime;
    bool m_present = false;
    std::optional<std::chrono::milliseconds> m_runningSince;
};

} // namespace fliptile
