#include "solver/puzzle/puzzle.h"

#include <algorithm>

namespace fliptile {

namespace {

Numbers numbersLeftOn(const Board &board, const Rules &rules)
{
    Numbers left = rules.numbers;
    for (const Cell press : board.pressed) {
        const std::vector<Cell> reached = rules.reach(board.size(), press);
        for (auto &[cell, number] : left)
            number -= static_cast<int>(std::ranges::count(reached, cell) % 2);
    }
    return left;
}

bool solves(const Board &board, const Puzzle &puzzle)
{
    return std::ranges::any_of(puzzle.targets(), [&board](const Target &target) { return target.isMetBy(board); })
           && std::ranges::all_of(numbersLeftOn(board, puzzle.rules),
                                  [](const auto &left) { return left.second == 0; });
}

} // namespace

Numbers Puzzle::numbersLeft() const
{
    return numbersLeftOn(board, rules);
}

Puzzle Puzzle::beforeCounting() const
{
    Puzzle start = *this;
    for (const Cell cell : board.pressed)
        rules.press(start.board, cell);
    start.board.pressed.clear();
    return start;
}

bool Puzzle::isSolved() const
{
    return solves(board, *this);
}

bool Puzzle::isSolvedBy(const Plan &plan) const
{
    const Size size = board.size();
    if (plan.size() != size)
        return false;
    for (int index = rules.isClassic() ? size.cellCount() : 0; index < size.cellCount(); ++index) {
        if (plan.values()[index] != 0 && !rules.canPress(size, size.cellAt(index)))
            return false;
    }
    return solves(rules.applied(board, plan), *this);
}

Target Puzzle::nearestTarget() const
{
    return std::ranges::min(
        targets(), {}, [this](const Target &target) { return target.takenFrom(board, rules.colors).countNonZero(); });
}

std::optional<Conflict> findConflict(Size size, const Rules &rules)
{
    if (rules.wrap && !rules.shape.isUniform())
        return Conflict::NothingToWrap;
    if (!rules.numbers.empty() && rules.colors != 2)
        return Conflict::NotLightsOut;
    if (std::min(size.rows, size.columns) < 1 || !rules.allows(size))
        return Conflict::SizeOutOfRange;
    return std::nullopt;
}

std::optional<Conflict> findConflict(const Puzzle &puzzle)
{
    if (!puzzle.rules.numbers.empty() && puzzle.goal != Goal::Off)
        return Conflict::NotLightsOut;
    return findConflict(puzzle.board.size(), puzzle.rules);
}

} // namespace fliptile
