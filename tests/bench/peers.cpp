#include "tests/bench/peers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <stdexcept>
#include <utility>

#include <m4ri/m4ri.h>

namespace fliptile::peers {

namespace {

/// Cells from the highest bit of the first word on, so that arrays compare as plans do.
template <std::size_t Words>
std::array<std::uint64_t, Words> packed(const Plan &plan)
{
    std::array<std::uint64_t, Words> words{};
    for (std::size_t cell = 0; cell < plan.values().size(); ++cell)
        words.at(cell / 64) |= std::uint64_t{plan.values()[cell]} << (63 - cell % 64);
    return words;
}

template <typename Packed>
Packed sum(Packed a, const Packed &b)
{
    std::transform(a.begin(), a.end(), b.begin(), a.begin(), std::bit_xor());
    return a;
}

template <std::size_t Words>
Plan walk(const test::Elimination &elimination, std::uint64_t steps)
{
    using Packed = std::array<std::uint64_t, Words>;
    Plan result = elimination.plan.value();
    std::vector<Packed> patterns;
    std::transform(elimination.quietPatterns.begin(), elimination.quietPatterns.end(), std::back_inserter(patterns),
                   packed<Words>);
    Packed plan = packed<Words>(result);
    Packed best = plan;
    int fewest = result.presses();

    // The walk repeats its steps over the lowest patterns, so those sums are kept and the inner loop stores nothing.
    constexpr int innerBits = 6;
    std::array<Packed, 1 << innerBits> offsets{};
    for (unsigned step = 1; step < offsets.size(); ++step)
        offsets[step] = sum(offsets[step - 1], patterns[std::countr_zero(step)]);
    for (std::uint64_t step = 0; step < steps; step += offsets.size()) {
        if (step > 0)
            plan = sum(plan, patterns[std::countr_zero(step)]);
        for (const Packed &offset : offsets) {
            int presses = 0;
#pragma GCC unroll 24
            for (std::size_t word = 0; word < Words; ++word)
                presses += std::popcount(plan[word] ^ offset[word]);
            if (presses < fewest || (presses == fewest && sum(plan, offset) < best)) [[unlikely]] {
                fewest = presses;
                best = sum(plan, offset);
            }
        }
    }
    for (std::size_t cell = 0; cell < result.values().size(); ++cell)
        result.values()[cell] = best[cell / 64] >> (63 - cell % 64) & 1;
    return result;
}

using M4riMatrix = std::shared_ptr<mzd_t>;

M4riMatrix owned(mzd_t *matrix)
{
    return {matrix, mzd_free};
}

} // namespace

Plan tryEveryFirstRow(const Board &board)
{
    const Size size = board.size();
    std::vector<std::uint32_t> lit(size.rows);
    for (int cell = 0; cell < size.cellCount(); ++cell)
        lit[cell / size.columns] = lit[cell / size.columns] << 1 | board.values()[cell];
    const std::uint32_t full = (1U << size.columns) - 1;
    const auto chase = [&](std::uint32_t presses, const auto &visit) {
        std::uint32_t above = 0;
#pragma GCC unroll 4
        for (const std::uint32_t row : lit) {
            visit(presses);
            above = std::exchange(presses, (row ^ above ^ presses ^ presses << 1 ^ presses >> 1) & full);
        }
        return presses;
    };

    // First rows come in the order of the tie-break, and presses are counted only for those that clear the board.
    std::uint32_t best = 0;
    int fewest = size.cellCount() + 1;
    for (std::uint32_t first = 0; first <= full; ++first) {
        if (chase(first, [](std::uint32_t) {}) != 0)
            continue;
        int presses = 0;
        chase(first, [&](std::uint32_t row) { presses += std::popcount(row); });
        if (presses < fewest) {
            fewest = presses;
            best = first;
        }
    }
    std::vector<Grid::Value> values;
    chase(best, [&](std::uint32_t row) {
        for (int column = size.columns - 1; column >= 0; --column)
            values.push_back(row >> column & 1);
    });
    return {size, std::move(values)};
}

Plan walkGrayCode(const test::Elimination &elimination, std::uint64_t steps)
{
    return elimination.plan.value().size().cellCount() <= 15 * 64 ? walk<15>(elimination, steps)
                                                                  : walk<24>(elimination, steps);
}

std::function<Plan()> prepareM4ri(const Board &board)
{
    const Size size = board.size();
    const M4riMatrix presses = owned(mzd_init(size.cellCount(), size.cellCount()));
    const M4riMatrix lit = owned(mzd_init(size.cellCount(), 1));
    for (int press = 0; press < size.cellCount(); ++press) {
        mzd_write_bit(lit.get(), press, 0, board.values()[press]);
        for (const Cell cell : Rules().reach(size, size.cellAt(press)))
            mzd_write_bit(presses.get(), size.indexOf(cell), press, 1);
    }
    return [=] {
        const M4riMatrix solution = owned(mzd_copy(nullptr, lit.get()));
        if (mzd_solve_left(owned(mzd_copy(nullptr, presses.get())).get(), solution.get(), 0, 0) != 0)
            throw std::invalid_argument("the board has no plan");
        Plan plan(size);
        for (int cell = 0; cell < size.cellCount(); ++cell)
            plan.set(size.cellAt(cell), mzd_read_bit(solution.get(), cell, 0));
        return plan;
    };
}

} // namespace fliptile::peers
