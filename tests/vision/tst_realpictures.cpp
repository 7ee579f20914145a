#include "tests/vision/dice.h"
#include "tests/vision/marking.h"
#include "vision/picturefile.h"
#include "vision/readcells.h"

#include <QDir>
#include <QFile>
#include <QLineF>
#include <QTest>

#include <array>
#include <map>
#include <variant>

using namespace fliptile;
using namespace fliptile::testing;

namespace {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QImage pictureAt(const QString &path)
{
    return std::get<QImage>(decodePicture(contentOf(path)));
}

std::array<QPointF, 4> box(int left, int top, int right, int bottom)
{
    return upright(QRectF(QPointF(left, top), QPointF(right, bottom)), {}).corners;
}

/// Model-labelled: the corners that findGrids() gave, checked against the picture, or read off where it gave none.
std::array<QPointF, 4> cornersOf(const QString &file)
{
    static const std::map<QString, std::array<QPointF, 4>> corners{
        {"arduino-lcd-5x5.jpg", {{{40, 58}, {163, 58}, {168, 179}, {37, 181}}}},
        {"bevelled-navy-7x7.png", box(55, 99, 279, 323)},
        {"bevelled-navy-8x8.png", box(55, 99, 311, 355)},
        {"bulb-icons-4x4.jpg", box(386, 203, 613, 429)},
        {"dark-window-blue-5x5.png", box(158, 114, 503, 459)},
        {"dithered-mono-5x5.png", box(11, 49, 291, 329)},
        {"four-colours-5x5.png", box(12, 71, 512, 551)},
        {"light-window-blue-5x5.png", box(158, 114, 503, 459)},
        {"nested-squares-3x3.png", box(260, 20, 476, 236)},
        {"red-keypad-8x8.jpg", {{{163, 102}, {849, 175}, {819, 845}, {137, 823}}}},
        {"red-white-page-5x5.png", box(200, 869, 1286, 1957)},
        {"starfield-5x5.jpg", box(331, 88, 668, 426)},
        {"terminal-gold-7x7.png", box(234, 271, 554, 575)},
        {"terminal-text-4x4.png", box(42, 60, 210, 172)},
        {"tilted-green-keypad-4x4.jpg", {{{938, 137}, {1878, 597}, {1404, 1418}, {345, 828}}}},
        {"tiny-mono-5x5.png", box(5, 5, 60, 60)},
        {"translucent-glow-5x5.jpg", box(8, 289, 554, 836)},
        {"yellow-glow-3x5.png", box(1, -18, 1025, 521)},
    };
    return corners.at(file);
}

/// As a hand would place it: each corner up to a tenth of a cell off, each way.
Placement roughly(Placement placement, Dice &dice)
{
    const double slip = QLineF(placement.corners[0], placement.corners[3]).length() / placement.size.rows / 10;
    for (QPointF &corner : placement.corners)
        corner += QPointF{dice.within(-slip, slip), dice.within(-slip, slip)};
    return placement;
}

} // namespace

class TestRealPictures : public QObject
{
    Q_OBJECT

private slots:
    /// Pictures that Fliptile has exported.
    void samplesReadRight_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::newRow("fliptile-plan.png") << "01210/02121/01012/00001/11220";
        QTest::newRow("fliptile-plain.png") << "_0101/__111/00010/11001/_110_";
        QTest::newRow("fliptile-nine.png") << "__01_/2_3__/45678/11313/_7117";
    }
    void samplesReadRight()
    {
        QFETCH(QString, cells);
        const Cells truth(cells);
        const CellColors read = readUnaided(pictureAt(QString("tests/vision/samples/") + QTest::currentDataTag()));
        QVERIFY2(groupsAlike(read, truth.board, truth.holes) && unlitAlike(read, truth.board),
                 qPrintable(textOf(read)));
        if (read.palette.size() <= 3)
            QCOMPARE(textOf(read), cells);
    }

    /// No cells stand for a picture whose board is no grid. The cells are model-labelled.
    void hardPicturesReadRightOrAreNotSure_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::newRow("bulbs-hover-5x4.png") << "0110/1011/1110/0101/1000";
        QTest::newRow("exponential-idle-hex.png") << "1000___/00100__/001001_/0000010/_110101/__00100/___1100";
        QTest::newRow("arrow-hex-dials.png") << "00_/000/_00";
        QTest::newRow("dungeon-floor-5x5.jpg") << "11111/11111/11011/11111/11111";
        QTest::newRow("purple-on-rose-4x4.jpg") << "1001/0100/0010/1111";
        QTest::newRow("ring-of-six.png") << "";
        QTest::newRow("genshin-petal-cubes-row.jpg") << "";
        QTest::newRow("genshin-petal-cubes-three.jpg") << "";
    }
    void hardPicturesReadRightOrAreNotSure()
    {
        QFETCH(QString, cells);
        const QString path = QString("../shared/pictures/hard/") + QTest::currentDataTag();
        if (!QFile::exists(path))
            QSKIP("../shared/pictures is not here");
        if (cells.isEmpty()) {
            QVERIFY(findGrids(pictureAt(path)).finding != Finding::Sure);
            return;
        }
        const Cells truth(cells);
        const CellColors read = readUnaided(pictureAt(path));
        QVERIFY2(groupsAlike(read, truth.board, truth.holes), qPrintable(textOf(read)));
    }

    void otherPeoplesPicturesReadRight()
    {
        const QDir folder("../shared/pictures");
        if (!folder.exists("index.tsv"))
            QSKIP("../shared/pictures is not here");
        constexpr int roughTries = 10;
        int unaided = 0;
        int rightWayRound = 0;
        int withCorners = 0;
        int withRoughCorners = 0;
        Dice dice(1);
        const QStringList lines = QString(contentOf(folder.filePath("index.tsv"))).trimmed().split(u'\n').mid(1);
        for (const QString &line : lines) {
            const QString file = line.section(u'\t', 0, 0);
            const Cells truth(line.section(u'\t', 1, 1));
            const QImage image = pictureAt(folder.filePath(file));
            const auto isRight = [&](const CellColors &read) { return groupsAlike(read, truth.board, truth.holes); };
            const CellColors read = readUnaided(image);
            const Placement given{cornersOf(file), truth.board.size()};
            int rough = 0;
            for (int attempt = 0; attempt < roughTries; ++attempt)
                rough += isRight(readCells(image, roughly(given, dice)));
            unaided += isRight(read);
            rightWayRound += isRight(read) && unlitAlike(read, truth.board);
            withCorners += isRight(readCells(image, given));
            withRoughCorners += rough;
            if (!isRight(read) || !unlitAlike(read, truth.board) || rough < roughTries)
                qInfo("%s reads as \"%s\"; %d right with rough corners", qPrintable(file), qPrintable(textOf(read)),
                      rough);
        }
        qInfo("%d right unaided, %d with the unlit colour too, %d with the corners given, %d of %d with rough corners",
              unaided, rightWayRound, withCorners, withRoughCorners, roughTries * static_cast<int>(lines.size()));
        QVERIFY(unaided >= 16);
        QVERIFY(rightWayRound >= 15);
        QVERIFY(withCorners >= 17);
        QVERIFY(withRoughCorners >= 160);
    }
};

QTEST_GUILESS_MAIN(TestRealPictures)
#include "tst_realpictures.moc"
