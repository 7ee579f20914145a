#pragma once

#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// For two colours. Two cells with the same signature, of which the first plan presses one, cost every plan one press,
/// so they can be left out. Where that leaves only a remnant of the board, very many plans tie and the other searches
/// are slow, but the remnant is quick to solve.
class Remnant final : public SearchMethod
{
public:
    Remnant(const PlanSpace &space, SearchState &state) : m_space(space), m_state(state) {}

    [[nodiscard]] Cost cost(Cost expected) const override { return m_isMissing ? Cost{} : expected; }
    bool run() override;

private:
    PlanSpace m_space;
    SearchState &m_state;
    bool m_isMissing = false;
};

} // namespace fliptile
