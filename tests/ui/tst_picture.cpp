#include "tests/support/othergame.h"
#include "tests/ui/solving.h"
#include "ui/files/pictures.h"

#include <QAccessible>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

void paste(Player &player, const QImage &image)
{
    QApplication::clipboard()->setImage(image);
    player.keys("Ctrl+V");
    player.settle();
}

void paste(Player &player, const OtherGame &game)
{
    paste(player, game.screenshot());
}

/// The game's cells once the marked plan has been pressed there.
std::string afterPlan(const Player &player, OtherGame game, const QString &shape = "010/111/010",
                      const QString &cycle = "01")
{
    const Plan plan = player.scene().plan.value();
    for (int index = 0; index < plan.size().cellCount(); ++index) {
        for (int times = 0; times < plan.values()[index]; ++times)
            game.press(plan.size().cellAt(index).row, plan.size().cellAt(index).column, shape, cycle);
    }
    return game.cells();
}

QImage blank()
{
    return OtherGame("_").screenshot();
}

QList<QRect> placesOfControls(Player &player)
{
    QList<QRect> places;
    for (const char *name : {"board", "goalAlike", "confirmCells", "neighbours", "learn", "keepOnTop"})
        places << QRect(player.find(name)->mapToGlobal(QPoint()), player.find(name)->size());
    return places;
}

} // namespace

class TestPicture : public QObject
{
    Q_OBJECT

private slots:
    void thereIsNoPlanUntilTheGoalIsChosenButTheBoardCanBeCopied()
    {
        const OtherGame game("011/100/010");
        Player player;
        paste(player, game);
        const QList<QRect> controls = placesOfControls(player);
        QCOMPARE(player.text("verdict"), "Which goal?");
        QCOMPARE(player.marks(), "");
        QVERIFY(!player.window().commands().action(Command::CopyPlan)->isEnabled());
        player.keys("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "3 3\n0 1 1\n1 0 0\n0 1 0\n");
        chooseColor(player, "goalColor", 1);
        QCOMPARE(afterPlan(player, game), "111/111/111");
        chooseColor(player, "goalColor", 0);
        QCOMPARE(afterPlan(player, game), "000/000/000");
        QCOMPARE(placesOfControls(player), controls);
        player.push("stepThrough");
        QVERIFY(viewOf(player).backdrop() && player.scene().nextCell);
    }

    void anUnansweredPictureIsNotPlayedPackedOrPrinted()
    {
        Player player;
        paste(player, OtherGame("011/100/010"));
        for (const bool isAnswered : {false, true}) {
            if (isAnswered)
                chooseColor(player, "goalColor", 1);
            for (const Command command : {Command::AddToPack, Command::SaveWorksheet, Command::PrintWorksheet})
                QCOMPARE(player.window().commands().action(command)->isEnabled(), isAnswered);
            QCOMPARE(player.window().findChild<QWidget *>("play")->isEnabled(), isAnswered);
        }
    }

    void aCellThatIsWrongIsClickedInThePicture()
    {
        Player player;
        paste(player, OtherGame("0110/1001/0100"));
        clickAt(player, OtherGame::centreOf(1, 1));
        clickAt(player, OtherGame::centreOf(0, 2), Qt::RightButton);
        QCOMPARE(places(player), "01_0/1101/0100");
        player.type("gridColors", "3");
        player.settle();
        QCOMPARE(places(player), "01_0/1101/0100");
        QCOMPARE(player.marks(), "");
    }

    void theNextPictureOfTheSameGameAsksNothing_data()
    {
        QTest::addColumn<QString>("next");
        QTest::newRow("later") << "1110/1111/1101";
        QTest::newRow("in one colour") << "0000/0000/0000";
        QTest::newRow("a larger level") << "01100/10010/01000/00001/01010/00010";
    }

    void theNextPictureOfTheSameGameAsksNothing()
    {
        QFETCH(const QString, next);
        Player player;
        paste(player, OtherGame("0110/1001/0100"));
        chooseColor(player, "goalColor", 1);
        player.push("otherRule");
        player.chooseInPopup("Row and column");
        paste(player, OtherGame(next));
        QCOMPARE(player.cells(), next.toStdString());
        QCOMPARE(player.model().draft.tracing()->question(), Question::None);
        QCOMPARE(player.model().draft.puzzle().rules.shape, Shape::named("lines"));
        QVERIFY(player.model().draft.puzzle().goal == Goal::On);
    }

    void threeColoursHaveTheirOrderAsked()
    {
        const OtherGame game("012/100/021");
        Player player;
        paste(player, game);
        const Board read = player.scene().board;
        chooseColor(player, "goalColor", read.at({0, 2}));
        QCOMPARE(player.text("verdict"), "Which order?");
        chooseColor(player, "orderColor", read.at({0, 2}));
        chooseColor(player, "orderColor", read.at({0, 1}));
        QCOMPARE(afterPlan(player, game, "010/111/010", "210"), "222/222/222");
    }

    void aRuleAndAColourThatWasNotThereAtFirstAreLearnt()
    {
        OtherGame game("0000/0000/0000/0000");
        game.press(0, 0, "111/111/111", "021");
        game.press(3, 2, "111/111/111", "021");
        Player player;
        paste(player, game);
        chooseColor(player, "goalColor", player.scene().board.at({0, 3}));
        player.push("learn");
        for (int pictures = 0; player.model().draft.tracing()->learning; ++pictures) {
            QVERIFY(pictures < 5 && player.marks().empty());
            const Cell asked = player.scene().annotation.marks.at(0);
            game.press(asked.row, asked.column, "111/111/111", "021");
            paste(player, game);
            if (player.find("confirmCells")->isEnabled())
                player.push("confirmCells");
        }
        player.settle();
        QVERIFY2(player.text("aboutRule").endsWith("Block"), qPrintable(player.text("aboutRule")));
        QCOMPARE(afterPlan(player, game, "111/111/111", "021"), "0000/0000/0000/0000");
    }

    void aPictureWithNoGridOrTooLargeAOneChangesNothing()
    {
        QImage huge(900, 900, QImage::Format_RGB32);
        huge.fill(Qt::gray);
        Random random(3);
        const Board cells = randomBoard({150, 150}, 2, random);
        for (int index = 0; index < 150 * 150; ++index)
            QPainter(&huge).fillRect(index % 150 * 6, index / 150 * 6, 5, 5,
                                     cells.values()[index] != 0 ? Qt::white : Qt::black);
        Player player;
        player.keys("F2");
        player.push("starts");
        player.chooseInPopup("6 lamps");
        player.click({0, 2});
        const Puzzle entered = player.model().draft.puzzle();
        paste(player, huge);
        QVERIFY2(player.notice().contains("150 × 150"), qPrintable(player.notice()));
        paste(player, blank());
        QCOMPARE(player.text("verdict"), "No grid found");
        QCOMPARE(player.marks(), "");
        player.keys("Esc");
        QVERIFY(player.model().draft.puzzle() == entered && !viewOf(player).backdrop());
    }

    void anUnsolvablePictureIsOfferedOtherRulesAndNeverOtherCells()
    {
        OtherGame game("00000/00000/00000/00000/00000");
        game.press(0, 0, "101/010/101");
        game.press(2, 3, "101/010/101");
        QVERIFY(!byFirstRows(drawn(game.cells())));
        Player player;
        paste(player, game);
        chooseColor(player, "goalColor", 0);
        QCOMPARE(player.text("verdict"), "Unsolvable");
        QVERIFY(!player.find("repair"));
        QVERIFY(eventually([&] { return player.find("alternatives")->isEnabled(); }));
        player.push("alternatives");
        player.chooseInPopup("Diagonals");
        player.settle();
        QCOMPARE(afterPlan(player, game, "101/010/101"), "00000/00000/00000/00000/00000");
    }

    void lightsArePlacedByHandAndAnyLinkCanBeChanged()
    {
        Player player;
        paste(player, blank());
        const std::array points{QPointF(100, 200), QPointF(230, 180), QPointF(370, 190), QPointF(520, 240)};
        for (const int light : {0, 1, 1, 2, 2, 2, 3, 3})
            clickAt(player, points.at(light));
        player.pick("states", "3");
        chooseColor(player, "goalColor", 2);
        QCOMPARE(player.marks(), "");
        player.push("neighbours");
        player.settle();
        QCOMPARE(player.marks(), bestPlanOf({drawn("0121"), Goal::On, {.colors = 3}}));
        const QString heard = QAccessible::queryAccessibleInterface(&player.board())->child(2)->text(QAccessible::Name);
        QVERIFY2(heard.startsWith("Light 3, state 3"), qPrintable(heard));

        player.push("otherRule");
        player.chooseInPopup("Change the links one by one");
        clickAt(player, points[0]);
        clickAt(player, points[3]);
        QCOMPARE(player.scene().links, (Links{{0, 1, 3}, {0, 1, 2}, {1, 2, 3}, {2, 3}}));
    }

    void lightsArePlacedAndTakenAwayWithTheKeys()
    {
        Player player;
        paste(player, blank());
        player.keys("Ctrl+Left, Ctrl+Left, Space, Space");
        player.keys("Ctrl+Right, Ctrl+Right, Space");
        player.keys("Ctrl+Right, Ctrl+Right, Space, Space");
        QCOMPARE(player.cells(), "101");
        player.keys("Ctrl+Left, Ctrl+Left, Del");
        QCOMPARE(player.cells(), "11");
    }

    void aGridIsPlacedByItsCorners()
    {
        Player player;
        paste(player, OtherGame("101"));
        player.push("placeGrid");
        player.settle();
        player.type("gridRows", "1");
        player.settle();
        player.type("gridColumns", "3");
        player.settle();
        PictureBoard &view = viewOf(player);
        const std::array wanted{QPoint(0, 0), QPoint(3, 0), QPoint(3, 1), QPoint(0, 1)};
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const QPoint to = view.toWidget().map(OtherGame::corner + wanted[index] * OtherGame::pitch);
            QTest::mousePress(&view, Qt::LeftButton, {},
                              view.toWidget().map(player.model().draft.tracing()->grid->corners[index]).toPoint());
            QTest::mouseMove(&view, to);
            QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
            player.settle();
        }
        QCOMPARE(places(player), "101");
        QCOMPARE(player.marks(), "");
    }

    void theSmallWindowStepsThroughAPastedPicturesPlan()
    {
        Player player;
        paste(player, OtherGame("110/101/011"));
        chooseColor(player, "goalColor", 0);
        player.push("keepOnTop");
        const QWidgetList windows = QApplication::topLevelWidgets();
        const QPointer small = *std::ranges::find(windows, "companion", &QObject::objectName);
        QVERIFY(small->windowFlags().testFlag(Qt::WindowStaysOnTopHint));
        const auto text = [&](const char *name) { return small->findChild<QLabel *>(name)->text(); };
        QCOMPARE(text("watching"), "Not watching");
        QVERIFY2(text("nextPress").startsWith("Next: row 1, column 1"), qPrintable(text("nextPress")));
        QTest::mouseClick(small->findChildren<QWidget *>("companionChoice").last(), Qt::LeftButton);
        QVERIFY(text("nextPress").startsWith("Next: row 3, column 3"));
        QTest::keyClick(small, Qt::Key_Escape);
        QVERIFY(eventually([&] { return !small; }) && !player.window().isMinimized());
    }

    void aDamagedPictureGetsAMessageAndChangesNothing()
    {
        QBuffer png;
        OtherGame("0110/1001").screenshot().save(&png, "PNG");
        Player player(contest("110/001"));
        player.open(player.machine().write("cut.png", png.data().left(png.size() / 2)));
        QVERIFY2(player.notice().startsWith("Could not open cut.png"), qPrintable(player.notice()));
        QCOMPARE(player.cells(), "110/001");
    }

    void anExportedPictureReadsBack_data()
    {
        QTest::addColumn<int>("colors");
        for (const int colors : {2, 3, 4, 9})
            QTest::addRow("%d colours", colors) << colors;
    }

    void anExportedPictureReadsBack()
    {
        QFETCH(int, colors);
        Random random(colors);
        const Size size{5, 6};
        Puzzle puzzle{randomBoard(size, colors, random),
                      Goal::Off,
                      {.colors = colors, .holes = Holes().with(size, {1, 2}, true)}};
        puzzle.rules.holes.clear(puzzle.board);
        Player player;
        for (const Theme &theme : {Theme::dark(), Theme::light()}) {
            player.open(player.machine().write("own.png", pngPicture(Card::of("Ours", puzzle, {}, theme), theme)));
            QCOMPARE(player.cells(), picture(puzzle.board));
            QCOMPARE(player.scene().holes, puzzle.rules.holes);
        }
    }
};

QTEST_MAIN(TestPicture)
#include "tst_picture.moc"
