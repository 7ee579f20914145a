#include "solver/search/lights/statekernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/lights/statekernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fliptile::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void relaxPage(const StateMove &move, std::size_t page, StateLine *states, CauseLine *causes)
{
    const StateLine *const from = states + move.pages[page] * move.lines.size();
    StateLine *to = states + page * move.lines.size();
    causes += page * move.lines.size();
#if HWY_TARGET == HWY_SCALAR
    for (const std::uint32_t source : move.lines) {
        for (int lane = 0; lane < stateLanes; ++lane) {
            const int presses = from[source].presses[move.lanes.presses[lane]] + move.presses;
            if (presses < to->presses[lane]) {
                to->presses[lane] = static_cast<std::uint8_t>(presses);
                causes->cells[lane] = move.cell;
            }
        }
        ++to;
        ++causes;
    }
#else
    const hn::FixedTag<std::uint8_t, stateLanes> bytes;
    const hn::Repartition<std::uint16_t, decltype(bytes)> pairs;
    const auto lanes = hn::Load(bytes, move.lanes.presses.data());
    const auto presses = hn::Set(bytes, move.presses);
    const auto cell = hn::Set(pairs, move.cell);
    for (const std::uint32_t source : move.lines) {
        const auto before = hn::Load(bytes, to->presses.data());
        const auto moved = hn::TableLookupBytes(hn::Load(bytes, from[source].presses.data()), lanes);
        const auto after = hn::Min(before, hn::SaturatedAdd(moved, presses));
        hn::Store(after, bytes, to->presses.data());
        const auto stays = hn::VecFromMask(bytes, hn::Eq(before, after));
        std::uint16_t *const lower = causes->cells.data();
        std::uint16_t *const upper = lower + stateLanes / 2;
        const auto lowerCell = hn::AndNot(hn::BitCast(pairs, hn::InterleaveLower(bytes, stays, stays)), cell);
        const auto upperCell = hn::AndNot(hn::BitCast(pairs, hn::InterleaveUpper(bytes, stays, stays)), cell);
        hn::Store(hn::Max(hn::Load(pairs, lower), lowerCell), pairs, lower);
        hn::Store(hn::Max(hn::Load(pairs, upper), upperCell), pairs, upper);
        ++to;
        ++causes;
    }
#endif
}

} // namespace fliptile::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliptile::kernels {

HWY_EXPORT(relaxPage);

void relax(const StateMove &move, std::size_t page, StateLine *states, CauseLine *causes)
{
    HWY_DYNAMIC_DISPATCH(relaxPage)(move, page, states, causes);
}

} // namespace fliptile::kernels
#endif
