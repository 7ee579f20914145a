#pragma once

#include "solver/logic/steps.h"
#include "solver/puzzle/difficulty.h"
#include "solver/support/random.h"

#include <string>

/// Brute force for puzzles with switches, locks and numbers, in two colours and with one target. It shares nothing with
/// the solver but what a press does on a board of plain lights.
namespace fliptile::test {

/// Every set of cells that can stand pressed at the end, as a plan from the start, in order. With `only`, just the
/// clues that are not 0 there count.
std::vector<Plan> everyPlan(const Puzzle &start, std::size_t limit = 1 << 20, const Grid *only = nullptr);

/// The fewest clues that decide an open cell, by trying every way to press for every set; 0 if three do not.
int smallestStepSize(const Puzzle &start, const Decisions &decisions);
/// Nothing if sets of three clues do not decide every cell.
std::optional<Difficulty> difficultyByBruteForce(const Puzzle &start);
/// The clues that no way to press the open cells meets.
std::vector<Cell> hopelessClues(const Puzzle &start, const Decisions &decisions);

/// What is wrong with a step, or with any line of its argument; empty if nothing is.
std::string faultIn(const Step &step, const Puzzle &start, const Decisions &decisions);

/// Any mix of shapes, links, holes, switches, locks and perhaps numbers. About half of them have a plan.
Puzzle handMade(Size size, bool hasNumbers, Random &random);
/// Half of the cells are switches and a third of the lights have a number, so it has very many plans.
Puzzle fewClues(Size size, Random &random);
/// Three locked lights or numbers in one row with switches that are linked to them at random.
Puzzle threeClues(int switches, Random &random);

} // namespace fliptile::test
