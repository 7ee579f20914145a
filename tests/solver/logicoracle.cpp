#include "tests/solver/logicoracle.h"

#include "tests/solver/oracles.h"

#include <algorithm>
#include <functional>
#include <set>

namespace fliptile::test {

namespace {

using Cells = std::vector<Cell>;

/// How many of some cells may be pressed.
struct Demand {
    Cell cell;
    Cells cells;
    std::vector<bool> allows; ///< for each count
    int needs = 0;
    bool isNumber = false;
};
using Demands = std::vector<Demand>;

bool isOpen(const Puzzle &start, const Decisions &decisions, Cell cell)
{
    return decisions.about(cell) == Decision::Open && !start.rules.locked.contains(cell)
           && start.rules.withoutSpecialCells().canPress(start.board.size(), cell);
}

Demands demandsOf(const Puzzle &start, const Decisions &decisions)
{
    const Size size = start.board.size();
    const Rules plain = start.rules.withoutSpecialCells();
    Demands demands(size.cellCount());
    for (int press = 0; press < size.cellCount(); ++press) {
        Board changed(size);
        plain.press(changed, size.cellAt(press));
        const bool isUndecided = isOpen(start, decisions, size.cellAt(press));
        for (int light = 0; light < size.cellCount(); ++light) {
            if (changed.values()[light] != 0 && isUndecided)
                demands[light].cells.push_back(size.cellAt(press));
            if (changed.values()[light] != 0 && decisions.about(size.cellAt(press)) == Decision::Pressed)
                --demands[light].needs;
        }
    }
    const Target target = start.targets().front();
    for (int light = 0; light < size.cellCount(); ++light) {
        Demand &demand = demands[light];
        const Cell cell = demand.cell = size.cellAt(light);
        demand.isNumber = start.rules.numbers.contains(cell);
        demand.needs = demand.isNumber ? demand.needs + start.rules.numbers.at(cell)
                                       : (demand.needs + start.board.at(cell) + target.at(cell)) & 1;
        for (int count = 0; count <= std::ssize(demand.cells); ++count)
            demand.allows.push_back((demand.isNumber ? count : count % 2) == demand.needs);
    }
    std::erase_if(demands, [&](const Demand &each) {
        return plain.holes.contains(each.cell) || start.rules.switches.contains(each.cell);
    });
    return demands;
}

Cells cellsIn(const Demands &demands)
{
    std::set<Cell> cells;
    for (const Demand &demand : demands)
        cells.insert(demand.cells.begin(), demand.cells.end());
    return {cells.begin(), cells.end()};
}

int pressesAt(const Cells &cells, const Plan &plan)
{
    return static_cast<int>(std::ranges::count_if(cells, [&plan](Cell cell) { return plan.at(cell) != 0; }));
}

/// Shows each way to press the cells that meets the demands, until `visit` returns false. A demand is looked at once
/// its last cell is decided.
void forEachWay(Size size, const Cells &cells, const Demands &demands, const std::function<bool(const Plan &)> &visit)
{
    std::vector<std::vector<const Demand *>> due(cells.size() + 1);
    for (const Demand &demand : demands)
        due[demand.cells.empty() ? 0 : std::ranges::find(cells, demand.cells.back()) - cells.begin() + 1].push_back(
            &demand);
    Plan plan(size);
    const auto descend = [&](const auto &self, std::size_t depth) -> bool {
        for (const Demand *demand : due[depth]) {
            if (!demand->allows[pressesAt(demand->cells, plan)])
                return true;
        }
        if (depth == cells.size())
            return visit(plan);
        for (const int value : {0, 1}) {
            plan.set(cells[depth], value);
            if (!self(self, depth + 1))
                return false;
        }
        return true;
    };
    descend(descend, 0);
}

/// The cells that are alike in every way to meet the demands; none if there is no way.
std::vector<std::pair<Cell, Decision>> decidedBy(Size size, const Demands &demands)
{
    const Cells cells = cellsIn(demands);
    std::vector<int> seen(cells.size());
    forEachWay(size, cells, demands, [&](const Plan &way) {
        for (std::size_t index = 0; index < cells.size(); ++index)
            seen[index] |= 1 << way.at(cells[index]);
        return std::ranges::count(seen, 3) < std::ssize(seen);
    });
    std::vector<std::pair<Cell, Decision>> decided;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (seen[index] == 1 || seen[index] == 2)
            decided.emplace_back(cells[index], seen[index] == 2 ? Decision::Pressed : Decision::RuledOut);
    }
    return decided;
}

/// What the first of the smallest sets decides, and its size. Clues that share no cell decide nothing together that
/// they do not decide apart.
std::pair<int, std::vector<std::pair<Cell, Decision>>> firstStep(const Puzzle &start, const Decisions &decisions,
                                                                 int most)
{
    Demands all = demandsOf(start, decisions);
    std::erase_if(all, [](const Demand &demand) { return demand.cells.empty(); });
    const auto touch = [&all](std::size_t a, std::size_t b) {
        return std::ranges::find_first_of(all[a].cells, all[b].cells) != all[a].cells.end() ? 1 : 0;
    };
    for (int size = 1; size <= most; ++size) {
        for (std::size_t a = 0; a < all.size(); ++a) {
            for (std::size_t b = size > 1 ? a + 1 : a; b < (size > 1 ? all.size() : a + 1); ++b) {
                for (std::size_t c = size > 2 ? b + 1 : b; c < (size > 2 ? all.size() : b + 1); ++c) {
                    if (touch(a, b) + touch(a, c) + touch(b, c) < 2)
                        continue;
                    Demands set{all[a], all[b], all[c]};
                    set.resize(size);
                    if (auto decided = decidedBy(start.board.size(), set); !decided.empty())
                        return {size, std::move(decided)};
                }
            }
        }
    }
    return {};
}

Demand factOf(const Cells &cells, Counts counts)
{
    Demand fact{.cells = cells};
    for (int count = 0; count <= std::ssize(cells); ++count)
        fact.allows.push_back(count >= counts.least && count <= counts.most
                              && (!counts.byTwos || (count - counts.least) % 2 == 0));
    return fact;
}

bool follows(const Demand &claim, const Demands &premises, Size size)
{
    Demands all = premises;
    all.push_back(claim);
    bool holds = true;
    forEachWay(size, cellsIn(all), premises,
               [&](const Plan &way) { return holds = claim.allows[pressesAt(claim.cells, way)]; });
    return holds;
}

/// The clue as far as an inference of this kind says that it uses it.
Demand usedAs(Demand clue, InferenceKind kind)
{
    for (int count = 0; count < std::ssize(clue.allows); ++count) {
        if (kind == InferenceKind::AtMost || kind == InferenceKind::AtLeast)
            clue.allows[count] = kind == InferenceKind::AtMost ? count <= clue.needs : count >= clue.needs;
        else if (kind != InferenceKind::Exactly)
            clue.allows[count] = (count - clue.needs) % 2 == 0;
    }
    return clue;
}

std::string faultInInferences(const Step &step, const Demands &clues, Size size)
{
    const bool supposes = step.technique == Technique::WhatIf;
    Demands shown;
    if (supposes)
        shown.push_back(step.press.empty() ? factOf(step.leave, {1, 1}) : factOf(step.press, {0, 0}));
    for (const Step::Inference &inference : step.inferences) {
        if (!follows(factOf(inference.given, inference.givenCounts), shown, size))
            return "what is given has not been shown";
        Demands premises{factOf(inference.given, inference.givenCounts)};
        std::ranges::copy_if(shown, std::back_inserter(premises),
                             [&](const Demand &fact) { return fact.cells == inference.cells; });
        for (std::size_t clue = 0; clue < clues.size(); ++clue) {
            if ((inference.clues >> clue & 1) != 0)
                premises.push_back(usedAs(clues[clue], inference.kind));
        }
        const Demand &clue = clues[inference.clue()];
        if (inference.kind != InferenceKind::Sum
            && (clue.isNumber == (inference.kind == InferenceKind::Light)
                || inference.given.size() + inference.cells.size() + inference.others != clue.cells.size()))
            return "an inference misstates its clue";
        shown.push_back(factOf(inference.cells, inference.counts));
        if (!follows(shown.back(), premises, size))
            return "an inference does not follow";
    }
    if (supposes)
        return step.press.size() + step.leave.size() == 1 && step.inferences.back().counts.isEmpty()
                   ? ""
                   : "no contradiction";
    const auto pressed = static_cast<int>(step.press.size());
    return follows(factOf(step.press, {pressed, pressed}), shown, size)
                   && follows(factOf(step.leave, {0, 0}), shown, size)
               ? ""
               : "the argument does not end in the move";
}

std::string faultInWays(const Step &step, const Demands &clues, Size size)
{
    const Demands two{clues[0], clues[1]};
    const Cells cells = cellsIn(two);
    std::vector<bool> isMet(step.ways.size());
    bool areAllListed = true;
    forEachWay(size, cells, two, [&](const Plan &plan) {
        const auto listed = std::ranges::find_if(step.ways, [&](const std::vector<Step::Share> &way) {
            int presses = 0;
            for (const Step::Share &share : way)
                presses += pressesAt(share.cells, plan) == share.presses ? share.presses : -1000;
            return presses == pressesAt(cells, plan);
        });
        areAllListed = listed != step.ways.end();
        if (areAllListed)
            isMet[listed - step.ways.begin()] = true;
        return areAllListed;
    });
    return areAllListed && std::ranges::count(isMet, false) == 0 ? "" : "these are not the ways";
}

} // namespace

std::vector<Plan> everyPlan(const Puzzle &start, std::size_t limit, const Grid *only)
{
    const Size size = start.board.size();
    Demands demands = demandsOf(start, {});
    std::erase_if(demands, [only](const Demand &demand) { return only && only->at(demand.cell) == 0; });
    Cells cells;
    for (int place = 0; place < size.cellCount(); ++place) {
        if (isOpen(start, {}, size.cellAt(place)))
            cells.push_back(size.cellAt(place));
    }
    std::vector<Plan> plans;
    forEachWay(size, cells, demands, [&](const Plan &plan) {
        plans.push_back(plan);
        return plans.size() < limit;
    });
    return plans;
}

int smallestStepSize(const Puzzle &start, const Decisions &decisions)
{
    return firstStep(start, decisions, 3).first;
}

std::optional<Difficulty> difficultyByBruteForce(const Puzzle &start)
{
    const Size size = start.board.size();
    Decisions decisions(size);
    int most = 1;
    for (auto step = firstStep(start, decisions, 3); step.first > 0; step = firstStep(start, decisions, 3)) {
        most = std::max(most, step.first);
        for (const auto &[cell, decision] : step.second)
            decisions.decide(cell, decision);
    }
    for (int place = 0; place < size.cellCount(); ++place) {
        if (isOpen(start, decisions, size.cellAt(place)))
            return std::nullopt;
    }
    return static_cast<Difficulty>(most - 1);
}

std::vector<Cell> hopelessClues(const Puzzle &start, const Decisions &decisions)
{
    Cells cells;
    for (const Demand &demand : demandsOf(start, decisions)) {
        if (std::ranges::count(demand.allows, true) == 0)
            cells.push_back(demand.cell);
    }
    return cells;
}

std::string faultIn(const Step &step, const Puzzle &start, const Decisions &decisions)
{
    const Size size = start.board.size();
    const Demands all = demandsOf(start, decisions);
    Demands clues;
    for (const Step::Clue &clue : step.clues) {
        const auto found = std::ranges::find(all, clue.cell, &Demand::cell);
        if (found == all.end() || found->cells != clue.open || found->needs != clue.need.presses
            || found->isNumber != clue.need.isNumber())
            return "a clue is not as the board has it";
        clues.push_back(*found);
    }
    if (std::ssize(clues) != cluesOf(step.technique) || (step.press.empty() && step.leave.empty()))
        return "it is no step of its technique";
    const auto decided = decidedBy(size, clues);
    for (const Decision decision : {Decision::Pressed, Decision::RuledOut}) {
        for (const Cell cell : decision == Decision::Pressed ? step.press : step.leave) {
            if (std::ranges::count(decided, std::pair(cell, decision)) == 0)
                return "it does not follow from its clues";
        }
    }
    if (firstStep(start, decisions, static_cast<int>(clues.size()) - 1).first != 0)
        return "fewer clues decide something";
    return step.technique == Technique::EachWay ? faultInWays(step, clues, size) : faultInInferences(step, clues, size);
}

Puzzle handMade(Size size, bool hasNumbers, Random &random)
{
    const std::vector<Shape> shapes = Shape::all();
    Rules rules{.shape = random.below(2) == 0 ? Shape() : shapes[random.below(static_cast<int>(shapes.size()))]};
    rules.wrap = rules.shape.isUniform() && random.below(4) == 0;
    rules = withCellRules(std::move(rules), size, random);
    const auto some = [&](int percent) {
        const Plan marks = randomPlan(size, percent, random);
        return CellSet(size, {marks.values().begin(), marks.values().end()});
    };
    rules.holes = some(random.below(3) == 0 ? 15 : 0);
    rules.switches = some(random.below(70));
    rules.locked = some(random.below(30));

    const bool hasPlan = random.below(2) == 0;
    const Plan plan = randomPlan(size, 40, random);
    Puzzle puzzle{.board = Board(size), .rules = rules};
    const int numbered = 10 + random.below(60);
    for (const Demand &demand : demandsOf(puzzle, {})) {
        const int presses = hasPlan || random.below(6) > 0 ? pressesAt(demand.cells, plan) : random.below(4);
        puzzle.board.set(demand.cell, presses % 2);
        if (hasNumbers && presses <= 9 && (puzzle.rules.numbers.empty() || random.below(100) < numbered))
            puzzle.rules.numbers[demand.cell] = presses;
    }
    return puzzle;
}

Puzzle fewClues(Size size, Random &random)
{
    const Plan plan = randomPlan(size, 50, random);
    Puzzle puzzle{Rules().applied(Board(size), plan)};
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        const int kind = random.below(6);
        if (kind == 0) {
            for (const Cell press : Rules().reach(size, cell))
                puzzle.rules.numbers[cell] += plan.at(press);
        } else if (kind > 2) {
            puzzle.rules.switches = puzzle.rules.switches.with(size, cell, true);
        }
    }
    puzzle.rules.switches.clear(puzzle.board);
    return puzzle;
}

Puzzle threeClues(int switches, Random &random)
{
    const Size size{1, 3 + switches};
    Puzzle puzzle{.board = Board(size), .rules = {.shape = Shape::links(), .links = Links(size.columns)}};
    std::array<int, 3> presses{};
    for (int place = 3; place < size.columns; ++place) {
        puzzle.rules.switches = puzzle.rules.switches.with(size, {0, place}, true);
        const int lights = 1 + random.below(7);
        const int times = random.below(2);
        for (int light = 0; light < 3; ++light) {
            if ((lights >> light & 1) != 0) {
                puzzle.rules.links[place].push_back(light);
                presses[light] += times;
            }
        }
    }
    for (int light = 0; light < 3; ++light) {
        puzzle.board.set({0, light}, presses[light] % 2);
        if (random.below(5) < 3 && presses[light] <= 9)
            puzzle.rules.numbers[{0, light}] = presses[light];
    }
    return puzzle;
}

} // namespace fliptile::test
