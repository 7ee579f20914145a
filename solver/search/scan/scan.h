#pragma once

#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// Up to 2^this plans, a scan ends at once, so that it needs neither threads nor reports.
inline constexpr int instantBits = 20;

/// The choice of the optimal plan, by counting the presses of every plan on this thread. The dimension must be at least
/// 1, and small: this cannot be stopped.
std::vector<Word> bestChoice(const PlanSpace &space);

/// Counts the presses of every plan, on all threads.
class Scan final : public SearchMethod
{
public:
    Scan(const PlanSpace &space, SearchState &state) : m_space(space), m_state(state) {}

    bool run() override;

private:
    PlanSpace m_space;
    SearchState &m_state;
    Checklist m_chunks;
};

} // namespace fliptile
