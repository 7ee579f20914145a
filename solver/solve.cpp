#include "solver/solve.h"

#include "solver/bookmark.h"
#include "solver/reduce/systemcache.h"
#include "solver/reduce/witness.h"
#include "solver/search/numbers/numbersearch.h"
#include "solver/search/search.h"

#include <algorithm>

namespace fliptile {

namespace {

/// The caller's known plan, if it is valid.
std::optional<Plan> knownPlanFor(const Puzzle &puzzle, const SolveOptions &options)
{
    const std::optional<Plan> &plan = options.knownPlan;
    const bool isValid = plan
                         && std::ranges::all_of(plan->values(), [&](int value) { return value < puzzle.rules.colors; })
                         && puzzle.isSolvedBy(*plan);
    return isValid ? plan : std::nullopt;
}

Solution goOn(std::unique_ptr<Search> search, const Puzzle &puzzle, const SearchTerms &terms)
{
    const SolveOptions &options = *terms.options;
    if (search->run(knownPlanFor(puzzle, options), terms))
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
    if (!puzzle.rules.numbers.empty())
        return solveNumbers(puzzle, knownPlanFor(puzzle, options), state);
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

    if (isSearchedByClues(puzzle, system->planCount()))
        return solveNumbers(puzzle, knownPlanFor(puzzle, options).value_or(firstPlans.front()), state);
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
