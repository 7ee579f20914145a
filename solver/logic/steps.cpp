#include "solver/logic/steps.h"

#include "solver/logic/clues.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace fliptile {

namespace {

using logic::Argument;
using logic::Clues;
using logic::Finding;
using logic::Regions;

/// Arguments from three clues differ much in how hard they are, so the plainest of the nearest few is taken.
constexpr std::size_t triplesCompared = 8;

Clues cluesOf(const Puzzle &start, const Decisions &decisions)
{
    Clues clues(start);
    for (int place = 0; place < clues.placeCount(); ++place) {
        if (const Decision decision = decisions.about(start.board.size().cellAt(place)); decision != Decision::Open)
            clues.decide(place, decision == Decision::Pressed);
    }
    return clues;
}

/// The indices of the clues, in the order in which the argument takes them up.
std::vector<int> orderOf(const Argument &argument, int clueCount)
{
    std::vector<int> order(clueCount);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&argument](int clue) -> std::ptrdiff_t {
        if (argument.technique == Technique::EachWay)
            return clue == argument.lastClue ? 1 : 0;
        const auto uses = [clue](const logic::Inference &each) { return (each.clues >> clue & 1) != 0; };
        return std::ranges::find_if(argument.inferences, uses) - argument.inferences.begin();
    });
    return order;
}

/// Puts cells in the place of the argument's regions.
Step stepOf(const Argument &argument, const Finding &finding, const Clues &clues)
{
    const Size size = clues.wiring().size;
    std::array regions = clues.regionsOf(finding.clues);
    if (std::vector<int> &region = regions[argument.supposedIn]; argument.supposedIn != 0) {
        regions[0] = {region.front()};
        region.erase(region.begin());
    }
    const auto cellsOf = [&](Regions group) {
        std::vector<Cell> cells;
        for (; group != 0; group &= group - 1) {
            for (const int place : regions[std::countr_zero(group)])
                cells.push_back(size.cellAt(place));
        }
        std::ranges::sort(cells);
        return cells;
    };

    Step step{.technique = argument.technique, .press = cellsOf(argument.pressed), .leave = cellsOf(argument.left)};
    const std::vector<int> order = orderOf(argument, finding.clues.count);
    for (const int clue : order) {
        const int place = finding.clues.places[clue];
        step.clues.push_back({size.cellAt(place), clues.needAt(place)});
        for (const int press : clues.wiring().changedBy[place]) {
            if (clues.isOpen(press))
                step.clues.back().open.push_back(size.cellAt(press));
        }
    }
    for (const logic::Inference &each : argument.inferences) {
        unsigned used = 0;
        for (std::size_t index = 0; index < order.size(); ++index)
            used |= (each.clues >> order[index] & 1) << index;
        step.inferences.push_back(
            {each.kind, used, cellsOf(each.given), each.givenCounts, cellsOf(each.cells), each.counts, each.others});
    }
    for (const auto &way : argument.ways) {
        step.ways.emplace_back();
        for (int region = 1; region < logic::regionCount; ++region) {
            if (way[region] > 0)
                step.ways.back().push_back({cellsOf(1U << region), way[region]});
        }
    }
    return step;
}

int distanceTo(Cell near, const Finding &finding, Size size)
{
    int distance = 0;
    for (int clue = 0; clue < finding.clues.count; ++clue) {
        const Cell cell = size.cellAt(finding.clues.places[clue]);
        distance +=
            (cell.row - near.row) * (cell.row - near.row) + (cell.column - near.column) * (cell.column - near.column);
    }
    return distance;
}

/// A sum or a supposition takes a sentence more than its inferences do.
std::size_t lengthOf(const Argument &argument)
{
    if (argument.technique == Technique::EachWay)
        return 4 + argument.ways.size();
    return argument.inferences.size() + (argument.technique == Technique::WhatIf ? 1 : 0)
           + (argument.technique == Technique::OddOneOut ? 2 : 0);
}

std::optional<Step> smallestStep(Clues &clues, Cell near, const std::stop_token &stop)
{
    for (int clueCount = 1; clueCount <= mostCluesInAStep; ++clueCount) {
        std::vector<Finding> findings = clues.find(clueCount, stop);
        std::erase_if(findings, [](const Finding &finding) { return !finding.outcome.decides(); });
        if (stop.stop_requested())
            break;
        if (findings.empty())
            continue;
        std::ranges::stable_sort(findings, {},
                                 [&](const Finding &each) { return distanceTo(near, each, clues.wiring().size); });
        findings.resize(std::min(findings.size(), clueCount == 3 ? triplesCompared : 1));
        std::vector<Argument> arguments(findings.size());
        std::ranges::transform(findings, arguments.begin(), logic::argumentFor, &Finding::overlap);
        const auto plainest = std::ranges::min_element(arguments, {}, lengthOf);
        return stepOf(*plainest, findings[plainest - arguments.begin()], clues);
    }
    return std::nullopt;
}

} // namespace

Decisions Decisions::of(const Plan &pressed, const CellSet &ruledOut)
{
    Decisions decisions(pressed.size());
    for (int place = 0; place < pressed.size().cellCount(); ++place) {
        if (const Cell cell = pressed.size().cellAt(place); pressed.at(cell) != 0 || ruledOut.contains(cell))
            decisions.decide(cell, pressed.at(cell) != 0 ? Decision::Pressed : Decision::RuledOut);
    }
    return decisions;
}

void Decisions::take(const Step &step)
{
    for (const Cell cell : step.press)
        decide(cell, Decision::Pressed);
    for (const Cell cell : step.leave)
        decide(cell, Decision::RuledOut);
}

std::vector<Cell> Decisions::against(const Plan &plan) const
{
    std::vector<Cell> cells;
    for (int place = 0; place < plan.size().cellCount(); ++place) {
        const Cell cell = plan.size().cellAt(place);
        if (about(cell) == (plan.at(cell) == 0 ? Decision::Pressed : Decision::RuledOut))
            cells.push_back(cell);
    }
    return cells;
}

bool allowsSteps(const Puzzle &puzzle)
{
    return puzzle.rules.colors == 2 && puzzle.goal != Goal::Either;
}

std::optional<Step> nextStep(const Puzzle &start, const Decisions &decisions, std::optional<Cell> near,
                             const std::stop_token &stop)
{
    if (!allowsSteps(start))
        return std::nullopt;
    Clues clues = cluesOf(start, decisions);
    return smallestStep(clues, near.value_or(Cell()), stop);
}

std::optional<Step> provenPress(const Puzzle &position, int mostCellsNamed)
{
    if (!allowsSteps(position))
        return std::nullopt;
    Clues clues(position);
    for (int clueCount = 1; clueCount <= mostCluesInAStep; ++clueCount) {
        for (const Finding &finding : clues.find(clueCount)) {
            if (finding.outcome.pressed == 0)
                continue;
            Step step = stepOf(logic::argumentFor(finding.overlap), finding, clues);
            std::set<Cell> named;
            for (const Step::Inference &inference : step.inferences)
                named.insert(inference.cells.begin(), inference.cells.end());
            if (!step.press.empty() && !named.empty() && std::ssize(named) <= mostCellsNamed)
                return step;
        }
    }
    return std::nullopt;
}

Walk walk(const Puzzle &start, const Decisions &decisions, const std::stop_token &stop)
{
    Walk walked;
    if (!allowsSteps(start))
        return walked;
    Clues clues = cluesOf(start, decisions);
    Cell near;
    while (std::optional<Step> step = smallestStep(clues, near, stop)) {
        for (const bool isPressed : {false, true}) {
            for (const Cell cell : isPressed ? step->press : step->leave) {
                clues.decide(start.board.size().indexOf(cell), isPressed);
                near = cell;
            }
        }
        walked.steps.push_back(std::move(*step));
    }
    walked.finishes = clues.isFinished();
    return walked;
}

std::vector<Cell> brokenClues(const Puzzle &start, const Decisions &decisions)
{
    std::vector<Cell> broken;
    if (!allowsSteps(start))
        return broken;
    const Clues clues = cluesOf(start, decisions);
    for (int place = 0; place < clues.placeCount(); ++place) {
        if (clues.isBroken(place))
            broken.push_back(start.board.size().cellAt(place));
    }
    return broken;
}

std::vector<Cell> cellsReaching(const Puzzle &puzzle, Cell light)
{
    const Size size = puzzle.board.size();
    std::vector<Cell> cells;
    for (int place = 0; place < size.cellCount(); ++place) {
        if (std::ranges::count(puzzle.rules.reach(size, size.cellAt(place)), light) % 2 != 0)
            cells.push_back(size.cellAt(place));
    }
    return cells;
}

Puzzle restOf(const Puzzle &start, const Decisions &decisions)
{
    const Size size = start.board.size();
    Puzzle rest = start.beforeCounting();
    std::vector<bool> decided(size.cellCount());
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        decided[place] = decisions.about(cell) != Decision::Open;
        if (decisions.about(cell) == Decision::Pressed)
            rest.rules.press(rest.board, cell);
    }
    // The presses that are locked in can no longer be taken back, so the numbers start from what is left of them.
    rest.rules.numbers = rest.numbersLeft();
    rest.board.pressed.clear();
    rest.rules.locked = rest.rules.locked.united(CellSet(size, std::move(decided)));
    return rest;
}

} // namespace fliptile
