#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// The vector loops, each compiled for several instruction sets, of which the best is chosen at run time.
namespace fliptile::kernels {

/// A table of scores has at least 2^minTableBits entries.
inline constexpr int minTableBits = 4;

/// Fills the table, whose size is a power of two, with each choice's score (its unpressed cells minus its pressed ones)
/// and returns the highest. A term is a cell: twice its signature, plus 1 if choice 0 presses it. The number of terms
/// must fit in a score.
int transform(std::span<const std::uint32_t> terms, std::span<std::int16_t> table);
int transform(std::span<const std::uint32_t> terms, std::span<std::int32_t> table);

/// Adds bit number `bit` of each term's `rest` to its lowest bit.
void flipTerms(std::span<std::uint32_t> terms, std::span<const std::uint32_t> rest, int bit);

/// The first place that holds `score`, in a table that transform() filled and that holds it.
std::size_t find(std::span<const std::int16_t> table, int score);
std::size_t find(std::span<const std::int32_t> table, int score);

/// Writes the places of the scores that reach `floor` and returns their number. `places` needs room for all the scores
/// and placesSlack more.
std::size_t placesAtLeast(std::span<const std::int32_t> scores, int floor, std::uint32_t *places);
inline constexpr std::size_t placesSlack = 16;

/// A place in each of two lists.
struct Match {
    std::uint32_t outer = 0;
    std::uint32_t inner = 0;
};

/// A run of places in a list.
struct Run {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Appends each pair of places in the runs whose keys add up (XOR) to the number of a set bit of the bitmap. The inner
/// keys must be followed by placesSlack more.
void probe(const std::uint32_t *bitmap, const std::uint32_t *outerKeys, Run outer, const std::uint32_t *innerKeys,
           Run inner, std::vector<Match> &matches);

} // namespace fliptile::kernels
