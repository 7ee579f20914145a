#include "tests/ui/player.h"

#include <QCheckBox>
#include <QTest>
#include <QWindow>

using namespace fliptile;
using namespace fliptile::test;

namespace {

void takeToSolvePage(Player &player)
{
    player.keys("F2");
    player.push("takeGame");
    if (player.find("showPlan"))
        player.push("showPlan");
    player.settle();
}

} // namespace

class TestEditor : public QObject
{
    Q_OBJECT

private slots:
    void aLogicPuzzleIsPaintedAndRatedAsItGrows()
    {
        // Pressing either cell flips both, so the lights alone allow two plans.
        Player player;
        player.model().draft.open({drawn("11")});
        const auto says = [&player](const char *words) {
            return eventually([&] { return player.text("rating").contains(words); });
        };
        QVERIFY(!player.find("rating"));
        player.pick("tool", "Logic");
        player.pick("clueTool", "Locks");
        QVERIFY(says("more than one plan"));
        QCOMPARE(player.scene().annotation.marks, (std::vector<Cell>{{0, 0}, {0, 1}}));
        player.click({0, 1});
        QVERIFY(says("one plan, and is easy"));
        player.settle();
        QCOMPARE(player.marks(), "10");

        player.pick("clueTool", "Numbers");
        player.click({0, 0});
        QCOMPARE(player.model().draft.puzzle().rules.numbers, (Numbers{{{0, 0}, 1}}));
        player.pick("goal", "All on");
        QVERIFY(player.model().draft.puzzle().goal == Goal::Off && !player.notice().isEmpty());
        player.keys("Esc");
        player.pick("tool", "Lights");
        player.click({0, 0});
        QVERIFY(player.model().draft.puzzle().rules.numbers.empty());
        QVERIFY(says("no plan"));

        player.pick("clueTool", "Switches");
        player.click({0, 0});
        QVERIFY(says("one plan"));
        player.pick("tool", "Holes");
        player.click({0, 0});
        player.click({0, 0});
        QVERIFY(player.model().draft.puzzle().rules.switches.isEmpty());
    }

    void aNumberGoesThroughThoseThatAgreeWithItsLight()
    {
        Player player;
        player.model().draft.open({drawn("000/010/000")});
        player.pick("tool", "Logic");
        const auto after = [&player](Cell cell, Qt::MouseButton button, int clicks) {
            QString seen;
            for (int click = 0; click < clicks; ++click) {
                player.click(cell, button);
                const Numbers &numbers = player.model().draft.puzzle().rules.numbers;
                seen += numbers.contains(cell) ? QString::number(numbers.at(cell)) : ".";
            }
            return seen;
        };
        QCOMPARE(after({1, 1}, Qt::LeftButton, 4), "135.");
        QCOMPARE(after({0, 0}, Qt::LeftButton, 3), "02.");
        QCOMPARE(after({0, 1}, Qt::RightButton, 4), "420.");
    }

    void aDragPaintsEveryCellOnItsWayAsOneStep()
    {
        Player player(contest("00100/00000/00000"));
        takeToSolvePage(player);
        QWindow *window = player.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, player.pointAt({0, 0}));
        QTest::mouseMove(window, player.pointAt({0, 4}));
        QTest::mouseMove(window, player.pointAt({2, 4}));
        QTest::mouseRelease(window, Qt::LeftButton, {}, player.pointAt({2, 4}));
        QCOMPARE(player.cells(), "11111/00001/00001");
        player.click({0, 1});
        player.keys("Down, Space");
        QCOMPARE(player.cells(), "10111/01001/00001");

        player.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(player.cells(), "00100/00000/00000");
        player.keys("Ctrl+Shift+Z");
        QCOMPARE(player.cells(), "11111/00001/00001");
        player.push("Close");
        QCOMPARE(player.cells(), "00100/00000/00000");
    }

    void resizeInvertAndClearCanBeUndone()
    {
        Player player(contest("110/001"));
        takeToSolvePage(player);
        player.type("columns", "12");
        QCOMPARE(player.cells(), "110000000000/001000000000");
        player.type("columns", "2");
        player.push("Invert");
        QCOMPARE(player.cells(), "00/11");
        player.push("Clear");
        QCOMPARE(player.text("verdict"), "Already solved");
        for (int step = 0; step < 4; ++step)
            player.push("Undo");
        QCOMPARE(player.cells(), "110/001");
    }

    void solvabilityAndThePlanFollowEachChangeWithoutMovingTheBoard()
    {
        Player player;
        player.keys("F2");
        player.push("starts");
        player.chooseInPopup("The classic 5 × 5");
        player.settle();
        const QPoint corner = player.pointAt({4, 4});
        for (int step = 0; step < 30; ++step) {
            if (step % 3 == 2 && player.find("repair"))
                player.push("repair");
            else
                player.click(Size{5, 5}.cellAt(step * 7 % 25));
            player.settle();
            const std::optional<Plan> plan = byFirstRows(player.scene().board);
            QCOMPARE(player.text("verdict").section(' ', 0, 0), plan ? QString::number(plan->presses()) : "Unsolvable");
            QCOMPARE(player.marks(), plan ? picture(*plan) : "");
            QCOMPARE(player.scene().witness.has_value(), !plan);
            QVERIFY(plan || isWitness(*player.scene().witness, {player.scene().board}));
            QCOMPARE(player.pointAt({4, 4}), corner);
        }
    }

    void aReopenedEditorNeverShowsTheLastBoardsWitness()
    {
        Player player(contest("10"));
        takeToSolvePage(player);
        player.settle();
        BoardWidget &editorBoard = player.board();
        QVERIFY(editorBoard.scene().witness);
        player.keys("Ctrl+D");

        bool stale = false;
        const QObject watcher;
        connect(&editorBoard, &BoardWidget::viewChanged, &watcher, [&] {
            const Scene &scene = editorBoard.scene();
            stale = stale || (scene.witness && scene.witness->size() != scene.board.size());
        });
        player.keys("F2");
        QVERIFY(!stale);
    }

    void aDraftIsPlayedWithItsTitleGoalAndRules()
    {
        Player player(contest("010/101/010"));
        takeToSolvePage(player);
        player.type("draftTitle", "Hop, pan + 0");
        player.pick("goal", "All on");
        player.pick("shape", "Diagonals");
        player.push("play");
        player.settle();
        QCOMPARE(player.text("title"), "Hop, pan + 0");
        player.click({1, 1});
        QVERIFY(player.text("winRemark").startsWith("With help"));
    }

    void eachCellsOwnShapeCanBeDrawn()
    {
        Player player(contest("100/000"));
        takeToSolvePage(player);
        player.pick("shape", "Diagonals");
        player.pick("shape", "Per-cell shapes");
        const auto bits = player.find("stencil")->findChildren<QCheckBox *>();
        QVERIFY(!bits[0]->isEnabled());
        QTest::keyClick(bits[8], Qt::Key_Space);
        player.settle();
        QCOMPARE(player.scene().stencils.at(0), stencilBit(0, 0));
        QCOMPARE(player.text("verdict"), "1 press");
    }

    void threeColoursArePaintedInTurnAndHaveTheirLimit()
    {
        Player player(contest("10/00"));
        takeToSolvePage(player);
        player.pick("colors", "3");
        player.click({0, 0});
        QCOMPARE(player.cells(), "20/00");
        player.type("rows", "33");
        QVERIFY(player.notice().contains("32"));
        QCOMPARE(player.cells(), "20/00");
    }

    void boardsAreAddedToAPackOfOnesOwnAndNothingElseIsOverwritten()
    {
        Player player(contest("110/100"));
        const QString pack = player.machine().path("mine.fliptile");
        takeToSolvePage(player);
        for (const char *title : {"One", "Two"}) {
            player.type("draftTitle", title);
            player.push("Add to a pack…");
            player.chooseFile(pack);
            player.push("Invert");
        }
        QCOMPARE(player.text("status"), "mine.fliptile now has 2 puzzles");

        player.push("Add to a pack…");
        player.chooseFile(player.machine().write("notes.txt", "1 1\n1\n"));
        QVERIFY(player.notice().contains("not a Fliptile pack"));
        QCOMPARE(player.machine().read("notes.txt"), "1 1\n1\n");

        player.chooseInMenu("recentFiles", "mine.fliptile");
        player.settle();
        player.keys("PgDown");
        QCOMPARE(player.text("title"), "Two");
        QCOMPARE(player.cells(), "001/011");
    }

    void aDrawingSurvivesClosingTheEditorAndTheGame()
    {
        const std::string drawing = "10000/00000/00000/00000/00000";
        Machine machine;
        {
            Player player(machine);
            player.keys("F2");
            player.paste(contest(drawing.c_str()));
        }
        {
            Player player(machine);
            QVERIFY(player.find("verdict"));
            QCOMPARE(player.cells(), drawing);
            player.keys("Ctrl+D");
        }
        Player player(machine);
        const std::string daily = player.cells();
        player.keys("F2");
        QCOMPARE(player.cells(), drawing);
        player.push("takeGame");
        QCOMPARE(player.cells(), daily);
        player.keys("Ctrl+Z");
        QCOMPARE(player.cells(), drawing);
    }
};

QTEST_MAIN(TestEditor)
#include "tst_editor.moc"
