#pragma once

#include "cli/common/arguments.h"
#include "cli/common/console.h"
#include "solver/allplans.h"

namespace fliptile::cli {

/// Solves a file's boards in turn, under the time limit, with progress on a terminal, until Ctrl+C.
class Searcher
{
public:
    Searcher(const Arguments &arguments, std::size_t boardCount);

    /// `index` counts the file's boards from 0. What was printed before is flushed if the search takes a while.
    Solution search(const Puzzle &puzzle, std::size_t index, std::optional<Plan> knownPlan = std::nullopt);
    /// The same for all the plans with the fewest presses.
    PlanList searchAll(const Puzzle &puzzle, std::size_t index);

    [[nodiscard]] bool isInterrupted() const { return m_interrupt.isRequested(); }

    /// Says on standard error why the board's plan is not proven.
    void tellUnproven(std::size_t index, const Plan &plan);
    /// Says on standard error why the board's list is not complete.
    void tellIncomplete(std::size_t index, const PlanList &list);
    /// Says on standard error that this board and those after it got no answer.
    void tellInterruptedAt(std::size_t index);
    /// For a search that gave neither a plan nor a witness. With numbers, a time limit can cause that too.
    void tellUnanswered(std::size_t index);

private:
    void start(std::size_t index, std::optional<Plan> knownPlan);
    void finish();
    [[nodiscard]] QString causeOfStop() const;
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
