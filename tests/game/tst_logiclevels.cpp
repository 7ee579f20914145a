#include "game/gamemodel.h"
#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "game/progress/puzzlekey.h"
#include "tests/solver/logicoracle.h"
#include "tests/support/machine.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

void pressAll(GameModel &model, const Plan &plan)
{
    for (const Cell cell : inChaseOrder(plan))
        model.session.press(cell);
}

Plan planOf(const GameModel &model)
{
    return everyPlan(model.session.game().start()).at(0);
}

void visit(GameModel &model, const char *id)
{
    model.session.visit(levelGame(campaign().indexOf(id).value()));
}

/// The sample logic1 was saved after this.
bool playSomeLogic(GameModel &model)
{
    const auto isDealt = [&model] { return eventually([&model] { return !model.dealer.isDealing(); }); };
    model.dealer.deal({.size = {4, 4}, .seed = 1, .logic = LogicRecipe{}});
    bool allDealt = isDealt();
    model.launcher.playDaily({model.launcher.today(), true});
    allDealt = allDealt && isDealt();
    pressAll(model, planOf(model));
    model.dealer.deal(practiceRecipe(Technique::AtMost, 1));
    allDealt = allDealt && isDealt();
    pressAll(model, planOf(model));
    return allDealt;
}

} // namespace

#define VERIFY_LEVEL(condition) QVERIFY2(condition, qPrintable(level.id))

class TestLogicLevels : public QObject
{
    Q_OBJECT

private slots:
    void eachHasOnePlanAndNeedsItsTechniqueButNoneThatIsUntaught()
    {
        std::set<Technique> taught;
        int count = 0;
        for (const Chapter &chapter : campaign().chapters) {
            for (const Level &level : chapter.levels()) {
                if (level.technique)
                    taught.insert(*level.technique);
            }
            for (const Level &level : chapter.levels()) {
                VERIFY_LEVEL(level.technique.has_value() == level.puzzle.rules.hasSpecialCells());
                if (!level.technique)
                    continue;
                ++count;
                const std::vector<Plan> plans = everyPlan(level.puzzle);
                VERIFY_LEVEL(plans.size() == 1 && plans.front().presses() == level.par);
                VERIFY_LEVEL(difficultyByBruteForce(level.puzzle) == Difficulty(cluesOf(*level.technique) - 1));
                const std::vector<Step> steps = walk(level.puzzle).steps;
                VERIFY_LEVEL(std::ranges::count(steps, *level.technique, &Step::technique) > 0);
                for (const Step &step : steps)
                    VERIFY_LEVEL(taught.contains(step.technique));
            }
        }
        QCOMPARE_GE(count, 60);
        QCOMPARE(taught.size(), techniqueNames.size());
    }

    void whatATipSaysOfItsBoardIsSo()
    {
        const Puzzle &puzzle = campaign().levels[campaign().indexOf("back-door").value()].puzzle;
        const Size size = puzzle.board.size();
        for (int place = 0; place < size.cellCount(); ++place) {
            const Cell cell = size.cellAt(place);
            QVERIFY(puzzle.board.at(cell) == 0 || cellsReaching(puzzle, cell).size() > 1);
        }
        const Puzzle &smile = campaign().levels[campaign().indexOf("good-cheer").value()].puzzle;
        QCOMPARE(picture(everyPlan(smile).at(0)), "01010/01010/00000/10001/01110");
    }

    void aLessonReachesEachOfItsStepsAndArguesTruly()
    {
        Machine machine;
        GameModel model(machine.environment());
        LessonRunner &lessons = model.lessons;
        for (const Level &level : campaign().levels) {
            if (!level.technique || !level.lesson)
                continue;
            visit(model, qPrintable(level.id));
            std::set<int> reached;
            while (const LessonStep *step = lessons.step()) {
                reached.insert(lessons.stepIndex());
                if (lessons.offersNext()) {
                    lessons.next();
                    continue;
                }
                const Step reasoning = lessons.reasoning().value();
                const Decisions decisions = model.session.game().decisions();
                QCOMPARE(faultIn(reasoning, level.puzzle, decisions), "");
                // The words of a step say how many clues it takes, as do those of the one that leads up to it.
                const int clues = smallestStepSize(level.puzzle, decisions);
                VERIFY_LEVEL(clues == std::ssize(reasoning.clues));
                VERIFY_LEVEL(!step->say.english.contains("single clues") || clues == 1);
                VERIFY_LEVEL(!step->say.english.contains("two together") || clues == 2);
                VERIFY_LEVEL(!step->say.english.contains("three together") || clues == 3);
                model.onShow.make({lessons.awaited().at(0), reasoning.press.empty() ? Move::Mark : Move::Press});
            }
            VERIFY_LEVEL(reached.size() == level.lesson->steps.size());
            VERIFY_LEVEL(model.profile.progress().stars(level.id) == mostStars);
        }
    }

    void aLessonTakesAnyRightMoveAndStopsAtAWrongOne()
    {
        Machine machine;
        GameModel model(machine.environment());
        LessonRunner &lessons = model.lessons;
        visit(model, "three-locks");
        model.onShow.press({2, 2});
        QVERIFY(!lessons.wrongCell());
        model.onShow.make({{1, 0}, Move::Mark});
        QCOMPARE(lessons.wrongCell(), (Cell{1, 0}));
        lessons.takeBackWrong();
        QCOMPARE(lessons.awaited(), (std::vector<Cell>{{1, 2}}));
        model.onShow.press({1, 2});
        QCOMPARE(lessons.reasoning().value().technique, Technique::KeepDark);
        model.onShow.undo();
        QCOMPARE(lessons.reasoning().value().technique, Technique::LastChance);
    }

    void theDailiesHaveOnePlanAndTheirWeekdaysDifficulty()
    {
        const int days = qEnvironmentVariableIsSet("FLIPTILE_SLOW_TESTS") ? 5 * 365 : 14;
        constexpr std::array week{0, 0, 1, 1, 1, 2, 2};
        for (QDate date = firstDailyDate(); date < firstDailyDate().addDays(days); date = date.addDays(1)) {
            const Puzzle puzzle = std::get<Puzzle>(generate(dailyRecipe({date, true})));
            QCOMPARE(everyPlan(puzzle).size(), 1U);
            QCOMPARE(difficultyByBruteForce(puzzle), Difficulty(week.at(date.dayOfWeek() - 1)));
            QCOMPARE(puzzle.rules.holes.isEmpty(), date.dayOfWeek() != Qt::Tuesday);
            QCOMPARE(puzzle.rules.wrap, date.dayOfWeek() == Qt::Thursday);
        }
    }

    void releasedDailiesNeverChange()
    {
        QStringList week;
        for (int day = 4; day <= 10; ++day)
            week << keyOf(std::get<Puzzle>(generate(dailyRecipe({QDate(2030, 3, day), true})))).left(12);
        QCOMPARE(week.join(' '),
                 "7de168998cd8 f9e9b89cee25 b04abb4fc1a9 128a6da150f1 7ab3b1e6e73b dc714e2fcffc 11b98589f385");
    }

    void whatWasPlayedComesBack_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("just saved") << QString();
        QTest::newRow("as first released") << "tests/game/samples/logic1";
    }

    void whatWasPlayedComesBack()
    {
        QFETCH(QString, sample);
        Machine machine;
        Machine other;
        Progress progress;
        {
            GameModel played(sample.isEmpty() ? machine.environment() : other.environment());
            QVERIFY(playSomeLogic(played));
            progress = played.profile.progress();
        }
        if (!sample.isEmpty())
            machine.copyFrom(sample);

        GameModel model(machine.environment());
        const FromDaily daily{model.launcher.today(), true};
        QCOMPARE(model.autosave.takeNews(), QStringList());
        QCOMPARE(model.profile.progress(), progress);
        QVERIFY(progress.dailies.contains(daily) && progress.techniques.contains(Technique::AtMost));
        QVERIFY(progress.sizeBests.size() == 2 && progress.games.empty());
        QCOMPARE(model.profile.settings().recipe, (Recipe{.size = {4, 4}, .logic = LogicRecipe{}}));
        QVERIFY(model.session.game().origin() == Origin(practiceRecipe(Technique::AtMost, 1)));
        QVERIFY(model.session.earlierGame()->origin() == Origin(daily));
    }
};

QTEST_GUILESS_MAIN(TestLogicLevels)
#include "tst_logiclevels.moc"
