#include "tests/formats/outcome.h"

#include <QStringEncoder>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// A file that is read as `boards`, with a note that contains `note`, or else with none.
struct Case {
    const char *name;
    const char *text;
    const char *boards = "101/010";
    const char *note = "";
};

constexpr Case contestText[] = {
    {"spaced", "2 3\n1 0 1\n0 1 0\n"},
    {"packed", "2 3\n101\n010"},
    {"on one line", "2 3 1 0 1 0 1 0"},
    {"on one line, packed", "2 3 101010"},
    {"on one line, by rows", "2 3 101 010"},
    {"all cells on the second line", "2 3\n1 0 1 0 1 0"},
    {"a cell on each line", "2 3\n1\n0\n1\n0\n1\n0\n"},
    {"rows and columns on two lines", "2\n3\n101\n010"},
    {"stray spaces and tabs", " 2\t 3 \n\t1  0\t1\t\n0\t\t1\t0  \n"},
    {"blank lines", "\n\n2 3\n\n101\n\n010\n\n"},
    {"repeated", "2 3\n101\n010\n1 2\n1 1\n1 1 0\n", "101/010 11 0"},
    {"closed by 0 0", "2 3\n101\n010\n0 0\n"},
    {"data after 0 0", "2 3\n101\n010\n0 0\n1 1\n1\n", "101/010", "line 4: this line ends"},
    {"a row 0 0 is no end", "2 2\n0 0\n0 0\n0 0\n", "00/00"},
    {"1x1", "1 1\n1", "1"},
    {"1x1 in symbols", "1 1\n#\n1 1\n.", "1 0"},
    {"one row", "1 2\n1 0", "10"},
    {"one column", "2 1\n1\n0", "1/0"},
    {"a header of ones and zeros", "1 10\n1010101010", "1010101010"},
    {"symbols on the header's line", "2 3 x.x.x."},
    {"in a spreadsheet", "2,3,\n1,0,1\n0,1,0\n"},
    {"with slashes", "2 3\n101/010"},
    {"with an array", "2 3\n[[1,0,1],[0,1,0]]"},
    {"with remarks", "2 3 // rows, columns\n101 # first row\n010", "101/010", "line 1 and 1 more: the text"},
    {"after a label", "Input: 2 3\n101\n010\nOutput: 3"},
    {"a judge's page", "Sample Input\n2 3\n101\n010\nSample Output\n0 0 0\n1 1 1\n", "101/010", "output heading"},
    {"a judge's page in Chinese", "样例输入\n2 3\n101\n010\n样例输出\n3\n", "101/010", "output heading"},
};

constexpr Case bareGrids[] = {
    {"packed", "101\n010"},
    {"spaced", "1 0 1\n0 1 0\n"},
    {"one cell", "1", "1"},
    {"one row", "1 1 1", "111"},
    {"one row as long as a square", "110010001", "110010001"},
    {"rows as long as squares", "1,1,0,0,1,0,0,0,1\n0,0,0,1,1,1,0,0,0", "110010001/000111000"},
    {"one row like a number", "10", "10"},
    {"1 over 0 is a column", "1\n0", "1/0"},
    {"1 1 over 1 0 is a square", "1 1\n1 0", "11/10"},
    {"after labels", "Input: 101\n010\nInput: 111\n000", "101/010 111/000"},
    {"double-spaced", "101\n\n010\n"},
    {"squares parted by blank lines", "10\n01\n\n11\n00", "10/01 11/00"},
    {"blocks of different widths", "101\n010\n\n11\n00\n10", "101/010 11/00/10"},
    {"double-spaced squares", "10\n\n01\n\n\n\n11\n\n00", "10/01 11/00"},
    {"line ends lost in a chat", "101 010"},
    {"two fences", "```\n101\n010\n```\n```\n111\n000\n```", "101/010 111/000"},
    {"a ruler between boards", "101\n010\n---\n111\n000", "101/010 111/000"},
};

constexpr Case loneNumbers[] = {
    {"a side", "2\n10\n01", "10/01"},
    {"a side for each", "2\n10\n01\n3\n101\n010\n111\n", "10/01 101/010/111"},
    {"sides closed by 0", "2\n10\n01\n0\n", "10/01"},
    {"a side over one line", "3\n101010111", "101/010/111"},
    {"a count, split evenly", "2\n101\n010\n111\n000", "101/010 111/000"},
    {"a count of one", "1\n101\n010"},
    {"a count of blocks", "2\n101\n010\n\n111\n000", "101/010 111/000"},
    {"a count of titled blocks", "2\nCase 1:\n101\n010\nCase 2:\n1\n0", "101/010 1/0"},
    {"a count with headers", "2\n2 3\n101\n010\n1 1\n1", "101/010 1"},
    {"a count with sides", "2\n2\n10\n01\n1\n1", "10/01 1"},
    {"a count of lines", "2\n101/010\n1/0", "101/010 1/0"},
    {"a count of rows", "2\n101\n010", "101 010"},
    {"count and side agree", "2\n10\n01\n11\n00", "10/01 11/00"},
    {"squares parted by blank lines", "3\n101\n010\n111\n\n000\n111\n000", "101/010/111 000/111/000"},
    {"eleven boards", "11\n1\n1\n1\n1\n1\n0\n0\n0\n0\n0\n1", "1 1 1 1 1 0 0 0 0 0 1"},
};

constexpr Case titled[] = {
    {"closed by end", "simple\n#.#\n.#.\nend"},
    {"more after end", "101\n010\nend\nLevel 2\n111\n000", "101/010 111/000"},
    {"two", "one\n#.#\n.#.\ntwo\n###\n...\nend\n", "101/010 111/000"},
    {"notes all round", "Input:\n101\n010\nOutput: 3\nGood luck!", "101/010", "\"Good luck!\" was left out"},
    {"Case 1 over spaced rows", "Case 1\n1 0 1\n0 1 0"},
    {"a title that ends in ones and zeros", "Level 101\n101\n010"},
    {"a level's number with zeros before it", "Level 001\n101\n010"},
    {"long numbers that count on", "Map 10001\n0\nMap 10002\n10101\n01010", "0 10101/01010"},
    {"titles that count on", "Level 9\n10\n01\nLevel 10\n11\n00", "10/01 11/00"},
    {"a title that starts with them", "10 lights\n101\n010"},
    {"numbers that are no rows", "Map 001\n101/010\nWorld 1-10\n10101\n01010", "101/010 10101/01010"},
    {"a short name and a number", "Lv 1\n101\n010"},
    {"a word and a number", "level1\n10101\n01010", "10101/01010"},
    {"a fraction", "Level 10/11\n101\n010"},
    {"a size", "2x3\n101\n010"},
    {"a date", "2024-03-25\n101\n010"},
    {"#1", "#1\n10101\n01010", "10101/01010"},
    {"#1 over narrow rows", "#1\n111\n111\nP2\n101\n010", "111/111 101/010"},
    {"#10 after #9", "#9\n1010\n0101\n#10\n1111\n0000", "1010/0101 1111/0000"},
    {"Bob", "Bob\nbwwb\nwbbw", "1001/0110"},
    {"Anna", "Anna\n10", "10"},
    {"single letters", "A\n101\n010\nB\n111\n000", "101/010 111/000"},
    {"a Markdown heading", "### Level 1\n#.#\n.#."},
    {"decorated", "--- Board 2 ---\nx-x\n-x-"},
    {"underlined", "Title\n=====\n101\n010"},
    {"dashes too long for a row", "Title\n-----\nx-x\n-x-"},
    {"dashes as long as a row", "Top\n---\nx-x\n-x-", "000/101/010"},
    {"brackets", "[Level one]\n(easy)\n101\n010"},
};

constexpr Case oneLine[] = {
    {"slashes", "101/010"},
    {"bars", "x-x|-x-|"},
    {"several", "101/010\n000|001|\n", "101/010 000/001"},
    {"unlit rows", "x-x|-x-|\n---|---|", "101/010 000/000"},
    {"spaced", "1 0 1 / 0 1 0"},
    {"a column", "1/0/1", "1/0/1"},
    {"bars between single cells", "1|0|1", "101"},
    {"captions", "Easy: 101/010\n2. 11/00\n- 10/01\nhard 111/000", "101/010 11/00 10/01 111/000"},
    {"inline code", "`101/010`"},
};

constexpr Case arrays[] = {
    {"JSON", "[[1,0,1],[0,1,0]]"},
    {"pretty JSON", "[\n  [\n    1,\n    0\n  ],\n  [\n    0,\n    1\n  ]\n]\n", "10/01"},
    {"assigned", "mat = [[1,0,1],[0,1,0]]\nmat = [[0]]", "101/010 0"},
    {"a LeetCode example", "Input: mat = [[1,0,1],[0,1,0]]\nOutput: 3\nExplanation: flip (1, 0) then [0,1] too."},
    {"with its answer", "Input: m = [[1,0,1],[0,1,0]]\nOutput: [[0,0,0],[1,1,1]]\nInput: m = [[1]]", "101/010 1",
     "line 2: what stands under an output"},
    {"NumPy", "[[1 0 1]\n [0 1 0]]"},
    {"NumPy floats", "array([[1., 0., 1.],\n       [0., 1., 0.]], dtype=float32)"},
    {"NumPy truth", "[[ True False  True]\n [False  True False]]"},
    {"a wrapped NumPy row", "[[1 0\n  1]\n [0 1\n  0]]"},
    {"a Python prompt", ">>> m = [[1, 0, 1],\n...      [0, 1, 0]]\n>>> "},
    {"IPython", "In [1]: m\nOut[1]: [[1, 0, 1], [0, 1, 0]]"},
    {"printed rows", "[1, 0, 1]\n[0, 1, 0]\n"},
    {"tuples", "((1, 0, 1), (0, 1, 0))"},
    {"a list of tuples", "[(1, 0, 1), (0, 1, 0)]"},
    {"comments", "m = [  # the board\n  [1, 0, 1],  # top\n  [0, 1, 0],\n]"},
    {"C", "int a[10][10] = {\n  {1,0,1}, // top\n  {0,1,0}, /* end */\n};"},
    {"Java", "int[][] a = new int[][]{{1,0,1},{0,1,0}};"},
    {"MATLAB", "A = [1 0 1; 0 1 0];"},
    {"strings", "[\"101\",\"010\"]"},
    {"strings of symbols", "grid = [\n  '#.#',\n  '.#.',\n]"},
    {"curly quotes", "[“101”, “010”]"},
    {"characters", "[['#','.','#'],['.','#','.']]"},
    {"unquoted symbols", "[[# . #]\n [. # .]]"},
    {"several in one", "[[[1,0,1],[0,1,0]],[[1]]]", "101/010 1"},
    {"several lists of strings", "[[\"101\",\"010\"],[\"11\"]]", "101/010 11"},
    {"in objects", "[{\"name\": \"a\",\n \"board\": [[1,0,1],[0,1,0]]}]"},
};

constexpr Case tables[] = {
    {"commas", "1,0,1\n0,1,0"},
    {"semicolons", "1;0;1\n0;1;0"},
    {"tabs", "1\t0\t1\n0\t1\t0"},
    {"padded", "1, 0 ,\t1\n0 , 1, 0"},
    {"quotes", "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"0\""},
    {"a whole row in one field", "\"1,0,1\"\n\"0,1,0\""},
    {"packed rows in one column", "Board,,\n'101,,\n'010,,"},
    {"decimals", "1.0,0.0,1.0\n0.00,1.00,0.00"},
    {"exponents", "1E+00,0E+00,1E+00\n0,1,0"},
    {"savetxt", "1.000e+00 0.000e+00 1.000e+00\n0.000e+00 1.000e+00 0.000e+00"},
    {"decimal commas", "1,0;0,0;1,0\n0,0;1,0;0,0"},
    {"truth values", "TRUE,FALSE,TRUE\nfalse,true,false"},
    {"German truth values", "WAHR;FALSCH;WAHR\nFALSCH;WAHR;FALSCH"},
    {"sep=", "sep=;\n1;0;1\n0;1;0"},
    {"margins", ",,,,\n,1,0,1,\n,0,1,0,\n,,,,\n"},
    {"quoted margins", "\"\",\"1\",\"0\",\"1\"\n\"\",\"0\",\"1\",\"0\""},
    {"commas at the ends of rows", "1,0,1,\n0,1,0"},
    {"boards of two widths", "1,0,1\n0,1,0\n,,\n1,1,\n0,0,", "101/010 11/00"},
    {"pandas", ",0,1,2\n0,1,0,1\n1,0,1,0"},
    {"pandas with names", ",a,b,c\n0,1,0,1\n1,0,1,0"},
    {"R", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,1\n\"2\",0,1,0"},
    {"labels between tabs", "\tA\tB\tC\ntop\t1\t0\t1\nlow\t0\t1\t0"},
    {"column numbers", "1;2;3\n1;0;1\n0;1;0"},
    {"column names", "A,B,C\n1,0,1\n0,1,0"},
    {"aligned by double tabs", "1\t\t0\t\t1\n0\t\t1\t\t0"},
    {"Markdown", "| a | b | c |\n|---|:-:|---|\n| 1 | 0 | 1 |\n| 0 | 1 | 0 |"},
    {"Markdown without a head", "| 1 | 0 | 1 |\n|---|---|---|\n| 0 | 1 | 0 |"},
    {"Markdown with dashes for cells", "| | | |\n|---|---|---|\n| x | - | x |\n| - | - | - |", "101/000"},
    {"Markdown with column numbers", "|1|2|3|\n|-|-|-|\n|1|0|1|\n|0|1|0|"},
    {"a drawn frame", "+---+---+---+\n| 1 | 0 | 1 |\n+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+"},
    {"box drawing", "┌─┬─┬─┐\n│1│0│1│\n├─┼─┼─┤\n│0│1│0│\n└─┴─┴─┘"},
};

constexpr Case symbols[] = {
    {"b w", "bwb\nWBW"},
    {"squares", "■□■\n□■□"},
    {"circles", "● ○ ●\n○ ● ○"},
    {"emoji", "⬛\ufe0f⬜\ufe0f⬛\n⬜⬛⬜\ufe0f"},
    {"keycaps", "1\ufe0f\u20e30\ufe0f\u20e31\ufe0f\u20e3\n0\ufe0f\u20e31\ufe0f\u20e30\ufe0f\u20e3"},
    {"yellow and black", "🟨⬛🟨\n⬛🟨⬛"},
    {"Y and N", "y n y\nN Y N"},
    {"star and dot", "*.*\n.*."},
    {"O and dash", "O-o\n-O-"},
    {"rows of one symbol each", "###\n---", "111/000"},
    {"x alone", "xx\nXX", "11/11"},
    {"dots alone", "..\n..", "00/00"},
    {"dots turned into an ellipsis", "x…\n…x", "1000/0001"},
    {"dashes turned into en dashes", "x – x\n- x –"},
};

constexpr Case noise[] = {
    {"CRLF", "101\r\n010\r\n"},
    {"CR", "101\r010\r"},
    {"mixed line ends", "2 3\r101\r\n010\n"},
    {"doubled CR", "101\r\r\n010\r\r\n"},
    {"Unicode line ends", "2 3\u2028101\v010"},
    {"a byte-order mark", "\ufeff2 3\n101\n010"},
    {"the end of a DOS file", "101\r\n010\r\n\x1a"},
    {"odd spaces", "1\u00a00\u00a01\n0\u30001\u30000\u200b"},
    {"full width", "１，０，１\n０，１，０"},
    {"a fence", "Try this:\n```text\n101\n010\n```\n"},
    {"a fence on the rows' lines", "```101\n010```"},
    {"a quoted message", "> 101\n>\n> 010"},
};

constexpr Case flipIds[] = {
    {"width first", "3x2:d3a6665cb,a8"},
    {"several", "First\n3x2c:D3A6665CB,A8\n\nGame ID: 1x1:8,8\n", "101/010 1"},
    {"in an address", "https://example.org/flip.html#3x2:d3a6665cb,a8"},
};

template <std::size_t count>
void addCases(const char *form, const Case (&cases)[count])
{
    for (const Case &one : cases)
        QTest::addRow("%s: %s", form, one.name) << QByteArray(one.text) << QString(one.boards) << QString(one.note);
}

QStringList titlesOf(const QByteArray &bytes)
{
    QStringList titles;
    for (const Puzzle &puzzle : readingOf(bytes).document.puzzles)
        titles.append(QString::fromStdString(puzzle.title));
    return titles;
}

} // namespace

class ReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEachForm_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("boards");
        QTest::addColumn<QString>("note");
        addCases("contest text", contestText);
        addCases("bare grid", bareGrids);
        addCases("lone number", loneNumbers);
        addCases("titled", titled);
        addCases("one line", oneLine);
        addCases("array", arrays);
        addCases("table", tables);
        addCases("symbols", symbols);
        addCases("noise", noise);
        addCases("Flip", flipIds);
    }

    void readsEachForm()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, boards);
        QFETCH(QString, note);
        QCOMPARE(outcome(readBoards(text)), boards);
        const QString notes = readingOf(text).notes.join(u'\n');
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
    }

    void examplesInTheManualAreRight()
    {
        QFile manual("docs/board-files.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString table = QString::fromUtf8(manual.readAll()).section("## Forms to read", 1).section("\n\n", 2, 2);
        int examples = 0;
        for (const QString &row : table.split(u'\n').mid(2)) {
            for (QString example : row.section(" | ", -1).chopped(2).split(" · ")) {
                example = example.remove(u'`').replace("⏎", "\n").replace("\\|", "|");
                QCOMPARE(outcome(readBoards(example.toUtf8())), "101/010");
                ++examples;
            }
        }
        QVERIFY(examples > 15);
    }

    void decodesWideText()
    {
        using Converter = QStringConverter;
        for (const auto encoding : {Converter::Utf16LE, Converter::Utf16BE, Converter::Utf32LE, Converter::Utf32BE}) {
            const QByteArray marked = QStringEncoder(encoding, Converter::Flag::WriteBom)(u"第一\r\n■□■\r\n□■□");
            QCOMPARE(outcome(readBoards(marked)), "101/010");
            QCOMPARE(titlesOf(marked), {"第一"});
        }
        for (const auto encoding : {Converter::Utf16LE, Converter::Utf16BE})
            QVERIFY(remedied(QStringEncoder(encoding)(u"2 3\r\n101\r\n010")).contains("101/010"));
    }

    void otherEncodingsAreReadOnlyByName()
    {
        const std::tuple<const char *, QByteArray, const char *> titles[] = {
            {"GBK", "\xb5\xda\xd2\xbb\xcc\xe2", "第一题"},
            {"windows-1252", "R\xe4tsel \x93neu\x94", "Rätsel “neu”"},
            {"windows-1251", "\xc7\xe0\xe4\xe0\xf7\xe0", "Задача"},
            {"Shift_JIS", "\x96\xe2\x91\xe8", "問題"}};
        for (const auto &[encoding, bytes, title] : titles) {
            const Reading named = readingOf(bytes + "\n101\n010", {.encoding = encoding});
            QCOMPARE(named.document.puzzles.at(0).title, title);
            QCOMPARE(named.notes, {});
            const Reading unnamed = readingOf(bytes + "\n101\n010");
            QCOMPARE(pictures(unnamed.document), "101/010");
            QCOMPARE(unnamed.document.puzzles[0].title, "");
            QVERIFY(unnamed.needsEncoding);
        }
        for (const char *cells : {"1\2400\2401\n0\2401\2400", "\xa1\xf6\xa1\xf5\n\xa1\xf5\xa1\xf6", "x\xb7x\nxxx"})
            QVERIFY2(std::get<ReadError>(readBoards(cells)).needsEncoding, cells);
        QCOMPARE(outcome(readBoards("\ufeff■□", {.encoding = "GBK"})), "10");
        QVERIFY(outcome(readBoards("10", {.encoding = "Klingon"})).startsWith("the encoding \"Klingon\" is unknown"));
    }

    void aStartWithAGoalIsOnePuzzle()
    {
        const Document pack = readingOf("One\nStart:\n#.\n..\nGoal:\n..\n.#\nTwo\nStart\n##\nEnd\n.#").document;
        QCOMPARE(pack.puzzles, (std::vector<Puzzle>{{drawn("10/00"), Goal(drawn("00/01")), {}, "One"},
                                                    {drawn("11"), Goal(drawn("01")), {}, "Two"}}));
        const QByteArray text = "Start: 1_0\nGoal: 0_0";
        QCOMPARE(readingOf(text, {.lit = "0"}).document.puzzles.at(0).goal, Goal(drawn("101")));
        QCOMPARE(readingOf(text, {.goal = Goal::On}).document.puzzles.at(0).goal, Goal(Goal::On));
        QCOMPARE(outcome(readBoards("Goal:\n101\n010")), "101/010");
    }

    void flipsCopyHasTheBoardAndItsShapes()
    {
        QFile file("tests/formats/samples/flip-copy.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray id = file.readLine();
        const QByteArray copy = file.readAll();
        QVERIFY(readingOf(id).document.puzzles.at(0).rules.shape.isPerCell());
        QCOMPARE(readingOf(copy).document, readingOf(id).document);
        QCOMPARE(readingOf("Mine:\r\n```\r\n" + QByteArray(copy).replace("\n", "\r\n") + "```").document,
                 readingOf(id).document);
        for (qsizetype length = 3 * (copy.indexOf('\n') + 1); length < copy.trimmed().size(); ++length)
            QVERIFY2(readingOf(copy.first(length)).document.puzzles.empty(), copy.first(length));
        const QByteArray cross = "+---+---+\n|   |   |\n| ##|.. |\n|   |   |\n+---+---+";
        QCOMPARE(readingOf(cross).document.puzzles.at(0), Puzzle{drawn("10")});
    }

    void keepsTitlesAsPlainText()
    {
        QCOMPARE(titlesOf("<b>bold</b>\n1010101\n%1\n1010101\n&File\n1010101\n=1+1\n1010101"),
                 QStringList({"<b>bold</b>", "%1", "&File", "=1+1"}));
        QCOMPARE(titlesOf("Case 2:\n2 2\n10\n01\nInput:\n1 1\n1"), QStringList({"Case 2", ""}));
        QCOMPARE(titlesOf("\"Easy, really\",,\nA,B,C\n1,0,1"), {"Easy, really"});
        QCOMPARE(titlesOf("## **第１题，简单**\n101"), {"第１题，简单"});
        QCOMPARE(titlesOf("Top\n-----\nx-x"), {"Top"});
        QCOMPARE(titlesOf("red\x1b]0;title\x07\n101"), {"red\ufffd]0;title\ufffd"});
        QCOMPARE(readingOf("Homework\n\nFirst\n101\nSecond\n010").document.title, "Homework");
    }

    void offersEachReadingWithTheOptionsThatChooseIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("readings");
        const auto row = [](const char *name, const char *text, const char *readings) {
            QTest::newRow(name) << QByteArray(text) << QString(readings);
        };
        row("# against O", "#O\nO#", "10/01 or 01/10");
        row("# over O", "##\nOO", "00/11 or 11/00");
        row("r against w", "rw\nww", "10/00 or 01/11");
        row("words", "red blue\nblue blue", "01/11 or 10/00");
        row("other emoji", "🟥⬛\n⬛⬛", "10/00 or 01/11");
        row("# alone", "##\n##", "11/11 or 00/00");
        row("arrows", "<>\n>>", "10/00 or 01/11");
        row("O alone", "OO", "11 or 00");
        row("blocks", "101\n010\n\n111\n000", "101/010 111/000 or 101/010/111/000");
        row("uneven blocks", "101\n\n111\n000", "101 111/000 or 101/111/000");
        row("count or side", "2\n10\n01\n11\n00\n10\n10", "10/01/11 00/10/10 or 10/01 11/00 10/10");
        row("blocks and symbols", "r\nw\n\nw\nw", "1/0 0/0 or 0/1 1/1 or 1/0/0/0 or 0/1/1/1");
    }

    void offersEachReadingWithTheOptionsThatChooseIt()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, readings);
        const ReadResult result = readBoards(text);
        const auto sorted = [](const QString &all) {
            QStringList each = all.split(" or ");
            each.sort();
            return each;
        };
        QCOMPARE(sorted(outcome(result)), sorted(readings));
        for (const Alternative &alternative : std::get<Ambiguity>(result).alternatives) {
            QVERIFY(!alternative.description.isEmpty());
            QCOMPARE(outcome(readBoards(text, alternative.settling)), pictures(alternative.reading.document));
        }
    }

    void litSymbolOverridesTheDefault()
    {
        QCOMPARE(outcome(readBoards("101\n010", {.lit = "0"})), "010/101");
        QCOMPARE(outcome(readBoards("bw", {.lit = "W"})), "01");
        QCOMPARE(outcome(readBoards("TRUE,FALSE", {.lit = "false"})), "01");
        QCOMPARE(outcome(readBoards("⬛⬜", {.lit = "⬜\ufe0f"})), "01");
        QCOMPARE(outcome(readBoards("121\n211", {.lit = "2"})), "010/100");
        QCOMPARE(outcome(readBoards("##", {.lit = "O"})), "00");
        QCOMPARE(outcome(readBoards(crossId, {.lit = "0"})), "010/101");
        QCOMPARE(readingOf("#O", {.lit = "o"}).symbols, (Symbols{"O", "#"}));
    }

    void sizeCutsBareRows()
    {
        QCOMPARE(outcome(readBoards("101\n\n010\n111\n000", {.size = Size{2, 3}})), "101/010 111/000");
        QCOMPARE(outcome(readBoards("101010\n111000", {.size = Size{2, 3}})), "101/010 111/000");
        QCOMPARE(outcome(readBoards("10 11\n01 00\n11 11", {.size = Size{2, 2}})), "10/11 01/00 11/11");
        QVERIFY(outcome(readBoards("10 11\n01 00", {.size = Size{2, 2}})).contains("each line may be a board"));
        QCOMPARE(outcome(readBoards("1\n0", {.size = Size{1, 1}})), "1 0");
        QCOMPARE(outcome(readBoards("2 3\n101\n010", {.size = Size{2, 3}})), "101/010");
    }

    void withThreeColorsContestTextWinsIfItFits()
    {
        const ReadOptions three{.rules = {.colors = 3}};
        QCOMPARE(outcome(readBoards("2 2\n1 2\n0 1", three)), "12/01");
        QCOMPARE(readingOf("2 2\n1 2\n0 1", three).notes, {});
        QCOMPARE(outcome(readBoards("2 2\n1 2", three)), "22/12");
        QCOMPARE(outcome(readBoards("212\n020", three)), "212/020");
        QCOMPARE(readingOf("222", three).document.puzzles.at(0).rules.colors, 3);
    }

    void flipSaveKeepsItsMovesAndRedoHistory()
    {
        const QByteArray save = flipGame({"MOVE=M2,0", "SOLVE=S101010", "MOVE=M0,1", "MOVE=M1,1"}, 4);
        for (const QByteArray &text : {save, QByteArray(save).replace("\n", "\r\n"), "```\n" + save + "```"}) {
            const Document document = readingOf(text).document;
            QCOMPARE(pictures(document), "101/010");
            QCOMPARE(document.history, (History{{{0, 2}, {1, 0}, {1, 1}}, 2}));
            QCOMPARE(pictures(atCurrentPosition(document)), "010/101");
        }
    }

    void flipRestartReturnsToTheStart()
    {
        const QByteArrayList steps{"MOVE=M0,0", "RESTART=" + crossId.mid(4), "MOVE=M1,1"};
        QCOMPARE(readingOf(flipGame(steps, 4)).document.history, (History{{{1, 1}}, 1}));
        QCOMPARE(readingOf(flipGame(steps, 2)).document.history, (History{{{0, 0}}, 1}));
    }

    void flipMatrixBecomesTheRulesThatItEquals()
    {
        const auto rulesOf = [](const char *id) { return readingOf(id).document.puzzles.at(0).rules; };
        QCOMPARE(rulesOf("3x1:dd8,0"), Rules{});
        QCOMPARE(rulesOf("3x1:ff8,0"), Rules{.wrap = true});
        QCOMPARE(rulesOf("2x2:9669,0"), Rules{.shape = diagonal()});
        // The left cell flips both, and the right one only itself.
        const Stencil self = stencilBit(0, 0);
        QCOMPARE(rulesOf("2x1:d,0"),
                 (Rules{.shape = Shape::perCell(), .stencils = {Stencil(self | stencilBit(0, 1)), self}}));
    }

    void otherRulesTakeAGameAtItsCurrentPosition()
    {
        const QByteArray save = flipGame({"MOVE=M0,0"}, 2);
        QVERIFY(readingOf(save, {.goal = Goal::On}).document.history.has_value());
        const Reading wrapped = readingOf(save, {.rules = {.wrap = true}});
        QCOMPARE(pictures(wrapped.document), "011/110");
        QVERIFY(!wrapped.document.history && wrapped.notes.size() == 1);
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "tst_reader.moc"
