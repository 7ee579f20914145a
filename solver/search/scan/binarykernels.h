#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// The vector loops of the Walsh-Hadamard transform, each compiled for several instruction sets, of which the best is
/// chosen at run time.
///
/// A *term* is a cell: twice its signature within a block of choices, plus 1 if the block's first choice presses it.
/// The *score* of a choice is the number of terms that it leaves unpressed, minus the number that it presses.
namespace fliptile::kernels {

/// A choice within a block.
struct Hit {
    std::uint32_t place = 0;
    int score = 0;
};

/// Gathers the choices that score at least `floor`, in no particular order.
struct Sieve {
    int floor = 0;
    bool rises = false; ///< whether only the highest score is wanted, so that the floor may rise to it
    std::vector<Hit> hits;

    void add(Hit hit)
    {
        if (rises && hit.score > floor) {
            floor = hit.score;
            hits.clear();
        }
        if (hit.score >= floor)
            hits.push_back(hit);
    }
};

inline constexpr int minBlockBits = 4;

/// Scores a block, using the table, which has an entry for each choice. The number of terms must fit in an entry.
void transform(std::span<const std::uint32_t> terms, std::span<std::int16_t> table, Sieve &sieve);
void transform(std::span<const std::uint32_t> terms, std::span<std::int32_t> table, Sieve &sieve);

/// A block in 8 or 64 groups, by the highest bits of the signatures, each with so few terms that its own transform fits
/// in bytes. That doubles the lanes for most of the work.
struct Groups {
    static constexpr std::uint32_t mostTerms = 127;
    static constexpr int minBits = 6;
    static constexpr int maxBits = 13;
    static constexpr std::size_t many = 64;
    /// The levels across the groups run on so many places of every group at a time, a *strip*.
    static constexpr std::size_t stripWidth = std::size_t{1} << minBits;
    /// Among many groups, every score is stored with this added, which makes it an unsigned byte.
    static constexpr std::int8_t bias = -128;

    int bits = 0;                          ///< a group has 2^this choices
    std::span<const std::uint32_t> starts; ///< where each group's terms start, and where the last one's end

    [[nodiscard]] std::size_t size() const { return std::size_t{1} << bits; }
    /// Groups lie a little more than a power of two apart, or they would all compete for one set of the cache.
    [[nodiscard]] std::size_t stride() const { return size() + 64; }
    [[nodiscard]] std::size_t count() const { return starts.size() - 1; }
};

/// Transforms each group by itself. The terms are sorted by the bits of their signatures from minBits on, and the table
/// has `stride() * count()` entries.
void transformGroups(std::span<const std::uint32_t> terms, const Groups &groups, std::span<std::int8_t> table);
/// Finishes the transform, in 16 bits, for the strips from place `first` to before `end`.
void siftStrips(const Groups &groups, std::span<const std::int8_t> table, std::size_t first, std::size_t end,
                Sieve &sieve);

/// Adds bit number `bit` of each term's `rest` to its lowest bit.
void flipTerms(std::span<std::uint32_t> terms, std::span<const std::uint32_t> rest, int bit);

} // namespace fliptile::kernels
