#pragma once

#include "solver/board.h"
#include "solver/rules.h"

#include <cstdint>
#include <optional>
#include <string>

namespace fliptile {

enum class Goal : std::uint8_t {
    Off,    ///< every cell 0
    On,     ///< every cell 1
    Either, ///< whichever of the two has the better plan
};

/// A board to solve, with its goal and its rules.
struct Puzzle {
    Board board;
    Goal goal = Goal::Off;
    Rules rules;
    std::string title; ///< plain text in UTF-8, perhaps empty

    /// Whether the board already meets the goal.
    [[nodiscard]] bool isSolved() const;
    /// Whether the plan takes the board to the goal.
    [[nodiscard]] bool isSolvedBy(const Plan &plan) const;

    friend bool operator==(const Puzzle &, const Puzzle &) = default;
};

/// Why a size, a goal and rules do not go together.
enum class Conflict : std::uint8_t {
    SizeOutOfRange,       ///< a side is below 1 or past Rules::sideLimit()
    GoalNeedsTwoColors,   ///< three colours have only Goal::Off
    PerCellDoesNotCombine ///< per-cell shapes go with neither wrapped edges nor three colours
};

/// The solver, the generator and the game take only puzzles that have no conflict.
std::optional<Conflict> findConflict(Size size, Goal goal, const Rules &rules);

} // namespace fliptile
