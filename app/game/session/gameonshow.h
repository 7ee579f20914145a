#pragma once

#include "game/session/session.h"

namespace fliptile {

/// Says which game is on show, the player's or a lesson's, and sends the moves to that one. Nothing else needs to ask.
class GameOnShow : public QObject
{
    Q_OBJECT

public:
    explicit GameOnShow(Session &session) : m_session(session) {}

    [[nodiscard]] const Game &game() const { return m_scratch ? *m_scratch : subject(); }
    /// The game that a lesson is about, even while one of its steps has a scratch board on show.
    [[nodiscard]] const Game &subject() const { return m_standIn ? *m_standIn : m_session.game(); }
    /// The session whose game is on show, with its analysis, clock and help. A lesson's board has none.
    [[nodiscard]] const Session *session() const { return m_scratch || m_standIn ? nullptr : &m_session; }

    [[nodiscard]] bool takesMoves() const { return session() ? m_session.takesMoves() : m_isOpenToMoves; }
    /// Whether there is a move to take back. undo() with none leads to the game before, if there is one.
    [[nodiscard]] bool canTakeBack() const { return game().canUndo() && (session() || takesMoves()); }
    [[nodiscard]] bool canUndo() const { return session() ? m_session.canUndo() : canTakeBack(); }
    [[nodiscard]] bool canRedo() const { return session() && m_session.canRedo(); }
    [[nodiscard]] bool canRestart() const { return session() && game().canUndo(); }
    void make(Move move);
    void press(Cell cell) { make({cell}); }
    void undo();
    void togglePencil(Cell cell);
    void clearPencil();
    void pressPencilled();
    /// The clock runs only while the player's own game is on show.
    void setPlayerPresent(bool present);

    /// For a lesson: a game that stands in for the player's, and a scratch board in front of either. Passing nothing
    /// takes one away.
    void setStandIn(std::optional<Game> game) { m_standIn = std::move(game); }
    void setScratch(std::optional<Game> game) { m_scratch = std::move(game); }
    /// Tells of those two changes, once the lesson is ready to be looked at.
    void announce();
    [[nodiscard]] bool hasScratch() const { return m_scratch.has_value(); }
    /// Null while the player's game is on show.
    [[nodiscard]] Game *lessonGame() { return m_scratch ? &*m_scratch : m_standIn ? &*m_standIn : nullptr; }
    void setOpenToMoves(bool open) { m_isOpenToMoves = open; }

signals:
    /// A lesson has put a board on show, or taken one away.
    void replaced();
    /// A move on a lesson's board was made or taken back.
    void moved(fliptile::Cell cell);
    /// The player has moved, undone or pencilled on a lesson's board.
    void practised();

private:
    Session &m_session;
    std::optional<Game> m_standIn;
    std::optional<Game> m_scratch;
    bool m_isOpenToMoves = false;
    bool m_isPresent = false;
};

} // namespace fliptile
