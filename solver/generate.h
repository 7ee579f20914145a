#pragma once

#include "solver/logic/logicrecipe.h"
#include "solver/puzzle/difficulty.h"
#include "solver/puzzle/puzzle.h"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <variant>

namespace fliptile {

/// Asks for exactly this par.
struct ExactPar {
    int presses = 1;

    friend bool operator==(ExactPar, ExactPar) = default;
};

/// Everything that decides a generated puzzle. A recipe gives the same result on every platform and in every release.
struct Recipe {
    Size size{5, 5};
    Goal goal = Goal::Off; ///< Goal::Match with no board has one drawn from the seed
    Rules rules;           ///< stencils or links that the shape needs and that are left empty are drawn from the seed
    std::variant<Difficulty, ExactPar> target = Difficulty::Medium;
    std::uint64_t seed = 0;
    bool drawsHoles = false; ///< in place of those of the rules
    /// Asks for a logic puzzle: one plan, which steps of the target's Difficulty find, and easier ones do not.
    std::optional<LogicRecipe> logic;
    bool isHexagon = false; ///< adds the hexagonHoles() to the others

    friend bool operator==(const Recipe &, const Recipe &) = default;
};

struct GenerateFailure {
    enum class Reason : std::uint8_t {
        ParImpossible, ///< no board of this size has that par
        ParNotFound,   ///< none turned up, or could be proven to have it, within the generator's bound on attempts
        NoPuzzle,      ///< every board of this size is solved or unsolvable, as 1×1 is with Goal::Either
        NoLogic,       ///< no logic puzzle to the recipe turned up within the generator's bound on attempts
        Cancelled,
    };
    Reason reason = Reason::Cancelled;
    int parCeiling = 0; ///< with ParImpossible: no board of this size has a higher par
};

class Random;

/// The recipe's goal and rules, with all that it leaves to the seed drawn, and no board yet.
Puzzle drawGoalAndRules(const Recipe &recipe, Random &random);

/// The recipe's rules with a hole, if it draws any: they have the same limits as its puzzles.
Rules limitingRules(const Recipe &recipe);
/// Why no puzzle can be made to the recipe, if its size and rules do not go together.
std::optional<Conflict> findConflict(const Recipe &recipe);

/// The recipe of a small logic puzzle that needs this technique and, beside it, only steps of fewer clues or of one.
Recipe practiceRecipe(Technique technique, std::uint64_t seed);

/// Makes a puzzle that is solvable and not yet solved. Unless it is to be a logic puzzle, a Difficulty succeeds at once
/// for every size that has a puzzle.
std::variant<Puzzle, GenerateFailure> generate(const Recipe &recipe, const std::stop_token &stop = {});

/// A generated puzzle, and the plan that it was made from. That solves it, but need not be optimal unless it
/// is a logic puzzle.
struct Deal {
    Puzzle puzzle;
    Plan plan;
};
/// As generate(), and with the same puzzle.
std::variant<Deal, GenerateFailure> deal(const Recipe &recipe, const std::stop_token &stop = {});

} // namespace fliptile
