#pragma once

#include "solver/logic/argument.h"
#include "solver/puzzle/board.h"

namespace fliptile {

/// A smallest set of clues that decides some cells, and why it does, as data for a front end to word.
struct Step {
    struct Clue {
        Cell cell;
        Need need;
        std::vector<Cell> open; ///< the undecided cells that reach it
    };
    /// So many of these cells are pressed.
    struct Share {
        std::vector<Cell> cells;
        int presses = 0;
    };
    using Inference = BasicInference<std::vector<Cell>>;

    Technique technique = Technique::LastChance;
    std::vector<Clue> clues; ///< in the order in which the argument takes them up
    /// What the argument proves, row by row. If the clues decide more, that is left to the next steps.
    std::vector<Cell> press;
    std::vector<Cell> leave;

    /// With Technique::WhatIf there is one cell to press or to leave, and these start from the opposite.
    std::vector<Inference> inferences;
    /// With Technique::EachWay, in place of inferences: every way to meet the first two clues.
    std::vector<std::vector<Share>> ways;
};

} // namespace fliptile
