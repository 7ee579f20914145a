#pragma once

#include "solver/planspace.h"

#include <compare>

namespace fliptile {

/// A choice, as a number, with the presses of its plan. The better of two is the smaller.
struct Candidate {
    int presses = 0;
    std::uint64_t number = 0;

    friend auto operator<=>(const Candidate &, const Candidate &) = default;
};

/// Counts the presses of every plan modulo 2, by a Walsh-Hadamard transform in blocks that fit the cache. The blocks
/// come in chunks of about a millisecond, which threads may work on at once.
class BinaryTransform
{
public:
    explicit BinaryTransform(const PlanSpace &space);

    [[nodiscard]] std::uint64_t chunkCount() const { return std::uint64_t{1} << m_chunkCountBits; }
    [[nodiscard]] Candidate bestIn(std::uint64_t chunk) const;

private:
    template <typename Score>
    [[nodiscard]] Candidate bestIn(std::uint64_t chunk) const;

    PlanSpace m_space;
    int m_blockBits;
    int m_chunkBits; ///< a chunk has 2^this blocks
    int m_chunkCountBits;
};

/// The same modulo 3, with a butterfly of three.
class TernaryTransform
{
public:
    explicit TernaryTransform(const PlanSpace &space);

    [[nodiscard]] std::uint64_t chunkCount() const { return m_chunkCount; }
    [[nodiscard]] Candidate bestIn(std::uint64_t chunk) const;

private:
    PlanSpace m_space;
    int m_lineDigits;  ///< a block has 3^this lines
    int m_chunkDigits; ///< a chunk has 3^this blocks
    std::uint64_t m_chunkCount;
};

/// The choice that a number stands for.
std::vector<Word> choiceFor(Field field, std::uint64_t number);

} // namespace fliptile
