#include "solver/explain/explainer.h"
#include "solver/generate.h"
#include "solver/repair.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QScopeGuard>
#include <QTest>

#include <hwy/targets.h>

#include <cmath>
#include <numeric>

using namespace fliptile;
using namespace fliptile::test;

namespace {

using Values = std::vector<Grid::Value>;

/// A puzzle under a random mix of all the rules, with what it means worked out from the words of the manual alone.
struct Mix {
    Puzzle puzzle;
    std::vector<Values> effects; ///< of each place's press; empty where it cannot be pressed
    std::vector<Values> targets;
};

std::string randomPicture(Random &random)
{
    const Size size{1 + 2 * random.below(4), 1 + 2 * random.below(4)};
    Board cells = randomBoard(size, 2, random);
    cells.values()[random.below(size.cellCount())] = 1;
    return picture(cells);
}

Values effectOfPicture(const Board &shape, Size size, Cell pressed, bool wrap)
{
    Values effect(size.cellCount());
    for (int index = 0; index < shape.size().cellCount(); ++index) {
        const Cell at = shape.size().cellAt(index);
        Cell cell{pressed.row + at.row - shape.size().rows / 2, pressed.column + at.column - shape.size().columns / 2};
        if (wrap)
            cell = {(cell.row + 3 * size.rows) % size.rows, (cell.column + 3 * size.columns) % size.columns};
        if (size.contains(cell) && shape.at(at) != 0)
            effect[size.indexOf(cell)] = 1;
    }
    return effect;
}

void drawPresses(Mix &mix, Size size, Random &random)
{
    static const std::map<std::string, std::string> pictures{{"cross", "010/111/010"},
                                                             {"diagonal", "101/010/101"},
                                                             {"block", "111/111/111"},
                                                             {"ring", "111/101/111"},
                                                             {"knight", "01010/10001/00100/10001/01010"}};
    Rules &rules = mix.puzzle.rules;
    const std::string name =
        std::array{"cross", "diagonal", "block", "ring", "knight", "lines", "links", "links", "drawn"}[random.below(9)];
    const std::string shape = pictures.contains(name) ? pictures.at(name) : randomPicture(random);
    rules.shape = (name == "drawn" ? Shape::drawn(shape) : Shape::named(name)).value();
    rules.wrap = name != "links" && random.below(3) == 0;
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell pressed = size.cellAt(place);
        Values effect =
            name == "links" ? Values(size.cellCount()) : effectOfPicture(drawn(shape), size, pressed, rules.wrap);
        for (int other = 0; name == "lines" && other < size.cellCount(); ++other)
            effect[other] = size.cellAt(other).row == pressed.row || size.cellAt(other).column == pressed.column;
        if (name == "links") {
            for (int &other : rules.links.emplace_back(random.below(6))) {
                other = random.below(size.cellCount());
                effect[other] = static_cast<Grid::Value>((effect[other] + 1) % rules.colors);
            }
            if (rules.links.back().empty())
                effect.clear();
        }
        mix.effects.push_back(std::move(effect));
    }
}

/// With at most about `plans` ways to press its cells.
Mix randomMix(Random &random, double plans)
{
    Mix mix;
    Rules &rules = mix.puzzle.rules;
    rules.colors = 2 + random.below(8);
    const int mostCells = static_cast<int>(std::log(plans) / std::log(rules.colors));
    const int rows = 1 + random.below(std::min(4, mostCells));
    const Size size{rows, (mostCells + random.below(3)) / rows};
    drawPresses(mix, size, random);

    Deck places(size.cellCount());
    std::vector<bool> holes(size.cellCount());
    for (int count = std::max(0, size.cellCount() - mostCells) + random.below(4) / 3; count > 0; --count) {
        const int hole = places.deal(random);
        holes[hole] = true;
        mix.effects[hole].clear();
    }
    rules.holes = Holes(size, holes);
    const auto withoutHoles = [&](Values values) {
        for (std::size_t place = 0; place < values.size(); ++place)
            values[place] = holes[place] ? 0 : values[place];
        return values;
    };
    const auto anyValues = [&] {
        const Board board = randomBoard(size, rules.colors, random);
        return withoutHoles({board.values().begin(), board.values().end()});
    };
    std::ranges::transform(mix.effects, mix.effects.begin(), withoutHoles);

    const auto kind = static_cast<Goal::Kind>(random.below(4));
    for (int color = 0; color < rules.colors; ++color) {
        if (kind == Goal::Either || (kind == Goal::Off && color == 0)
            || (kind == Goal::On && color == rules.colors - 1))
            mix.targets.push_back(withoutHoles(Values(size.cellCount(), static_cast<Grid::Value>(color))));
    }
    if (kind == Goal::Match)
        mix.targets.push_back(anyValues());
    mix.puzzle.goal = kind == Goal::Match ? Goal(Board(size, mix.targets.front())) : Goal(kind);
    mix.puzzle.board = Board(size, anyValues());
    if (random.below(3) != 0)
        mix.puzzle.board = rules.applied(Board(size, mix.targets.back()), Plan(size, anyValues()));
    return mix;
}

/// Every plan that solves it, the optimal one first, by counting through all the ways to press.
std::vector<Plan> allPlans(const Mix &mix)
{
    const int colors = mix.puzzle.rules.colors;
    Values board(mix.puzzle.board.values().begin(), mix.puzzle.board.values().end());
    Plan plan(mix.puzzle.board.size());
    std::vector<Plan> plans;
    for (bool isNew = true; isNew;) {
        if (std::ranges::count(mix.targets, board) > 0)
            plans.push_back(plan);
        isNew = false;
        for (std::size_t place = 0; place < board.size() && !isNew; ++place) {
            if (mix.effects[place].empty())
                continue;
            std::ranges::transform(board, mix.effects[place], board.begin(), [colors](int value, int added) {
                return static_cast<Grid::Value>(value + added < colors ? value + added : value + added - colors);
            });
            plan.values()[place] = static_cast<Grid::Value>((plan.values()[place] + 1) % colors);
            isNew = plan.values()[place] != 0;
        }
    }
    const auto best = std::ranges::min_element(plans, {}, [](const Plan &each) {
        return std::pair(each.presses(), Values(each.values().begin(), each.values().end()));
    });
    if (best != plans.end())
        std::iter_swap(plans.begin(), best);
    return plans;
}

int weighted(const Grid &weights, std::span<const Grid::Value> values, int colors)
{
    return std::inner_product(values.begin(), values.end(), weights.values().begin(), 0) % colors;
}

bool provesUnsolvable(const Witness &witness, const Mix &mix)
{
    const int colors = mix.puzzle.rules.colors;
    Witness atCells = witness;
    mix.puzzle.rules.holes.clear(atCells);
    const int sum = weighted(witness, mix.puzzle.board.values(), colors);
    return atCells == witness
           && std::ranges::all_of(mix.effects, [&](const Values &each) { return weighted(witness, each, colors) == 0; })
           && std::ranges::all_of(mix.targets,
                                  [&](const Values &each) { return weighted(witness, each, colors) != sum; });
}

double numberIn(PlanCount count)
{
    double number = 1;
    for (std::size_t index = 0; index < PlanCount::primes.size(); ++index)
        number *= std::pow(PlanCount::primes[index], count.exponents[index]);
    return number;
}

bool isTrue(const ExplainedPress &press, const Mix &mix)
{
    const Size size = mix.puzzle.board.size();
    const int colors = mix.puzzle.rules.colors;
    const int pressed = size.indexOf(press.cell);
    const std::vector<Plan> plans = allPlans(mix);
    bool holds = plans.front().nextCell() == press.cell && plans.front().presses() == press.pressesLeft;
    if (const auto *chase = std::get_if<ChaseReason>(&press.reason)) {
        holds = holds && mix.puzzle.board.at(chase->by) != press.target.at(chase->by);
        for (int place = pressed; place < size.cellCount(); ++place) {
            const bool changes = !mix.effects[place].empty() && mix.effects[place][size.indexOf(chase->by)] != 0;
            holds = holds && changes == (place == pressed);
        }
    } else if (const auto *parity = std::get_if<ParityReason>(&press.reason)) {
        for (int place = 0; place < size.cellCount(); ++place)
            holds = holds && weighted(parity->weights, mix.effects[place], colors) == (place == pressed ? 1 : 0);
        holds = holds && parity->missing == plans.front().at(press.cell)
                && std::ranges::all_of(plans, [&](const Plan &plan) { return plan.at(press.cell) != 0; });
    } else if (const auto *start = std::get_if<StartReason>(&press.reason)) {
        const auto reachesTarget = [&](const Plan &plan) {
            return press.target.isMetBy(mix.puzzle.rules.applied(mix.puzzle.board, plan));
        };
        holds = holds && numberIn(start->ways) == static_cast<double>(std::ranges::count_if(plans, reachesTarget));
    } else if (const auto *shapes = std::get_if<ShapesReason>(&press.reason)) {
        holds = holds && Plan::of(size, shapes->presses, colors) == plans.front();
    }
    return holds;
}

/// Small puzzles side by side, whose links never meet: the optimal plan is theirs side by side.
std::pair<Puzzle, Plan> sideBySide(int colors, int count, Random &random)
{
    constexpr int width = 4;
    Puzzle whole{Board({count, width}), Goal::Off, {.shape = Shape::links(), .colors = colors}};
    Plan best(whole.board.size());
    for (int row = 0; row < count; ++row) {
        // Two presses that do the same make a quiet pattern.
        Rules rules = withCellRules({.shape = Shape::links(), .colors = colors}, {1, width}, random);
        rules.links[random.below(2)] = rules.links[2 + random.below(2)];
        const Board board = scrambled({1, width}, rules, 20, random);
        const Plan plan = bruteForce({1, width}, Goal::Off, rules).at({board.values().begin(), board.values().end()});
        for (int column = 0; column < width; ++column) {
            whole.board.set({row, column}, board.at({0, column}));
            best.set({row, column}, plan.at({0, column}));
            for (int &place : whole.rules.links.emplace_back(rules.links[column]))
                place += row * width;
        }
    }
    return {whole, best};
}

/// Rows of dials, where every press turns one of its row's two lamps or both. With the lamps' needs as the state, the
/// fewest presses follow by dynamic programming, however many plans there are.
std::pair<Puzzle, Plan> dials(int colors, Size size, Random &random)
{
    Puzzle puzzle{Board(size), Goal::Off, {.shape = Shape::links(), .colors = colors}};
    Plan best(size);
    for (int row = 0; row < size.rows; ++row) {
        std::vector<std::array<int, 2>> turns(size.columns);
        for (std::array<int, 2> &turn : turns) {
            turn = {1 + random.below(colors - 1), random.below(colors)};
            std::vector<int> &places = puzzle.rules.links.emplace_back(turn[0], row * size.columns);
            places.insert(places.end(), turn[1], row * size.columns + 1);
        }
        // For each sum that the columns from here on can make, the best of their plans.
        std::map<std::array<int, 2>, std::pair<int, Values>> ways{{{0, 0}, {0, {}}}};
        for (int column = size.columns - 1; column >= 0; --column) {
            decltype(ways) longer;
            for (const auto &[sum, way] : ways) {
                for (int times = 0; times < colors; ++times) {
                    std::pair<int, Values> next{way.first + times, way.second};
                    next.second.insert(next.second.begin(), static_cast<Grid::Value>(times));
                    const std::array key{(sum[0] + times * turns[column][0]) % colors,
                                         (sum[1] + times * turns[column][1]) % colors};
                    auto &kept = longer.try_emplace(key, next).first->second;
                    kept = std::min(kept, next);
                }
            }
            ways = std::move(longer);
        }
        const auto &[sum, way] =
            *std::ranges::max_element(ways, {}, [](const auto &entry) { return entry.second.first; });
        puzzle.board.set({row, 0}, (colors - sum[0]) % colors);
        puzzle.board.set({row, 1}, (colors - sum[1]) % colors);
        std::ranges::copy(way.second, best.values().begin() + row * std::ptrdiff_t{size.columns});
    }
    return {puzzle, best};
}

} // namespace

class TestMixes : public QObject
{
    Q_OBJECT

private slots:
    void everyPlanAndWitnessMatchesBruteForce()
    {
        Random random(1);
        std::array<int, 2> seen{};
        for (int trial = 0; trial < 4000; ++trial) {
            const Mix mix = randomMix(random, trial % 40 == 0 ? 6e5 : 7e3);
            const std::vector<Plan> plans = allPlans(mix);
            const Solution solution = solve(mix.puzzle);
            const QByteArray where = "trial " + QByteArray::number(trial);
            ++seen[plans.empty() ? 0 : 1];
            if (plans.empty()) {
                QVERIFY2(provesUnsolvable(solution.witness().value(), mix), where);
                Mix repaired = mix;
                repaired.puzzle = repairPuzzle(mix.puzzle).value();
                QVERIFY2(!allPlans(repaired).empty(), where);
                continue;
            }
            QVERIFY2(solution.isProven() && solution.plan() == plans.front(), where);
            if (mix.targets.size() == 1)
                QCOMPARE(numberIn(planCountOf(mix.puzzle.board.size(), mix.puzzle.rules)), double(plans.size()));
        }
        QCOMPARE_GT(std::ranges::min(seen), 500);
    }

    void everyReasonIsTrue()
    {
        Random random(2);
        std::array<int, std::variant_size_v<Reason>> seen{};
        for (int trial = 0; trial < 1000; ++trial) {
            Mix mix = randomMix(random, 3e3);
            const Solution solution = solve(mix.puzzle);
            if (!solution.plan())
                continue;
            for (Explainer explainer(mix.puzzle, *solution.plan(), true); !explainer.atEnd();) {
                const ExplainedPress press = explainer.next();
                QVERIFY2(isTrue(press, mix), QByteArray("trial " + QByteArray::number(trial)));
                ++seen.at(press.reason.index());
                mix.puzzle.rules.press(mix.puzzle.board, press.cell);
            }
        }
        for (const Reason &reason : {Reason(ChaseReason{}), Reason(ParityReason{}), Reason(StartReason{})})
            QCOMPARE_GT(seen.at(reason.index()), 100);
    }

    void aGeneratedPuzzleHasItsPar()
    {
        Random random(3);
        int made = 0;
        for (int trial = 0; trial < 600; ++trial) {
            Mix mix = randomMix(random, 3e3);
            const int par = 1 + random.below(4);
            const auto result =
                generate({mix.puzzle.board.size(), mix.puzzle.goal, mix.puzzle.rules, ExactPar{par}, random.next()});
            if (const auto *puzzle = std::get_if<Puzzle>(&result)) {
                mix.puzzle.board = puzzle->board;
                QVERIFY(puzzle->posesSameAs(mix.puzzle));
                QCOMPARE(allPlans(mix).at(0).presses(), par);
                ++made;
            } else if (const auto failure = std::get<GenerateFailure>(result);
                       failure.reason == GenerateFailure::Reason::ParImpossible) {
                const std::vector<Plan> plans = allPlans(mix);
                QVERIFY(plans.empty() || plans.front().presses() <= failure.parCeiling);
            }
        }
        QCOMPARE_GT(made, 400);
    }

    void independentPartsAreProvenHoweverManyPlansTheyMake()
    {
        Random random(4);
        for (int colors = fewestColors; colors <= mostColors; ++colors) {
            const auto [puzzle, best] = sideBySide(colors, 32, random);
            QCOMPARE_GE(planCountOf(puzzle.board.size(), puzzle.rules).bits(), 32);
            QVERIFY(solve(puzzle) == Solution::optimal(best));
        }
    }

    void largeSearchesMatchDynamicProgramming()
    {
        Random random(5);
        for (int colors = 3; colors <= mostColors; ++colors) {
            // Some 2^22 plans take a scan on threads, in one part and in two.
            const int columns = 2 + static_cast<int>(std::lround(22 / std::log2(colors)));
            for (const Size size : {Size{1, columns}, Size{2, columns}}) {
                const auto [puzzle, best] = dials(colors, size, random);
                QVERIFY2(solve(puzzle) == Solution::optimal(best),
                         (nameOf(size) + ' ' + std::to_string(colors)).c_str());
            }
        }
    }

    void theByteScanGivesOneAnswerOnEveryInstructionSet()
    {
        Random random(6);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const int colors : {4, 5, 6, 7, 8, 9}) {
            const auto [puzzle, best] = dials(colors, {1, 7}, random);
            const Rules rules{.shape = Shape::named("block").value(), .colors = colors};
            const Puzzle manyCells{scrambled({14, 3}, rules, 300, random), Goal::Off, rules};
            const Solution expected = solve(manyCells);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(solve(puzzle).plan() == best && solve(manyCells) == expected, hwy::TargetName(target));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void aPlanOfFewPressesIsProvenAmongAnyNumberOfPlans()
    {
        Random random(7);
        for (const int colors : {4, 6, 8, 9}) {
            // No quiet pattern of this size has fewer than two whole lines of cells, so three presses cannot be beaten.
            const Size size{colors == 9 ? 19 : 25, colors == 9 ? 19 : 25};
            const Rules rules{.shape = Shape::named("lines").value(), .colors = colors};
            QCOMPARE_GT(planCountOf(size, rules).bits(), 64);
            const Plan plan = Plan::of(size, std::vector<Cell>{{1, 2}, {7, 7}, {random.below(5) + 9, 0}}, colors);
            const Puzzle puzzle{rules.applied(Board(size), Plan(size).plus(plan, colors, -1)), Goal::Off, rules};
            QVERIFY(solve(puzzle) == Solution::optimal(plan));
        }
    }

    void aSearchWithNoProofInReachImprovesItsPlanUntilStopped()
    {
        Random random(8);
        const Rules rules{.shape = Shape::named("lines").value(), .colors = 6};
        const Puzzle puzzle{scrambled({13, 13}, rules, 2000, random), Goal::Either, rules};
        std::stop_source source;
        std::vector<int> presses;
        const auto note = [&](const Plan &plan) {
            presses.push_back(puzzle.isSolvedBy(plan) ? plan.presses() : -1);
            if (presses.size() == 4)
                source.request_stop();
        };
        QVERIFY(!solve(puzzle, {.onBetterPlan = note}, source.get_token()).isProven());
        QVERIFY(std::ranges::is_sorted(presses, std::greater()) && presses.back() > 0);
    }

    void drawnRulesGiveAPuzzleThatKeepsToItsHoles()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Recipe recipe{
                .size = {5, 6},
                .goal = Goal::Match,
                .rules = {.shape = seed % 2 == 0 ? Shape() : Shape::links(), .colors = 2 + int(seed % 8)},
                .seed = seed,
                .drawsHoles = true};
            const Puzzle puzzle = std::get<Puzzle>(generate(recipe));
            QCOMPARE(puzzle.rules.holes.count(), 4);
            Board board = puzzle.board;
            puzzle.rules.holes.clear(board);
            QVERIFY(board == puzzle.board && !puzzle.isSolved() && puzzle.isSolvedBy(solve(puzzle).plan().value()));
        }
    }
};

QTEST_APPLESS_MAIN(TestMixes)
#include "tst_mixes.moc"
