#include "solver/explain/explainer.h"

#include "solver/logic/steps.h"
#include "solver/reduce/systemcache.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

namespace {

/// On larger boards, looking for a step, or trying every press for a short sum, would hold the hint up.
constexpr int mostCellsForSteps = 32 * 32;
constexpr int mostCellsForSums = 256;

Target targetReached(const Puzzle &puzzle, const Plan &plan)
{
    const std::vector<Target> targets = puzzle.targets();
    return targets.size() == 1
               ? targets.front()
               : Puzzle{puzzle.rules.applied(puzzle.board, plan), puzzle.goal, puzzle.rules}.nearestTarget();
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

std::optional<ParityReason> parityOf(Cell cell, const Puzzle &position, const Plan &plan, int mostCells)
{
    const std::shared_ptr<const System> system = systemFor(plan.size(), position.rules);
    std::optional<Grid> isolating = system->isolating(cell);
    if (!isolating)
        return std::nullopt;
    Grid weights = thinned(std::move(*isolating), *system->invariants([] { return false; }));
    bool holds = weights.countNonZero() <= mostCells;
    // "Every plan" takes in the plans for the goal's other targets too.
    position.forEachDifference([&](const Board &difference) {
        holds =
            holds && (weightedSum(weights, difference, position.rules.colors) != 0 || !system->firstPlan(difference));
    });
    return holds ? std::optional(ParityReason{std::move(weights), plan.at(cell)}) : std::nullopt;
}

/// The cells that a press changes, each once.
std::vector<Cell> shapeOf(Cell press, Size size, const Rules &rules)
{
    std::vector<Cell> cells = rules.reach(size, press);
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

ShapesReason shapesOf(const Plan &plan, const Rules &rules)
{
    const Size size = plan.size();
    ShapesReason reason{inChaseOrder(plan)};
    std::vector<Cell> pressed = reason.presses;
    pressed.erase(std::unique(pressed.begin(), pressed.end()), pressed.end());
    std::map<Cell, int> shapesOn;
    for (const Cell press : pressed) {
        for (const Cell cell : shapeOf(press, size, rules))
            ++shapesOn[cell];
    }
    if (plan.presses() > mostOutlines) {
        const auto clarity = [&](Cell press) {
            int alone = 0;
            for (const Cell cell : shapeOf(press, size, rules))
                alone += shapesOn[cell] == 1 ? 1 : -1;
            return alone;
        };
        const Cell clearest = std::ranges::max(pressed, {}, clarity);
        reason.presses.assign(plan.at(clearest), clearest);
        const std::vector<Cell> shape = shapeOf(clearest, size, rules);
        std::erase_if(shapesOn,
                      [&shape](const auto &entry) { return !std::ranges::binary_search(shape, entry.first); });
    }
    for (const auto &[cell, shapes] : shapesOn) {
        if (shapes > 1)
            reason.overlaps.push_back(cell);
    }
    return reason;
}

StartReason startOf(const Plan &plan, const Method &method)
{
    Plan start(plan.size());
    for (const Cell cell : method.chase().starts())
        start.set(cell, plan.at(cell));
    return {method.cancelledBy(start), std::move(start), method.ways()};
}

/// Finds the hint for one position without numbers.
struct Hinter {
    using Found = std::pair<Cell, Reason>;

    const Puzzle &position;
    const Plan &plan;
    const Method &method;
    Board difference; ///< the board minus the target that the plan reaches

    [[nodiscard]] Found easiest(bool prefersShapes) const
    {
        if (std::optional<Found> found = plan.presses() > mostOutlines ? proof() : std::nullopt)
            return std::move(*found);
        if (plan.presses() > mostOutlines && !prefersShapes)
            return byMethod();
        const ShapesReason shapes = shapesOf(plan, position.rules);
        return {shapes.presses.front(), shapes};
    }

    /// A step needs two colours, and may name too many cells. A sum of as few lights then does the same.
    [[nodiscard]] std::optional<Found> proof() const
    {
        const Size size = plan.size();
        if (size.cellCount() > mostCellsForSteps)
            return std::nullopt;
        if (const std::optional<Step> step = provenPress({difference, Goal::Off, position.rules}, mostCellsCounted))
            return Found{step->press.front(), *step};
        if (size.cellCount() > mostCellsForSums)
            return std::nullopt;
        for (const Cell cell : inChaseOrder(plan)) {
            if (const std::optional<ParityReason> sum = parityOf(cell, position, plan, mostCluesInAStep))
                return Found{cell, *sum};
        }
        return std::nullopt;
    }

    [[nodiscard]] Found byMethod() const
    {
        const Chase &chase = method.chase();
        const auto first = std::ranges::find_if(chase.starts(), [this](Cell cell) { return plan.at(cell) != 0; });
        if (first == chase.starts().end()) {
            const Chase::Move move = chase.nextMove(difference).value();
            return {move.press, ChaseReason{move.light}};
        }
        StartReason reason = startOf(plan, method);
        if (const Plan byCard = method.startFor(difference); byCard != reason.start) {
            Board board = position.rules.applied(difference, byCard);
            reason.pressesByCard = byCard.presses() + static_cast<int>(chase.run(board).size());
        }
        return {*first, std::move(reason)};
    }
};

} // namespace

Explainer::Explainer(Puzzle puzzle, Plan plan, bool proven)
    : m_position(std::move(puzzle)),
      m_plan(std::move(plan)),
      m_proven(proven),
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

const Method &Explainer::method()
{
    // The classic chase is known as the one from the top row, even where that is the whole board.
    const bool isSideways = m_plan.size().rows == 1 && !m_position.rules.isClassic();
    if (!m_method)
        m_method.emplace(m_plan.size(), m_position.rules, isSideways ? Direction::Right : Direction::Down);
    return *m_method;
}

Reason Explainer::reasonFor(Cell cell)
{
    // What the lights force holds with numbers too. But shapes or a chase that clear the lights may miss a number.
    const Size size = m_plan.size();
    const Rules &rules = m_position.rules;
    if (rules.numbers.empty() && m_left <= mostOutlines)
        return shapesOf(m_plan, rules);
    for (const Cell reached : rules.reach(size, cell)) {
        if (m_lastReaching[size.indexOf(reached)] == m_index && m_position.board.at(reached) != m_target.at(reached))
            return ChaseReason{reached};
    }
    if (std::optional<ParityReason> reason =
            rules.isClassic() ? std::nullopt : parityOf(cell, m_position, m_plan, mostCellsCounted))
        return std::move(*reason);
    return rules.numbers.empty() ? Reason(startOf(m_plan, method())) : PlanReason{};
}

ExplainedPress hintFor(const Puzzle &position, const Plan &plan, bool proven, const Method &method, bool prefersShapes)
{
    if (!position.rules.numbers.empty())
        return Explainer(position, plan, proven).next();
    const Target target = targetReached(position, plan);
    auto [cell, reason] =
        Hinter{position, plan, method, target.takenFrom(position.board, position.rules.colors)}.easiest(prefersShapes);
    return {cell, plan.presses(), proven, target, std::move(reason)};
}

} // namespace fliptile
