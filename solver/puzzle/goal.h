#pragma once

#include "solver/puzzle/rules.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace fliptile {

/// A board to match.
class Target
{
public:
    Target() : Target(0) {}
    /// Every cell in this colour, on a board with no holes or switches.
    explicit Target(int color) : m_color(color) {}
    /// Every light in this colour.
    Target(int color, Size size, const CellSet &lightless);
    explicit Target(std::shared_ptr<const Board> board) : m_board(std::move(board)) {}

    /// The colour of all the cells, unless the target is a board of the player's own.
    [[nodiscard]] std::optional<int> color() const { return m_color; }
    [[nodiscard]] bool isBlank() const { return m_color == 0; }
    [[nodiscard]] int at(Cell cell) const { return m_board ? m_board->at(cell) : m_color.value_or(0); }
    [[nodiscard]] Board boardOf(Size size) const;
    [[nodiscard]] bool isMetBy(const Board &board) const;
    /// The board minus the target. The plans that clear it are those that take the board to the target.
    [[nodiscard]] Board takenFrom(Board board, int colors) const;

private:
    std::optional<int> m_color;
    std::shared_ptr<const Board> m_board; ///< null if every place has that colour
};

/// A list of targets, of which a board must match one.
class Goal
{
public:
    enum Kind : std::uint8_t {
        Off,    ///< every cell 0
        On,     ///< every cell in the last colour
        Either, ///< every cell alike, in whichever colour has the best plan
        Match,  ///< a board to match
    };

    /// Match has no board yet, and stands only in a Recipe.
    Goal(Kind kind = Off) : m_kind(kind) {} // NOLINT(google-explicit-constructor)
    /// The board has the puzzle's size and colours, and 0 at its holes and switches.
    explicit Goal(Board target) : m_kind(Match), m_board(std::make_shared<const Board>(std::move(target))) {}

    [[nodiscard]] Kind kind() const { return m_kind; }
    /// The board to match, or null.
    [[nodiscard]] const Board *board() const { return m_board.get(); }
    [[nodiscard]] std::vector<Target> targets(Size size, const Rules &rules) const;

    friend bool operator==(const Goal &a, const Goal &b)
    {
        return a.m_kind == b.m_kind && (a.m_board && b.m_board ? *a.m_board == *b.m_board : a.m_board == b.m_board);
    }

private:
    Kind m_kind;
    std::shared_ptr<const Board> m_board;
};

/// The words for the goals that have one, in files and on the command line, in the order of their kinds.
inline constexpr std::array<std::string_view, 3> goalNames{"off", "on", "either"};

} // namespace fliptile
