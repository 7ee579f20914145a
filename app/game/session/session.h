#pragma once

#include "game/analysis/gameanalysis.h"
#include "game/machine/environment.h"
#include "game/session/timeline.h"

#include <QObject>

namespace fliptile {

/// The game in play: commands in, signals out. The analysis has turned to the new board before any signal is emitted.
class Session : public QObject
{
    Q_OBJECT

public:
    /// `hasSeenPlan` says so of a puzzle whose earlier attempts may be gone.
    Session(WorkStore &store, Game opening, SearchService &searches, const Environment &environment,
            std::function<bool(const Game &)> hasSeenPlan);

    [[nodiscard]] const Game &game() const { return m_timeline.current(); }
    [[nodiscard]] const GameAnalysis &analysis() const { return m_analysis; }
    [[nodiscard]] GameAnalysis &analysis() { return m_analysis; }
    [[nodiscard]] const Timeline &timeline() const { return m_timeline; }

    /// Whether the game has been won without help, and a shorter plan is known, which the player may go on to find.
    [[nodiscard]] bool mayGoOn() const;
    [[nodiscard]] bool takesMoves() const { return !game().isSolved() || mayGoOn(); }
    /// A solved board shows its win, until the player chooses to go on.
    [[nodiscard]] bool showsWin() const { return game().isSolved() && !(m_isGoingOn && mayGoOn()); }
    void goOn();

    /// The one way in for mouse, keyboard, hints and playback.
    void make(Move move);
    void press(Cell cell) { make({cell}); }
    [[nodiscard]] bool canUndo() const { return game().canUndo() || earlierGame(); }
    [[nodiscard]] bool canRedo() const { return game().canRedo() || m_timeline.hasLater(); }
    /// With no move left to take back or make again, these turn to the previous or the next game.
    void undo();
    void redo();
    /// The game that goBack() turns to; null if there is none.
    [[nodiscard]] const Game *earlierGame() const { return m_timeline.earlier(); }
    void goBack();
    /// Goes back to the game from which practice was begun.
    void endPractice();

    void restart();
    /// See Timeline::begin(), visit() and open().
    void begin(Game game);
    void visit(Game game);
    void open(const WorkPointer &work);
    /// Puts a game in the place of the opening one, unless the player has made a start on that or chosen another.
    void suggest(Game game);
    /// Takes up the games of the last run in the same way. If the player got there first, they go behind the game in
    /// play.
    void resume(const QStringList &ids);
    /// See Timeline::followPack(). The position stays as it is.
    void followPack();

    void togglePencil(Cell cell);
    void clearPencil();

    /// The clock runs from a game's first move or pencil mark to its win, while the player is present.
    void setPlayerPresent(bool present);
    [[nodiscard]] bool isClockRunning() const { return m_runningSince.has_value(); }
    [[nodiscard]] std::chrono::milliseconds time() const;
    /// Brings the running clock into the kept game.
    void keepTime();

signals:
    /// A cell was pressed or marked, or that was taken back.
    void moved(fliptile::Cell cell);
    /// Comes before moved() when the move has given the game a new result.
    void scored();
    /// Follows moved() when a press solved the board.
    void won();
    /// Another game is in play.
    void replaced();
    /// Follows replaced() when the player has asked for that game.
    void chosen();
    /// The pencil marks, the help taken, the pack or the earlier games have changed, or the clock has started or
    /// stopped.
    void notesChanged();

private:
    friend class HelpRecorder;
    /// See Timeline::recordHelp().
    template <typename... Boards>
    void recordHelp(Help help, Boards... boards)
    {
        if (m_timeline.recordHelp(help, boards...))
            emit notesChanged();
    }

    void keep();
    void forget(const WorkId &id);
    void stopClock();
    void runClockIfDue();
    void finishMove(Move move, int times);
    void finishChoosing();
    void finishReplacing();

    WorkStore &m_store;
    Game m_opening;
    Timeline m_timeline;
    GameAnalysis m_analysis;
    std::function<std::chrono::milliseconds()> m_steadyTime;
    std::function<bool(const Game &)> m_hasSeenPlan;
    bool m_isGoingOn = false;
    bool m_isClaimed = false; ///< the player has played or chosen a game, or come back to one
    bool m_present = false;
    std::optional<std::chrono::milliseconds> m_runningSince;
};

} // namespace fliptile
