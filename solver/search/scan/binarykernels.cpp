#include "solver/search/scan/binarykernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/scan/binarykernels.cpp"
#include <hwy/foreach_target.h>

// This has to follow foreach_target.h.
#include "solver/search/scan/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fliptile::kernels::HWY_NAMESPACE {

/// A table is handled in lines of this many scores, whatever the width of a vector.
template <typename Score>
constexpr std::size_t lineSize = sizeof(Score) == 1 ? Groups::stripWidth : 1 << minBlockBits;

template <typename Score>
using LineTag = hn::CappedTag<Score, lineSize<Score>>;

/// For the low bits of a term, its contribution to each score of its line.
template <typename Score>
alignas(64) constexpr auto linePatterns = [] {
    constexpr std::size_t size = lineSize<Score>;
    std::array<Score, 2 * size * size> patterns{};
    for (std::size_t term = 0; term < 2 * size; ++term) {
        for (std::size_t choice = 0; choice < size; ++choice)
            patterns[term * size + choice] = std::popcount(term & (2 * choice + 1)) % 2 == 0 ? 1 : -1;
    }
    return patterns;
}();

template <typename Score>
HWY_INLINE auto load(const Score *from)
{
    return hn::LoadU(LineTag<Score>(), from);
}

// Adding a whole line for each term does the lowest levels for free, and leaves none that would mix lanes.

template <typename Score>
HWY_INLINE const Score *patternOf(std::uint32_t term)
{
    return linePatterns<Score>.data() + term % (2 * lineSize<Score>)*lineSize<Score>;
}

template <typename Score>
HWY_INLINE void fillLines(std::span<const std::uint32_t> terms, Score *table, std::size_t size)
{
    std::fill_n(table, size, 0);
    for (const std::uint32_t term : terms) {
        Score *to = table + (term / 2 & (size - lineSize<Score>));
        for (std::size_t lane = 0; lane < lineSize<Score>; lane += hn::Lanes(LineTag<Score>()))
            hn::StoreU(hn::Add(load(to + lane), load(patternOf<Score>(term) + lane)), LineTag<Score>(), to + lane);
    }
}

/// The same on a table of zeros, for terms that are sorted by line. Their sums stay in registers, so no load waits for
/// a store.
HWY_INLINE void fillSortedLines(std::span<const std::uint32_t> terms, std::int8_t *table, std::size_t size)
{
    const LineTag<std::int8_t> tag;
    constexpr std::size_t line = lineSize<std::int8_t>;
    for (std::size_t lane = 0; lane < line; lane += hn::Lanes(tag)) {
        auto sum = hn::Zero(tag);
        std::size_t latest = 0;
        for (const std::uint32_t term : terms) {
            const std::size_t place = term / 2 & (size - line);
            const auto pattern = load(patternOf<std::int8_t>(term) + lane);
            sum = place == latest ? hn::Add(sum, pattern) : pattern;
            hn::StoreU(sum, tag, table + place + lane);
            latest = place;
        }
    }
}

/// The levels from the lines on, up to but without those of strides from `end` on.
template <typename Score>
HWY_INLINE void middleLevels(Score *table, std::size_t size, std::size_t end)
{
    using Tag = LineTag<Score>;
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    std::size_t stride = lineSize<Score>;
    for (; std::countr_zero(end / stride) % 3 != 0; stride *= 2) {
        for (Score *run = table; run < table + size; run += 2 * stride) {
            for (Score *at = run; at < run + stride; at += lanes) {
                auto low = load(at);
                auto high = load(at + stride);
                Butterfly::of(low, high);
                hn::StoreU(low, tag, at);
                hn::StoreU(high, tag, at + stride);
            }
        }
    }
    for (; stride < end; stride *= 8) {
        for (Score *run = table; run < table + size; run += 8 * stride) {
            for (Score *at = run; at < run + stride; at += lanes)
                Eight<Tag>::at(at, stride).twoLevels().thirdLevel().store(at, stride);
        }
    }
}

/// Adds the hits among `count` vectors of finished scores, whose places are `placeStride` apart.
template <typename Tag>
HWY_NOINLINE void sift(const hn::TFromD<Tag> *scores, std::size_t count, std::size_t place, std::size_t placeStride,
                       Sieve &sieve)
{
    const Tag tag;
    for (std::size_t run = 0; run < count; ++run, scores += hn::Lanes(tag), place += placeStride) {
        const auto below = hn::Set(tag, static_cast<hn::TFromD<Tag>>(sieve.floor - 1));
        for (std::uint64_t lanes = bitsOf(tag, hn::Gt(hn::LoadU(tag, scores), below)); lanes != 0; lanes &= lanes - 1)
            sieve.add({static_cast<std::uint32_t>(place + std::countr_zero(lanes)), scores[std::countr_zero(lanes)]});
    }
}

/// The last three levels for `width` places, which are stored only where they hold a hit.
template <typename Tag, typename Source>
HWY_INLINE void lastLevels(const Source *from, std::size_t stride, std::size_t width, std::size_t place,
                           std::size_t placeStride, Sieve &sieve)
{
    using Score = hn::TFromD<Tag>;
    const Tag tag;
    auto below = hn::Set(tag, static_cast<Score>(sieve.floor - 1));
    for (std::size_t lane = 0; lane < width; lane += hn::Lanes(tag)) {
        auto eight = Eight<Tag>::at(from + lane, stride);
        if (HWY_UNLIKELY(!hn::AllFalse(tag, hn::Gt(eight.twoLevels().highestAfterThirdLevel(), below)))) {
            std::array<Score, 8 * hn::MaxLanes(Tag())> scores;
            eight.thirdLevel().store(scores.data(), hn::Lanes(tag));
            sift<Tag>(scores.data(), 8, place + lane, placeStride, sieve);
            below = hn::Set(tag, static_cast<Score>(sieve.floor - 1));
        }
    }
}

template <typename Score>
void transformPlain(std::span<const std::uint32_t> terms, std::span<Score> table, Sieve &sieve)
{
    using Tag = LineTag<Score>;
    const std::size_t eighth = table.size() / 8;
    const bool hasLastLevels = eighth >= lineSize<Score>;
    fillLines(terms, table.data(), table.size());
    middleLevels(table.data(), table.size(), hasLastLevels ? eighth : table.size());
    const std::size_t lanes = hn::Lanes(Tag());
    if (hasLastLevels)
        lastLevels<Tag>(table.data(), eighth, eighth, 0, eighth, sieve);
    else
        sift<Tag>(table.data(), table.size() / lanes, 0, lanes, sieve);
}

void transform16(std::span<const std::uint32_t> terms, std::span<std::int16_t> table, Sieve &sieve)
{
    transformPlain(terms, table, sieve);
}

void transform32(std::span<const std::uint32_t> terms, std::span<std::int32_t> table, Sieve &sieve)
{
    transformPlain(terms, table, sieve);
}

void transformEachGroup(std::span<const std::uint32_t> terms, const Groups &groups, std::span<std::int8_t> table)
{
    using Tag = LineTag<std::int8_t>;
    constexpr std::size_t line = lineSize<std::int8_t>;
    const std::size_t size = groups.size();
    const std::size_t eighth = size / 8;
    // A group is worked on here, in the first-level cache, and only its last levels go to the table.
    alignas(line) std::array<std::int8_t, std::size_t{1} << Groups::maxBits> work;
    std::fill_n(work.begin(), size, 0);
    for (std::size_t group = 0; group < groups.count(); ++group) {
        std::int8_t *to = &table[group * groups.stride()];
        fillSortedLines(terms.subspan(groups.starts[group], groups.starts[group + 1] - groups.starts[group]),
                        work.data(), size);
        for (std::size_t lane = 0; groups.count() == Groups::many && lane < line; lane += hn::Lanes(Tag()))
            hn::Store(hn::Add(load(&work[lane]), hn::Set(Tag(), Groups::bias)), Tag(), &work[lane]);
        middleLevels(work.data(), size, eighth < line ? size : eighth);
        if (eighth < line) {
            std::copy_n(work.begin(), size, to);
            std::fill_n(work.begin(), size, 0);
        }
        for (std::size_t place = 0; eighth >= line && place < eighth; place += hn::Lanes(Tag())) {
            auto eight = Eight<Tag>::at(&work[place], eighth);
            const auto zero = hn::Zero(Tag());
            Eight<Tag>{zero, zero, zero, zero, zero, zero, zero, zero}.store(&work[place], eighth);
            eight.twoLevels().thirdLevel().store(to + place, eighth);
        }
    }
}

void siftWideStrips(const Groups &groups, std::span<const std::int8_t> table, std::size_t first, std::size_t end,
                    Sieve &sieve)
{
    constexpr std::size_t width = Groups::stripWidth;
    using Tag = hn::CappedTag<std::int16_t, width>;
    const std::size_t size = groups.size();
    const std::size_t stride = groups.stride();
    if (groups.count() != Groups::many) {
        lastLevels<Tag>(&table[first], stride, end - first, first, size, sieve);
        return;
    }

    const auto *raised = reinterpret_cast<const std::uint8_t *>(table.data());
    alignas(width) std::array<std::int16_t, Groups::many * width> strip;
    for (; first < end; first += width) {
        for (std::size_t high = 0; high < 8; ++high) {
            for (std::size_t lane = 0; lane < width; lane += hn::Lanes(Tag())) {
                auto eight = Eight<Tag>::at(raised + 8 * high * stride + first + lane, stride);
                eight.twoLevels().thirdLevel();
                // The biases add up in the first sum, and cancel in the others.
                eight.v0 = hn::Add(eight.v0, hn::Set(Tag(), 8 * Groups::bias));
                eight.store(&strip[8 * high * width + lane], width);
            }
        }
        for (std::size_t low = 0; low < 8; ++low)
            lastLevels<Tag>(&strip[low * width], 8 * width, width, low * size + first, 8 * size, sieve);
    }
}

void flipLowBits(std::span<std::uint32_t> terms, std::span<const std::uint32_t> rest, int bit)
{
    const LineTag<std::uint32_t> tag;
    std::size_t place = 0;
    for (; place + hn::Lanes(tag) <= terms.size(); place += hn::Lanes(tag)) {
        const auto flips = hn::And(hn::ShiftRightSame(load(&rest[place]), bit), hn::Set(tag, 1));
        hn::StoreU(hn::Xor(load(&terms[place]), flips), tag, &terms[place]);
    }
    for (; place < terms.size(); ++place)
        terms[place] ^= rest[place] >> bit & 1;
}

} // namespace fliptile::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliptile::kernels {

HWY_EXPORT(transform16);
HWY_EXPORT(transform32);
HWY_EXPORT(transformEachGroup);
HWY_EXPORT(siftWideStrips);
HWY_EXPORT(flipLowBits);

void transform(std::span<const std::uint32_t> terms, std::span<std::int16_t> table, Sieve &sieve)
{
    HWY_DYNAMIC_DISPATCH(transform16)(terms, table, sieve);
}

void transform(std::span<const std::uint32_t> terms, std::span<std::int32_t> table, Sieve &sieve)
{
    HWY_DYNAMIC_DISPATCH(transform32)(terms, table, sieve);
}

void transformGroups(std::span<const std::uint32_t> terms, const Groups &groups, std::span<std::int8_t> table)
{
    HWY_DYNAMIC_DISPATCH(transformEachGroup)(terms, groups, table);
}

void siftStrips(const Groups &groups, std::span<const std::int8_t> table, std::size_t first, std::size_t end,
                Sieve &sieve)
{
    HWY_DYNAMIC_DISPATCH(siftWideStrips)(groups, table, first, end, sieve);
}

void flipTerms(std::span<std::uint32_t> terms, std::span<const std::uint32_t> rest, int bit)
{
    HWY_DYNAMIC_DISPATCH(flipLowBits)(terms, rest, bit);
}

} // namespace fliptile::kernels
#endif
