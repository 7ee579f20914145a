#include "solver/search/join/prober.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace fliptile {

namespace {

constexpr std::uint64_t everyByte = 0x0101010101010101;

} // namespace

/// A tile may read past the end, and must find keys there that are in range.
void Keys::resize(std::size_t count)
{
    m_slots.assign(count + sizeof(std::uint64_t), 0);
    m_marks.resize(m_slots.size());
}

void Keys::set(std::size_t place, Filter::Key key)
{
    m_slots[place] = key.slot;
    m_marks[place] = everyByte * (Filter::oneKey | key.fingerprint);
}

void Prober::probe(const Filter &filter, Run outer, Run inner)
{
    for (; outer.size() > widestTile / 2; outer.begin = std::min(outer.end, outer.begin + widestTile))
        copyTile<std::uint64_t>(filter.table(), outer, inner);
    if (outer.size() > widestTile / 4)
        copyTile<std::uint32_t>(filter.table(), outer, inner);
    else if (outer.size() > 0)
        copyTile<std::uint16_t>(filter.table(), outer, inner);
}

/// A row has a byte for each outer key of the tile.
template <typename Row>
void Prober::copyTile(const std::uint8_t *table, Run outer, Run inner)
{
    constexpr std::uint32_t width = sizeof(Row);
    if (m_used + width * inner.size() > capacity)
        flush();

    const std::uint32_t *outerSlots = &m_outer.m_slots[outer.begin];
    std::uint64_t fingerprints = 0;
    // The keys are spelled out one by one, so that they stay in registers.
    [&]<std::size_t... Key>(std::index_sequence<Key...>)
    {
        const std::array<std::size_t, width> keys{outerSlots[Key]...};
        fingerprints = (... | (m_outer.m_marks[outer.begin + Key] & std::uint64_t{Filter::oneKey - 1} << 8 * Key));
        std::uint8_t *held = &m_held[m_used];
        for (const std::size_t slot : std::span(m_inner.m_slots).subspan(inner.begin, inner.size())) {
            ((held[Key] = table[slot ^ keys[Key]]), ...);
            held += width;
        }
    }
    (std::make_index_sequence<width>());

    std::uint8_t *wanted = &m_wanted[m_used];
    for (const std::uint64_t marks : std::span(m_inner.m_marks).subspan(inner.begin, inner.size())) {
        const auto row = static_cast<Row>(marks ^ fingerprints);
        std::memcpy(wanted, &row, width);
        wanted += width;
    }
    m_used += width * inner.size();
    m_tiles.push_back({m_used, width, outer, inner.end});
}

void Prober::flush()
{
    const std::size_t count =
        kernels::placesHolding({m_held.data(), m_used}, m_wanted.data(), Filter::severalKeys, m_places.data());
    auto tile = m_tiles.begin();
    for (const std::uint32_t place : std::span(m_places).first(count)) {
        while (place >= tile->end)
            ++tile;
        const std::uint32_t bytesAfter = tile->end - 1 - place;
        const std::uint32_t outer = tile->outer.begin + (~bytesAfter & (tile->width - 1));
        if (outer < tile->outer.end)
            m_matches.push_back({outer, tile->innerEnd - 1 - (bytesAfter >> std::countr_zero(tile->width))});
    }
    m_tiles.clear();
    m_used = 0;
}

} // namespace fliptile
