#include "solver/rate.h"

#include "solver/logic/clues.h"
#include "solver/logic/steps.h"
#include "solver/reduce/systemcache.h"
#include "solver/search/numbers/numbersearch.h"

namespace fliptile {

namespace {

/// A plan for each target that has one and, if there is a quiet pattern, a second for the first target.
std::optional<std::vector<Plan>> someLinearPlansOf(const Puzzle &puzzle, const Interrupt &stopped)
{
    const std::shared_ptr<const System> system = systemFor(puzzle.board.size(), puzzle.rules);
    std::vector<Plan> plans;
    puzzle.forEachDifference([&](const Board &difference) {
        if (std::optional<Plan> plan = system->firstPlan(difference))
            plans.push_back(std::move(*plan));
    });
    if (plans.size() != 1 || system->nullity() == 0)
        return plans;
    const Matrix *signatures = system->signatures(stopped);
    if (!signatures)
        return std::nullopt;
    Plan quiet(puzzle.board.size());
    for (int cell = 0; cell < signatures->rows(); ++cell)
        quiet.values()[cell] = static_cast<Grid::Value>(signatures->at(cell, 0));
    plans.push_back(plans.front().plus(quiet, puzzle.rules.colors));
    return plans;
}

std::optional<Difficulty> difficultyOf(const Puzzle &puzzle, const std::stop_token &stop)
{
    int mostClues = 1;
    const auto note = [&mostClues](const logic::Halt &halt) {
        mostClues = std::max(mostClues, halt.clueCount);
        return true;
    };
    logic::Clues clues(puzzle);
    if (!logic::follow(clues, mostCluesInAStep, note, stop))
        return std::nullopt;
    return static_cast<Difficulty>(mostClues - 1);
}

} // namespace

std::optional<Rating> rate(const Puzzle &puzzle, const std::stop_token &stop)
{
    const Interrupt stopped = [&stop] { return stop.stop_requested(); };
    const std::optional<std::vector<Plan>> plans =
        puzzle.rules.numbers.empty() ? someLinearPlansOf(puzzle, stopped) : twoPlansOf(puzzle, stopped);
    if (!plans)
        return std::nullopt;
    Rating rating;
    if (plans->size() == 1) {
        rating.plans = Rating::Plans::One;
        rating.difficulty = allowsSteps(puzzle) ? difficultyOf(puzzle, stop) : std::nullopt;
    } else if (plans->size() > 1) {
        rating.plans = Rating::Plans::Several;
        const Size size = puzzle.board.size();
        for (int place = 0; place < size.cellCount(); ++place) {
            if (plans->front().values()[place] != plans->back().values()[place])
                rating.ambiguous.push_back(size.cellAt(place));
        }
    }
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(rating));
}

} // namespace fliptile
