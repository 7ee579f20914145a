#include "solver/puzzle.h"

#include <algorithm>

namespace fliptile {

namespace {

bool meets(const Board &board, Goal goal)
{
    return (goal != Goal::On && board.isAll(0)) || (goal != Goal::Off && board.isAll(1));
}

} // namespace

bool Puzzle::isSolved() const
{
    return meets(board, goal);
}

bool Puzzle::isSolvedBy(const Plan &plan) const
{
    return plan.size() == board.size() && meets(rules.applied(board, plan), goal);
}

std::optional<Conflict> findConflict(Size size, Goal goal, const Rules &rules)
{
    if (rules.shape == Shape::PerCell && (rules.wrap || rules.colors != 2))
        return Conflict::PerCellDoesNotCombine;
    if (rules.colors != 2 && goal != Goal::Off)
        return Conflict::GoalNeedsTwoColors;
    if (std::min(size.rows, size.columns) < 1 || std::max(size.rows, size.columns) > rules.sideLimit())
        return Conflict::SizeOutOfRange;
    return std::nullopt;
}

} // namespace fliptile
