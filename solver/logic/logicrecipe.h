#pragma once

#include "solver/logic/technique.h"
#include "solver/puzzle/board.h"

#include <optional>

namespace fliptile {

/// What a Recipe for a logic puzzle may ask for beside its size, rules and difficulty. One plan takes numbers or locks.
struct LogicRecipe {
    static constexpr int shortestSide = 4;
    static constexpr int longestSide = 12;

    bool usesNumbers = true;
    bool usesSwitches = true;
    bool usesLocks = true;
    /// For two or three clues: at some point there is no other step, and walk() takes no other technique of as many
    /// clues. For one clue: it comes up often. The difficulty is raised to the technique's if it is lower.
    std::optional<Technique> technique;
    /// The puzzle's one plan, of the recipe's size. Otherwise it is drawn from the seed.
    std::optional<Plan> plan;

    friend bool operator==(const LogicRecipe &, const LogicRecipe &) = default;
};

} // namespace fliptile
