#pragma once

#include "solver/explain/chase.h"
#include "solver/puzzle/plancount.h"

namespace fliptile {

/// How to clear any solvable board of one size and rules, numbers aside: chase, press the starting cells that the card
/// gives for the leftovers, and chase again.
class Method
{
public:
    /// One line of the card. Pressing `start` and chasing moves its leftover on by `steps`, and no earlier line's.
    struct Entry {
        int leftover = 0; ///< an index into the chase's
        int steps = 1;    ///< more only with 4, 6, 8 or 9 colours
        Line start;       ///< for each starting cell, how often to press it
        Line effect;      ///< on each leftover
    };

    Method(Size size, const Rules &rules, Direction direction);

    [[nodiscard]] const Chase &chase() const { return m_chase; }
    /// In the order of their leftovers, and as few as the rules allow. The other leftovers go by themselves.
    [[nodiscard]] const std::vector<Entry> &card() const { return m_card; }
    /// Whether a line moves the leftover of a later one, so that each has to be chased before the next is read. That
    /// happens only with 4, 6, 8 or 9 colours.
    [[nodiscard]] bool goesLineByLine() const { return m_goesLineByLine; }
    /// How many ways of pressing the starting cells let a chase clear a solvable board.
    [[nodiscard]] PlanCount ways() const { return m_ways; }

    /// The presses of the starting cells that a line stands for.
    [[nodiscard]] Plan planOf(const Line &start) const;
    /// What the card gives for a position minus its target, less the presses that cancel.
    [[nodiscard]] Plan startFor(Board board) const;
    /// Whether the method clears such a board, which is whether anything does.
    [[nodiscard]] bool clears(const Board &board) const;
    /// The leftovers that these presses of the starting cells cancel. It takes no chase.
    [[nodiscard]] Board cancelledBy(const Plan &start) const;

private:
    Chase m_chase;
    std::vector<Line> m_effects; ///< of each starting cell on the leftovers
    std::vector<Entry> m_card;
    bool m_goesLineByLine = false;
    PlanCount m_ways;
};

} // namespace fliptile
