#pragma once

#include "solver/explain/chase.h"
#include "solver/puzzle/goal.h"
#include "solver/puzzle/plancount.h"

#include <variant>

namespace fliptile {

/// The board is the shapes of these few presses, laid over one another.
struct ShapesReason {
    std::vector<Cell> presses;  ///< row by row, each as often as the plan has it
    std::vector<Cell> overlaps; ///< the cells that presses of two or more different cells reach
};

/// This cell misses its goal, and of the hinted cell and all cells after it, row by row, only the hinted one reaches
/// it.
struct ChaseReason {
    Cell by;
};

/// Under the classic rules, a chase from here would end with `leftovers`, and the plan's top row cancels them.
struct TopRowReason {
    /// A top row after which a chase reaches the goal, and the presses of the two together.
    struct Option {
        Line top;
        int presses = 0;
    };

    Line leftovers;              ///< 1 where the bottom row would miss the goal
    std::vector<Option> options; ///< the plan's own, and then up to three others, the shorter first
    int nullity = 0;             ///< 2^nullity top rows work
    std::optional<Plan> quiet;   ///< what turns the first option's plan into the second's
};

/// The hinted press adds 1 to the weighted sum of the cells and no other press changes it, modulo the colours. The
/// board's sum is not the goal's, so the press is in every plan.
struct ParityReason {
    Grid weights;
    int missing = 0; ///< how much must be added to the sum, which is how often to press
};

/// The optimal plan has this press.
struct ShortestReason {
    PlanCount plans; ///< how many there are, for all the goal's targets together
};

/// The optimal plan has this press, on a board whose numbers leave its plans uncounted.
struct NumbersReason {
};

/// Nothing is known but that the best plan so far has this press.
struct BestSoFarReason {
};

using Reason =
    std::variant<ShapesReason, ChaseReason, TopRowReason, ParityReason, ShortestReason, NumbersReason, BestSoFarReason>;

/// A hint and why it is right, as data for a front end to word.
struct ExplainedPress {
    Cell cell;
    int pressesLeft = 0; ///< this one included
    bool proven = false;
    Target target; ///< the one that the plan reaches
    Reason reason;
};

} // namespace fliptile
