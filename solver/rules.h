#pragma once

#include "solver/board.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace fliptile {

/// A part of the 3×3 block around a cell, as nine bits: the block row by row, from the lowest bit up.
using Stencil = std::uint16_t;

/// The bit of a stencil for the cell at these offsets, each from -1 to 1.
constexpr Stencil stencilBit(int down, int right)
{
    return static_cast<Stencil>(1U << ((down + 1) * 3 + right + 1));
}

enum class Shape : std::uint8_t {
    Cross,    ///< the cell and those that share an edge with it
    Diagonal, ///< the cell and those that share only a corner with it
    PerCell,  ///< each cell has a stencil of its own
};

/// The distinct cells that one press changes.
class Reach
{
public:
    /// Adds the cell, unless it is already there.
    void add(Cell cell);

    [[nodiscard]] const Cell *begin() const { return m_cells.data(); }
    [[nodiscard]] const Cell *end() const { return m_cells.data() + m_count; }

private:
    std::array<Cell, 9> m_cells{};
    int m_count = 0;
};

/// What a press does. The default is the classic game.
struct Rules {
    Shape shape = Shape::Cross;
    bool wrap = false; ///< the edges join, as on a torus
    int colors = 2;    ///< 2 or 3: a press adds 1 to each cell that it reaches, modulo this
    /// With Shape::PerCell, a stencil for each cell, row by row, none reaching past the edge. Otherwise empty.
    std::vector<Stencil> stencils;

    [[nodiscard]] bool isClassic() const { return shape == Shape::Cross && !wrap && colors == 2; }
    /// The longest side that a board may have under these rules.
    [[nodiscard]] int sideLimit() const;
    [[nodiscard]] Stencil stencilAt(Size size, Cell cell) const;
    [[nodiscard]] Reach reach(Size size, Cell cell) const;

    /// Presses a cell `times` times; -1 takes a press back.
    void press(Board &board, Cell cell, int times = 1) const;
    /// The board after every press of the plan.
    [[nodiscard]] Board applied(Board board, const Plan &plan) const;

    friend bool operator==(const Rules &, const Rules &) = default;
};

/// The part of a cell's 3×3 block that lies on the board.
Stencil stencilOnBoard(Size size, Cell cell);

} // namespace fliptile
