#pragma once

#include "solver/search/numbers/remainder.h"
#include "solver/support/lazy.h"

namespace fliptile::numbers {

/// Looks for some way to meet a set of clues, however many presses it takes.
class AnyPlan
{
public:
    /// `stopped` is asked only now and then, so a short search ends with an answer even if it is true from the start.
    AnyPlan(const Problem &problem, Interrupt stopped);

    /// The cells that stand pressed. Nothing if there is no way, or if wasStopped().
    std::optional<Places> find(const std::vector<Demand> &demands);
    std::optional<Places> find(const Remainder &remainder);
    [[nodiscard]] bool wasStopped() const { return m_wasStopped; }

    /// Of demands that contradict each other, a few that still do. None of those can be spared, unless wasStopped().
    std::vector<Demand> contradiction(std::vector<Demand> demands);

private:
    std::optional<Places> descend(const Remainder &remainder);
    std::optional<Places> branch(const Remainder &part);
    [[nodiscard]] int mostPressing(const Remainder &part) const;

    const Problem &m_problem;
    Interrupt m_stopped;
    bool m_wasStopped = false;
    std::vector<int> m_failures; ///< for each cell, how often deciding it led straight to a contradiction
    std::int64_t m_nodes = 0;
    std::int64_t m_restartAt = 0;
};

} // namespace fliptile::numbers
