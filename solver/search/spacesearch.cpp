#include "solver/search/spacesearch.h"

#include <algorithm>

namespace fliptile {

double SpaceSearch::Aim::quickestProof() const
{
    double quickest = Cost::never;
    for (const Entrant &entrant : entrants)
        quickest = std::min(quickest, entrant.cost().proof);
    return quickest;
}

std::pair<double, std::size_t> SpaceSearch::Aim::next() const
{
    const bool hasProof = quickestProof() < Cost::never;
    std::pair<double, std::size_t> first(Cost::never, 0);
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        const Entrant &entrant = entrants[index];
        const Cost left = entrant.cost();
        if (const double steps = entrant.spent + left.nextRun; !hasProof || steps <= entrant.row->mostBeforeAProof)
            first = std::min(first, {std::min(left.proof, steps / entrant.row->share), index});
    }
    return first;
}

SpaceSearch::SpaceSearch(std::span<const MethodRow> table, std::span<const Quarry> targets)
{
    for (const Quarry &quarry : targets) {
        Aim &aim = m_open.emplace_back(Aim{quarry, {}});
        for (const MethodRow &row : table)
            aim.entrants.push_back({&row, row.cost(quarry)});
    }
}

Cost SpaceSearch::cost() const
{
    Cost all{Cost::never, 0};
    for (const Aim &aim : m_open)
        all = {std::min(all.nextRun, aim.entrants[aim.next().second].cost().nextRun), all.proof + aim.quickestProof()};
    return all;
}

void SpaceSearch::step()
{
    // All the targets have their quick tries first, since a good plan for one shortens another's proof.
    const auto aim = std::ranges::min_element(m_open, {}, [](const Aim &one) { return one.next().first; });
    Entrant &entrant = aim->entrants[aim->next().second];
    const Cost cost = entrant.cost();
    if (cost.nextRun == Cost::never)
        return;
    SearchState &state = aim->quarry.state;
    if (const int open = static_cast<int>(m_open.size()); cost.proof < Cost::never) {
        m_aimsToProve = std::max(m_aimsToProve, open);
        state.startPart(m_aimsToProve - open, m_aimsToProve);
    }
    if (!entrant.method)
        entrant.method = entrant.row->make(aim->quarry);
    if (entrant.method->run())
        m_open.erase(aim);
    else if (!state.stopped())
        entrant.spent += cost.nextRun;
}

} // namespace fliptile
