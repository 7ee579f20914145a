#pragma once

#include "solver/logic/counts.h"
#include "solver/puzzle/puzzle.h"
#include "solver/search/numbers/places.h"

namespace fliptile::numbers {

/// A clue, with the open cells that reach it.
struct Demand {
    int place = 0;
    Need need;
    Places cells;
};

/// What is left to decide of a puzzle with numbers, at one point of a search. It is about which cells stand pressed in
/// the end, and so is the same for every position of a game.
///
/// Every clue also says whether its presses are odd or even. Those equations are kept in reduced form, so that a board
/// with a few numbers among many lights is as easy as one with none.
class Remainder
{
public:
    /// Nothing if they are at once seen to contradict each other.
    static std::optional<Remainder> of(std::vector<Demand> demands, Places open);

    [[nodiscard]] Places open() const { return m_open; }
    /// The cells that have been decided as pressed.
    [[nodiscard]] Places pressed() const { return m_pressed; }
    /// Those that still have an open cell.
    [[nodiscard]] const std::vector<Demand> &demands() const { return m_demands; }

    /// With these cells pressed where `pressed` has them and left elsewhere, and all that follows. Nothing if a
    /// contradiction does.
    [[nodiscard]] std::optional<Remainder> with(Places cells, Places pressed) const;
    /// The parts that share no clue, with nothing pressed yet. A cell that reaches no clue is in none.
    [[nodiscard]] std::vector<Remainder> parts() const;

private:
    /// An odd or an even number of the cells are pressed. The first is in no other equation.
    struct Equation {
        Places cells;
        bool isOdd = false;
    };

    bool decide(Places cells, Places pressed);
    bool insert(Equation equation);

    Places m_open;
    Places m_pressed;
    std::vector<Demand> m_demands;
    std::vector<Equation> m_equations;
};

/// A puzzle with numbers, as the searches take it.
struct Problem {
    /// Throws std::invalid_argument if the puzzle has a conflict.
    explicit Problem(const Puzzle &puzzle);

    /// The clicks that lead from the position to these cells standing pressed, and back.
    [[nodiscard]] Plan planFor(Places pressed) const;
    [[nodiscard]] Places pressedBy(const Plan &plan) const;

    Size size;
    std::vector<Demand> demands;
    Places pressable;
    Places pressedNow;
};

} // namespace fliptile::numbers
