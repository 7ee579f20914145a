#pragma once

#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// Looks for a good plan modulo 2, subgrid by subgrid. It proves nothing.
///
/// In a basis that follows the subgrids, the first few bits of a choice already fix hundreds of cells, and each further
/// *step* of some bits fixes more. One transform scores every value of a step's bits on the cells that it fixes. If a
/// plan presses few cells, its value stands far above the others at every step. Otherwise it pays to carry several
/// candidates on, as many as the beam is wide.
class Beam final : public SearchMethod
{
public:
    Beam(const PlanSpace &space, SearchState &state);

    [[nodiscard]] Cost cost(Cost expected) const override;
    /// Takes every step, offers the best plan and widens the beam, which starts with one candidate.
    bool run() override;

private:
    /// The highest bit that a cell depends on, plus one, and its signature in the step's worth of bits below that.
    struct Depth {
        int bits = 0;
        std::uint32_t signature = 0;
    };
    struct Step {
        int firstBit = 0;
        int bits = 0;
        std::vector<int> cells;
        std::vector<Word> signatures; ///< in the step's bits
    };
    /// A value for the bits of a step, on top of one of the candidates.
    struct Branch {
        int presses = 0;
        std::size_t candidate = 0;
        Word value = 0;
    };
    struct Partial {
        int presses = 0; ///< on the cells that are fixed
        std::vector<Word> choice;
    };

    bool findDirections();
    bool measureDepths();
    void divideIntoSteps();
    void branchFrom(std::size_t candidate);
    /// Keeps the best, as many as the beam is wide, and returns the presses that another must stay below.
    int prune(std::vector<Branch> &branches) const;
    void takeBranches();

    PlanSpace m_space;
    SearchState &m_state;
    std::optional<Matrix> m_directions;
    std::vector<Depth> m_depths; ///< of each cell, until the steps are made
    std::vector<Step> m_steps;

    std::size_t m_width = 1;
    std::size_t m_stepsTaken = 0;
    std::vector<Partial> m_candidates;
    Checklist m_tasks; ///< the blocks of cells to measure, and later the candidates of the step
    std::atomic<int> m_bar = 0;
    std::mutex m_mutex; ///< guards what follows
    std::vector<Branch> m_branches;
};

} // namespace fliptile
