// Machines and graphs. All the cases are model-written.

#include "formats/writer.h"
#include "geometry/geometry.h"
#include "tests/formats/outcome.h"

#include <QLineF>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

const ReadOptions asEdges{.isEdgeList = true};

Puzzle puzzleOf(const QByteArray &text, const ReadOptions &options = {})
{
    return readingOf(text, options).document.puzzles.at(0);
}

QByteArray graphOf(int lights, const std::function<bool(int, int)> &areJoined)
{
    QByteArrayList pairs;
    for (int one = 0; one < lights; ++one) {
        for (int other = 0; other < one; ++other) {
            if (areJoined(one, other))
                pairs << QByteArray::number(one + 1) + ' ' + QByteArray::number(other + 1);
        }
    }
    return QByteArray::number(lights) + ' ' + QByteArray::number(pairs.size()) + '\n' + pairs.join('\n');
}

} // namespace

class SwitchesTest : public QObject
{
    Q_OBJECT

    const QByteArray m_machine = "[#..#] (2) (0,3) (1) (1,2) (3)";
    const QByteArray m_graph = "4 3\n1 2\n2 3\n2 4\n";

private slots:
    void aMachineIsLockedLightsAboveSwitches()
    {
        const Puzzle expected = puzzleOf(R"({"format": "fliptile", "version": 3, "puzzles": [{
            "board": ["0000_", "?????"], "goal": ["1001_", "?????"], "locked": ["11110", "00000"],
            "links": [[], [], [], [], [], [2], [0, 3], [1], [1, 2], [3]]}]})");
        QVERIFY(puzzleOf(m_machine).posesSameAs(expected));
        QCOMPARE(picture(*puzzleOf(m_machine, {.lit = "."}).goal.board()), "01100/00000");
    }

    void aGraphIsOneRowToTurnOn()
    {
        const Puzzle expected = puzzleOf(R"({"format": "fliptile", "version": 3, "puzzles": [{
            "board": ["0000"], "goal": "on", "links": [[0, 1], [0, 1, 2, 3], [1, 2], [1, 3]]}]})");
        QVERIFY(puzzleOf(m_graph, asEdges).posesSameAs(expected));
    }

    void readsLikeTheCleanText_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("notes");
        const auto row = [](const char *name, const QByteArray &text, int count = 1, int notes = 0) {
            QTest::newRow(name) << text << count << notes;
        };
        row("machine: braces", m_machine + " {4,6,2,9}\r\n");
        row("machine: braces first", "[#..#] (2) {x} (0,3) (1) (1,2) (3)");
        row("machine: no spaces", "[#..#](2)(0,3)(1)(1,2)(3)");
        row("machine: more spaces", " [ # . . # ]\t( 2 ), (0, 3), (1), (1 2), (3) ");
        row("machine: a broken line", "[#..#] (2) (0,\n3) (1)\n(1,2) (3)\n" + m_machine, 2);
        row("machine: a sheet", "[#..#],(2),\"(0,3)\",(1),\"(1,2)\",(3)");
        row("machine: digits", "[1, 0, 0, 1]: (2) (0,3) (1) (1,2) (3)");
        row("machine: a table", "| \\[#..#\\] | (2) (0,3) (1) (1,2) (3) |\n|---|---|");
        row("machine: counted and numbered", "2\n1. " + m_machine + "\n2. " + m_machine, 2);
        row("machine: a chat", "ann 12/10/2025 9:41\n" + m_machine);
        row("machine: answers between", m_machine + "\nAnswer: 1\n" + m_machine + " answer: 1\n" + m_machine, 3, 1);
        row("graph: counted", "2\n" + m_graph + m_graph, 2);
        row("machine: full width", "［＃．．＃］（２）（０，３）（１）（１，２）（３）");
        row("machine: in a post", "My input:\n```\n" + m_machine + "\n```\nAny ideas?", 1, 1);
        row("machine: quoted", "> " + m_machine + "\n> " + m_machine, 2);
        row("machine: strings", "[\"" + m_machine + "\",\n \"" + m_machine + "\"]", 2);
        row("machine: with its answer", "Input\n" + m_machine + "\nOutput\n1\n", 1, 1);
        row("graph: one line", "4 3 1 2 2 3 2 4");
        row("graph: commas", "\xef\xbb\xbf"
                             "4,3\r\n1,2\r\n2,3\r\n2,4\r\n");
        row("graph: dashes and brackets", "4 3\n1-2\n(3, 2)\n2 -- 4");
        row("graph: a loop and a pair twice", "4 5\n1 2\n2 1\n3 3\n2 3\n2 4");
        row("graph: remarks", "4 3 // lights, pairs\n1 2\n# the fork\n2 3\n2 4", 1, 1);
        row("graph: a judge's page", "Sample Input\n" + m_graph + "Sample Output\n1\n", 1, 1);
        row("graph: several", m_graph + '\n' + m_graph, 2);
        row("graph: several, closed", m_graph + m_graph + "0 0\n", 2);
    }

    void readsLikeTheCleanText()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, count);
        QFETCH(int, notes);
        const bool isGraph = QByteArray(QTest::currentDataTag()).startsWith("graph");
        const ReadOptions options{.isEdgeList = isGraph};
        const ReadResult result = readBoards(text, options);
        QVERIFY2(std::holds_alternative<Reading>(result), qPrintable(outcome(result)));
        const auto &reading = std::get<Reading>(result);
        QCOMPARE(std::ssize(reading.document.puzzles), count);
        QCOMPARE(reading.notes.size(), notes);
        for (const Puzzle &puzzle : reading.document.puzzles)
            QVERIFY(puzzle.posesSameAs(puzzleOf(isGraph ? m_graph : m_machine, options)));
    }

    void isRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &text, const char *cause) {
            QTest::newRow(name) << text << cause;
        };
        row("machine: lights from 1", "[.#] (1) (1,2)",
            "line 1, column 13: there is no light 2: they count from 0 to 1");
        row("machine: cut short", m_machine + "\n[.#] (1) (0,", "line 2, column 10: this \"(\" is not closed");
        row("machine: a lost bracket", "[.#] (1) 0,1)", "is no part of the list");
        row("machine: a damaged one", m_machine + "\n[.x] (0)", "line 2: \"[.x] (0)\" is no part of the list");
        row("machine: no switches", m_machine + "\n[##]", "line 2: this machine has no switches");
        row("machine: a light twice", "[.#] (1,1)", "names light 1 twice");
        row("machine: a letter", "[.#] (1) (a)", "\"a\" is not the number of a light");
        row("machine: a board beside it", m_machine + "\n101\n010", "line 2: \"101\" is no part of the list");
        row("machine: a legend", "# = off\n" + m_machine, "line 1: \"# = off\" is no part of the list");
        row("machine: a rule", "Each light has 3 states\n" + m_machine, "is no part of the list");
        row("machine: other symbols", "[.XX.] (3) (1,3)", "lights are written as in");
        row("machine: spaces for lights", "[#  #] (0) (1)", "lights are written as in");
        row("machine: a start", "start: #...\n" + m_machine, "is no part of the list");
        row("machine: a group after its braces", m_machine + " {1}\n(0,1)", "line 2: \"(0,1)\" is no part");
        row("machine: a question below", m_machine + "\n\n(1) Which ones?", "line 3: ");
        row("machine: a wrong count", "3\n" + m_machine, "line 1: this line counts 3 in the list, which has 1");
        row("machine: or rows with counts", "[#.#] (2)\n[.#.] (1)", "may be a switch or a remark");
        row("machine: or a row of digits with a count", "[0110] (1)", "may be a switch or a remark");
        row("machine: or a row of digits with a shape", "[011001] (2,3)", "may be a switch or a remark");
        row("graph: a goal", "Turn all lights off\n" + m_graph, "is no part of the list");
        row("graph: states below", m_graph + "1 0 1 0", "this pair is past the 0");
        row("graph: more pairs on a line", "4 2\n1 2 2 3 4 1 1 4", "this pair is past the 2");
        row("machine: too many switches", "[#]" + QByteArray(" (0)").repeated(513), "limit of 512");
        row("graph: lights from 0", "3 2\n0 1\n1 2", "line 2, column 1: there is no light 0: they count from 1 to 3");
        row("graph: weights", "3 2\n1 2 1\n2 3 1", "line 2, column 5: \"1\" is not a pair");
        row("graph: arrows", "3 2\n1->2\n2->3", "is not a pair");
        row("graph: too few pairs", "3 3\n1 2\n2 3", "line 1: the pairs end after 2, and this line says 3");
        row("graph: too many pairs", "5 1\n1 2\n4 1\n2 3",
            "line 3, column 1: this pair is past the 1 that the graph has");
        row("graph: a start", "The lights are on at first\n" + m_graph, "is no part of the list");
        row("graph: too many lights", "1025 0", "from 1 to 1024 lights");
        row("graph: none", "no numbers", "no graph was found");
    }

    void isRefusedWithItsCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString found =
            outcome(readBoards(text, {.isEdgeList = QByteArray(QTest::currentDataTag()).startsWith("graph")}));
        QVERIFY2(found.contains(cause), qPrintable(found));
    }

    void rowsInBracketsWithARemarkStayABoard()
    {
        for (const char *text : {"[#.#]\n[.#.] (3x2)", "[#][.][#] (1)\n[.][#][.] (2)", "Puzzle [...] (2024)\n101\n010"})
            QCOMPARE(outcome(readBoards(text, {.acceptsDoubts = true})), "101/010");
        QCOMPARE(picture(*puzzleOf("[.#] (1)").goal.board()), "01/00");
    }

    void wordsBeforeAnEntryAreItsTitle()
    {
        const Document document =
            readingOf("First\n" + m_machine + "\nSecond: " + m_machine + '\n' + m_machine).document;
        QCOMPARE(document.puzzles.at(0).title, "First");
        QCOMPARE(document.puzzles.at(1).title, "Second");
        QCOMPARE(document.puzzles.at(2).title, "");
    }

    void aRefusalOffersAGraphOnlyIfItIsOne()
    {
        const auto offersGraph = [](const QByteArray &text) {
            return std::ranges::any_of(std::get<ReadError>(readBoards(text)).remedies, &ReadOptions::isEdgeList);
        };
        QVERIFY(offersGraph(m_graph));
        QVERIFY(!offersGraph("4 3\n1 2\n2 3\n"));
    }

    void cellsHaveTheNumbersOfTheFile()
    {
        const Geometry ofMachine = Geometry::of(puzzleOf(m_machine));
        QCOMPARE(ofMachine.name({0, 0}), "light 0");
        QCOMPARE(ofMachine.name({1, 0}), "switch 1");
        QCOMPARE(ofMachine.name({1, 4}), "switch 5");
        QCOMPARE(Geometry::of(puzzleOf(m_graph, asEdges)).name({0, 3}), "light 4");
    }

    void everyListHasRoomForItsDiscsAndReadsBack_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::newRow("200 switches") << puzzleOf('[' + QByteArray(24, '#') + ']' + QByteArray(" (1,7)").repeated(200));
        QTest::newRow("one switch") << puzzleOf('[' + QByteArray(40, '#') + "] (3)");
        const auto row = [](const char *name, int lights, const std::function<bool(int, int)> &areJoined) {
            QTest::newRow(name) << puzzleOf(graphOf(lights, areJoined), asEdges);
        };
        row("one light", 1, [](int, int) { return false; });
        row("a path of 35", 35, [](int one, int other) { return one == other + 1; });
        row("all joined", 35, [](int, int) { return true; });
        row("a star", 60, [](int, int other) { return other == 0; });
        row("a tree", 200, [](int one, int other) { return (one - 1) / 2 == other; });
        row("pairs apart", 40, [](int one, int other) { return one == (other ^ 1); });
    }

    void everyListHasRoomForItsDiscsAndReadsBack()
    {
        QFETCH(Puzzle, puzzle);
        QVERIFY(puzzle.hasPlaces());
        for (const std::optional<Point> &one : puzzle.places) {
            for (const std::optional<Point> &other : puzzle.places)
                QVERIFY(&one == &other || !one || !other || std::hypot(one->x - other->x, one->y - other->y) > 1.4);
        }
        QVERIFY(puzzleOf(std::get<QByteArray>(writeBoards({.puzzles = {puzzle}}, Form::Fliptile))) == puzzle);
    }

    void aGridOfLinksIsDrawnWithoutACrossing()
    {
        constexpr int side = 6;
        // Numbered out of order, so that the ring that the layout starts from is no help.
        const auto areJoined = [](int one, int other) {
            const Cell a = Size{side, side}.cellAt(one * 11 % (side * side));
            const Cell b = Size{side, side}.cellAt(other * 11 % (side * side));
            return std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1;
        };
        const Puzzle puzzle = puzzleOf(graphOf(side * side, areJoined), asEdges);
        const Geometry geometry = Geometry::of(puzzle);
        std::vector<QLineF> middles;
        for (int one = 0; one < side * side; ++one) {
            for (const int other : puzzle.rules.links[one]) {
                if (const QLineF way(geometry.centre({0, one}), geometry.centre({0, other})); other < one)
                    middles.emplace_back(way.pointAt(0.1), way.pointAt(0.9));
            }
        }
        QCOMPARE(std::ssize(middles), 2 * side * (side - 1));
        for (const QLineF &one : middles) {
            for (const QLineF &other : middles)
                QVERIFY(&one == &other || one.intersects(other) != QLineF::BoundedIntersection);
        }
    }
};

QTEST_APPLESS_MAIN(SwitchesTest)
#include "tst_switches.moc"
