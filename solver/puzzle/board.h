#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace fliptile {

/// A place on a board, counted from 0 at the top left.
struct Cell {
    int row = 0;
    int column = 0;

    /// Row by row.
    friend auto operator<=>(Cell, Cell) = default; // NOLINT(modernize-use-nullptr)
};

/// The extent of a board, rows first.
struct Size {
    int rows = 0;
    int columns = 0;

    [[nodiscard]] constexpr int cellCount() const { return rows * columns; }
    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
    /// The cell's place when the board is read row by row.
    [[nodiscard]] constexpr int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
    [[nodiscard]] constexpr Cell cellAt(int index) const { return {index / columns, index % columns}; }

    friend auto operator<=>(Size, Size) = default; // NOLINT(modernize-use-nullptr)
};

/// The longest side that any board may have.
inline constexpr int maxSide = 1000;

/// A small integer for each cell of a board.
class Grid
{
public:
    using Value = std::uint8_t;

    Grid() = default;
    explicit Grid(Size size, Value fill = 0);
    /// Takes the values row by row; throws std::invalid_argument unless there is one for each cell.
    Grid(Size size, std::vector<Value> values);

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] Value at(Cell cell) const { return m_values[m_size.indexOf(cell)]; }
    void set(Cell cell, int value) { m_values[m_size.indexOf(cell)] = static_cast<Value>(value); }

    /// All values, row by row.
    [[nodiscard]] std::span<const Value> values() const { return m_values; }
    [[nodiscard]] std::span<Value> values() { return m_values; }

    [[nodiscard]] int sum() const;
    [[nodiscard]] int countNonZero() const;
    [[nodiscard]] bool isAll(Value value) const;
    /// The first cell, row by row, that is not 0.
    [[nodiscard]] std::optional<Cell> firstNonZero() const;

    friend bool operator==(const Grid &, const Grid &) = default;

private:
    Size m_size;
    std::vector<Value> m_values;
};

/// All that presses change. The values are the cells' colours: of two, 0 is unlit and 1 is lit. A switch holds 0. So
/// does a hole, as it does in a plan and in a witness.
struct Board : Grid {
    using Grid::Grid;

    /// Under rules with numbers, the cells that stand pressed, row by row: the colours do not tell how far a number has
    /// counted down. Rules::press() keeps it. Under other rules it stays empty.
    std::vector<Cell> pressed;

    friend bool operator==(const Board &, const Board &) = default;
};

/// How often to press each cell.
struct Plan : Grid {
    using Grid::Grid;

    [[nodiscard]] int presses() const { return sum(); }
    [[nodiscard]] std::optional<Cell> nextCell() const { return firstNonZero(); }
    /// This plan and `times` times the other, less the presses that then cancel. -1 takes the other away.
    [[nodiscard]] Plan plus(const Plan &other, int colors, int times = 1) const;
    /// The plan that these presses come to, in any order, less those that cancel.
    static Plan of(Size size, std::span<const Cell> presses, int colors);
    /// The order in which the optimal plan comes first: fewer presses, then smaller when read row by row.
    [[nodiscard]] bool isBetterThan(const Plan &other) const;
};

/// Proof that a board cannot be solved. Either way, the clues that are not 0 here cannot all be met.
struct Witness : Grid {
    using Grid::Grid;

    enum class Kind : std::uint8_t {
        /// A weight for each cell, such that no press changes the weighted sum (modulo the number of colours) and the
        /// board's sum differs from the goal's.
        Sum,
        /// For a puzzle with numbers: 1 at each of a few clues that contradict each other. No sum need show it.
        Clues,
    };
    Kind kind = Kind::Sum;

    friend bool operator==(const Witness &, const Witness &) = default;
};

} // namespace fliptile
