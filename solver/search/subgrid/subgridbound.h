#pragma once

#include "solver/search/sparse/lightplans.h"
#include "solver/search/state/searchmethod.h"

#include <variant>

namespace fliptile {

/// Tries to prove the search's plan modulo 2, one subgrid at a time.
///
/// Suppose that in each subgrid no plan of the space beats it: none has fewer presses there, nor as many and is smaller
/// there, read row by row. Then no plan has fewer presses in all. One with as many has as many in each subgrid, and so
/// is the larger at the first cell where the two differ. This holds for a plan of another target too.
class SubgridBound final : public SearchMethod
{
public:
    SubgridBound(const PlanSpace &space, SearchState &state);

    [[nodiscard]] Cost cost(Cost expected) const override;
    /// Tries the subgrids of one level. For a new plan, it only finds out what the first level costs.
    bool run() override;

private:
    void moveTo(int level);
    /// Nothing if the rank does not fit a word.
    [[nodiscard]] std::optional<SmallSpace> spaceOf(const std::vector<int> &cells) const;
    [[nodiscard]] int pressesAt(const std::vector<int> &cells) const;
    /// About how long the subgrids of the level take. Nothing if they are too large.
    [[nodiscard]] std::optional<double> stepsForLevel() const;
    /// How many steps it would take, if that is more than a subgrid may have in this run.
    [[nodiscard]] std::variant<bool, double> isUnbeatenAt(const std::vector<int> &cells,
                                                          const Interrupt &interrupt) const;
    bool holdsAtLevel();

    PlanSpace m_space;
    SearchState &m_state;
    Plan m_plan;           ///< the one to be proven
    int m_planNumber = -1; ///< among the state's improvements
    int m_level = 0;
    std::optional<double> m_steps; ///< for the rest of the level; nothing once all have failed
    double m_stepsForASubgrid = 0;
    std::vector<std::vector<int>> m_subgrids;
    Checklist m_unbeaten;
};

} // namespace fliptile
