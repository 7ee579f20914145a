#include "solver/bookmark.h"
#include "solver/generate.h"
#include "solver/reduce/systemcache.h"
#include "solver/search/join/scorer.h"
#include "solver/search/scan/scan.h"
#include "solver/search/sparse/remnant.h"
#include "solver/search/subgrid/beam.h"
#include "solver/search/subgrid/rotations.h"
#include "solver/search/subgrid/subgridbound.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/solver/signature.h"
#include "tests/support/pictures.h"

#include <QTest>

#include <set>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

constexpr auto never = [] { return false; };
constexpr double anySteps = 1e12;

bool runsSlowTests()
{
    return qEnvironmentVariableIntValue("FLIPTILE_SLOW_TESTS") == 1;
}

/// A search state with no limits, on one thread.
struct Alone {
    SolveOptions options{.threads = 1};
    std::stop_token stop;
    SearchState state{options, stop};
};

/// Runs a method until it has a proof, or nothing more to try.
bool proves(SearchMethod &&method)
{
    while (method.cost(Cost::ofTry(1)).nextRun < Cost::never) {
        if (method.run())
            return true;
    }
    return false;
}

Plan scanned(const PlanSpace &space)
{
    return space.planFor(bestChoice(space));
}

/// Random signatures in which the first cells lead the patterns, as in a canonical basis.
Matrix randomSignatures(int order, int cells, int dimension, Random &random)
{
    Matrix signatures(Modulus(order), cells, dimension);
    for (int cell = 0; cell < cells; ++cell) {
        for (int digit = 0; digit < dimension; ++digit)
            signatures.set(cell, digit, cell < dimension ? cell + digit == dimension - 1 : random.below(order));
    }
    return signatures;
}

Plan randomBase(Size size, int order, int dimension, Random &random)
{
    Plan base(size);
    for (Grid::Value &value : base.values().subspan(dimension))
        value = static_cast<Grid::Value>(random.below(order));
    return base;
}

/// Presses a random half of the lightest of some quiet patterns, and a few cells that the pattern leaves alone.
Plan halfOfAPattern(const System &system, Random &random)
{
    constexpr int patternsTried = 200;
    constexpr int percentElsewhere = 2;
    const Plan none(system.size());
    Plan lightest(system.size(), 1);
    for (int tried = 0; tried < patternsTried; ++tried) {
        const Word choice = 1 + random.below((1 << system.nullity()) - 1);
        lightest = std::min(lightest, PlanSpace{*system.signatures(never), none}.planFor(std::array{choice}),
                            [](const Plan &a, const Plan &b) { return a.isBetterThan(b); });
    }
    Plan plan = randomPlan(system.size(), percentElsewhere, random);
    int wanted = lightest.presses() / 2;
    for (const int cell : Deck(system.size().cellCount()).dealAll(random)) {
        if (lightest.values()[cell] != 0)
            plan.values()[cell] = wanted-- > 0 ? 1 : 0;
    }
    return plan;
}

Puzzle madeBy(const Plan &plan, const Rules &rules = {})
{
    return {rules.applied(Board(plan.size()), Plan(plan.size()).plus(plan, rules.colors, -1)), Goal::Off, rules};
}

} // namespace

class TestShortcuts : public QObject
{
    Q_OBJECT

private slots:
    void theAnswersHaveTheirSignature()
    {
        QCOMPARE(signatureOf([](const Puzzle &puzzle) { return solve(puzzle).plan().value(); }), rightSignature);
    }

    void lightPlansAreAllThoseWithinTheLimit()
    {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const int rank = random.below(11);
            const int cells = std::max(1, rank + random.below(trial % 10 == 0 ? 600 : 40));
            SmallSpace space{rank};
            for (int cell = 0; cell < cells; ++cell) {
                space.signatures.push_back(cell < rank ? Word{1} << cell : random.below(1 << rank));
                space.pressed.push_back(static_cast<Grid::Value>(random.below(2)));
            }
            const int limit = cells / 2 - random.below(std::min(cells / 2, 30) + 1);
            std::set<std::pair<Word, int>> expected;
            for (Word choice = 0; choice < Word{1} << rank; ++choice) {
                int presses = 0;
                for (int cell = 0; cell < cells; ++cell)
                    presses += (space.pressed[cell] + std::popcount(space.signatures[cell] & choice)) % 2;
                if (presses <= limit)
                    expected.emplace(choice, presses);
            }
            std::set<std::pair<Word, int>> found;
            const auto note = [&](Word choice, int presses) {
                found.emplace(choice, presses);
                return limit;
            };
            QVERIFY(LightPlans(space, limit).forEach(limit, anySteps, note, never));
            QVERIFY2(found == expected, QByteArray("trial " + QByteArray::number(trial)));
        }
    }

    void theSubgridsProveOnlyTheOptimalPlan()
    {
        const std::vector<std::pair<Size, Rules>> cases{{{19, 19}, {}}, {{23, 23}, {}}, {{11, 23}, {}},
                                                        {{30, 30}, {}}, {{19, 39}, {}}, {{12, 12}, {.wrap = true}}};
        Random random(2);
        int proven = 0;
        int tiesLost = 0;
        for (int trial = 0; trial < 360; ++trial) {
            const auto &[size, rules] = cases[trial % cases.size()];
            const auto system = systemFor(size, rules);
            const Plan plan =
                random.below(2) == 0 ? halfOfAPattern(*system, random) : randomPlan(size, random.below(40), random);
            // Now and then the plan is for another target than the space.
            const Plan maker = random.below(4) == 0 ? randomPlan(size, random.below(30), random) : plan;
            const Plan base = system->firstPlan(madeBy(maker, rules).board).value();
            const PlanSpace space{*system->signatures(never), base};
            const Plan optimal = scanned(space);
            Alone alone;
            alone.state.offer(plan);
            const bool holds = proves(SubgridBound(space, alone.state));
            QVERIFY2(!holds || !optimal.isBetterThan(plan), QByteArray("trial " + QByteArray::number(trial)));
            proven += holds ? 1 : 0;
            tiesLost += optimal.isBetterThan(plan) && optimal.presses() == plan.presses() ? 1 : 0;
        }
        QCOMPARE_GT(proven, 100);
        QCOMPARE_GT(tiesLost, 20);
    }

    void aBeamFindsThePlanThatMadeASparseBoard_data()
    {
        QTest::addColumn<Size>("size");
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("percent");
        QTest::newRow("123x123") << Size{123, 123} << Rules{} << 30;
        QTest::newRow("159x159") << Size{159, 159} << Rules{} << 25;
        QTest::newRow("247x123") << Size{247, 123} << Rules{} << 25;
        QTest::newRow("495x495") << Size{495, 495} << Rules{} << 20;
        QTest::newRow("wrap") << Size{96, 96} << Rules{.wrap = true} << 15;
    }

    void aBeamFindsThePlanThatMadeASparseBoard()
    {
        QFETCH(Size, size);
        QFETCH(Rules, rules);
        QFETCH(int, percent);
        Random random(3);
        const Plan plan = randomPlan(size, percent, random);
        const auto system = systemFor(size, rules);
        const Plan base = system->firstPlan(madeBy(plan, rules).board).value();
        Alone alone;
        Beam beam({*system->signatures(never), base}, alone.state);
        beam.run();
        beam.run();
        QVERIFY(alone.state.best() == plan);
    }

    void aSparseBoardIsProvenWhereNoJoinReaches()
    {
        Random random(4);
        const Plan plan = randomPlan({159, 159}, 10, random);
        Puzzle puzzle = madeBy(plan);
        QVERIFY(solve(puzzle, {.timeLimit = 5min}) == Solution::optimal(plan));
        puzzle.goal = Goal::Either;
        QVERIFY(solve(puzzle, {.timeLimit = 5min}) == Solution::optimal(plan));
    }

    void aRemnantGivesThePlanOfTheScan()
    {
        Random random(5);
        int solved = 0;
        for (const Size size : {Size{15, 11}, {23, 11}, {31, 23}, {19, 9}, {39, 19}, {47, 23}, {23, 47}}) {
            const auto system = systemFor(size, {});
            for (int trial = 0; trial < 12; ++trial) {
                const Board board = boardOfKind(trial % 2 == 0 ? Kind::Band : Kind::Tiling, size, {}, random);
                const Plan base = system->firstPlan(board).value();
                const PlanSpace space{*system->signatures(never), base};
                if (Alone alone; Remnant(space, alone.state).run()) {
                    QVERIFY2(alone.state.best() == scanned(space), nameOf(size).c_str());
                    ++solved;
                }
            }
        }
        QCOMPARE_GT(solved, 20);
    }

    void aRemnantOfAnyRankGivesThePlanOfTheScan()
    {
        constexpr int pairs = 200;
        constexpr int dimension = 25;
        Random random(6);
        for (const int agreeing :
             runsSlowTests() ? std::vector{0, 1, 10, 24, 27, 30, 36, 42, 50} : std::vector{20, 27, 42}) {
            // Each cell has a twin in the second row, and only so many of them do not cancel.
            Matrix signatures = randomSignatures(2, pairs, dimension, random);
            Plan base = randomBase({2, pairs}, 2, dimension, random);
            signatures.resize(2 * pairs);
            for (int cell = 0; cell < pairs; ++cell) {
                signatures[pairs + cell][0] = signatures[cell][0];
                base.set({1, cell}, base.at({0, cell}) ^ (cell < pairs - agreeing ? 1 : 0));
            }
            Alone alone;
            QVERIFY(Remnant({signatures, base}, alone.state).run());
            QCOMPARE(picture(alone.state.best()), picture(scanned({signatures, base})));
        }
    }

    void rotationsGiveThePlanOfTheScan()
    {
        Random random(7);
        const auto agree = [](const PlanSpace &space) {
            Alone alone;
            alone.state.offer(space.base);
            return proves(Rotations(space, alone.state)) && alone.state.best() == scanned(space);
        };
        const Rules rules{.wrap = true, .colors = 3};
        for (const Size size : {Size{6, 6}, {9, 9}, {6, 12}, {3, 9}, {4, 4}}) {
            const auto system = systemFor(size, rules);
            for (int kind = 0; kind < kindCount && system->nullity() > 0; ++kind) {
                const std::optional<Plan> base = system->firstPlan(boardOfKind(Kind(kind), size, rules, random));
                QVERIFY2(!base || agree({*system->signatures(never), *base}), nameOf(size).c_str());
            }
        }
        // So few cells make many ties, and 16 digits take three steps.
        for (int trial = 0; trial < 60; ++trial) {
            const Size size = trial == 0 ? Size{6, 6} : Size{4 + random.below(4), 4 + random.below(4)};
            const int dimension = trial == 0 ? 16 : 5 + random.below(7);
            const Matrix signatures = randomSignatures(3, size.cellCount(), dimension, random);
            QVERIFY2(agree({signatures, randomBase(size, 3, dimension, random)}), QByteArray::number(trial));
        }
    }

    void aFoldedScanListsWhatAPlainOneDoes()
    {
        Random random(12);
        const auto system = systemFor({55, 71}, {});
        const Quartering &quartering = *system->quartering(never);
        int number = 0;
        for (const Kind kind : {Kind::AllLit, Kind::Mirrored, Kind::FullySymmetric, Kind::Random}) {
            const Plan base = system->firstPlan(boardOfKind(kind, system->size(), {}, random)).value();
            const Mirrors mirrors({*system->signatures(never), base}, quartering);
            QCOMPARE(mirrors.in(number).size(), kind == Kind::Random ? 0U : kind == Kind::Mirrored ? 1U : 3U);
            if (number > 0 && !runsSlowTests())
                continue;
            const auto listed = [&](std::span<const QuarterMirror> used) {
                constexpr int floor = 120;
                Alone alone;
                Scorer scorer(quartering.quarters[number], base, used);
                scorer.startScan(floor, std::numeric_limits<std::size_t>::max());
                scorer.scan(alone.state, [](double) {});
                scorer.rank(floor, never);
                std::multiset<std::pair<Word, int>> entries;
                for (const Entry entry : scorer.ranking().entries())
                    entries.emplace(entry.coordinate(), entry.score());
                return entries;
            };
            const auto expected = listed({});
            QVERIFY(expected.size() > 1000 && listed(mirrors.in(number)) == expected);
            ++number;
        }
    }

    void aSearchInSlicesGivesTheSameAnswer_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        Random random(8);
        const auto row = [&](const char *name, Kind kind, Size size, const Rules &rules, const Goal &goal = Goal::Off) {
            QTest::newRow(name) << Puzzle{boardOfKind(kind, size, rules, random), goal, rules};
        };
        const Shape lines = Shape::named("lines").value();
        row("join", Kind::Random, {39, 39}, {}, Goal::Either);
        row("join, many ties", Kind::AllLit, {61, 61}, {});
        row("scan", Kind::Random, {26, 26}, {.colors = 3});
        row("split", Kind::Random, {13, 13}, {.shape = lines, .colors = 3}, Goal::Either);
        row("split, many ties", Kind::Random, {6, 6},
            {.shape = Shape::named("block").value(), .wrap = true, .colors = 8});
        row("parts", Kind::Random, {60, 60}, {.shape = diagonal(), .wrap = true}, Goal::Either);
        row("information sets", Kind::NearlySolved, {247, 247}, {});
        row("remnant", Kind::Band, {95, 31}, {});
        QTest::newRow("subgrids") << madeBy(randomPlan({159, 159}, 12, random));
        if (runsSlowTests())
            QTest::newRow("rotations") << madeBy(randomPlan({15, 15}, 35, random), {.wrap = true, .colors = 3});
    }

    void aSearchInSlicesGivesTheSameAnswer()
    {
        QFETCH(Puzzle, puzzle);
        const Solution expected = solve(puzzle, {.timeLimit = 5min});
        QVERIFY(expected.isProven());
        forgetSystems();
        // The slices grow, so that the test ends however slow the machine is.
        SolveOptions options{.threads = 2, .timeLimit = 0ns, .bookmark = std::make_shared<Bookmark>()};
        Solution solution = solve(puzzle, options);
        for (options.timeLimit = 10us; !solution.isProven(); *options.timeLimit += *options.timeLimit / 20) {
            const Plan before = solution.plan().value();
            solution = solve(puzzle, options);
            QVERIFY(!before.isBetterThan(solution.plan().value()));
        }
        QVERIFY(solution == expected);
    }

    void aSearchGoesOnWhereItStopped()
    {
        Random random(9);
        const Rules rules = denseLinks(5, 32, random);
        const Puzzle puzzle{boardOfKind(Kind::Random, {32, 32}, rules, random), Goal::Off, rules};
        const auto bookmark = std::make_shared<Bookmark>();
        // Each call ends at its first report, so only a search that goes on can report more every time.
        double last = -1;
        for (int call = 0; call < 5; ++call) {
            std::stop_source source;
            double share = 0;
            const auto note = [&](const SearchProgress &progress) {
                // The quick tries before the proof report 0.
                if ((share = progress.fraction.value()) > 0)
                    source.request_stop();
            };
            QVERIFY(!solve(puzzle, {.threads = 1, .onProgress = note, .bookmark = bookmark}, source.get_token())
                         .isProven());
            QCOMPARE_GT(share, std::exchange(last, share));
        }
    }

    void aBookmarkServesOnlyItsOwnPuzzle()
    {
        Random random(10);
        const auto bookmark = std::make_shared<Bookmark>();
        const Puzzle first{boardOfKind(Kind::Random, {47, 47}, {}, random)};
        for (const Puzzle &other :
             {Puzzle{first.board, Goal::On}, Puzzle{boardOfKind(Kind::Random, {47, 47}, {}, random)}}) {
            QVERIFY(!solve(first, {.timeLimit = 0s, .bookmark = bookmark}).isProven());
            QVERIFY(solve(other, {.bookmark = bookmark}) == solve(other));
        }
    }

    void aPlanHasItsChoice()
    {
        Random random(11);
        for (int colors = fewestColors; colors <= mostColors; ++colors) {
            const Rules rules{.shape = Shape::named("block").value(), .colors = colors};
            const auto system = systemFor({5, 8}, rules);
            const Board noise = randomBoard(system->size(), colors, random);
            Plan plan(system->size(), {noise.values().begin(), noise.values().end()});
            const Plan base = system->firstPlan(madeBy(plan, rules).board).value();
            const PlanSpace space{*system->signatures(never), base};
            QVERIFY(space.planFor(space.choiceOf(plan).value()) == plan);
            plan.set({2, 2}, (plan.at({2, 2}) + 1) % colors);
            QVERIFY(!space.choiceOf(plan));
        }
    }

    void aDealIsTheGeneratedPuzzleWithAPlanThatSolvesIt()
    {
        for (const Recipe &recipe : {Recipe{.size = {1, 2}}, Recipe{.goal = Goal::Either, .target = ExactPar{7}},
                                     Recipe{.size = {123, 123}, .target = Difficulty::Hard},
                                     Recipe{.goal = Goal::Match, .rules = {.colors = 6}}}) {
            const Deal dealt = std::get<Deal>(deal(recipe));
            QVERIFY(dealt.puzzle == std::get<Puzzle>(generate(recipe)) && dealt.puzzle.isSolvedBy(dealt.plan));
        }
    }
};

QTEST_APPLESS_MAIN(TestShortcuts)
#include "tst_shortcuts.moc"
