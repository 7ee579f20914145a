#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fliptile {

/// The form of a step's argument, in the order in which they are best learnt. A cell is open until it is decided.
enum class Technique : std::uint8_t {
    // One clue.
    LastChance, ///< a lit light has one open cell
    KeepDark,   ///< an unlit light has one open cell
    UsedUp,     ///< a number is at 0
    AllNeeded,  ///< a number has just as many open cells as it needs presses
    // Two clues: what the first says about the cells that they share, and the second then uses.
    ExactlyOne,
    BothOrNeither,
    AtMost,     ///< of two numbers. That the other needs at least so many is the same step, seen from its side
    ExactShare, ///< exactly two or more of them
    OddOrEven,  ///< of three or more cells
    // Three clues.
    Chain,     ///< the first says something to the second, and that to the third
    Pincer,    ///< two each say something to the third
    OddOneOut, ///< the clues' needs are added up, and cells that count twice drop out
    WhatIf,    ///< the opposite of the move leads to a clue that cannot be met
    EachWay,   ///< two clues leave a few ways, and each is tried on the third
};

/// The words for them in files, in the order of their values.
inline constexpr std::array<std::string_view, 14> techniqueNames{
    "last-chance", "keep-dark",   "used-up", "all-needed", "exactly-one", "both-or-neither", "at-most",
    "exact-share", "odd-or-even", "chain",   "pincer",     "odd-one-out", "what-if",         "each-way"};

inline constexpr int mostCluesInAStep = 3;

constexpr int cluesOf(Technique technique)
{
    return technique < Technique::ExactlyOne ? 1 : technique < Technique::Chain ? 2 : 3;
}

} // namespace fliptile
