#include "solver/solve.h"

#include "solver/search.h"
#include "solver/targets.h"

#include <algorithm>

namespace fliptile {

namespace {

/// For a board that has no plan for any of the goal's targets.
Witness witnessFor(const Puzzle &puzzle, const Matrix &invariants)
{
    const Field field = invariants.field();
    const std::span<const int> targets = targetsOf(puzzle.goal);
    const std::vector<Word> first = imbalance(invariants, puzzle.board, targets.front());
    const std::vector<Word> last = targets.size() > 1 ? imbalance(invariants, puzzle.board, targets.back()) : first;

    // One invariant may rule out both targets. If none does, one that rules out only the first and one that rules out
    // only the last add up to one that does.
    const int againstFirst = field.leadingIndex(first);
    const int againstLast = field.leadingIndex(last);
    const bool needsLast = field.at(last, againstFirst) == 0;
    const bool needsFirst = !needsLast || field.at(first, againstLast) == 0;
    Witness witness(puzzle.board.size());
    for (int cell = 0; cell < invariants.rows(); ++cell) {
        witness.values()[cell] = static_cast<Grid::Value>(field.sum(needsFirst ? invariants.at(cell, againstFirst) : 0,
                                                                    needsLast ? invariants.at(cell, againstLast) : 0));
    }
    return witness;
}

bool isValid(const Plan &plan, const Puzzle &puzzle)
{
    const std::span<const Grid::Value> values = plan.values();
    return std::all_of(values.begin(), values.end(), [&](int value) { return value < puzzle.rules.colors; })
           && puzzle.isSolvedBy(plan);
}

} // namespace

Solution solve(const Puzzle &puzzle, const SolveOptions &options, const std::stop_token &stop)
{
    Tracker tracker(options, stop);
    const std::shared_ptr<const System> system = systemFor(puzzle.board.size(), puzzle.rules);
    Solution solution{.nullity = system->nullity()};

    std::array<Plan, 2> firstPlans;
    std::size_t solvable = 0;
    for (const int target : targetsOf(puzzle.goal)) {
        if (std::optional<Plan> plan = system->firstPlan(puzzle.board, target))
            firstPlans[solvable++] = std::move(*plan);
    }
    if (solvable == 0) {
        if (const Matrix *invariants = system->invariants([&] { return stop.stop_requested(); }))
            solution.witness = witnessFor(puzzle, *invariants);
        return solution;
    }

    static const std::optional<Plan> none;
    const bool useKnown = system->nullity() > 0 && options.knownPlan && isValid(*options.knownPlan, puzzle);
    solution.proven =
        search(*system, std::span(firstPlans).first(solvable), useKnown ? options.knownPlan : none, tracker);
    solution.plan = tracker.takeBest();
    return solution;
}

} // namespace fliptile
