#include "solver/search/sparse/remnant.h"

#include "solver/algebra/echelon.h"
#include "solver/search/scan/binarytransform.h"
#include "solver/search/sparse/lightplans.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace fliptile {

namespace {

/// A remnant has at most one in so many of the cells.
constexpr int smallestShrinkage = 4;
/// Up to this rank a remnant is scanned. Past it, its light plans are listed, if that takes at most so many steps.
constexpr int mostScannedBits = 24;
constexpr double mostSteps = 1 << 24;
/// Where it looks like taking more, it still gets this many, since a regular pattern often has a very light plan.
constexpr double stepsForALongShot = 1 << 13;

/// The cells that have one signature.
struct Twins {
    int cell = -1; ///< one of them
    int score = 0; ///< in the first plan: those that it leaves alone, minus those that it presses
};

/// Those that vary and do not cancel. Nothing if they are too many, or if interrupted.
std::optional<std::vector<Twins>> twinsLeft(const PlanSpace &space, const SearchState &state)
{
    constexpr int cellsBetweenChecks = 1 << 14;
    const int slotBits = static_cast<int>(std::bit_width(static_cast<unsigned>(space.cellCount())));
    // A signature that only one cell has never cancels, so with very many different ones there is no remnant.
    int room = (space.cellCount() + space.cellCount() / smallestShrinkage) / 2 + 1;
    std::vector<Twins> slots(std::size_t{1} << slotBits);
    for (int cell = 0; cell < space.cellCount(); ++cell) {
        const ConstRow signature = space.signatures[cell];
        std::size_t slot = hashOf(signature) >> (wordBits - slotBits);
        while (slots[slot].cell >= 0 && !std::ranges::equal(space.signatures[slots[slot].cell], signature))
            slot = (slot + 1) & (slots.size() - 1);
        if ((slots[slot].cell < 0 && --room < 0) || ((cell + 1) % cellsBetweenChecks == 0 && state.stopped()))
            return std::nullopt;
        slots[slot] = {cell, slots[slot].score + 1 - 2 * space.base.values()[cell]};
    }
    std::erase_if(slots, [&](Twins twins) { return twins.score == 0 || !space.varies(twins.cell); });
    int left = 0;
    for (const Twins twins : slots)
        left += std::abs(twins.score);
    return left * smallestShrinkage <= space.cellCount() ? std::optional(std::move(slots)) : std::nullopt;
}

/// The digits that matter, from the lowest. Whatever another digit does to the remnant, lower ones can do instead, with
/// a smaller choice. So the optimal plan has 0 in all the others. Nothing if they do not fit a word.
std::optional<std::vector<int>> digitsFor(const PlanSpace &space, const std::vector<Twins> &remnant)
{
    Echelon echelon(space.modulus(), space.dimension());
    std::vector<Word> row = echelon.blankRow();
    std::vector<int> digits;
    for (const Twins twins : remnant) {
        Echelon::load(row, space.signatures[twins.cell]);
        if (echelon.insert(row))
            digits.push_back(echelon.pivot(echelon.rank() - 1));
        if (echelon.rank() > wordBits)
            return std::nullopt;
    }
    std::ranges::sort(digits);
    return digits;
}

/// Twins count as often as their score says, in units of what all the scores have in common.
SmallSpace spaceOf(const PlanSpace &space, const std::vector<Twins> &remnant, const std::vector<int> &digits)
{
    int unit = 0;
    for (const Twins twins : remnant)
        unit = std::gcd(unit, twins.score);
    SmallSpace small{static_cast<int>(digits.size())};
    for (const Twins twins : remnant) {
        Word signature = 0;
        for (int bit = 0; bit < small.rank; ++bit)
            signature |= static_cast<Word>(space.signatures.at(twins.cell, digits[bit])) << bit;
        small.signatures.insert(small.signatures.end(), std::abs(twins.score) / unit, signature);
        small.pressed.resize(small.signatures.size(), Grid::Value{twins.score < 0});
    }
    return small;
}

/// How many steps the listing gets. The estimate is for random scores, whose highest of 2^rank lies about
/// sqrt(2 ln 2^rank) standard deviations above their mean.
double stepsWorthTaking(const SmallSpace &small)
{
    const auto cells = static_cast<double>(small.signatures.size());
    double variance = 0;
    for (std::size_t cell = 0, twinsBefore = 0; cell < small.signatures.size(); ++cell) {
        twinsBefore = cell > 0 && small.signatures[cell] == small.signatures[cell - 1] ? twinsBefore + 1 : 0;
        variance += static_cast<double>(2 * twinsBefore + 1);
    }
    const double fewestPresses = (cells - std::sqrt(2 * std::numbers::ln2 * small.rank * variance)) / 2;
    const double steps =
        LightPlans::stepsFor(small.rank, static_cast<int>(cells) / small.rank, static_cast<int>(fewestPresses));
    return steps <= mostSteps ? mostSteps : stepsForALongShot;
}

std::optional<Word> bestChoiceIn(const SmallSpace &small, const SearchState &state)
{
    if (small.rank == 0)
        return 0;
    Candidate best{std::accumulate(small.pressed.begin(), small.pressed.end(), 0), 0};
    if (small.rank <= mostScannedBits) {
        const BinaryTransform transform(small.rank, small.signatures, small.pressed);
        for (std::uint64_t chunk = 0; chunk < transform.chunkCount(); ++chunk)
            best = std::min(best, transform.bestIn(chunk));
        return best.number;
    }
    const auto keep = [&](Word choice, int presses) {
        best = std::min(best, {presses, choice});
        return best.presses;
    };
    if (small.pressed.size() > LightPlans::mostCells
        || !LightPlans(small, best.presses).forEach(best.presses, stepsWorthTaking(small), keep, state.interrupt()))
        return std::nullopt;
    return best.number;
}

} // namespace

bool Remnant::run()
{
    const std::optional<std::vector<Twins>> remnant = twinsLeft(m_space, m_state);
    const std::optional<std::vector<int>> digits = remnant ? digitsFor(m_space, *remnant) : std::nullopt;
    const std::optional<Word> best = digits ? bestChoiceIn(spaceOf(m_space, *remnant, *digits), m_state) : std::nullopt;
    m_isMissing = !best && !m_state.stopped();
    if (!best)
        return false;
    std::vector<Word> choice = m_space.modulus().zeros(m_space.dimension());
    for (std::size_t bit = 0; bit < digits->size(); ++bit)
        m_space.modulus().set(choice, (*digits)[bit], static_cast<int>(*best >> bit & 1));
    m_state.offer(m_space.planFor(choice));
    return true;
}

} // namespace fliptile
