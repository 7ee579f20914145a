#pragma once

#include "solver/explain/method.h"
#include "solver/explain/reason.h"
#include "solver/puzzle/puzzle.h"

namespace fliptile {

/// Goes through a plan row by row, with a true reason for each press.
class Explainer
{
public:
    /// The plan solves the puzzle, and is its optimal plan if `proven`.
    Explainer(Puzzle puzzle, Plan plan, bool proven);

    [[nodiscard]] bool atEnd() const { return m_left == 0; }
    /// The first reason that fits the next press, which is then made. It is never a Step.
    ExplainedPress next();

private:
    const Method &method();
    [[nodiscard]] Reason reasonFor(Cell cell);

    Puzzle m_position;
    Plan m_plan;
    bool m_proven;
    Target m_target;
    int m_left;
    int m_index = 0;                 ///< no cell before it has a press left
    std::vector<int> m_lastReaching; ///< for each cell, the last one whose press reaches it
    std::optional<Method> m_method;  ///< once it is needed
};

/// The press of the plan that is easiest to see the reason for: one of the last few, one that up to three lights prove,
/// or else the method's next. With `prefersShapes`, the shape that shows best stands in for the method.
ExplainedPress hintFor(const Puzzle &position, const Plan &plan, bool proven, const Method &method,
                       bool prefersShapes = false);

} // namespace fliptile
