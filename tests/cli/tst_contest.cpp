#include "tests/cli/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <bit>

using namespace fliptile::test;

namespace {

/// The cross of one press, a board with no plan, and one with two plans of one press.
constexpr char threeBoards[] = "3 3\n010\n111\n010\n1 2\n1 0\n1 2\n1 1\n";
constexpr char threePlans[] = "0 0 0\n0 1 0\n0 0 0\nIMPOSSIBLE\n0 1\n";

/// How a student's loop over the first row's masks breaks a tie.
struct Habit {
    bool lowBitIsLastColumn = true;
    bool keepsFirst = true;
};

/// The contest solution: every first row, and a chase. It answers contest text whose boards are all 5×5.
QByteArray studentsOutput(const QByteArray &input, Habit habit = {})
{
    constexpr int side = 5;
    const QByteArrayList words = input.simplified().split(' ');
    const auto bitOf = [&](int column) { return habit.lowBitIsLastColumn ? side - 1 - column : column; };
    QByteArray output;
    for (qsizetype start = 2; start < words.size(); start += 2 + side * side) {
        std::array<unsigned, side> lit{};
        for (int cell = 0; cell < side * side; ++cell)
            lit[cell / side] |= words[start + cell].toUInt() << bitOf(cell % side);
        QByteArray best = "IMPOSSIBLE\n";
        int fewest = side * side + 1;
        for (unsigned first = 0; first < 1U << side; ++first) {
            QByteArray plan;
            int presses = 0;
            unsigned above = 0;
            unsigned pressed = first;
            for (const unsigned row : lit) {
                for (int column = 0; column < side; ++column)
                    plan += QByteArray::number(pressed >> bitOf(column) & 1) + (column + 1 < side ? ' ' : '\n');
                presses += std::popcount(pressed);
                const unsigned below = (row ^ above ^ pressed ^ pressed << 1 ^ pressed >> 1) % (1U << side);
                above = std::exchange(pressed, below);
            }
            if (pressed == 0 && (presses < fewest || (presses == fewest && !habit.keepsFirst))) {
                fewest = presses;
                best = plan;
            }
        }
        output += best;
    }
    return output;
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "no file";
}

} // namespace

/// What a teacher and a contest's coach ask of the command line.
class ContestTest : public QObject
{
    Q_OBJECT

private:
    QString quoted(const QString &name) { return " \"" + m_folder.filePath(name) + '"'; }
    QString fileWith(const QByteArray &content)
    {
        const QString name = QString::number(++m_files);
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() ? quoted(name) : "";
    }
    Run testlib(const QByteArray &input, const QByteArray &output, const QByteArray &answer, const QString &flags = {})
    {
        return cli("check --judge testlib" + fileWith(input) + fileWith(output) + fileWith(answer) + flags);
    }
    Run kattis(const QByteArray &input, const QByteArray &output, const QByteArray &answer, const QString &flags = {})
    {
        return cli("check --judge kattis" + fileWith(input) + fileWith(answer) + quoted("") + flags, output);
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void aGeneratedTestSetPassesOnlyTheRightSolution()
    {
        const QString generate = "generate --size 5x5 --seed 1 --boards 10";
        const QByteArray ties = cli(generate + " --kind tie").out;
        const QByteArray unsolvable = cli(generate + " --kind unsolvable").out;
        QCOMPARE(studentsOutput(unsolvable), QByteArray("IMPOSSIBLE\n").repeated(10));
        const QByteArray input = cli(generate).out + ties + unsolvable;
        const QByteArray answer = cli("solve", input).out;

        const QByteArray right = studentsOutput(input);
        QCOMPARE(testlib(input, right, answer).status, 0);
        QCOMPARE(kattis(input, right, answer).status, 42);
        for (const Habit habit : {Habit{true, false}, Habit{false, true}, Habit{false, false}}) {
            const QByteArray verdicts = cli("check -" + fileWith(studentsOutput(ties, habit)), ties).out;
            QCOMPARE(verdicts.count("tie - "), 10);
            const QByteArray output = studentsOutput(input, habit);
            QCOMPARE(testlib(input, output, answer).status, 1);
            QCOMPARE(kattis(input, output, answer).status, 43);
            QCOMPARE(testlib(input, output, answer, " --accept-ties").status, 0);
            QCOMPARE(kattis(input, output, answer, " --accept-ties").status, 42);
        }
        QCOMPARE(testlib(input, "", answer).status, 2);
        QCOMPARE(kattis(input, "", answer).status, 43);
    }

    void aJudgeTakesAnswersAndNothingElse_data()
    {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char *name, const QByteArray &output, const QByteArray &message) {
            QTest::newRow(name) << output << message;
        };
        const QByteArray plans = threePlans;
        row("packed, from Windows",
            "\xef\xbb\xbf"
            "000\r\n010\r\n000\r\nimpossible\r\n01",
            "ok 3 boards");
        row("on one line", "0 0 0 0 1 0 0 0 0 -1 0 1 \n\n", "ok");
        row("titled", "PUZZLE #1\n000\n010\n000\nCase 2: No solution\nTest case #3:\n[[0, 1]]", "ok");
        row("blank", " \n", "wrong output format the output is empty");
        row("debugging first", "debug best=4\n" + plans, R"(wrong output format line 1: "debug best=4" stands where)");
        row("a crash after", plans + "Segmentation fault\n",
            R"(wrong output format line 6: "Segmentation fault" follows)");
        row("a remark beside", "000\n010 ok\n000\n-1\n01", "wrong output format line 2");
        row("a label before -1", "000\n010\n000\nbest: -1\n01", "wrong output format line 4");
        row("a fence", "```\n" + plans + "```\n", "wrong output format line 1");
        row("another board's title", "Case 2:\n" + plans, "wrong output format line 1");
        row("cut short", "000\n010\n000\n-1\n0",
            "wrong output format the output ends where the answer to board 3 needs");
        row("an answer too many", plans + "0 1\n", "wrong output format line 6");
        row("a digit too large", "000\n030\n000\n-1\n01", "wrong output format line 2");
        row("a hole that is none", "00_\n010\n000\n-1\n01", "wrong output format line 1");
        row("an open array", "[[0,0,0],[0,1,0],[0,0,0]\n-1\n01", "wrong output format line 2");
        row("not text", QByteArray("\x7f\0\0\0\1\2\3", 7), "wrong output format this is not a text file");
        row("not a solution", "000\n000\n000\n-1\n01", "wrong answer board 1: wrong");
        row("giving up", "-1 -1 -1", "wrong answer board 1: wrong - the board can be solved");
        row("a tie", "000\n010\n000\n-1\n10", "wrong answer board 3: tie");
    }
    void aJudgeTakesAnswersAndNothingElse()
    {
        QFETCH(QByteArray, output);
        QFETCH(QByteArray, message);
        const Run run = testlib(threeBoards, output, threePlans);
        QVERIFY2(run.err.startsWith(message), run.err);
        QCOMPARE(run.status, message.startsWith("ok") ? 0 : message.startsWith("wrong answer") ? 1 : 2);
        QCOMPARE(run.out, "");
    }

    void aFaultyTestIsNeverTheContestantsFault()
    {
        const QString good = fileWith(threePlans);
        const QString boards = fileWith(threeBoards);
        const QByteArray tied = "000\n010\n000\n-1\n10";
        for (const Run &run : {cli("check --judge testlib" + quoted("missing") + good + good),
                               cli("check --judge testlib" + boards + good + quoted("missing")),
                               cli("check --judge kattis" + boards + quoted("missing") + quoted(""), threePlans),
                               cli("check --judge kattis" + boards + good + quoted("missing/"), threePlans),
                               cli("check --judge testlib" + boards + good), cli("check --judge=testlib --nonsense"),
                               testlib("", threePlans, threePlans), testlib("2 2\n1 0\n", "", ""),
                               testlib(threeBoards, "", "000\n"), testlib(threeBoards, threePlans, "-1\n-1\n01"),
                               testlib(threeBoards, "", tied), kattis(threeBoards, threePlans, tied)}) {
            QVERIFY2(run.status == 3 && !run.err.isEmpty(), run.err);
        }
        QVERIFY(testlib(threeBoards, threePlans, tied).err.startsWith("FAIL "));
        QCOMPARE(testlib(threeBoards, threePlans, tied, " --accept-ties").status, 0);
        QCOMPARE(cli("check --judge testlib" + boards + quoted("missing") + good).status, 2);
    }

    void testlibsOwnArgumentsAreTaken()
    {
        QCOMPARE(testlib(threeBoards, threePlans, threePlans, " --testset tests --group 2").status, 0);
        QCOMPARE(
            testlib(threeBoards, "\uffff<\ufffe\1", threePlans, quoted("report") + " -appes --testset tests").status,
            2);
        QXmlStreamReader report(contentOf(m_folder.filePath("report")));
        QVERIFY(report.readNextStartElement());
        QCOMPARE(report.attributes().value("outcome"), u"presentation-error");
        QVERIFY(report.readElementText().contains(u'<'));
        QVERIFY2(!report.hasError(), qPrintable(report.errorString()));
    }

    void aTestWithNoProofIsAtFault()
    {
        const QByteArray input = cli("generate --size 247x247 --difficulty hard --seed 1").out;
        const QByteArray plan = cli("solve --time-limit 0", input).out;
        const Run run = testlib(input, plan, plan, " --time-limit 0");
        QCOMPARE(run.status, 3);
        QVERIFY2(run.err.contains("did not finish"), run.err);

        const Run list = cli("solve --all --json --time-limit 0", input);
        QCOMPARE(list.status, 3);
        QVERIFY(list.out.endsWith("\"plans\":[],\"complete\":false,\"more\":null}\n"));
    }

    void anEmptyAnswerFileLeavesTheJudgingToTheSolver()
    {
        QCOMPARE(kattis(threeBoards, threePlans, "").status, 42);
        QCOMPARE(kattis("2 3\n110\n110\n", "011\n011\n", "", " --accept-ties").status, 43);
        QVERIFY(contentOf(m_folder.filePath("judgemessage.txt")).startsWith("board 1: "));
        QCOMPARE(kattis("1_00", "0 _ 0 1", "", " --target" + fileWith("1_11")).status, 42);
    }

    void testlibsReportFileIsWritten()
    {
        QCOMPARE(testlib(threeBoards, threePlans, threePlans, quoted("报告 é")).status, 0);
        QCOMPARE(contentOf(m_folder.filePath("报告 é")), "3 boards\n");
        QCOMPARE(testlib(threeBoards, "a<b", threePlans, quoted("report") + " -appes").status, 2);
        QVERIFY(contentOf(m_folder.filePath("report"))
                    .contains(R"(<result outcome="presentation-error">line 1: &quot;a&lt;b)"));
    }

    void acceptTiesChangesTheStatusAndKeepsTheWord()
    {
        const Run run = cli("check --accept-ties -" + fileWith("1 0"), "1 2\n1 1");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.startsWith("tie "));
        const Run longer = cli("check --accept-ties -" + fileWith("1 1"), "1 2\n0 0");
        QCOMPARE(longer.status, 1);
        QVERIFY(longer.out.startsWith("longer "));
    }

    void aKindThatTheSizeCannotHaveIsRefused()
    {
        const Run unsolvable = cli("generate --size 3x3 --kind unsolvable --seed 1");
        QVERIFY(unsolvable.status == 3 && unsolvable.out.isEmpty());
        QVERIFY2(unsolvable.err.contains("board can be solved"), unsolvable.err);
        const Run tie = cli("generate --size 3x3 --kind tie --seed 1");
        QVERIFY(tie.status == 3 && tie.out.isEmpty());
        QVERIFY2(tie.err.contains("has two plans"), tie.err);
        QCOMPARE(cli("generate --size 4x4 --kind tie --par 3").status, 2);
    }

    void solveAllListsEachBoardsPlansInOrder()
    {
        QCOMPARE(cli("solve --all", "1 2\n1 1").out, "0 1\n\n1 0\n");
        QCOMPARE(cli("solve --all", threeBoards).out,
                 "Board 1\n0 0 0\n0 1 0\n0 0 0\n\nBoard 2\nIMPOSSIBLE\n\nBoard 3\n0 1\n\n1 0\n");
        QCOMPARE(cli("solve --all --json", "1 2\n1 1").out,
                 R"({"rows":1,"columns":2,"nullity":1,"solvable":true,"presses":1,"proven":true,"plan":["01"],)"
                 R"("plans":[["01"],["10"]],"complete":true,"more":false})"
                 "\n");
        // Either lamp may change to match the other.
        QCOMPARE(cli("solve --all --goal either --hole _", "1_0").out, "0 _ 1\n\n1 _ 0\n");
    }

    void solveAllSaysWhenThereAreMoreThanItLists()
    {
        // Eleven pairs, each cleared by either of its cells.
        const Run run = cli("solve --all --json --hole _", QByteArray("11_").repeated(11));
        const QJsonObject object = QJsonDocument::fromJson(run.out).object();
        QCOMPARE(run.status, 0);
        QCOMPARE(object["plans"].toArray().size(), 1000);
        QVERIFY(object["more"] == true && object["complete"] == false);
        QVERIFY2(run.err.contains("there are more plans with 11 presses"), run.err);
    }

    void analyzeGivesTheAlgebraOfASize()
    {
        QCOMPARE(cli("analyze --size 1x2").out,
                 "size: 1×2\nrank: 1\nnullity: 1\nsolvable boards: 1 in 2\n\nquiet pattern 1:\n1 1\n");
        QVERIFY(cli("analyze --size 3x3").out.endsWith("rank: 9\nnullity: 0\nsolvable boards: all\n"));
        QCOMPARE(cli("analyze --size 1x2 --colors 6 --json").out,
                 R"({"rows":1,"columns":2,"rank":1,"nullity":1,"solvable_one_in":{"2":1,"3":1},"quiet":[["51"]]})"
                 "\n");
        QVERIFY(cli("analyze --json --hole _ --target -", "11_").out.contains(R"("quiet":[["11_"]])"));
        QCOMPARE(cli("analyze").status, 2);
        QCOMPARE(cli("analyze --size 33x33 --colors 4").status, 2);
    }
};

QTEST_GUILESS_MAIN(ContestTest)
#include "tst_contest.moc"
