#pragma once

#include "solver/logic/step.h"
#include "solver/puzzle/puzzle.h"

#include <stop_token>

/// Reasoning a few clues at a time. Each function takes the puzzle as it starts, and what has been decided since.
namespace fliptile {

enum class Decision : std::uint8_t { Open, Pressed, RuledOut };

/// What a player has decided about each cell. With no size, nothing is decided.
struct Decisions : Grid {
    using Grid::Grid;

    /// A cell that is in both is pressed.
    static Decisions of(const Plan &pressed, const CellSet &ruledOut = {});

    [[nodiscard]] Decision about(Cell cell) const
    {
        return size().contains(cell) ? Decision{at(cell)} : Decision::Open;
    }
    void decide(Cell cell, Decision decision) { set(cell, static_cast<int>(decision)); }
    /// Presses and rules out the step's cells.
    void take(const Step &step);
    /// The cells that are decided otherwise than the plan has them, row by row.
    [[nodiscard]] std::vector<Cell> against(const Plan &plan) const;
};

/// Whether the puzzle has two colours and one target. For any other there are no steps and no broken clues.
bool allowsSteps(const Puzzle &puzzle);

/// A step with as few clues as any has, and of those one near this cell. Nothing if three clues decide nothing, or if
/// `stop` is requested. It follows from the decisions as they are, right or wrong.
std::optional<Step> nextStep(const Puzzle &start, const Decisions &decisions, std::optional<Cell> near = {},
                             const std::stop_token &stop = {});

/// With nothing decided, the step with the fewest clues that proves a press, if its argument names at most so many
/// cells besides. Unlike nextStep(), it may rule a cell out on its way.
std::optional<Step> provenPress(const Puzzle &position, int mostCellsNamed);

/// Steps one after another, each near the one before, for as long as there are any.
struct Walk {
    std::vector<Step> steps;
    bool finishes = false; ///< whether they decide every cell and meet every clue, which proves the plan the only one
};
Walk walk(const Puzzle &start, const Decisions &decisions = {}, const std::stop_token &stop = {});

/// The clues that can no longer be met, each taken alone, row by row: a number that is overshot or has too few open
/// cells, and a light that is wrong and has none.
std::vector<Cell> brokenClues(const Puzzle &start, const Decisions &decisions);

/// The cells that can be pressed and whose press changes this light, row by row. With two colours only.
std::vector<Cell> cellsReaching(const Puzzle &puzzle, Cell light);

/// The position with every decided cell locked. It has a plan exactly if no decision is wrong. It is for solve()
/// alone, as a number that is overshot is below 0 in it.
Puzzle restOf(const Puzzle &start, const Decisions &decisions);

} // namespace fliptile
