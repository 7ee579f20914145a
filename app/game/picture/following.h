#pragma once

#include "solver/puzzle/puzzle.h"

namespace fliptile {

/// What a watched game has done between two looks.
struct Followed {
    enum class Kind : std::uint8_t {
        Nothing,
        OnPlan,      ///< presses of the plan, in any order
        Slip,        ///< one other press
        Unexplained, ///< a new board, or the rule is wrong
        Unclear,     ///< it depends on the doubtful cells
    };

    Kind kind = Kind::Nothing;
    Board board; ///< as seen, with the doubtful cells as the rule says that they are
};

/// `plan` is the one that the player was shown for the puzzle, if any.
Followed follow(const Puzzle &puzzle, const std::optional<Plan> &plan, const Board &seen,
                std::span<const Cell> doubtful = {});

} // namespace fliptile
