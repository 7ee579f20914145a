#include "tests/ui/player.h"

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

/// Each item without the time at which it was last touched.
QStringList listed(Player &player, const char *kind = "All")
{
    player.keys("Ctrl+H");
    player.pick("kinds", kind);
    player.find("recent")->setFocus();
    QStringList items = player.items("recent");
    for (QString &item : items)
        item = item.section(" · ", 0, -2);
    return items;
}

void beginDailyWithHelp(Player &player)
{
    player.keys("Ctrl+D, H");
    for (int column = 0; column < 4; ++column)
        player.click({0, column});
    player.machine().steady += 83s;
}

} // namespace

class TestRecent : public QObject
{
    Q_OBJECT

private slots:
    void aDailyAndALevelResumeWhateverCameBetween()
    {
        Machine machine;
        {
            Player player(machine);
            player.playLevel("twins");
            player.click({0, 0});
            beginDailyWithHelp(player);
            for (int game = 0; game < 15; ++game) {
                player.paste(contest(Board({2, 2 + game}, 1)));
                player.keys("Space, Ctrl+R, Space, Ctrl+R");
            }
        }
        Player player(machine);
        QCOMPARE(listed(player).size(), 17);
        player.keys("Ctrl+D");
        QCOMPARE(player.text("presses"), "4");
        QCOMPARE(player.text("time"), "1:23");
        QCOMPARE(player.text("cost"), "More hints cost nothing more");
        player.playLevel("twins");
        QCOMPARE(player.text("presses"), "1");
    }

    void aRestartedGameIsListedAndOpenedAsItWasPlayed()
    {
        Player player(contest("101/000"));
        player.keys("Space, Ctrl+R");
        QCOMPARE(listed(player), QStringList{"Untitled puzzle · 1 press made · 0:00"});
        player.keys("Return");
        QCOMPARE(player.cells(), "011/100");
    }

    void onlyWhatWasTouchedIsListed()
    {
        Machine machine;
        {
            Player player(machine);
            player.keys("PgDown, PgDown, Ctrl+N");
            player.settle();
            player.paste(contest("110/100"));
            player.keys("Ctrl+D");
            player.push("Solve");
        }
        Player player(machine);
        QVERIFY(player.model().draft.isOpen() && player.model().session.game().isDaily());
        QCOMPARE(listed(player), QStringList());
        QVERIFY(player.text("nothingRecent").startsWith("Nothing yet"));
        player.keys("Return, Del, Ctrl+Z");
        QCOMPARE(listed(player, "Deleted"), QStringList());
    }

    void aDrawingStaysWhateverTakesItsPlace_data()
    {
        QTest::addColumn<QString>("what");
        for (const char *what : {"a pasted board", "a picture pasted on Play", "Edit in a pack", "Clear"})
            QTest::newRow(what) << what;
    }

    void aDrawingStaysWhateverTakesItsPlace()
    {
        QFETCH(QString, what);
        Machine machine;
        {
            Player player(machine);
            player.push("Solve");
            player.click({1, 3});
            player.type("draftTitle", "Mine");
            if (what == "Clear") {
                player.push("Clear");
            } else if (what == "a pasted board") {
                player.paste(contest("11/10"));
            } else if (what == "Edit in a pack") {
                player.paste(contest("11/10") + contest("01/10"));
                player.keys("Ctrl+G");
                player.push("editPuzzle");
            } else {
                player.push("Play");
                QApplication::clipboard()->setImage(QImage("tests/vision/samples/fliptile-plain.png"));
                player.keys("Ctrl+V");
                player.settle();
            }
            QVERIFY(player.cells() != "00000/00010/00000/00000/00000");
        }
        Player player(machine);
        QCOMPARE(listed(player, "Drawings").constLast(), "Mine · Drawing · 5 × 5");
        player.keys("End, Return");
        QCOMPARE(player.cells(), "00000/00010/00000/00000/00000");
    }

    void aBoardPastedOnSolveStaysWhenThePageIsLeft()
    {
        Player player;
        player.push("Solve");
        player.paste(contest("11/10"));
        player.keys("F2, F2");
        QCOMPARE(player.cells(), "11/10");
        QCOMPARE(listed(player), QStringList{"Untitled puzzle · Drawing · 2 × 2"});
    }

    void deletingCanBeUndoneAfterARestart()
    {
        Machine machine;
        {
            Player player(machine);
            player.push("Solve");
            player.click({0, 0});
            player.paste(contest("110/100") + contest("011/001"));
            player.keys("PgDown");
            player.click({1, 0});
            QCOMPARE(listed(player).size(), 3);
            player.keys("Del, Del, Del");
            QCOMPARE(listed(player), QStringList());
            player.keys("Esc");
            QCOMPARE(player.text("presses"), "0");
        }
        Player player(machine);
        QCOMPARE(listed(player, "Deleted").size(), 3);
        player.keys("Ctrl+Z, Ctrl+Z, Return");
        QCOMPARE(listed(player).size(), 3);
        listed(player, "Games");
        player.keys("Return");
        QCOMPARE(player.text("presses"), "1");
        QVERIFY(player.text("summary").startsWith("2 of 2"));
    }

    void deletingForGoodIsAskedAbout()
    {
        Player player(contest("110/100") + contest("011/001"));
        player.keys("Ctrl+G");
        player.push("share");
        player.chooseInPopup("Delete the pack");
        QCOMPARE(player.items("packs").size(), std::ssize(campaign().packs()));
        listed(player, "Deleted");
        player.keys("Del, Esc");
        QCOMPARE(player.items("recent").size(), 1);
        player.keys("Del");
        player.push("Delete for good");
        QCOMPARE(player.items("recent").size(), 0);
        QVERIFY(player.model().autosave.saveNow());
        QCOMPARE(QDir(player.machine().path("data/work")).entryList({"*pack*"}), QStringList());
    }

    void deletingADailyKeepsItsHelpAndBothGamesCanComeBack()
    {
        Player player;
        beginDailyWithHelp(player);
        player.keys("Ctrl+H, Del, Ctrl+D");
        QCOMPARE(player.text("presses"), "0");
        QCOMPARE(player.text("time"), "1:23");
        QCOMPARE(player.text("cost"), "More hints cost nothing more");
        player.click({4, 4});
        player.keys("Ctrl+H, Ctrl+Z, Return");
        QCOMPARE(player.text("presses"), "1");
        player.choose(Command::PreviousGame);
        QCOMPARE(player.text("presses"), "4");
    }

    void helpOutlastsPastingAndUndeleting_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("pasted after help") << "Ctrl+D, P, Ctrl+C, Ctrl+V";
        QTest::newRow("helped as a copy") << "Ctrl+D, Ctrl+C, Ctrl+V, Space, P, Ctrl+H, Del, Ctrl+D";
        QTest::newRow("helped while deleted")
            << "Ctrl+D, Space, Ctrl+H, Del, Ctrl+D, P, Ctrl+H, Ctrl+Z, Return, Ctrl+Z";
    }

    void helpOutlastsPastingAndUndeleting()
    {
        QFETCH(QString, keys);
        Player player;
        for (const QStringList all = keys.split(", "); const QString &key : all) {
            player.keys(key);
            player.settle();
        }
        QCOMPARE(player.model().session.game().notes().help, Help::WholePlan);
    }

    void aDrawingThatIsUndoneToNothingIsAmongTheDeleted()
    {
        Player player;
        player.push("Solve");
        player.click({0, 0});
        player.click({0, 1});
        player.paste(contest("11/10"));
        player.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+H, Ctrl+Z, Return");
        QCOMPARE(player.cells(), "11000/00000/00000/00000/00000");
    }

    void seeingThePlanOfAGameFromLongAgoCountsAsHelp()
    {
        Machine machine;
        {
            Player player(machine);
            player.keys("Ctrl+D, Ctrl+C, Space");
            for (int game = 0; game < 14; ++game)
                player.model().session.begin({packOf({Board({1, game + 3}, 1)}), 0});
        }
        Player player(machine);
        player.push("Solve");
        player.keys("Ctrl+V");
        player.settle();
        player.push("showPlan");
        player.keys("Ctrl+D");
        QCOMPARE(player.text("cost"), "More hints cost nothing more");
    }

    void aWindowThatMayNotSaveAsksBeforeItLosesAPress()
    {
        Machine machine{.maySave = false};
        QVERIFY(Player(machine).window().close());
        Player player(machine);
        player.click({0, 0});
        QVERIFY(!player.window().close());
        QVERIFY(player.dialog());
    }

    void movingTheWindowIsSavedAndRefreshesNothing()
    {
        Player player;
        const QSignalSpy settings(&player.model().profile, &Profile::settingsChanged);
        player.window().move(player.window().pos() + QPoint(9, 9));
        QVERIFY(eventually([&] {
            return player.machine().read("settings/settings.json").contains(player.window().saveGeometry().toBase64());
        }));
        QCOMPARE(settings.count(), 0);
    }
};

QTEST_MAIN(TestRecent)
#include "tst_recent.moc"
