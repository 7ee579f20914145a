#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fliptile {

/// Of a logic puzzle: whether its hardest step takes one clue, two or three. Of any other: a band of pars, relative to
/// what the size allows.
enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
/// The words for them in files and on the command line, in the order of their values.
inline constexpr std::array<std::string_view, 3> difficultyNames{"easy", "medium", "hard"};

} // namespace fliptile
