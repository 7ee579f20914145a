#include "solver/search/join/pairkernels.h"

#include "solver/reduce/quartering.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/join/pairkernels.cpp"
#include <hwy/foreach_target.h>

// This has to follow foreach_target.h.
#include "solver/search/scan/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fliptile::kernels::HWY_NAMESPACE {

template <typename Lane>
using LineTag = hn::CappedTag<Lane, placesSlack>;

std::size_t selectPlaces(std::span<const std::int32_t> scores, int floor, std::uint32_t *places)
{
    const LineTag<std::int32_t> tag;
    const hn::RebindToUnsigned<decltype(tag)> placeTag;
    const auto below = hn::Set(tag, floor - 1);
    auto current = hn::Iota(placeTag, 0);
    std::size_t count = 0;
    std::size_t place = 0;
    for (; place + hn::Lanes(tag) <= scores.size(); place += hn::Lanes(tag)) {
        const auto reached = hn::RebindMask(placeTag, hn::Gt(hn::LoadU(tag, &scores[place]), below));
        count += hn::CompressStore(current, reached, placeTag, places + count);
        current = hn::Add(current, hn::Set(placeTag, static_cast<std::uint32_t>(hn::Lanes(tag))));
    }
    for (; place < scores.size(); ++place) {
        places[count] = static_cast<std::uint32_t>(place);
        count += scores[place] >= floor ? 1 : 0;
    }
    return count;
}

std::size_t selectHolding(std::span<std::uint8_t> held, std::uint8_t *wanted, std::uint8_t wildcard,
                          std::uint32_t *places)
{
    const hn::CappedTag<std::uint8_t, slotsSlack> tag;
    std::fill_n(held.data() + held.size(), slotsSlack, 0);
    std::fill_n(wanted + held.size(), slotsSlack, wildcard);
    // Hits are rare and come at random, so the first of each line is noted without a branch.
    std::size_t count = 0;
    for (std::uint32_t first = 0; first < held.size(); first += slotsSlack) {
        std::uint64_t hits = 0;
        for (std::size_t lane = 0; lane < slotsSlack; lane += hn::Lanes(tag)) {
            const auto bytes = hn::LoadU(tag, held.data() + first + lane);
            hits |= bitsOf(tag, hn::Or(hn::Eq(bytes, hn::LoadU(tag, wanted + first + lane)),
                                       hn::Eq(bytes, hn::Set(tag, wildcard))))
                    << lane;
        }
        places[count] = first + std::countr_zero(hits);
        count += hits != 0 ? 1 : 0;
        while (HWY_UNLIKELY((hits &= hits - 1) != 0))
            places[count++] = first + std::countr_zero(hits);
    }
    return count;
}

void addPatternScores(const Patterns &patterns, std::span<const std::uint64_t> coordinates, std::uint64_t offset,
                      const int *scores, int *sums)
{
    const hn::CappedTag<std::uint64_t, patternRowUnit> tag;
    const std::size_t words = patterns.base.size();
    const std::size_t groupSize = std::size_t{1} << patterns.groupBits;
    const std::size_t groups = patterns.rows.size() / groupSize / std::max<std::size_t>(words, 1);
    std::array<const std::uint64_t *, 16> rows{};
    for (std::size_t index = 0; index < coordinates.size(); ++index) {
        std::uint64_t bits = coordinates[index] ^ offset;
        for (std::size_t group = 0; group < groups; ++group, bits >>= patterns.groupBits)
            rows[group] = patterns.rows.data() + (group * groupSize + (bits & (groupSize - 1))) * words;
        auto pressed = hn::Zero(tag);
        for (std::size_t word = 0; word < words; word += hn::Lanes(tag)) {
            auto cells = hn::LoadU(tag, patterns.base.data() + word);
            for (std::size_t group = 0; group < groups; ++group)
                cells = hn::Xor(cells, hn::LoadU(tag, rows[group] + word));
            pressed = hn::Add(pressed, hn::PopulationCount(cells));
        }
        sums[index] =
            scores[index] + patterns.cellCount - 2 * static_cast<int>(hn::GetLane(hn::SumOfLanes(tag, pressed)));
    }
}

} // namespace fliptile::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliptile::kernels {

HWY_EXPORT(selectPlaces);
HWY_EXPORT(selectHolding);
HWY_EXPORT(addPatternScores);

void addScores(const Patterns &patterns, std::span<const std::uint64_t> coordinates, std::uint64_t offset,
               const int *scores, int *sums)
{
    HWY_DYNAMIC_DISPATCH(addPatternScores)(patterns, coordinates, offset, scores, sums);
}

std::size_t placesAtLeast(std::span<const std::int32_t> scores, int floor, std::uint32_t *places)
{
    return HWY_DYNAMIC_DISPATCH(selectPlaces)(scores, floor, places);
}

std::size_t placesHolding(std::span<std::uint8_t> held, std::uint8_t *wanted, std::uint8_t wildcard,
                          std::uint32_t *places)
{
    return HWY_DYNAMIC_DISPATCH(selectHolding)(held, wanted, wildcard, places);
}

} // namespace fliptile::kernels
#endif
