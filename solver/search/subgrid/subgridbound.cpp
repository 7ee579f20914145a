#include "solver/search/subgrid/subgridbound.h"

#include "solver/algebra/echelon.h"
#include "solver/search/subgrid/subgrids.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

SubgridBound::SubgridBound(const PlanSpace &space, SearchState &state) : m_space(space), m_state(state) {}

Cost SubgridBound::cost(Cost expected) const
{
    // So many take some tens of minutes.
    constexpr double mostSteps = 1e12;
    if (m_planNumber != m_state.improvements())
        return expected;
    return m_steps && *m_steps <= mostSteps ? Cost::ofTry(*m_steps + 2 * expected.nextRun) : Cost{};
}

/// Small subgrids are quick, but by chance some other plan is often better in one of them. So they go first.
bool SubgridBound::run()
{
    constexpr int smallestSubgrid = 16;
    if (m_planNumber != m_state.improvements()) {
        m_planNumber = m_state.improvements();
        m_plan = m_state.best();
        int level = Subgrids(m_space.base.size()).deepestLevel();
        while (level > 1 && m_space.cellCount() >> 2 * level < smallestSubgrid)
            --level;
        moveTo(level);
        return false;
    }
    return holdsAtLevel();
}

void SubgridBound::moveTo(int level)
{
    m_level = level;
    m_subgrids = level > 0 ? Subgrids(m_space.base.size()).at(level) : std::vector<std::vector<int>>();
    m_unbeaten.reset(m_subgrids.size());
    m_steps = level > 0 ? stepsForLevel() : std::nullopt;
    constexpr double mostShares = 4;
    constexpr double fewestSteps = 1e5;
    m_stepsForASubgrid = m_steps ? fewestSteps + mostShares * *m_steps / static_cast<double>(m_subgrids.size()) : 0;
}

/// The estimate for a level may be far too low. So a subgrid that needs well over its share is put off to the next run,
/// whose cost is then known.
bool SubgridBound::holdsAtLevel()
{
    // Most quick tries fail, and their progress would only mislead.
    constexpr double stepsWorthReporting = 1e8;
    constexpr double stepsForACell = 1000;
    constexpr std::size_t bytesForASubgrid = std::size_t{1} << 22;
    std::atomic<bool> isBeaten = false;
    const Interrupt interrupt = [&] { return isBeaten || m_state.stopped(); };
    std::vector<double> putOff(m_subgrids.size());
    const auto task = [&](std::size_t number) {
        const std::variant<bool, double> answer = isBeaten ? false : isUnbeatenAt(m_subgrids[number], interrupt);
        if (const double *steps = std::get_if<double>(&answer)) {
            putOff[number] = *steps;
            return false;
        }
        if (!std::get<bool>(answer))
            isBeaten = true;
        else if (m_steps >= stepsWorthReporting)
            m_state.reportProgress(m_unbeaten.shareDone());
        return std::get<bool>(answer);
    };
    if (m_state.finish(m_unbeaten, {stepsForACell * m_space.cellCount(), bytesForASubgrid}, task))
        return true;
    if (m_state.stopped())
        return false;
    if (isBeaten) {
        moveTo(m_level - 1);
    } else {
        m_steps = std::accumulate(putOff.begin(), putOff.end(), 0.0);
        m_stepsForASubgrid = std::ranges::max(putOff);
    }
    return false;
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

std::variant<bool, double> SubgridBound::isUnbeatenAt(const std::vector<int> &cells, const Interrupt &interrupt) const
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
    const LightPlans plans(*small, own);
    if (plans.stepsFor(own) > m_stepsForASubgrid)
        return plans.stepsFor(own);
    return plans.forEach(own, Cost::never, compare, interrupt) && !isBeaten;
}

} // namespace fliptile
