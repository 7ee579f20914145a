#include "solver/explain/explainer.h"

#include "solver/explain/method.h"
#include "solver/reduce/systemcache.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

namespace {

constexpr int mostPressesSeenAsShapes = 3;
constexpr std::size_t mostOtherTopRows = 3;
/// All the plans are compared if together they have no more cells than this.
constexpr int mostCellsCompared = 1 << 18;

Target targetReached(const Puzzle &puzzle, const Plan &plan)
{
    const std::vector<Target> targets = puzzle.targets();
    return targets.size() == 1
               ? targets.front()
               : Puzzle{puzzle.rules.applied(puzzle.board, plan), puzzle.goal, puzzle.rules}.nearestTarget();
}

/// Every quiet pattern of a classic size but the empty one or, where those are too many, a few.
std::vector<Plan> someQuietPatterns(Size size)
{
    const std::vector<Line> tops = methodFor(size).quietTops;
    const bool takesAll = tops.size() < 16 && size.cellCount() <= mostCellsCompared >> tops.size();
    std::vector<Plan> patterns;
    for (std::size_t index = 0; index < tops.size() && (takesAll || patterns.size() < mostOtherTopRows); ++index) {
        const std::size_t earlier = patterns.size();
        patterns.push_back(chase(Board(size), tops[index]).plan);
        for (std::size_t other = 0; other < earlier; ++other)
            patterns.push_back(patterns[other].plus(patterns[earlier], 2));
    }
    return patterns;
}

int weightedSum(const Grid &weights, const Board &board, int colors)
{
    return std::inner_product(weights.values().begin(), weights.values().end(), board.values().begin(), 0) % colors;
}

/// Adding a sum that no press changes keeps the argument whole, so this does that wherever it leaves fewer cells to
/// count.
Grid thinned(Grid weights, const Matrix &invariants)
{
    const Modulus modulus = invariants.modulus();
    for (int invariant = 0; invariant < invariants.columns(); ++invariant) {
        Grid other = weights;
        for (int times = 1; times < modulus.value(); ++times) {
            for (int cell = 0; cell < invariants.rows(); ++cell)
                other.values()[cell] =
                    static_cast<Grid::Value>(modulus.sum(other.values()[cell], invariants.at(cell, invariant)));
            if (other.countNonZero() < weights.countNonZero())
                weights = other;
        }
    }
    return weights;
}

} // namespace

Explainer::Explainer(Puzzle puzzle, Plan plan, bool proven, bool prefersShapes)
    : m_position(std::move(puzzle)),
      m_plan(std::move(plan)),
      m_proven(proven),
      m_prefersShapes(prefersShapes),
      m_target(targetReached(m_position, m_plan)),
      m_left(m_plan.presses()),
      m_lastReaching(m_plan.size().cellCount(), -1)
{
    const Size size = m_plan.size();
    const int cells = size.cellCount();
    // Under the classic rules it is the cell below, which leaves only the last row to look at.
    const int inLastRow = m_position.rules.isClassic() ? cells - size.columns : 0;
    std::iota(m_lastReaching.begin(), m_lastReaching.begin() + inLastRow, size.columns);
    for (int press = inLastRow; press < cells; ++press) {
        for (const Cell reached : m_position.rules.reach(size, size.cellAt(press)))
            m_lastReaching[size.indexOf(reached)] = press;
    }
}

ExplainedPress Explainer::next()
{
    while (m_plan.values()[m_index] == 0)
        ++m_index;
    const Cell cell = m_plan.size().cellAt(m_index);
    ExplainedPress press{cell, m_left, m_proven, m_target, reasonFor(cell)};
    m_position.rules.press(m_position.board, cell);
    --m_plan.values()[m_index];
    --m_left;
    return press;
}

Reason Explainer::reasonFor(Cell cell)
{
    // What the lights force holds with numbers too. But shapes that clear the lights may miss a number.
    const bool hasNumbers = !m_position.rules.numbers.empty();
    if (!hasNumbers && (m_prefersShapes || m_left <= mostPressesSeenAsShapes))
        return shapes();
    if (const std::optional<ChaseReason> reason = forcedBy(cell))
        return *reason;
    if (m_position.rules.isClassic())
        return topRow();
    if (std::optional<ParityReason> reason = parity(cell))
        return std::move(*reason);
    if (!m_proven)
        return BestSoFarReason{};
    if (hasNumbers)
        return NumbersReason{};
    const int targets = static_cast<int>(reachableDifferences().size());
    return ShortestReason{systemFor(m_plan.size(), m_position.rules)->planCount().times(targets)};
}

ShapesReason Explainer::shapes() const
{
    ShapesReason reason{inChaseOrder(m_plan)};
    const Size size = m_plan.size();
    constexpr int none = -1;
    constexpr int several = -2;
    std::vector<int> reachedBy(size.cellCount(), none);
    for (int press = m_index; press < size.cellCount(); ++press) {
        if (m_plan.values()[press] == 0)
            continue;
        for (const Cell cell : m_position.rules.reach(size, size.cellAt(press))) {
            int &by = reachedBy[size.indexOf(cell)];
            if (by == none) {
                by = press;
            } else if (by != several && by != press) {
                by = several;
                reason.overlaps.push_back(cell);
            }
        }
    }
    return reason;
}

std::optional<ChaseReason> Explainer::forcedBy(Cell cell) const
{
    const Size size = m_plan.size();
    for (const Cell reached : m_position.rules.reach(size, cell)) {
        if (m_lastReaching[size.indexOf(reached)] == m_index && m_position.board.at(reached) != m_target.at(reached))
            return ChaseReason{reached};
    }
    return std::nullopt;
}

TopRowReason Explainer::topRow()
{
    const Size size = m_plan.size();
    TopRowReason reason{.leftovers = chase(m_target.takenFrom(m_position.board, 2)).leftovers,
                        .options = {{lineAt(m_plan, 0), m_left}},
                        .nullity = systemFor(size, {})->nullity()};
    if (reason.nullity == 0)
        return reason;
    if (!m_quietPatterns)
        m_quietPatterns = someQuietPatterns(size);
    std::vector<Plan> others;
    for (const Plan &quiet : *m_quietPatterns)
        others.push_back(m_plan.plus(quiet, 2));
    std::ranges::sort(others, &Plan::isBetterThan);
    others.resize(std::min(others.size(), mostOtherTopRows));
    for (const Plan &other : others)
        reason.options.push_back({lineAt(other, 0), other.presses()});
    reason.quiet = others.front().plus(m_plan, 2);
    return reason;
}

std::optional<ParityReason> Explainer::parity(Cell cell) const
{
    const std::shared_ptr<const System> system = systemFor(m_plan.size(), m_position.rules);
    std::optional<Grid> weights = system->isolating(cell);
    if (!weights)
        return std::nullopt;
    // "Every plan" takes in the plans for the goal's other targets too.
    for (const Board &difference : reachableDifferences()) {
        if (weightedSum(*weights, difference, m_position.rules.colors) == 0)
            return std::nullopt;
    }
    return ParityReason{thinned(std::move(*weights), *system->invariants([] { return false; })), m_plan.at(cell)};
}

std::vector<Board> Explainer::reachableDifferences() const
{
    const std::shared_ptr<const System> system = systemFor(m_plan.size(), m_position.rules);
    std::vector<Board> differences;
    m_position.forEachDifference([&](const Board &difference) {
        if (system->firstPlan(difference))
            differences.push_back(difference);
    });
    return differences;
}

} // namespace fliptile
