#include "solver/search/search.h"

#include "solver/search/methods.h"
#include "solver/search/scan/scan.h"

namespace fliptile {

bool isInstant(const System &system)
{
    return system.nullity() == 0 || system.planCount().bits() <= instantBits;
}

bool search(const System &system, std::span<const Plan> firstPlans, const std::optional<Plan> &knownPlan,
            SearchState &state)
{
    if (!isInstant(system))
        return LongSearch(system, firstPlans, state).run(knownPlan);
    for (const Plan &plan : firstPlans)
        state.offer(plan);
    if (system.nullity() == 0 || state.presses() == 0)
        return true;
    const Matrix &signatures = *system.signatures([] { return false; });
    for (const Plan &plan : firstPlans) {
        const PlanSpace space{signatures, plan};
        state.offer(space.planFor(bestChoice(space)));
    }
    return true;
}

LongSearch::LongSearch(const System &system, std::span<const Plan> firstPlans, SearchState &state)
    : m_system(system), m_firstPlans(firstPlans), m_state(state)
{
    for (const Plan &plan : firstPlans)
        state.offer(plan);
}

bool LongSearch::run(const std::optional<Plan> &knownPlan)
{
    if (m_state.presses() == 0)
        return true;
    if (knownPlan)
        m_state.offer(*knownPlan);
    m_state.startReporting();
    if (!m_search)
        prepare();
    while (m_search && !m_search->isSettled() && !m_state.stopped()) {
        m_state.setProofInReach(m_search->cost().proof < Cost::never);
        m_search->step();
    }
    return m_search && m_search->isSettled();
}

void LongSearch::prepare()
{
    const Matrix *signatures = m_system.signatures(m_state.interrupt());
    const Quartering *quartering = signatures ? m_system.quartering(m_state.interrupt()) : nullptr;
    if (m_state.stopped())
        return;
    m_parts = partsOf(*signatures);
    std::vector<Quarry> targets;
    for (const Plan &plan : m_firstPlans)
        targets.push_back({{*signatures, plan}, m_state, quartering, m_parts});
    m_search.emplace(allMethods(), targets);
}

Search::Search(std::shared_ptr<const System> system, std::vector<Plan> firstPlans, const SearchTerms &terms)
    : m_system(std::move(system)),
      m_firstPlans(std::move(firstPlans)),
      m_state(*terms.options, *terms.stop),
      m_steps(*m_system, m_firstPlans, m_state)
{
}

bool Search::run(const std::optional<Plan> &knownPlan, const SearchTerms &terms)
{
    m_state.resume(terms);
    return m_steps.run(knownPlan);
}

} // namespace fliptile
