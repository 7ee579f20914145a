// Boards as people type them in chats, sheets, pages and source files. All the cases are model-written.

#include "formats/text/answers.h"
#include "tests/formats/accounting.h"
#include "tests/formats/outcome.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// A text that is read as `boards` with no option.
struct Case {
    const char *name;
    const char *text;
    const char *boards = "110/001/011";
};

constexpr Case textBeside[] = {
    {"no space after the colon", "grid:110\n001\n011"},
    {"a time and a name", "10:11 Marta: 110\n001\n011"},
    {"IRC", "<lee> 110\n001\n011"},
    {"a time in brackets", "[10:01] 110\n001\n011"},
    {"a sentence without a mark", "so mine is 110\n001\n011"},
    {"a name without a mark", "Olga 11010\n00110\n01100", "11010/00110/01100"},
    {"German", "Mein Spielfeld: 1 1 0\n0 0 1\n0 1 1"},
    {"Russian", "Поле: 110\n001\n011 как решить?"},
    {"Japanese", "盤面：110\n001\n011です"},
    {"Korean", "문제 : 110\n001\n011"},
    {"an arrow", "start -> 110\n001\n011"},
    {"both ends", "Kim: 110\n001\n011 (sent 09:12)"},
    {"in the middle", "110\n001 stuck here\n011"},
    {"after the first row", "1 1 0 top row of them\n0 0 1\n0 1 1"},
    {"a message for each row", "[08:00] Raj: 110\n[08:00] Raj: 001\n[08:01] Raj: 011"},
    {"rows that count up as numbers", "Raj: 100\nRaj: 101\nRaj: 110", "100/101/110"},
    {"in symbols", "look: ##.\n..#\n.## please"},
    {"an unlit row in symbols", "Sam: ...\n..#\n.##", "000/001/011"},
    {"in emoji", "today ⬛⬛⬜\n⬜⬜⬛\n⬜⬛⬛"},
    {"in a table", "start: 1,1,0\n0,0,1\n0,1,1"},
    {"under a header", "3 3\nboard: 110\n001\n011"},
    {"a board in a question", "¿Alguien resuelve 110/001/011 hoy?"},
    {"a board in Chinese", "请问110/001/011怎么解"},
    {"a board of symbols in a sentence", "stuck on xx./..x/.xx since Monday"},
    {"line ends lost", "Noor: 110 001 011"},
    {"semicolons and spaces", "1 1 0; 0 0 1; 0 1 1"},
};

constexpr Case labels[] = {
    {"French", "Ligne 1 : 1 1 0\nLigne 2 : 0 0 1\nLigne 3 : 0 1 1"},
    {"Chinese", "第1行：110\n第2行：001\n第3行：011"},
    {"Chinese numerals", "第一行 110\n第二行 001\n第三行 011"},
    {"no mark", "Row 1 1 1 0\nRow 2 0 0 1\nRow 3 0 1 1"},
    {"run together", "r0=110\nr1=001\nr2=011"},
    {"parentheses", "1) 110\n2) 001\n3) 011"},
    {"in parentheses", "(1) 1 1 0\n(2) 0 0 1\n(3) 0 1 1"},
    {"full stops over spaced cells", "1. 1 1 0\n2. 0 0 1\n3. 0 1 1"},
    {"line numbers", "17  110\n18  001\n19  011"},
    {"past nine", " 9: 110\n10: 001\n11: 011"},
    {"counting down", "3 1 1 0\n2 0 0 1\n1 0 1 1\n  a b c"},
    {"letters", "A 110\nB 001\nC 011"},
    {"letters that are symbols too", "a: bbw\nb: wwb\nc: wbb"},
    {"words", "top 110\nmiddle 001\nbottom 011"},
    {"stars", "* 110\n* 001\n* 011"},
    {"bullets before symbols", "• ##.\n• ..#\n• .##"},
    {"comment marks", "// 110\n// 001\n// 011"},
    {"numbered symbols", "1. xx.\n2. ..x\n3. .xx"},
    {"a corner with a name", "row,a,b,c\n1,1,1,0\n2,0,0,1\n3,0,1,1"},
    {"numbers both ways", "  1 2 3\n1 1 1 0\n2 0 0 1\n3 0 1 1"},
    {"two rows from pandas", "   0  1\n0  1  1\n1  0  1", "11/01"},
    {"a drawn table",
     "    A   B   C\n  +---+---+---+\n1 | # | # | . |\n2 | . | . | # |\n3 | . | # | # |\n  +---+---+---+"},
    {"LaTeX without spaces", "$$\n\\begin{bmatrix}\n1&1&0\\\\\n0&0&1\\\\\n0&1&1\n\\end{bmatrix}\n$$"},
    {"strings without their brackets", "\"110\",\n\"001\",\n\"011\""},
    {"calls", "addRow(\"110\");\naddRow(\"001\");\naddRow(\"011\");"},
};

constexpr Case blanks[] = {
    {"semicolons", "1;1;\n;;1\n;1;1"},
    {"tabs", "x\tx\t\n\t\tx\n\tx\tx"},
    {"a blank row", "x,,x\n,,\n,x,", "101/000/010"},
    {"a blank first row", "\t\t\n1\t\t1\n\t1\t", "000/101/010"},
    {"a diagonal", "x\t\t\n\tx\t\n\t\tx", "100/010/001"},
    {"blanks that even out", ",1,1\n1,1,", "011/110"},
    {"ticks", "✓,✓,\n,,✓\n,✓,✓"},
    {"with labels", ",A,B,C\n1,x,x,\n2,,,x\n3,,x,x"},
    {"Markdown", "| a | b | c |\n|---|---|---|\n| O | O |   |\n|   |   | O |\n|   | O | O |"},
    {"a box with an unlit column", "┌─┬─┐\n│●│ │\n├─┼─┤\n│●│ │\n└─┴─┘", "10/10"},
    {"a box with an unlit first row", "+-+-+\n| | |\n+-+-+\n|*| |\n+-+-+", "00/10"},
    {"check boxes with spaces", "[X] [X] [ ]\n[ ] [ ] [X]\n[ ] [X] [X]"},
    {"radio buttons", "(*)(*)( )\n( )( )(*)\n( )(*)(*)"},
    {"a row of empty boxes", "[x][x]\n[ ][ ]", "11/00"},
    {"braces", "{1}{1}{0}\n{0}{0}{1}\n{0}{1}{1}"},
    {"boxes with labels", "Row 1: [x][x][ ]\nRow 2: [ ][ ][x]\nRow 3: [ ][x][x]"},
};

constexpr Case words[] = {
    {"Portuguese", "VERDADEIRO;VERDADEIRO;FALSO\nFALSO;FALSO;VERDADEIRO\nFALSO;VERDADEIRO;VERDADEIRO"},
    {"Dutch", "WAAR;WAAR;ONWAAR\nONWAAR;ONWAAR;WAAR\nONWAAR;WAAR;WAAR"},
    {"Russian", "ИСТИНА;ИСТИНА;ЛОЖЬ\nЛОЖЬ;ЛОЖЬ;ИСТИНА\nЛОЖЬ;ИСТИНА;ИСТИНА"},
    {"Polish", "PRAWDA;PRAWDA;FAŁSZ\nFAŁSZ;FAŁSZ;PRAWDA\nFAŁSZ;PRAWDA;PRAWDA"},
    {"German", "an an aus\naus aus an\naus an an"},
    {"in either case", "ON,On,off\nOFF,off,on\noff,ON,on"},
    {"rows of one word each", "on on on\noff off off", "111/000"},
    {"yes and no", "yes\tyes\tno\nno\tno\tyes\nno\tyes\tyes"},
    {"switches in Chinese", "开 开 关\n关 关 开\n关 开 开"},
    {"in an array", "[[\"on\", \"on\", \"off\"], [\"off\", \"off\", \"on\"], [\"off\", \"on\", \"on\"]]"},
};

constexpr Case legends[] = {
    {"French", "0 = allumé\n001\n110\n100"},
    {"with quotes", "'.' is lit, '#' is unlit\n..#\n##.\n#.."},
    {"with no signs", "O on, X off\nOOX\nXXO\nXOO"},
    {"beside a row", "0 0 1 // 0 = on\n1 1 0\n1 0 0"},
    {"the usual meaning in a sentence", "Here 1 means lit.\n110\n001\n011"},
    {"the name of a level", "Level 1: Dark\n110\n001\n011"},
    {"the name of a game", "Lights Off 1\n110\n001\n011"},
    {"the arguments of a call", "grid = [[1,1,0],[0,0,1],[0,1,1]]\nprint(solve(grid, 0, 1))"},
};

constexpr Case pages[] = {
    {"numbered headings", "Sample Input #1\n110\n001\n011\nSample Output #1\n100\n000\n001"},
    {"Japanese", "入力例 1\n3 3\n110\n001\n011\n出力例 1\n100\n000\n001"},
    {"Korean", "예제 입력 1 복사\n110\n001\n011\n예제 출력 1 복사\n100\n000\n001"},
    {"Russian", "Входные данные\n110\n001\n011\nВыходные данные\n100\n000\n001"},
    {"Portuguese", "Exemplo de Entrada\n110\n001\n011\nExemplo de Saída\n100\n000\n001"},
    {"German", "Eingabe:\n110\n001\n011\n\nLösung:\n\n100\n000\n001"},
    {"Markdown", "### Input\n```\n110\n001\n011\n```\n### Expected output\n```\n100\n000\n001\n```"},
    {"an answer on the heading's line", "110/001/011\nAnswer: 100/000/001"},
    {"two samples", "Input\n110\n001\n011\nOutput\n3\n\nInput\n11\n00\nOutput\n2", "110/001/011 11/00"},
    {"titles that only mention one", "Easy\n110\n001\n011\nNo solution\n11\n00", "110/001/011 11/00"},
};

constexpr Case sources[] = {
    {"directions", "board = [[1,1,0],[0,0,1],[0,1,1]]\nsteps = [[0,1],[1,0],[0,-1],[-1,0]]"},
    {"names", "names = [\"easy\", \"hard\"]\nboard = [\"110\", \"001\", \"011\"]"},
    {"a list of numbers first", "int pars[] = {4, 7};\nint board[3][3] = {{1,1,0},{0,0,1},{0,1,1}};"},
    {"Rust", "let grid: [[u8; 3]; 3] = [[1,1,0],[0,0,1],[0,1,1]];"},
    {"Lisp", "(define start\n  '((1 1 0)\n    (0 0 1)\n    (0 1 1)))"},
    {"Lisp symbols", "((* * -)\n (- - *)\n (- * *))"},
    {"LaTeX on one line", "$A = \\begin{pmatrix}1&1&0\\\\0&0&1\\\\0&1&1\\end{pmatrix}$"},
    {"a LaTeX table",
     "\\begin{tabular}{|c|c|c|}\\hline\nx & x & \\\\ \\hline\n & & x\\\\\n & x & x\\\\\n\\end{tabular}"},
    {"HTML", "<table><tr><td>1</td><td>1</td><td>0</td></tr><tr><td>0<td>0<td>1<TR><TD>0<TD><b>1</b><TD>1</table>"},
    {"a page with heads and blanks",
     "<!DOCTYPE html>\n<style>td { margin: 0 1px "
     "}</style><h1>Mine</h1>\n<table>\n<tr><th></th><th>A</th><th>B</th><th>C</th></tr>\n"
     "<tr>\n <th>1</th>\n <td class=\"a\">x</td>\n "
     "<td>&nbsp;</td><td>x</td>\n</tr>\n<tr><th>2</th><td></td><td>x</td><td></td></tr></table>",
     "101/010"},
    {"two HTML tables", "<table><tr><td>1<td>0</table><table><tr><td>0<td>0</table>", "10 00"},
    {"YAML", "board:\n  - [1, 1, 0]\n  - [0, 0, 1]\n  - [0, 1, 1]"},
};

/// A text that needs an option, which the question or the refusal must offer.
struct Settled {
    const char *name;
    const char *text;
    const char *flag;
    const char *boards = "110/001/011 100/010/111";
};

constexpr Settled settled[] = {
    {"flat strings", "levels = ['110001011', '100010111']", "--size 3x3"},
    {"flat and labelled", "Level 1: 110001011\nLevel 2: 100010111", "--size 3x3"},
    {"flat in braces", "{{1,1,0,0,0,1,0,1,1},\n{1,0,0,0,1,0,1,1,1}}", "--size 3x3"},
    {"flat in a sentence", "mine is 110001011, thanks", "--size 3x3", "110/001/011"},
    {"flat and oblong", "[1,1,0,0,0,1]", "--size 2x3", "110/001"},
    {"side by side with bars", "xx. | x..\n..x | .x.\n.xx | xxx", "--size 3x3"},
    {"side by side with tight bars", "110|100\n001|010\n011|111", "--size 3x3"},
    {"side by side with spaced cells", "1 1 0 | 1 0 0\n0 0 1 | 0 1 0\n0 1 1 | 1 1 1", "--size 3x3"},
    {"side by side with gaps", "# # .   # . .\n. . #   . # .\n. # #   # # #", "--size 3x3"},
    {"side by side and packed", "110   100\n001   010\n011   111", "--size 3x3"},
    {"side by side in a sheet", "1,1,0,,1,0,0\n0,0,1,,0,1,0\n0,1,1,,1,1,1", "--size 3x3"},
    {"as many side by side as they have rows", "10 | 11\n01 | 00", "--size 2x2", "10/01 11/00"},
    {"as many with a gap", "101   111\n010   000", "--size 2x3", "101/010 111/000"},
    {"three side by side", "1 1  0 0  1 0\n0 1  1 0  0 0", "--size 2x2", "11/01 00/10 10/00"},
    {"the width first", "3 2\n110\n001", "--size 2x3", "110/001"},
    {"blank rows at the edge", ",,\n1,1,1\n,,", "--size 3x3", "000/111/000"},
    {"margins round blank cells", ",,,,\n,x,,x,\n,,x,,", "--size 2x3", "101/010"},
    {"a legend in a sentence", "Here 0 means on.\n001\n110", "--lit 0", "110/001"},
    {"a legend below", "..#\n##.\n(. is a lamp, # is a wall)", "--lit '.'", "110/001"},
    {"unknown words", "tænd tænd sluk\nsluk sluk tænd", "--lit tænd", "110/001"},
    {"unknown words in a sheet", "IGAZI;IGAZI;NEM\nNEM;NEM;NEM", "--lit IGAZI", "110/000"},
};

/// The option that a flag stands for.
ReadOptions optionsOf(QString flag)
{
    const QString value = flag.remove(u'\'').section(u' ', 1);
    if (flag.startsWith("--lit"))
        return {.lit = value};
    return {.size = Size{value.section(u'x', 0, 0).toInt(), value.section(u'x', 1).toInt()}};
}

/// Writes random boards in random forms, with the furniture of chats, pages and sheets around them.
class Typist
{
public:
    explicit Typist(quint32 seed) : m_random(seed) {}

    Board board()
    {
        const int rows = m_random.bounded(2, 8);
        Board board({rows, m_random.bounded(2) == 0 ? rows : m_random.bounded(2, 8)});
        std::ranges::generate(board.values(), [this] { return m_random.bounded(2); });
        // With both symbols on it, a board has one meaning in every pair.
        std::ranges::copy(std::array{0, 1}, board.values().begin() + m_random.bounded(board.size().cellCount() - 1));
        return board;
    }

    QString text(const Board &board, bool isDamaged)
    {
        const Size size = board.size();
        const QStringList symbols =
            pick({"0 1", "0 1", "0 1", ". #", "- x", "w b", "⬜ ⬛", "FALSE TRUE", "off on"}).split(u' ');
        QStringList cells;
        for (const Grid::Value value : board.values())
            cells << symbols[value];
        if (isDamaged)
            damage(cells, size);

        const QString parting =
            symbols[0].size() > 1 ? pick({" ", ",", ";", "\t", " | "}) : pick({"", "", "", " ", ",", ";", "\t", " | "});
        QStringList rows;
        for (int row = 0; row < size.rows; ++row)
            rows << cells.mid(qsizetype{row} * size.columns, size.columns).join(parting);
        QStringList lines = inForm(rows, parting, size);
        if (m_random.bounded(3) == 0)
            lines.prepend(
                pick({"Level 7", "Sample Input", "Hello everyone,\n", "第三关", "## Puzzle (hard)", "Aufgabe 12:"}));
        if (m_random.bounded(3) == 0)
            lines << pick(
                {"Thanks!", "\nSent from a phone", "谢谢", "Output\n4", "\nSample Output\n" + rows.join(u'\n'), "end"});
        switch (m_random.bounded(8)) {
        case 0:
            return "```\n" + lines.join(u'\n') + "\n```";
        case 1:
            return "> " + lines.join(u'\n').replace("\n", "\n> ");
        default:
            return lines.join(pick({"\n", "\r\n"}));
        }
    }

private:
    QString pick(const QStringList &choices) { return choices[m_random.bounded(choices.size())]; }

    /// Up to three cells, or a whole row.
    void damage(QStringList &cells, Size size)
    {
        const QStringList junk{"?", "7", "l", "%", "é", "NaN", "#REF!", "~", "^"};
        if (m_random.bounded(3) == 0) {
            const QString same = pick(junk + QStringList(junk.size()));
            for (int column = 0, row = m_random.bounded(size.rows); column < size.columns; ++column)
                cells[size.indexOf({row, column})] = same.isEmpty() ? pick(junk) : same;
            return;
        }
        for (int count = m_random.bounded(1, 4); count > 0; --count)
            cells[m_random.bounded(cells.size())] = pick(junk);
    }

    QStringList inForm(QStringList rows, const QString &parting, Size size)
    {
        const bool isSheet = parting == "," || parting == ";" || parting == "\t";
        const auto each = [&rows](const QString &pattern) {
            for (qsizetype row = 0; row < rows.size(); ++row)
                rows[row] = QString(pattern).replace(u'N', QString::number(row + 1)).replace(u'@', rows[row]);
        };
        switch (m_random.bounded(9)) {
        case 0:
            return QStringList{QStringLiteral("%1 %2").arg(size.rows).arg(size.columns)} + rows;
        case 1:
            rows.first().prepend(pick({"board:", "[09:41] Ines: ", "第一关：", "m = ", "This is where I am: "}));
            return rows;
        case 2:
            rows.last().append(pick({" (edited)", " // last row", " (help!)"}));
            return rows;
        case 3:
            each(pick({"Row N: @", "N) @", "[12:0N] Ola: @", "• @"}));
            return rows;
        case 4: {
            if (!isSheet)
                return rows;
            each(u'N' + parting + u'@');
            QString head;
            for (int column = 0; column < size.columns; ++column)
                head += parting + QChar(u'P' + column);
            return QStringList{head} + rows;
        }
        case 5:
            each(isSheet ? parting + u'@' + parting : parting == " | " ? "| @ |" : "  @");
            return rows;
        case 6:
            if (parting.isEmpty())
                return {pick({"@", "Try @ next", "Easy: @"}).replace(u'@', rows.join(u'/'))};
            return parting == "," ? QStringList{"grid = [[" + rows.join("],\n        [") + "]]"} : rows;
        default:
            return rows;
        }
    }

    QRandomGenerator m_random;
};

template <std::size_t count>
void addCases(const char *kind, const Case (&cases)[count])
{
    for (const Case &one : cases)
        QTest::addRow("%s: %s", kind, one.name) << QByteArray(one.text) << QString(one.boards);
}

/// The parts of the text that were taken for one thing, with a bar between them.
QByteArray partsOf(const Reading &reading, Part part)
{
    QByteArrayList parts;
    for (const Account::Span &span : reading.account.spans) {
        if (span.part == part)
            parts << reading.account.text.sliced(span.begin, span.end - span.begin);
    }
    return parts.join('|');
}

} // namespace

class TypedTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEachKind_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("boards");
        addCases("text beside a row", textBeside);
        addCases("labels", labels);
        addCases("blanks and brackets", blanks);
        addCases("words", words);
        addCases("legends", legends);
        addCases("pages", pages);
        addCases("source files", sources);
    }

    void readsEachKind()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, boards);
        QCOMPARE(outcome(readBoards(text)), boards);
        QCOMPARE(faultInAccount(readingOf(text)), "");
    }

    void namesTheFlagThatGivesTheRightBoards_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QString>("boards");
        for (const Settled &one : settled)
            QTest::newRow(one.name) << QByteArray(one.text) << QString(one.flag) << QString(one.boards);
    }

    void namesTheFlagThatGivesTheRightBoards()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, flag);
        QFETCH(QString, boards);
        QCOMPARE(outcome(readBoards(text, optionsOf(flag))), boards);
        QVERIFY2(remedied(text).contains(boards), qPrintable(outcome(readBoards(text))));
    }

    void aDoubtIsANoteForWhoeverIsShownTheReading()
    {
        const QByteArray text = "The edges wrap.\n?1??\n0110\n1001";
        QVERIFY(std::get<ReadError>(readBoards(text)).isDoubt);
        const Reading reading = readingOf(text, {.acceptsDoubts = true});
        QCOMPARE(pictures(reading.document), "0110/1001");
        QCOMPARE(reading.notes.size(), 2);
    }

    void litSymbolPairsBoardsOfOneSymbolEach()
    {
        QCOMPARE(outcome(readBoards("2\nrr\nrr\n3\nbbb\nbbb\nbbb", {.lit = "b"})), "00/00 111/111/111");
    }

    void deferredPuzzlesAreTheDocumentsOwn()
    {
        for (const QByteArray &text : {QByteArray("One\n#.#\nTwo\n..\n#."), flipGame({"MOVE=M0,0"}, 2)}) {
            const ReadOptions options{.goal = Goal::On};
            const std::vector<Puzzle> puzzles = atCurrentPosition(readingOf(text, options).document).puzzles;
            const PuzzleList deferred = std::get<Reading>(readBoards(text, options, {}, Holding::Deferred)).deferred;
            QCOMPARE(deferred.size(), puzzles.size());
            for (std::size_t index = 0; index < puzzles.size(); ++index)
                QCOMPARE(deferred[index], puzzles[index]);
        }
        QCOMPARE(
            outcome(readBoards("1/0\nWide\n" + QByteArray(101, '1'), {.rules = {.wrap = true}}, {}, Holding::Deferred)),
            "board 2: 1×101 is past the limit of 100×100 for wrapped edges.");
    }

    void everyPartIsAccountedFor()
    {
        const Reading reading = readingOf("Homework\nby Friday\nFirst\n2 2\nAnn: 01\n11\nOutput\n10\n00\n\nbye");
        QCOMPARE(partsOf(reading, Part::Cells), "01|11");
        QCOMPARE(partsOf(reading, Part::Structure), "2 2|Output");
        QCOMPARE(partsOf(reading, Part::Title), "Homework|First");
        QCOMPARE(partsOf(reading, Part::LeftOut), "by Friday|Ann:|10|00|bye");
        QCOMPARE(reading.notes, QStringList({"line 2 and 2 more: the text \"by Friday\" was left out",
                                             "line 8 and 1 more: what stands under an output heading was left out"}));
    }

    void furnitureAndDamageNeverGiveAnotherBoard()
    {
        constexpr int texts = 20'000;
        int right = 0;
        for (quint32 seed = 0; seed < texts; ++seed) {
            Typist typist(seed);
            const Board board = typist.board();
            const bool isDamaged = seed % 2 != 0;
            const QByteArray text = typist.text(board, isDamaged).toUtf8();
            const Reading reading = readingOf(text);
            const bool isRight = pictures(reading.document) == QString::fromStdString(picture(board));
            const QByteArray where = "seed " + QByteArray::number(seed) + '\n' + text;

            if (reading.document.puzzles.empty())
                continue;
            // Damage that spells a word, a number or a fence cannot be told from one.
            static const QRegularExpression harmless("é[él]|lé|77|~~~(?s).*~~~");
            QVERIFY2(isRight || (isDamaged && QString(text).contains(harmless)), where);
            QVERIFY2(faultInAccount(reading).isEmpty(), where);
            right += isRight && !isDamaged ? 1 : 0;
        }
        // Refusing everything would keep the rule too.
        QVERIFY2(right > texts / 2 * 99 / 100, QByteArray::number(right));
    }

    void wordsBeforeAClaimOfImpossibleAreATitleOrGetANote()
    {
        const auto notesOn = [](const char *text) {
            return std::get<Answers>(readAnswers(text, PuzzleList({{.board = drawn("10")}}))).notes.join("; ");
        };
        QCOMPARE(notesOn("Case #1: -1"), "");
        QCOMPARE(notesOn("error: -1"), "line 1: the text \"error:\" was left out");
    }

    void aPlanMayBeAsLongAsABoardWithLinks()
    {
        const QByteArray row = QByteArray("1,").repeated(mostLinkedPlaces).chopped(1);
        for (const QByteArray &text : QByteArrayList{row, "[[" + row + "]]"}) {
            const auto result = readAnswers(text, PuzzleList({{.board = Board({1, mostLinkedPlaces})}}));
            QCOMPARE(std::get<Answers>(result).list.at(0).value().sum(), mostLinkedPlaces);
        }
    }

    void answersAreAccountedForToo()
    {
        const auto read = [](const char *text) {
            const auto result = readAnswers(text, PuzzleList({{.board = drawn("101/010")}}));
            if (const auto *error = std::get_if<ReadError>(&result))
                return error->text();
            const auto &answers = std::get<Answers>(result);
            return (QStringList{QString::fromStdString(picture(answers.list.at(0).value()))} + answers.notes)
                .join("; ");
        };
        QCOMPARE(read("Case #1:\n100\n001"), "100/001");
        QCOMPARE(read("[[1, 0, 0], [0, 0, 1]]"), "100/001");
        QCOMPARE(read("plan = [\"100\", \"001\"]"), "100/001");
        QCOMPARE(read("[1, 0, 0]\n[0, 0, 1]"), "100/001");
        QCOMPARE(read("tries=40\n100\n001\nAborted"), "100/001; line 1 and 1 more: the text \"tries=40\" was left out");
        QCOMPARE(read("best: 101\n100\n001"), "100/001; line 1: the text \"best: 101\" was left out");
        QCOMPARE(read("[[1,1,1],[0,0,0]]\n100\n001"), "100/001; line 1: the text \"[[1,1,1],[0,0,0]]\" was left out");
        QCOMPARE(read("Case 1: 100\n001"), "100/001; line 1: the text \"Case 1:\" was left out");
        QCOMPARE(read("[[1,0],[0,0],[0,1]]"), "line 1: the plan is 3×2, but board 1 is 2×3");
        QCOMPARE(read("Killed"),
                 "line 1: this line is no plan, and the answer to board 1 is missing, of 1 board in all");
    }
};

QTEST_APPLESS_MAIN(TypedTest)
#include "tst_typed.moc"
