#pragma once

#include "game/picture/tracing.h"

#include <stop_token>

namespace fliptile {

/// A rule that can be offered by name for the board in a picture.
struct NamedRule {
    enum class Kind : std::uint8_t {
        Neighbours, ///< the cross, the six around a hexagon, or the lights that stand next to one
        Shape,      ///< another shape, or wrapped edges
        Row,        ///< of lights, in the order in which they were placed
        Ring,
    };

    Kind kind = Kind::Neighbours;
    Rules rules;
};

/// "Its neighbours", with the puzzle's colours and holes.
Rules neighbourRule(const Tracing &tracing, const Puzzle &puzzle);
/// That one first. No two of them act alike on this board, and all are within the limits of size.
std::vector<NamedRule> namedRules(const Tracing &tracing, const Puzzle &puzzle);
/// Whether what was known of the old puzzle's presses says what each of the next one's does. Links say nothing about a
/// cell that was a hole.
bool keepsRule(const Puzzle &old, const Puzzle &next);

/// The goal of every light in one colour.
Goal goalOfColor(const Puzzle &puzzle, int color);
/// The other way round; nothing for "alike" and for a pattern.
std::optional<int> goalColorOf(const Puzzle &puzzle);

/// A rule and a goal under which an unsolvable board can be solved.
struct WorkingChoice {
    std::optional<NamedRule> rule; ///< nothing for the puzzle's own
    std::optional<int> goalColor;  ///< likewise
};

/// Those that differ in the goal alone, then in the rule alone. Only if there are none, those that differ in both.
std::vector<WorkingChoice> alternativesTo(const Traced &traced, const std::stop_token &stop = {});

} // namespace fliptile
