#pragma once

#include "solver/search/state/checklist.h"
#include "solver/search/state/solveoptions.h"
#include "solver/support/lazy.h"

#include <atomic>
#include <mutex>
#include <stop_token>

namespace fliptile {

/// What some tasks cost, so that threads start only where they pay and fit in memory.
struct Load {
    double steps = 0; ///< a rough count of the operations in all the tasks
    std::size_t bytesPerTask = 0;
};

/// What one call of solve() allows its search.
struct SearchTerms {
    const SolveOptions *options = nullptr;
    const std::stop_token *stop = nullptr;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now(); ///< of the time limit
};

/// What the parts of one search share: the best plan, the reasons to stop, the callbacks and the threads. Any of its
/// threads may call it.
class SearchState
{
public:
    /// The options and the token must outlive it. The time limit runs from now.
    SearchState(const SolveOptions &options, const std::stop_token &stop);
    /// For a search in one part of the cells. It stops, reports progress and takes threads with the whole, and shows
    /// each better plan to `onBetterPlan` alone.
    SearchState(SearchState &whole, std::function<void(const Plan &)> onBetterPlan);

    [[nodiscard]] const SearchTerms &terms() const { return m_terms; }
    /// Lets a search that has ended go on under other terms, with the plan that it has. Nothing is reported until
    /// startReporting().
    void resume(const SearchTerms &terms);

    /// Whether the search must end. Once true, it stays true until resume().
    [[nodiscard]] bool stopped() const;
    [[nodiscard]] Interrupt interrupt() const
    {
        return [this] { return stopped(); };
    }

    /// Keeps a valid plan if it is the best so far.
    void offer(Plan plan);
    /// The presses of the best plan so far.
    [[nodiscard]] int presses() const { return m_presses; }
    /// How many plans have been the best so far.
    [[nodiscard]] int improvements() const { return m_improvements; }
    /// Needs a plan to have been offered.
    [[nodiscard]] Plan best() const;
    [[nodiscard]] std::optional<Plan> takeBest() { return std::move(m_best); }

    /// Reports the best plan so far, and from now on each better one.
    void startReporting();
    /// Says that the proof has `count` equal parts, and that later reports are about number `index`.
    void startPart(int index, int count);
    /// Says whether work that is not part of a proof only goes before one.
    void setProofInReach(bool isInReach);
    /// Reports how much of the current part is done or, with nothing, that this work is not part of a proof.
    void reportProgress(std::optional<double> fraction);

    /// Runs task(0) to task(count - 1), started in that order, and leaves out the rest once the search is stopped.
    /// A call from within a task runs on that task's thread.
    void forEach(std::size_t count, Load load, const std::function<void(std::size_t)> &task);
    /// The same for the tasks of the list that are not done. A task returns whether it finished, and so does this.
    bool finish(Checklist &tasks, Load load, const std::function<bool(std::size_t)> &task);

private:
    using Clock = std::chrono::steady_clock;

    SearchTerms m_terms; ///< unless there is a whole
    SearchState *m_whole = nullptr;
    std::atomic<bool> m_failed = false;
    std::atomic<bool> m_hasWorkers = false;
    std::atomic<int> m_presses = 0;
    std::atomic<int> m_improvements = 0;
    std::atomic<bool> m_hasProofInReach = false;

    mutable std::mutex m_mutex; ///< guards what follows, and keeps the callbacks apart
    std::optional<Plan> m_best;
    std::function<void(const Plan &)> m_report; ///< empty until reporting starts
    Clock::time_point m_lastProgress = m_terms.start;
    int m_part = 0;
    int m_partCount = 1;
    double m_fraction = 0;
};

} // namespace fliptile
