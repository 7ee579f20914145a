#include "solver/search.h"

#include "solver/improver.h"
#include "solver/informationsets.h"
#include "solver/scan.h"

#include <deque>
#include <limits>

namespace fliptile {

namespace {

constexpr int instantBits = 16;
constexpr int scanBits = 38;

void improveUntilStopped(const std::vector<PlanSpace> &spaces, Tracker &tracker)
{
    std::deque<Improver> improvers;
    for (const PlanSpace &space : spaces)
        improvers.emplace_back(space, tracker);
    tracker.forEach(std::numeric_limits<std::size_t>::max(), 1e18, [&](std::size_t round) {
        improvers[round % improvers.size()].runRound(round / improvers.size());
        tracker.reportProgress(std::nullopt);
    });
}

} // namespace

bool search(const System &system, std::span<const Plan> firstPlans, const std::optional<Plan> &knownPlan,
            Tracker &tracker)
{
    for (const Plan &plan : firstPlans)
        tracker.offer(plan);
    if (system.nullity() == 0 || tracker.presses() == 0)
        return true;
    if (knownPlan)
        tracker.offer(*knownPlan);
    const bool instant = hasAtMostPlans(system.field(), system.nullity(), instantBits);
    if (!instant)
        tracker.startReporting();
    const Matrix *signatures = system.signatures(tracker.interrupt());
    if (!signatures)
        return false;
    std::vector<PlanSpace> open;
    for (const Plan &plan : firstPlans) {
        const PlanSpace space{*signatures, plan};
        if (instant)
            tracker.offer(space.planFor(bestChoice(space)));
        else if (!searchSparsePlans(space, tracker, 16)
                 && !(hasAtMostPlans(system.field(), system.nullity(), scanBits) && scanAll(space, tracker)))
            open.push_back(space);
    }
    if (!open.empty())
        improveUntilStopped(open, tracker);
    return open.empty();
}

} // namespace fliptile
