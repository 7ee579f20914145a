#include "solver/reduce/witness.h"

#include "solver/reduce/system.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace fliptile {

namespace {

/// An invariant, with its sum over the board minus each target.
struct Tally {
    int invariant = 0;
    std::vector<int> sums;
};

/// The invariants, from that with the fewest cells on.
std::vector<int> bySize(const Matrix &invariants)
{
    std::vector<int> sizes(invariants.columns());
    for (int cell = 0; cell < invariants.rows(); ++cell) {
        for (int invariant = 0; invariant < invariants.columns(); ++invariant)
            sizes[invariant] += invariants.at(cell, invariant) != 0 ? 1 : 0;
    }
    std::vector<int> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&sizes](int invariant) { return sizes[invariant]; });
    return order;
}

/// Of invariants with the same sums, only the first: there are then at most colours² of them.
std::vector<Tally> distinctTallies(const Puzzle &puzzle, const Matrix &invariants)
{
    const Modulus modulus = invariants.modulus();
    std::vector<std::vector<Word>> imbalances;
    puzzle.forEachDifference([&](const Board &difference) { imbalances.push_back(imbalance(invariants, difference)); });

    std::vector<Tally> tallies;
    const auto add = [&](int invariant) {
        Tally tally{invariant, {}};
        for (const std::vector<Word> &sums : imbalances)
            tally.sums.push_back(modulus.at(sums, invariant));
        if (std::ranges::find(tallies, tally.sums, &Tally::sums) == tallies.end())
            tallies.push_back(std::move(tally));
    };
    // Whoever has placed switches and locks wants to see as few clues as can be, so the smallest invariants go first.
    if (puzzle.rules.hasSpecialCells())
        std::ranges::for_each(bySize(invariants), add);
    for (const std::vector<Word> &sums : imbalances)
        add(modulus.leadingIndex(sums));
    for (int invariant = 0; invariant < invariants.columns(); ++invariant)
        add(invariant);
    return tallies;
}

} // namespace

Witness witnessFor(const Puzzle &puzzle, const Matrix &invariants)
{
    // One invariant rules out one target. Against all colours at once, the weights must add up to 0, and one step of
    // elimination gets there: so some combination of two invariants does it.
    const int colors = puzzle.rules.colors;
    const std::vector<Tally> tallies = distinctTallies(puzzle, invariants);
    for (auto later = tallies.begin(); later != tallies.end(); ++later) {
        for (auto earlier = tallies.begin(); earlier <= later; ++earlier) {
            for (int factors = 1; factors < colors * colors; ++factors) {
                const auto mix = [&](int a, int b) { return (factors / colors * a + factors % colors * b) % colors; };
                if (!std::ranges::equal(earlier->sums, later->sums, [&](int a, int b) { return mix(a, b) != 0; }))
                    continue;
                Witness witness(puzzle.board.size());
                for (int cell = 0; cell < invariants.rows(); ++cell) {
                    witness.values()[cell] = static_cast<Grid::Value>(
                        mix(invariants.at(cell, earlier->invariant), invariants.at(cell, later->invariant)));
                }
                return witness;
            }
        }
    }
    throw std::logic_error("a board with no plan has a witness");
}

} // namespace fliptile
