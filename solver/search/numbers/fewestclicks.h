#pragma once

#include "solver/search/numbers/remainder.h"
#include "solver/support/lazy.h"

#include <map>

namespace fliptile::numbers {

/// Branch and bound for the optimal plan. It decides cells row by row, and no click before a click, so the first plan
/// that it finds of some length is the smallest. Parts that share no clue are searched apart, and remembered: the rows
/// above one part can be pressed in many ways that leave it the same.
class FewestClicks
{
public:
    /// `stopped` is asked only now and then.
    FewestClicks(const Problem &problem, Interrupt stopped);

    /// The optimal clicks, for the remainder's open cells alone. Nothing if they are more than `limit`. Once
    /// wasStopped(), no result means anything.
    std::optional<Places> find(const Remainder &remainder, int limit);
    [[nodiscard]] bool wasStopped() const { return m_wasStopped; }

private:
    /// The open cells of a part, and what each of its clues needs.
    using Key = std::pair<Places, std::vector<std::int8_t>>;
    struct Known {
        int atLeast = 0;
        std::optional<Places> optimal;
    };

    std::optional<Places> branch(const Remainder &part, int limit);
    [[nodiscard]] Known recall(const Remainder &part) const;
    static Key keyOf(const Remainder &part);

    const Problem &m_problem;
    Interrupt m_stopped;
    bool m_wasStopped = false;
    std::int64_t m_nodes = 0;
    std::map<Key, Known> m_known;
};

} // namespace fliptile::numbers
