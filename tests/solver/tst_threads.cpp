#include "solver/reduce/systemcache.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QTest>

#include <future>
#include <set>

using namespace fliptile;
using namespace fliptile::test;

namespace {

Puzzle randomPuzzle(Size size, const Rules &rules = {})
{
    Random random(size.cellCount());
    return {boardOfKind(Kind::Random, size, rules, random), Goal::Off, rules};
}

} // namespace

// The callbacks below touch plain variables, so ThreadSanitizer also checks that no two run at once.
class TestThreads : public QObject
{
    Q_OBJECT

private slots:
    void theAnswerDoesNotDependOnTheThreadCount_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::newRow("join") << randomPuzzle({47, 95});
        QTest::newRow("join, many ties") << Puzzle{Board({65, 65}, 1)};
        const Shape lines = Shape::named("lines").value();
        Random random(1);
        QTest::newRow("scan") << randomPuzzle({32, 32}, denseLinks(2, 28, random));
        QTest::newRow("scan in parts") << randomPuzzle({60, 60}, {.shape = diagonal(), .wrap = true});
        QTest::newRow("scan in bytes") << randomPuzzle({32, 32}, denseLinks(5, 24, random));
        QTest::newRow("split") << randomPuzzle({27, 27}, {.shape = lines});
        QTest::newRow("meeting") << listOfSwitches({.lights = 40, .switches = 100, .presses = 6}, random);
        QTest::newRow("walk") << listOfSwitches({.lights = 22, .switches = 150, .lightsOfEach = 2}, random);
    }

    void theAnswerDoesNotDependOnTheThreadCount()
    {
        QFETCH(Puzzle, puzzle);
        int workers = 0;
        const Solution alone = solve(puzzle, {.threads = 1, .onWorkerStart = [&] { ++workers; }});
        QVERIFY(alone.isProven());
        QCOMPARE(workers, 0);
        for (const int threads : {2, 5}) {
            const Solution together = solve(puzzle, {.threads = threads, .onWorkerStart = [&] { ++workers; }});
            QVERIFY(together.isProven() && together.plan() == alone.plan());
        }
        QVERIFY(workers > 0);
    }

    void beyondReachEachReportedPlanIsValidAndBetter_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::newRow("classic") << randomPuzzle({247, 247});
        QTest::newRow("wrap") << randomPuzzle({33, 33}, {.wrap = true});
        QTest::newRow("three colours") << randomPuzzle({28, 28}, {.wrap = true, .colors = 3});
    }

    void beyondReachEachReportedPlanIsValidAndBetter()
    {
        QFETCH(Puzzle, puzzle);
        std::stop_source source;
        std::vector<Plan> plans;
        const auto onProgress = [&](const SearchProgress &progress) {
            if (!progress.fraction && plans.size() > 1)
                source.request_stop();
        };
        const SolveOptions options{
            .threads = 3, .onBetterPlan = [&](const Plan &plan) { plans.push_back(plan); }, .onProgress = onProgress};
        const Solution solution = solve(puzzle, options, source.get_token());
        QVERIFY(!solution.isProven() && solution.plan() == plans.back());
        for (std::size_t index = 0; index < plans.size(); ++index) {
            QVERIFY(puzzle.isSolvedBy(plans[index]));
            QVERIFY(index == 0 || plans[index].isBetterThan(plans[index - 1]));
        }
    }

    void aLongProofReportsRisingProgressAndStopsUnproven()
    {
        const Puzzle puzzle = randomPuzzle({123, 123});
        std::stop_source source;
        std::vector<double> fractions;
        const auto onProgress = [&](const SearchProgress &progress) {
            fractions.push_back(progress.fraction.value_or(-1));
            if (std::set(fractions.begin(), fractions.end()).size() > 2 || !progress.fraction)
                source.request_stop();
        };
        const Solution solution = solve(puzzle, {.threads = 2, .onProgress = onProgress}, source.get_token());
        QVERIFY(!solution.isProven() && puzzle.isSolvedBy(solution.plan().value()));
        QVERIFY(std::is_sorted(fractions.begin(), fractions.end()));
        QVERIFY(fractions.front() >= 0 && fractions.back() < 1);
    }

    void searchesShareAColdCache()
    {
        const Puzzle puzzle = randomPuzzle({39, 39});
        const Plan expected = solve(puzzle).plan().value();
        for (int round = 0; round < 10; ++round) {
            forgetSystems();
            auto other = std::async(std::launch::async, [&] { return solve(puzzle); });
            QVERIFY(solve(puzzle).plan() == expected);
            QVERIFY(other.get().plan() == expected);
        }
    }

    void anExceptionOnAWorkerReachesTheCaller()
    {
        const SolveOptions options{.threads = 2, .onWorkerStart = [] { throw std::bad_alloc(); }};
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, solve(randomPuzzle({247, 247}), options));
    }
};

QTEST_APPLESS_MAIN(TestThreads)
#include "tst_threads.moc"
