#include "tests/ui/player.h"

#include <QAccessible>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

QString fileOf(const char *members)
{
    return QString(R"({"format": "fliptile", "version": 3, "puzzles": [{%1}]})").arg(members);
}

/// A medium puzzle, whose one plan is 10011/01010/11000/00001/00000.
const QString medium = fileOf(R"("board":  ["101?0", "1?00?", "0?1?1", "?10??", "0?001"],
                                 "counts": ["1....", "3..2.", ".....", "..0..", "....1"],
                                 "locked": ["00000", "00100", "00000", "00000", "00000"])");
constexpr std::array<Cell, 8> itsPlan{{{0, 0}, {0, 3}, {0, 4}, {1, 1}, {1, 3}, {2, 0}, {2, 1}, {3, 4}}};

/// With 1 for a pressed cell and 2 for one that is ruled out.
std::string decided(const Player &player)
{
    return picture(player.scene().decisions);
}

void drag(Player &player, Qt::MouseButton button, Cell from, Cell to)
{
    QWindow *window = player.window().windowHandle();
    QTest::mousePress(window, button, {}, player.pointAt(from));
    QTest::mouseMove(window, player.pointAt(to));
    QTest::mouseRelease(window, button, {}, player.pointAt(to));
}

QString heardOf(const Player &player, Cell cell)
{
    QAccessibleInterface *board = QAccessible::queryAccessibleInterface(&player.board());
    return board->tableInterface()->cellAt(cell.row, cell.column)->text(QAccessible::Name);
}

int starsOf(Player &player)
{
    return player.model().session.game().notes().result.value().stars(static_cast<int>(itsPlan.size()));
}

} // namespace

class TestLogicPlay : public QObject
{
    Q_OBJECT

private slots:
    void aPressStandsAndCountsDownUntilItIsTakenBack()
    {
        Player player(medium);
        QCOMPARE(player.text("summary"), "5 × 5 · Medium · One answer, and no guess is needed");
        QVERIFY(player.find("key") && !player.find("par") && !player.find("presses") && !player.find("method"));
        player.click({1, 1});
        QCOMPARE(decided(player), "00000/01000/00000/00000/00000");
        QCOMPARE(player.scene().faceAt({1, 0}).number, 2);
        player.click({1, 1});
        player.click({1, 2});
        player.click({1, 2}, Qt::RightButton);
        QCOMPARE(decided(player), "00000/00000/00000/00000/00000");
        QCOMPARE(player.scene().faceAt({1, 0}).number, 3);
    }

    void cellsAreRuledOutByRightClickKeyButtonAndDrag()
    {
        Player player(medium);
        player.click({0, 1}, Qt::RightButton);
        player.keys("Right, X");
        player.click({1, 1});
        player.click({1, 1}, Qt::RightButton);
        QCOMPARE(decided(player), "02200/01000/00000/00000/00000");
        drag(player, Qt::RightButton, {1, 0}, {1, 4});
        QCOMPARE(decided(player), "02200/21022/00000/00000/00000");
        player.push("Rule out");
        drag(player, Qt::LeftButton, {0, 1}, {0, 4});
        player.click({4, 0});
        QCOMPARE(decided(player), "00000/21022/00000/00000/20000");
        player.push("Rule out");
        player.click({4, 0});
        QCOMPARE(decided(player), "00000/21022/00000/00000/10000");
    }

    void aNumberAtZeroRulesOutAllThatReachesIt()
    {
        Player player(medium);
        player.keys("Shift+X");
        player.click({3, 2}, Qt::MiddleButton);
        QCOMPARE(decided(player), "00000/00000/00200/02220/00200");
        player.keys("Ctrl+Z, Ctrl+Home, Space, Shift+X");
        QCOMPARE(decided(player), "12000/20000/00000/00000/00000");
    }

    void undoCoversMarksAndAStrokeIsOneMoveEvenAfterARestart()
    {
        Machine machine;
        {
            Player player(machine);
            player.paste(medium);
            player.click({0, 0});
            drag(player, Qt::RightButton, {4, 0}, {4, 2});
            player.click({4, 1});
            player.keys("Ctrl+Z");
        }
        Player player(machine);
        QCOMPARE(decided(player), "10000/00000/00000/00000/22200");
        player.push("Undo");
        QCOMPARE(decided(player), "10000/00000/00000/00000/00000");
        player.push("Redo");
        player.push("Redo");
        QCOMPARE(decided(player), "10000/00000/00000/00000/21200");
    }

    void aClueThatCannotBeMetShowsAtOnce()
    {
        Player player(medium);
        player.click({3, 3});
        QCOMPARE(player.scene().broken, (std::vector<Cell>{{3, 2}}));
        QVERIFY(heardOf(player, {3, 2}).startsWith("Row 4, column 3, lit, number -1, cannot be met"));
        QVERIFY(player.board().announcement().endsWith("Row 4, column 3 can no longer be met"));
        player.keys("Ctrl+Z");
        drag(player, Qt::RightButton, {0, 0}, {0, 1});
        QVERIFY(player.scene().broken.empty());
        player.click({1, 0}, Qt::RightButton);
        QCOMPARE(player.scene().broken, (std::vector<Cell>{{0, 0}, {1, 0}}));
    }

    void pointingAtAClueShowsTheCellsThatReachIt()
    {
        Player player(medium);
        const std::vector<Cell> reaching{{0, 3}, {1, 3}, {1, 4}, {2, 3}};
        player.keys("Down, Right, Right, Right, X");
        QCOMPARE(player.scene().preview, reaching);
        QCOMPARE(heardOf(player, {1, 3}), "Row 2, column 4, unlit, number 2, ruled out, open cells that reach it: "
                                          "Row 1, column 4; Row 2, column 5; Row 3, column 4");
        QTest::mouseMove(player.window().windowHandle(), player.pointAt({4, 4}));
        QCOMPARE(player.scene().preview, (std::vector<Cell>{{3, 4}, {4, 3}, {4, 4}}));
    }

    void aHintComesInThreeStagesAndSaysItsCostFirst()
    {
        Player player(medium);
        QCOMPARE(player.text("cost"), "A hint leaves two stars; more help leaves one");
        player.push("Hint");
        QCOMPARE(player.text("stepTitle"), "Look at A");
        QCOMPARE(player.scene().annotation.labels, (std::map<Cell, QChar>{{{3, 2}, u'A'}}));
        QVERIFY(player.board().announcement().endsWith("A: Row 4, column 3"));
        QVERIFY(!player.find("doIt") && !player.find("practise"));
        QCOMPARE(player.text("cost"), "With more help, a win earns one star");
        player.push("Explain");
        QCOMPARE(player.text("stepTitle"), "One clue: Number used up");
        QVERIFY(player.scene().annotation.crosses.empty());
        player.push("Show move");
        QCOMPARE(player.scene().annotation.crosses, (std::vector<Cell>{{2, 2}, {3, 1}, {3, 2}, {3, 3}, {4, 2}}));

        player.click({3, 1}, Qt::RightButton);
        QCOMPARE(player.text("stepTitle"), "Finish the move");
        QCOMPARE(player.scene().annotation.crosses, (std::vector<Cell>{{2, 2}, {3, 2}, {3, 3}, {4, 2}}));
        player.push("Do it for me");
        QCOMPARE(decided(player), "00000/00000/00200/02220/00200");
        QVERIFY(!player.find("step"));
        player.keys("Ctrl+Z");
        QCOMPARE(decided(player), "00000/00000/00000/02000/00000");
    }

    void noHintOutlivesItsPosition_data()
    {
        QTest::addColumn<QString>("keys");
        for (const char *keys : {"Space", "End, X", "Ctrl+Z", "Ctrl+R", "Ctrl+N", "P", "Esc"})
            QTest::newRow(keys) << keys;
    }
    void noHintOutlivesItsPosition()
    {
        QFETCH(QString, keys);
        Player player(medium);
        player.keys("Space, H, H, H");
        QVERIFY(player.find("step"));
        player.keys(keys);
        player.settle();
        const Annotation &drawn = player.scene().annotation;
        QVERIFY(!player.find("step") && drawn.labels.empty() && drawn.crosses.empty() && drawn.rings.empty());
    }

    void aMistakeIsToldAndTheLastRightPositionOffered()
    {
        Player player(medium);
        player.click({0, 0});
        player.click({0, 4}, Qt::RightButton);
        player.click({1, 1});
        player.push("Hint");
        QCOMPARE(player.text("stepTitle"), "Something is wrong");
        QVERIFY(player.scene().annotation.marks.empty());
        player.push("Go back");
        QCOMPARE(decided(player), "10000/00000/00000/00000/00000");
        QCOMPARE(player.model().session.game().notes().help, Help::Clues);

        player.keys("Ctrl+Y, Ctrl+Y, H");
        player.push("Show where");
        QCOMPARE(player.scene().annotation.marks, (std::vector<Cell>{{0, 4}}));
        player.push("Take back only those");
        QCOMPARE(decided(player), "10000/01000/00000/00000/00000");
    }

    void starsDependOnHintsAlone_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("stars");
        QTest::newRow("presses taken back") << "Space, Space, Space, Space, Space, Space" << 3;
        QTest::newRow("where to look") << "H, G, Esc, G" << 2;
        QTest::newRow("the argument") << "H, H" << 1;
        QTest::newRow("a move made") << "N" << 1;
        QTest::newRow("the plan") << "P" << 1;
        QTest::newRow("a restart") << "H, Space, Ctrl+R" << 2;
    }
    void starsDependOnHintsAlone()
    {
        QFETCH(QString, keys);
        QFETCH(int, stars);
        Player player(medium);
        player.keys(keys);
        for (const Cell cell : itsPlan)
            player.click(cell);
        QVERIFY(player.hasWon());
        QCOMPARE(starsOf(player), stars);
    }

    void theGameWaitsBehindAnyAmountOfPractice()
    {
        Player player(medium);
        player.keys("Space, H, H");
        player.push("Practise this");
        for (int board = 0; board < 14; ++board) {
            player.settle();
            QCOMPARE(player.text("practiceTitle"), "Number used up");
            for (int step = 0; step < 16 && !player.hasWon(); ++step)
                player.keys("N");
            QVERIFY(player.hasWon());
            player.model().launcher.practise(Technique::UsedUp);
        }
        player.settle();
        player.push("Back to your game");
        QCOMPARE(decided(player), "10000/00000/00000/00000/00000");
    }

    void aPuzzleWithSeveralPlansGetsHintsFromTheOptimalOne()
    {
        Player player(fileOf(R"("board": ["?1?0"], "counts": [".1.0"])"));
        QVERIFY(player.find("par"));
        player.click({0, 3});
        player.settle();
        player.keys("P");
        QCOMPARE(player.marks(), "0101");
        player.click({0, 1});
        player.settle();
        player.keys("H");
        QVERIFY(player.text("reason").endsWith("That takes your earlier press there back."));
        player.keys("P");
        player.followMarks();
    }

    void cluesThatContradictEachOtherAreShownAndCanBeFixed()
    {
        Player player(fileOf(R"("board": ["1?0?1"], "counts": ["1.0.."], "locked": ["10100"])"));
        QVERIFY2(
            player.text("unsolvable").startsWith("This board is unsolvable. No way of pressing meets these 2 clues"),
            qPrintable(player.text("unsolvable")));
        QVERIFY(player.scene().faceAt({0, 0}).isBroken && player.scene().faceAt({0, 2}).isBroken);
        player.push("Fix it");
        player.settle();
        QVERIFY(!player.find("unsolvable"));
        for (int step = 0; step < 5 && !player.hasWon(); ++step) {
            player.keys("N");
            player.settle();
        }
        QVERIFY(player.hasWon());
    }
};

QTEST_MAIN(TestLogicPlay)
#include "tst_logicplay.moc"
