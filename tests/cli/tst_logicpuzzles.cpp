#include "tests/cli/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <QTest>

using namespace fliptile::test;

namespace {

constexpr char plan[] = "1 0 0 1 1\n0 1 0 1 0\n1 1 0 0 0\n0 0 0 0 1\n0 0 0 0 0\n";
constexpr char members[] = R"("board": ["101?0", "1?00?", "0?1?1", "?10??", "0?001"],
    "counts": ["1....", "3..2.", ".....", "..0..", "....1"], "locked": ["00000", "00100", "00000", "00000", "00000"])";

QByteArray fileOf(const QByteArray &puzzle, const QByteArray &rest = {})
{
    return R"({"format": "fliptile", "version": 3, "puzzles": [{)" + puzzle + "}]" + rest + '}';
}

QByteArray verdictOn(const QByteArray &answer, const QByteArray &puzzle)
{
    QTemporaryFile file;
    if (!file.open() || file.write(fileOf(puzzle)) < 0 || !file.flush())
        return {};
    return cli("check \"" + file.fileName() + "\" -", answer).out;
}

} // namespace

class LogicPuzzlesTest : public QObject
{
    Q_OBJECT

private slots:
    void aPlanHasADigitAtASwitchAndMayTakeAPressBack()
    {
        QCOMPARE(cli("solve", fileOf(members)).out, plan);
        QCOMPARE(cli("solve", fileOf(members, R"(, "history": {"played": 2, "moves": [[0, 0], [4, 4]]})")).out,
                 "0 0 0 1 1\n0 1 0 1 0\n1 1 0 0 0\n0 0 0 0 1\n0 0 0 0 1\n");
    }

    void stepsDecideEachCellOnceAndAsThePlanHasIt()
    {
        for (const auto &[difficulty, mostClues] : {std::pair{"easy", 1}, {"medium", 2}, {"hard", 3}}) {
            const QString command =
                QStringLiteral("generate --logic --size 5x6 --wrap --seed 1 --difficulty ") + difficulty;
            const QByteArray file = cli(command).out;
            QCOMPARE(cli(command).out, file);
            const QString locked =
                QJsonDocument::fromJson(file)[u"puzzles"][0][u"locked"].toVariant().toStringList().join("");
            QString decided =
                locked.isEmpty() ? QString(30, u'.') : QString(locked).replace(u'0', u'.').replace(u'1', u'0');
            const QJsonDocument explained = QJsonDocument::fromJson(cli("explain --json", file).out);
            qsizetype clues = 0;
            for (const QJsonArray steps = explained[u"steps"].toArray(); const auto &entry : steps) {
                const QJsonValue step = entry;
                QCOMPARE(step.toObject().keys(), QStringList({"clues", "leave", "press", "reason", "text"}));
                QCOMPARE(step[u"reason"], "clues");
                clues = std::max(clues, step[u"clues"].toArray().size());
                for (const auto &[key, digit] : {std::pair{u"press", u'1'}, {u"leave", u'0'}}) {
                    for (const QJsonArray cells = step[QStringView(key)].toArray(); const auto &pair : cells) {
                        const QJsonValue cell = pair;
                        QCOMPARE(std::exchange(decided[cell[0].toInt() * 6 + cell[1].toInt()], digit), u'.');
                    }
                }
            }
            QCOMPARE(decided, explained[u"plan"].toVariant().toStringList().join(""));
            QCOMPARE(clues, mostClues);
        }
    }

    void explainCallsCellsByTheirPlaces()
    {
        const QByteArray text = cli("explain", fileOf(members)).out;
        QVERIFY2(text.contains("\n2. Two clues: Both or neither. r5c4 is unlit, and only r5c4 and r5c5 can still"),
                 text);
    }

    void aPuzzleWithSeveralPlansIsExplainedPressByPress()
    {
        const QByteArray file = fileOf(R"("board": ["?0?"], "counts": [".2."])");
        QCOMPARE(cli("solve --all", file).out, "0 1 1\n\n1 0 1\n\n1 1 0\n");
        QVERIFY(
            cli("explain", file).out.contains("1. Press row 1, column 2. No plan that meets the numbers is shorter"));
    }

    void aPuzzleWithNoPlanNamesTheCluesThatContradictEachOther()
    {
        const QByteArray puzzle = R"("board": ["00?1"], "counts": ["20.."])";
        QCOMPARE(cli("solve", fileOf(puzzle)).out, "IMPOSSIBLE\n");
        QVERIFY(cli("solve --json", fileOf(puzzle)).out.endsWith("\"solvable\":false,\"clues\":[[0,0],[0,1]]}\n"));
        QCOMPARE(
            cli("explain", fileOf(puzzle)).out,
            "1×4: IMPOSSIBLE. No way of pressing meets these 2 clues at once: row 1, column 1; row 1, column 2.\n");
        QCOMPARE(verdictOn("IMPOSSIBLE", puzzle), "optimal - no plan solves this board\n");
    }

    void hexagonsAreGeneratedAsARhombusOrSixSided()
    {
        const auto holesOf = [](const QByteArray &file) {
            const QJsonValue puzzle = QJsonDocument::fromJson(file)[u"puzzles"][0];
            QString rows = puzzle[u"board"].toVariant().toStringList().join('/');
            static const QRegularExpression cell("[01?]");
            return puzzle[u"shape"].toString() + ' ' + rows.replace(cell, ".");
        };
        const QByteArray rhombus = cli("generate --logic --shape hex --size 4x4 --seed 1").out;
        const QByteArray hexagon = cli("generate --logic --hexagon --size 5x5 --seed 1").out;
        QCOMPARE(holesOf(rhombus), "hex ..../..../..../....");
        QCOMPARE(holesOf(hexagon), "hex ...__/...._/...../_..../__...");
        QCOMPARE(cli("generate --logic --shape 110/111/011 --size 4x4 --seed 1").out, rhombus);
        QCOMPARE(cli("solve --all", hexagon).out.count('\n'), 5);
        QVERIFY(cli("generate --hexagon --shape cross --size 5x5").err.contains("only with --shape hex"));
    }

    void explainNamesACellAsItIsDrawn()
    {
        static const QRegularExpression column(R"(column|r\dc\d)");
        const QByteArray hexagon = cli("explain", cli("generate --logic --hexagon --size 5x5 --seed 1").out).out;
        QVERIFY2(hexagon.contains(" r1h1") && !QString(hexagon).contains(column), hexagon);
        for (const char *ring : {R"("board": ["10110100"], "wrap": true)",
                                 R"("board": ["1", "0", "1"], "places": [[0, 0], [1, 1], [2, 0]])"}) {
            const QByteArray text = cli("explain", fileOf(ring)).out;
            QVERIFY2(text.contains("1. Press light ") && !text.contains("row") && !QString(text).contains(column),
                     text);
        }
    }

    void checkNamesACellAsItIsDrawn()
    {
        QCOMPARE(verdictOn("0 0 0", R"("board": ["010"], "wrap": true, "locked": ["100"])").left(26),
                 "wrong - light 2 stays lit;");
        QCOMPARE(verdictOn("0 0\n0 0", R"("board": ["00", "_1"], "shape": "hex")").left(34),
                 "wrong - row 2, hexagon 1 stays lit");
    }

    void checkNamesTheLockOrTheNumber()
    {
        QCOMPARE(verdictOn(plan, members), "optimal - 8 presses\n");
        QCOMPARE(verdictOn("IMPOSSIBLE", members), "wrong - the board can be solved\n");
        QCOMPARE(verdictOn("1 0", R"("board": ["11"], "locked": ["10"])"),
                 "wrong - the plan presses row 1, column 1, which is locked\n");
        QCOMPARE(verdictOn("0 0", R"("board": ["00"], "counts": ["2."])"),
                 "wrong - the number 2 in row 1, column 1 gets 0 presses\n");
    }

    void refusalsNameTheCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char *arguments, const char *cause) {
            QTest::newRow(arguments) << arguments << QByteArray(cause);
        };
        row("generate --logic --size 13x13", "4 to 12 rows and columns");
        row("generate --logic --size 5x5 --colors 3", "need two colours");
        row("generate --logic --size 5x5 --goal on", "turning every light off");
        row("generate --logic --size 5x5 --par 3", "exclude each other");
        row("generate --logic --size 4x4 --to text",
            "cannot hold switches, locked cells or numbers. Try --to fliptile");
        row("convert --to flip", "cannot hold switches, locked cells or numbers");
        row("solve --goal on", "turning every light off");
        row("solve --colors 3", "need two colours");
    }

    void refusalsNameTheCause()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, cause);
        const Run run = cli(arguments, arguments.startsWith("generate") ? QByteArray() : fileOf(members));
        QVERIFY2(run.status == 2 && run.out.isEmpty() && run.err.contains(cause), run.err);
    }
};

QTEST_GUILESS_MAIN(LogicPuzzlesTest)
#include "tst_logicpuzzles.moc"
