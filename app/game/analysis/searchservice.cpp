#include "game/analysis/searchservice.h"

#include "solver/repair.h"

#include <utility>

namespace fliptile {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds firstLookLimit(100);

struct DeepOutcome {
    Solution solution;
    bool gaveWay = false;
    Clock::duration spent;
};

} // namespace

/// The request changes only on the window's thread, and only while no worker has the job.
struct SearchService::Job {
    SearchRequest request;
    std::stop_token stop;
    std::mutex mutex;
    std::optional<SearchReport> undelivered; ///< guarded by the mutex

    [[nodiscard]] Worker::Terms terms(bool givesWay = false) const
    {
        return {stop, static_cast<int>(request.urgency), givesWay};
    }
    [[nodiscard]] Worker::Failed failed() const
    {
        return [onReport = request.onReport](const QString &cause) {
            onReport({.stage = SearchStage::Over, .failure = cause});
        };
    }
};

void SearchService::search(SearchRequest request, std::stop_token stop)
{
    const auto job = std::make_shared<Job>();
    job->request = std::move(request);
    job->stop = std::move(stop);
    lookFirst(job);
}

void SearchService::lookFirst(const JobPointer &job)
{
    const auto work = [job](const std::stop_token &stop) {
        const SearchRequest &request = job->request;
        return solve(request.puzzle,
                     {.timeLimit = firstLookLimit, .knownPlan = request.knownPlan, .bookmark = request.bookmark}, stop);
    };
    const auto done = [this, job](Solution solution) {
        const bool goesOn = !solution.isSettled() && job->request.budget.count() > 0;
        if (goesOn) {
            job->request.knownPlan = solution.plan();
            searchDeep(job);
        } else if (solution.witness()) {
            findRepair(job);
        }
        job->request.onReport({goesOn ? SearchStage::Deep : SearchStage::Over, std::move(solution)});
    };
    m_firstLooks.run(job->terms(), work, done, job->failed());
}

void SearchService::findRepair(const JobPointer &job)
{
    m_firstLooks.run(
        job->terms(), [job](const std::stop_token &stop) { return repairPuzzle(job->request.puzzle, stop); },
        [job](std::optional<Puzzle> repaired) {
            job->request.onReport({.stage = SearchStage::Over, .repaired = std::move(repaired)});
        },
        job->failed());
}

void SearchService::searchDeep(const JobPointer &job)
{
    const auto work = [this, job](const std::stop_token &stop) {
        const Clock::time_point began = Clock::now();
        const SolveOptions options{
            .timeLimit = job->request.budget,
            .knownPlan = job->request.knownPlan,
            .onBetterPlan =
                [&](const Plan &plan) {
                    reportProgress(job, {SearchStage::Deep, Solution::bestSoFar(plan)});
                },
            .onProgress =
                [&](const SearchProgress &now) {
                    reportProgress(job, {SearchStage::Deep, {}, now.fraction});
                },
            .onWorkerStart = Worker::lowerThisThread,
            .bookmark = job->request.bookmark,
        };
        Solution solution = solve(job->request.puzzle, options, stop);
        return DeepOutcome{std::move(solution), stop.stop_requested(), Clock::now() - began};
    };
    const auto done = [this, job](DeepOutcome outcome) {
        SearchRequest &request = job->request;
        if (outcome.solution.isSettled() || !outcome.gaveWay)
            return request.onReport({SearchStage::Over, std::move(outcome.solution)});
        request.budget -= std::chrono::ceil<std::chrono::milliseconds>(outcome.spent);
        if (outcome.solution.plan())
            request.knownPlan = std::move(outcome.solution).plan();
        searchDeep(job);
    };
    m_deepSearches.run(job->terms(true), work, done, job->failed());
}

void SearchService::reportProgress(const JobPointer &job, SearchReport news)
{
    // News that the window has not yet collected is folded into one report, so a busy solver cannot flood it.
    const std::scoped_lock lock(job->mutex);
    if (job->undelivered) {
        if (!news.solution)
            news.solution = std::move(job->undelivered->solution);
        job->undelivered = std::move(news);
        return;
    }
    job->undelivered = std::move(news);
    m_deepSearches.post(job->stop, [job] {
        std::unique_lock collecting(job->mutex);
        SearchReport collected = *std::exchange(job->undelivered, std::nullopt);
        collecting.unlock();
        job->request.onReport(std::move(collected));
    });
}

} // namespace fliptile
