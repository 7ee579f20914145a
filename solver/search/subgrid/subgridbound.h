#pragma once

#include "solver/reduce/planspace.h"
#include "solver/search/sparse/lightplans.h"
#include "solver/search/state/searchstate.h"

namespace fliptile {

/// Tries to prove the search's plan modulo 2, one subgrid at a time.
///
/// Suppose that in each subgrid no plan of the space beats it: none has fewer presses there, nor as many and is smaller
/// there, read row by row. Then no plan has fewer presses in all. One with as many has as many in each subgrid, and so
/// is the larger at the first cell where the two differ. This holds for a plan of another target too.
class SubgridBound
{
public:
    /// What the arguments refer to must outlive it.
    SubgridBound(const PlanSpace &space, SearchState &state);

    /// Returns whether no plan of the space beats the state's. It tries the subgrids of each level that take at most
    /// `mostSteps`, and only once for each plan and limit. After a stop, the next call goes on where it was.
    bool run(double mostSteps);

private:
    /// Nothing if the rank does not fit a word.
    [[nodiscard]] std::optional<SmallSpace> spaceOf(const std::vector<int> &cells) const;
    [[nodiscard]] int pressesAt(const std::vector<int> &cells) const;
    /// About how long the subgrids of the level take. Nothing if they are too large.
    [[nodiscard]] std::optional<double> stepsForLevel() const;
    [[nodiscard]] bool isUnbeatenAt(const std::vector<int> &cells, const Interrupt &interrupt) const;
    bool holdsAtLevel(double steps);

    PlanSpace m_space;
    SearchState &m_state;
    Plan m_plan; ///< the one to be proven
    double m_mostSteps = 0;
    int m_level = 0; ///< 0 once all have failed
    std::vector<std::vector<int>> m_subgrids;
    Checklist m_unbeaten;
};

} // namespace fliptile
