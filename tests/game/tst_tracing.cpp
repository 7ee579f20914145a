#include "game/editor/edits.h"
#include "game/editor/pictureedits.h"
#include "game/gamemodel.h"
#include "game/picture/neighbours.h"
#include "tests/solver/oracles.h"
#include "tests/support/machine.h"
#include "tests/support/othergame.h"
#include "tests/support/pictures.h"

#include <QTest>

#include <numbers>
#include <numeric>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// A game whose rule is hidden, and whose pictures number its colours in another order than its presses do.
struct HiddenGame {
    Rules rules;
    Board board;
    std::vector<int> looks; ///< the number that a picture gives each of its colours

    [[nodiscard]] Board seen() const
    {
        Board shown = board;
        for (Grid::Value &value : shown.values())
            value = static_cast<Grid::Value>(looks[value]);
        return shown;
    }
};

struct Effort {
    int pictures = 0;
    int clicks = 0;
};

/// Makes the presses that are asked for, or with `wilful` each cell in turn from the last, and names a cell when asked.
Effort learn(Traced &traced, HiddenGame &game, bool wilful = false)
{
    const Size size = game.board.size();
    traced = {{.grid = Placement{{QPointF(0, 0), {90, 0}, {90, 90}, {0, 90}}, size}},
              {game.seen(), Goal::Off, {.colors = game.rules.colors}}};
    traced.tracing.known.order = game.rules.colors == 2;
    traced.tracing.learning.emplace();
    Effort effort;
    for (; traced.tracing.question() == Question::Press && effort.pictures < 3 * size.cellCount(); ++effort.pictures) {
        const Cell cell = wilful && effort.pictures < size.cellCount()
                              ? size.cellAt(size.cellCount() - 1 - effort.pictures)
                              : edits::findingsOf(traced).next.value();
        game.rules.press(game.board, cell);
        traced.tracing.learning->before = std::exchange(traced.puzzle.board, game.seen());
        traced = edits::withLearningAdvanced(traced);
        if (traced.tracing.question() == Question::PressedCell) {
            traced = edits::withPressedCell(traced, cell);
            ++effort.clicks;
        }
    }
    return effort;
}

/// Whether each press does to the learnt puzzle what it does to the game, whichever colour each calls 0.
bool playsAlike(Puzzle puzzle, HiddenGame game)
{
    const Size size = game.board.size();
    const int colors = game.rules.colors;
    const int shift = puzzle.board.values()[0] - game.board.values()[0] + colors;
    for (int index = 0; index < size.cellCount(); ++index) {
        puzzle.rules.press(puzzle.board, size.cellAt(index));
        game.rules.press(game.board, size.cellAt(index));
        if (!std::ranges::equal(puzzle.board.values(), game.board.values(),
                                [=](int ours, int theirs) { return ours == (theirs + shift) % colors; }))
            return false;
    }
    return true;
}

/// Links as text, without each light's link to itself: "1|0 2|1" for a row of three.
QString spelled(const Links &links)
{
    QStringList lights;
    for (const std::vector<int> &places : links) {
        QStringList others;
        for (const int place : places)
            others << QString::number(place);
        if (!others.removeOne(QString::number(lights.size())))
            others << "not itself";
        lights << others.join(u' ');
    }
    return lights.join(u'|');
}

QList<QPointF> arc(int count, double degrees, double flatness)
{
    QList<QPointF> points;
    for (int light = 0; light < count; ++light) {
        const double angle = light * degrees * std::numbers::pi / 180;
        points << QPointF(100 * std::sin(angle), 100 * flatness * std::cos(angle));
    }
    return points;
}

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
    void everyNamedRuleAndTheOrderOfColoursAreLearntInAFewPresses()
    {
        Random random(1);
        for (const NamedRules &each : allRules()) {
            if (!each.rules.shape.isUniform() || each.rules.shape == Shape::hex())
                continue;
            for (const Size size : {Size{3, 3}, Size{5, 5}, Size{4, 7}}) {
                const int colors = each.rules.colors;
                HiddenGame game{each.rules, randomBoard(size, colors, random),
                                colors == 2 ? std::vector{1, 0} : std::vector{0, 2, 1}};
                Traced traced;
                const Effort effort = learn(traced, game);
                QVERIFY2(!traced.tracing.learning && traced.tracing.known.order, each.name.c_str());
                QVERIFY2(playsAlike(traced.puzzle, game), each.name.c_str());
                QVERIFY2(effort.pictures <= 4 && effort.clicks == 0, each.name.c_str());
            }
        }
    }

    void anyShapesOrLinksAreLearntWithAPictureAndAClickForEachCell()
    {
        const Size size{4, 4};
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            const Rules kind{.shape = round % 2 == 0 ? Shape::perCell() : Shape::links()};
            HiddenGame game{withCellRules(kind, size, random), randomBoard(size, 2, random), {0, 1}};
            Traced traced;
            const bool wilful = round % 3 == 0;
            const Effort effort = learn(traced, game, wilful);
            QVERIFY(!traced.tracing.learning && playsAlike(traced.puzzle, game));
            // A far link can pass for a named rule at another cell, and the press is then asked for again.
            QVERIFY(wilful || kind.shape.isLinks()
                    || (effort.pictures <= size.cellCount() && effort.clicks <= size.cellCount()));
        }
    }

    void linksThatMoveACellTwiceWaitForTheOrderOfTheColours()
    {
        HiddenGame game{
            {.shape = Shape::links(), .colors = 3, .links = {{0, 1, 1}, {1, 2}, {0, 0, 2}}}, drawn("000"), {0, 2, 1}};
        Traced traced;
        learn(traced, game);
        QCOMPARE(traced.tracing.question(), Question::Order);
        traced = edits::withOrder(traced, game.looks);
        QCOMPARE(traced.puzzle.rules.links, game.rules.links);
        QVERIFY(playsAlike(traced.puzzle, game));
    }

    void lightsAreLinkedByWhereTheyStand_data()
    {
        QTest::addColumn<QList<QPointF>>("lights");
        QTest::addColumn<QString>("links");
        const QString ring = "1 5|0 2|1 3|2 4|3 5|0 4";
        QTest::newRow("an uneven row, in any order")
            << QList<QPointF>{{235, 215}, {1050, 265}, {525, 205}, {790, 225}} << "2|3|0 3|1 2";
        QTest::newRow("a zigzag") << QList<QPointF>{{0, 0}, {100, 50}, {200, 0}, {300, 50}} << "1|0 2|1 3|2";
        QTest::newRow("a bent row") << arc(5, 40, 1) << "1|0 2|1 3|2 4|3";
        QTest::newRow("a triangle") << arc(3, 120, 1) << "1 2|0 2|0 1";
        QTest::newRow("a ring") << arc(6, 60, 1) << ring;
        QTest::newRow("a ring on the floor") << arc(6, 60, 0.45) << ring;
        QTest::newRow("two rows") << QList<QPointF>{{0, 0}, {100, -3}, {200, 2}, {1, 80}, {99, 84}, {202, 80}}
                                  << "1 3|0 2 4|1 5|0 4|1 3 5|2 4";
        QTest::newRow("six around one") << (arc(6, 60, 1) << QPointF(3, -2))
                                        << "1 5 6|0 2 6|1 3 6|2 4 6|3 5 6|0 4 6|0 1 2 3 4 5";
    }

    void lightsAreLinkedByWhereTheyStand()
    {
        QFETCH(const QList<QPointF>, lights);
        QTEST(spelled(linksByPosition({lights.constData(), static_cast<std::size_t>(lights.size())})), "links");
    }

    void aChangeIsPutDownToThePlanASlipOrNeither()
    {
        using Kind = Followed::Kind;
        const Plan plan = drawn<Plan>("10001/00000/01010/00000/10000");
        const Puzzle puzzle{Rules().applied(Board({5, 5}), plan)};
        const auto after = [&](const char *presses) { return Rules().applied(puzzle.board, drawn<Plan>(presses)); };
        QCOMPARE(follow(puzzle, plan, puzzle.board).kind, Kind::Nothing);
        QCOMPARE(follow(puzzle, plan, after("10001/00000/01010/00000/00000")).kind, Kind::OnPlan);
        QCOMPARE(follow(puzzle, plan, after("00000/00100/00000/00000/00000")).kind, Kind::Slip);
        QCOMPARE(follow(puzzle, plan, after("10000/00100/00000/00000/00000")).kind, Kind::Unexplained);
        QCOMPARE(follow(puzzle, plan, after("01000/00100/00000/00001/00100")).kind, Kind::Unexplained);

        // The pointer hides the cell that was pressed.
        const Board pressed = after("00000/00000/01000/00000/00000");
        Board misread = pressed;
        misread.set({2, 1}, 1 - pressed.at({2, 1}));
        QCOMPARE(follow(puzzle, plan, misread).kind, Kind::Unexplained);
        QCOMPARE(follow(puzzle, plan, misread, std::array{Cell{2, 1}}).board, pressed);
    }

    void aPressUnderAnotherRuleDoesNotPassForSeveralOnASmallBoard()
    {
        // The centre alone is changed by the five presses of the cross.
        for (const char *presses : {"010/111/010", "010/110/000"}) {
            const Plan plan = drawn<Plan>(presses);
            const Puzzle puzzle{Rules().applied(Board({3, 3}), plan)};
            Board seen = puzzle.board;
            seen.set({1, 1}, 1 - seen.at({1, 1}));
            QCOMPARE(follow(puzzle, plan, seen).kind, Followed::Kind::Unexplained);
        }
    }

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

    void linksMadeByHandStayAsTheLightsChange()
    {
        Traced traced = edits::firstLight(OtherGame("_").screenshot(), {100, 100});
        for (const qreal x : {200, 300, 400})
            traced = edits::withLightAdded(traced, {x, 100});
        traced.puzzle = edits::withLinkAdvanced(traced.puzzle, {0, 0}, {0, 2});
        QCOMPARE(spelled(edits::withLightMoved(traced, {0, 1}, {210, 90}).puzzle.rules.links), "1 2|0 2|1 3|2");
        QCOMPARE(spelled(edits::withoutLight(traced, {0, 3}).puzzle.rules.links), "1 2|0 2|1");
        traced.tracing.known.rule = true;
        traced = edits::withLightAdded(traced, {500, 100});
        QCOMPARE(spelled(traced.puzzle.rules.links), "1 2|0 2|1 3|2|");
        QVERIFY(!traced.tracing.known.rule);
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
