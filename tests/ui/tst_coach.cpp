#include "game/play/puzzleorder.h"
#include "tests/ui/player.h"
#include "ui/pages/coach/cardline.h"
#include "ui/widgets/boardpicture.h"

#include <QAbstractSlider>
#include <QMenu>
#include <QRegularExpression>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// Clicks below each lit cell, row by row, going only by what is drawn.
void chaseOnScreen(Player &player)
{
    const Size size = player.scene().board.size();
    for (int index = size.columns; index < size.cellCount(); ++index) {
        if (player.scene().board.values()[index - size.columns] != 0)
            player.click(size.cellAt(index));
    }
}

/// Clicks the top cells that the method card, as a screen reader hears it, gives for the leftovers.
void applyCard(Player &player)
{
    const Board chased = player.scene().board;
    static const QRegularExpression line("column (\\d+), press these top cells: ([\\d, ]+)");
    for (const QRegularExpressionMatch &match : line.globalMatch(player.find("methodRows")->accessibleName())) {
        if (chased.at({chased.size().rows - 1, match.captured(1).toInt() - 1}) == 0)
            continue;
        for (const QStringList cells = match.captured(2).split(", "); const QString &cell : cells)
            player.click({0, cell.toInt() - 1});
    }
}

/// The card's lines that are marked, as they are drawn.
std::vector<Scene> markedLines(Player &player)
{
    std::vector<Scene> scenes;
    for (const auto widgets = player.find("methodRows")->findChildren<QWidget *>("cardLine");
         QWidget * widget : widgets) {
        if (const auto *line = static_cast<const CardLine *>(widget); line->isVisible() && line->isMarked())
            scenes.push_back(line->scene());
    }
    return scenes;
}

/// Presses where the card's arrow leads for as long as there is one.
void followArrows(Player &player)
{
    for (int press = 0; press < 999 && !player.hasWon() && !player.scene().annotation.arrows.empty(); ++press)
        player.click(player.scene().annotation.arrows.front().second);
}

void begin(Player &player, const Puzzle &puzzle)
{
    player.model().session.begin({packOf(puzzle), 0});
    player.settle();
}

} // namespace

class TestCoach : public QObject
{
    Q_OBJECT

private slots:
    void eachReasonIsWordedAndDrawn()
    {
        Player player;
        const Annotation &drawnOnBoard = player.scene().annotation;
        player.playLevel("zigzag");
        player.keys("H");
        QCOMPARE(player.text("hintTitle"), "Why row 1, column 4?");
        QVERIFY(player.text("reason").endsWith("Starts that work: 4. None gives a shorter plan."));
        QCOMPARE(picture(player.find<CardLine>("leftovers")->scene().board), "00000/00000/00000/00000/00111");
        QCOMPARE(drawnOnBoard.marks, (std::vector<Cell>{{0, 3}}));

        player.click({0, 3});
        QVERIFY(!player.find("reason") && drawnOnBoard.marks.empty());
        player.push("Hint");
        QVERIFY(player.text("reason").startsWith("The framed cell is still lit. Working down"));
        QVERIFY(drawnOnBoard.arrows == (std::vector<std::pair<Cell, Cell>>{{{0, 2}, {1, 2}}}));

        player.playLevel("gem");
        player.keys("H");
        QVERIFY(player.text("reason").contains("least hidden"));
        QCOMPARE(drawnOnBoard.outlines.size(), 1U);

        player.playLevel("doughnut");
        player.keys("H");
        QVERIFY(player.text("reason").startsWith("A chase from here would end in leftovers") && !drawnOnBoard.weights);

        begin(player, {Board({5, 5}, 1), Goal::Off, {.wrap = true}});
        player.keys("H");
        QVERIFY2(player.text("reason").contains("Starts that work: 256."), qPrintable(player.text("reason")));
    }

    void theCardAloneWinsUnderOtherRules_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *id : {"doughnut", "jewel-box", "lozenge", "switchboard", "stitches", "negative", "airship"})
            QTest::newRow(id) << id;
    }

    void theCardAloneWinsUnderOtherRules()
    {
        QFETCH(QString, id);
        Player player;
        const Puzzle &puzzle = campaign().levels[campaign().indexOf(id).value()].puzzle;
        begin(player, puzzle);
        player.keys("Esc");
        player.push("Show it on the board");
        followArrows(player);
        const Board chased = puzzle.targets().front().takenFrom(player.scene().board, puzzle.rules.colors);
        const std::vector<Scene> lines = markedLines(player);
        for (const Scene &line : lines) {
            QCOMPARE(markedLines(player).size(), lines.size());
            for (int lacking = puzzle.rules.colors - chased.at(line.board.firstNonZero().value()); lacking > 0;
                 --lacking) {
                for (const Cell cell : inChaseOrder(line.annotation.dots.value()))
                    player.click(cell);
            }
        }
        followArrows(player);
        QVERIFY(player.hasWon());
        QCOMPARE(player.model().session.game().notes().help, Help::None);
    }

    void theCardCanBeHiddenAndStaysSo()
    {
        Machine machine;
        {
            Player player(machine);
            player.playLevel("doughnut");
            player.push("Hide");
            player.playLevel("zigzag");
            QVERIFY(player.find("method") && !player.find("methodRows"));
        }
        Player player(machine);
        player.playLevel("elephant");
        QVERIFY(!player.find("methodRows"));
        player.push("Show");
        QVERIFY(player.text("methodText").startsWith("Chase sideways"));
    }

    void aHintOwnsThatTheCardsAnswerWorksToo()
    {
        Player player(contest("00000/00000/00000/00000/11011"));
        QVERIFY(eventually([&] { return player.find("methodRows") != nullptr; }));
        player.keys("H");
        QVERIFY(player.text("reason").contains("The card's start works too"));
        QVERIFY(!player.find("watchChase"));
    }

    void theCardChasesUnlitCellsWhereAllMustBeLit()
    {
        Player player;
        begin(player, {drawn("001/011/111"), Goal::On});
        QVERIFY(player.text("methodText").startsWith("Chase down: press below each cell until it matches the goal"));
    }

    void aLargeBoardGetsOneSentenceAndTheCardFollowsThePointer()
    {
        Board board({22, 22});
        for (const int column : {0, 3, 7, 12})
            Rules().press(board, {0, column});
        Player player(contest(board));
        player.keys("H");
        QVERIFY(eventually([&] {
            return player.text("reason").startsWith("A chase from here would end") && player.find("methodEnd");
        }));
        QVERIFY(!player.find("leftovers") && player.scene().annotation.marks.size() == 4);
        player.keys("Down, Right, Right");
        QVERIFY(player.text("methodLines").startsWith("For a leftover in column 3, press"));
    }

    void everyLessonCanBePlayedToItsEnd_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(campaign().levels); ++index) {
            if (campaign().levels[index].lesson)
                QTest::newRow(qPrintable(campaign().levels[index].id)) << index;
        }
    }

    void everyLessonCanBePlayedToItsEnd()
    {
        QFETCH(int, index);
        const Level &level = campaign().levels[index];
        Player player;
        player.playLevel(qPrintable(level.id));
        player.followLesson();
        QVERIFY(player.hasWon());
        QCOMPARE(player.model().profile.progress().stars(level.id), 3);

        // Opened again from another game, it leaves that game as it was.
        player.paste(contest("110/001"));
        player.click({0, 0});
        player.model().lessons.openLessonOf(index);
        QVERIFY(player.text("summary").startsWith("Practice board"));
        player.followLesson();
        QCOMPARE(player.cells(), picture(level.puzzle.targets().front().boardOf(level.puzzle.board.size())));
        player.push("Back to your game");
        QCOMPARE(player.cells(), "000/101");
        QCOMPARE(player.model().session.game().notes().help, Help::None);
    }

    void aLessonReactsToAWrongPressAndWaitsForItToBeTakenBack()
    {
        Player player;
        player.playLevel("crown");
        QVERIFY(player.scene().annotation.rings.empty());
        player.click({0, 0});
        QVERIFY(player.text("reaction").startsWith("That cell is not part of the chase"));
        QVERIFY(eventually([&] { return player.board().announcement() == player.text("reaction"); }));
        player.click({2, 1});
        player.push("takeBack");
        QCOMPARE(player.scene().annotation.rings, (std::vector<Cell>{{2, 1}, {2, 3}}));
        chaseOnScreen(player);
        QCOMPARE(player.text("winHeading"), "Perfect!");
    }

    void aHintTakesThePlaceOfTheLessonWhoseFramesItWouldReplace()
    {
        Player player;
        player.playLevel("downhill");
        QVERIFY(player.find("lesson"));
        player.keys("H");
        QVERIFY(!player.find("lesson") && player.scene().nextCell);
    }

    void undoLeadsBackThroughALesson()
    {
        Player player;
        player.playLevel("downhill");
        player.click({1, 2});
        QCOMPARE(player.text("lessonStep"), "2 of 2");
        player.keys("Ctrl+Z");
        QCOMPARE(player.text("lessonStep"), "1 of 2");
        QCOMPARE(player.text("reaction"), "");
    }

    void thePanelListsEveryLesson()
    {
        Player player;
        player.push("allLessons");
        auto *menu = player.window().findChild<QMenu *>("lessons");
        QList<QAction *> items;
        for (const auto chapters = menu->actions(); const QAction *chapter : chapters)
            items += chapter->menu()->actions();
        QCOMPARE(items.size(),
                 std::ranges::count_if(campaign().levels, [](const Level &level) { return level.lesson.has_value(); }));
        items.last()->trigger();
        menu->close();
        QCOMPARE(player.text("lessonCardTitle"), "Pictures");
    }

    void theCardIsWorkedOutOnTheBoardAndIsNoHelp()
    {
        Player player(contest("110/100/000"));
        player.push("derive");
        QVERIFY(eventually([&] { return player.find("watchAgain") != nullptr; }));
        QCOMPARE(player.cells(), "000/000/011");
        player.push("Watch again");
        QCOMPARE(player.cells(), "000/000/000");
        player.keys("L");
        QCOMPARE(player.cells(), "000/000/011");
        player.keys("L, L, L, L");
        QCOMPARE(player.scene().annotation.marks, (std::vector<Cell>{{2, 0}}));
        QCOMPARE(player.cells(), "000/000/100");
        player.followLesson();
        player.click({0, 0});
        QCOMPARE(player.text("winHeading"), "Perfect!");
    }

    void theCardAloneClearsASevenBySevenForThreeStars()
    {
        Player player;
        player.push("Free play");
        player.push("Challenge");
        player.push("deal");
        player.settle();
        chaseOnScreen(player);
        applyCard(player);
        chaseOnScreen(player);
        QCOMPARE(player.text("winRemark"), "The fewest possible, with no help");

        player.push("Review");
        QVERIFY(player.text("reviewSummary").startsWith("You began with a chase of"));
        QVERIFY(player.text("reviewSummary").endsWith("No plan is shorter."));
    }

    void theReviewDrawsTheQuietPatternThatWouldHaveShortenedThePlan()
    {
        Player player(contest("11/10/00"));
        chaseOnScreen(player);
        QCOMPARE(player.text("winRemark"), "2 over par. You can go on from here for the third star.");
        player.push("Review");
        player.push("agree");
        QVERIFY(player.text("reviewSummary").endsWith("the plan is 2 presses shorter."));
        QStringList plans;
        for (const auto widgets = player.dialog()->findChildren<QWidget *>("planPicture");
             const QWidget *widget : widgets)
            plans << picture(static_cast<const BoardPicture *>(widget)->scene().value().plan.value()).c_str();
        QCOMPARE(plans, (QStringList{"00/11/10", "10/11/10", "10/00/00"}));
    }

    void theReviewOfAVeryLongGameTellsItsStoryBeforeAnySearch()
    {
        History history{std::vector<Cell>(300'000, {0, 0})};
        history.moves.push_back({2, 2});
        history.played = history.moves.size();
        Player player;
        player.model().session.begin({levelGame(0).pack(), 0, {}, history});
        player.settle();
        player.keys("R");
        QVERIFY(player.text("reviewSummary").startsWith("300000 presses cancelled in pairs"));
        player.keys("End");
        QVERIFY(eventually([&] { return player.text("reviewCaption").endsWith("1 before it, 0 after it."); }));
    }

    void thePencilButtonPlansWithTheLeftButtonAndInThreeColoursTwice()
    {
        Player player;
        begin(player, {drawn("010/111/010"), Goal::Off, {.colors = 3}});
        player.push("Pencil");
        player.click({1, 1});
        QCOMPARE(picture(player.scene().becomes.value()), "020/222/020");
        player.push("Rub them all out");
        QVERIFY(!player.scene().becomes);
        player.click({1, 1});
        player.click({1, 1});
        QCOMPARE(player.text("presses"), "0");
        player.push("Press pencilled");
        QCOMPARE(player.text("winHeading"), "Perfect!");
    }
};

QTEST_MAIN(TestCoach)
#include "tst_coach.moc"
