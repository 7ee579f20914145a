#include "solver/allplans.h"

#include "solver/reduce/parts.h"
#include "solver/reduce/planspace.h"
#include "solver/reduce/systemcache.h"
#include "solver/search/numbers/numbersearch.h"
#include "solver/tiedplans.h"

#include <algorithm>
#include <list>

namespace fliptile {

namespace {

/// A part with more than 2^this plans is slower to search alone than the whole board is to join.
constexpr int quickPartBits = 24;

/// A search with no proof in reach may still come upon a plan of so few presses that it has one. It gets as many
/// reports for that as it makes in about a second.
constexpr int reportsWithoutProof = 20;

/// Ends the searches that use its options and its token once they keep reporting that no proof is in reach.
class Patience
{
public:
    Patience(SolveOptions options, const std::stop_token &stop)
        : m_options(std::move(options)),
          m_token(m_source.get_token()),
          m_relay(stop, [this] { m_source.request_stop(); })
    {
        m_options.onProgress = [this, report = std::move(m_options.onProgress)](const SearchProgress &progress) {
            if (report)
                report(progress);
            if (!progress.fraction && ++m_hopelessReports >= reportsWithoutProof && m_source.request_stop())
                m_gaveUp = true;
        };
    }

    [[nodiscard]] const SolveOptions &options() const { return m_options; }
    [[nodiscard]] const std::stop_token &token() const { return m_token; }
    /// Why a search did not finish.
    [[nodiscard]] PlanList::End end() const { return m_gaveUp ? PlanList::End::OutOfReach : PlanList::End::Stopped; }

private:
    SolveOptions m_options;
    std::stop_source m_source;
    std::stop_token m_token;
    std::stop_callback<std::function<void()>> m_relay;
    int m_hopelessReports = 0;
    std::atomic<bool> m_gaveUp = false;
};

/// The tied plans of one part, found as they are needed, and a place among them.
class Wheel
{
public:
    /// With no part, it stands for the whole board.
    Wheel(const SpacePart *part, const Matrix &signatures, const Plan &optimal, SearchState &state)
        : m_part(part), m_plans{part ? part->cutFrom(optimal) : optimal}, m_ties(signatures, m_plans.front(), state)
    {
    }

    /// The first cell of the board that a step forward would change, or -1 at the last plan.
    int nextChange()
    {
        if (m_place == m_changes.size()) {
            if (std::optional<Plan> next = m_ties.next()) {
                const auto values = next->values();
                const auto cell = std::ranges::mismatch(values, m_plans.back().values()).in1 - values.begin();
                m_changes.push_back(m_part ? m_part->cells[cell] : static_cast<int>(cell));
                m_plans.push_back(std::move(*next));
            }
        }
        return m_place < m_changes.size() ? m_changes[m_place] : -1;
    }

    /// Steps forward if that first changes this cell, and otherwise goes back as far as leaves the cells before it.
    void turn(int cell, Plan &whole)
    {
        if (m_place < m_changes.size() && m_changes[m_place] == cell) {
            ++m_place;
        } else {
            while (m_place > 0 && m_changes[m_place - 1] > cell)
                --m_place;
        }
        if (m_part)
            m_part->pasteInto(whole, m_plans[m_place]);
        else
            whole = m_plans[m_place];
    }

private:
    const SpacePart *m_part;
    std::vector<Plan> m_plans;
    std::vector<int> m_changes; ///< the first cell where each plan differs from the next
    std::size_t m_place = 0;
    TiedPlans m_ties;
};

/// The plans of one target, in order. They are all the ways to take a tied plan in each part, and so follow one another
/// as the readings of an odometer do: the change that comes latest on the board is made, and all after it starts anew.
class Odometer
{
public:
    Odometer(const Matrix &signatures, std::span<const SpacePart> parts, Plan optimal, SearchState &state)
        : m_plan(std::move(optimal))
    {
        for (const SpacePart &part : parts)
            m_wheels.emplace_back(&part, part.signatures, m_plan, state);
        if (parts.empty())
            m_wheels.emplace_back(nullptr, signatures, m_plan, state);
    }

    [[nodiscard]] const Plan &plan() const { return m_plan; }

    /// False after the last plan. If the search has stopped, neither this nor the new plan means anything.
    bool advance()
    {
        int latest = -1;
        for (Wheel &wheel : m_wheels)
            latest = std::max(latest, wheel.nextChange());
        if (latest < 0)
            return false;
        for (Wheel &wheel : m_wheels)
            wheel.turn(latest, m_plan);
        return true;
    }

private:
    Plan m_plan;
    std::list<Wheel> m_wheels;
};

/// None if the board is better searched as a whole.
std::vector<SpacePart> partsWorthTaking(const System &system, const Matrix &signatures, const Interrupt &interrupt)
{
    std::vector<SpacePart> parts = partsOf(signatures);
    if (!parts.empty() && PlanSpace{parts.back().signatures, Plan()}.planCount().bits() > quickPartBits
        && system.quartering(interrupt))
        parts.clear();
    return parts;
}

/// The optimal plan of each target that takes no more presses than the best.
std::vector<Plan> optimalOfEachTarget(const Plan &optimal, const Puzzle &puzzle, const System &system,
                                      SearchState &state)
{
    std::vector<Plan> plans{optimal};
    const Board reached = puzzle.rules.applied(puzzle.board, optimal);
    for (const Target &target : puzzle.targets()) {
        if (target.isMetBy(reached))
            continue;
        if (const std::optional<Plan> base = system.firstPlan(target.takenFrom(puzzle.board, puzzle.rules.colors))) {
            if (std::optional<Plan> tie = optimalUpTo(optimal, system, *base, state))
                plans.push_back(std::move(*tie));
        }
    }
    return plans;
}

} // namespace

PlanList allPlans(const Puzzle &puzzle, const SolveOptions &options, const std::stop_token &stop, int limit)
{
    const auto start = std::chrono::steady_clock::now();
    const Patience patience(options, stop);
    Solution solution = solve(puzzle, patience.options(), patience.token());
    if (!solution.isProven()) {
        const PlanList::End end = solution.witness() ? PlanList::End::Complete : patience.end();
        return {.solution = std::move(solution), .end = end};
    }
    SolveOptions rest = options;
    if (rest.timeLimit)
        *rest.timeLimit -= std::chrono::steady_clock::now() - start;
    return allPlansFrom(solution.plan().value(), puzzle, rest, stop, limit);
}

PlanList allPlansFrom(const Plan &optimal, const Puzzle &puzzle, const SolveOptions &options,
                      const std::stop_token &stop, int limit)
{
    const Patience patience(
        {.threads = options.threads, .timeLimit = options.timeLimit, .onWorkerStart = options.onWorkerStart}, stop);
    SearchState state(patience.options(), patience.token());
    PlanList list{.solution = Solution::optimal(optimal), .plans = {optimal}};
    const auto endedBy = [&list](PlanList::End end) {
        list.end = end;
        return std::move(list);
    };

    const std::shared_ptr<const System> system = systemFor(puzzle.board.size(), puzzle.rules);
    if (isSearchedByClues(puzzle, system->planCount())) {
        const bool isWhole = addTies(list.plans, puzzle, limit + 1, state);
        if (std::ssize(list.plans) <= limit)
            return endedBy(isWhole ? PlanList::End::Complete : patience.end());
        list.plans.pop_back();
        return endedBy(PlanList::End::Limit);
    }

    const Matrix *signatures = system->signatures(state.interrupt());
    if (!signatures)
        return endedBy(patience.end());
    const std::vector<SpacePart> parts = partsWorthTaking(*system, *signatures, state.interrupt());
    std::list<Odometer> targets;
    for (Plan &plan : optimalOfEachTarget(optimal, puzzle, *system, state))
        targets.emplace_back(*signatures, parts, std::move(plan), state);

    for (auto smallest = targets.begin();;) {
        if (!smallest->advance())
            targets.erase(smallest);
        if (state.stopped())
            return endedBy(patience.end());
        if (targets.empty())
            return endedBy(PlanList::End::Complete);
        if (std::ssize(list.plans) >= limit)
            return endedBy(PlanList::End::Limit);
        smallest = std::ranges::min_element(targets, &Plan::isBetterThan, &Odometer::plan);
        list.plans.push_back(smallest->plan());
    }
}

} // namespace fliptile
