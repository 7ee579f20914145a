#include "game/gamemodel.h"
#include "tests/support/keptwork.h"
#include "tests/support/machine.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

class TestOldLayout : public QObject
{
    Q_OBJECT

private slots:
    void version1OfTheShelfComesBack()
    {
        Machine machine;
        machine.copyFrom("tests/game/samples/shelf1");
        for (int start = 0; start < 2; ++start) {
            GameModel model(machine.environment());
            QCOMPARE(model.autosave.takeNews(), QStringList());
            const std::vector<ShelvedPack> packs = kept<ShelvedPack>(model.store);
            QCOMPARE(packs.size(), 2U);
            const ShelvedPack &shelved = packs.front();
            const Pack expected{"Class 3b",
                                {{drawn("110/100"), Goal::Off, {}, "One"}, {drawn("011/001")}},
                                {"#", "."},
                                {},
                                shelved.pack->id};
            QVERIFY(*shelved.pack == expected && shelved.isChanged());
            QCOMPARE(shelved.file.path, "/puzzles/class.txt");
            QCOMPARE(shelved.place, 1);
            QCOMPARE(model.profile.progress().stars(expected.puzzles.front()), 2);
            QCOMPARE(packs.back().pack->title, "Empty");
        }
    }

    void aMoveFromTheOldLayoutCanBeCutShortAnywhere_data()
    {
        QTest::addColumn<QString>("unwritten");
        QTest::addColumn<QStringList>("unremoved");
        const QStringList both{"games", "shelf"};
        QTest::newRow("not at all") << "" << QStringList();
        QTest::newRow("before anything") << "*" << both;
        QTest::newRow("before the games") << "game-*" << both;
        QTest::newRow("before the packs") << "pack-*" << both;
        QTest::newRow("before the old files go") << "" << both;
        QTest::newRow("between the old files") << "" << QStringList{"shelf"};
    }

    void aMoveFromTheOldLayoutCanBeCutShortAnywhere()
    {
        QFETCH(QString, unwritten);
        QFETCH(QStringList, unremoved);
        Machine machine;
        const QDateTime saved(QDate(2026, 12, 31), QTime(9, 0));
        const auto layOut = [&](const QStringList &folders) {
            machine.copyFrom("tests/game/samples/played1");
            for (const QStringList names{"games", "shelf"}; const QString &name : names) {
                if (QFile file(machine.path("data/%1/%1.json").arg(name)); file.open(QIODevice::ReadWrite))
                    file.setFileTime(saved, QFileDevice::FileModificationTime);
                if (!folders.contains(name))
                    QDir(machine.path("data/" + name)).removeRecursively();
            }
        };
        layOut({"games", "shelf"});
        QVERIFY(GameModel(machine.environment()).autosave.saveNow());
        layOut(unremoved);
        if (const QDir work(machine.path("data/work")); !unwritten.isEmpty()) {
            QFile::remove(work.filePath("whereabouts.json"));
            for (const QStringList names = work.entryList({unwritten}, QDir::Dirs | QDir::NoDotAndDotDot);
                 const QString &name : names)
                QFile::remove(work.filePath(name + "/work.json"));
        }

        GameModel model(machine.environment());
        QVERIFY(model.autosave.saveNow());
        QCOMPARE(QDir(machine.path("data")).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"work"});
        QCOMPARE(kept<Attempts>(model.store).size(), 4U);
        std::vector<int> presses;
        for (const Game &game : keptGames(model.store)) {
            if (!game.isUntouched())
                presses.push_back(game.presses());
        }
        QCOMPARE(presses, (std::vector{1, 2, 1, 1}));
        QCOMPARE(kept<ShelvedPack>(model.store).size(), 2U);
        QCOMPARE(kept<Drawing>(model.store).size(), 1U);
        QVERIFY(model.draft.isOpen());
        QCOMPARE(picture(model.session.game().position().board), "000/111/101");
        model.launcher.playDaily({{2026, 12, 31}});
        QCOMPARE(model.session.game().notes(), (Game::Notes{Help::NextCell, 2573ms}));
        QCOMPARE(model.session.game().history(), (History{{{1, 0}}, 1}));
        model.launcher.playPack(kept<ShelvedPack>(model.store).back().pack->id, 1);
        QCOMPARE(model.session.game().presses(), 1);
    }

    void oneDamagedPackDoesNotCostTheOtherGames()
    {
        Machine machine;
        machine.copyFrom("tests/game/samples/version1");
        const QStringList packs = QDir(machine.path("data/games/packs")).entryList(QDir::Files);
        for (const QString &name : packs) {
            if (machine.read("data/games/packs/" + name).contains("1200"))
                machine.write("data/games/packs/" + name, "1 1\n1\n");
        }
        {
            GameModel model(machine.environment());
            QCOMPARE(model.autosave.takeNews().size(), 1);
        }
        QCOMPARE(QDir(machine.path("data/games.damaged-1/packs")).entryList(QDir::Files), packs);
        GameModel model(machine.environment());
        QCOMPARE(keptGames(model.store).size(), 3U);
        QCOMPARE(model.session.game().pack()->title, "Class 3b");
    }
};

QTEST_GUILESS_MAIN(TestOldLayout)
#include "tst_oldlayout.moc"
