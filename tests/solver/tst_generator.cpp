#include "solver/generate.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QCryptographicHash>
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
    return solution.isProven() ? solution.plan().value().presses() : -1;
}

void addRuleRows()
{
    QTest::addColumn<Rules>("rules");
    for (const NamedRules &named : allRules())
        QTest::newRow(named.name.c_str()) << named.rules;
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
            for (const Goal &goal : namedGoals()) {
                // The stencils depend on the seed and the size alone.
                const Rules drawnRules = rules.shape.isUniform() ? rules : puzzleOf({size, Goal::Off, rules}).rules;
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
        const Size largest = rules.shape.isLinks() ? Size{32, 32} : Size{limit, limit};
        for (const Size size : {Size{1, 1}, {1, 2}, {2, 1}, {4, 4}, {6, 9}, {30, 30}, {1, limit}, largest}) {
            for (const Difficulty difficulty : difficulties) {
                // The ring of a lone cell changes nothing.
                if (size.cellCount() == 1 && rules.shape.isUniform() && rules.reach(size, {0, 0}).empty()) {
                    QCOMPARE(failureOf({size, Goal::Off, rules, difficulty, 7}).reason, Reason::NoPuzzle);
                    continue;
                }
                const Puzzle puzzle = puzzleOf({size, Goal::Off, rules, difficulty, 7});
                QCOMPARE(puzzle.board.size(), size);
                QVERIFY(!puzzle.isSolved());
                QVERIFY(puzzle.isSolvedBy(solve(puzzle, {.timeLimit = std::chrono::seconds(0)}).plan().value()));
            }
        }
    }

    void perCellShapesHoldTheirOwnCellAndStayOnTheBoard()
    {
        const Size size{6, 7};
        const Rules rules = puzzleOf({size, Goal::Off, {.shape = Shape::perCell()}}).rules;
        QCOMPARE(std::ssize(rules.stencils), size.cellCount());
        for (int cell = 0; cell < size.cellCount(); ++cell) {
            QVERIFY((rules.stencils[cell] & stencilBit(0, 0)) != 0);
            QCOMPARE(rules.stencils[cell] & ~stencilOnBoard(size, size.cellAt(cell)), 0);
        }
    }

    void beyondTheMeasuredSizesOnlyASparseParIsOffered()
    {
        for (const Goal::Kind goal : {Goal::Off, Goal::Either})
            QCOMPARE(parOf(puzzleOf({{123, 123}, goal, {}, ExactPar{100}})), 100);
        QCOMPARE(failureOf({{123, 123}, Goal::Off, {}, ExactPar{5000}}).reason, Reason::ParNotFound);
    }

    void aSeedGivesTheSamePuzzleInEveryRelease_data()
    {
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<QByteArray>("fingerprint");
        const auto row = [](const char *name, const Recipe &recipe, const char *fingerprint) {
            QTest::newRow(name) << recipe << QByteArray(fingerprint);
        };
        // These are promises to players: if one fails, the generator must change back, not the table.
        row("easy", {.target = Difficulty::Easy, .seed = 1}, "01110/00000/01100/00010/00001");
        row("medium", {.target = Difficulty::Medium, .seed = 20260101}, "10000/01110/01010/00101/10011");
        row("hard, the highest seed", {.target = Difficulty::Hard, .seed = UINT64_MAX},
            "10111/01001/10111/11101/00100");
        row("par 15", {.target = ExactPar{15}, .seed = 2}, "11100/01111/10001/11110/00111");
        row("goal on", {{4, 6}, Goal::On, {}, ExactPar{9}, 3}, "101010/011000/111000/111101");
        row("either goal", {{4, 4}, Goal::Either, {}, Difficulty::Hard, 4}, "0011/0110/0011/1000");
        row("wrap", {{6, 6}, Goal::Off, {.wrap = true}, Difficulty::Hard, 5},
            "110110/111011/001111/000111/100010/001101");
        row("diagonal", {{5, 5}, Goal::Off, {.shape = diagonal()}, Difficulty::Medium, 6},
            "00010/11111/00111/10000/00000");
        row("three colours", {{5, 5}, Goal::Off, {.colors = 3}, Difficulty::Hard, 7}, "12112/11011/01222/12002/22102");
        row("per cell", {{5, 5}, Goal::Off, {.shape = Shape::perCell()}, Difficulty::Medium, 8}, "1c63c590aff29f39");
        row("out of attempts", {{19, 19}, Goal::Off, {}, Difficulty::Hard, 10}, "c446dbf3c372b2c9");
        row("the last measured band", {{39, 39}, Goal::Off, {}, Difficulty::Hard, 10}, "adb2129a3d619c59");
        row("an unmeasured band", {{61, 61}, Goal::Off, {}, Difficulty::Hard, 11}, "9f8b9f04e3b45a85");
        row("a measured par", {{61, 61}, Goal::Off, {}, ExactPar{1600}, 12}, "69f23ec27c95cb63");
        row("a sparse par", {{123, 123}, Goal::Off, {}, ExactPar{50}, 13}, "b3025972e6f6ffbf");
    }

    void aSeedGivesTheSamePuzzleInEveryRelease()
    {
        QFETCH(Recipe, recipe);
        QFETCH(QByteArray, fingerprint);
        const Puzzle puzzle = puzzleOf(recipe);
        QByteArray text = QByteArray::fromStdString(picture(puzzle.board));
        for (const Stencil stencil : puzzle.rules.stencils)
            text += ' ' + QByteArray::number(stencil);
        if (text.size() > 48)
            text = QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(16);
        QCOMPARE(text, fingerprint);
    }

    void theRandomNumbersAreSplitMix64()
    {
        // SplitMix64's widely published first outputs for this seed.
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
    }

    void aCancelledRecipeGivesNoPuzzle()
    {
        QCOMPARE(std::get<GenerateFailure>(generate({}, cancelledToken())).reason, Reason::Cancelled);
    }
};

QTEST_APPLESS_MAIN(TestGenerator)
#include "tst_generator.moc"
