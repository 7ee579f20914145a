#pragma once

#include "solver/puzzle/puzzle.h"

namespace fliptile {

struct ColorChange {
    Cell cell;
    int from = 0;
    int to = 0;

    friend bool operator==(const ColorChange &, const ColorChange &) = default;
};

/// What one press did in the other game.
struct SeenPress {
    Cell cell;
    std::vector<ColorChange> changes; ///< row by row
    bool isCertain = true;            ///< otherwise only a named rule says that it was this cell

    friend bool operator==(const SeenPress &, const SeenPress &) = default;
};

/// What has been seen since the player asked to learn the rule.
struct Learning {
    std::vector<SeenPress> presses;
    std::optional<Board> before; ///< the board before a press whose cell is not known yet
    bool waitsForOrder = false;  ///< the presses do not tell the colours' order, and the links depend on it

    friend bool operator==(const Learning &, const Learning &) = default;
};

/// What follows from some presses.
struct Findings {
    std::vector<Rules> fitting; ///< the named rules that fit them all
    int taught = 0;             ///< the cells whose press has been seen
    int cells = 0;
    /// The press that would tell most. With none, learning is over.
    std::optional<Cell> next;
    /// Once it is over, for the colours in `order` if there is one. Nothing if the board is too large for links.
    std::optional<Rules> rule;
    /// The colours as a press goes through them, from 0, if the presses show that.
    std::optional<std::vector<int>> order;
    bool dependsOnOrder = false; ///< the rule holds only if the colours are in order already
};

std::vector<ColorChange> changesBetween(const Board &before, const Board &after);

/// `named` are the rules to try, of which no two act alike. With `isNumbered`, the colours are numbers that the game
/// shows, and keep their order. The puzzle is as it stands after the last press.
Findings findingsOf(const Puzzle &puzzle, std::vector<Rules> named, std::span<const SeenPress> presses,
                    bool isNumbered);

/// The press that made these changes, unless that is unclear. `pointed` is the cell that the mouse was on, if known.
std::optional<SeenPress> pressBehind(std::vector<ColorChange> changes, Size size, const Findings &findings,
                                     std::optional<Cell> pointed);

} // namespace fliptile
