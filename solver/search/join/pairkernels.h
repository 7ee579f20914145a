#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// The vector loops of the join, each compiled for several instruction sets, of which the best is chosen at run time.
namespace fliptile::kernels {

/// The cells that each coordinate presses, a bit for each: `base` plus one of the rows for each group of its bits.
struct Patterns {
    int cellCount = 0;
    int groupBits = 0;
    std::span<const std::uint64_t> rows;
    std::span<const std::uint64_t> base;
};

/// Sets sums[i] to scores[i] plus the score of coordinates[i] ^ offset.
void addScores(const Patterns &patterns, std::span<const std::uint64_t> coordinates, std::uint64_t offset,
               const int *scores, int *sums);

/// Writes the places of the scores that reach `floor` and returns their number. `places` needs room for all the scores
/// and placesSlack more.
std::size_t placesAtLeast(std::span<const std::int32_t> scores, int floor, std::uint32_t *places);
inline constexpr std::size_t placesSlack = 16;

/// Writes the places where `held` has either what `wanted` has or the wildcard, and returns their number. Both must be
/// followed by slotsSlack more bytes, of which it clears those of `held`. Neither a wanted byte nor the wildcard is 0.
std::size_t placesHolding(std::span<std::uint8_t> held, std::uint8_t *wanted, std::uint8_t wildcard,
                          std::uint32_t *places);
inline constexpr std::size_t slotsSlack = 64;

} // namespace fliptile::kernels
