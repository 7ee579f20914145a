#include "solver/generate.h"
#include "tests/cli/program.h"
#include "tests/support/pictures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// The cross of one press, a board with no plan, and one with two plans of one press.
constexpr char threeBoards[] = "3 3\n010\n111\n010\n1 2\n1 0\n1 2\n1 1\n";
constexpr char threePlans[] = "0 0 0\n0 1 0\n0 0 0\nIMPOSSIBLE\n0 1\n";

/// 247×247 has 2^160 plans, so no proof is in reach.
Puzzle unprovable()
{
    Plan presses({247, 247});
    QRandomGenerator random(1);
    for (Grid::Value &value : presses.values())
        value = static_cast<Grid::Value>(random.bounded(2));
    return {.board = Rules().applied(Board(presses.size()), presses)};
}

QByteArray lineOf(const Grid &grid)
{
    return QByteArray::fromStdString(picture(grid)) + '\n';
}

Plan planIn(const QByteArray &text)
{
    return drawn<Plan>(text.trimmed().replace(" ", "").replace('\n', '/').toStdString());
}

} // namespace

class CommandsTest : public QObject
{
    Q_OBJECT

private:
    QString fileWith(const QByteArray &content)
    {
        QFile file(m_folder.filePath(QString::number(++m_files)));
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() ? '"' + file.fileName() + '"'
                                                                                        : "";
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void explainGivesAReasonForEachPress()
    {
        const QByteArray zigzag = "00001/01111/00100/11110/10000\n";
        const QJsonArray steps = QJsonDocument::fromJson(cli("explain --json", zigzag).out)["steps"].toArray();
        QStringList reasons;
        for (const auto &step : steps)
            reasons << step[u"reason"].toString();
        QCOMPARE(reasons.join(' '), "top-row chase chase chase shapes shapes shapes");
        QVERIFY(steps[0]["cell"] == (QJsonArray{0, 3}) && steps[0]["leftovers"] == "00111");
        QVERIFY(steps[1]["cell"] == (QJsonArray{1, 2}) && steps[1]["by"] == (QJsonArray{0, 2}));
        QVERIFY(cli("explain", zigzag)
                    .out.contains("\n2. Press row 2, column 3. " + steps[1]["text"].toString().toUtf8() + '\n'));

        const QJsonValue counted =
            QJsonDocument::fromJson(cli("explain --json --wrap", "1111/1111/1111/1111").out)["steps"][0];
        QVERIFY(counted["reason"] == "parity" && counted["weights"].toArray().size() == 4);
        const QJsonValue started =
            QJsonDocument::fromJson(cli("explain --json --colors 3", "11111/12221/12221/12221/11111").out)["steps"][0];
        QVERIFY(started["reason"] == "start" && started["start"][4] == "00000" && started["left"][0] == "00000");
        const Run unsolvable = cli("explain --json", "1 2\n1 0\n");
        QVERIFY(unsolvable.status == 0 && unsolvable.out.endsWith("\"witness\":[\"11\"],\"steps\":[]}\n"));
    }

    void answers_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("output");
        const auto row = [](const char *arguments, const QByteArray &input, const QByteArray &output) {
            QTest::newRow(arguments) << QString(arguments) << input << output;
        };
        row("solve", threeBoards, threePlans);
        row("solve - --threads 1 --time-limit 60.5", threeBoards, threePlans);
        row("solve --count", threeBoards, "1\nImpossible\n1\n");
        row("solve --json", "1 2 1 1\n1 2 1 0",
            R"({"rows":1,"columns":2,"nullity":1,"solvable":true,"presses":1,"proven":true,"plan":["01"]})"
            "\n"
            R"({"rows":1,"columns":2,"nullity":1,"solvable":false,"witness":["11"]})"
            "\n");
        row("solve --goal on", "000", "0 1 0\n");
        row("solve --goal either", "111", "0 0 0\n");
        row("solve --wrap", "1101", "1 0 0 0\n");
        row("solve --shape diagonal", "101/010/101", "0 0 0\n0 1 0\n0 0 0\n");
        row("solve --colors 3", "1 1\n1", "2\n");
        row("solve --colors 9 --goal on", "1 1\n1", "7\n");
        row("solve --shape lines", "11_1/1000", "1 0 _ 0\n0 0 0 0\n");
        row("solve --shape 011 --wrap", "101", "0 0 1\n");
        row("solve --hole . --json", "1.10",
            R"({"rows":1,"columns":4,"nullity":1,"solvable":false,"witness":["0_11"]})"
            "\n");
        row("convert - --to grid --hole \" \"", " 1\n101", "_1_\n101\n");
        row("solve --lit O", "OO#", "1 0 0\n");
        row("solve --size 1x3 --count", "111\n000", "1\n0\n");
        row("convert - --to json --blank-lines split", "101\n\n111", "[[1,0,1]]\n[[1,1,1]]\n");
        row("convert - --to json --blank-lines join", "first\n101\n\n111\n000\nnext\n11\n00\n\n111\n000\n010",
            "[[1,0,1],[1,1,1],[0,0,0]]\n[[1,1],[0,0]]\n[[1,1,1],[0,0,0],[0,1,0]]\n");
        row("convert - --to text", "x-x|-x-", "2 3\n1 0 1\n0 1 0\n");
        row("convert - --to grid", "x-x|-x-", "101\n010\n");
        row("convert - --to csv", "x-x|-x-", "1,0,1\n0,1,0\n");
        row("convert - --to flip", "x-x|-x-", "3x2:d3a6665cb,a8\n");
        row("--version", "", "fliptile-cli " FLIPTILE_VERSION "\n");
    }

    void answers()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, output);
        const Run run = cli(arguments, input);
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, output);
        QCOMPARE(run.status, 0);
    }

    void badInputOrUsagePrintsNothing_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char *arguments, const char *message, const QByteArray &input = "1") {
            QTest::newRow(arguments) << input << QByteArray(message);
        };
        row(" ", "a command is needed");
        row("play", "is not a command");
        row("solve --fast", "Unknown option");
        row("solve --par 3", "--par does not go with solve");
        row("solve a b", "at most one file");
        row("solve --count --json", "exclude each other");
        row("solve --goal up", "--goal takes off, on or either");
        row("solve --shape random", "--shape takes cross, diagonal, block, ring, hex, knight, lines, or a picture");
        row("solve --shape 11/11", "odd sides up to 7");
        row("solve --colors 10", "from 2 to 9");
        row("solve --goal on --target a", "exclude each other");
        row("solve --target -", "only one of the boards and the target");
        row("solve --hole a/b", "cannot be the symbol of a hole");
        row("solve --threads 3", "_ is a hole: --hole '_'", "_1_/111");
        row("solve --threads 4", "If the boards have 6 colours, add --colors 6; if more", "105\n020");
        row("generate --size 3x3 --hole x", "unless it has a --target");
        row("solve --threads 0", "--threads takes");
        row("solve --time-limit -1", "--time-limit takes");
        row("solve --time-limit nan", "--time-limit takes");
        row("solve missing.txt", "missing.txt: ");
        row("solve", "standard input: line 10: row 1 has 1 cell, the header says 2\n",
            QByteArray(threeBoards) + "2 2\n1\n11");
        row("solve -", "the file is empty", "");
        row("solve --count", "O is lit: --lit O\n  # is lit: --lit '#'\n", "#O");
        row("solve --json", "2 boards of 2×3: --size 2x3\n  1 board of 4×3: --size 4x3\n", "101\n010\n\n111\n000");
        row("solve --threads 1", "--blank-lines split", "101\n\n111\n000");
        row("solve --threads 2", "add --colors 3", "101\n020");
        row("check -", "two files");
        row("check - -", "only one of the two");
        row("convert -", "convert needs --to");
        row("convert - --to csv --wrap", "Try --to fliptile");
        row("generate", "generate needs --size");
        row("generate --size 5", "--size takes ROWSxCOLUMNS");
        row("generate --size 1001x5", "limit of 1000x1000");
        row("generate --size 33x5 --colors 3", "limit of 32×32");
        row("generate --size 5x5 --seed -1", "--seed takes");
        row("generate --size 5x5 --seed 18446744073709551616", "--seed takes");
        row("generate --size 5x5 --par 0", "--par takes");
        row("generate --size 1000x1000 --boards 1000", "limit of 64 MiB");
        row("generate --size 5x5 --wrap --to text", "Try --to fliptile");
    }

    void badInputOrUsagePrintsNothing()
    {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, message);
        const Run run = cli(QTest::currentDataTag(), input);
        QVERIFY2(run.err.contains(message), run.err);
        QCOMPARE(run.out, "");
        QCOMPARE(run.status, 2);
    }

    void helpManualAndCompletionNameTheSameFlags()
    {
        const auto flagsIn = [](QByteArray text) {
            QSet<QString> flags;
            static const QRegularExpression flag("--[a-z][a-z-]+");
            for (const auto &match : flag.globalMatch(text.replace("\\-", "-")))
                flags.insert(match.captured());
            return flags;
        };
        const QSet<QString> flags = flagsIn(cli("--help").out);
        QVERIFY(flags.contains("--time-limit"));
        for (const char *path :
             {"resources/man/fliptile-cli.1", "resources/completions/fliptile-cli", "docs/command-line.md"}) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(flagsIn(file.readAll()).contains(flags), path);
        }
    }

    void notesGoToStandardError()
    {
        const Run run = cli("solve --count", "1,1,1\nThanks!");
        QCOMPARE(run.out, "1\n");
        QVERIFY2(run.err.contains("note: line 2: the text \"Thanks!\" was left out"), run.err);
    }

    void aDoubtIsRefusedWithTheFlagThatSettlesIt()
    {
        const std::pair<QByteArray, QString> doubts[] = {{R"({"wrap": true, "board": [[1,1,1,0]]})", "--wrap"},
                                                         {"Turn all the lights on.\n000", "--goal on"},
                                                         {"A press flips the diagonal cells.\n100", "--shape diagonal"},
                                                         {"0 = yellow\n000", "--lit 0"},
                                                         {"[0,1,0,1,1,1,0,1,0]", "--size 3x3"}};
        for (const auto &[text, flag] : doubts) {
            const Run refused = cli("solve --count", text);
            QVERIFY2(refused.status == 2 && refused.out.isEmpty() && refused.err.contains(flag.toUtf8()), refused.err);
            QCOMPARE(cli("solve --count " + flag, text).out, "1\n");
        }
    }

    void otherEncodingsNeedTheirName()
    {
        const QByteArray titled = "\xc7\xe0\xe4\xe0\xf7\xe0\r\n111";
        const Run bare = cli("solve --count", titled);
        QVERIFY2(bare.out == "1\n" && bare.err.contains("note: ") && bare.err.contains("--encoding"), bare.err);
        QVERIFY(cli("convert --to fliptile --encoding windows-1251", titled).out.contains("Задача"));
        const QByteArray circles = "\x81\x9c,\x81\x9b";
        const Run refused = cli("solve", circles);
        QVERIFY2(refused.status == 2 && refused.err.contains("--encoding"), refused.err);
        QCOMPARE(cli("convert --to grid --encoding Shift_JIS", circles).out, "10\n");
    }

    void savedGameStandsForItsPositionButConvertsWhole()
    {
        QFile game("tests/formats/samples/version1-game.fliptile");
        QVERIFY(game.open(QIODevice::ReadOnly));
        QCOMPARE(cli("convert --to fliptile " + game.fileName()).out,
                 game.readAll().replace("\"version\": 1", "\"version\": 3"));
        QCOMPARE(cli("convert --to grid --goal off " + game.fileName()).out, "110\n011\n");
        QCOMPARE(cli("solve " + game.fileName()).out, cli("solve --goal on", "110/011").out);
    }

    void remedyIsNamedOnlyIfItLeadsToTheBoard()
    {
        for (const char *places : {"0 1\n2 2\n1 2", "0,1\n2,0", "[[0,1],[2,2],[1,0]]"}) {
            const Run run = cli("solve", places);
            QVERIFY2(run.status == 2 && !run.err.contains("--colors"), run.err);
        }
        QVERIFY(cli("solve", "0 1\n2 2\n1 2").err.contains("the places of lit cells"));
        QVERIFY(cli("solve", "0 1 3 2 1").err.contains("column 5: found \"3\", expected 1 or 0"));
        QVERIFY(
            cli("solve", "1 3\n1 1 1\nRisultato\n0 1 0").err.contains("the rows under \"Risultato\" have no header"));
        QVERIFY(cli("solve", "1,0,1\n0,?,0").err.contains("(cell B2 in a spreadsheet)"));
    }

    void checkNamesWhatItLeavesOutAndQuotesWhatItCannotRead()
    {
        const QString board = fileWith("010/111/010");
        const Run noisy = cli("check " + board + " -", "trying 512 plans\n[[0,0,0],[0,1,0],[0,0,0]]\nBus error\n");
        QCOMPARE(noisy.out, "optimal - 1 press\n");
        QVERIFY2(noisy.err.contains("note: line 1 and 1 more: the text \"trying 512 plans\" was left out"), noisy.err);
        const Run broken = cli("check " + board + " -", "0 0 0\n0 -1 0\n0 0 0\n");
        QVERIFY2(broken.err.contains("The line is \"0 -1 0\""), broken.err);
        QCOMPARE(broken.status, 2);
    }

    void checkGivesEachVerdict()
    {
        const QString boards = fileWith(threeBoards);
        const Run right = cli("check " + boards + " -", threePlans);
        QCOMPARE(right.out, "optimal - 1 press\noptimal - no plan solves this board\noptimal - 1 press\n");
        QCOMPARE(right.status, 0);

        const Run faulty = cli("check " + boards + " -", "PUZZLE #1\nIMPOSSIBLE\nPUZZLE #2\n0 0 \nPUZZLE #3\n1 0 \n");
        QCOMPARE(faulty.out, "wrong - the board can be solved\n"
                             "wrong - the cell in row 1, column 1 stays lit; no plan solves this board\n"
                             "tie - 1 press, but the smallest such plan first differs in row 1, column 1\n");
        QCOMPARE(faulty.status, 1);

        const Run longer = cli("check - " + fileWith("1 1"), "0 0");
        QCOMPARE(longer.out, "longer - 2 presses, 2 too many\n");
        QCOMPARE(longer.status, 1);

        const Run missing = cli("check " + boards + " -", QByteArray(threePlans).chopped(4));
        QCOMPARE(missing.out, "");
        QCOMPARE(missing.status, 2);
    }

    void checkReadsWhatSolvePrintsAndNamesAPressThatCannotBeMade()
    {
        const QString boards = fileWith("1_11\n\nNext\n1_10");
        for (const char *report : {"", "--json "}) {
            const Run run = cli("check " + boards + " -", cli(QString("solve ") + report + boards).out);
            QCOMPARE(run.err + run.out, "optimal - 2 presses\noptimal - no plan solves this board\n");
        }
        QCOMPARE(cli("check " + boards + " -", "1101\n-1").out.split('\n').first(),
                 "wrong - the plan presses row 1, column 2, which is a hole");
        const QString dials = fileWith(
            R"({"format": "fliptile", "version": 2, "puzzles": [{"colors": 5, "board": ["31"], "links": [[0, 1, 1], []]}]})");
        QCOMPARE(cli("check " + dials + " -", "2 0").out, "optimal - 2 presses\n");
        QCOMPARE(cli("check " + dials + " -", "2 1").out,
                 "wrong - the plan presses row 1, column 2, which has no links and cannot be pressed\n");
        QCOMPARE(cli("check " + dials + " -", "1 0").out,
                 "wrong - the cell in row 1, column 1 ends as 4, not 0, with 1 more\n");
    }

    void targetIsTheGoalOfEveryCommand()
    {
        const QString flag = " --target " + fileWith("1_11");
        QCOMPARE(cli("solve" + flag, "1_00").out, "0 _ 0 1\n");
        QCOMPARE(cli("check - " + fileWith("0_01") + flag, "1_00").out, "optimal - 1 press\n");
        QVERIFY(cli("explain" + flag, "1_00").out.contains("\n1. Press row 1, column 4."));
        QVERIFY(cli("convert --to fliptile" + flag, "1_00").out.contains(R"({"goal": ["1_11"], "board": ["1_00"]})"));
        QVERIFY(cli("solve" + flag, "1_0").err.contains("the target is 1×4, and the board 1×3"));
        QVERIFY(
            cli("solve --target " + fileWith("1011"), "1_00").err.contains("the board has a hole in row 1, column 2"));
        QCOMPARE(cli("solve --lit O --target " + fileWith("110"), "OO#").out, "0 0 0\n");

        const Run made = cli("generate --colors 4 --par 3 --seed 1 --target " + fileWith("_3_/120/_0_"));
        QVERIFY2(made.out.contains(R"("goal": ["_3_", "120", "_0_"])"), made.out + made.err);
        QCOMPARE(cli("solve --count", made.out).out, "3\n");
    }

    void explainWordsTheGoalAndTheModulus()
    {
        // Each press changes only its own cell.
        const QByteArray either = cli("explain --shape 1 --colors 5 --goal either", "3343").out;
        QVERIFY2(either.contains("3 presses") && either.contains("The plan turns every cell to 4."), either);
        // The press on the left adds 1 to the middle cell minus the right one, and the two others add 0.
        const QByteArray parity = cli("explain --colors 5 --goal on", "004").out;
        QVERIFY2(parity.contains("Weighted by 014, the cells' sum is 4 short of the goal's, modulo 5."), parity);
    }

    void timeLimitPrintsTheBestSoFarAndGoesOn()
    {
        const Puzzle puzzle = unprovable();
        const Run run = cli("solve --time-limit 0", lineOf(puzzle.board) + "1/1");
        QCOMPARE(run.status, 3);
        QVERIFY2(run.err.contains("board 1: the time limit was reached"), run.err);
        QVERIFY(run.out.endsWith("\n0\n1\n"));
        const QByteArray plan = run.out.chopped(4);
        QVERIFY(puzzle.isSolvedBy(planIn(plan)));

        const Run json = cli("solve --json --time-limit 0", lineOf(puzzle.board));
        QCOMPARE(QJsonDocument::fromJson(json.out).object()["proven"], false);
        const Run check = cli("check --time-limit 0 - " + fileWith(plan), lineOf(puzzle.board));
        QVERIFY2(check.out.startsWith("unproven "), check.out);
        QCOMPARE(check.status, 3);
    }

    void generateUsesTheSeedAndThenSplitMix64()
    {
        // The first outputs of the reference implementation for this seed.
        QByteArray expected;
        for (const std::uint64_t seed : {1234567ULL, 6457827717110365317ULL, 3203168211198807973ULL}) {
            expected +=
                "4 6\n" + lineOf(std::get<Puzzle>(generate({.size = {4, 6}, .seed = seed})).board).replace('/', '\n');
        }
        const Run run = cli("generate --size 4x6 --seed 1234567 --boards 3");
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, cli("convert - --to text", expected).out);
        QCOMPARE(run.status, 0);
    }

    void generateReportsTheSeedThatItPicked()
    {
        const Run run = cli("generate --size 5x5 --difficulty hard");
        QCOMPARE(cli("generate --size 5x5 --difficulty hard --seed " + run.err.trimmed().split(' ').last()).out,
                 run.out);
        QVERIFY(run.out.startsWith("5 5\n"));
    }

    void generateMeetsTheParUnderEachRule()
    {
        const QStringList everyRule{"",
                                    "--goal either",
                                    "--wrap",
                                    "--shape diagonal",
                                    "--shape random",
                                    "--colors 3",
                                    "--colors 6 --goal on",
                                    "--shape knight --wrap",
                                    "--shape 110/011/000",
                                    "--shape links"};
        for (const QString &rules : everyRule) {
            const Run run = cli("generate --size 5x4 --par 4 --boards 2 --seed 18446744073709551615 " + rules);
            QCOMPARE(run.out.contains("\"fliptile\""), !rules.isEmpty());
            QCOMPARE(cli("solve --count", run.out).out, "4\n4\n");
        }
        const Run impossible = cli("generate --size 5x5 --par 16 --seed 1");
        QCOMPARE(impossible.out, "");
        QCOMPARE(impossible.status, 3);
    }

#ifdef Q_OS_UNIX
    void fileOfAnyNameOpens()
    {
        // QProcess passes only UTF-8, so a shell makes the names.
        for (const char *name : {"caf\\351.txt", ":board", "\\377\\376"}) {
            QProcess process;
            process.setWorkingDirectory(m_folder.path());
            process.start(
                "sh", {"-c", R"(f=$(printf "$1"); echo 111 >"$f"; "$FLIPTILE_CLI" solve "$f"; rm "$f")", "sh", name});
            const Run run = finish(process);
            QCOMPARE(run.err, "");
            QCOMPARE(run.out, "0 1 0\n");
        }
    }

    void interruptPrintsTheBestSoFarAndStops()
    {
        const Puzzle puzzle = unprovable();
        QProcess process;
        startCli(process, "solve --threads 1 " + fileWith("1/1\n" + lineOf(puzzle.board) + "1/1\n"));
        // The first answer arrives once the second search is under way.
        QVERIFY(process.waitForReadyRead(-1));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Run run = finish(process);
        QCOMPARE(run.status, 3);
        QVERIFY2(run.err.contains("interrupted"), run.err);
        QVERIFY(run.out.startsWith("0\n1\n"));
        QVERIFY(run.out.size() == 4 || puzzle.isSolvedBy(planIn(run.out.mid(4))));
    }

    void progressShowsOnATerminal()
    {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0)
            QSKIP("there is no pseudo-terminal");
        const int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
        QProcess process;
        process.setChildProcessModifier([screen] { dup2(screen, STDERR_FILENO); });
        startCli(process, "solve --count --threads 1 --time-limit 60 " + fileWith(lineOf(unprovable().board)));
        QVERIFY(process.waitForStarted(-1));
        close(screen);
        QByteArray shown;
        for (char byte = 0; !shown.contains("presses") && read(terminal, &byte, 1) == 1;)
            shown += byte;
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Run run = finish(process);
        close(terminal);
        QVERIFY2(shown.contains("\rboard 1 of 1: best so far"), shown);
        QVERIFY2(run.out.trimmed().toInt() > 0, run.out);
    }

    void closedPipeIsAFailedWrite()
    {
        for (const char *arguments : {"solve", "convert - --to csv", "generate --size 3x3", "--help"}) {
            const Run run = cli(arguments, threeBoards, [](QProcess &process) {
                process.setChildProcessModifier([] {
                    std::array<int, 2> ends{};
                    std::signal(SIGPIPE, SIG_DFL);
                    if (pipe(ends.data()) == 0 && close(ends[0]) == 0)
                        dup2(ends[1], STDOUT_FILENO);
                });
            });
            QVERIFY2(run.err.contains("cannot write to standard output"), run.err);
            QCOMPARE(run.status, 4);
        }
    }

    void fullDiskIsAFailedWrite()
    {
        const Run run = cli("solve", threeBoards, [this](QProcess &process) {
            process.setStandardOutputFile(m_folder.filePath("plans"));
            process.setChildProcessModifier([] {
                const rlimit limit{10, 10};
                setrlimit(RLIMIT_FSIZE, &limit);
            });
        });
        QVERIFY2(run.err.contains("cannot write to standard output"), run.err);
        QCOMPARE(run.status, 4);
    }

    void limitsAreRefusedUnderAMemoryCap_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("limit");
        QTest::newRow("a huge header") << QByteArray("2000000000 2000000000\n") << QByteArray("1000×1000");
        QTest::newRow("its cells") << "3000 3000\n" + QByteArray("1\n").repeated(9'000'000) << QByteArray("1000×1000");
        QTest::newRow("endless rows") << QByteArray("10\n").repeated(9'000'000) << QByteArray("1000×1000");
        QTest::newRow("an endless row") << QByteArray(30'000'000, '1') << QByteArray("1000×1000");
        QTest::newRow("a million brackets") << QByteArray(1'000'000, '[') << QByteArray("32 levels");
        QTest::newRow("endless input") << QByteArray() << QByteArray("64 MiB");
    }

    void limitsAreRefusedUnderAMemoryCap()
    {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, limit);
        if (qEnvironmentVariableIsSet("FLIPTILE_IS_INSTRUMENTED"))
            QSKIP("neither a sanitizer nor an emulator can run under a cap on address space");
        const Run run = cli("solve", input, [&input](QProcess &process) {
            if (input.isEmpty())
                process.setStandardInputFile("/dev/zero");
            process.setChildProcessModifier([] {
                const rlimit cap{200 << 20, 200 << 20};
                setrlimit(RLIMIT_AS, &cap);
            });
        });
        QVERIFY2(run.err.contains(limit), run.err);
        QCOMPARE(run.status, 2);
    }
#endif
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "tst_commands.moc"
