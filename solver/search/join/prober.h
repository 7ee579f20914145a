#pragma once

#include "solver/search/join/pairkernels.h"
#include "solver/search/join/ranking.h"

#include <array>

namespace fliptile {

/// A run of places in a list.
struct Run {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::uint32_t size() const { return end - begin; }
};

/// A place in each of two lists.
struct Match {
    std::uint32_t outer = 0;
    std::uint32_t inner = 0;
};

/// A list of a filter's keys, laid out for a Prober.
class Keys
{
public:
    void resize(std::size_t count);
    void set(std::size_t place, Filter::Key key);

private:
    friend class Prober;

    std::vector<std::uint32_t> m_slots;
    std::vector<std::uint64_t> m_marks; ///< what a slot with only this key would hold, in every byte
};

/// Finds the pairs of keys whose sum a filter holds. It copies out their slots with plain loads, which takes half the
/// time of a processor's gather instruction, and compares a few thousand at once.
class Prober
{
public:
    static constexpr std::uint32_t longestRun = 256;

    /// The lists must outlive it.
    Prober(const Keys &outer, const Keys &inner) : m_outer(outer), m_inner(inner) {}

    /// Tries each pair of places in the runs. The inner one is no longer than longestRun.
    void probe(const Filter &filter, Run outer, Run inner);
    /// Compares what has only been copied so far.
    void flush();
    /// Grows as the pairs are compared, until the caller clears it.
    [[nodiscard]] std::vector<Match> &matches() { return m_matches; }

private:
    /// A few outer keys, which stay in registers, with a run of inner ones.
    struct Tile {
        std::uint32_t end = 0; ///< of its bytes
        std::uint32_t width = 0;
        Run outer;
        std::uint32_t innerEnd = 0;
    };
    static constexpr std::uint32_t widestTile = 8;
    static constexpr std::size_t capacity = std::size_t{widestTile} * longestRun;

    template <typename Row>
    void copyTile(const std::uint8_t *table, Run outer, Run inner);

    const Keys &m_outer;
    const Keys &m_inner;
    std::vector<Tile> m_tiles;
    std::uint32_t m_used = 0;
    std::array<std::uint8_t, capacity + kernels::slotsSlack> m_held;
    std::array<std::uint8_t, capacity + kernels::slotsSlack> m_wanted{};
    std::array<std::uint32_t, capacity> m_places;
    std::vector<Match> m_matches;
};

} // namespace fliptile
