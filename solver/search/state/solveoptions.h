#pragma once

#include "solver/puzzle/board.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace fliptile {

class Bookmark;

/// How a long search is getting on.
struct SearchProgress {
    /// An estimate of the share of the proof that is done, from 0 to 1; nothing where no proof is in reach.
    std::optional<double> fraction;
};

/// The callbacks run on the calling thread or on a worker, never two at once, and never after solve() returns.
struct SolveOptions {
    int threads = 0; ///< 0 for one on each core; the answer does not depend on it
    /// When this much time has passed, solve() returns the best plan so far. It always finds a first plan or a witness,
    /// unless numbers make even that a long search.
    std::optional<std::chrono::nanoseconds> timeLimit;
    /// A valid plan to start from: the search looks near it, and the result is never worse.
    std::optional<Plan> knownPlan;
    /// Receives the first plan and each better one, all unproven. A search that ends at once may report none.
    std::function<void(const Plan &)> onBetterPlan;
    /// Called at most some twenty times a second.
    std::function<void(const SearchProgress &)> onProgress;
    /// Runs first on each thread that solve() starts, so that the caller can lower its priority.
    std::function<void()> onWorkerStart;
    /// A search that is stopped is kept there, and the next with the same bookmark and puzzle goes on from it.
    std::shared_ptr<Bookmark> bookmark;
};

} // namespace fliptile
