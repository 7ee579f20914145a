#pragma once

#include "solver/reduce/system.h"
#include "solver/search/spacesearch.h"

namespace fliptile {

/// Whether a search ends at once, whatever the board.
bool isInstant(const System &system);

/// The second stage of solving: given the first plan for each goal, leaves the best plan that it finds with the
/// state. Returns whether that plan is proven optimal; if not, the search state has stopped.
bool search(const System &system, std::span<const Plan> firstPlans, const std::optional<Plan> &knownPlan,
            SearchState &state);

/// The steps of a search that is not instant. After a stop, run() goes on where it was.
class LongSearch
{
public:
    /// All the arguments must outlive it.
    LongSearch(const System &system, std::span<const Plan> firstPlans, SearchState &state);

    /// As search().
    bool run(const std::optional<Plan> &knownPlan);

private:
    /// Sets up the search, unless it is stopped first.
    void prepare();

    const System &m_system;
    std::span<const Plan> m_firstPlans;
    SearchState &m_state;
    std::vector<SpacePart> m_parts;
    std::optional<SpaceSearch> m_search;
};

/// A long search that owns all it needs, so that it can be kept from one call of solve() to the next.
class Search
{
public:
    Search(std::shared_ptr<const System> system, std::vector<Plan> firstPlans, const SearchTerms &terms);

    /// Whether best() is proven. The terms are used only during the call.
    bool run(const std::optional<Plan> &knownPlan, const SearchTerms &terms);
    [[nodiscard]] Plan best() const { return m_state.best(); }

private:
    std::shared_ptr<const System> m_system;
    std::vector<Plan> m_firstPlans;
    SearchState m_state;
    LongSearch m_steps;
};

} // namespace fliptile
