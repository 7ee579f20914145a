#include "solver/search/numbers/numbersearch.h"

#include "solver/logic/steps.h"
#include "solver/search/numbers/anyplan.h"
#include "solver/search/numbers/fewestclicks.h"

#include <algorithm>

namespace fliptile {

namespace {

using numbers::AnyPlan;
using numbers::Demand;
using numbers::FewestClicks;
using numbers::Problem;
using numbers::Remainder;

Interrupt reporting(SearchState &state)
{
    return [&state] {
        state.reportProgress(std::nullopt);
        return state.stopped();
    };
}

Witness witnessOf(const std::vector<Demand> &demands, Size size)
{
    Witness witness(size);
    witness.kind = Witness::Kind::Clues;
    for (const Demand &demand : demands)
        witness.values()[demand.place] = 1;
    return witness;
}

numbers::Places placesBetween(int first, int end)
{
    numbers::Places places;
    for (int place = first; place < end; ++place)
        places = places | numbers::Places::only(place);
    return places;
}

/// The optimal way to go on from the remainder, if the whole plan then has at most so many clicks.
std::optional<numbers::Places> optimalFrom(const std::optional<Remainder> &remainder, int limit, const Problem &problem,
                                           FewestClicks &search)
{
    if (!remainder)
        return std::nullopt;
    const numbers::Places decided = (remainder->pressed() ^ problem.pressedNow) - remainder->open();
    const std::optional<numbers::Places> rest = search.find(*remainder, limit - decided.count());
    return rest && !search.wasStopped() ? std::optional((decided | *rest) ^ problem.pressedNow) : std::nullopt;
}

} // namespace

bool isSearchedByClues(const Puzzle &puzzle, PlanCount plans)
{
    constexpr int mostBitsScanned = 32;
    const Rules &rules = puzzle.rules;
    const Size size = puzzle.board.size();
    return !rules.numbers.empty()
           || (!rules.switches.isEmpty() && plans.bits() > mostBitsScanned && allowsSteps(puzzle)
               && rules.shape.kind() == Shape::Kind::Picture
               && std::max(size.rows, size.columns) <= longestSideWithNumbers);
}

Solution solveNumbers(const Puzzle &puzzle, const std::optional<Plan> &knownPlan, SearchState &state)
{
    const Problem problem(puzzle);
    AnyPlan any(problem, reporting(state));
    const std::optional<numbers::Places> first = knownPlan ? problem.pressedBy(*knownPlan) : any.find(problem.demands);
    if (any.wasStopped())
        return {};
    if (!first)
        return Solution::unsolvable(witnessOf(any.contradiction(problem.demands), problem.size));
    state.offer(problem.planFor(*first));
    state.startReporting();

    // The search has no whole plan until it ends. So it first improves bands of rows with the other cells held, ever
    // higher ones, and the last band is the board.
    const Remainder whole = Remainder::of(problem.demands, problem.pressable).value();
    const auto [rows, columns] = problem.size;
    FewestClicks search(problem, reporting(state));
    for (int height = std::min(3, rows);; height = std::min(height + 2, rows)) {
        for (int top = 0; top + height <= rows; ++top) {
            const numbers::Places held = whole.open() - placesBetween(top * columns, (top + height) * columns);
            const std::optional<Remainder> band = whole.with(held, problem.pressedBy(state.best()));
            if (const std::optional<numbers::Places> better = optimalFrom(band, state.presses(), problem, search))
                state.offer(problem.planFor(*better));
            if (search.wasStopped())
                return Solution::bestSoFar(state.best());
        }
        if (height == rows)
            return Solution::optimal(state.best());
    }
}

bool addTies(std::vector<Plan> &plans, const Puzzle &puzzle, int limit, SearchState &state)
{
    // The next plan in order keeps the cells before some place, and clicks there where this one does not. The later
    // that place, the smaller the plan.
    const Problem problem(puzzle);
    const Remainder whole = Remainder::of(problem.demands, problem.pressable).value();
    FewestClicks search(problem, reporting(state));
    const int clicks = plans.front().presses();
    for (int place = problem.size.cellCount() - 1; place >= 0 && std::ssize(plans) < limit; --place) {
        if (plans.back().values()[place] != 0 || !whole.open().contains(place))
            continue;
        const numbers::Places pressed = problem.pressedBy(plans.back()) ^ numbers::Places::only(place);
        const std::optional<numbers::Places> tie =
            optimalFrom(whole.with(placesBetween(0, place + 1), pressed), clicks, problem, search);
        if (search.wasStopped() || state.stopped())
            return false;
        if (tie) {
            plans.push_back(problem.planFor(*tie));
            place = problem.size.cellCount();
        }
    }
    return std::ssize(plans) < limit;
}

std::optional<std::vector<Plan>> twoPlansOf(const Puzzle &puzzle, const Interrupt &stopped)
{
    const Problem problem(puzzle);
    AnyPlan any(problem, stopped);
    std::vector<Plan> plans;
    std::optional<Remainder> same = Remainder::of(problem.demands, problem.pressable);
    if (const std::optional<numbers::Places> first = same ? any.find(*same) : std::nullopt) {
        plans.push_back(problem.planFor(*first));
        // Any other plan agrees with this one up to some cell.
        while (plans.size() < 2 && same && !same->open().isEmpty()) {
            const numbers::Places cell = numbers::Places::only(same->open().first());
            const std::optional<Remainder> other = same->with(cell, *first ^ cell);
            if (const std::optional<numbers::Places> second = other ? any.find(*other) : std::nullopt)
                plans.push_back(problem.planFor(*second));
            same = same->with(cell, *first);
        }
    }
    return any.wasStopped() ? std::nullopt : std::optional(std::move(plans));
}

std::optional<Puzzle> repairNumbers(const Puzzle &puzzle, const Interrupt &stopped)
{
    const Problem problem(puzzle);
    AnyPlan any(problem, stopped);
    std::vector<Demand> kept = problem.demands;
    std::optional<numbers::Places> pressed = any.find(kept);
    if (pressed)
        return puzzle;
    // If giving up one clue is enough, that clue is in every contradiction.
    while (!pressed && !any.wasStopped()) {
        std::vector<Demand> fewer;
        for (const Demand &suspect : any.contradiction(kept)) {
            fewer = kept;
            std::erase_if(fewer, [&suspect](const Demand &each) { return each.place == suspect.place; });
            pressed = any.find(fewer);
            if (pressed)
                break;
        }
        kept = std::move(fewer);
    }
    if (!pressed || any.wasStopped())
        return std::nullopt;

    Puzzle repaired = puzzle.beforeCounting();
    for (const Demand &demand : problem.demands) {
        const Cell cell = problem.size.cellAt(demand.place);
        const int presses = (demand.cells & *pressed).count();
        repaired.board.set(cell, presses % 2);
        if (demand.need.isNumber() && presses <= highestNumber)
            repaired.rules.numbers[cell] = presses;
        else
            repaired.rules.numbers.erase(cell);
    }
    for (const Cell cell : puzzle.board.pressed)
        repaired.rules.press(repaired.board, cell);
    return repaired;
}

} // namespace fliptile
