#include "formats/common/stepwords.h"
#include "game/gamemodel.h"
#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "solver/explain/explainer.h"
#include "solver/solve.h"
#include "solver/support/random.h"
#include "tests/support/machine.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace fliptile;
using namespace fliptile::test;

namespace {

bool isSlow()
{
    return qEnvironmentVariableIntValue("FLIPTILE_SLOW_TESTS") == 1;
}

/// Knows nothing but what the hints say, and now and then does something else. The plan that the hints are held
/// against comes from the search, which takes no steps.
class Pupil
{
public:
    /// Plays the puzzle twice: with care, and with slips.
    void finish(const Puzzle &puzzle)
    {
        m_plan = solve(puzzle).plan().value();
        for (const bool slips : {false, true}) {
            m_model.session.begin(Game(packOf(puzzle), 0));
            QVERIFY(eventually([this] { return !m_model.steps.isStudying(); }));
            for (int turn = 0; !game().isSolved(); ++turn) {
                QVERIFY(m_model.steps.canHelp() && turn < 50 * m_plan.size().cellCount());
                if (slips && m_random.below(4) == 0)
                    guess();
                else
                    followHint();
                if (QTest::currentTestFailed())
                    return;
            }
            QCOMPARE(game().planSoFar(), m_plan);
            QCOMPARE(game().notes().result.value().presses, m_plan.presses());
        }
    }

    int mistakesMet = 0;

private:
    [[nodiscard]] const Game &game() const { return m_model.session.game(); }

    void guess()
    {
        const Cell cell = m_plan.size().cellAt(m_random.below(m_plan.size().cellCount()));
        m_model.session.make({cell, m_random.below(2) == 0 ? Move::Press : Move::Mark});
    }

    void followHint()
    {
        StepHints &steps = m_model.steps;
        while (steps.nextStage())
            steps.askForMore();
        const StepHint hint = *steps.hint();
        QCOMPARE(hint.wrong, game().decisions().against(m_plan));
        QCOMPARE(hint.step.has_value(), hint.wrong.empty());
        if (!hint.step) {
            ++mistakesMet;
            m_random.below(2) == 0 ? steps.goBack() : steps.doIt();
            QVERIFY(game().decisions().against(m_plan).empty());
            return;
        }
        if (!hint.isBegun) {
            const qsizetype sentences = wordsFor(*hint.step).sentences.size();
            QVERIFY(sentences >= 2 && sentences <= 4);
        }
        // One cell at a time, so that the rest of the hint has to hold too.
        const bool presses = hint.step->leave.empty();
        const Cell cell = (presses ? hint.step->press : hint.step->leave).front();
        QCOMPARE(game().decisions().about(cell), Decision::Open);
        QCOMPARE(m_plan.at(cell) != 0, presses);
        m_model.session.make({cell, presses ? Move::Press : Move::Mark});
    }

    Machine m_machine{.maySave = false};
    GameModel m_model{m_machine.environment()};
    Random m_random{1};
    Plan m_plan;
};

/// How many shapes a reason outlines, and how many cells it asks to count.
std::pair<std::size_t, int> burdenOf(const Reason &reason)
{
    if (const auto *shapes = std::get_if<ShapesReason>(&reason))
        return {std::set(shapes->presses.begin(), shapes->presses.end()).size(), 0};
    if (const auto *parity = std::get_if<ParityReason>(&reason))
        return {0, parity->weights.countNonZero()};
    const auto *step = std::get_if<Step>(&reason);
    return {0, step ? static_cast<int>(wordsFor(*step).labels.size() - step->clues.size()) : 0};
}

Puzzle puzzleOf(const Recipe &recipe)
{
    return std::get<Puzzle>(generate(recipe));
}

} // namespace

class TestPupil : public QObject
{
    Q_OBJECT

private slots:
    void finishesGeneratedPuzzles()
    {
        Pupil pupil;
        const std::array<Rules, 3> kinds{{{}, {.wrap = true}, {.shape = Shape::named("block").value()}}};
        for (int seed = 0; seed < (isSlow() ? 900 : 27) && !QTest::currentTestFailed(); ++seed) {
            pupil.finish(puzzleOf({.size = {5 + seed % 2, 5 + seed % 4},
                                   .rules = kinds.at(seed / 3 % 3),
                                   .target = static_cast<Difficulty>(seed % 3),
                                   .seed = static_cast<std::uint64_t>(seed),
                                   .drawsHoles = seed % 5 == 0,
                                   .logic = LogicRecipe{}}));
        }
        QVERIFY(pupil.mistakesMet > 27);
    }

    void finishesEveryLogicLevel()
    {
        Pupil pupil;
        int finished = 0;
        for (const Level &level : campaign().levels) {
            if (!level.puzzle.rules.hasSpecialCells())
                continue;
            pupil.finish(level.puzzle);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(level.id));
            ++finished;
        }
        QVERIFY(finished >= 60);
    }

    void noHintOfALevelAsksTooMuchOfTheEye()
    {
        for (const Level &level : campaign().levels) {
            if (level.technique)
                continue;
            Puzzle position = level.puzzle;
            Plan plan = solve(position).plan().value();
            const Method method(plan.size(), position.rules, Chase::directionFor(plan.size()));
            while (!position.isSolved()) {
                const ExplainedPress hint =
                    hintFor(position, plan, true, method, campaign().chapters[level.chapter].byShapes);
                const auto [outlines, counted] = burdenOf(hint.reason);
                QVERIFY2(outlines <= 3 && counted <= 6 && plan.at(hint.cell) > 0
                             && !std::holds_alternative<PlanReason>(hint.reason),
                         qPrintable(level.id));
                position.rules.press(position.board, hint.cell);
                plan.set(hint.cell, plan.at(hint.cell) - 1);
            }
        }
    }

    void noTipOrLessonContradictsTheCard()
    {
        static const QRegularExpression down("lights down|chase down|top row|top cell|first row",
                                             QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression sideways("sideways|left to right|left cell",
                                                 QRegularExpression::CaseInsensitiveOption);
        for (const Level &level : campaign().levels) {
            const Size size = level.puzzle.board.size();
            const Method method(size, level.puzzle.rules, Chase::directionFor(size));
            const Direction direction = method.chase().direction();
            const QString tip = level.tip.text();
            QVERIFY2(!tip.contains(direction == Direction::Down ? sideways : down), qPrintable(level.id));
            for (const Method::Entry &line :
                 tip.contains("the same rows") ? method.card() : std::vector<Method::Entry>())
                QVERIFY2(method.planOf(line.start) == Plan::of(size, std::array{Cell{line.leftover, 0}}, 2),
                         qPrintable(level.id));
            for (const LessonStep &step : level.lesson ? level.lesson->steps : std::vector<LessonStep>())
                QVERIFY2(step.chase.value_or(direction) == direction && step.shapes.size() <= 3, qPrintable(level.id));
        }
    }

    void finishesAYearOfDailies()
    {
        // The quick share has each weekday twice.
        Pupil pupil;
        for (int day = 0; day < 365; day += isSlow() ? 1 : 27) {
            const QDate date = firstDailyDate().addDays(day);
            pupil.finish(puzzleOf(dailyRecipe({date, true})));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(date.toString(Qt::ISODate)));
        }
    }

    void finishesThePracticeOfEachTechnique()
    {
        Pupil pupil;
        for (std::size_t technique = 0; technique < techniqueNames.size(); ++technique)
            pupil.finish(puzzleOf(practiceRecipe(static_cast<Technique>(technique), 1)));
    }
};

QTEST_GUILESS_MAIN(TestPupil)
#include "tst_pupil.moc"
