#include "solver/search/join/joinsearch.h"

#include <utility>

namespace fliptile {

namespace {

/// Past 2^this plans a join may take most of the memory.
constexpr int largeJoinBits = 66;
constexpr std::size_t entriesInAQuarter = 2'500'000;
constexpr std::size_t entriesInALargeQuarter = 12'000'000;

std::mutex largeJoinMutex;

} // namespace

JoinSearch::JoinSearch(const Quarry &quarry, double mostPairs) : m_quarry(quarry), m_mostPairs(mostPairs) {}

bool JoinSearch::isLarge() const
{
    return m_quarry.bits > largeJoinBits;
}

Cost JoinSearch::cost(Cost expected) const
{
    const bool mustWait = m_isWaiting && !std::unique_lock(largeJoinMutex, std::try_to_lock);
    return m_hasGivenUp || mustWait ? Cost{} : expected;
}

bool JoinSearch::run()
{
    std::unique_lock lock(largeJoinMutex, std::defer_lock);
    m_isWaiting = isLarge() && !lock.try_lock();
    if (m_isWaiting)
        return false;
    if (isLarge()) {
        // Only the latest large join keeps its lists while it is stopped.
        static KeptJoin::weak_type latest;
        if (const KeptJoin other = std::exchange(latest, m_join).lock(); other && other != m_join)
            other->reset();
    }
    if (!*m_join) {
        const JoinLimits limits{isLarge() ? entriesInALargeQuarter : entriesInAQuarter, m_mostPairs};
        m_join->emplace(m_quarry.space, *m_quarry.quartering, limits, m_quarry.state);
    }
    const bool finished = (*m_join)->run();
    m_hasGivenUp = !finished && !m_quarry.state.stopped();
    if (finished || m_hasGivenUp)
        m_join->reset();
    return finished;
}

} // namespace fliptile
