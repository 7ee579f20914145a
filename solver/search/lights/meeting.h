#pragma once

#include "solver/search/lights/effects.h"
#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// Meets in the middle, for a plan of few presses. A table has the states that the later half of the presses can
/// give, and each way to make the earlier half is looked up in it. A run tries one number of presses, from 0 up.
class Meeting final : public SearchMethod
{
public:
    Meeting(const PlanSpace &space, SearchState &state);

    [[nodiscard]] Cost cost(Cost expected) const override;
    bool run() override;

private:
    /// How many ways there are to make so many presses, or a few more.
    [[nodiscard]] double waysFor(int presses) const;
    [[nodiscard]] int tabledOf(int presses) const;
    [[nodiscard]] double stepsFor(int presses) const;
    /// The most presses that are still worth a run.
    [[nodiscard]] int mostPresses() const { return m_state.presses() - m_fixedPresses; }

    /// Tries each way to bring `made` up to so many presses, the smallest plan first, until `visit` takes its state or
    /// the search stops. `states` has a row for each number of presses, and a press adds `sign` times its effect.
    template <typename Visit>
    bool findWay(std::vector<int> &made, int presses, Matrix &states, int sign, const Visit &visit) const;
    [[nodiscard]] std::vector<int> pressesIn(Word entry) const;
    /// The slot with the state, or else the empty one where it belongs.
    [[nodiscard]] std::size_t slotFor(ConstRow state, Word hash) const;
    bool tabulate(int presses);
    /// Offers the smallest plan of the run's length with this first press, if there is one.
    bool meetFrom(int first);

    Effects m_effects;
    SearchState &m_state;
    int m_fixedPresses = m_effects.fixed.presses();
    int m_presses = 0; ///< of the next run
    int m_tabled = -1; ///< the presses of each entry of the table
    /// The smallest way to reach each state: a field for each of its presses, and above them some bits of its hash.
    std::vector<Word> m_table;
    Checklist m_firstPresses;
    std::atomic<int> m_lowestMet = std::numeric_limits<int>::max();
};

} // namespace fliptile
