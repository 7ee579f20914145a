#include "tests/support/pictures.h"
#include "tests/ui/player.h"
#include "ui/pages/coach/wincard.h"
#include "ui/widgets/boardpicture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTest>
#include <QWindow>

using namespace fliptile;
using namespace fliptile::test;

class TestPlay : public QObject
{
    Q_OBJECT

private slots:
    void itOpensStraightIntoASolvableFiveByFive()
    {
        Player player;
        QVERIFY(!player.dialog());
        QCOMPARE(player.scene().board.size(), (Size{5, 5}));
        QCOMPARE(player.text("par"), QString::number(byFirstRows(player.scene().board).value().presses()));
        QVERIFY(!player.hasWon());
        QVERIFY(player.board().hasFocus() && !player.scene().cursor);
        player.keys("Left");
        QCOMPARE(player.scene().cursor, (Cell{0, 0}));
        player.click({4, 4});
        QVERIFY(!player.scene().cursor);
    }

    void everyWayOfPressingCountsAndWins_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("mouse") << "";
        QTest::newRow("Space") << "Down, Right, Space";
        QTest::newRow("Enter") << "Right, Down, Return";
        QTest::newRow("the keypad's Enter") << "Right, Down, Enter";
        QTest::newRow("play next") << "N";
        QTest::newRow("playback") << "Shift+N";
        QTest::newRow("redo") << "N, Ctrl+Z, Ctrl+Shift+Z";
    }

    void everyWayOfPressingCountsAndWins()
    {
        QFETCH(QString, keys);
        Player player(contest("0100/1110/0100"));
        if (keys.isEmpty())
            player.click({1, 1});
        else
            player.keys(keys);
        QCOMPARE(player.cells(), "0000/0000/0000");
        QCOMPARE(player.text("presses"), "1");
        QVERIFY(player.text("winScore").startsWith("1 press · par 1"));
    }

    void pressingOnOneCellAndReleasingOnAnotherFlipsNothing()
    {
        Player player(contest("110/000/001"));
        QWindow *window = player.window().windowHandle();
        for (const QPoint away : {player.pointAt({0, 1}), player.pointAt({2, 2}), QPoint(2, 300)}) {
            QTest::mousePress(window, Qt::LeftButton, {}, player.pointAt({0, 0}));
            QTest::mouseMove(window, away);
            QTest::mouseRelease(window, Qt::LeftButton, {}, away);
        }
        QCOMPARE(player.cells(), "110/000/001");
        QCOMPARE(player.text("presses"), "0");
    }

    void aClickLandsOnTheCellThatIsDrawnThere_data()
    {
        QTest::addColumn<Size>("size");
        QTest::addColumn<QSize>("window");
        QTest::addColumn<QString>("keys");
        QTest::newRow("wide") << Size{3, 11} << QSize(620, 760) << "";
        QTest::newRow("tall, in a wide window") << Size{13, 2} << QSize(790, 480) << "";
        QTest::newRow("one row") << Size{1, 40} << QSize(641, 483) << "";
        QTest::newRow("large") << Size{70, 100} << QSize(777, 701) << "";
        QTest::newRow("zoomed and panned")
            << Size{200, 300} << QSize(640, 480) << "+, +, +, +, +, Shift+Right, Shift+Down";
    }

    void aClickLandsOnTheCellThatIsDrawnThere()
    {
        QFETCH(Size, size);
        QFETCH(QSize, window);
        QFETCH(QString, keys);
        Player player;
        player.model().profile.set(&Settings::reducedMotion, true);
        const Cell lit{size.rows / 5, size.columns / 7 + 1};
        Board board(size);
        board.set(lit, 1);
        player.paste(contest(board));
        player.window().resize(window);
        player.settle();
        if (!keys.isEmpty()) {
            player.keys(keys);
            player.board().reveal(lit);
        }

        // The only lit cell is found in the pixels, with no help from the widget's geometry.
        player.board().setScene(Scene::of({board}));
        player.board().clearFocus();
        const QImage pixels = player.board().grab().toImage();
        QRect found;
        for (int index = 0; index < pixels.width() * pixels.height(); ++index) {
            const QPoint point(index % pixels.width(), index / pixels.width());
            if (const QColor color = pixels.pixelColor(point); color.red() > 240 && color.blue() < 180)
                found |= QRect(point, QSize(1, 1));
        }
        QVERIFY(found.isValid());
        QVERIFY2(std::abs(found.width() - found.height()) <= 1, "cells are square");

        QSignalSpy chosen(&player.board(), &BoardWidget::chosen);
        for (const QPoint point : {found.topLeft(), found.bottomRight()}) {
            QTest::mouseClick(player.window().windowHandle(), Qt::LeftButton, {},
                              player.board().mapTo(&player.window(), point));
            QCOMPARE(chosen.takeFirst().constFirst().value<Cell>(), lit);
        }
    }

    void aFlipInProgressSwallowsNoClick()
    {
        Player player(contest("1000/0000/0001"));
        player.click({1, 1});
        QCOMPARE(player.scene().flips.size(), 5U);
        QTest::mouseDClick(player.window().windowHandle(), Qt::LeftButton, {}, player.pointAt({1, 2}));
        player.click({1, 1});
        QCOMPARE(player.model().session.game().presses(), 4);
        QCOMPARE(player.cells(), "1000/0000/0001");
        QVERIFY(eventually([&] { return player.scene().flips.empty(); }));

        player.choose(Command::ReduceMotion);
        player.click({1, 1});
        QVERIFY(player.scene().flips.empty());
    }

    void hoveringPreviewsWhatThePressWouldFlip()
    {
        Player player(contest("1000/0000/0001"));
        QTest::mouseMove(player.window().windowHandle(), player.pointAt({0, 3}));
        QCOMPARE(player.scene().preview, (std::vector<Cell>{{0, 2}, {0, 3}, {1, 3}}));
        QCOMPARE(player.text("place"), "Row 1, column 4");

        player.model().session.begin({packOf({drawn("1000/0000/0001"), Goal::Off, {diagonal(), true}}), 0});
        player.settle();
        QTest::mouseMove(player.window().windowHandle(), player.pointAt({0, 0}));
        QCOMPARE(player.scene().preview, (std::vector<Cell>{{2, 3}, {2, 1}, {0, 0}, {1, 3}, {1, 1}}));
    }

    void aBoardThatIsAlreadySolvedShowsAsSolved()
    {
        Player player(contest("000/000"));
        QCOMPARE(player.text("winHeading"), "Already solved");
        QCOMPARE(player.text("par"), "0");
        player.keys("Return");
        player.settle();
        QVERIFY(!player.hasWon());
    }

    void newGameDealsEverySizeUnsolvedAndSolvable_data()
    {
        QTest::addColumn<Size>("size");
        for (const Size size : {Size{1, 1}, Size{1, 2}, Size{2, 1}, Size{4, 4}, Size{3, 8}, Size{11, 2}})
            QTest::newRow(nameOf(size).c_str()) << size;
    }

    void newGameDealsEverySizeUnsolvedAndSolvable()
    {
        QFETCH(Size, size);
        Player player;
        player.keys("Ctrl+Shift+N");
        player.type("rows", QString::number(size.rows));
        player.type("columns", QString::number(size.columns));
        player.keys("Return");
        for (int deal = 0; deal < 4; ++deal) {
            player.settle();
            QVERIFY(!player.dialog());
            QCOMPARE(player.scene().board.size(), size);
            const int par = byFirstRows(player.scene().board).value().presses();
            QVERIFY(par > 0);
            QCOMPARE(player.text("par"), QString::number(par));
            player.keys("Ctrl+N");
        }
    }

    void aSeedAndAnExactParGiveTheSamePuzzleAgain()
    {
        Player player;
        const auto deal = [&](const char *par, const char *seed) {
            player.keys("Ctrl+Shift+N");
            player.push("showSeed");
            player.pick("difficulty", "Exact par");
            player.type("exactPar", par);
            player.type("seed", seed);
            player.push("deal");
            player.settle();
        };
        deal("13", "18446744073709551615");
        const std::string first = player.cells();
        QCOMPARE(byFirstRows(player.scene().board).value().presses(), 13);
        QCOMPARE(player.text("status"), "Seed 18446744073709551615");
        player.keys("Ctrl+N");
        player.settle();
        QVERIFY(player.cells() != first);
        QCOMPARE(player.text("par"), "13");
        deal("13", "18446744073709551615");
        QCOMPARE(player.cells(), first);

        deal("16", "1");
        QVERIFY2(player.text("problem").contains("15"), qPrintable(player.text("problem")));
        player.keys("Esc");
        deal("3", "18446744073709551616");
        QVERIFY(player.text("problem").startsWith("A seed is a whole number"));
        QCOMPARE(player.cells(), first);
    }

    void otherRulesNameTheirLimit()
    {
        Player player;
        player.keys("Ctrl+Shift+N");
        player.pick("colors", "3");
        player.push("wrap");
        player.type("rows", "33");
        player.push("deal");
        QVERIFY(player.text("problem").contains("32"));
        player.type("rows", "4");
        player.push("deal");
        player.settle();
        QVERIFY(player.text("summary").startsWith("4 × 5"));
        QCOMPARE(player.text("tip"), "Wrapped edges · Three colours");
        QVERIFY(player.find("legend") && player.scene().wraps);
        player.keys("P");
        player.followMarks();
        QCOMPARE(player.text("presses"), player.text("par"));
    }

    void aPresetIsPreviewedAndThatVeryPuzzleIsDealt()
    {
        Player player;
        player.push("Free play");
        QVERIFY(!player.find("seed"));
        player.push("Challenge");
        const auto *preview = player.find<BoardPicture>("preview");
        QVERIFY(eventually([&] { return !preview->scene().value().board.isAll(0); }));
        const Board shown = preview->scene().value().board;
        QCOMPARE(shown.size(), (Size{7, 7}));
        player.push("deal");
        player.settle();
        QCOMPARE(player.scene().board, shown);
        QVERIFY(player.board().hasFocus());
    }

    void theRailLeadsToEachPageAndNoneIsBuiltBeforeItIsOpened()
    {
        Player player;
        QVERIFY(!player.window().findChild<BrowsePage *>());
        for (const char *name : {"Levels", "Daily", "Free play", "Solve", "Packs", "Progress"}) {
            player.push(name);
            QVERIFY2(player.window().windowTitle().startsWith(name) && !player.dialog(), name);
        }
        player.keys("Esc");
        QVERIFY(player.board().hasFocus() && !player.window().findChild<BrowsePage *>());
    }

    void theUndoButtonStopsAtTheStartAndTheGameBeforeIsOfferedByName()
    {
        Player player(contest("1000/0000/0001"));
        player.click({1, 1});
        player.push("undo");
        QVERIFY(!player.find("undo")->isEnabled());
        player.push("redo");
        QCOMPARE(player.text("presses"), "1");
        player.push("undo");
        player.push("Back to Level 1: First light");
        QCOMPARE(player.text("title"), "Level 1: First light");
        player.push("redo");
        QCOMPARE(player.cells(), "1000/0000/0001");
    }

    void aWinRunsLightAcrossTheBoardAndThenLandsItsStars()
    {
        for (const bool reducedMotion : {false, true}) {
            Player player;
            player.model().profile.set(&Settings::reducedMotion, reducedMotion);
            player.click({2, 2});
            const auto *card = player.find<WinCard>("win");
            QCOMPARE(player.scene().wave.has_value(), !reducedMotion);
            QCOMPARE(card->starsShown(), reducedMotion ? 3 : 0);
            const auto inWindow = [&](const QWidget &widget) {
                return widget.rect().translated(widget.mapTo(&player.window(), QPoint()));
            };
            QCoreApplication::processEvents();
            QVERIFY(!inWindow(*card).intersects(inWindow(player.board())));
            QVERIFY(eventually([&] { return card->starsShown() == 3 && !player.scene().wave; }));
        }
    }

    void aPictureComesBackAndEnterMovesOnAtOnce()
    {
        Player player;
        player.playLevel("house");
        const Board house = player.scene().board;
        player.solveUnaided();
        QCOMPARE(player.scene().picture, house);
        player.keys("Return");
        QCOMPARE(player.text("title"), "Tune");
        QVERIFY(!player.scene().wave && !player.scene().picture);
    }

    void aDoubleClickOnTheWinningCellHitsNoButton()
    {
        // In a narrow window the win unfolds the panel, which puts a button where one of these cells was.
        int buttonsMissed = 0;
        // Qt Test leaves half a second after each click.
        const auto restore = qScopeGuard(
            [interval = QApplication::doubleClickInterval()] { QApplication::setDoubleClickInterval(interval); });
        QApplication::setDoubleClickInterval(1000);
        for (int index = 0; index < 36; ++index) {
            Board board({9, 12});
            const Cell cell{index / 4, 8 + index % 4};
            Rules().press(board, cell);
            Player player(contest(board));
            player.window().resize(640, 480);
            player.settle();
            const QPoint point = player.pointAt(cell);
            QWindow *window = player.window().windowHandle();
            for (int click = 0; click < 2; ++click) {
                QTest::mouseClick(window, Qt::LeftButton, {}, point);
                QCoreApplication::processEvents();
            }
            buttonsMissed += qobject_cast<QAbstractButton *>(player.window().childAt(point)) ? 1 : 0;
            QVERIFY(!player.dialog() && !player.model().dealer.isDealing() && player.hasWon());
        }
        QCOMPARE_GT(buttonsMissed, 0);
    }

    void undoAndRedoAreUnlimited()
    {
        Player player(contest("1000/0000/0001"));
        std::vector<std::string> seen{player.cells()};
        for (int move = 0; move < 150; ++move) {
            player.click({1, move % 4});
            seen.push_back(player.cells());
        }
        for (int move = 149; move >= 0; --move) {
            player.keys("Ctrl+Z");
            QCOMPARE(player.cells(), seen[move]);
        }
        for (int move = 1; move <= 150; ++move)
            player.keys("Ctrl+Shift+Z");
        QCOMPARE(player.cells(), seen.back());
        QCOMPARE(player.model().session.game().presses(), 150);
    }

    void undoReturnsToTheGameBefore_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("new game") << "Ctrl+N";
        QTest::newRow("restart") << "Ctrl+R";
        QTest::newRow("import") << "Ctrl+V";
        QTest::newRow("daily") << "Ctrl+D";
    }

    void undoReturnsToTheGameBefore()
    {
        QFETCH(QString, keys);
        Player player(contest("1000/0000/0001"));
        player.click({1, 1});
        player.keys(keys);
        player.settle();
        QVERIFY(!player.dialog());
        QCOMPARE(player.text("presses"), "0");
        const std::string next = player.cells();
        player.keys("Ctrl+Z");
        QCOMPARE(player.cells(), "1100/1110/0101");
        QCOMPARE(player.text("presses"), "1");
        player.keys("Ctrl+Shift+Z");
        QCOMPARE(player.cells(), next);
    }

    void theViewFollowsTheCursorAndTheHint()
    {
        Board board({300, 300});
        Rules().press(board, {250, 40});
        Player player(contest(board));
        const auto inView = [&](Cell cell) {
            return QRectF(player.board().rect()).contains(player.board().viewport().rectOf(cell));
        };
        player.keys("+, +, +, +, +, +");
        QVERIFY(inView({0, 0}) && !inView({299, 299}));
        player.keys("Ctrl+End");
        QVERIFY(inView({299, 299}) && !inView({250, 40}));
        player.keys("H");
        QVERIFY(eventually([&] { return inView({250, 40}); }));
        player.keys("0");
        QVERIFY(inView({0, 0}) && inView({299, 299}));
    }

    void theWheelZoomsAroundThePointerAndADragPansWithoutPressing()
    {
        Player player(contest(Board({60, 60}, 1)));
        QWindow *window = player.window().windowHandle();
        const QPoint point = player.pointAt({30, 20});
        QWheelEvent wheel(player.board().mapFrom(&player.window(), point), {}, {}, {0, 720}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&player.board(), &wheel);
        QVERIFY(player.board().viewport().isZoomed());
        QCOMPARE(player.board().pointedCell(), (Cell{30, 20}));

        const QPoint before = player.pointAt({30, 20});
        const QRectF cellBefore = player.board().viewport().rectOf({30, 20});
        QTest::mousePress(window, Qt::LeftButton, {}, before);
        QTest::mouseMove(window, before + QPoint(50, -30));
        QTest::mouseRelease(window, Qt::LeftButton, {}, before + QPoint(50, -30));
        QCOMPARE(player.board().viewport().rectOf({30, 20}), cellBefore.translated(50, -30));
        QCOMPARE(player.text("presses"), "0");
    }
};

QTEST_MAIN(TestPlay)
#include "tst_play.moc"
