#pragma once

#include "game/mailbox.h"
#include "solver/solve.h"

#include <array>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace fliptile {

/// Which search goes first.
enum class Urgency : std::uint8_t { Position, Start };

enum class SearchStage : std::uint8_t {
    FirstLook, ///< the brief search that settles nearly every board
    Deep,      ///< the long search, at low priority
    Over,      ///< settled, stopped or out of budget
};

struct SearchReport {
    SearchStage stage = SearchStage::FirstLook;
    std::optional<Solution> solution; ///< only if there is news
    std::optional<double> progress;
    std::optional<Board> repaired; ///< for an unsolvable board, a solvable one close to it
};

struct SearchRequest {
    Puzzle puzzle;
    Urgency urgency = Urgency::Position;
    std::optional<Plan> knownPlan;
    std::chrono::milliseconds budget{0}; ///< for the deep stage; 0 leaves it out
    std::function<void(SearchReport)> onReport;
};

/// Runs the solver off the window's thread, and stops and joins its threads when it dies.
///
/// Each stage has a thread, because a thread that has given up its priority cannot take it back, and the first look
/// must be prompt on a busy machine too. In the deep stage, a more urgent job sends the running one back to the queue.
class SearchService
{
public:
    SearchService() = default;
    ~SearchService();
    Q_DISABLE_COPY_MOVE(SearchService)

    /// Reports arrive on this thread. None arrives once `stop` has been requested here.
    void search(SearchRequest request, std::stop_token stop);

private:
    struct Job;
    using JobPointer = std::shared_ptr<Job>;
    struct Lane {
        std::vector<JobPointer> queue;
        std::optional<Urgency> running;
        std::stop_source interrupt;
    };

    void enqueue(SearchStage stage, const JobPointer &job);
    void serve(SearchStage stage, const std::stop_token &quit);
    void lookFirst(const JobPointer &job, const std::stop_token &interrupt);
    void searchDeep(const JobPointer &job, const std::stop_token &interrupt);
    void report(const JobPointer &job, SearchReport news);

    Mailbox m_mailbox;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::array<Lane, 2> m_lanes;
    std::array<std::jthread, 2> m_threads;
};

} // namespace fliptile
