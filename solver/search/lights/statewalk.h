#pragma once

#include "solver/search/lights/effects.h"
#include "solver/search/lights/statekernels.h"
#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// Walks all the states of the lights. It takes in one cell after another, from the last of the board, and keeps the
/// fewest presses that reach each state. The cell that last made those fewer is the first press of the smallest way.
class StateWalk final : public SearchMethod
{
public:
    StateWalk(const PlanSpace &space, SearchState &state);

    [[nodiscard]] Cost cost(Cost expected) const override;
    /// The first run does nothing, as the number of states is known only once the method is made.
    bool run() override;

private:
    [[nodiscard]] int colors() const { return m_effects.ofPress.modulus().value(); }
    [[nodiscard]] double linesFor(int digits) const;
    /// For each value of the digits from `first` to before `end`, the value that so many presses of a cell come from.
    [[nodiscard]] std::vector<std::uint32_t> sourcesOf(int first, int end, int cell, int times) const;
    void startBatch();
    void sortIntoOrbits();
    bool finishBatch();
    [[nodiscard]] Plan smallestPlan() const;

    Effects m_effects;
    SearchState &m_state;
    int m_laneDigits = 0;
    std::vector<int> m_digitsUpTo; ///< for each cell, how many digits it and those before it change
    double m_steps = 0;
    int m_cellsDone = -1;
    /// The moves of the next few cells. They mix pages only within an *orbit*, which fits the cache and is one task.
    std::vector<kernels::StateMove> m_batch;
    std::vector<std::vector<std::uint32_t>> m_orbits;
    Checklist m_tasks;
    std::vector<kernels::StateLine> m_states;
    std::vector<kernels::CauseLine> m_causes;
};

} // namespace fliptile
