#include "game/editor/edits.h"
#include "game/editor/pictureedits.h"
#include "game/gamemodel.h"
#include "tests/solver/oracles.h"
#include "tests/support/machine.h"
#include "tests/support/othergame.h"
#include "tests/support/pictures.h"

#include <QTest>

#include <numeric>

using namespace fliptile;
using namespace fliptile::test;

namespace {

bool open(GameModel &model, const QImage &picture, std::optional<QRect> region = {})
{
    std::optional<QString> cause;
    model.tracer.open(picture, region, [&cause](const QString &given) { cause = given; });
    return eventually([&] { return cause.has_value(); }) && cause == QString();
}

std::optional<Plan> planOf(GameModel &model)
{
    const auto isDone = [&] { return model.draftAnalysis.current().stage() == SearchStage::Over; };
    return eventually(isDone) ? model.draftAnalysis.current().solution().plan() : std::nullopt;
}

const QRect someRegion(0, 0, 640, 480);

/// Opens the game's picture and chooses the goal.
bool answer(GameModel &model, const QImage &picture, std::optional<QRect> region = {})
{
    if (!open(model, picture, region) || !model.draft.tracing())
        return false;
    model.tracer.change(edits::withGoal(model.tracer.traced(), 0));
    return true;
}

Question questionOf(const GameModel &model)
{
    return model.draft.tracing()->question();
}

void linkCorners(GameModel &model)
{
    model.draft.change(edits::withLinkAdvanced(model.draft.puzzle(), {0, 0}, {2, 2}));
}

/// The game's picture with something drawn on the disc of each cell, about (0, 0).
QImage marked(const OtherGame &game, const std::function<void(QPainter &, Cell)> &draw)
{
    QImage image = game.screenshot();
    const Size size = drawn(game.cells()).size();
    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        QPainter painter(&image);
        painter.translate(OtherGame::centreOf(cell.row, cell.column));
        draw(painter, cell);
    }
    return image;
}

} // namespace

class TestTracing : public QObject
{
    Q_OBJECT

private slots:
    void linksAreAskedAboutOnceAHoleIsTakenBack()
    {
        Machine machine;
        GameModel model(machine.environment());
        QVERIFY(answer(model, OtherGame("0110/1001/0100").screenshot()));
        const auto makeHole = [&](bool isHole) {
            model.draft.change(edits::withHoles(model.draft.puzzle(), std::array{Cell{1, 1}}, isHole));
            return questionOf(model);
        };
        QCOMPARE(makeHole(true), Question::None);
        QCOMPARE(makeHole(false), Question::None);
        linkCorners(model);
        QCOMPARE(makeHole(true), Question::None);
        QCOMPARE(makeHole(false), Question::Rule);
    }

    void aRuleThatAnotherSizeCannotKeepIsAskedAgain()
    {
        Machine machine;
        GameModel model(machine.environment());
        QVERIFY(answer(model, OtherGame("0110/1001/0100").screenshot()));
        const Placement grid = model.draft.tracing()->grid.value();
        const Placement taller{grid.corners, {4, 4}};
        QVERIFY(retrace(retrace(model.tracer.traced(), taller), grid).tracing.known.rule);
        linkCorners(model);
        QVERIFY(retrace(model.tracer.traced(), grid.mapped(QTransform::fromTranslate(1, 1))).tracing.known.rule);
        QVERIFY(!retrace(retrace(model.tracer.traced(), taller), grid).tracing.known.rule);
    }

    void neitherALockNorAChangedCellTeachesARule()
    {
        Machine machine;
        GameModel model(machine.environment());
        OtherGame game("0110/1001/0100/0010");
        QVERIFY(answer(model, game.screenshot()));
        model.tracer.setLearning(true);
        const Cell asked = model.tracer.findings()->next.value();
        game.press(asked.row, asked.column);
        QVERIFY(open(model, game.screenshot()));
        model.draft.change(edits::withCellsIn(model.draft.puzzle(), &Rules::locked, std::array{Cell{3, 3}}, true));
        QCOMPARE(questionOf(model), Question::Press);
        QCOMPARE(model.draft.tracing()->learning->presses.size(), 1U);

        const Cell next = model.tracer.findings()->next.value();
        model.draft.change(edits::painted(model.draft.puzzle(), {&next, 1}, 1 - model.draft.puzzle().board.at(next)));
        QCOMPARE(questionOf(model), Question::Cells);
        game.press(next.row, next.column);
        QVERIFY(open(model, game.screenshot()));
        QVERIFY(model.draft.tracing()->learning == Learning());
    }

    void anotherGameInTheSameColoursIsAskedItsGoal_data()
    {
        QTest::addColumn<QImage>("other");
        const OtherGame game("011/100/010/110");
        QImage elsewhere = OtherGame("_").screenshot();
        QPainter(&elsewhere).drawImage(280, 100, game.screenshot());
        QTest::newRow("elsewhere") << elsewhere;
        QTest::newRow("with other tiles") << marked(game, [&](QPainter &painter, Cell cell) {
            painter.fillRect(-28, -28, 56, 56,
                             game.screenshot().pixelColor(OtherGame::centreOf(cell.row, cell.column).toPoint()));
        });
    }

    void anotherGameInTheSameColoursIsAskedItsGoal()
    {
        QFETCH(const QImage, other);
        Machine machine;
        GameModel model(machine.environment());
        QVERIFY(answer(model, OtherGame("0110/1001/0100").screenshot()));
        QVERIFY(open(model, other));
        QCOMPARE(picture(model.draft.puzzle().board), "011/100/010/110");
        QCOMPARE(questionOf(model), Question::Goal);
    }

    void correctionsOutliveARestart()
    {
        Machine machine;
        const QImage shot = OtherGame("0110/1_01/0100/0011").screenshot();
        {
            GameModel model(machine.environment());
            QVERIFY(answer(model, shot));
            QCOMPARE(model.draft.puzzle().rules.holes.count(), 1);
            model.draft.change(edits::withHoles(model.draft.puzzle(), std::array{Cell{1, 1}}, false));
            model.draft.change(edits::painted(model.draft.puzzle(), std::array{Cell{0, 0}}, 1));
        }
        GameModel model(machine.environment());
        const Placement moved = model.draft.tracing()->grid->mapped(QTransform::fromTranslate(1, 0));
        const Puzzle again = retrace(model.tracer.traced(), moved).puzzle;
        QCOMPARE(picture(again.board), "1110/1001/0100/0011");
        QVERIFY(again.rules.holes.isEmpty());
        QVERIFY(open(model, shot));
        QVERIFY(model.draft.puzzle().rules.holes.isEmpty() || !planOf(model));
    }

    void theWholeSceneIsKeptOnlyUntilItsLightsAreAnswered()
    {
        Machine machine;
        const QImage scene = OtherGame("_").screenshot();
        {
            GameModel model(machine.environment());
            QVERIFY(open(model, scene));
            model.tracer.addLight({100, 100});
            model.tracer.addLight({200, 100});
        }
        {
            GameModel model(machine.environment());
            QCOMPARE(model.draft.tracing()->picture.size(), scene.size());
            model.tracer.setColors(2);
            model.tracer.change(edits::withRule(edits::withGoal(model.tracer.traced(), 1), model.draft.puzzle().rules));
        }
        QDirIterator pictures(machine.path("data"), {"*.png"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(QImage(pictures.next()).width() < scene.width() / 2);
        QVERIFY(!pictures.hasNext());
    }

    void cellsWithDiagramsOfTheirOwnHaveTheRuleAsked()
    {
        const OtherGame game("0110/1001/0100/0011");
        Random random(4);
        for (const bool differ : {false, true}) {
            const QImage shot = marked(game, [&](QPainter &painter, Cell cell) {
                const Board shape = differ ? randomBoard({3, 3}, 2, random) : drawn("010/111/010");
                for (int index = 0; index < 9; ++index) {
                    const Cell at = shape.size().cellAt(index);
                    if (shape.at(at) != 0 && Size{4, 4}.contains({cell.row + at.row - 1, cell.column + at.column - 1}))
                        painter.fillRect(8 * at.column - 11, 8 * at.row - 11, 6, 6, Qt::black);
                }
            });
            Machine machine;
            GameModel model(machine.environment());
            QVERIFY(answer(model, shot));
            model.tracer.change(edits::withCellsConfirmed(model.tracer.traced()));
            QCOMPARE(questionOf(model), differ ? Question::Rule : Question::None);
        }
    }

    void dialsHaveTheirStatesCounted()
    {
        const QImage shot = marked(OtherGame("1111/1111/1111"),
                                   [](QPainter &painter, Cell) { painter.fillRect(-1, -18, 3, 18, Qt::black); });
        Machine machine;
        {
            GameModel model(machine.environment());
            QVERIFY(open(model, shot) && model.tracer.offer());
            model.tracer.takeCandidate(0);
            QVERIFY(eventually([&] { return model.draft.tracing() != nullptr; }));
            model.tracer.change(edits::withGoal(edits::withCellsConfirmed(model.tracer.traced()), 0));
        }
        GameModel model(machine.environment());
        QCOMPARE(questionOf(model), Question::States);
        const Traced counted = retrace(model.tracer.traced(), model.draft.tracing()->grid.value(), 4);
        QCOMPARE(counted.tracing.question(), Question::Goal);
    }

    void aBoardThatNeverSettlesIsNotSeen()
    {
        Machine machine;
        GameModel model(machine.environment());
        const std::array frames{OtherGame("0110/1001/0100").screenshot(), OtherGame("1110/1001/0100").screenshot()};
        QVERIFY(answer(model, frames[0], someRegion));
        std::size_t looks = 0;
        model.watcher.start([&](QRect) { return Watcher::Frame{frames.at(++looks % 2)}; });
        for (int look = 1; look < 10; ++look) {
            model.watcher.look();
            QCOMPARE(model.watcher.seesBoard(), look <= 5);
        }
    }

    void undoDoesNotTurnTheWatchToAnEarlierRegion()
    {
        Machine machine;
        GameModel model(machine.environment());
        QVERIFY(open(model, OtherGame("0110/1001/0100").screenshot(), someRegion));
        QVERIFY(open(model, OtherGame("011/100/010").screenshot(), someRegion.translated(700, 0)));
        model.watcher.start([](QRect) { return Watcher::Frame(); });
        QVERIFY(model.watcher.isWatching());
        model.draft.undo();
        QVERIFY(model.draft.tracing()->region == someRegion);
        QVERIFY(!model.watcher.isWatching());
    }

    void theGameInPlayIsKnownUnderAlikeAndWithItsColoursSwapped()
    {
        Machine machine;
        GameModel model(machine.environment());
        const Puzzle level = model.session.game().position();
        for (const Puzzle &seen : {level, edits::inverted(level)}) {
            for (const Goal::Kind goal : {Goal::Off, Goal::On, Goal::Either}) {
                model.draft.take({seen.board, goal, seen.rules});
                QCOMPARE(model.draftAnalysis.gameAtStake().has_value(), goal != (seen == level ? Goal::On : Goal::Off));
            }
        }
    }

    void whatIsOfferedForAnUnsolvableBoardIsJustWhatSolvesIt()
    {
        const Size size{3, 4};
        const Tracing tracing{.grid = Placement{{QPointF(0, 0), {90, 0}, {90, 90}, {0, 90}}, size}};
        const Puzzle puzzle{drawn("1000/0010/0000"), Goal::Off, {.shape = Shape::named("block").value(), .wrap = true}};
        const std::vector<Grid::Value> cells(puzzle.board.values().begin(), puzzle.board.values().end());
        QVERIFY(!bruteForce(size, Goal::Off, puzzle.rules).contains(cells));
        const std::vector<WorkingChoice> offered = alternativesTo({tracing, puzzle});
        QVERIFY(!offered.empty());
        for (const NamedRule &rule : namedRules(tracing, puzzle)) {
            QCOMPARE(std::ranges::any_of(offered,
                                         [&](const auto &each) { return each.rule && each.rule->rules == rule.rules; }),
                     bruteForce(size, Goal::Off, rule.rules).contains(cells));
        }
    }

    void aWatchedGameIsFollowedThroughASlipAndNotWhileItIsCovered()
    {
        Machine machine;
        GameModel model(machine.environment());
        OtherGame game("00000/00000/00000/00000/00000");
        for (const Cell cell : {Cell{0, 1}, Cell{2, 2}, Cell{4, 3}})
            game.press(cell.row, cell.column);
        const QRect region(5, 6, 640, 480);
        QVERIFY(open(model, game.screenshot(), region));
        model.tracer.change(edits::withGoal(model.tracer.traced(), 0));
        QImage screen = game.screenshot();
        QList<QRect> looks;
        model.watcher.start([&](QRect asked) {
            looks << asked;
            return Watcher::Frame{screen};
        });
        const auto show = [&](const QImage &picture) {
            screen = picture;
            model.watcher.look();
            model.watcher.look();
        };
        QCOMPARE(planOf(model).value().presses(), 3);
        game.press(3, 0);
        show(game.screenshot());
        QVERIFY(model.watcher.hasSeenSlip());
        show(OtherGame("_").screenshot());
        QVERIFY(!model.watcher.seesBoard());
        for (int left = 4; left > 0; --left) {
            const Plan plan = planOf(model).value();
            QCOMPARE(plan.presses(), left);
            game.press(plan.nextCell()->row, plan.nextCell()->column);
            show(game.screenshot());
            QVERIFY(model.watcher.seesBoard() && !model.watcher.hasSeenSlip());
        }
        QCOMPARE(game.cells(), "00000/00000/00000/00000/00000");
        QCOMPARE(looks.count(region), looks.size());
        model.draft.close();
        QVERIFY(!model.watcher.isWatching());
        QVERIFY(model.store.find(model.draft.work().id)->as<Drawing>().puzzle->puzzles[0].isSolved());
    }

    void aWatchedGameThatBreaksTheRuleGetsNoMorePlans()
    {
        Machine machine;
        GameModel model(machine.environment());
        OtherGame game("01110/00100/00000/00000/00000");
        QVERIFY(open(model, game.screenshot(), QRect(0, 0, 640, 480)));
        model.tracer.change(edits::withGoal(model.tracer.traced(), 0));
        QVERIFY(planOf(model));
        model.watcher.start([&](QRect) { return Watcher::Frame{game.screenshot()}; });
        game.press(0, 2, "111/111/111");
        QVERIFY(eventually([&] { return picture(model.draft.puzzle().board) == game.cells(); }));
        QCOMPARE(model.draft.tracing()->question(), Question::Rule);
        QVERIFY(!planOf(model));
    }

    void aPictureFromTheMiddleOfAMoveIsRefusedOnce()
    {
        Machine machine;
        GameModel model(machine.environment());
        OtherGame game("0110/1001/0100/0010");
        QImage fading = game.screenshot();
        QVERIFY(open(model, fading));
        model.tracer.change(edits::withGoal(model.tracer.traced(), 0));
        game.press(1, 1);
        {
            QPainter painter(&fading);
            painter.setOpacity(0.5);
            painter.drawImage(0, 0, game.screenshot());
        }
        QVERIFY(!open(model, fading));
        QCOMPARE(picture(model.draft.puzzle().board), "0110/1001/0100/0010");
        QVERIFY(open(model, fading));
        QVERIFY(!planOf(model));
    }

    void thePictureIsKeptCutToTheBoardWithWhatWasLearntSoFar()
    {
        Machine machine;
        OtherGame game("0110/1001/0100/0010");
        const auto pressAsAsked = [&game](GameModel &model) {
            const Cell cell = model.tracer.findings()->next.value();
            game.press(cell.row, cell.column, "101/010/101");
            return open(model, game.screenshot());
        };
        {
            GameModel model(machine.environment());
            QVERIFY(open(model, game.screenshot()));
            model.tracer.setLearning(true);
            QVERIFY(pressAsAsked(model));
        }
        GameModel model(machine.environment());
        const TracingPointer kept = model.draft.tracing();
        QVERIFY(kept && kept->picture.width() < 6 * OtherGame::pitch);
        QCOMPARE(kept->picture.pixel(kept->centreOf({0, 1}).toPoint()),
                 game.screenshot().pixel(OtherGame::centreOf(0, 1).toPoint()));
        QVERIFY(pressAsAsked(model) && pressAsAsked(model));
        QCOMPARE(model.draft.puzzle().rules.shape, diagonal());
        QCOMPARE(picture(model.draft.puzzle().board), game.cells());
        QVERIFY(!planOf(model));
        QCOMPARE(model.store.list({Drawing::kind}).size(), 1);
    }

    void aPictureThatVersion1SavedOpens()
    {
        Machine machine;
        machine.copyFrom("tests/game/samples/picture1");
        GameModel model(machine.environment());
        QVERIFY(model.autosave.takeNews().isEmpty());
        const Tracing &tracing = *model.draft.tracing();
        QCOMPARE(picture(model.draft.puzzle().board), "01100/10110/01001/00110/00100");
        QCOMPARE(tracing.picture.pixelColor(tracing.centreOf({0, 1}).toPoint()), QColor(120, 226, 198));
        QCOMPARE(tracing.question(), Question::None);
    }

    void aDamagedPictureCostsNeitherTheBoardNorItsQuestions()
    {
        Machine machine;
        {
            GameModel model(machine.environment());
            QVERIFY(open(model, OtherGame("0110/1001/0100").screenshot()));
        }
        QDirIterator pictures(machine.path("data"), {"*.png"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(QFile::resize(pictures.next(), 100));
        GameModel model(machine.environment());
        QCOMPARE(picture(model.draft.puzzle().board), "0110/1001/0100");
        QCOMPARE(model.draft.tracing()->question(), Question::Goal);
        QVERIFY(model.autosave.takeNews().join(u' ').contains("damaged"));
    }
};

QTEST_GUILESS_MAIN(TestTracing)
#include "tst_tracing.moc"
