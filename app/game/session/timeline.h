#pragma once

#include "game/storage/workstore.h"

namespace fliptile {

/// The game in play and the way back from it. Undo and redo walk along it when a game has no move left. The games
/// themselves are the store's, so one that drops off the far end is not lost.
class Timeline
{
public:
    /// It has no game until one is begun, visited or opened.
    explicit Timeline(WorkStore &store) : m_store(&store) {}
    Timeline(WorkStore &store, Game opening);

    [[nodiscard]] const Game &current() const { return m_steps[m_current].game(); }
    [[nodiscard]] Game &current() { return m_steps[m_current].game(); }
    /// The attempts at the puzzle in play.
    [[nodiscard]] const Work &work() const { return *m_steps[m_current].work; }
    /// Null if there is none.
    [[nodiscard]] const Game *earlier() const { return m_current > 0 ? &m_steps[m_current - 1].game() : nullptr; }
    [[nodiscard]] bool hasLater() const { return m_current + 1 < m_steps.size(); }
    /// The kept works along the way, but for the one in play.
    [[nodiscard]] QStringList otherIds() const;

    void goBack() { --m_current; }
    void goForward() { ++m_current; }
    /// Makes the game in play the latest, so that the games once ahead of it lie behind it.
    void settle();

    void begin(Game game);
    /// Like begin(), but it returns to an unfinished game on the same puzzle, and leafing past puzzles without touching
    /// them leaves no trail.
    void visit(Game game);
    /// Returns to the attempt that was last in play, with the others behind it.
    void open(const WorkPointer &work);
    /// Puts another timeline's games before these.
    void prepend(Timeline earlier);
    /// Lets go of a deleted work. `spare` comes into play if nothing else is left.
    void forget(const WorkId &id, Game spare);

    /// Has the store keep the game in play as it is now.
    void keep();
    /// Moves the game in play to its puzzle's place in its pack as that is now. If it has none, it carries on alone.
    void followPack();
    /// Notes the help on every attempt at the puzzle in play, so that no undo can shake it off. Returns whether that
    /// was news.
    bool recordHelp(Help help) { return recordHelp(help, m_steps[m_current].work); }
    /// The same for each of worksOn().
    bool recordHelp(Help help, std::span<const Puzzle> boards);
    /// Gives the solved game in play its result, and returns true, unless it has just come back to the win that it had.
    /// `hasSeenPlan` is for wins of which the attempts know nothing.
    bool recordWin(bool hasSeenPlan);
    /// Every kept game that starts from one of the boards, and each along the way that stands at one.
    [[nodiscard]] std::vector<WorkPointer> worksOn(std::span<const Puzzle> boards) const;
    /// Sets the clock of the game in play. All the attempts at a daily puzzle share one.
    void recordTime(std::chrono::milliseconds time);

private:
    struct Step {
        WorkPointer work;
        Stamp begun = 0;

        [[nodiscard]] Game &game() const { return work->as<Attempts>().games.at(begun); }
        friend bool operator==(const Step &, const Step &) = default;
    };

    void turnTo(const Step &step);
    bool recordHelp(Help help, const WorkPointer &work);

    WorkStore *m_store;
    std::vector<Step> m_steps;
    std::size_t m_current = 0;
    WorkPointer m_pack; ///< that of the game in play, so that it is read only once
};

} // namespace fliptile
