#include "formats/io/readfile.h"
#include "game/gamemodel.h"
#include "game/levels/campaign.h"
#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "tests/support/keptwork.h"
#include "tests/support/machine.h"
#include "tests/support/obstacles.h"
#include "tests/support/pictures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <future>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

QStringList filesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Files);
}

QJsonObject jsonIn(const Machine &machine, const QString &name)
{
    return QJsonDocument::fromJson(machine.read(name)).object();
}

QString fileOf(const Game &game)
{
    return "data/work/" + gameIdOf(game.start()) + "/work.json";
}

void winLevel(GameModel &model, int index)
{
    model.session.begin(levelGame(index));
    while (!model.session.game().isSolved())
        model.session.press(solve(model.session.game().position()).plan().value().nextCell().value());
}

/// Leaves something of every kind to be saved. The samples of version 1 were saved after this.
void playALittle(GameModel &model, Machine &machine)
{
    model.session.setPlayerPresent(true);
    model.session.press({2, 2});

    model.launcher.playDaily({model.launcher.today()});
    model.hints.setPlanShown(true);
    model.hints.setPlanShown(false);
    while (!model.session.game().isSolved())
        model.session.press(solve(model.session.game().position()).plan()->nextCell().value());

    const Recipe recipe{
        {3, 4}, Goal::Off, {.wrap = true, .colors = 3}, ExactPar{2}, std::numeric_limits<std::uint64_t>::max()};
    model.session.begin({packOf({drawn("1200/0010/0002"), Goal::Off, recipe.rules}), 0, recipe});
    model.store.keep(model.store.find(model.session.timeline().work().id));

    const Rules shapes{.shape = Shape::perCell(), .stencils = {stencilBit(0, 0), stencilBit(0, -1)}};
    const Pack pack{
        "Class 3b", {{drawn("10"), Goal::On, shapes, "=1+1"}, {drawn("110/011"), Goal::Either, {}, "二"}}, {"#", "."}};
    model.session.begin({model.shelf.find(model.shelf.takeOpened(pack, {}))->pack, 1});
    model.session.press({0, 0});
    machine.steady += 7s;
    model.session.press({1, 1});
    model.session.undo();
    model.session.togglePencil({1, 2});
    model.helpRecorder.noteShown(Help::PressesLeft);
    model.draft.take({drawn("01/11"), Goal::On, {}, "Draft"});

    model.profile.set(&Settings::theme, ThemeChoice::HighContrast);
    model.profile.set(&Settings::language, "zh_CN");
    model.profile.set(&Settings::reducedMotion, true);
    model.profile.set(&Settings::clockShown, false);
    model.profile.set(&Settings::playbackSpeed, 4);
    model.profile.set(&Settings::recipe, recipe);
    model.profile.set(&Settings::recentFiles, {"/boards/a.txt"});
    model.profile.set(&Settings::lastFolder, "/boards");
    model.profile.set(&Settings::windowGeometry, "place");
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
        QTest::newRow("version 2 of the progress") << "tests/game/samples/version2";
        QTest::newRow("version 1 of the work") << "tests/game/samples/work1";
    }

    void everythingComesBack()
    {
        QFETCH(QString, sample);
        Machine machine;
        Machine other;
        GameModel played(other.environment());
        playALittle(played, other);
        if (sample.isEmpty()) {
            GameModel first(machine.environment());
            playALittle(first, machine);
        } else {
            machine.copyFrom(sample);
            // That sample has only the file that differs.
            if (sample.endsWith("version2"))
                machine.copyFrom("tests/game/samples/version1");
            // The first start moves the old layout, and the second reads what it wrote.
            QCOMPARE(GameModel(machine.environment()).autosave.takeNews(), QStringList());
            QVERIFY(!QFile::exists(machine.path("data/games")));
        }

        GameModel model(machine.environment());
        QCOMPARE(model.autosave.takeNews(), QStringList());
        QCOMPARE(model.profile.settings(), played.profile.settings());
        Progress progress = played.profile.progress();
        if (sample.endsWith("version1")) {
            // That version kept no chart, and its records had neither a difficulty nor a par.
            progress.games.clear();
            auto record = progress.sizeBests.extract(progress.sizeBests.begin());
            record.key().grade = Grade::Unknown;
            record.mapped().par.reset();
            progress.sizeBests.insert(std::move(record));
        }
        QCOMPARE(model.profile.progress(), progress);
        QCOMPARE(model.profile.progress().dailies.size(), 1U);
        QVERIFY(model.draft.isOpen());
        QCOMPARE(model.draft.puzzle(), played.draft.puzzle());

        QCOMPARE(model.session.game().notes().time, 7s);
        QCOMPARE(keptGames(model.store).size(), 4U);
        for (int back = 0; back < 4; ++back, model.session.goBack(), played.session.goBack()) {
            const Game &game = model.session.game();
            const Game &same = played.session.game();
            QCOMPARE(game.index(), same.index());
            QCOMPARE(game.pack()->puzzles, same.pack()->puzzles);
            QCOMPARE(game.pack()->title, same.pack()->title);
            QCOMPARE(game.pack()->symbols, same.pack()->symbols);
            QCOMPARE(game.position(), same.position());
            QCOMPARE(game.history(), same.history());
            Game::Notes notes = same.notes();
            notes.isOfItsDay = notes.isOfItsDay && sample.isEmpty(); // No sample has noted that.
            QCOMPARE(game.notes(), notes);
            QVERIFY(game.origin() == same.origin());
        }
    }

    void aMoveIsOnTheDiskWithoutAQuit()
    {
        Machine machine;
        GameModel model(machine.environment());
        model.session.press({0, 1});
        QVERIFY(eventually([&] {
            return machine.read(fileOf(levelGame(0))).contains("\"moves\":[1]")
                   && machine.read("data/work/whereabouts.json").contains(gameIdOf(levelGame(0).start()).toLatin1());
        }));

        Machine afterCrash;
        afterCrash.copyFrom(machine.home.path());
        QCOMPARE(GameModel(afterCrash.environment()).session.game().history(), (History{{{0, 1}}, 1}));
    }

    void aSaveWritesOnlyWhatHasChanged()
    {
        Machine machine;
        GameModel model(machine.environment());
        winLevel(model, 1);
        Pack pack{.puzzles = std::vector<Puzzle>(500, {Board({9, 9}, 1)})};
        model.launcher.playPack(model.shelf.takeOpened(std::move(pack), {}), 0);
        model.session.press({0, 0});
        QVERIFY(model.autosave.saveNow());
        const QDateTime longAgo(QDate(2001, 1, 1), QTime(0, 0));
        const auto files = [&](bool wereWritten) {
            QStringList names;
            for (QDirIterator all(machine.path("data/work"), QDir::Files, QDirIterator::Subdirectories);
                 all.hasNext();) {
                if ((all.nextFileInfo().lastModified() != longAgo) == wereWritten)
                    names << all.filePath();
            }
            return names;
        };
        for (const QStringList names = files(true); const QString &name : names) {
            QFile file(name);
            QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(longAgo, QFileDevice::FileModificationTime));
        }

        model.session.press({0, 1});
        QVERIFY(model.autosave.saveNow());
        QCOMPARE(files(true), QStringList{machine.path(fileOf(model.session.game()))});
        QVERIFY(machine.read(fileOf(model.session.game())).size() < 1000);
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
        row("whereabouts that lead out of the folder", "data/work/whereabouts.json",
            R"({"format":"fliptile-whereabouts","version":1,"games":["game/../.."],"drawing":"","solving":false,"unfinished":false})",
            "data/work/whereabouts.json.damaged-1");
        row("empty progress", "data/progress.json", "", "data/progress.json.damaged-1");
        row("progress of the wrong shape", "data/progress.json",
            R"({"format":"fliptile-progress","version":1,"stars":[]})", "data/progress.json.damaged-1");
        row("newer progress", "data/progress.json", R"({"format":"fliptile-progress","version":3})",
            "data/progress.json.newer-1");
        row("settings that are no JSON", "settings/settings.json", "theme=dark", "settings/settings.json.damaged-1");
        row("newer settings", "settings/settings.json", R"({"format":"fliptile-settings","version":9})",
            "settings/settings.json.newer-1");
    }

    void anUnreadableFileIsSetAside()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, keptAs);
        Machine machine;
        machine.copyFrom("tests/game/samples/version1");
        QDir().mkpath(machine.path("data/work"));
        machine.write(file, content);
        {
            GameModel model(machine.environment());
            const QStringList problems = model.autosave.takeNews();
            QCOMPARE(problems.size(), 1);
            QVERIFY2(problems[0].contains(keptAs.contains("newer") ? "newer Fliptile" : "is damaged"),
                     qPrintable(problems[0]));
            model.session.begin(levelGame(0));
            model.session.press({2, 2});
            model.profile.set(&Settings::theme, ThemeChoice::Dark);
        }
        QVERIFY(QFile::exists(machine.path(keptAs)));
        QCOMPARE(machine.read(keptAs), content);
        QCOMPARE(GameModel(machine.environment()).autosave.takeNews(), QStringList());
    }

    void damageToOneWorkCostsNoOther_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<std::size_t>("gamesLeft");
        QTest::newRow("one attempt") << QByteArray("\"moves\":[0]") << QByteArray("\"moves\":[99]") << std::size_t{2};
        QTest::newRow("the file") << QByteArray("{") << QByteArray("[") << std::size_t{1};
        QTest::newRow("its board") << QByteArray(".fliptile") << QByteArray(".gone") << std::size_t{1};
        QTest::newRow("a newer version") << QByteArray("\"version\":1") << QByteArray("\"version\":2")
                                         << std::size_t{1};
    }

    void damageToOneWorkCostsNoOther()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        Machine machine;
        {
            GameModel model(machine.environment());
            model.session.press({0, 0});
            model.session.restart();
            model.session.press({0, 1});
            winLevel(model, 1);
        }
        const QString file = fileOf(levelGame(0));
        const QByteArray damaged = machine.read(file).replace(from, to);
        machine.write(file, damaged);
        QFile::remove(machine.path("data/work/whereabouts.json"));
        QCOMPARE(GameModel(machine.environment()).autosave.takeNews().size(), 1);

        GameModel model(machine.environment());
        QCOMPARE(model.autosave.takeNews(), QStringList());
        QTEST(keptGames(model.store).size(), "gamesLeft");
        const QString keptAs = to.contains("version") ? ".newer-1/work.json" : ".damaged-1/work.json";
        QCOMPARE(machine.read(QString(file).replace("/work.json", keptAs)), damaged);
    }

    void aGameThatCannotBeOpenedIsJoinedByTheOnePlayedMeanwhile()
    {
        Machine machine;
        GameModel(machine.environment()).session.press({0, 0});
        {
            auto blocked = std::make_unique<OutOfReach>(machine.path(fileOf(levelGame(0))));
            GameModel model(machine.environment());
            QCOMPARE(model.session.game().presses(), 0);
            model.session.press({4, 4});
            QVERIFY(!model.autosave.saveNow());
            QVERIFY(model.autosave.obstacles().value(0).startsWith("Could not read"));
            QVERIFY(blocked->isInPlace());
            blocked.reset();
            QVERIFY(eventually([&] { return model.autosave.obstacles().isEmpty(); }));
        }
        const GameModel model(machine.environment());
        QCOMPARE(model.session.game().history(), (History{{{4, 4}}, 1}));
        QCOMPARE(model.session.earlierGame()->history(), (History{{{0, 0}}, 1}));
    }

    void whatIsNotUnderstoodStaysInItsFile()
    {
        const QByteArray sizes = R"([{"rows":3,"columns":3,"shape":"spiral","wrap":false,"colors":2,"presses":1,
            "milliseconds":1,"helped":false}, {"rows":5,"columns":5,"shape":"cross","wrap":false,"colors":2,"holes":4,
            "presses":1,"milliseconds":1,"helped":false}])";
        Machine machine;
        machine.copyFrom("tests/game/samples/version1");
        machine.write("data/progress.json", R"({"format":"fliptile-progress","version":1,"badges":[7],
            "stars":{"twins":2,"trio":"gold"},"dailies":{},"levels":{},"resets":0,"sizes":)"
                                                + sizes + "}");
        machine.write("settings/settings.json",
                      R"({"format":"fliptile-settings","version":1,"theme":"plaid","clockShown":false,"sound":1})");
        {
            GameModel model(machine.environment());
            QCOMPARE(model.autosave.takeNews(), QStringList());
            QCOMPARE(model.profile.progress().stars("twins"), 2);
            QVERIFY(model.profile.progress().sizeBests.empty());
            QVERIFY(!model.profile.settings().clockShown);
            winLevel(model, 0);
            model.profile.set(&Settings::reducedMotion, true);
        }
        const QJsonObject progress = jsonIn(machine, "data/progress.json");
        QCOMPARE(progress["stars"], (QJsonObject{{"first-light", 3}, {"twins", 2}, {"trio", "gold"}}));
        QCOMPARE(progress["sizes"], QJsonDocument::fromJson(sizes).array());
        QCOMPARE(progress["badges"], QJsonArray{7});
        const QJsonObject settings = jsonIn(machine, "settings/settings.json");
        QVERIFY(settings["theme"] == "plaid" && settings["sound"] == 1 && settings["reducedMotion"] == true);
    }

    void aFileThatCannotBeOpenedIsLeftAloneAndTriedAgain_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"data/progress.json", "settings/settings.json", "data/games/games.json",
                                 "data/games/packs/26e509c6391ea0c0ba82c887688cd39a0d567e8f.fliptile"})
            QTest::newRow(file) << file;
    }

    void aFileThatCannotBeOpenedIsLeftAloneAndTriedAgain()
    {
        QFETCH(QString, file);
        Machine machine;
        machine.copyFrom("tests/game/samples/version1");
        {
            auto blocked = std::make_unique<OutOfReach>(machine.path(file));
            GameModel model(machine.environment());
            winLevel(model, 2);
            model.profile.set(&Settings::lastFolder, "/new");
            QVERIFY(!model.autosave.saveNow());
            QVERIFY2(model.autosave.obstacles().value(0).startsWith("Could not read"),
                     qPrintable(model.autosave.obstacles().join(' ')));
            QVERIFY(blocked->isInPlace());
            blocked.reset();
            QVERIFY(eventually([&] { return model.autosave.obstacles().isEmpty(); }));
            QCOMPARE(model.autosave.takeNews(), QStringList());
        }
        // Both what was saved before and what was done meanwhile.
        GameModel model(machine.environment());
        QCOMPARE(model.profile.progress().stars("first-light"), 3);
        QCOMPARE(model.profile.progress().stars("twins"), 3);
        QCOMPARE(model.profile.settings().language, "zh_CN");
        QCOMPARE(model.profile.settings().lastFolder, "/new");
        QCOMPARE(levelIndex(model.session.game()), 2);
        QCOMPARE(model.draft.puzzle().title, "Draft");
        QVERIFY(std::ranges::any_of(keptGames(model.store),
                                    [](const Game &game) { return game.pack()->title == "Class 3b"; }));
    }

    void savesThatLoadSlowlyArriveAfterTheStart()
    {
        Machine machine{.loadPatience = 0ms};
        {
            GameModel model(machine.environment());
            Pack pack{.puzzles = std::vector<Puzzle>(30'000, {Board({9, 9}, 1)})};
            model.launcher.playPack(model.shelf.takeOpened(std::move(pack), {}), 7);
        }
        GameModel model(machine.environment());
        QCOMPARE(model.autosave.obstacles(), QStringList{"Opening your saved games…"});
        QVERIFY(eventually([&] { return model.autosave.obstacles().isEmpty(); }));
        QCOMPARE(model.session.game().index(), 7);
    }

#ifdef Q_OS_UNIX
    void aWinOnAFullDiskIsSavedOnceThereIsRoomAndEachFailureIsTold()
    {
        Machine machine;
        GameModel model(machine.environment());
        for (const int level : {0, 1}) {
            {
                const FullDisk full;
                winLevel(model, level);
                if (!eventually([&] { return !model.autosave.obstacles().isEmpty(); }))
                    break;
            }
            QCOMPARE(model.autosave.obstacles().size(), 1);
            QVERIFY(model.autosave.obstacles().constFirst().startsWith("Could not save"));
            QVERIFY(eventually([&] { return model.autosave.obstacles().isEmpty(); }));
        }
        QVERIFY(
            eventually([&] { return jsonIn(machine, "data/progress.json").value("stars").toObject().size() == 2; }));
    }
#else
    void aSaveThatAnotherProgramHoldsUpIsToldAndMadeLater()
    {
        Machine machine;
        GameModel model(machine.environment());
        winLevel(model, 0);
        QVERIFY(model.autosave.saveNow());
        {
            const OutOfReach held(machine.path("data/progress.json"));
            QVERIFY(held.isInPlace());
            winLevel(model, 1);
            QVERIFY(!model.autosave.saveNow());
            QVERIFY(model.autosave.obstacles().value(0).startsWith("Could not save"));
        }
        QVERIFY(eventually([&] { return model.autosave.obstacles().isEmpty(); }));
        QCOMPARE(jsonIn(machine, "data/progress.json").value("stars").toObject().size(), 2);
        QCOMPARE(filesIn(machine.path("data")), QStringList{"progress.json"});
    }

    void aFileThatIsHeldForAMomentIsWaitedFor()
    {
        Machine machine;
        const QString path = machine.write("held", "old");
        const auto whileHeld = [&](const auto &use) {
            auto held = std::make_unique<OutOfReach>(path);
            auto result = std::async(std::launch::async, use);
            const bool waits = result.wait_for(100ms) == std::future_status::timeout;
            held.reset();
            return result.get() && waits;
        };
        QVERIFY(whileHeld([&] { return readStoredFile(path) == "old"; }));
        QVERIFY(whileHeld([&] { return std::holds_alternative<QByteArray>(readInput(path)); }));
        QVERIFY(whileHeld([&] { return !saveFile(path, "new"); }));
        QCOMPARE(machine.read("held"), "new");
    }
#endif

    void aGameThatMayNotSaveReadsAllAndTouchesNothing()
    {
        Machine machine;
        machine.copyFrom("tests/game/samples/version1");
        machine.write("settings/settings.json", "damaged");
        const QByteArray before = machine.read("data/progress.json") + machine.read("data/games/games.json");
        {
            machine.maySave = false;
            GameModel model(machine.environment());
            QVERIFY(model.autosave.obstacles().constFirst().endsWith("nothing will be saved."));
            QCOMPARE(model.profile.progress().stars("first-light"), 3);
            winLevel(model, 2);
            QVERIFY(!model.autosave.saveNow());
        }
        QVERIFY(!QFile::exists(machine.path("data/work")));
        QCOMPARE(machine.read("data/progress.json") + machine.read("data/games/games.json"), before);
        QCOMPARE(filesIn(machine.path("settings")), QStringList{"settings.json"});
    }
};

QTEST_GUILESS_MAIN(TestStorage)
#include "tst_storage.moc"
