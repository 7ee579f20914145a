#pragma once

#include "solver/puzzle/puzzle.h"

namespace fliptile::test {

/// Whether the two have the same board and goal, and each press does the same, whatever the rules are called.
inline bool playsTheSame(const Puzzle &one, const Puzzle &other)
{
    const Size size = one.board.size();
    if (one.board != other.board || one.goal != other.goal || one.rules.colors != other.rules.colors
        || one.rules.holes != other.rules.holes)
        return false;
    for (int index = 0; one.rules != other.rules && index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        Board board(size);
        one.rules.press(board, cell);
        other.rules.press(board, cell, -1);
        if (!board.isAll(0) || one.rules.canPress(size, cell) != other.rules.canPress(size, cell))
            return false;
    }
    return true;
}

/// A matrix is first taken for one of these shapes. The presses of any other may come back under another name.
inline bool keepsItsNameInAFlipId(Shape shape)
{
    return shape == Shape() || shape == Shape::named("diagonal") || shape.isPerCell();
}

} // namespace fliptile::test
