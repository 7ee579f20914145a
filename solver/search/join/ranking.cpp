#include "solver/search/join/ranking.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

namespace {

/// Memory is touched in pieces of this many bytes, with a chance to stop between them.
constexpr std::size_t pieceBytes = std::size_t{1} << 22;

template <typename Value>
bool grow(std::vector<Value> &values, std::size_t size, const Interrupt &interrupt)
{
    values.reserve(size);
    while (values.size() < size) {
        if (interrupt())
            return false;
        values.resize(std::min(size, values.size() + pieceBytes / sizeof(Value)));
    }
    return true;
}

} // namespace

std::optional<Ranking> Ranking::sorted(const Batches &batches, int floor, const Interrupt &interrupt)
{
    int top = floor;
    for (const std::vector<Entry> &batch : batches) {
        if (interrupt())
            return std::nullopt;
        for (const Entry entry : batch)
            top = std::max(top, entry.score());
    }

    // A counting sort: the scores of a quarter all have one parity, and few of them occur.
    const auto levelOf = [&](int score) { return static_cast<std::size_t>((top - score) / 2); };
    std::vector<std::uint32_t> starts(levelOf(floor) + 2);
    for (const std::vector<Entry> &batch : batches) {
        if (interrupt())
            return std::nullopt;
        for (const Entry entry : batch) {
            if (entry.score() >= floor)
                ++starts[levelOf(entry.score()) + 1];
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    Ranking ranking;
    ranking.m_floor = floor;
    if (!grow(ranking.m_entries, starts.back(), interrupt))
        return std::nullopt;
    for (const std::vector<Entry> &batch : batches) {
        if (interrupt())
            return std::nullopt;
        for (const Entry entry : batch) {
            if (entry.score() >= floor)
                ranking.m_entries[starts[levelOf(entry.score())]++] = entry;
        }
    }
    return ranking;
}

std::span<const Entry> atLeast(std::span<const Entry> entries, int floor)
{
    return {entries.begin(),
            std::partition_point(entries.begin(), entries.end(), [&](Entry entry) { return entry.score() >= floor; })};
}

std::optional<Filter> Filter::of(const Ranking &ranking, int floor, int rank, int sparsenessBits,
                                 const Interrupt &interrupt)
{
    constexpr int mostSlotBits = 25;
    constexpr std::size_t entriesBetweenChecks = 1 << 16;
    const std::span<const Entry> entries = atLeast(ranking.entries(), floor);

    Filter filter;
    filter.m_floor = floor;
    const int sparseBits = static_cast<int>(std::bit_width(entries.size())) + sparsenessBits;
    filter.m_slotBits = std::min(rank, std::clamp(sparseBits, cachedSlotBits, mostSlotBits));
    if (!grow(filter.m_slots, std::size_t{1} << filter.m_slotBits, interrupt))
        return std::nullopt;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (index % entriesBetweenChecks == 0 && interrupt())
            return std::nullopt;
        const Key key = filter.keyOf(entries[index].coordinate());
        std::uint8_t &slot = filter.m_slots[key.slot];
        slot = slot == 0 ? oneKey | key.fingerprint : severalKeys;
    }
    return filter;
}

} // namespace fliptile
