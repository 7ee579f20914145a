#pragma once

#include "solver/puzzle/goal.h"
#include "solver/puzzle/plancount.h"

#include <functional>
#include <stop_token>

namespace fliptile {

/// What holds for every board of one size under one set of rules. Copies are cheap, and threads may share one.
struct Algebra {
    /// The most presses that are independent: no combination of them changes nothing. Rank and nullity add up to the
    /// cells that can be pressed.
    int rank = 0;
    /// The fewest quiet patterns of which all the others are combinations.
    int nullity = 0;
    /// How many plans a solvable board has for one target.
    PlanCount plans;
    /// Exactly one board in so many can be taken to the goal.
    PlanCount solvableOneIn;
    /// Makes one pattern of a basis, numbered from 0 to nullity - 1. Each takes a byte a cell, and the largest boards
    /// have nearly a thousand, so ask only for those in use.
    ///
    /// With a prime number of colours, they are in the order of their first cells, where each is 1 and the others 0.
    std::function<Plan(int)> quietPattern;
};

/// The size and the rules must have no conflict. Numbers play no part: this is the algebra of the lights. Nothing if
/// `stop` is requested.
std::optional<Algebra> analyze(Size size, const Rules &rules, const Goal &goal = {}, const std::stop_token &stop = {});

} // namespace fliptile
