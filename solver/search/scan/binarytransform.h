#pragma once

#include "solver/reduce/planspace.h"
#include "solver/search/scan/halfkernels.h"

#include <functional>
#include <optional>

namespace fliptile {

/// Scores every choice modulo 2, by a Walsh-Hadamard transform in blocks that fit the cache. The blocks come in chunks
/// of about a millisecond, which threads may work on at once.
class BinaryTransform
{
public:
    /// Takes each cell's signature, of `dimension` bits, and whether choice 0 presses it.
    BinaryTransform(int dimension, std::span<const Word> signatures, std::span<const Grid::Value> pressed);

    [[nodiscard]] std::uint64_t chunkCount() const { return std::uint64_t{1} << m_chunkCountBits; }
    [[nodiscard]] std::size_t bytesForAChunk() const { return 8 * m_terms.size() + (std::size_t{8} << m_blockBits); }
    [[nodiscard]] Candidate bestIn(std::uint64_t chunk) const;
    /// After each block that has hits, shows `take` the number of its first choice. That may raise the sieve's floor.
    void sift(std::uint64_t chunk, kernels::Sieve &sieve, const std::function<void(Word)> &take) const;

private:
    /// Finds where the terms of each group start, and returns whether the groups are small enough.
    bool tryGroups(std::span<const Word> signatures, int blockBits, int groupCountBits);
    [[nodiscard]] kernels::Groups groups() const { return {m_groupBits, m_groupStarts}; }
    void siftGroups(std::span<const std::uint32_t> terms, std::span<std::int8_t> table, kernels::Sieve &sieve) const;
    template <typename Score>
    void siftWith(std::uint64_t chunk, kernels::Sieve &sieve, const std::function<void(Word)> &take) const;

    int m_dimension;
    int m_blockBits = 0;
    int m_chunkBits = 0; ///< a chunk has 2^this blocks
    int m_chunkCountBits = 0;
    int m_groupBits = 0;
    std::vector<std::uint32_t> m_groupStarts;    ///< empty if the block is not in groups
    std::optional<kernels::Rounding> m_rounding; ///< if it is in many
    std::vector<Word> m_terms;                   ///< with whole signatures
};

} // namespace fliptile
