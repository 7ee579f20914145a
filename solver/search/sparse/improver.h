#pragma once

#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// Looks for better plans, in rounds that threads run at once. It proves nothing.
class Improver final : public SearchMethod
{
public:
    Improver(const PlanSpace &space, SearchState &state);

    /// The first run is one round, and later ones are more.
    [[nodiscard]] Cost cost(Cost expected) const override;
    bool run() override;

private:
    [[nodiscard]] std::size_t nextRounds() const;
    /// Tries one idea, chosen and seeded by the number, and offers the plan that comes of it.
    void runRound(std::uint64_t number);
    [[nodiscard]] std::vector<Word> bestChoiceSoFar();
    void offer(const std::vector<Word> &choice);
    void remember(const std::vector<Word> &choice, int presses);

    PlanSpace m_space;
    SearchState &m_state;
    std::size_t m_roundsDone = 0;
    std::mutex m_mutex; ///< guards what follows
    std::vector<Word> m_bestChoice;
    int m_bestPresses;
};

} // namespace fliptile
