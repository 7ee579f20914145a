#pragma once

#include "solver/puzzle/board.h"
#include "solver/puzzle/holes.h"
#include "solver/puzzle/shape.h"
#include "solver/puzzle/stencil.h"

#include <map>
#include <optional>
#include <vector>

namespace fliptile {

inline constexpr int fewestColors = 2;
inline constexpr int mostColors = 9;

/// For each place, row by row, the places that pressing it changes. One that is listed twice advances twice, and a cell
/// with an empty list cannot be pressed.
using Links = std::vector<std::vector<int>>;
inline constexpr int mostLinkedPlaces = 1024;

/// For some lights, exactly how many presses must reach each from the start. A press that is linked to a light twice
/// leaves it as it was, and does not count.
using Numbers = std::map<Cell, int>;
inline constexpr int highestNumber = 9;
inline constexpr int longestSideWithNumbers = 16;

/// What a press does. reach() alone gives the fields their meaning. Code with a shortcut for some rules compares
/// whole values, as isClassic() does, so that a new field turns the shortcut off.
struct Rules {
    Shape shape;
    bool wrap = false; ///< the edges join, as on a torus
    int colors = 2;    ///< a press adds 1 to each cell that it reaches, modulo this
    /// With a per-cell shape, a stencil for each cell, row by row, none reaching past the edge. Otherwise empty.
    std::vector<Stencil> stencils;
    Links links; ///< with Shape::links(); otherwise empty
    Holes holes;
    CellSet switches; ///< cells with no light. They can be pressed, and no press changes them
    CellSet locked;   ///< cells that cannot be pressed. Their lights count as usual
    Numbers numbers;  ///< as at the start; Puzzle::numbersLeft() counts them down

    /// The cells that pressing `cell` changes, each as often as it advances. Only links name a cell twice.
    [[nodiscard]] std::vector<Cell> reach(Size size, Cell cell) const;
    [[nodiscard]] bool canPress(Size size, Cell cell) const
    {
        return !holes.contains(cell) && !locked.contains(cell) && (links.empty() || !links[size.indexOf(cell)].empty());
    }

    [[nodiscard]] bool hasLight(Cell cell) const { return !holes.contains(cell) && !switches.contains(cell); }
    /// The holes and the switches, where a board and its targets hold 0.
    [[nodiscard]] CellSet lightless() const { return holes.united(switches); }

    /// Presses a cell `times` times; -1 takes a press back. With numbers, so does a second press.
    void press(Board &board, Cell cell, int times = 1) const;
    /// The board after every press of the plan.
    [[nodiscard]] Board applied(Board board, const Plan &plan) const;

    [[nodiscard]] bool isClassic() const { return *this == Rules{}; }
    /// Whether there is a switch, a locked cell or a number.
    [[nodiscard]] bool hasSpecialCells() const { return !switches.isEmpty() || !locked.isEmpty() || !numbers.empty(); }
    /// The rules with every cell a plain light that is not locked.
    [[nodiscard]] Rules withoutSpecialCells() const;
    /// The longest side that a board may have under these rules.
    [[nodiscard]] int sideLimit() const;
    /// Whether the size is within that limit and, with links, has no more than mostLinkedPlaces.
    [[nodiscard]] bool allows(Size size) const;
    /// The rules without what belongs to one board, as a recipe or a list of records holds them.
    [[nodiscard]] Rules forAnyBoard() const;
    /// The rules for a board of this size that was cut from, or grew out of, one with `oldRules`. It keeps the old
    /// holes, switches and locks, and the numbers if it can have any. Where each cell has a stencil or links, the old
    /// cells keep what they did and new ones get the cross.
    [[nodiscard]] Rules fittedTo(Size size, const Rules &oldRules, Size oldSize) const;

    friend auto operator<=>(const Rules &, const Rules &) = default; // NOLINT(modernize-use-nullptr)
};

/// Choices that override some rules and leave the others.
struct RuleChoices {
    std::optional<Shape> shape;
    std::optional<bool> wrap;
    std::optional<int> colors;

    [[nodiscard]] Rules appliedTo(Rules rules) const;
};

} // namespace fliptile
