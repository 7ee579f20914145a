#include "formats/io/readfile.h"
#include "formats/text/answers.h"
#include "tests/formats/outcome.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// A file whose error starts with these words.
struct Case {
    const char *name;
    const char *text;
    const char *error;
};

constexpr Case cases[] = {
    {"empty", "", "the file is empty"},
    {"blank", "\ufeff \r\n\t\n", "the file is empty"},
    {"prose", "Dear all,\nsee you on Monday.", "no board was found"},
    {"a short row", "3 5\n10101\n01010\n1111\n", "line 4: row 3 has 4 cells, the header says 5"},
    {"a long row", "2 2\n1 0 1\n0 1", "line 2: row 1 has 3 cells, the header says 2"},
    {"too few rows", "3 3\n101\n010", "line 3: the board ends after 2 rows, the header says 3"},
    {"too few rows before a header", "2 3\n101\n2 3\n101\n010", "line 2: the board ends after 1 row,"},
    {"too few cells", "2 2\n1\n0\n1", "line 4: the board ends after 3 cells, the header says 4"},
    {"too many rows", "2 3\n101\n010\n111", "line 4: this row is one too many: the header says 2 rows"},
    {"an extra row like a header", "2 2\n1 0\n0 1\n1 1", "line 4: this row is one too many"},
    {"extra rows like an end", "2 2\n1 0\n0 1\n0 0\n1 1", "line 4: this row is one too many"},
    {"too few cells on one line", "2 3 1 0 1 0 1", "line 1: the line has 5 cells after its header, but 2×3 takes 6"},
    {"swapped", "3 2\n101\n010", "line 1: the header says 3×2, but the board is 2×3"},
    {"swapped on one line", "3 2 101 010", "line 1: the cells are in groups that are not the rows of 3×2"},
    {"only a header", "10 10", "line 1: no cells follow"},
    {"no rows", "0 5\n", "line 1: the header \"0 5\" leaves no room"},
    {"ragged", "101\n01\n111", "line 2: row 2 has 2 cells, row 1 has 3"},
    {"ragged under a row like a header", "1 1\n1 0\n1 0 1", "line 3: row 3 has 3 cells"},
    {"ragged and double-spaced", "101\n\n01", "line 3: row 2 has 2 cells"},
    {"a side over too few rows", "10\n\n1010101010\n0101010101", "line 1: \"10\" is neither the side nor the number"},
    {"a short row under a side", "3\n101\n01\n111", "line 3: row 2 has 2 cells"},
    {"a slip in the only row with dashes", "x x x x\nx - ? -", "line 2: \"x - ? -\" may be a part of the board"},
    {"an empty cell before what looks like a count", ";1\n0;0\n0;1", "line 1, column 1: found an empty cell"},
    {"a colon among dashes", "-|x|-\n-|:|-", "line 2, column 3: found \":\""},
    {"a wrong count", "3\n1 1\n1\n1 1\n0", "line 1: this line says 3 boards, but the file has 2"},
    {"a wrong count of blocks", "3\n10\n01\n\n11\n00", "line 1: \"3\" is neither"},
    {"a row that stands alone", "101\n010\n\n1", "line 4: this is not like the other boards"},
    {"rows under a board on one line", "10/11\n101\n010", "line 2: this is not like the other boards"},
    {"a wrong size in the title", "3x3\n101\n010", "line 2: this board is not of the size in its title"},
    {"a formula for a row", "=1+1\n101\n010", "line 1, column 1: found \"=\""},
    {"a goal of another size", "Start:\n10\n01\nGoal:\n1\n0", "line 4: a goal must follow a start of the same size"},
    {"a goal with other holes", "Start: 1_0\nGoal: _10", "the target has a hole in row 1, column 1"},
    {"an unknown heading after a start", "Start:\n10\n01\nMål:\n11\n00",
     "line 4: the second of these two boards may be"},
    {"rows after a solution", "10\n01\nSolution:\n11\n00\n\n10\n10",
     "line 7: this may be a board, or more of the output"},
    {"legends that disagree", "0 = lit\n1 = lit\n101", "line 2: \"1 = lit\" may say which symbol"},
    {"two boards in a sentence", "from 101/010 to 111/000", "line 1: this line may have more than one row or board"},
    {"a switch with no such light", "[.##.] (3) (1,4) (2)", "line 1, column 15: there is no light 4"},
    {"a Flip seed in a link", "https://example.org/flip.html#5x5c%23123456789",
     "line 1, column 31: this is a random seed"},
    {"an undecoded byte in the last row", "10101\n01010\n10\37701", "line 3: some of the cells could not be decoded"},
    {"an undecoded byte in a middle row", "x.x.\n\377.x.\nx..x", "line 2: some of the cells could not be decoded"},
    {"junk above a row with a hole", "_1_l1\n00\0071\376\377\377w\n_00\n", "line 2: some of the cells could not be"},
    {"a damaged row of another width", "_1_l1\n_00", "line 1: \"_1_l1\" may be a part of the board"},
    {"a labelled row of another width", "A=10100\n110\n011", "line 1: \"A=10100\" may be a part of the board"},
    {"a short row under keys", "row1=1010\nrow2=011\nrow3=1100\nrow4=0001", "line 2: \"row2=011\" may be a part"},
    {"a short last row under keys", "row1=1010\nrow2=0111\nrow3=1100\nrow4=001", "line 4: \"row4=001\" may be a part"},
    {"a misspelt word", "on - of - off\noff - on - on\non - on - off", "line 1: \"on - of - off\" may be a part"},
    {"two words run together", "on offon\noff on off\non on off", "line 1: \"on offon\" may be a part"},
    {"a misspelt word under a label", "top: on, off, on\nmiddle: off, on, on\nbottom: on, off, oxf", "line 3: "},
    {"a cell without its bracket", "[1][0][1]\n[0][1][0\n[1][1][0]", "line 2: \"[0][1][0\" may be a part"},
    {"a slip in code", "vec![\n  vec![1, 0, 1],\n  vec![0, 1, 1],\n  vec![1, , 0],\n];", "line 4"},
    {"a slip in the only row", "1,0,?", "line 1, column 5: found \"?\", expected 1 or 0"},
    {"dots that start a sentence", "x.x\n.xx\n... anyone?", "line 3: \"... anyone?\" may be a part of the board"},
    {"a padded number above a square", "Map 001\n101\n011\n100", "line 1: \"Map 001\" may be a part of the board"},
    {"a damaged board beside rows", "11\n101/0?0/111\n11", "line 2: \"101/0?0/111\" may be a part of the board"},
    {"a damaged array among others", "a = [[01,0],[0,1]]\nb = [[1]]", "line 1: \"01,0\" may be a part of the board"},
    {"a board among Flip IDs", "1x1:8,8\n101\n010", "line 2: found \"101\", expected a Flip ID"},
    {"holes or a ruler under a title", "Top\n___\n101\n010", "line 2: these underscores may be holes"},
    {"a sheet's second block with an empty column", "1,1\n1,\n\n1,\n1,", "line 4: the empty cells may be part"},
    {"a 2", "101\n020", "line 2, column 2: found \"2\", expected 1 or 0"},
    {"a 2 in the first row", "1 2 1\n0 1 0", "line 1, column 3: found \"2\""},
    {"a 2 in the first packed row", "121\n010", "line 1, column 2: found \"2\""},
    {"a 2 under a side", "3\n101\n121\n000", "line 3, column 2: found \"2\""},
    {"a 2 under a header", "2 2\n1 0\n1 2", "line 3, column 3: found \"2\""},
    {"large digits in every packed row", "1234\n4321", "line 1, column 2: found \"2\""},
    {"large digits in every row", "3 2 1\n0 1 3", "line 1, column 1: found \"3\""},
    {"a 10", "1,0,1\n0,10,1", "line 2, column 3: found \"10\""},
    {"a half", "1,0\n0.5,1", "line 2, column 1: found \"0.5\""},
    {"NaN", "1,0,1\n0,NaN,0", "line 2, column 3: found \"NaN\", expected 1 or 0"},
    {"NaN in a packed row", "101\n0NaN0\n111", "line 2, column 2: found \"NaN\""},
    {"an accented slip", "bwb\nwbé\nbbb", "line 2, column 3: found \"é\""},
    {"NaN first", "NaN 1\n1 0", "line 1, column 1: found \"NaN\""},
    {"NaN in a column", "1\nNaN\n0", "line 2, column 1: found \"NaN\""},
    {"a word for a cell", "1,0,1\nerror,1,0", "line 2, column 1: found \"error\""},
    {"an empty cell", "1,0,1\n0,,0", "line 2, column 3: found an empty cell"},
    {"an empty first cell", "1,0,1\n,1,0", "line 2, column 1: found an empty cell"},
    {"an empty last cell", "1,0,1\n0,1,", "line 2, column 5: found an empty cell"},
    {"an empty cell between tabs", "1\t0\t1\n0\t\t0", "line 2, column 3: found an empty cell"},
    {"an empty first cell before a tab", "\t0\t1\n0\t1\t0", "line 1, column 1: found an empty cell"},
    {"a string among cells", "[[\"n/a\",0,1]]", "line 1, column 4: found \"n/a\""},
    {"spaces for unlit cells", "x  \n x \n  x", "line 2: the rows are not aligned"},
    {"a negative header", "2 -3\n101\n010", "line 1"},
    {"a stray mark", "101\n010\n111?", "line 3, column 4: found \"?\""},
    {"a control character among zeros", "\017;0;0\n0;0;0", "line 1, column 1: found \"\ufffd\", expected 1 or 0"},
    {"O for 0", "111\n1O1\n111", "line 2, column 2: found \"O\", expected 1 or 0"},
    {"l for 1 in the first row", "lOl\n010", "line 1, column 1: found \"l\""},
    {"a slip in the last row", "10101\n01010\n10?01", "line 3, column 3: found \"?\""},
    {"a slip in a later header's board", "1 2\n10\n2 3 1 0 1 x 1 0", "line 3, column 11: found \"x\""},
    {"a label that could be a row", "1010\n#101\n0101", "line 2, column 1: found \"#\""},
    {"digits for a title", "101\n010\n2024\n111", "line 3, column 1: found \"2\""},
    {"the column counts characters", "■□■\n□■?", "line 2, column 3: found \"?\", expected ■ or □"},
    {"two pairs", "101\n010\n111\n\n#.#\n.#.", "line 5: found the row \"#.#\""},
    {"a second, unusual pair", "1010\n0101\n\nyw\nwy", "line 5: found the row \"wy\""},
    {"ragged slashes", "101/010\n11/000", "line 2: row 2 has 3 cells, row 1 has 2"},
    {"an empty row among slashes", "101//110", "line 1, column 5: found an empty cell"},
    {"a slip among slashes", "101/010/111\n101/0?0/111", "line 2, column 6: found \"?\""},
    {"a ragged array", "[[1,0],\n [0]]", "line 2: row 2 has 1 cell, row 1 has 2"},
    {"a 2 in an array", "[[1,0],[0,2]]", "line 1, column 11: found \"2\""},
    {"null in an array", "[[1,null]]", "line 1, column 5: found \"null\""},
    {"an empty array", "[[]]", "line 1, column 3: found an empty row"},
    {"an array cut short", "[[1,0],[0,1]", "line 1, column 1: this bracket is never closed"},
    {"strings cut short", "[[1]]\n[\"101\",\"01", "line 2, column 1: this bracket is never closed"},
    {"the wrong bracket", "[[1,0},[0,1]]", "line 1, column 6: found \"},[0,1]]\", expected the closing bracket ]"},
    {"an array closed early", "[[1,0]],0,1]]", "line 1, column 9: found \"0,1]]\" outside"},
    {"an abridged array", "[[1 0 ... 1]\n [0 1 ... 0]]", "line 1, column 7: found \"...\""},
    {"rows and boards mixed", "[[1,0],[[0,1]]]", "line 1, column 8: this array mixes"},
    {"two rows in a sentence", "row one is 10100, then 01110,\nthen 00100",
     "line 1: this line may have more than one row"},
    {"merged cells", "<table><tr><td colspan=2>1<tr><td>1<td>0</table>", "this table has merged cells"},
    {"a matrix cut short", "\\begin{bmatrix}1&0\\\\0&1", "this LaTeX matrix is never ended"},
    {"a huge header", "2000000000 2000000000",
     "line 1: the header \"2000000000 2000000000\" is past the limit of 1000×1000"},
    {"a header just past the limit", "1001 1\n1", "line 1: the header \"1001 1\" is past the limit"},
    {"SVG", "<?xml version=\"1.0\"?>\n<svg>", "this is a picture"},
    {"an old workbook", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "this is a workbook"},
    {"PDF", "%PDF-1.4", "this is a PDF"},
    {"RTF", "{\\rtf1 101}", "this is a web page or formatted text"},
    {"UTF-16 cut short", "\xff\xfe\xa0\x25\xa1", "the text is UTF-16"},
    {"a short Flip matrix", "3x2:d3a6665c,a8",
     "line 1, column 5: the Flip ID's matrix has length 8, but its size needs 9"},
    {"a short Flip grid", "3x2:d3a6665cb,a", "line 1, column 15: the Flip ID's grid has length 1"},
    {"no hex", "3x2:d3a6665cb,ag", "line 1, column 16: found \"g\", expected a hex digit"},
    {"Flip padding", "3x2:d3a6665cb,a9", "line 1, column 16: the last hex digit"},
    {"a mistyped cell that makes a row look like a size", "1 0 1\n0 1 1\n1 x 1", "line 3, column 3: found \"x\""},
    {"the same under a header", "3 3\n1 0 1\n0 X 0\n1 1 1", "line 3, column 3: found \"X\""},
    {"a damaged second ID", "1x1:8,8\n3x2:d3?6665cb,a8", "line 2, column 1: found \"3x2:"},
    {"a Flip seed", "5x5c#123456789", "line 1, column 1: this is a random seed"},
    {"a huge Flip ID", "99999999999x5:ff,0", "line 1: the board has more than 1000 columns"},
    {"a newer version", R"({"format": "fliptile", "version": 4, "boards": 1})",
     "this .fliptile file has version 4, from a newer"},
    {"no version", R"({"format": "fliptile", "puzzles": [{"board": ["1"]}]})", "\"version\" must be"},
    {"a damaged format", R"({"format": "fliptil", "version": 1, "puzzles": [{"board": ["1"]}]})", "\"format\" must be"},
    {"JSON cut short", "{\"format\": \"fliptile\",\n\"version\": 1, \"puzzles\": [{\"board\": [\"10\"]}",
     "line 2, column"},
};

/// A .fliptile file with these members, and the start of its error.
constexpr Case nativeCases[] = {
    {"no puzzles", R"("puzzles": [])", "\"puzzles\" must be"},
    {"no board", R"("puzzles": [{}])", "puzzle 1: \"board\" must be"},
    {"ragged", R"("puzzles": [{"board": ["1"]}, {"board": ["10", "1"]}])", "puzzle 2: row 2 has 1 cell"},
    {"a 2", R"("puzzles": [{"board": ["12"]}])", "puzzle 1: row 1 holds \"2\""},
    {"a misspelt key", R"("puzzles": [{"board": ["1"], "warp": true}])", "puzzle 1: the key \"warp\" is unknown"},
    {"an unknown goal", R"("puzzles": [{"board": ["1"], "goal": "up"}])", "puzzle 1: \"goal\" must be"},
    {"wrap as a string", R"("puzzles": [{"board": ["1"], "wrap": "true"}])", "puzzle 1: \"wrap\" must be"},
    {"no stencils", R"("puzzles": [{"board": ["1"], "shape": "per-cell"}])", "puzzle 1: \"stencils\" must be"},
    {"unused stencils", R"("puzzles": [{"board": ["1"], "stencils": [["000010000"]]}])", "puzzle 1: \"stencils\" need"},
    {"a stencil past the edge", R"("puzzles": [{"board": ["1"], "shape": "per-cell", "stencils": [["000011000"]]}])",
     "puzzle 1: the stencil in row 1, column 1 reaches past"},
    {"a move off the board", R"("puzzles": [{"board": ["10"]}], "history": {"played": 0, "moves": [[1, 0]]})",
     "\"moves\" must be"},
    {"more played than moves", R"("puzzles": [{"board": ["1"]}], "history": {"played": 1, "moves": []})",
     "\"played\" must be"},
    {"a pack with a history", R"("puzzles": [{"board": ["1"]}, {"board": ["1"]}], "history": {})",
     "a file with a \"history\""},
};

void addRow(const char *name, const QByteArray &text, const char *error)
{
    QTest::newRow(name) << text << QString(error);
}

QString answersOutcome(const QByteArray &text)
{
    const auto result = readAnswers(text, PuzzleList({{.board = drawn("101/010")}, {.board = drawn("10")}}));
    if (const auto *error = std::get_if<ReadError>(&result))
        return error->text();
    QStringList answers;
    for (const Answer &answer : std::get<Answers>(result).list)
        answers.append(answer ? QString::fromStdString(picture(*answer)) : "none");
    return answers.join(u' ');
}

} // namespace

class RefusalsTest : public QObject
{
    Q_OBJECT

private slots:
    void namesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        for (const Case &one : cases)
            addRow(one.name, one.text, one.error);
        for (const Case &one : nativeCases)
            addRow(QByteArray(".fliptile: ").append(one.name),
                   R"({"format": "fliptile", "version": 1, )" + QByteArray(one.text) + '}', one.error);

        addRow("binary",
               QByteArray("\x7f"
                          "ELF\0\0\0\1\0",
                          9),
               "this is not a text file");
        addRow("PNG", QByteArray::fromHex("89504e470d0a1a0a0000000d49484452"), "this is a picture");
        addRow("JPEG", QByteArray::fromHex("ffd8ffe000104a464946"), "this is a picture");
        addRow("gzip", QByteArray::fromHex("1f8b0800000000000003"), "this is a compressed file");
        addRow("a workbook", QByteArray::fromHex("504b0304140000000800"), "this is a workbook");
        addRow("1001 rows", QByteArray("10\n").repeated(1001), "line 1001: the board has more than 1000 rows");
        addRow("1001 columns", QByteArray(1001, '1'), "line 1: the board has more than 1000 columns");
        addRow("1001 rows in an array", '[' + QByteArray("[1],").repeated(1001) + ']',
               "line 1: the board has more than 1000 rows");
        addRow("a million brackets", QByteArray(1'000'000, '['),
               "line 1, column 33: brackets are nested past the limit of 32");
        addRow("past 64 MiB", QByteArray(maxInputBytes + 1, '1'), "the input is past the limit of 64 MiB");

        addRow("a far reach on a board too large for links",
               "33x32:01" + QByteArray(1056 * 1056 / 4 - 2, '0') + ',' + QByteArray(1056 / 4, '0'),
               "line 1, column 7: the presses of this Flip ID have no one shape, and need links. 32×33 is past");

        const QByteArray save = flipGame({"MOVE=M0,0", "MOVE=M1,1"}, 2);
        addRow("a save without its last move", save.chopped(16),
               "line 9: the save's NSTATES is \"3\", but its moves make 2");
        addRow("a save cut in its last move", save.chopped(3), "line 10: the value has length 2, but its line says 4");
        addRow("a move off the board", flipGame({"MOVE=M0,2"}, 1), "line 9, column 12: found the move \"M0,2\"");
        addRow("a position past the moves", flipGame({}, 2), "line 8: found STATEPOS \"2\"");
        addRow("another game", flipSave({"VERSION=1", "GAME=Net"}), "line 3: this is a save of the game \"Net\"");
    }

    void namesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        const QString found = outcome(readBoards(text));
        QVERIFY2(found.startsWith(error), qPrintable(found));
    }

    void refusesOptionsThatDoNotFit()
    {
        QCOMPARE(outcome(readBoards("#O", {.lit = "x"})), "\"x\" cannot be the lit symbol: the cells are O or #");
        QCOMPARE(outcome(readBoards("11", {.lit = "x"})), "\"x\" cannot be the lit symbol: the cells are 1 or 0");
        QCOMPARE(outcome(readBoards("10\n01\n11", {.size = Size{2, 2}})),
                 "line 3: the board ends after 1 row, the given size says 2");
        QCOMPARE(outcome(readBoards("2 3\n101\n010", {.size = Size{3, 2}})), "board 1 is 2×3, the given size is 3×2");
        QCOMPARE(outcome(readBoards(QByteArray(101, '1'), {.rules = {.wrap = true}})),
                 "1×101 is past the limit of 100×100 for wrapped edges.");
        QCOMPARE(
            outcome(readBoards(R"({"format": "fliptile", "version": 1, "puzzles": [{"colors": 3, "board": ["2"]}]})",
                               {.rules = {.colors = 2}})),
            "a cell holds 2, which needs three colours");
    }

    void onlyWhatLeadsOnIsOffered()
    {
        // No size fits both boards, and no board of 101 columns can wrap.
        QCOMPARE(remedied("3x3\n101\n010\nNext\n11\n00"), {});
        QCOMPARE(remedied("The edges wrap.\n" + QByteArray(101, '1')), {});
        QCOMPARE(remedied("The edges wrap.\n111"), {"111"});
        // With holes, this board would be past their limit.
        const QByteArray wide = '_' + QByteArray(100, '1');
        QCOMPARE(remedied(wide), QStringList({'0' + QString(100, u'1'), '1' + QString(100, u'0')}));
    }

    void tablesNameTheCellAsASpreadsheetDoes()
    {
        QVERIFY(outcome(readBoards("Title\n,a,b\n1,1,0\n2,0,?")).endsWith("(cell C4 in a spreadsheet)"));
        QCOMPARE(outcome(readBoards("[[1,0,?]]")), "line 1, column 7: found \"?\", expected 1 or 0");
    }

    void errorsQuoteNoControlCharacters()
    {
        QCOMPARE(outcome(readBoards("101\n0\0331\n111")), "line 2, column 2: found \"\ufffd\", expected 1 or 0");
    }

    void noCutOfAStoredGameReadsAsSomethingElse()
    {
        QFile sample("tests/formats/samples/version1-game.fliptile");
        QVERIFY(sample.open(QIODevice::ReadOnly));
        for (const QByteArray &whole : {sample.readAll().trimmed(), flipGame({"MOVE=M0,0"}, 2).trimmed()}) {
            for (qsizetype length = 3; length < whole.size(); ++length)
                QVERIFY2(std::holds_alternative<ReadError>(readBoards(whole.first(length))), whole.first(length));
        }
    }

    void stopRequestIsAnError()
    {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(outcome(readBoards("101", {}, source.get_token())), "reading was stopped");
    }

    void fileThatCannotBeReadIsNamedSo()
    {
        const QTemporaryDir folder;
        QCOMPARE(outcome(readBoardFile(folder.path())), "this is a folder, not a file");
        QFile file(folder.filePath("huge"));
        QVERIFY(!file.open(QIODevice::ReadOnly));
        QCOMPARE(outcome(readBoardFile(file.fileName())), file.errorString());
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxInputBytes + 1));
        QCOMPARE(outcome(readBoardFile(file.fileName())), "the input is past the limit of 64 MiB");
    }

    void answersAreReadAsContestSolutionsPrintThem()
    {
        QCOMPARE(answersOutcome("PUZZLE #1\r\n1 0 0 \r\n0 0 1 \r\nPUZZLE #2\r\nIMPOSSIBLE\r\n"), "100/001 none");
        QCOMPARE(answersOutcome("Case 1: Impossible\n\nCase 2:\n01"), "none 01");
    }

    void answersMustMatchTheBoards()
    {
        QCOMPARE(answersOutcome("100\n001"), "the answer to board 2 is missing, of 2 boards in all");
        QCOMPARE(answersOutcome("100\n001\n11\n00"), "line 4: this is an extra answer, after those for 2 boards");
        QCOMPARE(answersOutcome("100\nIMPOSSIBLE"), "line 1: the plan ends after 1 row, but board 1 is 2×3");
        QCOMPARE(answersOutcome("10\n01"), "line 1: row 1 of the plan has 2 cells, but board 1 is 2×3");
        QCOMPARE(answersOutcome("1x0\n100\n001\n11"), "line 1, column 2: found \"x\", expected 1 or 0");
    }
};

QTEST_APPLESS_MAIN(RefusalsTest)
#include "tst_refusals.moc"
