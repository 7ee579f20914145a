#pragma once

#include "formats/common/document.h"
#include "game/play/origin.h"
#include "game/play/result.h"
#include "solver/logic/steps.h"

#include <optional>
#include <vector>

namespace fliptile {

/// What the player does to a cell.
struct Move {
    enum Kind : std::uint8_t {
        Press,
        Mark, ///< rules the cell out, or takes that back
    };

    Cell cell;
    Kind kind = Press;
    bool isJoined = false; ///< to the move before, so that they are undone and redone as one

    friend bool operator==(Move, Move) = default;
};

/// A puzzle, the moves made on it and an index into them.
class Game
{
public:
    /// What goes with a game besides its moves. Undo changes none of it.
    struct Notes {
        Help help = Help::None; ///< the most complete help taken
        std::chrono::milliseconds time{0};
        std::vector<Cell> pencilled;  ///< each as often as it is to be pressed
        std::optional<Result> result; ///< of its latest win, from which the player may have gone on
        bool isOfItsDay = false;      ///< a daily puzzle that was opened on its own date

        friend bool operator==(const Notes &, const Notes &) = default;
    };

    /// The history's moves must lie on the board.
    Game(PackPointer pack, int index, Origin origin = {}, const History &history = {});
    /// Of these moves, those from `made` on have been undone.
    Game(PackPointer pack, int index, Origin origin, std::vector<Move> moves, std::size_t made);

    [[nodiscard]] const PackPointer &pack() const { return m_pack; }
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] const Origin &origin() const { return m_origin; }
    [[nodiscard]] const Puzzle &start() const { return m_pack->puzzles[m_index]; }
    [[nodiscard]] const Puzzle &position() const { return m_position; }
    [[nodiscard]] const std::vector<Move> &moves() const { return m_moves; }
    [[nodiscard]] int movesMade() const { return static_cast<int>(m_made); }
    /// The presses among the moves.
    [[nodiscard]] History history() const;
    [[nodiscard]] const Notes &notes() const { return m_notes; }
    [[nodiscard]] Notes &notes() { return m_notes; }

    [[nodiscard]] int presses() const { return static_cast<int>(m_played.size()); }
    /// The presses that count against par: those that do not cancel.
    [[nodiscard]] int score() const { return planSoFar().presses(); }
    /// The presses that have been made and not undone.
    [[nodiscard]] std::span<const Cell> played() const { return m_played; }
    /// Those presses, less the ones that cancel.
    [[nodiscard]] Plan planSoFar() const { return Plan::of(start().board.size(), played(), start().rules.colors); }
    [[nodiscard]] Plan pencilledPlan() const
    {
        return Plan::of(start().board.size(), m_notes.pencilled, start().rules.colors);
    }
    /// Whether it is played by deciding cells: a press stands until it is taken back, and a cell can be ruled out.
    [[nodiscard]] bool takesDecisions() const;
    /// Of no size unless it takes decisions.
    [[nodiscard]] Decisions decisions() const;
    /// For a dealt game, the plan that made it, less the presses played.
    [[nodiscard]] std::optional<Plan> restOfDealtPlan() const;
    [[nodiscard]] bool isSolved() const { return m_position.isSolved(); }
    [[nodiscard]] bool canPress(Cell cell) const { return start().rules.canPress(start().board.size(), cell); }
    /// A pressed cell cannot be marked.
    [[nodiscard]] bool allows(Move move) const;
    [[nodiscard]] bool canUndo() const { return m_made > 0; }
    [[nodiscard]] bool canRedo() const { return m_made < m_moves.size(); }
    /// Whether the next move to redo is joined to the last one made.
    [[nodiscard]] bool isBetweenJoinedMoves() const { return canUndo() && canRedo() && m_moves[m_made].isJoined; }
    /// Whether nothing would be lost if the game were dropped.
    [[nodiscard]] bool isUntouched() const
    {
        return m_moves.empty() && m_notes == Notes{.isOfItsDay = m_notes.isOfItsDay};
    }
    [[nodiscard]] bool isDaily() const { return std::holds_alternative<FromDaily>(m_origin); }
    /// The day for which a win now would count: a daily puzzle that was opened on its own day has the next one too.
    [[nodiscard]] QDate dayOfWin(QDate today) const;
    /// The technique that it was dealt to practise.
    [[nodiscard]] std::optional<Technique> practised() const;
    [[nodiscard]] bool isSamePuzzleAs(const Game &other) const;

    /// Makes a move, in place of any that were undone.
    void make(Move move);
    void press(Cell cell) { make({cell}); }
    /// Adds a pencil mark or, where one more would cancel them, takes the cell's marks away.
    void togglePencil(Cell cell);
    void clearPencil() { m_notes.pencilled.clear(); }
    /// Each returns the one move concerned.
    Move undo();
    Move redo();

    /// The same game in another pack, whose puzzle at `index` is this one but for its title.
    [[nodiscard]] Game movedTo(PackPointer pack, int index) const;
    /// The puzzle from its start again. Unless it is solved, the clock and the pencil marks carry over.
    [[nodiscard]] Game restarted() const;

private:
    PackPointer m_pack;
    int m_index;
    Origin m_origin;
    std::vector<Move> m_moves;
    std::size_t m_made = 0;
    std::vector<Cell> m_played;
    Puzzle m_position;
    Notes m_notes;
};

} // namespace fliptile
