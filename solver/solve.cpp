#include "solver/solve.h"

#include "solver/bookmark.h"
#include "solver/reduce/systemcache.h"
#include "solver/reduce/witness.h"
#include "solver/search/numbers/numbersearch.h"
#include "solver/search/search.h"

#include <algorithm>

namespace fliptile {

namespace {

bool isValid(const Plan &plan, const Puzzle &puzzle)
{
    const std::span<const Grid::Value> values = plan.values();
    return std::all_of(values.begin(), values.end(), [&](int value) { return value < puzzle.rules.colors; })
           && puzzle.isSolvedBy(plan);
}

Solution goOn(std::unique_ptr<Search> search, const Puzzle &puzzle, const SearchTerms &terms)
{
    static const std::optional<Plan> none;
    const SolveOptions &options = *terms.options;
    if (search->run(options.knownPlan && isValid(*options.knownPlan, puzzle) ? options.knownPlan : none, terms))
        return Solution::optimal(search->best());
    Solution solution = Solution::bestSoFar(search->best());
    if (options.bookmark)
        options.bookmark->keep(puzzle, std::move(search));
    return solution;
}

} // namespace

Solution solve(const Puzzle &puzzle, const SolveOptions &options, const std::stop_token &stop)
{
    SearchState state(options, stop);
    if (!puzzle.rules.numbers.empty()) {
        const bool isKnown = options.knownPlan && isValid(*options.knownPlan, puzzle);
        return solveNumbers(puzzle, isKnown ? options.knownPlan : std::nullopt, state);
    }
    if (std::unique_ptr<Search> kept = options.bookmark ? options.bookmark->take(puzzle) : nullptr)
        return goOn(std::move(kept), puzzle, state.terms());

    const std::shared_ptr<const System> system = systemFor(puzzle.board.size(), puzzle.rules);

    std::vector<Plan> firstPlans;
    puzzle.forEachDifference([&](const Board &difference) {
        if (std::optional<Plan> plan = system->firstPlan(difference))
            firstPlans.push_back(std::move(*plan));
    });
    if (firstPlans.empty()) {
        const Matrix *invariants = system->invariants([&] { return stop.stop_requested(); });
        return invariants ? Solution::unsolvable(witnessFor(puzzle, *invariants)) : Solution();
    }

    if (!isInstant(*system))
        return goOn(std::make_unique<Search>(system, std::move(firstPlans), state.terms()), puzzle, state.terms());
    search(*system, firstPlans, std::nullopt, state);
    return Solution::optimal(state.takeBest().value());
}

int nullityOf(Size size, const Rules &rules)
{
    // The quiet patterns are a product of cyclic groups, and each prime of the colours divides as many of their orders
    // as the nullity modulo that prime.
    int nullity = 0;
    for (const int prime : PlanCount::primes) {
        if (prime == rules.colors)
            return systemFor(size, rules)->nullity();
        if (rules.colors % prime == 0)
            nullity = std::max(nullity, systemFor(size, RuleChoices{.colors = prime}.appliedTo(rules))->nullity());
    }
    return nullity;
}

PlanCount planCountOf(Size size, const Rules &rules)
{
    return systemFor(size, rules)->planCount();
}

} // namespace fliptile
