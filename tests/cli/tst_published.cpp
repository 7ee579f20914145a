#include "tests/cli/program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace fliptile::test;

namespace {

QString inFolder(const QString &name)
{
    return "../shared/boards/" + name;
}

QByteArray contentOf(const QString &name)
{
    QFile file(inFolder(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QList<QJsonObject> objectsIn(const QByteArray &lines)
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : lines.trimmed().split('\n'))
        objects.append(QJsonDocument::fromJson(line).object());
    return objects;
}

QList<int> sequence(const QByteArray &name)
{
    QList<int> terms;
    for (const QByteArray &line : contentOf("public/sequences.txt").split('\n')) {
        for (const QByteArray &term : line.startsWith(name) ? line.split(' ').mid(1) : QByteArrayList())
            terms.append(term.toInt());
    }
    return terms;
}

QByteArray square(int side, char cell)
{
    return QByteArray::number(side) + ' ' + QByteArray::number(side) + '\n'
           + (QByteArray(side, cell) + '\n').repeated(side);
}

bool isTooSlow(int nullity)
{
    return nullity > 32 && qEnvironmentVariable("FLIPTILE_SLOW_TESTS") != "1";
}

} // namespace

/// Other people's boards and answers, which are kept outside the project.
class PublishedTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!QDir(inFolder("")).exists())
            QSKIP("../shared/boards is not here");
    }

    void publicBoardsGiveTheirAnswers_data()
    {
        const QMap<QString, QString> flags{{"dmoj-mockdwite09p4", "--count"},
                                           {"leetcode1284", "--count"},
                                           {"luogu-p2040", "--count --goal on"},
                                           {"acwing95-sample", "--count --goal on"},
                                           {"poj1753-flipgame", "--count --goal either"},
                                           {"uva10309-sample", "--count --lit O"},
                                           {"tiger-classic-50", "--count"}};
        QTest::addColumn<QString>("flags");
        for (const QFileInfo &file : QDir(inFolder("public")).entryInfoList({"*.in"}))
            QTest::newRow(qPrintable(file.baseName())) << flags.value(file.baseName());
    }

    void publicBoardsGiveTheirAnswers()
    {
        QFETCH(QString, flags);
        const QString name = QString("public/") + QTest::currentDataTag();
        const Run run = cli("solve " + inFolder(name) + ".in " + flags);
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
        QString found = QString::fromUtf8(run.out).replace("Impossible", "-1");
        static const QRegularExpression overSix("^([7-9]|\\d\\d+)$", QRegularExpression::MultilineOption);
        if (name.contains("acwing"))
            found.replace(overSix, "-1");
        static const QRegularExpression titles("^(PUZZLE #\\d+\\n|[a-z_]+ )", QRegularExpression::MultilineOption);
        QCOMPARE(found, QString::fromUtf8(contentOf(name + ".out")).remove(titles));
        if (flags.isEmpty())
            QCOMPARE(cli("check " + inFolder(name) + ".in " + inFolder(name) + ".out").status, 0);
    }

    void aGraphGivesItsPublishedCount()
    {
        const QString file = inFolder("switches/usaco-lights.in");
        QCOMPARE(cli("solve --count --from edges " + file).out.trimmed(),
                 contentOf("switches/usaco-lights.out").trimmed());
        QVERIFY(cli("solve " + file).err.contains("add --from edges"));
    }

    void smallBoardsOfVeryManyPlansHaveTheirCounts()
    {
        const QJsonArray samples = QJsonDocument::fromJson(contentOf("reference/small.json")).array();
        QVERIFY(!samples.isEmpty());
        for (const auto &sample : samples) {
            QJsonObject puzzle = sample.toObject();
            const int presses = puzzle.take(u"presses").toInt();
            const QJsonObject file{{"format", "fliptile"}, {"version", 3}, {"puzzles", QJsonArray{puzzle}}};
            const Run run = cli("solve --count", QJsonDocument(file).toJson());
            QCOMPARE(run.status, 0);
            QCOMPARE(run.out.trimmed().toInt(), presses);
        }
    }

    void flipFilesHoldWhatFlipShows()
    {
        const auto grid = [](const QString &name) {
            return cli("convert --to grid " + inFolder("flip/") + name).out.replace('\n', '/');
        };
        const auto solve = [](const QString &name) { return cli("solve " + inFolder("flip/") + name); };
        QCOMPARE(grid("id-7x4.txt"), "0001100/1100111/0101111/1010000/");
        QCOMPARE(grid("7x4-fresh.sav"), "0001100/1100111/0101111/1010000/");
        QCOMPARE(grid("7x4-moves-undo.sav"), "1101110/0100000/0111101/1101000/");
        QCOMPARE(grid("7x4-after-solve.sav"), "1101110/0100000/0111101/1101000/");
        QCOMPARE(grid("id-4x4-tiebreak.txt"), "0000/0001/1101/0100/");
        QCOMPARE(solve("id-4x4-tiebreak.txt").out, "0 0 0 0\n0 0 0 0\n0 0 0 1\n1 1 1 0\n");
        QCOMPARE(solve("id-5x5-unsolvable.txt").out, "IMPOSSIBLE\n");
        QCOMPARE(solve("bad-truncated-last-move.sav").status, 2);
        for (const QString &name : QDir(inFolder("flip")).entryList({"id-*"}))
            QCOMPARE(cli("convert --to flip " + inFolder("flip/") + name).out, contentOf("flip/" + name));
    }

    void planForRandomShapesClearsTheBoardUnderFlipsOwnMatrix()
    {
        const QByteArrayList id = contentOf("flip/id-5x5-random-shapes.txt").trimmed().mid(4).split(',');
        const auto bit = [](const QByteArray &hex, int index) {
            return hex.mid(index / 4, 1).toInt(nullptr, 16) >> (3 - index % 4) & 1;
        };
        const QByteArrayList plan =
            cli("solve " + inFolder("flip/id-5x5-random-shapes.txt")).out.simplified().split(' ');
        QCOMPARE(plan.size(), 25);
        for (int cell = 0; cell < 25; ++cell) {
            int flips = 0;
            for (int pressed = 0; pressed < 25; ++pressed)
                flips += plan[pressed].toInt() * bit(id[0], pressed * 25 + cell);
            QCOMPARE(flips % 2, bit(id[1], cell));
        }
    }

    void nullitiesAreA159257()
    {
        const QList<int> nullities = sequence("A159257");
        QVERIFY(!nullities.isEmpty());
        QByteArray boards;
        for (int side = 1; side <= nullities.size(); ++side)
            boards += square(side, '0');
        QList<int> found;
        for (const QJsonObject &object : objectsIn(cli("solve --json --time-limit 0", boards).out))
            found.append(object["nullity"].toInt(-1));
        QCOMPARE(found, nullities);
    }

    void allLitSquaresAreA075464()
    {
        const QList<int> presses = sequence("A075464");
        const QList<int> nullities = sequence("A159257");
        QVERIFY(!presses.isEmpty());
        QByteArray boards;
        QByteArray expected;
        for (int side = 1; side <= presses.size(); ++side) {
            if (!isTooSlow(nullities.at(side - 1))) {
                boards += square(side, '1');
                expected += QByteArray::number(presses[side - 1]) + '\n';
            }
        }
        const Run run = cli("solve --count", boards);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, expected);
    }
};

QTEST_GUILESS_MAIN(PublishedTest)
#include "tst_published.moc"
