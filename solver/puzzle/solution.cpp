#include "solver/puzzle/solution.h"

namespace fliptile {

Solution Solution::optimal(Plan plan)
{
    Solution solution = bestSoFar(std::move(plan));
    solution.m_proven = true;
    return solution;
}

Solution Solution::bestSoFar(Plan plan)
{
    Solution solution;
    solution.m_plan = std::move(plan);
    return solution;
}

Solution Solution::unsolvable(Witness witness)
{
    Solution solution;
    solution.m_witness = std::move(witness);
    return solution;
}

std::optional<int> Solution::fewestPresses() const
{
    return m_proven && m_plan ? std::optional(m_plan->presses()) : std::nullopt;
}

Solution Solution::afterPress(const Rules &rules, Cell cell, int times) const
{
    // No press changes a witness. A plan stays valid if it makes up for the press, and it stays optimal if that
    // shortens it by one: a better plan for the new board would, with this press put back, beat the old optimum.
    // Numbers change neither: they ask which cells stand pressed in the end, however those came to be.
    if (!m_plan)
        return *this;
    Plan plan = *m_plan;
    const int before = plan.at(cell);
    const int after = (before - times + rules.colors) % rules.colors;
    plan.set(cell, after);
    const bool staysOptimal = m_proven && after == before - 1 && (times == 1 || rules.colors == 2);
    return staysOptimal || plan.isAll(0) ? optimal(std::move(plan)) : bestSoFar(std::move(plan));
}

} // namespace fliptile
