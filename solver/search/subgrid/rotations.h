#pragma once

#include "solver/search/scan/ternarykernels.h"
#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// Finds the best plan modulo 3, where it is the third power of a press that spreads its shape. The cells whose rows
/// and columns agree modulo 3 are then a subgrid, one of nine, with about a third of the rank.
///
/// Stand the subgrids in a circle, and give each a share of W presses in proportion to its cells. Go round, adding up
/// how far a plan of at most W presses is over its shares, and start anew just after that sum is highest. From there,
/// the plan is never over: not in the first subgrid, nor in the first two together, and so on. So it is enough to start
/// at each subgrid in turn, fix one after another, and drop whatever is over its share.
class Rotations final : public SearchMethod
{
public:
    Rotations(const PlanSpace &space, SearchState &state) : m_space(space), m_state(state) {}

    [[nodiscard]] Cost cost(Cost expected) const override;
    /// The first run only measures whether the ranks of the subgrids put the search within reach.
    bool run() override;

private:
    /// Some subgrids, and the digits that fix them once those before are fixed.
    struct Step {
        std::vector<int> cells;
        int cellsSoFar = 0; ///< with those of the steps before
        Matrix directions;
        std::vector<kernels::TernaryTerm> terms;
    };
    using Rotation = std::vector<Step>;
    /// A value for the first step of a rotation.
    struct Start {
        int presses = 0;
        std::size_t rotation = 0;
        int value = 0;
    };
    using Lines = std::vector<kernels::TernaryLine>;

    [[nodiscard]] Rotation rotationFrom(int firstSubgrid) const;
    /// The most presses that a plan worth having can have up to the end of the step.
    [[nodiscard]] int shareUpTo(const Step &step) const;
    /// Calls `visit` with each value of the step that stays within the share, and the presses so far.
    template <typename Visit>
    void forEachValue(const Step &step, ConstRow choice, int presses, Lines &lines, const Visit &visit) const;
    [[nodiscard]] std::vector<Word> withValue(std::vector<Word> choice, const Step &step, int value) const;
    /// Takes the steps that are left, and offers each plan that beats `best`.
    void descend(std::span<const Step> steps, const std::vector<Word> &choice, int presses, std::span<Lines> lines,
                 Candidate &best) const;

    PlanSpace m_space;
    SearchState &m_state;
    std::vector<Rotation> m_rotations; ///< none before the first run
    std::optional<std::vector<Start>> m_starts;
    Checklist m_tasks;
};

} // namespace fliptile
