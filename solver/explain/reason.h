#pragma once

#include "solver/logic/step.h"
#include "solver/puzzle/goal.h"
#include "solver/puzzle/plancount.h"

#include <variant>

namespace fliptile {

/// What a reason may ask of the eye.
inline constexpr int mostOutlines = 3;
inline constexpr int mostCellsCounted = 6;

/// The board is the shapes of the plan's presses, laid over one another.
struct ShapesReason {
    /// Row by row, each as often as the plan has it: all of a short plan, or else only the hinted cell.
    std::vector<Cell> presses;
    std::vector<Cell> overlaps; ///< the cells of those shapes that presses of two or more different cells reach
};

/// This cell misses its goal, and of the hinted cell and all that come after it, only the hinted one reaches it.
struct ChaseReason {
    Cell by;
};

/// A chase from here would end with `leftovers`. The plan is `start`, which cancels them, and then a chase.
struct StartReason {
    Board leftovers; ///< the board minus its target, as that chase would leave it
    Plan start;
    PlanCount ways; ///< how many starts cancel them
    /// If the card gives another start, the presses of that and its chase. Only hintFor() looks.
    std::optional<int> pressesByCard;
};

/// The hinted press adds 1 to the weighted sum of a few cells and no other press changes it, modulo the colours. The
/// board's sum is not the goal's, so the press is in every plan.
struct ParityReason {
    Grid weights;
    int missing = 0; ///< how much must be added to the sum, which is how often to press
};

/// The plan has this press. That is all there is to say on some boards with numbers, which have no method.
struct PlanReason {
};

/// A Step has up to three lights that, with every cell open, prove the press.
using Reason = std::variant<ShapesReason, ChaseReason, StartReason, ParityReason, PlanReason, Step>;

/// A hint and why it is right, as data for a front end to word.
struct ExplainedPress {
    Cell cell;
    int pressesLeft = 0; ///< this one included
    bool proven = false;
    Target target; ///< the one that the plan reaches
    Reason reason;
};

} // namespace fliptile
