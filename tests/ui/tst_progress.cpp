#include "game/levels/campaign.h"
#include "solver/explain/chase.h"
#include "tests/solver/logicoracle.h"
#include "tests/ui/player.h"

#include <QApplication>
#include <QCalendarWidget>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QScreen>
#include <QTest>
#include <QTimeZone>
#include <QTreeWidget>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

/// Solves the puzzle of the machine's date, and returns what the win says about the streak.
QString solveDaily(Player &player)
{
    player.keys("Ctrl+D");
    player.solveUnaided();
    return player.text("winRemark").section('\n', -1);
}

void solveLogic(Player &player)
{
    player.settle();
    for (const Cell cell : inChaseOrder(everyPlan(player.model().session.game().start()).at(0)))
        player.click(cell);
    player.settle();
}

} // namespace

class TestProgress : public QObject
{
    Q_OBJECT

private slots:
    void theWholeCampaignCanBePlayedAtPar()
    {
        Player player;
        player.choose(Command::ReduceMotion);
        for (const Level &level : campaign().road()) {
            player.settle();
            QVERIFY(player.text("title").endsWith(level.name.text()));
            QVERIFY(level.lesson ? player.find("lesson") != nullptr : player.text("tip") == level.tip.text());
            if (level.technique) {
                solveLogic(player);
                QCOMPARE(player.text("winRemark"), "With no hint");
                QCOMPARE(player.scene().picture.value_or(Board()).sum(), level.draws ? level.par : 0);
            } else {
                player.keys("P");
                QCOMPARE(player.text("par"), QString::number(level.par));
                player.followMarks();
                QCOMPARE(player.text("presses"), QString::number(level.par));
            }
            const Chapter &chapter = campaign().chapters[level.chapter];
            const QString milestone = &level == &campaign().road().back()  ? "You have finished the whole campaign!"
                                      : &level == &chapter.levels().back() ? "Chapter complete: " + chapter.title.text()
                                                                           : "";
            QCOMPARE(player.text("milestone"), milestone);
            player.keys("Return");
        }
        player.settle();
        QCOMPARE(player.text("title"), "Free play");
    }

    void starsAndBestShowOnTheLevelsPageWhereNothingIsLocked()
    {
        Player player;
        for (const Cell cell : {Cell{0, 0}, Cell{0, 0}, Cell{2, 2}})
            player.click(cell);
        QCOMPARE(player.text("best"), "1");
        player.keys("Ctrl+L");
        QVERIFY(
            player.find<QListWidget>("levels")->item(0)->data(Qt::AccessibleTextRole).toString().endsWith("3 stars"));

        player.keys("Shift+Backtab, End, Tab, End, Return");
        QVERIFY(player.text("title").endsWith(campaign().road().back().name.text()));
    }

    void aDailyPuzzleThatIsBegunOnItsDayCountsAfterMidnight_data()
    {
        QTest::addColumn<QDateTime>("won");
        QTest::addColumn<int>("streak");
        QTest::newRow("two minutes later") << QDateTime({2030, 3, 5}, {0, 1}, QTimeZone(-5 * 3600)) << 2;
        QTest::newRow("after a flight east") << QDateTime({2030, 3, 5}, {21, 0}, QTimeZone(9 * 3600)) << 2;
        QTest::newRow("after a flight west") << QDateTime({2030, 3, 4}, {22, 0}, QTimeZone(-10 * 3600)) << 2;
        QTest::newRow("two days later") << QDateTime({2030, 3, 6}, {0, 1}, QTimeZone(-5 * 3600)) << 0;
    }

    void aDailyPuzzleThatIsBegunOnItsDayCountsAfterMidnight()
    {
        QFETCH(QDateTime, won);
        QFETCH(int, streak);
        Machine machine{.now = QDateTime({2030, 3, 3}, {23, 59}, QTimeZone(-5 * 3600))};
        {
            Player player(machine);
            solveDaily(player);
            machine.now = machine.now.addDays(1);
            player.keys("Ctrl+D");
        }
        machine.now = won;
        Player player(machine);
        const QString expected = QString("Streak: %1 days").arg(streak);
        player.keys("Space, Ctrl+R");
        QVERIFY(streak == 0 || player.text("status") == "Streak: 1 day");
        player.solveUnaided();
        QCOMPARE(player.text("title"), "Daily puzzle, 4 Mar");
        QCOMPARE(player.text("winRemark").section('\n', -1), expected);
    }

    void theCalendarAndItsDotChangeAtMidnightAndWithTheTimeZone()
    {
        Machine machine{.now = QDateTime({2030, 3, 4}, {23, 59, 59, 990}, QTimeZone(8 * 3600))};
        Player player(machine);
        solveDaily(player);
        player.push("Daily");
        const auto lastDay = [&player] { return player.find<QCalendarWidget>("calendar")->maximumDate(); };
        const auto rail = [&player] { return player.window().findChild<Rail *>()->grab().toImage(); };
        const QImage withoutDot = rail();
        QCOMPARE(lastDay(), QDate(2030, 3, 4));

        machine.now = machine.now.addDays(1);
        QVERIFY(eventually([&] { return lastDay() == QDate(2030, 3, 5); }));
        QVERIFY(rail() != withoutDot);
        machine.now = machine.now.addSecs(qint64{-8} * 3600).toOffsetFromUtc(-8 * 3600);
        QVERIFY(eventually([&] { return lastDay() == QDate(2030, 3, 4); }));
        QCOMPARE(rail(), withoutDot);
    }

    void theLogicDailyHasItsOwnStarsAndExtendsTheStreak()
    {
        Player player;
        solveDaily(player);
        player.machine().now = player.machine().now.addDays(1);
        player.push("Daily");
        QCOMPARE(player.text("aboutLogicDay"), "6 × 6 · Easy · Holes\nNot solved yet");
        player.push("playLogicDay");
        player.settle();
        QCOMPARE(player.text("title"), "Logic, 5 Mar");
        player.keys("H");
        solveLogic(player);
        player.push("Copy result");
        QCOMPARE(QApplication::clipboard()->text(),
                 "Fliptile logic 2030-03-05 ★★☆\nSolved in 0:00, with help\nStreak: 2 days");
        player.push("Another like it");
        player.settle();
        QVERIFY(player.text("summary").startsWith("6 × 6 · Easy · Holes"));

        player.push("Daily");
        QVERIFY(player.text("aboutLogicDay").contains("2 stars"));
        QVERIFY(player.text("aboutDay").endsWith("Not solved yet"));
        QCOMPARE(solveDaily(player), "Streak: 2 days");
        player.keys("Ctrl+Shift+L");
        player.settle();
        QVERIFY(player.hasWon() && player.text("title") == "Logic, 5 Mar");
    }

    void freePlayDealsLogicAndProgressKeepsItsTimeAndTechniques()
    {
        Player player;
        player.push("Free play");
        player.push("Three colours");
        player.pick("difficulty", "Exact par");
        player.type("rows", "40");
        player.pick("kind", "Logic");
        QCOMPARE(player.find<QComboBox>("difficulty")->count(), 3);
        player.pick("difficulty", "Easy");
        player.push("deal");
        solveLogic(player);
        QCOMPARE(player.text("winScore"), "12 × 4 · Easy · 0:00");

        player.choose(Command::Statistics);
        QCOMPARE(player.find<QTreeWidget>("bests")->topLevelItem(0)->text(0), "12 × 4 · Logic · Easy");
        QCOMPARE(player.text("techniquesTitle"), "Techniques met: 4 of 14");
        player.push("Last chance");
        player.settle();
        QCOMPARE(player.text("title"), "Practice: Last chance");
    }

    void aSkippedDayEndsTheStreak()
    {
        Player player;
        QCOMPARE(solveDaily(player), "Streak: 1 day");
        player.machine().now = player.machine().now.addDays(1);
        player.keys("Ctrl+D");
        QCOMPARE(player.text("status"), "Streak: 1 day");
        player.machine().now = player.machine().now.addDays(1);
        player.keys("Ctrl+D");
        QCOMPARE(player.text("status"), "Streak: 0 days");
        QCOMPARE(solveDaily(player), "Streak: 1 day");
    }

    void aPastDayEarnsItsStarsButNoStreak()
    {
        Player player;
        solveDaily(player);
        player.machine().now = player.machine().now.addDays(2);
        solveDaily(player);
        player.push("Daily");
        player.keys("Left");
        QVERIFY(player.text("aboutDay").endsWith("no streak."));
        player.keys("Return");
        QCOMPARE(player.text("title"), "Daily puzzle, 5 Mar");
        player.solveUnaided();
        QVERIFY(player.text("winRemark").endsWith("Streak: 1 day"));
        player.push("Daily");
        player.keys("Right, Left");
        QVERIFY(player.text("aboutDay").contains("3 stars"));
        QVERIFY(player.text("pageSummary").contains("Best: 1 day"));
    }

    void aDailyPuzzlesTimeCountsAcrossRestarts()
    {
        Machine machine;
        {
            Player player(machine);
            player.keys("Ctrl+D, Space");
            machine.steady += 40s;
            player.keys("Ctrl+R");
            machine.steady += 5s;
            player.keys("Ctrl+Z");
            QCOMPARE(player.text("time"), "0:45");
            player.push("Daily");
            QVERIFY(eventually([&] { return player.find<QAbstractButton>("playDay")->text() == "Continue"; }));
            player.push("Continue");
            player.keys("Ctrl+R");
        }
        Player player(machine);
        machine.steady += 10s;
        player.solveUnaided();
        QCOMPARE(player.text("winScore"), "5 presses · par 5 · 0:55");
    }

    void flyingWestNeitherBreaksNorPadsTheStreak()
    {
        Player player;
        QDateTime &now = player.machine().now;
        now = QDateTime({2030, 3, 4}, {6, 0}, QTimeZone(9 * 3600));
        solveDaily(player);
        now = now.addDays(1);
        QCOMPARE(solveDaily(player), "Streak: 2 days");
        now = now.toOffsetFromUtc(-8 * 3600);
        QCOMPARE(solveDaily(player), "Streak: 2 days");
        QCOMPARE(player.text("title"), "Daily puzzle, 4 Mar");
        now = now.addDays(2);
        QCOMPARE(solveDaily(player), "Streak: 3 days");
    }

    void theCopiedResultGivesNothingAway()
    {
        Player player;
        player.keys("Ctrl+D, Space");
        player.machine().steady += 83s;
        player.keys("Space");
        player.solveUnaided();
        player.push("Copy result");
        QCOMPARE(QApplication::clipboard()->text(), "Fliptile daily 2030-03-04 ★★★\n5 presses, par 5, in "
                                                    "1:23\n⬛⬛🟨🟨🟨🟨🟨\nStreak: 1 day");
    }

    void theClockRunsFromTheFirstPressAndStopsWhileAway()
    {
        Player player;
        player.machine().steady += 1h;
        player.click({0, 0});
        player.machine().steady += 5s;

        QWidget elsewhere;
        elsewhere.show();
        elsewhere.activateWindow();
        QVERIFY(eventually([&] { return !player.window().isActiveWindow(); }));
        player.machine().steady += 1h;
        player.click({0, 0});
        player.machine().steady += 2s;
        player.click({2, 2});
        player.machine().steady += 1h;
        player.choose(Command::ShowClock);
        QVERIFY(!player.find("time"));
        player.choose(Command::ShowClock);
        QCOMPARE(player.text("time"), "0:07");
    }

    void statisticsAreKeptByLevelAndSizeAndCanBeReset()
    {
        Player player;
        player.solveUnaided();
        player.paste(contest("110/100"));
        player.keys("N");
        player.choose(Command::Statistics);
        const auto *table = player.find<QTreeWidget>("bests");
        QCOMPARE(table->topLevelItemCount(), 2);
        QCOMPARE(table->topLevelItem(0)->text(0), "2 × 3 · Imported");
        QCOMPARE(table->topLevelItem(0)->text(1), "1 press, par 1 (with help)");
        QCOMPARE(table->topLevelItem(1)->text(0), "Level 1: First light");

        player.push("reset");
        player.push("agree");
        QCOMPARE(player.find<QTreeWidget>("bests")->topLevelItemCount(), 0);
        QVERIFY(player.text("pageSummary").startsWith("Levels solved: 1 of"));
    }

    void theGameReopensWhereItWas()
    {
        Machine machine;
        {
            Player player(machine);
            player.click({0, 0});
            player.paste(contest("1000/0000/0001"));
            player.keys("Space, Right, Space, Ctrl+Z, M");
            player.chooseInMenu("themes", "Dark");
            player.window().resize(700, 520);
            player.keys("Ctrl+Q");
            QVERIFY(!player.window().isVisible());
        }
        Player player(machine);
        QCOMPARE(player.cells(), "0100/1000/0001");
        QCOMPARE(player.scene().pencilled, drawn<Plan>("0100/0000/0000"));
        QCOMPARE(player.window().size(), QSize(700, 520));
        QCOMPARE(currentTheme(), Theme::dark());
        player.keys("Ctrl+Shift+Z");
        QCOMPARE(player.cells(), "1010/1100/0001");
        player.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(player.text("title").startsWith("Level 1"));
    }

    void aPlaceSavedOnALargerScreenIsBroughtOntoThisOne()
    {
        Machine machine;
        const QRect screen = QGuiApplication::primaryScreen()->availableGeometry();
        {
            Player before(machine);
            before.window().setGeometry(screen.translated(screen.center()).adjusted(0, 0, 300, 300));
            before.settle();
        }
        Player player(machine);
        QVERIFY(screen.contains(player.window().geometry()));
    }

    void thePlayerIsToldOfADamagedSave()
    {
        Machine machine;
        QVERIFY(QDir().mkpath(machine.path("data")));
        machine.write("data/progress.json", "{");
        Player first(machine);
        QVERIFY(first.notice().endsWith("progress.json.damaged-1."));
    }
};

QTEST_MAIN(TestProgress)
#include "tst_progress.moc"
