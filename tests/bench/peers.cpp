#include "tests/bench/peers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <unordered_map>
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

/// An equation has a bit for each unknown of the first row, and its constant in the bit after them.
template <typename Equation>
Plan chaseWith(const Board &board)
{
    const auto [rows, columns] = board.size();
    const Grid::Value *lit = board.values().data();
    std::vector<Equation> storage(2 * static_cast<std::size_t>(columns + 2));
    Equation *above = storage.data() + 1;
    Equation *current = above + columns + 2;
    for (int column = 0; column < columns; ++column)
        current[column] = Equation{1} << column;
    const Equation constant = Equation{1} << columns;
    for (int row = 0; row < rows; ++row, lit += columns, std::swap(above, current)) {
        for (int column = 0; column < columns; ++column)
            above[column] ^=
                current[column - 1] ^ current[column] ^ current[column + 1] ^ (constant & (Equation{0} - lit[column]));
    }

    // Gauss-Jordan elimination with no branch in its inner loop: the lowest bit of each equation is its pivot.
    for (int index = 0; index < columns; ++index) {
        const Equation equation = current[index];
        const Equation pivot = equation & (Equation{0} - equation);
        for (int other = 0; other < columns; ++other)
            current[other] ^= (current[other] & pivot) != 0 ? equation : 0;
        current[index] = equation;
    }
    Equation firstRow = 0;
    for (int index = 0; index < columns; ++index)
        firstRow |= (current[index] & constant) != 0 ? current[index] & (Equation{0} - current[index]) : 0;

    std::vector<Grid::Value> padded(static_cast<std::size_t>(rows + 1) * (columns + 2));
    Plan plan(board.size());
    lit = board.values().data();
    for (std::ptrdiff_t row = 0, width = columns + 2; row < rows; ++row) {
        Grid::Value *__restrict presses = padded.data() + (row + 1) * width + 1;
        const Grid::Value *last = presses - width;
        for (int column = 0; column < columns && row == 0; ++column)
            presses[column] = firstRow >> column & 1;
        for (int column = 0; column < columns && row > 0; ++column)
            presses[column] = last[column - width] ^ last[column - 1] ^ last[column] ^ last[column + 1]
                              ^ lit[(row - 1) * columns + column];
        std::copy_n(presses, columns, plan.values().begin() + row * columns);
    }
    return plan;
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

Plan chaseAndEliminate(const Board &board)
{
    __extension__ using TwoWords = unsigned __int128;
    return board.size().columns < 32 ? chaseWith<std::uint32_t>(board) : chaseWith<TwoWords>(board);
}

Plan transformPlainly(const test::Elimination &elimination)
{
    const Plan &base = elimination.plan.value();
    const std::vector<Plan> &patterns = elimination.quietPatterns;
    std::vector<unsigned> signatures(base.values().size());
    std::vector<int> scores(std::size_t{1} << patterns.size());
    for (std::size_t cell = 0; cell < signatures.size(); ++cell) {
        for (std::size_t bit = 0; bit < patterns.size(); ++bit)
            signatures[cell] |= unsigned{patterns[bit].values()[cell]} << bit;
        scores[signatures[cell]] += 1 - 2 * base.values()[cell];
    }
    for (std::size_t half = 1; half < scores.size(); half *= 2) {
        for (std::size_t run = 0; run < scores.size(); run += 2 * half) {
            for (std::size_t low = run; low < run + half; ++low) {
                const int sum = scores[low] + scores[low + half];
                scores[low + half] = scores[low] - scores[low + half];
                scores[low] = sum;
            }
        }
    }
    int highest = 0;
    for (const int score : scores)
        highest = std::max(highest, score);
    Plan best = base;
    for (auto at = scores.begin(); (at = std::find(at, scores.end(), highest)) != scores.end(); ++at) {
        Plan plan = base;
        for (std::size_t cell = 0; cell < signatures.size(); ++cell)
            plan.values()[cell] ^=
                std::popcount(signatures[cell] & static_cast<unsigned>(at - scores.begin())) % 2 != 0;
        if (plan.isBetterThan(best))
            best = plan;
    }
    return best;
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

int searchRowOffsets(const Plan &plan, int colors)
{
    constexpr int mostSide = 32;
    using Columns = std::array<std::array<std::int16_t, mostSide>, mostColors>; // the presses for each offset
    const int side = plan.size().rows;
    std::vector<Columns> added(static_cast<std::size_t>(side) * colors);
    for (int index = 0; index < side * colors * colors * side; ++index) {
        const int column = index % side;
        const int own = index / side % colors;
        const int way = index / side / colors;
        added[way][own][column] = static_cast<std::int16_t>((plan.at({way / colors, column}) + way + own) % colors);
    }
    int best = plan.presses();
    // All the offsets, of rows and of columns, add up to 0.
    const auto finish = [&](const Columns &columns, int sum) {
        std::array<int, mostColors> fewest{};
        fewest.fill(best);
        fewest[sum] = 0;
        for (int column = 0; column < side; ++column) {
            const std::array<int, mostColors> before = fewest;
            fewest.fill(best);
            for (int way = 0; way < colors * colors; ++way) {
                int &after = fewest[(way / colors + way) % colors];
                after = std::min(after, before[way / colors] + columns[way % colors][column]);
            }
        }
        best = fewest[0];
    };
    const auto search = [&](const auto &self, int row, const Columns &before, int sum) -> void {
        for (int offset = 0; offset < (row == 0 ? 1 : colors); ++offset) {
            Columns columns;
            std::array<std::int16_t, mostSide> least{};
            least.fill(std::numeric_limits<std::int16_t>::max());
            for (int own = 0; own < colors; ++own) {
                for (int column = 0; column < mostSide; ++column) {
                    columns[own][column] =
                        static_cast<std::int16_t>(before[own][column] + added[row * colors + offset][own][column]);
                    least[column] = std::min(least[column], columns[own][column]);
                }
            }
            if (std::accumulate(least.begin(), least.end(), 0) >= best)
                continue;
            if (row + 1 < side)
                self(self, row + 1, columns, (sum + offset) % colors);
            else
                finish(columns, (sum + offset) % colors);
        }
    };
    search(search, 0, Columns{}, 0);
    return best;
}

int matchPairs(const Puzzle &list)
{
    std::vector<std::uint32_t> switches{0};
    std::uint32_t lit = 0;
    for (int place = 0; place < list.board.size().cellCount(); ++place) {
        lit |= list.board.values()[place] != 0 ? 1U << place : 0;
        if (!list.rules.links[place].empty())
            switches.push_back(0);
        for (const int light : list.rules.links[place])
            switches.back() ^= 1U << light;
    }
    std::unordered_map<std::uint32_t, int> halves{{0, 0}};
    for (std::size_t first = 0; first < switches.size(); ++first) {
        for (std::size_t second = first + 1; second < switches.size(); ++second)
            halves.try_emplace(switches[first] ^ switches[second], first == 0 ? 1 : 2);
    }
    int fewest = std::numeric_limits<int>::max();
    for (const auto &[state, presses] : halves) {
        if (const auto other = halves.find(state ^ lit); other != halves.end())
            fewest = std::min(fewest, presses + other->second);
    }
    return fewest;
}

} // namespace fliptile::peers
