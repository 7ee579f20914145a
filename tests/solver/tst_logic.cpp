#include "formats/common/logicwords.h"
#include "formats/common/stepwords.h"
#include "solver/generate.h"
#include "solver/solve.h"
#include "tests/solver/logicoracle.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace fliptile;
using namespace fliptile::test;

namespace {

int seeds(int quick, int slow)
{
    return qEnvironmentVariableIntValue("FLIPTILE_SLOW_TESTS") == 1 ? slow : quick;
}

CellSet cellsAt(std::string_view picture)
{
    const Board marks = drawn(picture);
    return {marks.size(), {marks.values().begin(), marks.values().end()}};
}

Recipe recipeOf(Size size, Difficulty difficulty, std::uint64_t seed, Rules rules = {}, LogicRecipe logic = {})
{
    return {.size = size, .rules = std::move(rules), .target = difficulty, .seed = seed, .logic = std::move(logic)};
}

Deal dealOf(const Recipe &recipe)
{
    return std::get<Deal>(deal(recipe));
}

/// What is wrong with a step's words; empty if nothing is.
QString faultInWords(const Step &step)
{
    const StepWords words = wordsFor(step);
    const QString text = words.sentences.join(u' ');
    if (words.sentences.size() < 2 || words.sentences.size() > 4 || text.count(u'.') != words.sentences.size()
        || text.contains(u'%'))
        return "not two to four sentences: " + text;
    static const QRegularExpression letter("\\b[A-Cd-z]\\b");
    std::set<QString> named;
    for (const QRegularExpressionMatch &match : letter.globalMatch(text))
        named.insert(match.captured());
    std::set<QString> labelled;
    for (const StepWords::Label &label : words.labels)
        labelled.insert(label.letter);
    return named == labelled && labelled.size() == words.labels.size() ? QString() : "not the labels of: " + text;
}

/// Checks each step of the walk against brute force, and returns the first fault.
QString faultInWalk(const Puzzle &puzzle, const Walk &walked, Decisions &decisions)
{
    for (const Step &step : walked.steps) {
        if (const QString fault = QString::fromStdString(faultIn(step, puzzle, decisions)) + faultInWords(step);
            !fault.isEmpty())
            return fault + ", in: " + wordsFor(step, puzzle.goal, CellNaming::ByPlace).sentences.join(u' ');
        decisions.take(step);
    }
    return smallestStepSize(puzzle, decisions) == 0 ? QString() : "a step is missed";
}

int stepsWith(int clues, const Walk &walked)
{
    return static_cast<int>(
        std::ranges::count(walked.steps, clues, [](const Step &step) { return std::ssize(step.clues); }));
}

} // namespace

class LogicTest : public QObject
{
    Q_OBJECT

private slots:
    void aHintNamesItsTechniqueAndArguesFromLetteredClues()
    {
        const Puzzle puzzle{.board = drawn("10100/10000/00101/01000/00001"),
                            .rules = {.switches = cellsAt("00010/01001/01010/10011/01000"),
                                      .locked = cellsAt("00000/00100/00000/00000/00000"),
                                      .numbers = {{{0, 0}, 1}, {{1, 0}, 3}, {{1, 3}, 2}, {{3, 2}, 0}, {{4, 4}, 1}}}};
        const Decisions decisions =
            Decisions::of(drawn<Plan>("00000/01000/10000/00000/00000"), cellsAt("01000/00000/00100/01110/00100"));
        const Step step = nextStep(puzzle, decisions, Cell{4, 3}).value();
        const StepWords words = wordsFor(step);
        QCOMPARE(words.title, "Two clues: Both or neither");
        QCOMPARE(words.sentences,
                 QStringList({"A is unlit, and only A and B can still change it.", "So you press both, or neither.",
                              "B needs only one more press, so you rule out A and B.",
                              "That leaves only p for the press that B needs, so you press it."}));
        QCOMPARE(words.labels.size(), 3U);
        QCOMPARE(std::pair(words.labels[0].cell, words.labels[2].cell), std::pair(Cell{4, 3}, Cell{3, 4}));
        QCOMPARE(cellsReaching(puzzle, {0, 2}), (std::vector<Cell>{{0, 1}, {0, 2}, {0, 3}}));
    }

    void ofTheSmallestStepsTheNearestIsTaken()
    {
        const Puzzle puzzle{.board = drawn("0000000"), .rules = {.numbers = {{{0, 1}, 0}, {{0, 5}, 0}}}};
        QCOMPARE(nextStep(puzzle, {}, Cell{0, 2}).value().clues.front().cell, (Cell{0, 1}));
        QCOMPARE(nextStep(puzzle, {}, Cell{0, 4}).value().clues.front().cell, (Cell{0, 5}));
    }

    void generatedPuzzlesHaveOnePlanAndTheirDifficulty()
    {
        for (int seed = 0; seed < seeds(42, 3000); ++seed) {
            Random random(seed);
            const auto difficulty = static_cast<Difficulty>(seed % 3);
            const int longest = seed % 14 == 13 ? 9 : 7;
            Recipe recipe = recipeOf({4 + random.below(longest - 3), 4 + random.below(longest - 3)}, difficulty, seed);
            const std::array<const char *, 6> shapes{"diagonal", "block", "ring", "knight", "per-cell", "links"};
            const int variant = seed / 3 % 14;
            recipe.drawsHoles = variant == 0 || variant == 2;
            recipe.rules.wrap = variant == 1 || variant == 2;
            if (variant >= 3 && variant < 9) {
                recipe.rules.shape = Shape::named(shapes.at(variant - 3)).value();
                recipe.size = {5, 5 + random.below(2)};
            }
            const QByteArray where = "seed " + QByteArray::number(seed);
            const std::variant<Deal, GenerateFailure> result = deal(recipe);
            QVERIFY2(std::holds_alternative<Deal>(result), where);
            const auto &[puzzle, plan] = std::get<Deal>(result);
            QVERIFY2(everyPlan(puzzle, 2) == std::vector{plan}, where);
            QVERIFY2(solve(puzzle) == Solution::optimal(plan), where);
            QVERIFY2(difficultyByBruteForce(puzzle) == difficulty, where);

            const Walk walked = walk(puzzle);
            Decisions decisions(recipe.size);
            QCOMPARE(where + faultInWalk(puzzle, walked, decisions), where);
            QVERIFY2(walked.finishes && decisions.against(plan).empty(), where);
            QVERIFY2(walked.steps.front().clues.size() == 1, where);
            QVERIFY2(stepsWith(seed % 3 + 1, walked) >= (recipe.size.cellCount() >= 49 ? 2 : 1), where);
            QVERIFY2(puzzle.rules.switches.count() * 100 <= recipe.size.cellCount() * 40, where);
        }
    }

    void theLargestSizeHasOnePlanToo()
    {
        for (int seed = 0; seed < seeds(1, 12); ++seed) {
            const auto difficulty = static_cast<Difficulty>((seed + 1) % 3);
            const auto [puzzle, plan] = dealOf(recipeOf({12, 12}, difficulty, seed));
            QCOMPARE(difficultyByBruteForce(puzzle), difficulty);
            QVERIFY(puzzle.isSolvedBy(plan));
        }
    }

    void anyThreeCluesThatDecideSomethingHaveATrueArgument()
    {
        std::set<Technique> seen;
        for (int seed = 0; seed < seeds(20'000, 300'000); ++seed) {
            Random random(seed);
            const Puzzle puzzle = threeClues(3 + random.below(9), random);
            const std::optional<Step> step = nextStep(puzzle, {});
            if (!step) {
                QCOMPARE(smallestStepSize(puzzle, {}), 0);
            } else if (seen.insert(step->technique).second || step->clues.size() > 1) {
                const QString where = QStringLiteral("seed %1").arg(seed);
                QCOMPARE(where + QString::fromStdString(faultIn(*step, puzzle, {})) + faultInWords(*step), where);
            }
        }
        QCOMPARE(seen.size(), techniqueNames.size());
    }

    void stepsStartFromAnyDecisionsOnAnyBoard()
    {
        for (int seed = 0; seed < seeds(150, 4000); ++seed) {
            const QString where = QStringLiteral("seed %1").arg(seed);
            Random random(seed);
            const Size size{2 + random.below(3), 2 + random.below(3)};
            Puzzle puzzle = handMade(size, seed % 3 == 0, random);
            if (seed % 3 == 1)
                puzzle = {randomBoard(size, 2, random), seed % 2 == 0 ? Goal::On : Goal::Off};
            Decisions decisions(size);
            for (int move = random.below(size.cellCount() / 2); move > 0; --move) {
                if (const Cell cell = size.cellAt(random.below(size.cellCount())); puzzle.rules.canPress(size, cell))
                    decisions.decide(cell, random.below(3) == 0 ? Decision::Pressed : Decision::RuledOut);
            }
            QVERIFY2(brokenClues(puzzle, decisions) == hopelessClues(puzzle, decisions), qPrintable(where));
            const bool isRight = std::ranges::any_of(everyPlan(puzzle),
                                                     [&](const Plan &plan) { return decisions.against(plan).empty(); });
            QVERIFY2(solve(restOf(puzzle, decisions)).plan().has_value() == isRight, qPrintable(where));
            const Walk walked = walk(puzzle, decisions);
            QCOMPARE(where + faultInWalk(puzzle, walked, decisions), where);
            QVERIFY2(isRight || !walked.finishes, qPrintable(where));
        }
    }

    void practiceNeedsJustItsTechnique()
    {
        for (std::size_t index = 0; index < techniqueNames.size(); ++index) {
            const auto technique = static_cast<Technique>(index);
            QVERIFY(!techniqueName(technique).isEmpty() && !techniqueIdea(technique).isEmpty());
            for (int seed = 0; seed < seeds(1, 30); ++seed) {
                const QByteArray where = QByteArray(techniqueNames[index].data()) + QByteArray::number(seed);
                const std::variant<Puzzle, GenerateFailure> result = generate(practiceRecipe(technique, seed));
                QVERIFY2(std::holds_alternative<Puzzle>(result), where);
                const Walk walked = walk(std::get<Puzzle>(result));
                QVERIFY2(walked.finishes && std::ranges::count(walked.steps, technique, &Step::technique) > 0, where);
                for (const Step &step : walked.steps) {
                    QVERIFY2(step.technique == technique || cluesOf(step.technique) < std::max(2, cluesOf(technique)),
                             where);
                }
            }
        }
    }

    void aRecipeChoosesTheKindsOfCellAndThePlan()
    {
        const auto rulesOf = [](const LogicRecipe &logic) {
            return dealOf(recipeOf({5, 5}, Difficulty::Easy, 1, {}, logic)).puzzle.rules;
        };
        const Rules locks = rulesOf({.usesNumbers = false, .usesSwitches = false});
        QVERIFY(locks == Rules{.locked = locks.locked} && !locks.locked.isEmpty());
        const Rules numbers = rulesOf({.usesSwitches = false, .usesLocks = false});
        QVERIFY(numbers == Rules{.numbers = numbers.numbers} && !numbers.numbers.empty());

        const auto heart = drawn<Plan>("0110110/1001001/1000001/0100010/0010100/0001000");
        const Puzzle puzzle = dealOf(recipeOf({6, 7}, Difficulty::Medium, 1, {}, {.plan = heart})).puzzle;
        QCOMPARE(everyPlan(puzzle, 2), std::vector{heart});
    }

    void aRecipeThatCannotBeMetSaysSo()
    {
        QCOMPARE(findConflict(recipeOf({3, 5}, Difficulty::Easy, 0)), Conflict::NoLogicSize);
        QCOMPARE(findConflict(recipeOf({5, 13}, Difficulty::Easy, 0)), Conflict::NoLogicSize);
        QCOMPARE(findConflict(recipeOf({5, 5}, Difficulty::Easy, 0, {.colors = 3})), Conflict::NotLightsOut);
        const auto reasonOf = [](const Recipe &recipe, const std::stop_token &stop = {}) {
            return std::get<GenerateFailure>(generate(recipe, stop)).reason;
        };
        QCOMPARE(reasonOf(recipeOf({4, 4}, Difficulty::Easy, 0, {}, {.usesNumbers = false, .usesLocks = false})),
                 GenerateFailure::Reason::NoLogic);
        QCOMPARE(reasonOf(recipeOf({4, 4}, Difficulty::Easy, 0, {}, {.plan = Plan({5, 5})})),
                 GenerateFailure::Reason::NoLogic);
        QCOMPARE(reasonOf(recipeOf({12, 12}, Difficulty::Hard, 0), cancelledToken()),
                 GenerateFailure::Reason::Cancelled);
    }

    void seedsKeepTheirPuzzles_data()
    {
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<QByteArray>("hash");
        const auto row = [](const char *name, const Recipe &recipe, const char *hash) {
            QTest::newRow(name) << recipe << QByteArray(hash);
        };
        Recipe holes = recipeOf({6, 8}, Difficulty::Medium, 4, {.wrap = true});
        holes.drawsHoles = true;
        row("easy", recipeOf({5, 5}, Difficulty::Easy, 1), "94bc5504854c");
        row("medium", recipeOf({7, 7}, Difficulty::Medium, 2), "13dd5645f3c3");
        row("hard", recipeOf({9, 9}, Difficulty::Hard, 3), "311673aad83e");
        row("holes and wrap", holes, "11a1caeeeb8d");
        row("lines", recipeOf({5, 5}, Difficulty::Medium, 5, {.shape = Shape::named("lines").value()}), "19529ba14ecb");
        row("locks alone", recipeOf({6, 6}, Difficulty::Medium, 6, {}, {.usesNumbers = false, .usesSwitches = false}),
            "62ead4bdc804");
        row("a pair to practise", practiceRecipe(Technique::AtMost, 7), "1149d76eda8a");
        row("three clues to practise", practiceRecipe(Technique::WhatIf, 8), "e89d4878c9ed");
    }

    void seedsKeepTheirPuzzles()
    {
        QFETCH(Recipe, recipe);
        QFETCH(QByteArray, hash);
        const auto [puzzle, plan] = dealOf(recipe);
        std::string text = picture(plan);
        for (int place = 0; place < recipe.size.cellCount(); ++place) {
            const Cell cell = recipe.size.cellAt(place);
            text += !puzzle.rules.hasLight(cell) ? '?' : puzzle.rules.numbers.contains(cell) ? 'n' : '.';
            text += puzzle.rules.canPress(recipe.size, cell) ? ' ' : '#';
        }
        QCOMPARE(QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1).toHex().left(12),
                 hash);
    }
};

QTEST_APPLESS_MAIN(LogicTest)
#include "tst_logic.moc"
