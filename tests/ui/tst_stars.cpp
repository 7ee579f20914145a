#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "solver/explain/chase.h"
#include "tests/ui/player.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

/// On 5×5, these presses change nothing.
void pressQuietPattern(Player &player)
{
    for (const Cell cell : inChaseOrder(drawn<Plan>("10101/10101/00000/10101/10101")))
        player.click(cell);
}

/// Wins the daily puzzle by a plan that is not the shortest.
void winDailyOverPar(Player &player)
{
    player.keys("Ctrl+D");
    pressQuietPattern(player);
    player.machine().steady += 60s;
    player.solveUnaided();
}

Result dailyResult(Player &player)
{
    return player.model().profile.progress().dailyWin(FromDaily{player.machine().now.date()}).value();
}

} // namespace

class TestStars : public QObject
{
    Q_OBJECT

private slots:
    void onlyThePressesThatStandAreShownAndCounted()
    {
        Player player;
        player.model().session.begin({packOf({drawn("010/111/010"), Goal::Off, {.colors = 3}}), 0});
        player.settle();
        for (const int standing : {1, 2, 0}) {
            player.click({0, 0});
            QCOMPARE(player.scene().faceAt({0, 0}).timesPressed, standing);
            QCOMPARE(player.text("presses").toInt(), standing);
        }
        player.click({1, 1});
        player.click({1, 1});
        QCOMPARE(player.text("winRemark"), "The fewest possible, with no help");
    }

    void theMethodWithoutASlipEarnsAtLeastTwoStarsOnEveryDaily()
    {
        Player player;
        Session &session = player.model().session;
        std::set<int> stars;
        for (QDate date(2026, 1, 5); date < QDate(2026, 1, 19); date = date.addDays(1)) {
            player.model().launcher.playDaily({date});
            // It tries one top row after another, which is the method at its most wasteful.
            const Size size = session.game().start().board.size();
            for (unsigned tried = 1; !session.game().isSolved() && size.columns == 5; ++tried) {
                for (int index = size.columns; index < size.cellCount(); ++index) {
                    if (session.game().position().board.values()[index - size.columns] != 0)
                        session.press(size.cellAt(index));
                }
                if (!session.game().isSolved())
                    session.press({0, std::countr_zero(tried)});
            }
            if (session.game().isSolved())
                stars.insert(player.model().profile.progress().stars(session.game()));
        }
        QCOMPARE(stars, (std::set{2, 3}));
    }

    void afterTwoStarsThePlayerGoesOnToPar()
    {
        Machine machine;
        {
            Player player(machine);
            winDailyOverPar(player);
            QCOMPARE(player.text("winHeading"), "Solved!");
            QVERIFY(!player.find("again"));
            player.push("goOn");
            QVERIFY(!player.hasWon() && player.board().hasFocus());
            machine.steady += 10s;
            player.click({1, 1});
        }
        Player player(machine);
        QVERIFY(player.text("tip").startsWith("Your win is kept"));
        player.keys("H, P, N");
        QVERIFY(!player.scene().plan && !player.scene().nextCell);
        machine.steady += 30s;
        player.keys("Ctrl+Z");
        QVERIFY(player.hasWon());
        pressQuietPattern(player);
        QCOMPARE(player.text("winRemark"), "The fewest possible, with no help\nStreak: 1 day");
        QCOMPARE(dailyResult(player), (Result{5, 100s}));

        player.click({1, 1});
        QVERIFY(player.hasWon());
    }

    void reviewAsksBeforeItShowsAShorterPlanAndTheDayThenKeepsItsResult()
    {
        Player player;
        winDailyOverPar(player);
        const Result first = dailyResult(player);
        player.keys("R");
        QVERIFY(player.dialog() && !player.find("reviewSummary"));
        player.keys("Esc");
        QVERIFY(player.find("goOn"));

        player.keys("R");
        player.push("agree");
        QVERIFY(player.text("reviewSummary").endsWith("presses shorter."));
        player.keys("Esc");
        QVERIFY(!player.find("goOn"));
        player.keys("Ctrl+R");
        player.solveUnaided();
        QVERIFY(player.text("winRemark").contains("The day's result stays at 2 stars."));
        QCOMPARE(dailyResult(player), first);
        player.push("Copy result");
        QVERIFY(QApplication::clipboard()->text().contains("★★☆"));
    }

    void aPlanThatWasGivenIsRememberedWithoutAnyGame()
    {
        Machine machine;
        {
            Player player(machine);
            winDailyOverPar(player);
            player.keys("R");
            player.push("agree");
            player.keys("Esc");
            const WorkId id = player.model().session.timeline().work().id;
            QVERIFY(player.model().store.remove(id));
            player.model().store.erase(deletedPrefix + id);
            player.model().helpRecorder.notePlansGiven(packAround(levelGame(1))->puzzles);
        }
        Player player(machine);
        player.keys("Ctrl+D");
        player.solveUnaided();
        QVERIFY(player.text("winRemark").contains("sets no record.\nThe day's result stays at 2 stars."));
        player.playLevel("twins");
        player.solveUnaided();
        QVERIFY(player.text("winRemark").endsWith("sets no record."));
    }

    void aWinAtParIsNotForgottenForALongerOne()
    {
        Player player;
        player.keys("Ctrl+N");
        player.settle();
        player.solveUnaided();
        player.keys("Ctrl+Z");
        pressQuietPattern(player);
        player.solveUnaided();
        player.keys("Ctrl+R");
        player.solveUnaided();
        QVERIFY(player.text("winRemark").endsWith("sets no record."));
    }

    void aDailyThatWasWonWithHelpKeepsOneStarEvenIfItsGameIsErased()
    {
        Player player;
        player.keys("Ctrl+D, H");
        player.solveUnaided();
        const WorkId id = player.model().session.timeline().work().id;
        QVERIFY(player.model().store.remove(id));
        player.model().store.erase(deletedPrefix + id);
        player.keys("Ctrl+D");
        player.solveUnaided();
        QVERIFY(player.text("winRemark").contains("sets no record.\nThe day's result stays at 1 star."));
        QCOMPARE(dailyResult(player).help, Help::NextCell);
    }

    void aLaterAttemptEarnsStarsButNoRecordOnceAPlanHasBeenSeen_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("again");
        QTest::newRow("a win at par") << "Space, Space"
                                      << "Ctrl+R";
        QTest::newRow("a win with the plan") << "Space, Space, P"
                                             << "Ctrl+R";
        QTest::newRow("from the list") << "Space, Space"
                                       << "PgDown, PgUp";
    }

    void aLaterAttemptEarnsStarsButNoRecordOnceAPlanHasBeenSeen()
    {
        QFETCH(QString, first);
        QFETCH(QString, again);
        Player player;
        const Progress &progress = player.model().profile.progress();
        player.keys(first);
        player.machine().steady += 20s;
        player.solveUnaided();
        const Progress before = progress;

        player.keys(again);
        player.settle();
        player.solveUnaided();
        QVERIFY(player.text("winRemark").endsWith("sets no record."));
        QCOMPARE(progress.stars("first-light"), 3);
        QVERIFY(progress.levelBests == before.levelBests && progress.games == before.games);
    }

    void neitherPencilsNorARestartShortenTheTime()
    {
        Player player;
        player.click({2, 2}, Qt::RightButton);
        player.machine().steady += 20s;
        player.keys("Home, Up, Up, Space, Ctrl+R, Shift+M");
        QCOMPARE(player.text("winScore"), "1 press · par 1 · 0:20");
        player.keys("Ctrl+Z");
        player.machine().steady += 5s;
        player.keys("Ctrl+Shift+Z");
        QCOMPARE(player.text("winRemark"), "The fewest possible, with no help");
        QCOMPARE(player.model().profile.progress().games.size(), 1U);
    }

    void copyingOrPrintingThePlanSaysFirstWhatItCosts()
    {
        Player player;
        const auto help = [&player] { return player.model().session.game().notes().help; };
        player.keys("Ctrl+P");
        QVERIFY(player.text("costOfKey").contains("First light"));
        player.keys("Esc");
        QApplication::clipboard()->setText("before");
        player.keys("Ctrl+Shift+C");
        player.keys("Esc");
        QVERIFY(help() == Help::None && QApplication::clipboard()->text() == "before");

        player.keys("Ctrl+Shift+C");
        player.push("agree");
        QVERIFY(help() == Help::WholePlan && QApplication::clipboard()->text() != "before");
        player.keys("Ctrl+Shift+C");
        QVERIFY(!player.dialog());
    }

    void aResultOfTheFirstReleaseKeepsOrGainsItsStars()
    {
        Machine machine;
        QVERIFY(QDir().mkpath(machine.path("data")));
        machine.write("data/progress.json", R"({"format":"fliptile-progress","version":2,"dailies":{
            "2030-03-04":{"presses":21,"cancelled":16,"help":"none","late":false,"milliseconds":9},
            "2030-03-05":{"presses":30,"cancelled":18,"help":"none","late":false,"milliseconds":9}}})");
        const GameModel model(machine.environment());
        QCOMPARE(model.profile.progress().stars(dailyGame({2030, 3, 4})), 3);
        QCOMPARE(model.profile.progress().stars(dailyGame({2030, 3, 5})), 2);
    }

    void oneStarThatTheFirstReleaseGaveWithoutHelpBarsNoRecord()
    {
        Machine machine;
        QVERIFY(QDir().mkpath(machine.path("data")));
        machine.write("data/progress.json", R"({"format":"fliptile-progress","version":2,"stars":{"first-light":1},
            "levels":{"first-light":{"presses":13,"helped":false,"milliseconds":9}}})");
        Player player(machine);
        player.playLevel("first-light");
        player.solveUnaided();
        QCOMPARE(player.text("best"), "1");
    }
};

QTEST_MAIN(TestStars)
#include "tst_stars.moc"
