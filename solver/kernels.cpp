#include "solver/kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fliptile::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The table is handled in lines of this many scores, whatever the width of a vector.
constexpr std::size_t lineSize = std::size_t{1} << minTableBits;

template <typename Score>
using LineTag = hn::CappedTag<Score, lineSize>;

/// For the low bits of a term, its contribution to each score of its line.
template <typename Score>
alignas(64) constexpr auto linePatterns = [] {
    std::array<Score, 2 * lineSize * lineSize> patterns{};
    for (std::size_t term = 0; term < 2 * lineSize; ++term) {
        for (std::size_t choice = 0; choice < lineSize; ++choice)
            patterns[term * lineSize + choice] = std::popcount(term & (2 * choice + 1)) % 2 == 0 ? 1 : -1;
    }
    return patterns;
}();

template <typename Vector>
HWY_INLINE void butterfly(Vector &low, Vector &high)
{
    const Vector sum = hn::Add(low, high);
    high = hn::Sub(low, high);
    low = sum;
}

/// One level of the transform, between entries `stride` apart.
template <typename Score>
void oneLevel(Score *table, std::size_t size, std::size_t stride)
{
    const LineTag<Score> tag;
    for (Score *group = table; group < table + size; group += 2 * stride) {
        for (Score *at = group; at < group + stride; at += hn::Lanes(tag)) {
            auto low = hn::LoadU(tag, at);
            auto high = hn::LoadU(tag, at + stride);
            butterfly(low, high);
            hn::StoreU(low, tag, at);
            hn::StoreU(high, tag, at + stride);
        }
    }
}

/// Three levels at once, in registers. Returns the highest result if asked to.
template <bool FindHighest, typename Score>
int threeLevels(Score *table, std::size_t size, std::size_t stride)
{
    const LineTag<Score> tag;
    auto highest = hn::Set(tag, std::numeric_limits<Score>::min());
    for (Score *group = table; group < table + size; group += 8 * stride) {
        for (Score *at = group; at < group + stride; at += hn::Lanes(tag)) {
            auto v0 = hn::LoadU(tag, at), v1 = hn::LoadU(tag, at + stride);
            auto v2 = hn::LoadU(tag, at + 2 * stride), v3 = hn::LoadU(tag, at + 3 * stride);
            auto v4 = hn::LoadU(tag, at + 4 * stride), v5 = hn::LoadU(tag, at + 5 * stride);
            auto v6 = hn::LoadU(tag, at + 6 * stride), v7 = hn::LoadU(tag, at + 7 * stride);
            butterfly(v0, v1), butterfly(v2, v3), butterfly(v4, v5), butterfly(v6, v7);
            butterfly(v0, v2), butterfly(v1, v3), butterfly(v4, v6), butterfly(v5, v7);
            butterfly(v0, v4), butterfly(v1, v5), butterfly(v2, v6), butterfly(v3, v7);
            hn::StoreU(v0, tag, at), hn::StoreU(v1, tag, at + stride);
            hn::StoreU(v2, tag, at + 2 * stride), hn::StoreU(v3, tag, at + 3 * stride);
            hn::StoreU(v4, tag, at + 4 * stride), hn::StoreU(v5, tag, at + 5 * stride);
            hn::StoreU(v6, tag, at + 6 * stride), hn::StoreU(v7, tag, at + 7 * stride);
            if constexpr (FindHighest) {
                highest = hn::Max(highest, hn::Max(hn::Max(hn::Max(v0, v1), hn::Max(v2, v3)),
                                                   hn::Max(hn::Max(v4, v5), hn::Max(v6, v7))));
            }
        }
    }
    return FindHighest ? hn::GetLane(hn::MaxOfLanes(tag, highest)) : 0;
}

template <typename Score>
int transformAny(std::span<const std::uint32_t> terms, std::span<Score> scores)
{
    const LineTag<Score> tag;
    Score *const table = scores.data();
    const std::size_t size = scores.size();

    // Adding a whole line for each term does the lowest levels for free, and leaves none that would mix lanes.
    std::fill_n(table, size, 0);
    for (const std::uint32_t term : terms) {
        Score *line = table + term / (2 * lineSize) * lineSize;
        const Score *pattern = linePatterns<Score>.data() + term % (2 * lineSize) * lineSize;
        for (std::size_t lane = 0; lane < lineSize; lane += hn::Lanes(tag))
            hn::StoreU(hn::Add(hn::LoadU(tag, line + lane), hn::Load(tag, pattern + lane)), tag, line + lane);
    }

    std::size_t stride = lineSize;
    for (; std::countr_zero(size / stride) % 3 != 0; stride *= 2)
        oneLevel(table, size, stride);
    for (; 8 * stride < size; stride *= 8)
        threeLevels<false>(table, size, stride);
    return stride < size ? threeLevels<true>(table, size, stride) : *std::max_element(table, table + size);
}

template <typename Score>
std::size_t findAny(std::span<const Score> table, int score)
{
    const LineTag<Score> tag;
    const auto wanted = hn::Set(tag, static_cast<Score>(score));
    for (std::size_t place = 0;; place += hn::Lanes(tag)) {
        const auto equal = hn::Eq(hn::LoadU(tag, table.data() + place), wanted);
        if (!hn::AllFalse(tag, equal))
            return place + hn::FindFirstTrue(tag, equal);
    }
}

int transform16(std::span<const std::uint32_t> terms, std::span<std::int16_t> table)
{
    return transformAny(terms, table);
}

int transform32(std::span<const std::uint32_t> terms, std::span<std::int32_t> table)
{
    return transformAny(terms, table);
}

std::size_t find16(std::span<const std::int16_t> table, int score)
{
    return findAny(table, score);
}

std::size_t find32(std::span<const std::int32_t> table, int score)
{
    return findAny(table, score);
}

void flipLowBits(std::span<std::uint32_t> terms, std::span<const std::uint32_t> rest, int bit)
{
    const LineTag<std::uint32_t> tag;
    std::size_t place = 0;
    for (; place + hn::Lanes(tag) <= terms.size(); place += hn::Lanes(tag)) {
        const auto flips = hn::And(hn::ShiftRightSame(hn::LoadU(tag, &rest[place]), bit), hn::Set(tag, 1));
        hn::StoreU(hn::Xor(hn::LoadU(tag, &terms[place]), flips), tag, &terms[place]);
    }
    for (; place < terms.size(); ++place)
        terms[place] ^= rest[place] >> bit & 1;
}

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

void probeBitmap(const std::uint32_t *bitmap, const std::uint32_t *outerKeys, Run outer, const std::uint32_t *innerKeys,
                 Run inner, std::vector<Match> &matches)
{
    const LineTag<std::uint32_t> tag;
    const hn::RebindToSigned<decltype(tag)> indexTag;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(tag));
    for (std::uint32_t first = inner.begin; first < inner.end; first += lanes) {
        const auto keys = hn::LoadU(tag, innerKeys + first);
        for (std::uint32_t place = outer.begin; place < outer.end; ++place) {
            const auto sums = hn::Xor(keys, hn::Set(tag, outerKeys[place]));
            const auto words = hn::GatherIndex(tag, bitmap, hn::BitCast(indexTag, hn::ShiftRight<5>(sums)));
            const auto hits = hn::TestBit(hn::Shr(words, hn::And(sums, hn::Set(tag, 31))), hn::Set(tag, 1));
            if (hn::AllFalse(tag, hits))
                continue;
            std::array<std::uint8_t, 8> bytes{};
            hn::StoreMaskBits(tag, hits, bytes.data());
            for (unsigned bits = bytes[0] | bytes[1] << 8; bits != 0; bits &= bits - 1) {
                if (const std::uint32_t other = first + std::countr_zero(bits); other < inner.end)
                    matches.push_back({place, other});
            }
        }
    }
}

} // namespace fliptile::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliptile::kernels {

HWY_EXPORT(transform16);
HWY_EXPORT(transform32);
HWY_EXPORT(find16);
HWY_EXPORT(find32);
HWY_EXPORT(flipLowBits);
HWY_EXPORT(selectPlaces);
HWY_EXPORT(probeBitmap);

int transform(std::span<const std::uint32_t> terms, std::span<std::int16_t> table)
{
    return HWY_DYNAMIC_DISPATCH(transform16)(terms, table);
}

int transform(std::span<const std::uint32_t> terms, std::span<std::int32_t> table)
{
    return HWY_DYNAMIC_DISPATCH(transform32)(terms, table);
}

void flipTerms(std::span<std::uint32_t> terms, std::span<const std::uint32_t> rest, int bit)
{
    HWY_DYNAMIC_DISPATCH(flipLowBits)(terms, rest, bit);
}

std::size_t find(std::span<const std::int16_t> table, int score)
{
    return HWY_DYNAMIC_DISPATCH(find16)(table, score);
}

std::size_t find(std::span<const std::int32_t> table, int score)
{
    return HWY_DYNAMIC_DISPATCH(find32)(table, score);
}

std::size_t placesAtLeast(std::span<const std::int32_t> scores, int floor, std::uint32_t *places)
{
    return HWY_DYNAMIC_DISPATCH(selectPlaces)(scores, floor, places);
}

void probe(const std::uint32_t *bitmap, const std::uint32_t *outerKeys, Run outer, const std::uint32_t *innerKeys,
           Run inner, std::vector<Match> &matches)
{
    HWY_DYNAMIC_DISPATCH(probeBitmap)(bitmap, outerKeys, outer, innerKeys, inner, matches);
}

} // namespace fliptile::kernels
#endif
