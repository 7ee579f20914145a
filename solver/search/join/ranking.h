#pragma once

#include "solver/algebra/matrix.h"
#include "solver/support/lazy.h"

namespace fliptile {

/// A coordinate in a quarter and its score there, packed into one word.
class Entry
{
public:
    Entry() = default;
    Entry(Word coordinate, int score)
        : m_bits(score * (std::int64_t{1} << scoreShift) + static_cast<std::int64_t>(coordinate))
    {
    }

    [[nodiscard]] Word coordinate() const { return m_bits & ((Word{1} << scoreShift) - 1); }
    [[nodiscard]] int score() const { return static_cast<int>(m_bits >> scoreShift); }

private:
    static constexpr int scoreShift = 44;

    std::int64_t m_bits = 0;
};

/// Entries as they were found, in any order.
using Batches = std::vector<std::vector<Entry>>;

/// Every entry of a quarter whose score reaches a floor, the highest first.
class Ranking
{
public:
    Ranking() = default;
    /// Sorts the entries that reach the floor, none of which may be missing. Nothing if interrupted.
    static std::optional<Ranking> sorted(const Batches &batches, int floor, const Interrupt &interrupt);

    [[nodiscard]] int floor() const { return m_floor; }
    /// No score is higher.
    [[nodiscard]] int top() const { return m_entries.empty() ? m_floor - 1 : m_entries.front().score(); }
    [[nodiscard]] std::span<const Entry> entries() const { return m_entries; }

private:
    std::vector<Entry> m_entries;
    int m_floor = 0;
};

/// The leading entries of a sorted list that score at least `floor`.
std::span<const Entry> atLeast(std::span<const Entry> entries, int floor);

/// A table of the keys of the best coordinates. A coordinate whose key it does not hold scores below the floor.
class Filter
{
public:
    /// A coordinate's lowest bits, and the next seven. The key of a sum (XOR) is the sum of the keys.
    struct Key {
        std::uint32_t slot = 0;
        std::uint8_t fingerprint = 0;
    };
    /// A slot is a byte: 0, or `oneKey` plus a fingerprint, or `severalKeys`, which matches any fingerprint.
    static constexpr std::uint8_t oneKey = 0x80;
    static constexpr std::uint8_t severalKeys = 1;
    /// A table, or a slice of one, with 2^this slots fits the first-level cache.
    static constexpr int cachedSlotBits = 15;

    Filter() = default;
    /// The floor must be at least the ranking's. About one slot in 2^sparsenessBits is used. Nothing if interrupted.
    static std::optional<Filter> of(const Ranking &ranking, int floor, int rank, int sparsenessBits,
                                    const Interrupt &interrupt);

    [[nodiscard]] int floor() const { return m_floor; }
    [[nodiscard]] int slotBits() const { return m_slotBits; }
    [[nodiscard]] Key keyOf(Word coordinate) const
    {
        return {static_cast<std::uint32_t>(coordinate) & ((1U << m_slotBits) - 1),
                static_cast<std::uint8_t>(coordinate >> m_slotBits & (oneKey - 1))};
    }
    [[nodiscard]] const std::uint8_t *table() const { return m_slots.data(); }

private:
    std::vector<std::uint8_t> m_slots;
    int m_slotBits = 0;
    int m_floor = 0;
};

} // namespace fliptile
