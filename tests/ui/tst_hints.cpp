#include "tests/ui/player.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

#include <numeric>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// Its optimal plan is 0000/1001/1001/0000.
const char *const fourPresses = "1001/0110/0110/1001";

QString boardBeyondProof()
{
    Random random(3);
    return contest(boardOfKind(Kind::Random, {247, 247}, {}, random));
}

} // namespace

class TestHints : public QObject
{
    Q_OBJECT

private slots:
    void helpComesInStepsAndNothingShowsUnasked()
    {
        Player player(contest(fourPresses));
        const auto nothingMarked = [&] {
            return !player.scene().plan && !player.scene().nextCell && player.scene().annotation.marks.empty();
        };
        QVERIFY(nothingMarked());
        QCOMPARE(player.text("status"), "");

        player.keys("G");
        QCOMPARE(player.text("status"), "4 presses to go, the fewest possible");
        QVERIFY(!player.scene().nextCell);
        QCOMPARE(player.scene().annotation.marks, (std::vector<Cell>{{0, 0}}));
        QVERIFY(player.board().announcement().endsWith("Framed: row 1, column 1"));
        player.keys("H");
        QCOMPARE(player.scene().nextCell, (Cell{1, 0}));
        QCOMPARE(player.marks(), "");

        player.click({1, 0});
        QVERIFY(nothingMarked());
        QCOMPARE(player.text("status"), "Help taken");
        player.keys("P");
        QCOMPARE(player.marks(), "0000/0001/1001/0000");
        player.followMarks();
        QVERIFY(player.text("winScore").startsWith("4 presses · par 4"));
        QCOMPARE(player.text("winRemark"), "With help: the whole plan");
    }

    void theMarksAreRightAfterEveryKindOfMove()
    {
        Player player(contest(Board({5, 5}, 1)));
        Random random(5);
        for (int step = 0; step < 90; ++step) {
            if (step % 30 == 29 || player.hasWon())
                player.paste(contest(scrambled({4 + step % 4, 5}, {}, 14, random)));
            else if (step % 7 < 3)
                player.click(Size{4, 5}.cellAt(step * 11 % 20));
            else
                player.keys(std::array{"N", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Z"}[step % 7 - 3]);
            if (!player.model().hints.isPlanShown())
                player.keys("P");
            QVERIFY(!player.scene().plan || Puzzle{player.scene().board}.isSolvedBy(*player.scene().plan));
            player.settle();
            QCOMPARE(player.marks(), picture(byFirstRows(player.scene().board).value()));
        }
    }

    void neitherUndoNorRestartErasesHelp_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("undo") << "N, Ctrl+Z";
        QTest::newRow("restart") << "G, Space, Ctrl+R";
        QTest::newRow("undo past a restart") << "Space, Ctrl+R, H, Ctrl+Z, Ctrl+Z";
        QTest::newRow("leaving and coming back") << "H, PgDown, PgUp";
    }

    void neitherUndoNorRestartErasesHelp()
    {
        QFETCH(QString, keys);
        Player player;
        for (const QStringList each = keys.split(", "); const QString &key : each) {
            player.keys(key);
            player.settle();
        }
        player.solveUnaided();
        QCOMPARE(player.text("presses"), "1");
        QVERIFY(player.text("winRemark").startsWith("With help"));
        QCOMPARE(player.model().profile.progress().stars("first-light"), 1);

        player.push("Try again");
        player.solveUnaided();
        QCOMPARE(player.text("winHeading"), "Perfect!");
    }

    void oneButtonStepsThroughTheHelpAndSaysWhatEachStepCosts()
    {
        Player player(contest(fourPresses));
        const auto help = [&] { return player.model().session.game().notes().help; };
        QCOMPARE(player.text("cost"), "With a hint, a win earns one star");
        QVERIFY(!player.find("moreHelp")->property("accented").toBool());
        player.push("Hint");
        QCOMPARE(help(), Help::Row);
        QVERIFY(!player.scene().annotation.marks.empty() && !player.scene().nextCell);
        QCOMPARE(player.text("cost"), "More hints cost nothing more");
        player.push("Show cell");
        QCOMPARE(help(), Help::NextCell);
        player.push("Show plan");
        QCOMPARE(player.marks(), "0000/1001/1001/0000");
        player.push("Hide plan");
        QVERIFY(!player.scene().plan && !player.scene().nextCell);

        // The keys work while a lesson has a board of its own on show, so their cost stays in view.
        player.paste(contest("111/101/111"));
        player.push("derive");
        QCOMPARE(player.text("cost"), "In your own game, a hint costs stars");
    }

    void theMarksOfOneHintGoWhenTheNextComes()
    {
        Player player;
        player.playLevel("lozenge");
        const Annotation &drawnOnBoard = player.scene().annotation;
        player.keys("H");
        QVERIFY(!drawnOnBoard.marks.empty());
        player.keys("P");
        QVERIFY(player.scene().plan && drawnOnBoard.marks.empty() && !drawnOnBoard.weights);
        player.keys("H");
        QVERIFY(!player.scene().plan && player.scene().nextCell);
        player.keys("G");
        QVERIFY(!player.scene().nextCell && drawnOnBoard.labels.size() <= 3);
    }

    void aCellThatAFewLightsProveComesFirstAndIsTheOnePressedForYou()
    {
        Player player;
        player.playLevel("dead-end");
        player.keys("Esc, G");
        QCOMPARE(player.scene().annotation.labels.size(), 2U);
        player.keys("H");
        const Cell hinted = player.scene().nextCell.value();
        QVERIFY(hinted.row > 0 && player.text("reason").contains("so you press"));
        player.keys("N");
        QCOMPARE(player.model().session.game().played().back(), hinted);
    }

    void inTheSmallestWindowAHintLeavesTheBoardItsSize()
    {
        Player player;
        player.window().resize(player.window().minimumSizeHint());
        for (const char *level : {"elephant", "doughnut", "switchboard"}) {
            player.playLevel(level);
            const auto pitch = [&] { return player.board().viewport().rectOf({0, 0}).width(); };
            QVERIFY(eventually([&] { return !player.find("coach"); }));
            QCoreApplication::processEvents();
            const qreal before = pitch();
            player.keys("H");
            QVERIFY(eventually([&] { return player.find("reason") != nullptr; }));
            QCoreApplication::processEvents();
            QCOMPARE_GE(pitch(), 0.85 * before);
        }
    }

    void thePlanDoesNotCarryOverIntoANewGame_data()
    {
        QTest::addColumn<QString>("keys");
        for (const char *keys : {"PgDown", "Ctrl+N", "Ctrl+D", "Space, Ctrl+C, Ctrl+V"})
            QTest::newRow(keys) << keys;
    }

    void thePlanDoesNotCarryOverIntoANewGame()
    {
        QFETCH(QString, keys);
        Player player;
        player.keys("P, " + keys);
        player.settle();
        QCOMPARE(player.marks(), "");
        player.solveUnaided();
        QCOMPARE(player.text("winHeading"), "Perfect!");
    }

    void playbackPausesStepsChangesSpeedAndStops()
    {
        Player player(contest(Board({5, 5}, 1)));
        player.model().profile.set(&Settings::playbackSpeed, 0);
        player.keys("Shift+N");
        player.push("Pause");
        QVERIFY(!player.model().hints.isPlaying());
        const int made = player.text("presses").toInt();
        player.push("Press for me");
        QCOMPARE(player.text("presses").toInt(), made + 1);

        player.push("Resume");
        player.keys("Esc");
        QVERIFY(!player.model().hints.isPlaying());
        QVERIFY(!player.find("speed"));

        player.keys("Shift+N");
        player.pick("speed", "60 a second");
        QVERIFY(eventually([&] { return player.hasWon(); }));
        QCOMPARE(player.text("presses"), "15");
    }

    void pencilMarksAreNeitherPressesNorHelp()
    {
        Player player;
        player.keys("M");
        player.click({2, 2}, Qt::RightButton);
        player.click({4, 4}, Qt::RightButton);
        player.keys("M");
        QCOMPARE(player.scene().pencilled, drawn<Plan>("10000/00000/00100/00000/00000"));
        QCOMPARE(picture(player.scene().becomes.value()), "11000/10000/00000/00000/00000");
        player.click({2, 2});
        QCOMPARE(player.model().session.game().notes().pencilled, (std::vector<Cell>{{0, 0}}));
        QCOMPARE(player.text("winHeading"), "Perfect!");
    }

    void anUnsolvableBoardShowsItsWitnessAndOffersAChange_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::newRow("1×2") << Puzzle{drawn("10")};
        QTest::newRow("5×5") << Puzzle{drawn("10000/00000/00000/00000/00000"), Goal::Either};
        QTest::newRow("wrapped") << Puzzle{drawn("100/000/000"), Goal::On, {.wrap = true}};
        QTest::newRow("three colours") << Puzzle{drawn("21"), Goal::Off, {.colors = 3}};
    }

    void anUnsolvableBoardShowsItsWitnessAndOffersAChange()
    {
        QFETCH(Puzzle, puzzle);
        Player player;
        player.model().session.begin({packOf(puzzle), 0});
        player.settle();
        player.keys("P, H, N");
        QCOMPARE(player.marks(), "");
        QVERIFY(player.text("unsolvable").startsWith("This board is unsolvable"));
        QVERIFY(isWitness(player.scene().witness.value(), puzzle));
        player.keys("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), "IMPOSSIBLE\n");

        player.push("repair");
        player.settle();
        QVERIFY(!player.scene().witness);
        const auto changed =
            std::inner_product(puzzle.board.values().begin(), puzzle.board.values().end(),
                               player.scene().board.values().begin(), 0, std::plus(), std::not_equal_to());
        QCOMPARE(changed, 1);
        player.keys("P");
        player.followMarks();
    }

    void aMarkShowsWhenACellNeedsTwoPresses()
    {
        Player player;
        player.model().session.begin({packOf({drawn("010/111/010"), Goal::Off, {.colors = 3}}), 0});
        player.settle();
        player.keys("H");
        QCOMPARE(player.scene().faceAt({1, 1}).presses, 2);
        player.keys("N, H");
        QCOMPARE(player.cells(), "020/222/020");
        QCOMPARE(player.scene().faceAt({1, 1}).presses, 1);
    }

    void anUnprovenPlanIsNeverCalledOptimalOrPar()
    {
        Player player(boardBeyondProof());
        player.keys("P");
        QVERIFY(player.text("status").endsWith("best so far"));
        QCOMPARE(player.text("par"), "…");
        QVERIFY(Puzzle{player.scene().board}.isSolvedBy(player.scene().plan.value()));

        player.keys("Esc");
        QCOMPARE(player.text("par"), "?");
        QVERIFY(player.text("status").endsWith("best so far"));
        player.push("Keep searching");
        player.settle();
        QCOMPARE(player.text("par"), "…");
        // The test ends, and the window closes, in mid-search.
    }

    void theReviewNamesCancelledPressesAndReplaysThePlan()
    {
        Player player;
        for (const Cell cell : {Cell{0, 0}, Cell{2, 2}, Cell{0, 0}})
            player.click(cell);
        player.push("Review");
        QCOMPARE(player.text("reviewSummary"), "2 presses cancelled in pairs: a cell pressed twice is as it was. That "
                                               "leaves a plan of 1 press. No plan is shorter.");
        player.keys("Right");
        QVERIFY(eventually([&] {
            return player.text("reviewCaption")
                   == "Press 2 of 3: row 3, column 3. It is in your plan. Presses to go: 2 before it, 1 after it.";
        }));

        player.push("Replay the optimal plan");
        QVERIFY(eventually([&] { return player.text("reviewCaption") == "Solved."; }));
        QVERIFY(player.find<BoardWidget>("board")->scene().board.isAll(0));
        player.keys("Esc");
        QVERIFY(player.hasWon());
    }
};

QTEST_MAIN(TestHints)
#include "tst_hints.moc"
