#pragma once

#include "game/tasks/worker.h"
#include "solver/solve.h"

#include <chrono>
#include <memory>

namespace fliptile {

/// Which search goes first.
enum class Urgency : std::uint8_t { Position, Start };

enum class SearchStage : std::uint8_t {
    FirstLook, ///< the brief search that settles nearly every board
    Deep,      ///< the long search, at low priority
    Over,      ///< settled, stopped, failed or out of budget
};

struct SearchReport {
    SearchStage stage = SearchStage::FirstLook;
    std::optional<Solution> solution; ///< only if there is news
    std::optional<double> progress;
    std::optional<Puzzle> repaired; ///< for an unsolvable board, a solvable one close to it
    QString failure;                ///< why the search ended without an answer, if it did
};

struct SearchRequest {
    Puzzle puzzle;
    Urgency urgency = Urgency::Position;
    std::optional<Plan> knownPlan;
    std::chrono::milliseconds budget{0}; ///< for the deep stage; 0 leaves it out
    std::function<void(SearchReport)> onReport;
    std::shared_ptr<Bookmark> bookmark; ///< where each stage, and the next request, goes on from
};

/// Runs the solver off the window's thread.
///
/// Each stage has a worker, because the first look must be prompt on a busy machine too.
/// In the deep stage, a more urgent job sends the running one back to the queue.
class SearchService
{
public:
    /// Reports arrive on this thread. None arrives once `stop` has been requested here.
    void search(SearchRequest request, std::stop_token stop);

private:
    struct Job;
    using JobPointer = std::shared_ptr<Job>;

    void lookFirst(const JobPointer &job);
    void findRepair(const JobPointer &job);
    void searchDeep(const JobPointer &job);
    void reportProgress(const JobPointer &job, SearchReport news);

    Worker m_firstLooks;
    Worker m_deepSearches{Worker::Priority::Idle};
};

} // namespace fliptile
