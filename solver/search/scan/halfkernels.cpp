#include "solver/search/scan/halfkernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/scan/halfkernels.cpp"
#include <hwy/foreach_target.h>

// This has to follow foreach_target.h.
#include "solver/search/scan/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fliptile::kernels::HWY_NAMESPACE {

constexpr std::size_t width = Groups::stripWidth;
/// A half of this size, of either sign, may have saturated.
constexpr int limit = 127;

using Tag = hn::CappedTag<std::int8_t, width>;

/// Takes values that are raised by Groups::bias, as the mean is unsigned. Both results are rounded up.
struct Halving {
    static HWY_INLINE void of(hn::Vec<Tag> &low, hn::Vec<Tag> &high)
    {
        const hn::RebindToUnsigned<Tag> raised;
        const auto mean = hn::BitCast(Tag(), hn::AverageRound(hn::BitCast(raised, low), hn::BitCast(raised, high)));
        high = hn::Sub(mean, high);
        low = hn::Xor(mean, hn::Set(Tag(), Groups::bias));
    }
};

struct Saturating {
    static HWY_INLINE void of(hn::Vec<Tag> &low, hn::Vec<Tag> &high)
    {
        const auto sum = hn::SaturatedAdd(low, high);
        high = hn::SaturatedSub(low, high);
        low = sum;
    }
};

/// The places in a strip where some group's half may be a hit, as a bit for each place and each eighth of the groups.
using Marks = std::array<std::uint64_t, 8>;

/// Returns whether the halves are exact. `bars` has a half for each eighth, which a hit must exceed.
HWY_INLINE bool transformStrip(const std::int8_t *from, std::size_t stride, const std::array<std::int8_t, 8> &bars,
                               std::int8_t *halves, Marks &marks)
{
    const Tag tag;
    for (std::size_t high = 0; high < 8; ++high) {
        for (std::size_t lane = 0; lane < width; lane += hn::Lanes(tag)) {
            Eight<Tag>::at(from + 8 * high * stride + lane, stride)
                .twoLevels<Halving, Saturating>()
                .thirdLevel<Saturating>()
                .store(halves + 8 * high * width + lane, width);
        }
    }
    auto highest = hn::Zero(tag);
    auto lowest = hn::Zero(tag);
    for (std::size_t low = 0; low < 8; ++low) {
        std::uint64_t marked = 0;
        for (std::size_t lane = 0; lane < width; lane += hn::Lanes(tag)) {
            auto eight = Eight<Tag>::at(halves + low * width + lane, 8 * width);
            eight.twoLevels<Saturating>().thirdLevel<Saturating>().store(halves + low * width + lane, 8 * width);
            marked |= bitsOf(tag, hn::Gt(eight.highest(), hn::Set(tag, bars[low]))) << lane;
            highest = hn::Max(highest, eight.highest());
            lowest = hn::Min(lowest, eight.lowest());
        }
        marks[low] = marked;
    }
    return hn::AllTrue(tag, hn::And(hn::Lt(highest, hn::Set(tag, limit)), hn::Gt(lowest, hn::Set(tag, -limit))));
}

std::size_t siftInHalves(const Groups &groups, const Rounding &rounding, std::span<const std::int8_t> table,
                         std::size_t first, Sieve &sieve)
{
    std::array<std::int8_t, 8> bars{};
    bars.fill(limit);
    for (std::size_t group = 0; group < Groups::many; ++group) {
        const int bar = (sieve.floor + rounding[group] - 1) >> 1;
        bars[group % 8] = static_cast<std::int8_t>(std::clamp<int>(bar, -limit, bars[group % 8]));
    }

    alignas(width) std::array<std::int8_t, Groups::many * width> halves;
    for (; first < groups.size(); first += width) {
        Marks marks;
        if (!transformStrip(&table[first], groups.stride(), bars, halves.data(), marks))
            break;
        // Hits come at random, so the code branches as little as it can on where they are.
        unsigned eighths = 0;
        for (std::size_t low = 0; low < 8; ++low)
            eighths |= (marks[low] != 0 ? 1U : 0U) << low;
        for (; eighths != 0; eighths &= eighths - 1) {
            const int low = std::countr_zero(eighths);
            for (std::uint64_t lanes = marks[low]; lanes != 0; lanes &= lanes - 1) {
                const std::size_t lane = std::countr_zero(lanes);
                const auto scoreIn = [&](std::size_t group) {
                    return 2 * halves[group * width + lane] - rounding[group];
                };
                unsigned reached = 0;
                HWY_UNROLL(8)
                for (std::size_t high = 0; high < 8; ++high)
                    reached |= (scoreIn(8 * high + low) >= sieve.floor ? 1U : 0U) << high;
                for (; reached != 0; reached &= reached - 1) {
                    const std::size_t group = 8 * std::countr_zero(reached) + low;
                    sieve.add({static_cast<std::uint32_t>(group * groups.size() + first + lane), scoreIn(group)});
                }
            }
        }
    }
    return first;
}

} // namespace fliptile::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliptile::kernels {

HWY_EXPORT(siftInHalves);

/// Two groups with an odd number of terms between them have an odd sum and an odd difference, which both gain 1.
Rounding roundingOf(const Groups &groups)
{
    Rounding rounding{};
    for (std::size_t pair = 0; pair < Groups::many; pair += 2) {
        if ((groups.starts[pair + 2] - groups.starts[pair]) % 2 == 0)
            continue;
        for (std::size_t group = 0; group < Groups::many; ++group)
            rounding[group] += std::popcount(pair & group) % 2 == 0 ? 1 : -1;
    }
    return rounding;
}

/// The variance of the scores is the number of terms. The floor is to be three deviations out, and the limit four.
bool suitsHalves(std::size_t termCount, int floor)
{
    constexpr std::size_t mostTerms = 4096;
    return termCount <= mostTerms && floor > 0 && floor * floor >= 9 * static_cast<int>(termCount);
}

std::size_t siftHalves(const Groups &groups, const Rounding &rounding, std::span<const std::int8_t> table,
                       std::size_t first, Sieve &sieve)
{
    return HWY_DYNAMIC_DISPATCH(siftInHalves)(groups, rounding, table, first, sieve);
}

} // namespace fliptile::kernels
#endif
