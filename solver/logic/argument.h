#pragma once

#include "solver/logic/overlap.h"

#include <bit>
#include <vector>

namespace fliptile {

/// What an inference rests on.
enum class InferenceKind : std::uint8_t {
    Light,   ///< the clue is a light, and `given` and `cells` are all its open cells
    AtMost,  ///< the clue is a number, and more presses would overshoot it
    AtLeast, ///< it is a number, and fewer would fall short even with all the `others` pressed
    Exactly, ///< it is a number, and both hold
    Sum,     ///< the needs of two or three clues add up to odd or even, and `cells` reach one or three of them
};

/// One sentence of an argument: from a clue and what has been shown before, how many of some cells are pressed.
/// `Group` is what stands for some cells.
template <typename Group>
struct BasicInference {
    using Kind = InferenceKind;

    Kind kind = Kind::Light;
    unsigned clues = 0; ///< a bit for each of the step's clues that it rests on: one, unless it is a Sum
    Group given{};      ///< open cells of the clue about which something has been shown or supposed
    Counts givenCounts; ///< how many of those are pressed
    Group cells{};      ///< what it is about. None if it shows that the clue cannot be met, which ends a WhatIf
    Counts counts;      ///< how many of those are pressed, with what was shown about just these cells before
    int others = 0;     ///< how many open cells the clue has besides

    [[nodiscard]] int clue() const { return std::countr_zero(clues); }
};

namespace logic {

/// A cell that is singled out of its region counts as region 0.
using Inference = BasicInference<Regions>;

/// Why a set of clues decides some cells.
struct Argument {
    Technique technique = Technique::LastChance;
    int supposedIn = 0; ///< with WhatIf, the region of the cell that is supposed to be the opposite of what it is
    std::vector<Inference> inferences;
    /// With EachWay, in place of inferences: the presses in each region, for each way to meet all but the last clue.
    std::vector<std::array<int, regionCount>> ways;
    int lastClue = 0;
    Regions pressed = 0;
    Regions left = 0;
};

/// The plainest argument of at most four sentences for some of what the clues decide. No fewer of them may decide
/// anything.
Argument argumentFor(const Overlap &overlap);

} // namespace logic

} // namespace fliptile
