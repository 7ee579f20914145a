#include "solver/allplans.h"
#include "solver/analyze.h"
#include "solver/explain/explainer.h"
#include "solver/rate.h"
#include "solver/repair.h"
#include "tests/solver/logicoracle.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

int seeds(int quick)
{
    return qEnvironmentVariableIntValue("FLIPTILE_SLOW_TESTS") == 1 ? 20 * quick : quick;
}

Puzzle puzzleOfSeed(int seed, Random &random)
{
    return handMade({1 + random.below(4), 1 + random.below(4)}, seed % 3 != 0, random);
}

/// What each plan of the start leaves to click after these presses, the optimal one first.
std::vector<Plan> plansAfter(const Plan &pressed, const Puzzle &start)
{
    std::vector<Plan> plans = everyPlan(start);
    for (Plan &plan : plans)
        plan = plan.plus(pressed, 2);
    std::ranges::sort(plans, &Plan::isBetterThan);
    return plans;
}

} // namespace

/// Puzzles that someone has made by hand from switches, locks and numbers, which may have many plans or none.
class NumbersTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersCountDownAndUpAgain()
    {
        const Puzzle start{.board = drawn("111"), .rules = {.numbers = {{{0, 0}, 1}, {{0, 1}, 1}}}};
        Puzzle position = start;
        const auto press = [&position](int column, int times = 1) {
            position.rules.press(position.board, {0, column}, times);
        };
        press(0);
        press(1);
        QCOMPARE(position.numbersLeft(), (Numbers{{{0, 0}, -1}, {{0, 1}, -1}}));
        QCOMPARE(position.beforeCounting(), start);
        press(0);
        QVERIFY(position.isSolved());
        press(1, -1);
        QVERIFY(position.posesSameAs(start));
    }

    void aDarkBoardIsNotSolvedWhileANumberIsLeft()
    {
        const Puzzle start{.board = drawn("00"), .rules = {.numbers = {{{0, 0}, 2}}}};
        QVERIFY(!start.isSolved() && !start.isPlain());
        const Puzzle end{start.rules.applied(start.board, drawn<Plan>("11")), start.goal, start.rules};
        QVERIFY(end.isSolved() && !end.posesSameAs(start));
        QCOMPARE(solve(start), Solution::optimal(drawn<Plan>("11")));
    }

    void everyPositionGetsTheOptimalPlanOfBruteForce()
    {
        for (int seed = 0; seed < seeds(400); ++seed) {
            const QByteArray where = "seed " + QByteArray::number(seed);
            Random random(seed);
            const Puzzle start = puzzleOfSeed(seed, random);
            const Size size = start.board.size();
            Puzzle position = start;
            Plan pressed(size);
            for (int move = 0; move < 3; ++move) {
                std::vector<Plan> plans = plansAfter(pressed, start);
                const Solution solution = solve(position);
                QVERIFY2(plans.empty() ? solution.witness().has_value() : solution == Solution::optimal(plans.front()),
                         where);
                QVERIFY2(position.isSolved() == (!plans.empty() && plans.front().presses() == 0), where);
                QVERIFY2(plans.empty() || position.isSolvedBy(plans.back()), where);

                std::erase_if(plans, [&](const Plan &plan) { return plan.presses() > solution.fewestPresses(); });
                const PlanList list = allPlans(position, {}, {}, 4);
                QVERIFY2(list.end == (plans.size() > 4 ? PlanList::End::Limit : PlanList::End::Complete), where);
                plans.resize(std::min<std::size_t>(plans.size(), 4));
                QVERIFY2(list.plans == plans, where);

                const Cell cell = size.cellAt(random.below(size.cellCount()));
                if (!start.rules.canPress(size, cell))
                    continue;
                const int times = pressed.at(cell) != 0 && random.below(2) == 0 ? -1 : 1;
                position.rules.press(position.board, cell, times);
                pressed.set(cell, 1 - pressed.at(cell));
                const Solution known = solution.afterPress(start.rules, cell, times);
                QVERIFY2(!known.plan() || position.isSolvedBy(*known.plan()), where);
                QVERIFY2(!known.isProven() || known == solve(position, {.knownPlan = known.plan()}), where);
            }
        }
    }

    void aContradictionHasNoClueToSpareAndARepairEndsIt()
    {
        int contradictions = 0;
        for (int seed = 0; seed < seeds(1000); ++seed) {
            const QByteArray where = "seed " + QByteArray::number(seed);
            Random random(seed);
            const Puzzle puzzle = puzzleOfSeed(seed, random);
            const Size size = puzzle.board.size();
            const std::optional<Witness> witness = solve(puzzle).witness();
            if (!witness)
                continue;
            ++contradictions;
            QVERIFY2((witness->kind == Witness::Kind::Clues) == !puzzle.rules.numbers.empty(), where);
            QVERIFY2(witness->kind == Witness::Kind::Clues || isWitness(*witness, puzzle), where);
            QVERIFY2(everyPlan(puzzle, 1, &*witness).empty(), where);
            bool oneIsEnough = false;
            for (int place = 0; place < size.cellCount(); ++place) {
                Grid fewer = *witness;
                QVERIFY2(std::exchange(fewer.values()[place], 0) == 0 || !everyPlan(puzzle, 1, &fewer).empty(), where);
                Grid others(size, 1);
                others.values()[place] = 0;
                oneIsEnough = oneIsEnough || !everyPlan(puzzle, 1, &others).empty();
            }

            const Puzzle repaired = repairPuzzle(puzzle).value();
            QVERIFY2(!everyPlan(repaired, 1).empty(), where);
            int changes = 0;
            for (int place = 0; place < size.cellCount(); ++place) {
                const auto clueIn = [cell = size.cellAt(place)](const Puzzle &each) {
                    return each.rules.numbers.contains(cell) ? 2 + each.rules.numbers.at(cell) : each.board.at(cell);
                };
                changes += clueIn(repaired) != clueIn(puzzle) ? 1 : 0;
            }
            QVERIFY2((changes == 1) == oneIsEnough, where);
        }
        QCOMPARE_GT(contradictions, 50);
    }

    void ratingsAgreeWithBruteForce()
    {
        std::array<int, 3> seen{};
        for (int seed = 0; seed < seeds(1000); ++seed) {
            const QByteArray where = "seed " + QByteArray::number(seed);
            Random random(seed);
            const Puzzle puzzle = puzzleOfSeed(seed, random);
            const std::vector<Plan> plans = everyPlan(puzzle);
            const Rating rating = rate(puzzle).value();
            QVERIFY2(static_cast<std::size_t>(rating.plans) == std::min<std::size_t>(plans.size(), 2), where);
            ++seen.at(static_cast<std::size_t>(rating.plans));
            QVERIFY2(rating.difficulty == (plans.size() == 1 ? difficultyByBruteForce(puzzle) : std::nullopt), where);
            QVERIFY2(rating.ambiguous.empty() == (plans.size() < 2), where);
            for (const Cell cell : rating.ambiguous)
                QVERIFY2(
                    std::ranges::any_of(plans, [&](const Plan &plan) { return plan.at(cell) != plans[0].at(cell); }),
                    where);
        }
        QCOMPARE_GT(std::ranges::min(seen), 50);
    }

    void switchesAndLocksGoWithColoursAndEveryGoal()
    {
        const Size size{2, 3};
        for (int seed = 0; seed < seeds(40); ++seed) {
            const QByteArray where = "seed " + QByteArray::number(seed);
            Random random(seed);
            Puzzle puzzle = handMade(size, false, random);
            Rules &rules = puzzle.rules;
            rules.colors = 2 + random.below(3);
            const auto someBoard = [&] {
                Board board = randomBoard(size, rules.colors, random);
                rules.lightless().clear(board);
                return board;
            };
            puzzle.board = someBoard();
            puzzle.goal = seed % 4 == 3 ? Goal(someBoard()) : namedGoals().at(seed % 4);

            std::optional<Plan> best;
            Plan plan(size);
            do {
                // As on a board of plain lights, but no lock is pressed and no switch is looked at.
                Plan unlocked = plan;
                rules.locked.clear(unlocked);
                Puzzle end{rules.withoutSpecialCells().applied(puzzle.board, plan), puzzle.goal, rules};
                rules.switches.clear(end.board);
                const bool solves = unlocked == plan && end.isSolved();
                if (solves && (!best || plan.isBetterThan(*best)))
                    best = plan;
            } while (advance(plan, rules.colors));
            const Solution solution = solve(puzzle);
            QVERIFY2(best ? solution == Solution::optimal(*best) : isWitness(solution.witness().value(), puzzle),
                     where);
        }
    }

    void aSwitchDropsAnEquationAndALockAnUnknown()
    {
        const CellSet first({1, 3}, {true, false, false});
        const Algebra withSwitch = analyze({1, 3}, {.switches = first}).value();
        QCOMPARE(std::tuple(withSwitch.rank, withSwitch.nullity, withSwitch.solvableOneIn),
                 std::tuple(2, 1, PlanCount()));
        const Algebra withLock = analyze({1, 3}, {.locked = first}).value();
        QCOMPARE(std::tuple(withLock.rank, withLock.nullity, withLock.solvableOneIn),
                 std::tuple(2, 0, PlanCount().times(2)));
    }

    void noReasonForAPressOverlooksTheNumbers()
    {
        for (int seed = 0; seed < seeds(200); ++seed) {
            Random random(seed);
            const Puzzle puzzle = handMade({3, 4}, true, random);
            const std::optional<Plan> plan = solve(puzzle).plan();
            if (!plan || puzzle.rules.numbers.empty())
                continue;
            for (Explainer explainer(puzzle, *plan, true); !explainer.atEnd();) {
                const Reason reason = explainer.next().reason;
                QVERIFY(std::holds_alternative<ChaseReason>(reason) || std::holds_alternative<ParityReason>(reason)
                        || std::holds_alternative<PlanReason>(reason));
            }
        }
    }

    void aStoppedSearchIsNotProven()
    {
        Random random(1);
        const Puzzle puzzle = fewClues({16, 16}, random);
        std::stop_source source;
        const Solution solution =
            solve(puzzle, {.onBetterPlan = [&source](const Plan &) { source.request_stop(); }}, source.get_token());
        QVERIFY(!solution.isProven() && puzzle.isSolvedBy(solution.plan().value()));
        QVERIFY(!rate(puzzle, cancelledToken()));
    }

    void manySwitchesGetTheSamePlansFromBothSearches()
    {
        for (int seed = 0; seed < seeds(2); ++seed) {
            // The linear searches take the same presses when links spell them out. Row 5 parts the board for them.
            Random random(seed);
            const Size size{11, 7};
            Puzzle puzzle = fewClues(size, random);
            puzzle.rules.numbers.clear();
            for (int column = 0; column < size.columns; ++column)
                puzzle.rules.holes = puzzle.rules.holes.with(size, {5, column}, true);
            for (int place = 0; planCountOf(size, puzzle.rules).bits() <= 32; place += 2)
                puzzle.rules.switches = puzzle.rules.switches.with(size, size.cellAt(place), true);
            puzzle.board = puzzle.rules.applied(Board(size), randomPlan(size, 50, random));
            Puzzle linked = puzzle;
            linked.rules = Rules{.shape = Shape::links()}.fittedTo(size, puzzle.rules, size);
            const PlanList list = allPlans(puzzle, {}, {}, 3);
            QVERIFY(list.solution.isProven());
            QCOMPARE(list.plans, allPlans(linked, {}, {}, 3).plans);
        }
    }

    void aBoardAndItsTransposeHaveOnePar()
    {
        for (int seed = 0; seed < seeds(3); ++seed) {
            Random random(seed);
            const Puzzle puzzle = fewClues({8, 8}, random);
            Puzzle turned{transposed(puzzle.board)};
            for (const auto &[cell, number] : puzzle.rules.numbers)
                turned.rules.numbers[{cell.column, cell.row}] = number;
            for (int place = 0; place < 64; ++place) {
                turned.rules.switches = turned.rules.switches.with(
                    {8, 8}, {place % 8, place / 8}, puzzle.rules.switches.contains({place / 8, place % 8}));
            }
            QCOMPARE(solve(puzzle).fewestPresses().value(), solve(turned).fewestPresses().value());
        }
    }
};

QTEST_APPLESS_MAIN(NumbersTest)
#include "tst_numbers.moc"
