#pragma once

#include "solver/puzzle/rules.h"

#include <vector>

namespace fliptile {

/// A value for each cell of a list, such as one row.
using Line = std::vector<Grid::Value>;

enum class Direction : std::uint8_t { Down, Right };

/// Chasing the lights, under any rules. Each cell that can be pressed is a starting cell, or clears one light that no
/// later press of the chase changes. The lights that no press looks after are the leftovers.
///
/// On a whole rectangle with one shape, each press lies at the same offset from its light: under the classic rules the
/// top row starts, and the bottom row is left over. Elsewhere the chase goes wherever a light has one press left.
class Chase
{
public:
    struct Move {
        Cell light;
        Cell press;
    };

    Chase(Size size, Rules rules, Direction direction);
    /// Sideways where that spares two starting cells or more.
    [[nodiscard]] static Direction directionFor(Size size);

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] const Rules &rules() const { return m_rules; }
    [[nodiscard]] Direction direction() const { return m_direction; }
    /// From each light to its press, if that is the same for all. The moves then go row by row, or column by column.
    [[nodiscard]] std::optional<Offset> offset() const { return m_offset; }
    [[nodiscard]] const std::vector<Cell> &starts() const { return m_starts; }
    [[nodiscard]] const std::vector<Move> &moves() const { return m_moves; }
    [[nodiscard]] const std::vector<Cell> &leftovers() const { return m_leftovers; }

    /// The first move whose light is not 0. Here and below, the board is a position minus its target.
    [[nodiscard]] std::optional<Move> nextMove(const Board &board) const;
    /// Chases until only leftovers remain, and returns the presses in their order.
    std::vector<Cell> run(Board &board) const;

private:
    class Scheduler;

    Size m_size;
    Rules m_rules;
    Direction m_direction;
    std::optional<Offset> m_offset;
    std::vector<Cell> m_starts;
    std::vector<Move> m_moves;
    std::vector<Cell> m_leftovers;
};

/// A plan's presses one by one, row by row or column by column.
std::vector<Cell> inChaseOrder(const Plan &plan, Direction direction = Direction::Down);

} // namespace fliptile
