#pragma once

#include "solver/search/state/searchmethod.h"
#include "solver/support/random.h"

namespace fliptile {

/// Deals disjoint information sets: sets of cells whose signatures are a basis, so that exactly one plan presses none
/// of them. The generator relies on which cells it deals for a seed.
class InformationSets
{
public:
    InformationSets(const PlanSpace &space, std::uint64_t seed);

    /// The choice whose plan avoids the next set. Nothing if the cells run out or the work is interrupted.
    std::optional<std::vector<Word>> next(const Interrupt &interrupt);

private:
    std::optional<std::vector<Word>> nextInBytes(const Interrupt &interrupt);

    PlanSpace m_space;
    Random m_random;
    Deck m_cells;
    std::vector<int> m_dealt; ///< the cells of the sets so far, where the digits are bytes
};

/// Offers the plans that avoid some disjoint information sets. A plan with fewer presses than there are sets avoids
/// one, so after that many, every plan that could match the search's has been offered.
class SparseSearch final : public SearchMethod
{
public:
    SparseSearch(const PlanSpace &space, SearchState &state) : m_space(space), m_state(state) {}

    /// A run is one set. After the first few it goes on only while there is room for a proof.
    [[nodiscard]] Cost cost(Cost expected) const override;
    bool run() override;

private:
    void deal();

    PlanSpace m_space;
    SearchState &m_state;
    std::optional<InformationSets> m_sets;
    int m_dealt = 0;
    bool m_hasRunOut = false;
    bool m_lostCells = false; ///< to a set that was interrupted
    std::vector<Word> m_lastGood;
};

} // namespace fliptile
