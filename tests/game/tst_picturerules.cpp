// How a game's rule is learnt from its pictures, guessed from where its lights stand, and checked against a change.

#include "game/editor/edits.h"
#include "game/editor/pictureedits.h"
#include "game/picture/following.h"
#include "game/picture/neighbours.h"
#include "tests/solver/oracles.h"
#include "tests/support/othergame.h"
#include "tests/support/pictures.h"

#include <QPolygonF>
#include <QTest>

#include <numbers>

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

QPolygonF arc(int count, double degrees, double flatness)
{
    QPolygonF points;
    for (int light = 0; light < count; ++light) {
        const double angle = light * degrees * std::numbers::pi / 180;
        points << QPointF(100 * std::sin(angle), 100 * flatness * std::cos(angle));
    }
    return points;
}

} // namespace

class TestPictureRules : public QObject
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
        QTest::addColumn<QPolygonF>("lights");
        QTest::addColumn<QString>("links");
        const QString ring = "1 5|0 2|1 3|2 4|3 5|0 4";
        QTest::newRow("an uneven row, in any order")
            << QPolygonF(QList<QPointF>{{235, 215}, {1050, 265}, {525, 205}, {790, 225}}) << "2|3|0 3|1 2";
        QTest::newRow("a zigzag") << QPolygonF(QList<QPointF>{{0, 0}, {100, 50}, {200, 0}, {300, 50}}) << "1|0 2|1 3|2";
        QTest::newRow("a bent row") << arc(5, 40, 1) << "1|0 2|1 3|2 4|3";
        QTest::newRow("a triangle") << arc(3, 120, 1) << "1 2|0 2|0 1";
        QTest::newRow("a ring") << arc(6, 60, 1) << ring;
        QTest::newRow("a ring on the floor") << arc(6, 60, 0.45) << ring;
        QTest::newRow("two rows") << QPolygonF(
            QList<QPointF>{{0, 0}, {100, -3}, {200, 2}, {1, 80}, {99, 84}, {202, 80}})
                                  << "1 3|0 2 4|1 5|0 4|1 3 5|2 4";
        QTest::newRow("six around one") << QPolygonF(arc(6, 60, 1) << QPointF(3, -2))
                                        << "1 5 6|0 2 6|1 3 6|2 4 6|3 5 6|0 4 6|0 1 2 3 4 5";
    }

    void lightsAreLinkedByWhereTheyStand()
    {
        QFETCH(const QPolygonF, lights);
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
};

QTEST_GUILESS_MAIN(TestPictureRules)
#include "tst_picturerules.moc"
