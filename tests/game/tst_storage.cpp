#include "game/campaign.h"
#include "game/core.h"
#include "game/daily.h"
#include "game/series.h"
#include "tests/support/machine.h"
#include "tests/support/pictures.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

void copyFolder(const QString &from, const QString &to)
{
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        const QString target = to + file.mid(from.size());
        QDir().mkpath(QFileInfo(target).path());
        if (!file.endsWith(".lock"))
            QFile::copy(file, target);
    }
}

QStringList filesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Files);
}

/// Leaves something of every kind to be saved. The samples of version 1 were saved after this.
void playALittle(Core &core, Machine &machine)
{
    core.session.setPlayerPresent(true);
    core.session.press({2, 2});

    core.playDaily();
    core.hints.setPlanShown(true);
    core.hints.setPlanShown(false);
    while (!core.session.game().isSolved())
        core.session.press(solve(core.session.game().position()).plan->nextCell().value());

    const Recipe recipe{
        {3, 4}, Goal::Off, {.wrap = true, .colors = 3}, ExactPar{2}, std::numeric_limits<std::uint64_t>::max()};
    core.session.begin({packOf({drawn("1200/0010/0002"), Goal::Off, recipe.rules}), 0, recipe});

    const Rules shapes{.shape = Shape::PerCell, .stencils = {stencilBit(0, 0), stencilBit(0, -1)}};
    const Pack pack{
        "Class 3b", {{drawn("10"), Goal::On, shapes, "=1+1"}, {drawn("110/011"), Goal::Either, {}, "二"}}, {"#", "."}};
    core.session.begin({std::make_shared<Pack>(pack), 1});
    core.session.press({0, 0});
    machine.steady += 7s;
    core.session.press({1, 1});
    core.session.undo();
    core.session.togglePencil({1, 2});
    core.hints.askGently();
    core.draft.open({drawn("01/11"), Goal::On, {}, "Draft"});

    core.profile.set(&Settings::theme, ThemeChoice::HighContrast);
    core.profile.set(&Settings::language, "zh_CN");
    core.profile.set(&Settings::reducedMotion, true);
    core.profile.set(&Settings::clockShown, false);
    core.profile.set(&Settings::playbackSpeed, 4);
    core.profile.set(&Settings::recipe, recipe);
    core.profile.set(&Settings::recentFiles, {"/boards/a.txt"});
    core.profile.set(&Settings::lastFolder, "/boards");
    core.profile.set(&Settings::windowGeometry, "place");
}

} // namespace

class TestStorage : public QObject
{
    Q_OBJECT

private slots:
    void everythingComesBack_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("just saved") << QString();
        QTest::newRow("version 1") << "tests/game/samples/version1";
    }

    void everythingComesBack()
    {
        QFETCH(QString, sample);
        Machine machine;
        Machine other;
        Core played(other.environment());
        playALittle(played, other);
        if (sample.isEmpty()) {
            Core first(machine.environment());
            playALittle(first, machine);
        } else {
            copyFolder(sample, machine.home.path());
        }

        Core core(machine.environment());
        QCOMPARE(core.profile.takeProblems(), QStringList());
        QCOMPARE(core.profile.settings(), played.profile.settings());
        QCOMPARE(core.profile.progress(), played.profile.progress());
        QCOMPARE(core.profile.progress().dailies.size(), 1U);
        QVERIFY(core.draft.isOpen());
        QCOMPARE(core.draft.puzzle(), played.draft.puzzle());

        const Timeline loaded = core.session.snapshot();
        const Timeline expected = played.session.snapshot();
        QCOMPARE(loaded.games().size(), 4U);
        QCOMPARE(loaded.currentIndex(), 3);
        QCOMPARE(loaded.current().notes().time, 7s);
        for (std::size_t index = 0; index < loaded.games().size(); ++index) {
            const Game &game = loaded.games()[index];
            const Game &same = expected.games()[index];
            QCOMPARE(game.pack()->puzzles, same.pack()->puzzles);
            QCOMPARE(game.pack()->title, same.pack()->title);
            QCOMPARE(game.pack()->symbols, same.pack()->symbols);
            QCOMPARE(game.position(), same.position());
            QCOMPARE(game.history(), same.history());
            QCOMPARE(game.notes(), same.notes());
            QVERIFY(game.origin() == same.origin());
        }
    }

    void aMoveIsOnTheDiskWithoutAQuit()
    {
        Machine machine;
        Core core(machine.environment());
        core.session.press({0, 1});
        QVERIFY(QSignalSpy(&core.autosave, &Autosave::finished).wait(60000));

        Machine afterCrash;
        copyFolder(machine.home.path(), afterCrash.home.path());
        QCOMPARE(Core(afterCrash.environment()).session.game().history(), (History{{{0, 1}}, 1}));
    }

    void aPackIsStoredOnceAndGoesWithItsLastGame()
    {
        Machine machine;
        Core core(machine.environment());
        QSignalSpy saved(&core.autosave, &Autosave::finished);
        core.session.begin({std::make_shared<Pack>(Pack{.puzzles = std::vector<Puzzle>(500, {Board({9, 9}, 1)})}), 0});
        QVERIFY(saved.wait(60000));
        const QDir packs(machine.path("data/games/packs"));
        const QString largest = packs.entryInfoList(QDir::Files, QDir::Size).constFirst().filePath();
        const QDateTime longAgo(QDate(2001, 1, 1), QTime(0, 0));
        QFile file(largest);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(longAgo, QFileDevice::FileModificationTime));

        core.session.press({0, 0});
        core.session.visit(neighbour(core.session.game(), 1).value());
        QVERIFY(saved.wait(60000));
        QCOMPARE(QFileInfo(largest).lastModified(), longAgo);
        QVERIFY(machine.read("data/games/games.json").size() < 2000);

        for (int level = 1; level <= 6; ++level) {
            core.session.begin(levelGame(level));
            core.session.press({0, 0});
        }
        QVERIFY(saved.wait(60000));
        QVERIFY(!QFile::exists(largest));
    }

    void anUnreadableFileIsSetAside_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("keptAs");
        const auto row = [](const char *name, const char *file, const char *content, const char *keptAs) {
            QTest::newRow(name) << file << QByteArray(content) << keptAs;
        };
        row("games cut short", "data/games/games.json", "{\"format\":\"flip", "data/games.damaged-1/games.json");
        row("newer games", "data/games/games.json", R"({"format":"fliptile-games","version":2})",
            "data/games.newer-1/games.json");
        row("empty progress", "data/progress.json", "", "data/progress.json.damaged-1");
        row("progress of the wrong shape", "data/progress.json",
            R"({"format":"fliptile-progress","version":1,"stars":[]})", "data/progress.json.damaged-1");
        row("newer progress", "data/progress.json", R"({"format":"fliptile-progress","version":2})",
            "data/progress.json.newer-1");
        row("an unknown theme", "settings/settings.json",
            R"({"format":"fliptile-settings","version":1,"theme":"plaid"})", "settings/settings.json.damaged-1");
        row("newer settings", "settings/settings.json", R"({"format":"fliptile-settings","version":9})",
            "settings/settings.json.newer-1");
    }

    void anUnreadableFileIsSetAside()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, keptAs);
        Machine machine;
        copyFolder("tests/game/samples/version1", machine.home.path());
        machine.write(file, content);
        {
            Core core(machine.environment());
            const QStringList problems = core.profile.takeProblems();
            QCOMPARE(problems.size(), 1);
            QVERIFY2(problems[0].contains(keptAs.contains("newer") ? "newer Fliptile" : "is damaged"),
                     qPrintable(problems[0]));
            core.session.begin(levelGame(0));
            core.session.press({2, 2});
            core.profile.set(&Settings::theme, ThemeChoice::Dark);
        }
        QVERIFY(QFile::exists(machine.path(keptAs)));
        QCOMPARE(machine.read(keptAs), content);
        QCOMPARE(Core(machine.environment()).profile.takeProblems(), QStringList());
    }

    void oneDamagedPackDoesNotCostTheOtherGames()
    {
        Machine machine;
        copyFolder("tests/game/samples/version1", machine.home.path());
        const QStringList packs = filesIn(machine.path("data/games/packs"));
        for (const QString &name : packs) {
            if (machine.read("data/games/packs/" + name).contains("1200"))
                machine.write("data/games/packs/" + name, "1 1\n1\n");
        }
        {
            Core core(machine.environment());
            QCOMPARE(core.profile.takeProblems().size(), 1);
        }
        QCOMPARE(filesIn(machine.path("data/games.damaged-1/packs")), packs);
        const Core core(machine.environment());
        QCOMPARE(core.session.snapshot().games().size(), 3U);
        QCOMPARE(core.session.game().pack()->title, "Class 3b");
    }

    void theFirstWindowOwnsTheGameAndProgressMerges()
    {
        Machine machine;
        {
            Core first(machine.environment());
            Core second(machine.environment()); // closes before the first
            QVERIFY(first.slot.isOwned());
            QVERIFY(!second.slot.isOwned());
            second.session.press({2, 2});
            second.session.begin(levelGame(20));
            second.profile.set(&Settings::clockShown, false);
            for (const Cell cell : {Cell{0, 0}, Cell{0, 0}, Cell{2, 2}})
                first.session.press(cell);
            first.playNextPuzzle();
            first.session.press({1, 3});
            first.profile.set(&Settings::theme, ThemeChoice::Dark);
        }
        const Core core(machine.environment());
        QCOMPARE(levelIndex(core.session.game()), 1);
        QCOMPARE(core.profile.progress().stars(campaign().levels[0].id), 3);
        QCOMPARE(core.profile.progress().stars(campaign().levels[1].id), 3);
        QCOMPARE(core.profile.settings().theme, ThemeChoice::Dark);
        QVERIFY(!core.profile.settings().clockShown);
    }

    void theSecondWindowTakesOverWhenTheFirstHasClosed()
    {
        Machine machine;
        {
            auto first = std::make_unique<Core>(machine.environment());
            Core second(machine.environment());
            first->session.press({0, 0});
            second.session.visit(levelGame(20));
            second.session.press({1, 1});
            first.reset();
        }
        Core core(machine.environment());
        QCOMPARE(levelIndex(core.session.game()), 20);
        core.session.undo();
        core.session.undo();
        QCOMPARE(core.session.game().history(), (History{{{0, 0}}, 1}));
    }

    void aFailingSaveIsReportedOnceAndMadeGoodLater()
    {
        Machine machine;
        const QString obstacle = machine.write("data", "a file where the folder should be");
        {
            Core core(machine.environment());
            QSignalSpy saved(&core.autosave, &Autosave::finished);
            for (const Cell cell : {Cell{0, 0}, Cell{0, 0}, Cell{2, 2}}) {
                core.session.press(cell);
                QVERIFY(saved.wait(60000));
            }
            const QStringList problems = core.profile.takeProblems();
            QCOMPARE(problems.size(), 1);
            QVERIFY(problems[0].startsWith("Could not save"));
            QVERIFY(core.session.game().isSolved());
            QVERIFY(QFile::remove(obstacle));
        }
        const Core core(machine.environment());
        QCOMPARE(core.session.game().presses(), 3);
        QCOMPARE(core.profile.progress().stars(campaign().levels[0].id), 2);
    }
};

QTEST_GUILESS_MAIN(TestStorage)
#include "tst_storage.moc"
