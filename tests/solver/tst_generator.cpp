#include "solver/generator.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;
using Reason = GenerateFailure::Reason;

namespace {

constexpr std::array difficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

Puzzle puzzleOf(const Recipe &recipe)
{
    return std::get<Puzzle>(generate(recipe));
}

GenerateFailure failureOf(const Recipe &recipe)
{
    return std::get<GenerateFailure>(generate(recipe));
}

int parOf(const Puzzle &puzzle)
{
    const Solution solution = solve(puzzle);
    return solution.proven ? solution.plan.value().presses() : -1;
}

void addRuleRows()
{
    QTest::addColumn<Rules>("rules");
    for (const NamedRules &named : allRules())
        QTest::newRow(named.name) << named.rules;
}

} // namespace

class TestGenerator : public QObject
{
    Q_OBJECT

private slots:
    void everyParOfFiveByFiveIsFoundAndSixteenIsImpossible()
    {
        for (int par = 1; par <= 15; ++par) {
            for (std::uint64_t seed = 0; seed < 10; ++seed)
                QCOMPARE(byFirstRows(puzzleOf({.target = ExactPar{par}, .seed = seed}).board).value().presses(), par);
        }
        QCOMPARE(failureOf({.target = ExactPar{16}}).reason, Reason::ParImpossible);
        QCOMPARE(failureOf({.target = ExactPar{16}}).parCeiling, 15);
        QCOMPARE(failureOf({.target = ExactPar{0}}).reason, Reason::ParImpossible);
    }

    void aParIsFoundExactlyWhenBruteForceHasIt_data() { addRuleRows(); }
    void aParIsFoundExactlyWhenBruteForceHasIt()
    {
        QFETCH(Rules, rules);
        std::vector<Size> sizes{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 5}, {2, 3}, {3, 3}};
        if (rules.isClassic())
            sizes.push_back({4, 4});
        for (const Size size : sizes) {
            for (const Goal goal : goalsFor(rules)) {
                // The stencils depend on the seed and the size alone.
                const Rules drawnRules = puzzleOf({size, Goal::Off, rules}).rules;
                const auto best = bruteForce(size, goal, drawnRules);
                int highest = 0;
                for (const auto &entry : best)
                    highest = std::max(highest, entry.second.presses());
                for (int par = 1; par <= highest; ++par) {
                    const Board board = puzzleOf({size, goal, rules, ExactPar{par}}).board;
                    QCOMPARE(best.at({board.values().begin(), board.values().end()}).presses(), par);
                }
                const GenerateFailure failure = failureOf({size, goal, rules, ExactPar{highest + 1}});
                QCOMPARE(failure.reason == Reason::NoPuzzle, highest == 0);
                QVERIFY(failure.reason != Reason::ParImpossible || failure.parCeiling == highest);
            }
        }
    }

    void difficultiesAreBandsOfTruePar()
    {
        constexpr std::array bands{std::pair(3, 5), std::pair(6, 10), std::pair(11, 15)};
        for (std::size_t level = 0; level < bands.size(); ++level) {
            std::vector<int> pars;
            for (std::uint64_t seed = 0; seed < 200; ++seed)
                pars.push_back(
                    byFirstRows(puzzleOf({.target = difficulties[level], .seed = seed}).board).value().presses());
            QCOMPARE(*std::min_element(pars.begin(), pars.end()), bands[level].first);
            QCOMPARE(*std::max_element(pars.begin(), pars.end()), bands[level].second);
        }
    }

    void aDifficultyGivesAnUnsolvedSolvablePuzzle_data() { addRuleRows(); }
    void aDifficultyGivesAnUnsolvedSolvablePuzzle()
    {
        QFETCH(Rules, rules);
        const int limit = rules.sideLimit();
        for (const Size size : {Size{1, 1}, {1, 2}, {2, 1}, {4, 4}, {6, 9}, {30, 30}, {1, limit}, {limit, limit}}) {
            for (const Difficulty difficulty : difficulties) {
                const Puzzle puzzle = puzzleOf({size, Goal::Off, rules, difficulty, 7});
                QCOMPARE(puzzle.board.size(), size);
                QVERIFY(!puzzle.isSolved());
                QVERIFY(puzzle.isSolvedBy(solve(puzzle, {.timeLimit = std::chrono::seconds(0)}).plan.value()));
            }
        }
    }

    void perCellShapesHoldTheirOwnCellAndStayOnTheBoard()
    {
        const Size size{6, 7};
        const Rules rules = puzzleOf({size, Goal::Off, {.shape = Shape::PerCell}}).rules;
        QCOMPARE(std::ssize(rules.stencils), size.cellCount());
        for (int cell = 0; cell < size.cellCount(); ++cell) {
            QVERIFY((rules.stencils[cell] & stencilBit(0, 0)) != 0);
            QCOMPARE(rules.stencils[cell] & ~stencilOnBoard(size, size.cellAt(cell)), 0);
        }
    }

    void beyondTheMeasuredSizesOnlyASparseParIsOffered()
    {
        for (const Goal goal : {Goal::Off, Goal::Either})
            QCOMPARE(parOf(puzzleOf({{123, 123}, goal, {}, ExactPar{100}})), 100);
        QCOMPARE(failureOf({{123, 123}, Goal::Off, {}, ExactPar{5000}}).reason, Reason::ParNotFound);
    }

    void aCancelledRecipeGivesNoPuzzle()
    {
        std::stop_source cancelled;
        cancelled.request_stop();
        QCOMPARE(std::get<GenerateFailure>(generate({}, cancelled.get_token())).reason, Reason::Cancelled);
    }
};

QTEST_APPLESS_MAIN(TestGenerator)
#include "tst_generator.moc"
