#pragma once

#include "game/levels/campaign.h"
#include "game/play/game.h"

#include <QDate>
#include <QString>

#include <compare>
#include <map>
#include <set>

namespace fliptile {

/// The best win and the shortest time, perhaps from different games. A win without help beats any with it. After that
/// the fewest presses over par win, and then the higher par.
struct Best {
    int presses = 0;
    std::chrono::milliseconds time{0};
    bool helped = false;
    std::optional<int> par; ///< if it was proven by the time of the win

    friend bool operator==(const Best &, const Best &) = default;
};

/// How a puzzle outside the campaign came about, which says how hard it is.
enum class Grade : std::uint8_t { Easy, Medium, Hard, ExactPar, Daily, Imported, Unknown, Practice };

/// What the results of games outside the campaign are kept by.
struct BoardKind {
    Rules rules; ///< for any board
    int rows = 0;
    int columns = 0;
    Grade grade = Grade::Unknown;
    bool hasHoles = false; ///< other than the corners that a six-sided board lacks
    bool hasTarget = false;
    bool isLogic = false;
    bool isSixSided = false;

    friend auto operator<=>(const BoardKind &, const BoardKind &) = default; // NOLINT(modernize-use-nullptr)
};

/// The first win of a daily puzzle, or the one at par that the player went on to before seeing the plan.
struct DailyWin {
    Result result;
    bool late = false; ///< it has been won only after its day, and so is in no streak

    friend bool operator==(const DailyWin &, const DailyWin &) = default;
};

/// A won game, for the chart of games against par.
struct PlayedGame {
    QDate date;
    int presses = 0;
    int par = 0;
    bool helped = false;

    friend bool operator==(const PlayedGame &, const PlayedGame &) = default;
};

/// What a run of levels has earned.
struct Tally {
    int stars = 0;
    int solved = 0;
    int levels = 0;

    [[nodiscard]] int mostPossible() const { return mostStars * levels; }
    [[nodiscard]] bool isComplete() const { return solved == levels; }
};

/// All that the player has achieved.
struct Progress {
    static constexpr std::size_t mostGamesKept = 500;

    std::map<QString, int> levelStars;
    std::map<QString, int> puzzleStars; ///< of the puzzles in packs, by keyOf()
    std::map<FromDaily, DailyWin> dailies;
    std::map<QString, Best> levelBests;
    std::map<BoardKind, Best> sizeBests;
    std::vector<PlayedGame> games;  ///< oldest first; a logic puzzle is always won at par, and is left out
    std::set<Technique> techniques; ///< of the logic puzzles won
    std::set<QString> plansGiven;   ///< by keyOf(), as a puzzle's games may be deleted, or not begun yet

    /// Takes in the game's new result. `provenPar` is needed only outside the levels and the daily puzzles.
    void record(const Game &game, std::optional<int> provenPar, QDate today);
    /// Forgets the records and the chart. Stars, daily puzzles and techniques stay.
    void resetStatistics();

    [[nodiscard]] int stars(const QString &levelId) const;
    [[nodiscard]] int stars(const Puzzle &puzzle) const;
    /// Of the game's level, daily puzzle or puzzle of a pack.
    [[nodiscard]] int stars(const Game &game) const;
    /// Whether its plan has been given, or it has been won with help or at par.
    [[nodiscard]] bool hasSeenPlan(const Game &game) const;
    [[nodiscard]] Tally tally(std::span<const Level> levels) const;
    [[nodiscard]] Tally tally(std::span<const Puzzle> puzzles) const;
    /// The result of a daily puzzle; nothing for any other game.
    [[nodiscard]] std::optional<Result> dailyWin(const Origin &origin) const;
    /// The index of the first level without a star, which for a new player is the tutorial; 0 if all have one.
    [[nodiscard]] int firstUnsolvedLevel() const;
    /// Whether either of the day's puzzles was solved on that day.
    [[nodiscard]] bool isInStreak(QDate day) const;
    /// The run of such days that ends today, or yesterday while today's is still to be solved.
    [[nodiscard]] int streak(QDate today) const;
    [[nodiscard]] int bestStreak() const;

    friend bool operator==(const Progress &, const Progress &) = default;
};

} // namespace fliptile
