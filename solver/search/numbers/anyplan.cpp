#include "solver/search/numbers/anyplan.h"

#include <algorithm>

namespace fliptile::numbers {

namespace {

constexpr int nodesBetweenChecks = 4096;
constexpr int nodesBeforeRestart = 512;

} // namespace

AnyPlan::AnyPlan(const Problem &problem, Interrupt stopped)
    : m_problem(problem), m_stopped(std::move(stopped)), m_failures(problem.size.cellCount())
{
}

std::optional<Places> AnyPlan::find(const std::vector<Demand> &demands)
{
    const std::optional<Remainder> remainder = Remainder::of(demands, m_problem.pressable);
    return remainder ? find(*remainder) : std::nullopt;
}

std::optional<Places> AnyPlan::find(const Remainder &remainder)
{
    // A search can lose itself far from the cells that are the trouble. Each restart begins with those.
    for (std::int64_t nodes = nodesBeforeRestart; !m_wasStopped; nodes += nodes / 2) {
        m_restartAt = m_nodes + nodes;
        if (const std::optional<Places> pressed = descend(remainder); pressed || m_nodes < m_restartAt)
            return pressed;
    }
    return std::nullopt;
}

std::optional<Places> AnyPlan::descend(const Remainder &remainder)
{
    Places pressed = remainder.pressed() | (remainder.open() & m_problem.pressedNow);
    for (const Remainder &part : remainder.parts()) {
        const std::optional<Places> own = branch(part);
        if (!own)
            return std::nullopt;
        pressed = (pressed - part.open()) | *own;
    }
    return pressed;
}

std::optional<Places> AnyPlan::branch(const Remainder &part)
{
    const int place = mostPressing(part);
    const Places cell = Places::only(place);
    for (const Places pressed : {m_problem.pressedNow, m_problem.pressedNow ^ cell}) {
        if (++m_nodes % nodesBetweenChecks == 0 && m_stopped())
            m_wasStopped = true;
        if (m_wasStopped || m_nodes >= m_restartAt)
            break;
        const std::optional<Remainder> next = part.with(cell, pressed);
        m_failures[place] += next ? 0 : 1;
        if (const std::optional<Places> found = next ? descend(*next) : std::nullopt)
            return found;
    }
    return std::nullopt;
}

/// The cell that has failed most and is in the tightest numbers. Where only lights are left, any will do.
int AnyPlan::mostPressing(const Remainder &part) const
{
    constexpr int whole = 60;
    std::vector<std::int64_t> weights(m_failures.size());
    for (const Demand &demand : part.demands()) {
        const int share = demand.need.isNumber() ? 1 + whole / demand.cells.count() : 1;
        for (Places cells = demand.cells; !cells.isEmpty();) {
            const int place = cells.takeFirst();
            weights[place] += std::int64_t{share} * (1 + m_failures[place]);
        }
    }
    return static_cast<int>(std::ranges::max_element(weights) - weights.begin());
}

std::vector<Demand> AnyPlan::contradiction(std::vector<Demand> demands)
{
    const auto contradicts = [this](const std::vector<Demand> &some) { return !find(some) && !m_wasStopped; };
    const auto distance = [this](int from, const Demand &to) {
        const Cell a = m_problem.size.cellAt(from);
        const Cell b = m_problem.size.cellAt(to.place);
        return (a.row - b.row) * (a.row - b.row) + (a.column - b.column) * (a.column - b.column);
    };
    // The fewest clues around one of them that contradict each other are likely to hold a small set that does.
    const std::vector<Demand> all = demands;
    for (const Demand &centre : all) {
        std::vector<Demand> around = all;
        std::ranges::stable_sort(around, {}, [&](const Demand &each) { return distance(centre.place, each); });
        // Most centres do no better than the best so far, which one test shows.
        for (around.resize(demands.size() - 1); !m_wasStopped && contradicts(around); around.pop_back())
            demands = around;
    }
    for (std::size_t index = demands.size(); index-- > 0;) {
        std::vector<Demand> fewer = demands;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (contradicts(fewer))
            demands = std::move(fewer);
    }
    return demands;
}

} // namespace fliptile::numbers
