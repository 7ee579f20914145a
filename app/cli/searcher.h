#pragma once

#include "cli/arguments.h"
#include "cli/console.h"
#include "solver/solve.h"

namespace fliptile::cli {

/// Solves a file's boards in turn, under the time limit, with progress on a terminal, until Ctrl+C.
class Searcher
{
public:
    Searcher(const Arguments &arguments, std::size_t boardCount);

    /// `index` counts the file's boards from 0. What was printed before is flushed if the search takes a while.
    Solution search(const Puzzle &puzzle, std::size_t index, std::optional<Plan> knownPlan = std::nullopt);

    [[nodiscard]] bool isInterrupted() const { return m_interrupt.isRequested(); }

    /// Says on standard error why the board's plan is not proven.
    void tellUnproven(std::size_t index, const Plan &plan);
    /// Says on standard error that this board and those after it got no answer.
    void tellInterruptedAt(std::size_t index);

private:
    void showProgress(std::optional<double> fraction);

    SolveOptions m_options;
    std::size_t m_boardCount;
    std::size_t m_index = 0;
    std::optional<int> m_bestPresses;
    Clock::time_point m_nextFlush;
    std::optional<Failure> m_writeFailure;
    ProgressLine m_progress;
    Interrupt m_interrupt;
};

/// Such as "1 press" and "4 presses".
QString pressesText(int count);

} // namespace fliptile::cli
