#include "solver/search/subgrid/subgridbound.h"

#include "solver/algebra/echelon.h"
#include "solver/search/subgrid/subgrids.h"

#include <algorithm>

namespace fliptile {

SubgridBound::SubgridBound(const PlanSpace &space, SearchState &state) : m_space(space), m_state(state) {}

/// Small subgrids are quick, but by chance some other plan is often better in one of them. So they go first.
bool SubgridBound::run(double mostSteps)
{
    constexpr int smallestSubgrid = 16;
    const Subgrids subgrids(m_space.base.size());
    if (Plan best = m_state.best(); best != m_plan || mostSteps > m_mostSteps) {
        m_mostSteps = mostSteps;
        m_plan = std::move(best);
        m_subgrids.clear();
        m_level = subgrids.deepestLevel();
        while (m_level > 1 && m_space.cellCount() >> 2 * m_level < smallestSubgrid)
            --m_level;
    }
    for (; m_level > 0 && !m_state.stopped(); --m_level) {
        if (m_subgrids.empty()) {
            m_subgrids = subgrids.at(m_level);
            m_unbeaten.reset(m_subgrids.size());
        }
        const std::optional<double> steps = stepsForLevel();
        if (steps && *steps <= mostSteps && holdsAtLevel(*steps))
            return true;
        if (m_state.stopped())
            return false;
        m_subgrids.clear();
        if (!steps)
            m_level = 1;
    }
    return false;
}

bool SubgridBound::holdsAtLevel(double steps)
{
    // Most quick tries fail, and their progress would only mislead.
    constexpr double stepsWorthReporting = 1e8;
    constexpr double stepsForACell = 1000;
    constexpr std::size_t bytesForASubgrid = std::size_t{1} << 22;
    std::atomic<bool> isBeaten = false;
    const Interrupt interrupt = [&] { return isBeaten || m_state.stopped(); };
    return m_state.finish(m_unbeaten, {stepsForACell * m_space.cellCount(), bytesForASubgrid}, [&](std::size_t number) {
        if (isBeaten || !isUnbeatenAt(m_subgrids[number], interrupt)) {
            isBeaten = true;
            return false;
        }
        if (steps >= stepsWorthReporting)
            m_state.reportProgress(m_unbeaten.shareDone());
        return true;
    });
}

std::optional<SmallSpace> SubgridBound::spaceOf(const std::vector<int> &cells) const
{
    // Each bit of the small choice is what the quiet patterns do to one of the cells that are independent, and the tag
    // of a row says which of those it is the sum of.
    Echelon echelon(m_space.modulus(), m_space.dimension(), wordBits);
    std::vector<Word> row = echelon.blankRow();
    SmallSpace small;
    for (const int cell : cells) {
        Echelon::load(row, m_space.signatures[cell]);
        if (echelon.reduce(row)) {
            small.signatures.push_back(row.back());
        } else if (small.rank == wordBits) {
            return std::nullopt;
        } else {
            small.signatures.push_back(Word{1} << small.rank++);
            row.back() ^= small.signatures.back();
            echelon.insert(row);
        }
        small.pressed.push_back(m_space.base.values()[cell]);
    }
    return small;
}

int SubgridBound::pressesAt(const std::vector<int> &cells) const
{
    int presses = 0;
    for (const int cell : cells)
        presses += m_plan.values()[cell];
    return presses;
}

/// The largest subgrid is measured, and the others are taken to have as many cells for each bit of their ranks.
std::optional<double> SubgridBound::stepsForLevel() const
{
    const std::vector<int> &largest = *std::ranges::max_element(m_subgrids, {}, &std::vector<int>::size);
    const std::optional<SmallSpace> sample = largest.size() <= LightPlans::mostCells ? spaceOf(largest) : std::nullopt;
    if (!sample)
        return std::nullopt;
    const int sets = static_cast<int>(largest.size()) / std::max(sample->rank, 1);
    double steps = 0;
    for (const std::vector<int> &cells : m_subgrids)
        steps += LightPlans::stepsFor(static_cast<int>(cells.size()) / sets, sets, pressesAt(cells));
    return steps;
}

bool SubgridBound::isUnbeatenAt(const std::vector<int> &cells, const Interrupt &interrupt) const
{
    const std::optional<SmallSpace> small = spaceOf(cells);
    if (!small)
        return false;
    const auto isSmaller = [&](Word choice) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (const int value = small->valueAt(index, choice); value != m_plan.values()[cells[index]])
                return value == 0;
        }
        return false;
    };
    const int own = pressesAt(cells);
    bool isBeaten = false;
    const auto compare = [&](Word choice, int presses) {
        isBeaten = isBeaten || presses < own || isSmaller(choice);
        return isBeaten ? -1 : own;
    };
    // The estimate for the level may be far too low, so each subgrid is held to about its own share of the steps.
    constexpr double mostShares = 2;
    const double mostSteps = mostShares * m_mostSteps * static_cast<double>(cells.size()) / m_space.cellCount();
    const LightPlans plans(*small, own);
    return plans.stepsFor(own) <= mostSteps && plans.forEach(own, mostSteps, compare, interrupt) && !isBeaten;
}

} // namespace fliptile
