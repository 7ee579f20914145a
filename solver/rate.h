#pragma once

#include "solver/puzzle/difficulty.h"
#include "solver/puzzle/puzzle.h"

#include <stop_token>

namespace fliptile {

/// What the maker of a puzzle wants to know.
struct Rating {
    /// Of any length.
    enum class Plans : std::uint8_t { None, One, Several };

    Plans plans = Plans::None;
    /// If steps finish it, which makes it a logic puzzle. One with one plan and no difficulty takes more than three
    /// clues at a time.
    std::optional<Difficulty> difficulty;
    /// With several plans, the cells in which two of them differ, row by row: where a clue is missing.
    std::vector<Cell> ambiguous;
};

/// For any puzzle that has no conflict. A position with numbers is rated as its start. Nothing if `stop` is requested.
std::optional<Rating> rate(const Puzzle &puzzle, const std::stop_token &stop = {});

} // namespace fliptile
