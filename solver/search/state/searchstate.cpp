#include "solver/search/state/searchstate.h"

#include <algorithm>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace fliptile {

namespace {

constexpr std::chrono::milliseconds progressInterval(50);
constexpr double stepsWorthAThread = 300'000;
/// For the buffers of all the threads of one search.
constexpr std::size_t bytesForThreads = std::size_t{64} << 20;

std::size_t coreCount()
{
    static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
    return count;
}

} // namespace

SearchState::SearchState(const SolveOptions &options, const std::stop_token &stop) : m_terms{&options, &stop} {}

SearchState::SearchState(SearchState &whole, std::function<void(const Plan &)> onBetterPlan)
    : m_whole(&whole), m_report(std::move(onBetterPlan))
{
}

void SearchState::resume(const SearchTerms &terms)
{
    const std::lock_guard lock(m_mutex);
    m_terms = terms;
    m_report = nullptr;
}

bool SearchState::stopped() const
{
    if (m_whole)
        return m_whole->stopped();
    return m_failed || m_terms.stop->stop_requested()
           || (m_terms.options->timeLimit && Clock::now() - m_terms.start >= *m_terms.options->timeLimit);
}

void SearchState::offer(Plan plan)
{
    const int presses = plan.presses();
    const std::lock_guard lock(m_mutex);
    if (m_best && (presses > m_presses || (presses == m_presses && !plan.isBetterThan(*m_best))))
        return;
    m_best = std::move(plan);
    m_presses = presses;
    ++m_improvements;
    if (m_report)
        m_report(*m_best);
}

Plan SearchState::best() const
{
    const std::lock_guard lock(m_mutex);
    return m_best.value();
}

void SearchState::startReporting()
{
    const std::lock_guard lock(m_mutex);
    if (!m_whole)
        m_report = m_terms.options->onBetterPlan;
    if (m_report && m_best)
        m_report(*m_best);
}

void SearchState::startPart(int index, int count)
{
    const std::lock_guard lock(m_mutex);
    m_part = index;
    m_partCount = count;
}

void SearchState::setProofInReach(bool isInReach)
{
    if (m_whole)
        m_whole->setProofInReach(isInReach);
    m_hasProofInReach = isInReach;
}

void SearchState::reportProgress(std::optional<double> fraction)
{
    if (!m_whole && !m_terms.options->onProgress)
        return;
    const std::lock_guard lock(m_mutex);
    if (fraction)
        fraction = (m_part + *fraction) / m_partCount;
    if (m_whole) {
        m_whole->reportProgress(fraction);
        return;
    }
    const Clock::time_point now = Clock::now();
    if (now - m_lastProgress < progressInterval)
        return;
    m_lastProgress = now;
    // Estimates are revised as the search learns more, but a progress bar should never run backwards.
    if (fraction || m_hasProofInReach)
        fraction = m_fraction = std::clamp(fraction.value_or(0), m_fraction, 1.0);
    m_terms.options->onProgress({fraction});
}

void SearchState::forEach(std::size_t count, Load load, const std::function<void(std::size_t)> &task)
{
    if (m_whole) {
        m_whole->forEach(count, load, task);
        return;
    }
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    const auto work = [&](bool isWorker) {
        try {
            if (isWorker && m_terms.options->onWorkerStart) {
                const std::lock_guard lock(m_mutex);
                m_terms.options->onWorkerStart();
            }
            for (std::size_t index = next++; index < count && !stopped(); index = next++)
                task(index);
        } catch (...) {
            if (!m_failed.exchange(true))
                failure = std::current_exception();
        }
    };

    std::vector<std::jthread> workers;
    const bool startsWorkers = load.steps >= 2 * stepsWorthAThread && !m_hasWorkers.exchange(true);
    if (startsWorkers) {
        const std::size_t wanted = m_terms.options->threads > 0 ? m_terms.options->threads : coreCount();
        const auto worthwhile = static_cast<std::size_t>(std::min(load.steps / stepsWorthAThread, 1e6));
        const std::size_t affordable = bytesForThreads / std::max<std::size_t>(load.bytesPerTask, 1 << 20);
        try {
            while (workers.size() + 1 < std::min({wanted, worthwhile, affordable, count}))
                workers.emplace_back(work, true);
        } catch (const std::system_error &) {
            // The system has no thread to spare, so those that did start do all the work.
        }
    }
    work(false);
    workers.clear();
    if (startsWorkers)
        m_hasWorkers = false;
    if (failure)
        std::rethrow_exception(failure);
}

bool SearchState::finish(Checklist &tasks, Load load, const std::function<bool(std::size_t)> &task)
{
    std::size_t first = 0;
    while (first < tasks.size() && tasks.isDone(first))
        ++first;
    forEach(tasks.size() - first, load, [&](std::size_t index) {
        if (!tasks.isDone(first + index) && task(first + index))
            tasks.tick(first + index);
    });
    return tasks.isComplete();
}

} // namespace fliptile
