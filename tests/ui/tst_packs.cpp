#include "formats/io/filenames.h"
#include "formats/io/readfile.h"
#include "formats/reader.h"
#include "game/progress/puzzlekey.h"
#include "tests/ui/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// Each is solved by one press, at the place that its title names.
QByteArray packText(const QStringList &titles)
{
    const QMap<QString, QString> boards{
        {"left", R"("110", "100")"}, {"middle", R"("111", "010")"}, {"right", R"("011", "001")"}};
    QStringList puzzles;
    for (const QString &title : titles)
        puzzles << QString(R"({"title": "%1", "board": [%2]})").arg(title, boards[title.toLower()]);
    return QString(R"({"format": "fliptile", "version": 1, "title": "Trio", "puzzles": [%1]})")
        .arg(puzzles.join(u','))
        .toUtf8();
}

QByteArray trio()
{
    return packText({"left", "middle", "right"});
}

/// Each puzzle's title and cells.
QString contentOf(const QByteArray &bytes)
{
    QStringList parts;
    for (const Reading reading = std::get<Reading>(readBoards(bytes)); const Puzzle &puzzle : reading.document.puzzles)
        parts << QString::fromStdString(puzzle.title + ' ' + picture(puzzle.board));
    return parts.join(", ");
}

QString titlesOf(const Player &player)
{
    QStringList titles;
    for (const QStringList items = player.items("puzzles"); const QString &item : items)
        titles << item.section(u' ', 0, 0);
    return titles.join(u' ');
}

/// The packs that come with the game are listed last, until they are played.
QStringList ownPacks(const Player &player)
{
    const QStringList packs = player.items("packs");
    return packs.first(packs.size() - std::ssize(campaign().packs()));
}

} // namespace

class TestPacks : public QObject
{
    Q_OBJECT

private slots:
    void aNewInstallHasPacksWhoseLevelsArePlayedForStars()
    {
        Player player;
        player.keys("Ctrl+G");
        QCOMPARE(player.items("packs").size(), std::ssize(campaign().packs()));
        QCOMPARE(player.items("packs").constFirst(), "Chasing practice · 9 puzzles · 0 of 27 stars");
        player.find("packs")->setFocus();
        player.keys("Down, Return");
        for (const char *name : {"Balloon", "Serpent", "Twist", "Palm tree"}) {
            QCOMPARE(player.text("title"), name);
            player.solveUnaided();
            if (qstrcmp(name, "Palm tree") != 0)
                player.push("Next level");
        }
        QCOMPARE(player.text("milestone"), "Pack complete: Leftovers practice");
        player.keys("Ctrl+G");
        QCOMPARE(player.items("packs").constFirst(), "Leftovers practice · 4 puzzles · 12 of 12 stars");
    }

    void aPackThatComesWithTheGameIsChangedOnlyInACopy()
    {
        Player player;
        player.keys("Ctrl+G");
        const QString titles = titlesOf(player);
        player.keys("Del, Alt+Right, Return");
        player.solveUnaided();
        player.keys("Ctrl+G");
        QCOMPARE(titlesOf(player), titles);
        QVERIFY(!player.find("editPuzzle") && !player.find("addPuzzles") && !player.find("goal"));

        player.push("copyPack");
        QCOMPARE(ownPacks(player), QStringList{"Chasing practice (copy) · 9 puzzles · 3 of 27 stars"});
        player.push("deletePuzzle");
        QVERIFY(titlesOf(player).startsWith("Shirt"));
        player.push("share");
        player.chooseInPopup("Delete the pack");
        QCOMPARE(titlesOf(player), titles);
        player.push("share");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, player.chooseInPopup("Delete the pack"));
    }

    void aPackIsMadeMendedSharedAndFinished()
    {
        Player author;
        author.keys("Ctrl+G");
        author.push("newPack");
        author.type("packTitle", "For `you`");
        author.push("addPuzzles");
        author.chooseInPopup("Generate some…");
        author.type("count", "2");
        author.push("Add");
        QVERIFY(eventually([&] { return !author.dialog(); }));
        author.push("addPuzzles");
        author.chooseInPopup("Draw one");
        author.click({0, 0});
        author.push("appendToPack");
        author.push("backToPack");
        author.keys("End");
        QVERIFY(eventually([&] { return author.items("puzzles").constLast().contains("Unsolvable"); }));

        author.push("editPuzzle");
        author.click({0, 1});
        author.click({1, 0});
        author.type("draftTitle", "Corner");
        author.push("Replace puzzle 3");
        author.push("backToPack");
        QCOMPARE(author.items("puzzles").size(), 3);
        QVERIFY(eventually([&] { return author.items("puzzles").constLast().contains("Par 1"); }));
        author.choose(Command::CopyPackForChat);
        const QString message = QApplication::clipboard()->text();
        QCOMPARE(message.count(u'`'), 6);

        Player player;
        player.paste(message);
        for (int puzzle = 0; puzzle < 3; ++puzzle) {
            player.solveUnaided();
            QCOMPARE(player.text("winHeading"), "Perfect!");
            if (puzzle < 2)
                player.push("Next puzzle");
            player.settle();
        }
        QCOMPARE(player.text("title"), "Corner");
        player.keys("Ctrl+G");
        QCOMPARE(ownPacks(player), QStringList{"For `you` · 3 puzzles · 9 of 9 stars"});
    }

    void starsAndThePlaceSurviveReopeningRenamingAndReordering()
    {
        Machine machine;
        const QString path = machine.write("trio.fliptile", trio());
        {
            Player player(machine);
            player.open(path);
            player.solveUnaided();
            player.keys("PgDown");
            player.click({1, 0});
            player.keys("Ctrl+D");
        }
        machine.write("trio.fliptile", packText({"Right", "Left", "Middle"}));
        Player player(machine);
        player.open(path);
        QCOMPARE(player.text("title"), "Middle");
        QCOMPARE(player.text("presses"), "1");
        player.keys("Ctrl+G");
        QCOMPARE(ownPacks(player).size(), 1);
        QCOMPARE(player.items("puzzles").filter("3 stars").value(0).section(u' ', 0, 0), "Left");
    }

    void aPuzzlesKeyIsFixedAndCoversAllButItsTitle()
    {
        // printf '2 3 2 010/111/010 flat off 110100' | sha1sum
        const Puzzle plain{drawn("110/100")};
        QCOMPARE(keyOf(plain), "998480a191d0ef95f52dfa2597e67afdbf402911");
        QCOMPARE(keyOf({plain.board, Goal::Off, {}, "titled"}), keyOf(plain));
        QSet<QString> keys;
        const std::vector<Puzzle> different{
            plain,
            {drawn("11/01/00")},
            {plain.board, Goal::On},
            {plain.board, Goal(drawn("000/001"))},
            {plain.board, Goal::Off, {.wrap = true}},
            {plain.board, Goal::Off, {.colors = 3}},
            {plain.board, Goal::Off, {.shape = diagonal()}},
            {plain.board, Goal::Off, {.holes = Holes().with({2, 3}, {1, 2}, true)}},
            {plain.board, Goal::Off, {.shape = Shape::links(), .links = {{0, 1}, {}, {}, {}, {}, {}}}},
            {plain.board, Goal::Off, {.shape = Shape::links(), .links = {{0}, {1}, {}, {}, {}, {}}}}};
        for (const Puzzle &puzzle : different)
            keys << keyOf(puzzle);
        QCOMPARE(keys.size(), std::ssize(different));
    }

    void everyEditCanBeUndoneAndTheGameInPlayFollows()
    {
        Player player;
        player.open(player.machine().write("trio.fliptile", trio()));
        player.click({1, 1});
        player.keys("Ctrl+G");
        player.push("later");
        QCOMPARE(titlesOf(player), "middle left right");
        player.push("duplicate");
        player.type("puzzleTitle", "twin");
        QCOMPARE(titlesOf(player), "middle left twin right");
        player.find("puzzles")->setFocus();
        player.keys("Home, Del");
        QCOMPARE(titlesOf(player), "left twin right");
        player.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(titlesOf(player), "left middle right");
        QCOMPARE(player.text("packFile"), "As in trio.fliptile.");
        player.keys("Ctrl+Shift+Z, Esc");
        QVERIFY(player.text("summary").startsWith("2 of 3"));
        QCOMPARE(player.text("presses"), "1");
        QCOMPARE(player.machine().read("trio.fliptile"), trio());
    }

    void aGameRejoinsItsPackWhenItsPuzzleComesBack()
    {
        Player player(trio());
        player.click({1, 1});
        player.keys("Ctrl+G, Del, Del, Ctrl+Z, Ctrl+Z, Esc");
        QVERIFY(player.text("summary").startsWith("1 of 3"));
        QCOMPARE(player.text("presses"), "1");
    }

    void theEditedPuzzleIsStillTheChosenOne()
    {
        Player player(trio());
        player.keys("Ctrl+G, End");
        player.push("editPuzzle");
        player.push("backToPack");
        player.keys("Del");
        QCOMPARE(titlesOf(player), "left middle");
    }

    void aPackWhoseFileHasGoneCanBeSavedAgain()
    {
        Player player;
        const QString path = player.machine().write("trio.fliptile", trio());
        player.open(path);
        QVERIFY(QFile::remove(path));
        player.keys("Ctrl+G");
        QVERIFY(player.text("packFile").startsWith("Kept here"));
        player.keys("Ctrl+S");
        player.finishWriting();
        QCOMPARE(contentOf(player.machine().read("trio.fliptile")), contentOf(trio()));
    }

    void unsavedChangesSurviveARestartAndTheReopeningOfTheFile()
    {
        Machine machine;
        const QString path = machine.write("trio.fliptile", trio());
        {
            Player player(machine);
            player.open(path);
            player.keys("Ctrl+G, Del");
        }
        Player player(machine);
        player.open(path);
        player.keys("Ctrl+G");
        QCOMPARE(titlesOf(player), "left middle right");
        player.find("packs")->setFocus();
        player.keys("Down");
        QCOMPARE(titlesOf(player), "middle right");
        player.keys("Ctrl+S");
        player.finishWriting();
        QCOMPARE(contentOf(machine.read("trio.fliptile")), "middle 111/010, right 011/001");
        player.keys("Up");
        QCOMPARE(titlesOf(player), "left middle right");
        QVERIFY(player.text("packFile").startsWith("Kept here"));
    }

    void aFileThatChangedOnDiskIsLeftAsItIs()
    {
        Player player;
        player.open(player.machine().write("trio.fliptile", trio()));
        player.keys("Ctrl+G, Del");
        const QByteArray theirs = packText({"right"});
        player.machine().write("trio.fliptile", theirs);
        player.keys("Ctrl+S");
        player.finishWriting();
        QVERIFY2(player.notice().contains("has changed on disk"), qPrintable(player.notice()));
        QCOMPARE(player.machine().read("trio.fliptile"), theirs);

        player.push("share");
        player.chooseInPopup("Save as…");
        player.chooseFile(player.machine().path("mine"));
        QCOMPARE(contentOf(player.machine().read("mine.fliptile")), "middle 111/010, right 011/001");
        QCOMPARE(player.text("packFile"), "As in mine.fliptile.");
    }

    void aBoardAddedToTheOpenPacksFileIsInTheOpenPack()
    {
        Player player;
        const QString path = player.machine().write("trio.fliptile", trio());
        player.open(path);
        player.click({1, 1});
        player.choose(Command::AddToPack);
        player.chooseFile(path);
        QVERIFY(player.text("summary").startsWith("1 of 4"));
        player.choose(Command::ExportPack);
        player.chooseFile(player.machine().path("copy"));
        QCOMPARE(contentOf(player.machine().read("copy.fliptile")),
                 "left 110/100, middle 111/010, right 011/001, left 100/011");
    }

    void aGameWithNumbersIsAddedToAPackAsItStarted()
    {
        Player player(R"({"format": "fliptile", "version": 3, "puzzles": [{"board": ["110"], "counts": ["1.."]}]})");
        player.click({0, 2});
        for (int time = 0; time < 2; ++time) {
            player.choose(Command::AddToPack);
            player.chooseFile(player.machine().path("mine.fliptile"));
        }
        QCOMPARE(contentOf(player.machine().read("mine.fliptile")), " 110,  110");
    }

    void anExportSaysWhenItDropsTitles_data()
    {
        QTest::addColumn<bool>("drops");
        QTest::newRow("out.txt") << true;
        QTest::newRow("out.json") << true;
        QTest::newRow("out.csv") << false;
        QTest::newRow("out.fliptile") << false;
    }

    void anExportSaysWhenItDropsTitles()
    {
        Player player(trio());
        player.choose(Command::ExportPack);
        player.chooseFile(player.machine().path(QTest::currentDataTag()));
        QTEST(!player.machine().read(QTest::currentDataTag()).contains("middle"), "drops");
        QTEST(player.notice().contains("dropped titles"), "drops");
    }

    void aPuzzleCopiedForAChatPastesBackWithItsTitleAndRules()
    {
        const Puzzle puzzle{drawn("20/01"),
                            Goal::On,
                            {.wrap = true, .colors = 4, .holes = Holes().with({2, 2}, {0, 1}, true)},
                            "*Odd* _one_"};
        Player player;
        player.model().draft.open(puzzle);
        player.choose(Command::CopyPuzzleForChat);
        player.keys("F2, Ctrl+V");
        player.settle();
        QVERIFY(player.model().session.game().start() == puzzle);
    }

    void aRecipeWithFewPuzzlesGivesThoseAndSaysSo()
    {
        Player player;
        player.keys("Ctrl+G");
        player.push("newPack");
        player.push("addPuzzles");
        player.chooseInPopup("Generate some…");
        player.type("rows", "1");
        player.type("columns", "1");
        player.push("Add");
        QVERIFY(eventually([&] { return !player.dialog(); }));
        QCOMPARE(player.items("puzzles").size(), 1);
        QVERIFY(player.notice().contains("only 1 puzzle "));
    }

    void theKeysDoNothingToAnEmptyPack()
    {
        Player player(packText({"left", "right"}));
        player.keys("Ctrl+G, Del, Del, Del, Alt+Left, Alt+Right, Return");
        QCOMPARE(titlesOf(player), "");
        player.keys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(titlesOf(player), "left right");
    }

    void aDeletedPuzzleCanRejoinItsPackAfterARestart()
    {
        Machine machine;
        {
            Player player(machine);
            player.paste(trio());
            player.keys("Ctrl+G, Del");
        }
        Player player(machine);
        player.keys("Ctrl+H, Ctrl+Z");
        QCOMPARE(player.items("recent").size(), 1);
        player.keys("Ctrl+G");
        QCOMPARE(titlesOf(player), "left middle right");
    }

    void aPuzzleIsAmongTheDeletedExactlyWhileItIsOutOfItsPack()
    {
        Player player(trio());
        const auto deleted = [&player] { return player.model().store.list({deletedPrefix}).size(); };
        player.keys("Ctrl+G, Alt+Right, Del");
        QCOMPARE(deleted(), 1U);
        player.keys("Ctrl+Z");
        QCOMPARE(deleted(), 0U);
        player.push("editPuzzle");
        player.click({1, 2});
        player.push("appendToPack");
        player.keys("Ctrl+G, Ctrl+Z");
        QCOMPARE(deleted(), 1U);
    }

    void anEditStaysWithItsOwnPuzzle()
    {
        Player player(trio());
        player.keys("Ctrl+G");
        player.push("editPuzzle");
        player.click({1, 2});
        player.keys("Ctrl+G");
        player.push("duplicate");
        player.push("editPuzzle");
        QCOMPARE(player.cells(), "110/100");
        QVERIFY(player.find<QAbstractButton>("replaceInPack")->text().endsWith('2'));
        player.keys("Ctrl+G, Home");
        player.pick("goal", "All on");
        player.push("editPuzzle");
        QCOMPARE(player.cells(), "110/101");
        QVERIFY(player.find("replaceInPack"));
    }

    void anUnfinishedEditWaitsWithItsReplaceButton()
    {
        Machine machine;
        {
            Player player(machine);
            player.paste(trio());
            player.keys("Ctrl+G");
            player.push("editPuzzle");
            player.click({1, 2});
            player.keys("Ctrl+G");
            player.push("Solve");
            QVERIFY(player.find("replaceInPack"));
            player.keys("Ctrl+G, End");
            player.push("editPuzzle");
        }
        Player player(machine);
        QCOMPARE(player.text("aboutPack"), "“Trio” has this puzzle.");
        player.keys("Ctrl+G, Home");
        player.push("editPuzzle");
        QCOMPARE(player.cells(), "110/101");
        player.push("Replace puzzle 1");
        player.keys("Ctrl+H");
        QCOMPARE(player.items("recent").filter("Drawing"), QStringList());
    }

    void noPackGivesWayToOtherFilesOrToItsOwnName()
    {
        Player player;
        const QString path = player.machine().write("trio.fliptile", trio());
        player.open(path);
        QVERIFY(QFile::rename(path, path + ".moved"));
        player.choose(Command::AddToPack);
        player.chooseFile(path);
        for (int file = 0; file < 45; ++file) {
            player.window().openFile(
                player.machine().write(QString::number(file), contest(Board({1, file + 1}, 1)).toUtf8()));
            player.settle();
        }
        player.keys("Ctrl+G");
        QCOMPARE(ownPacks(player).size(), 47);
        QCOMPARE(ownPacks(player).filter("Trio · 3 puzzles").size(), 1);
    }

#ifdef Q_OS_LINUX
    void aFileWhoseNameIsNotUtf8IsSavedUnderThatName()
    {
        Player player;
        const QString path = player.machine().path("d") + pathFromBytes("\xe9j\xe0/caf\xe9.fliptile");
        std::filesystem::create_directory(systemPath(path).parent_path());
        std::filesystem::rename(systemPath(player.machine().write("trio", trio())), systemPath(path));
        player.window().openFile(path);
        player.settle();
        player.keys("Ctrl+G, Del, Ctrl+S");
        player.finishWriting();
        QCOMPARE(contentOf(std::get<QByteArray>(readInput(path))), "middle 111/010, right 011/001");
        QVERIFY(player.text("packFile").startsWith("As in"));
        QCOMPARE(std::filesystem::remove_all(systemPath(path).parent_path()), 2U);
    }
#endif
};

QTEST_MAIN(TestPacks)
#include "tst_packs.moc"
