#include "game/gamemodel.h"
#include "game/play/puzzleorder.h"
#include "game/progress/puzzlekey.h"
#include "tests/support/machine.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

int indexOf(const char *id)
{
    return campaign().indexOf(id).value();
}

bool hasLesson(const Level &level)
{
    return level.lesson.has_value();
}

} // namespace

/// Where the levels live: on the road or in a pack that comes with the game.
class TestRoad : public QObject
{
    Q_OBJECT

private slots:
    void theChaptersAndThenThePacksDivideTheLevels()
    {
        int next = 0;
        for (int index = 0; const Chapter &chapter : campaign().chapters) {
            QCOMPARE(chapter.firstLevel, next);
            QCOMPARE(chapter.isPack(), next >= std::ssize(campaign().road()));
            QVERIFY(chapter.levelCount > 1);
            for (; next < chapter.firstLevel + chapter.levelCount; ++next)
                QCOMPARE(campaign().levels.at(next).chapter, index);
            ++index;
        }
        QCOMPARE(next, std::ssize(campaign().levels));
        QVERIFY(!campaign().packs().empty());
    }

    void anIdOrAPuzzleFindsItsOwnLevel()
    {
        for (int index = 0; const Level &level : campaign().levels) {
            QCOMPARE(campaign().indexOf(level.id), index);
            QCOMPARE(campaign().indexOf(level.puzzle), index++);
        }
        QVERIFY(!campaign().indexOf("no-such-level") && !campaign().indexOf(Puzzle{Board({5, 5})}));
    }

    void somethingNewComesAtLeastEverySixthLevel()
    {
        for (const Chapter &chapter : campaign().roadChapters())
            QVERIFY2(std::ranges::any_of(chapter.levels().first(2), hasLesson), qPrintable(chapter.id));
        for (std::span<const Level> rest = campaign().road(); rest.size() >= 6; rest = rest.subspan(1))
            QVERIFY2(std::ranges::any_of(rest.first(6), hasLesson), qPrintable(rest.front().id));
    }

    void everyLevelHasALessonToLookUp()
    {
        for (int index = 0; index < std::ssize(campaign().levels); ++index)
            QVERIFY(hasLesson(campaign().levels.at(campaign().lessonFor(index))));
        QCOMPARE(campaign().lessonFor(indexOf("screen")), indexOf("crown"));
        QCOMPARE(campaign().lessonFor(indexOf("fuse")), indexOf("tracks"));
        QCOMPARE(campaign().lessonFor(indexOf("trophy")), indexOf("downhill"));
        QCOMPARE(campaign().lessonFor(indexOf("cat")), indexOf("heart"));
    }

    void theRoadAndEachPackAreSteppedThroughByThemselves()
    {
        const int last = static_cast<int>(campaign().road().size()) - 1;
        for (int index = 0; index < last; ++index)
            QCOMPARE(levelIndex(neighbour(levelGame(index), 1).value()), index + 1);
        QVERIFY(!hasNeighbour(levelGame(0), -1) && !hasNeighbour(levelGame(last), 1));
        for (const Chapter &pack : campaign().packs()) {
            const Game first = levelGame(pack.firstLevel);
            QVERIFY(!hasNeighbour(first, -1) && hasNeighbour(first, pack.levelCount - 1));
            QVERIFY(!hasNeighbour(first, pack.levelCount));
        }
    }

    // Stars are saved under the id, and games under the puzzle's key. Levels may move and new ones may join.
    void aReleasedIdKeepsItsPuzzleAndItsLesson()
    {
        QFile file("tests/game/samples/released-levels.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList lines = QString(file.readAll()).split('\n', Qt::SkipEmptyParts);
        QCOMPARE_GE(lines.size(), 203);
        for (const QString &line : lines) {
            const QStringList words = line.split(' ');
            const int index = campaign().indexOf(words.at(0)).value_or(-1);
            QVERIFY2(index >= 0, qPrintable(line));
            const Level &level = campaign().levels[index];
            QVERIFY2(keyOf(level.puzzle).startsWith(words.at(1)), qPrintable(line));
            QVERIFY2(level.lesson || !words.contains("lesson"), qPrintable(line));
        }
    }

    // In the sample, saved when both were on the road, Bat has been won and Shirt begun.
    void aLevelThatMovedIntoAPackKeepsItsStarsItsGameAndThePlace()
    {
        Machine machine;
        machine.copyFrom("tests/game/samples/road1");
        {
            GameModel model(machine.environment());
            QCOMPARE(model.autosave.takeNews(), QStringList());
            QCOMPARE(levelIndex(model.session.game()), indexOf("shirt"));
            QCOMPARE(model.session.game().presses(), 1);
            model.session.press({1, 1});
            model.launcher.playDaily({model.launcher.today()});
        }
        GameModel model(machine.environment());
        const WorkId id = model.shelf.list().front().id;
        const ShelvedPack &shelved = *model.shelf.find(id);
        QCOMPARE(shelved.pack->title, "Chasing practice");
        QCOMPARE(model.profile.progress().tally(shelved.pack->puzzles).stars, 3);
        QCOMPARE(model.profile.progress().levelBests.at("bat").presses, 6);
        model.launcher.playPack(id, shelved.place);
        QCOMPARE(levelIndex(model.session.game()), indexOf("shirt"));
        QCOMPARE(model.session.game().presses(), 2);
    }

    void aPackThatComesWithTheGameIsNeverChangedOrStored()
    {
        Machine machine;
        GameModel model(machine.environment());
        QCOMPARE(model.shelf.list().size(), campaign().packs().size());
        const WorkId id = model.shelf.list().front().id;
        const Pack before = *model.shelf.find(id)->pack;
        model.launcher.playPack(id, 1);
        model.shelf.change(id, {"Gone"});
        model.shelf.noteSaved(id, model.shelf.find(id)->pack, {"/pack.fliptile", "digest"});
        QVERIFY(model.shelf.takeOpened(before, {}) != id);
        QVERIFY(*model.shelf.find(id)->pack == before && model.shelf.find(id)->file.path.isEmpty());
        QCOMPARE(model.store.list({ShelvedPack::kind}).size(), 1U);
    }
};

QTEST_GUILESS_MAIN(TestRoad)
#include "tst_road.moc"
