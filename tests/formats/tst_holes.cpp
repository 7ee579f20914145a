// Holes and more colours in boards as people type them. All the cases are model-written.

#include "formats/text/answers.h"
#include "formats/writer.h"
#include "tests/formats/accounting.h"
#include "tests/formats/outcome.h"
#include "tests/formats/randomrules.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

struct Case {
    const char *name;
    const char *text;
    const char *boards = "_1_/101/_00";
    int colors = 2;
    const char *hole = nullptr;
};

constexpr Case cases[] = {
    {"packed", "_1_\n101\n_00"},
    {"on one line", "_1_/101/_00"},
    {"contest text", "3 3\n_ 1 _\n1 0 1\n_ 0 0"},
    {"CSV", "_,1,_\n1,0,1\n_,0,0"},
    {"other symbols", "_#_\n#.#\n_.."},
    {"dashes", "_x_\nx-x\n_--"},
    {"words", "_ on _\non off on\n_ off off"},
    {"strings", "[\"_1_\", \"101\", \"_00\"]"},
    {"strings with three symbols each", R"(["_10", "01_"])", "_10/01_"},
    {"an array", "[[_,1,_],[1,0,1],[_,0,0]]"},
    {"a chat", "Ann: _1_\n101\n_00 (edited)"},
    {"a title with an underscore", "level_1\n_1_\n101\n_00"},
    {"no row with both symbols", "_1_\n0_0", "_1_/0_0"},
    {"a row of holes under a header", "3 3\n101\n___\n010", "101/___/010"},
    {"one board of a pack", "10/01\n1_/_1", "10/01 1_/_1"},
    {"one of two symbols", "#_#\n_#_", "101/010 or 010/101"},
    {"beside one digit", "_1_\n111", "010/111 or 101/000 or _1_/111"},
    {"a ruler", "10\n01\n_____\n11\n00", "10/01 11/00"},
    {"the top of a frame", " _ _ _\n|1|0|1|\n|0|1|0|", "101/010"},
    {"round a title", "__Level 1__\n101\n010", "101/010"},
    {"joining a title", "01_easy\n10\n01", "10/01"},
    {"in a name of two letters", "a_b\n1", "1"},
    {"between spaced slashes", "1 _ 1 / _ 1 _", "1_1/_1_", 2, "_"},
    {"an unusual pair", "#_O\nO#O", "0_1/101 or 1_0/010"},
    {"column numbers past the colours", "1;2;3\n1;0;2\n0;1;0", "102/010", 3},
    {"only in a title", "test_01\n101\n010", "101/010"},
    {"three colours", "_1_\n111", "_1_/111", 3},
    {"nine colours", "3 3\n_ 8 7\n6 5 4\n3 2 0", "_87/654/320", 9},
    {"a header made of colours", "2 2\n3 1\n0 2", "31/02", 4},
    {"a count of boards", "2\n1 3\n012\n1 2\n33", "012 33", 4},
    {"a row of dials", "3021", "3021", 4},
    {"labels made of colours", "Row 1 0 2\nRow 2 3 1\nRow 3 0 0", "02/31/00", 4},
    {"a digit past the colours", "012\n345", "line 2, column 3: found \"5\", expected a digit below 5", 5},
    {"a named underscore", "_1_\n111", "_1_/111", 2, "_"},
    {"dots", "Done.\n.1.\n10.\n1.0", "_1_/10_/1_0", 2, "."},
    {"hashes", "#1\n01", "_1/01", 2, "#"},
    {"a letter", "Example\nX1x\n101\nx00", "_1_/101/_00", 2, "X"},
    {"a digit", "919\n101\n900", "_1_/101/_00", 2, "9"},
    {"null", "[[null,1,null],[1,0,1],[null,0,0]]", "_1_/101/_00", 2, "null"},
    {"minus one", "-1 1 -1\n1 0 1\n-1 0 0", "_1_/101/_00", 2, "-1"},
    {"an emoji", "🧱⬛🧱\n⬛⬜⬛\n🧱⬜⬜", "_1_/101/_00", 2, "🧱"},
    {"beside underscores that are cells", ".#_\n_#.", "_01/10_ or _10/01_", 2, "."},
    {"spaces", " 1\n101\n 00", "_1_/101/_00", 2, " "},
    {"spaces among spaced cells", "3 3\n  1\n1 0 1\n  0 0", "_1_/101/_00", 2, " "},
    {"spaces with an indent", "Mine\n     #\n    #.#\n     ..\n", "_1_/101/_00", 2, " "},
    {"spaces under a header made of colours", "3 3\n 3\n102\n 00", "_3_/102/_00", 4, " "},
    {"empty fields", ",1,\n1,0,1\n,0,0", "_1_/101/_00", 2, " "},
    {"only holes", "__\n__", "the board has only holes", 3, "_"},
    {"a short row", "_1_\n101\n_0", "line 3: row 3 has 2 cells, row 1 has 3"},
};

std::optional<int> remedyFor(const QByteArray &text)
{
    const std::vector<ReadOptions> remedies = std::get<ReadError>(readBoards(text)).remedies;
    return remedies.empty() ? std::nullopt : remedies.front().rules.colors;
}

} // namespace

class HolesTest : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(cases); ++index)
            QTest::newRow(cases[index].name) << index;
    }

    void reads()
    {
        QFETCH(int, index);
        const Case &one = cases[index];
        ReadOptions options{.rules = {.colors = one.colors}};
        if (one.hole != nullptr)
            options.hole = one.hole;
        QCOMPARE(outcome(readBoards(one.text, options)), one.boards);
        QCOMPARE(faultInAccount(readingOf(one.text, options)), "");
    }

    void whatCouldMeanSomethingElseIsRefused()
    {
        QVERIFY(outcome(readBoards("101_010_111")).contains("if they part rows, write /"));
        const ReadOptions four{.rules = {.colors = 4}};
        QCOMPARE(std::get<ReadError>(readBoards("1 2 3 0", four)).remedies.at(0).size, (Size{1, 4}));
        QCOMPARE(outcome(readBoards("1 2 3 0", {.size = Size{1, 4}, .rules = four.rules})), "1230");
    }

    void optionsLeaveTheHolesAlone()
    {
        QCOMPARE(readingOf("_10", {.lit = "0"}).document.puzzles.at(0).board, drawn("001"));
        QCOMPARE(outcome(readBoards("#_#\n_#_", {.lit = "_"})), "010/101");
        QCOMPARE(outcome(readBoards(" 1\n 0", {.size = Size{2, 3}, .hole = " "})), "_1_/_0_");
        QCOMPARE(outcome(readBoards("#.", {.lit = "#", .hole = "#"})),
                 "\"#\" cannot stand for both a lit cell and a hole");
    }

    void anyBoardReadsInAnyFormWithItsColors()
    {
        const QStringList partings{"", " ", ",", "\t", ";"};
        for (quint32 seed = 0; seed < 4000; ++seed) {
            QRandomGenerator random(seed);
            const Size size{random.bounded(2, 7), random.bounded(2, 7)};
            const Rules rules{.colors = random.bounded(2, 10), .holes = randomHoles(random, size)};
            const QString expected = pictureOf({.board = randomBoard(random, size, rules), .rules = rules});
            QStringList lines;
            const QString &parting = partings[random.bounded(partings.size())];
            for (const QString &row : expected.split(u'/'))
                lines << row.split(QString(), Qt::SkipEmptyParts).join(parting);
            const bool isHeaded = random.bounded(2) == 0;
            if (isHeaded)
                lines.prepend(QStringLiteral("%1 %2").arg(size.rows).arg(size.columns));
            if (random.bounded(2) == 0)
                lines.prepend("The clock room");
            const QByteArray text = lines.join(u'\n').toUtf8();
            ReadResult result = readBoards(text, {.rules = {.colors = rules.colors}});
            if (outcome(result).contains("these underscores may be holes"))
                result = readBoards(text, {.rules = {.colors = rules.colors}, .hole = "_"});
            const auto *reading = std::get_if<Reading>(&result);
            // By the manual, a row of two colours that fits as a header is one.
            const bool startsLikeHeader = reading && !isHeaded && size.columns == 2 && rules.colors > 2
                                          && reading->document.puzzles[0].board.size()
                                                 == Size{expected[0].digitValue(), expected[1].digitValue()};
            const bool hasThirdSymbol = rules.colors > 2 || (expected.contains(u'0') && expected.contains(u'1'));
            QVERIFY2(outcome(result) == expected
                         || (reading ? startsLikeHeader || !reading->notes.isEmpty() : !hasThirdSymbol),
                     text + '\n' + outcome(result).toUtf8());
        }
    }

    void remedyIsTheFewestColorsThatFit()
    {
        QCOMPARE(remedyFor("101\n020"), 3);
        QCOMPARE(remedyFor("3 2 1\n0 1 1"), 4);
        QCOMPARE(remedyFor("2 3\n8 0 0\n_ 1 0"), 9);
        QCOMPARE(remedyFor("2310"), 4);
        QCOMPARE(remedyFor("0 1 2 5 0 1"), 6);
        for (const char *text : {"101\n090", "3 3 1 0 1 0 1", "3\n1\n0", "0 1\n4 4\n1 2"})
            QVERIFY2(!remedyFor(text), text);
    }

    void textFormsHoldHolesThatReadBack()
    {
        const Document plus = readingOf("_1_/101").document;
        const auto text = [&plus](Form form) { return std::get<QByteArray>(writeBoards(plus, form)); };
        QCOMPARE(text(Form::ContestText), "2 3\n_ 1 _\n1 0 1\n");
        QCOMPARE(text(Form::BareGrid), "_1_\n101\n");
        QCOMPARE(text(Form::Csv), "_,1,_\n1,0,1\n");
        QCOMPARE(text(Form::NestedArrays), "[\"_1_\",\"101\"]\n");
        QCOMPARE(std::get<Refusal>(writeBoards(plus, Form::FlipId)).instead, Form::ContestText);
        const Document allLit = readingOf("_1_/111", {.hole = "_"}).document;
        QCOMPARE(std::get<Refusal>(writeBoards(allLit, Form::BareGrid)).instead, Form::Fliptile);
    }

    void answersHaveTheBoardsHoles()
    {
        const auto read = [](const char *text) {
            const auto result = readAnswers(text, PuzzleList(readingOf("___/_10").document.puzzles));
            const auto *error = std::get_if<ReadError>(&result);
            return error ? error->text()
                         : QString::fromStdString(picture(std::get<Answers>(result).list.at(0).value()));
        };
        for (const char *text : {"_ _ _\n_ 0 1", "___\n_01", "000\n001", R"(["___","_01"])"})
            QCOMPARE(read(text), "000/001");
        QCOMPARE(read("___\n__1"), "line 2: the plan has a hole in row 2, column 2, and board 1 has none");
    }
};

QTEST_APPLESS_MAIN(HolesTest)
#include "tst_holes.moc"
