#include "formats/common/messages.h"
#include "formats/io/savefile.h"
#include "formats/writer.h"
#include "tests/formats/outcome.h"
#include "tests/formats/randomrules.h"
#include "tests/formats/samepuzzle.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace fliptile;
using namespace fliptile::test;

namespace {

constexpr std::array allForms{Form::ContestText,  Form::BareGrid, Form::Csv,
                              Form::NestedArrays, Form::FlipId,   Form::Fliptile};

/// The bytes, or "refused".
QByteArray written(const Document &document, Form form)
{
    const auto result = writeBoards(document, form);
    return std::holds_alternative<QByteArray>(result) ? std::get<QByteArray>(result) : "refused";
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Favours what is hard to tell apart: tiny boards, sides that look like rows, and titles that look like data.
Document randomDocument(QRandomGenerator &random, bool classic)
{
    const auto pick = [&random](const auto &choices) { return choices[random.bounded(int(std::size(choices)))]; };
    const int sides[] = {1, 1, 2, 2, 3, 4, 5, 10, 11};
    const char *titles[] = {"",       "",        "Easy",        "101", "=1+1",         "end",
                            "Output", "[[1,0]]", "a,\"b\"\n\\", "#.#", "题\x1b\u2028", "1x1:8,8"};
    Document document{.title = pick(titles)};
    Size size;
    for (int count = random.bounded(1, 5); count > 0; --count) {
        if (size.rows == 0 || random.bounded(2) == 0)
            size = {pick(sides), pick(sides)};
        Puzzle puzzle{.board = Board(size), .title = pick(titles)};
        if (!classic) {
            puzzle.rules = randomRules(random, size);
            const auto kind = random.bounded(6) == 0 ? static_cast<Goal::Kind>(random.bounded(4)) : Goal::Off;
            puzzle.goal = kind == Goal::Match ? Goal(randomBoard(random, size, puzzle.rules)) : Goal(kind);
        }
        const int fill = random.bounded(8);
        for (Grid::Value &value : puzzle.board.values())
            value = static_cast<Grid::Value>(fill < 2 ? fill : random.bounded(puzzle.rules.colors));
        puzzle.rules.holes.clear(puzzle.board);
        document.puzzles.push_back(puzzle);
    }
    if (document.puzzles.size() == 1 && random.bounded(2) == 0) {
        History history;
        for (int count = random.bounded(6); count > 0; --count) {
            const Cell cell = size.cellAt(random.bounded(size.cellCount()));
            if (document.puzzles.front().rules.canPress(size, cell))
                history.moves.push_back(cell);
        }
        history.played = random.bounded(int(history.moves.size()) + 1);
        document.history = history;
    }
    return document;
}

} // namespace

class WriterTest : public QObject
{
    Q_OBJECT

private slots:
    void writesEachForm()
    {
        const Document document{.puzzles = {{.board = drawn("101/010"), .title = "Alone"}}};
        QCOMPARE(written(document, Form::ContestText), "2 3\n1 0 1\n0 1 0\n");
        QCOMPARE(written(document, Form::BareGrid), "101\n010\n");
        QCOMPARE(written(document, Form::Csv), "1,0,1\n0,1,0\n");
        QCOMPARE(written(document, Form::NestedArrays), "[[1,0,1],[0,1,0]]\n");
        QCOMPARE(written(document, Form::FlipId), crossId + '\n');
        QCOMPARE(planText(drawn<Plan>("102/010")), "1 0 2\n0 1 0\n");
    }

    void versionOneStaysReadable()
    {
        const Document game{.puzzles = {{drawn("101/010"), Goal::On, {}, "Under way"}},
                            .history = History{{{0, 2}, {1, 0}}, 1}};
        const Stencil self = stencilBit(0, 0);
        const std::vector<Stencil> stencils{Stencil(self | stencilBit(0, 1) | stencilBit(1, 1)),
                                            Stencil(self | stencilBit(1, -1)), Stencil(self | stencilBit(-1, 1)),
                                            stencilOnBoard({2, 2}, {1, 1})};
        const Document pack{"Every \"rule\" 翻转棋",
                            {{.board = drawn("101/010")},
                             {drawn("10/01/11"), Goal::Either, {.shape = diagonal(), .wrap = true}, "Torus"},
                             {.board = drawn("012"), .rules = {.colors = 3}},
                             {.board = drawn("10/00"), .rules = {.shape = Shape::perCell(), .stencils = stencils}}}};
        for (const auto &[name, document] : {std::pair{"game", game}, std::pair{"pack", pack}}) {
            const QByteArray sample = contentOf(QStringLiteral("tests/formats/samples/version1-%1.fliptile").arg(name));
            QCOMPARE(readingOf(sample).document, document);
            QCOMPARE(written(document, Form::Fliptile), QByteArray(sample).replace("\"version\": 1", "\"version\": 3"));
            const QByteArray pasted =
                "From the chat:\r\n```json\r\n" + QByteArray(sample).replace("  ", "\u00a0\u00a0") + "```";
            QCOMPARE(readingOf(pasted).document, document);
        }
    }

    void whateverIsWrittenReadsBackTheSame()
    {
        std::array<int, allForms.size()> accepted{};
        for (quint32 seed = 0; seed < 2000; ++seed) {
            QRandomGenerator random(seed);
            const Document document = randomDocument(random, seed % 4 != 0);
            for (const Form form : allForms) {
                const auto result = writeBoards(document, form);
                const QByteArray where = "seed " + QByteArray::number(seed) + '\n' + written(document, form);
                if (const auto *refusal = std::get_if<Refusal>(&result)) {
                    QVERIFY2(written(document, refusal->instead) != "refused", where);
                    continue;
                }
                ++accepted.at(static_cast<std::size_t>(form));
                const Document read = readingOf(std::get<QByteArray>(result)).document;
                const auto survives = [form](const Puzzle &before, const Puzzle &after) {
                    return form == Form::FlipId && !test::keepsItsNameInAFlipId(before.rules.shape)
                               ? playsTheSame(before, after)
                               : before.posesSameAs(after);
                };
                QVERIFY2(form == Form::Fliptile
                             ? read == document
                             : std::ranges::equal(atCurrentPosition(document).puzzles, read.puzzles, survives),
                         where);
            }
        }
        QVERIFY(std::ranges::min(accepted) > 800);
    }

    void oneDamagedCellIsRefused()
    {
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const Size size{random.bounded(2, 6), random.bounded(2, 6)};
            Document document{.puzzles = std::vector<Puzzle>(random.bounded(1, 3), {.board = Board(size)})};
            for (Puzzle &puzzle : document.puzzles)
                std::ranges::generate(puzzle.board.values(), [&random] { return random.bounded(2); });
            for (const Form form : {Form::ContestText, Form::BareGrid, Form::Csv, Form::NestedArrays}) {
                const QByteArray whole = written(document, form);
                const qsizetype cell = whole.indexOf(random.bounded(2) == 0 ? '0' : '1', random.bounded(whole.size()));
                if (cell < 0 || whole.contains("Board"))
                    continue;
                for (const char *junk : {"", "7", "?", "O", "l", "x", "#", "-", "NaN", "é", "11"}) {
                    const QByteArray damaged = QByteArray(whole).replace(cell, 1, junk);
                    const Reading reading = readingOf(damaged);
                    // A lost cell may leave a lone number that fits, which the rules of precedence take.
                    const bool fitsAsNumber = damaged.startsWith("1\n") || damaged.startsWith("1,\n");
                    // So do they take "#1" for a title, where it does not complete a square.
                    const bool isLabel = damaged.contains("#1\n") && size.columns == 2 && size.rows > 2;
                    // And an empty field is an unlit cell in a sheet that has no other.
                    const bool isUnlit = form == Form::Csv && *junk == '\0' && !damaged.contains('0');
                    QVERIFY2(reading.document.puzzles.empty() || fitsAsNumber || isLabel || isUnlit, damaged);
                }
            }
        }
    }

    void flipIdGivesTheOldestRulesThatFit()
    {
        const auto readBack = [](Size size, const Rules &rules) {
            return readingOf(written({.puzzles = {{.board = Board(size), .rules = rules}}}, Form::FlipId))
                .document.puzzles.at(0)
                .rules;
        };
        const Shape block = Shape::named("block").value();
        QCOMPARE(readBack({4, 4}, {.shape = block}).shape, Shape::perCell());
        for (const Rules &rules : {Rules{.shape = block, .wrap = true}, Rules{.shape = Shape::named("lines").value()},
                                   Rules{.shape = Shape::named("knight").value(), .wrap = true},
                                   Rules{.shape = Shape::drawn("1001010").value()},
                                   Rules{.shape = Shape::drawn("110/010/000").value(), .wrap = true}})
            QCOMPARE(readBack({8, 40}, rules), rules);
        // The matrix is 1010 0100 0010 0001.
        QCOMPARE(readingOf("4x1:a421,0").document.puzzles.at(0).rules,
                 (Rules{.shape = Shape::links(), .links = {{0, 2}, {1}, {2}, {3}}}));
        const Rules twice{.shape = Shape::links(), .links = {{0, 0, 1}, {1}}};
        QCOMPARE(written({.puzzles = {{.board = drawn("10"), .rules = twice}}}, Form::FlipId), "refused");
    }

    void largestBoardReadsBack()
    {
        Document document{.puzzles = {{.board = Board({maxSide, maxSide})}}};
        QRandomGenerator random(1);
        for (Grid::Value &value : document.puzzles[0].board.values())
            value = static_cast<Grid::Value>(random.bounded(2));
        for (const Form form : {Form::ContestText, Form::NestedArrays, Form::Fliptile})
            QVERIFY(readingOf(written(document, form)).document == document);
    }

    void formThatCannotHoldThePackNamesOneThatCan()
    {
        const auto instead = [](const Document &document, Form form) {
            return std::get<Refusal>(writeBoards(document, form)).instead;
        };
        const Puzzle wide{.board = drawn("101/010")};
        QCOMPARE(instead({.puzzles = {wide, wide}}, Form::BareGrid), Form::ContestText);
        QCOMPARE(instead({.puzzles = {{.board = Board({1, 65})}}}, Form::FlipId), Form::ContestText);
        QCOMPARE(instead({.puzzles = {wide, {wide.board, Goal::On}}}, Form::ContestText), Form::Fliptile);
        QCOMPARE(instead({.puzzles = {{.board = wide.board, .rules = {.wrap = true}}}}, Form::Csv), Form::Fliptile);
        QCOMPARE(instead({.puzzles = {{.board = wide.board, .rules = {.colors = 3}}}}, Form::FlipId), Form::Fliptile);
        // On 2×2 the wrapped cross has the plain one's matrix.
        QCOMPARE(instead({.puzzles = {{.board = Board({2, 2}), .rules = {.wrap = true}}}}, Form::FlipId),
                 Form::Fliptile);
    }

    void packPastTheLimitIsSentOnlyToAFormThatHoldsIt()
    {
        // Two bytes a cell pass the limit, and one does not.
        Document pack{.puzzles = std::vector<Puzzle>(34, {.board = Board({maxSide, maxSide})})};
        QCOMPARE(std::get<Refusal>(writeBoards(pack, Form::FlipId)).instead, Form::Fliptile);
        pack.puzzles.resize(68, pack.puzzles.front());
        QVERIFY(!std::get<Refusal>(writeBoards(pack, Form::FlipId)).hasAlternative);
    }

    void csvTitlesAreNeverFormulas()
    {
        Document pack;
        for (const char *title :
             {"=1+1", "+cmd", "-2+3", "@SUM(A1)", "'quoted", "a,\"b\";=c", "<b>x</b>", "%1", "&File"})
            pack.puzzles.push_back({.board = drawn("10101/01010"), .title = title});
        const QByteArray csv = written(pack, Form::Csv);
        QVERIFY2(csv.startsWith("\"'=1+1\"\n1,0,1,0,1\n"), csv);
        for (const QByteArray &line : csv.split('\n'))
            QVERIFY2(line.size() < 2 || !QByteArray("=+-@").contains(line.at(line.startsWith('"') ? 1 : 0)), line);
        QCOMPARE(readingOf(csv).document, pack);
    }

    void csvTitlesSurviveASpreadsheet()
    {
        const Document pack{.puzzles = {{.board = drawn("101/010"), .title = "=SUM(A1)"},
                                        {.board = drawn("110/001"), .title = "Größe 二"}}};
        QVERIFY(written(pack, Form::Csv).startsWith("\xef\xbb\xbf\"'=SUM"));
        QCOMPARE(readingOf(written(pack, Form::Csv)).document, pack);
        // As LibreOffice saves it again: with margins, and with quotes only where they are needed.
        QCOMPARE(readingOf("'=SUM(A1),,\n1,0,1\n0,1,0\n,,\nGröße 二,,\n1,1,0\n0,0,1\n").document, pack);
    }

    void titlesCannotSteerATerminal()
    {
        const Puzzle puzzle{.board = drawn("10101/01010"), .title = "red\x1b[31m\u009b\u202e\x7f"};
        for (const Form form : allForms) {
            const QString text = QString::fromUtf8(written({.puzzles = {puzzle, puzzle}}, form)).remove(u'\n');
            QVERIFY2(!text.contains(u'\x1b') && !text.contains(u'\x9b') && !text.contains(u'\x202e')
                         && !text.contains(u'\x7f'),
                     qPrintable(text));
        }
    }

    void wordingNamesTheLimit()
    {
        QCOMPARE(conflictText(Conflict::SizeOutOfRange, {33, 4}, {.colors = 3}),
                 "33×4 is past the limit of 32×32 for three colours.");
        QCOMPARE(failureText({GenerateFailure::Reason::ParImpossible, 15}, {.target = ExactPar{16}}),
                 "No 5×5 board has par 16: none needs more than 15.");
    }

    void saveReplacesTheFileOrNamesTheCause()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.txt");
        QVERIFY(!saveFile(path, "old") && !saveFile(path, "new"));
        QCOMPARE(contentOf(path), "new");
        QVERIFY(saveFile(folder.filePath("missing/board.txt"), "new").value().cause.endsWith("missing does not exist"));
        QVERIFY(saveFile(folder.path(), "new").has_value());
    }

    void fullDiskLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.txt");
        QVERIFY(!saveFile(path, "old"));
        // The short write stays in Qt's buffer until the end, and the long one does not.
        for (const qsizetype bytes : {200, 200'000}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{100, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const std::optional<SaveError> error = saveFile(path, QByteArray(bytes, 'x'));
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(error && !error->cause.isEmpty());
            QCOMPARE(contentOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"board.txt"});
        }
#else
        QSKIP("needs a limit on the size of files");
#endif
    }
};

QTEST_APPLESS_MAIN(WriterTest)
#include "tst_writer.moc"
