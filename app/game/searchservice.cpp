#include "game/searchservice.h"

#include "solver/repair.h"

#include <QThread>

#include <algorithm>
#include <utility>

namespace fliptile {

namespace {

constexpr std::chrono::milliseconds firstLookLimit(100);

void lowerThreadPriority()
{
    QThread::currentThread()->setPriority(QThread::IdlePriority);
}

} // namespace

struct SearchService::Job {
    SearchRequest request;
    std::stop_token stop;
    std::optional<SearchReport> undelivered; ///< guarded by the service's mutex
};

SearchService::~SearchService()
{
    // Both stop before either is joined, so that they wind down side by side.
    for (std::jthread &thread : m_threads)
        thread.request_stop();
}

void SearchService::search(SearchRequest request, std::stop_token stop)
{
    enqueue(SearchStage::FirstLook, std::make_shared<Job>(Job{std::move(request), std::move(stop), {}}));
    for (const SearchStage stage : {SearchStage::FirstLook, SearchStage::Deep}) {
        std::jthread &thread = m_threads[static_cast<std::size_t>(stage)];
        if (!thread.joinable())
            thread = std::jthread([this, stage](const std::stop_token &quit) { serve(stage, quit); });
    }
}

void SearchService::enqueue(SearchStage stage, const JobPointer &job)
{
    const std::scoped_lock lock(m_mutex);
    Lane &lane = m_lanes[static_cast<std::size_t>(stage)];
    std::erase_if(lane.queue, [](const JobPointer &queued) { return queued->stop.stop_requested(); });
    lane.queue.push_back(job);
    if (stage == SearchStage::Deep && lane.running && job->request.urgency < *lane.running)
        lane.interrupt.request_stop();
    m_wake.notify_all();
}

void SearchService::serve(SearchStage stage, const std::stop_token &quit)
{
    if (stage == SearchStage::Deep)
        lowerThreadPriority();
    Lane &lane = m_lanes[static_cast<std::size_t>(stage)];
    for (;;) {
        std::unique_lock lock(m_mutex);
        lane.running.reset();
        m_wake.wait(lock, quit, [&lane] { return !lane.queue.empty(); });
        if (quit.stop_requested())
            return;
        const auto next = std::min_element(lane.queue.begin(), lane.queue.end(), [](const auto &a, const auto &b) {
            return a->request.urgency < b->request.urgency;
        });
        const JobPointer job = *next;
        lane.queue.erase(next);
        lane.running = job->request.urgency;
        std::stop_source interrupt = lane.interrupt = {};
        lock.unlock();

        const auto interruptNow = [&interrupt] { interrupt.request_stop(); };
        const std::stop_callback onCancel(job->stop, interruptNow);
        const std::stop_callback onQuit(quit, interruptNow);
        if (job->stop.stop_requested())
            continue;
        if (stage == SearchStage::FirstLook)
            lookFirst(job, interrupt.get_token());
        else
            searchDeep(job, interrupt.get_token());
    }
}

void SearchService::lookFirst(const JobPointer &job, const std::stop_token &interrupt)
{
    SearchRequest &request = job->request;
    Solution solution = solve(request.puzzle, {.timeLimit = firstLookLimit, .knownPlan = request.knownPlan}, interrupt);
    if (interrupt.stop_requested())
        return;

    if (solution.witness) {
        report(job, {.stage = SearchStage::Over, .solution = std::move(solution)});
        report(job, {.stage = SearchStage::Over, .repaired = repair(request.puzzle, interrupt)});
    } else if (solution.proven || request.budget.count() <= 0) {
        report(job, {.stage = SearchStage::Over, .solution = std::move(solution)});
    } else {
        request.knownPlan = solution.plan;
        report(job, {.stage = SearchStage::Deep, .solution = std::move(solution)});
        enqueue(SearchStage::Deep, job);
    }
}

void SearchService::searchDeep(const JobPointer &job, const std::stop_token &interrupt)
{
    SearchRequest &request = job->request;
    const auto began = std::chrono::steady_clock::now();
    const SolveOptions options{
        .timeLimit = request.budget,
        .knownPlan = request.knownPlan,
        .onBetterPlan =
            [&](const Plan &plan) {
                report(job, {SearchStage::Deep, Solution{.plan = plan}});
            },
        .onProgress =
            [&](const SearchProgress &now) {
                report(job, {SearchStage::Deep, {}, now.fraction});
            },
        .onWorkerStart = lowerThreadPriority,
    };
    Solution solution = solve(request.puzzle, options, interrupt);
    if (solution.proven || !interrupt.stop_requested()) {
        report(job, {.stage = SearchStage::Over, .solution = std::move(solution)});
    } else if (!job->stop.stop_requested()) {
        request.budget -= std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
        if (solution.plan)
            request.knownPlan = std::move(solution.plan);
        enqueue(SearchStage::Deep, job);
    }
}

void SearchService::report(const JobPointer &job, SearchReport news)
{
    // News that the window has not yet collected is folded into one report, so a busy solver cannot flood it.
    const std::scoped_lock lock(m_mutex);
    if (job->undelivered) {
        if (!news.solution)
            news.solution = std::move(job->undelivered->solution);
        job->undelivered = std::move(news);
        return;
    }
    job->undelivered = std::move(news);
    m_mailbox.post([this, job] {
        std::unique_lock collecting(m_mutex);
        SearchReport collected = *std::exchange(job->undelivered, std::nullopt);
        collecting.unlock();
        if (!job->stop.stop_requested())
            job->request.onReport(std::move(collected));
    });
}

} // namespace fliptile
