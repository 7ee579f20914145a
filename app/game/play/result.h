#pragma once

#include <chrono>
#include <cstdint>

namespace fliptile {

/// The steps of help, from gentle to complete. Clues is where to look in a logic puzzle.
enum class Help : std::uint8_t { None, Clues, PressesLeft, Row, NextCell, WholePlan, Playback };

/// How a game was won.
struct Result {
    int presses = 0; ///< as Game::score() counts them
    std::chrono::milliseconds time{0};
    Help help = Help::None;
    int cancelled = 0; ///< of the presses, those that cancel one another

    /// Whether the presses, less those that cancel, are as few as can be.
    [[nodiscard]] constexpr bool comesTo(int par) const { return presses - cancelled == par; }

    /// One star for a win. Without help, three at par, and two within par + 4 or if the presses come to par. A logic
    /// puzzle is always won at par, and keeps two if hints only showed where to look.
    [[nodiscard]] constexpr int stars(int par) const
    {
        if (help != Help::None)
            return help == Help::Clues ? 2 : 1;
        if (presses <= par)
            return 3;
        return presses <= par + 4 || comesTo(par) ? 2 : 1;
    }

    friend bool operator==(const Result &, const Result &) = default;
};

inline constexpr int mostStars = 3;

} // namespace fliptile
