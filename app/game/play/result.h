#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace fliptile {

/// The steps of help, from gentle to complete. Clues is where to look in a logic puzzle.
enum class Help : std::uint8_t { None, Clues, PressesLeft, Row, NextCell, WholePlan, Playback };

/// How a game was won.
struct Result {
    int presses = 0; ///< as Game::score() counts them
    std::chrono::milliseconds time{0};
    Help help = Help::None;
    /// The presses of the shortest plan that the player had seen before: 0 after any help.
    std::optional<int> seen;

    /// Whether the player could have won so from memory. That earns stars, but sets no record.
    [[nodiscard]] constexpr bool isRepeat() const { return help == Help::None && seen && *seen <= presses; }

    /// One star with help, two without, and three at a proven par. Hints that only showed where to look leave two.
    [[nodiscard]] constexpr int stars(std::optional<int> par) const
    {
        if (help != Help::None)
            return help == Help::Clues ? 2 : 1;
        return presses <= par ? 3 : 2;
    }

    friend bool operator==(const Result &, const Result &) = default;
};

inline constexpr int mostStars = 3;

} // namespace fliptile
