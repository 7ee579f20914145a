#include "tests/vision/dice.h"
#include "tests/vision/drawnpicture.h"
#include "tests/vision/marking.h"
#include "vision/findgrid.h"
#include "vision/readcells.h"

#include <QLineF>
#include <QPainter>
#include <QTest>

#include <cstddef>
#include <map>
#include <stop_token>

using namespace fliptile;
using namespace fliptile::testing;

namespace {

struct Tally {
    int pictures = 0;
    int unaided = 0;
    int withCorners = 0;
    int sure = 0;
    /// Sure of the grid, and wrong in a cell that was not said to be doubtful.
    int misled = 0;
};

/// For each trait, and for "all".
std::map<QString, Tally> talliesOf(int count, bool areHexagons)
{
    std::map<QString, Tally> tallies;
    for (int seed = firstHeldOutSeed; seed < firstHeldOutSeed + count; ++seed) {
        const Layout turned = seed % 2 == 0 ? Layout::PointUp : Layout::FlatUp;
        const DrawnPicture drawn = drawnPicture(seed, {.layout = areHexagons ? turned : Layout::Squares});
        const auto faultsWith = [&](const Placement &grid) {
            return faultsOf(drawn, grid, readCells(drawn.image, grid));
        };
        const Grids grids = findGrids(drawn.image);
        const Placement found = grids.candidates.empty() ? Placement() : grids.candidates.front();
        const Faults faults = faultsWith(found);
        const bool withCorners = faultsWith(drawn.placement).wrong == 0;
        const bool isSure = grids.finding == Finding::Sure;
        for (const QString &trait : (drawn.traits + " all").split(u' ')) {
            Tally &tally = tallies[trait];
            ++tally.pictures;
            tally.unaided += faults.wrong == 0 && (areHexagons || found.size == drawn.board.size());
            tally.withCorners += withCorners;
            tally.sure += isSure;
            tally.misled += isSure && faults.unsuspected > 0;
        }
    }
    for (const auto &[trait, tally] : tallies) {
        qInfo("%-12s %4d pictures, %4d right unaided, %4d with the corners given; %4d sure, %d of them wrongly",
              qPrintable(trait), tally.pictures, tally.unaided, tally.withCorners, tally.sure, tally.misled);
    }
    return tallies;
}

QImage blankPicture(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(0xff202020);
    return image;
}

void drawTiles(QImage &image, QPoint origin, Size size, int pitch)
{
    QPainter painter(&image);
    Dice dice(origin.x());
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        const QPoint corner = origin + QPoint(cell.column, cell.row) * pitch;
        painter.fillRect(QRect(corner, QSize(pitch, pitch) * 0.84), dice.percent(50) ? Qt::yellow : Qt::darkBlue);
    }
}

QString sizesOf(const Grids &grids)
{
    QStringList sizes;
    for (const Placement &grid : grids.candidates)
        sizes << QString("%1x%2").arg(grid.size.rows).arg(grid.size.columns);
    return sizes.join(u' ');
}

} // namespace

class TestFindGrid : public QObject
{
    Q_OBJECT

private slots:
    /// The bounds leave room for other fonts and versions of Qt, which change the pictures.
    void mostDrawnPicturesReadRight()
    {
        const int count = isSlowRun() ? 400 : 80;
        std::map<QString, Tally> tallies = talliesOf(count, false);
        QVERIFY(tallies["all"].unaided >= 0.82 * count);
        QVERIFY(tallies["all"].withCorners >= 0.85 * count);
        QVERIFY(tallies["screenshot"].unaided >= 0.88 * tallies["screenshot"].pictures);
        QVERIFY(tallies["all"].sure >= 0.65 * count);
        QVERIFY(tallies["all"].misled <= 0.03 * count);
    }

    void whatTheOutlineBeliesIsRightOrAskedAbout_data()
    {
        QTest::addColumn<int>("seed");
        QTest::newRow("holes at the corners of flush squares, in a photo") << 10;
        QTest::newRow("the same, as JPEG") << 16;
        QTest::newRow("holes between lines, in a photo") << 296;
        QTest::newRow("buttons that line up under the board") << 552;
        QTest::newRow("unlit cells that are only an outline, among holes") << 619;
        QTest::newRow("a large hole in the shade") << 654;
    }

    void whatTheOutlineBeliesIsRightOrAskedAbout()
    {
        QFETCH(const int, seed);
        const DrawnPicture drawn = drawnPicture(seed);
        const Grids grids = findGrids(drawn.image);
        const Placement &grid = grids.candidates.at(0);
        QVERIFY(grids.finding != Finding::Sure || faultsOf(drawn, grid, readCells(drawn.image, grid)).unsuspected == 0);
    }

    void mostDrawnHexagonsReadRight()
    {
        const int count = isSlowRun() ? 100 : 16;
        const Tally all = talliesOf(count, true)["all"];
        QVERIFY(all.unaided >= 0.7 * count);
        QVERIFY(all.misled <= 0.1 * count);
    }

    void hexagonsComeInTheRowsAndColumnsOfTheirShape()
    {
        for (const Layout layout : {Layout::PointUp, Layout::FlatUp}) {
            const DrawnPicture drawn = drawnPicture(2, {.size = Size{5, 5}, .isPhoto = false, .layout = layout});
            const Placement found = findGrids(drawn.image).candidates.at(0);
            QVERIFY(found.isHex);
            QVERIFY(groupsAlike(readCells(drawn.image, found), drawn.board, drawn.holes));
            // The cells that 110/111/011 changes are the six nearest, and the two that it leaves are further off.
            const auto distanceTo = [&](Cell cell) {
                return QLineF(found.centreOf({2, 2}), found.centreOf(cell)).length();
            };
            for (const Cell cell : {Cell{1, 1}, Cell{1, 2}, Cell{2, 1}, Cell{3, 2}, Cell{3, 3}})
                QVERIFY(qAbs(distanceTo(cell) - distanceTo({2, 3})) < 1);
            QVERIFY(distanceTo({1, 3}) > 1.7 * distanceTo({2, 3}));
            for (const QPointF corner : found.outlineOf({2, 2}))
                QVERIFY(found.cellAt(0.95 * corner + 0.05 * found.centreOf({2, 2})) == (Cell{2, 2}));
        }
    }

    void toolbarsAreNeverSure()
    {
        const int count = isSlowRun() ? 40 : 6;
        for (int seed = firstHeldOutSeed; seed < firstHeldOutSeed + count; ++seed)
            QVERIFY(findGrids(pictureOfToolbars(seed)).finding != Finding::Sure);
    }

    void aBoardBesideAToolbarIsSure()
    {
        QImage image = blankPicture({500, 400});
        drawTiles(image, {10, 10}, {1, 8}, 30);
        drawTiles(image, {120, 100}, {4, 5}, 50);
        const Grids grids = findGrids(image);
        QCOMPARE(grids.finding, Finding::Sure);
        QCOMPARE(sizesOf(grids), "4x5");
    }

    void severalBoardsAreAllOffered()
    {
        QImage image = blankPicture({700, 400});
        drawTiles(image, {20, 20}, {5, 5}, 70);
        drawTiles(image, {480, 130}, {4, 4}, 32);
        const Grids grids = findGrids(image);
        QCOMPARE(grids.finding, Finding::Several);
        QCOMPARE(sizesOf(grids), "5x5 4x4");
    }

    void boardsThatLineUpAreOfferedApartToo()
    {
        QImage image = blankPicture({420, 220});
        drawTiles(image, {20, 20}, {4, 4}, 40);
        drawTiles(image, {220, 20}, {4, 4}, 40);
        const Grids grids = findGrids(image);
        QCOMPARE(grids.finding, Finding::Several);
        QCOMPARE(sizesOf(grids), "4x4 4x4 4x9");
    }

    void aBoardThatThePictureCutsIsNotSure()
    {
        QImage image = blankPicture({340, 340});
        drawTiles(image, {20, 20}, {6, 6}, 50);
        for (const int width : {237, 245, 252})
            QCOMPARE(findGrids(image.copy(0, 0, width, 340)).finding, Finding::Thin);
    }

    void fliptilesOwnWindowIsNotSure()
    {
        QImage window = blankPicture({700, 400});
        QPainter(&window).fillRect(30, 30, 290, 290, QColor(0x131829));
        drawTiles(window, {54, 54}, {5, 5}, 50);
        QCOMPARE(findGrids(window).finding, Finding::Thin);
        QCOMPARE(findGrids(window.copy(30, 30, 290, 290)).finding, Finding::Sure);
        drawTiles(window, {470, 120}, {4, 4}, 36);
        QCOMPARE(sizesOf(findGrids(window)), "4x4 5x5");
    }

    void aSpeckOfALargePictureIsNotSure()
    {
        QImage image = blankPicture({1600, 1000});
        drawTiles(image, {700, 20}, {4, 4}, 16);
        QCOMPARE(findGrids(image).finding, Finding::Thin);
    }

    void aGridPastTheLimitIsReportedWithItsSize()
    {
        QImage image = blankPicture({1240, 1240});
        drawTiles(image, {20, 20}, {150, 150}, 8);
        QVERIFY((findGrids(image) == Grids{Finding::TooLarge, {}, {150, 150}}));
        const Grids blurred = findGrids(image.scaled(680, 680, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        QCOMPARE(blurred.finding, Finding::TooLarge);
        QVERIFY(qAbs(blurred.tooLarge.rows - 150) <= 5 && qAbs(blurred.tooLarge.columns - 150) <= 5);
    }

    void picturesWithoutABoardSeldomGiveAGrid()
    {
        const int count = isSlowRun() ? 200 : 32;
        int found = 0;
        int sure = 0;
        for (int seed = firstHeldOutSeed; seed < firstHeldOutSeed + count; ++seed) {
            const Finding finding = findGrids(pictureWithoutGrid(seed)).finding;
            found += finding != Finding::None;
            sure += finding == Finding::Sure;
        }
        qInfo("a grid in %d of %d, and %d sure", found, count, sure);
        QCOMPARE(sure, 0);
        QVERIFY(found <= count / 16);
    }

    void aGridOfTheFormOfFixedWidthTextIsNotSure()
    {
        QImage image = blankPicture({400, 400});
        drawTiles(image, {50, 50}, {6, 6}, 50);
        QCOMPARE(findGrids(image).finding, Finding::Sure);
        const Grids narrow = findGrids(image.scaled(240, 400));
        QCOMPARE(sizesOf(narrow), "6x6");
        QCOMPARE(narrow.finding, Finding::Thin);
    }

    void theCornersOfALargeBoardOnALargeScreenAreExact()
    {
        const DrawnPicture drawn =
            drawnPicture(1, {.size = Size{30, 30}, .canvas = QSize(3840, 2160), .isPhoto = false});
        const Placement found = findGrids(drawn.image).candidates.at(0);
        QCOMPARE(found.size, drawn.placement.size);
        for (std::size_t corner = 0; corner < found.corners.size(); ++corner)
            QVERIFY(QLineF(found.corners[corner], drawn.placement.corners[corner]).length() < 3);
    }

    void squaresWithNoLinesBetweenThemAreFound()
    {
        const QString text = "110001/110011/000111/011100/011101";
        const Board board = Cells(text).board;
        QImage image(400, 300, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        for (int place = 0; place < board.size().cellCount(); ++place) {
            const Cell cell = board.size().cellAt(place);
            painter.fillRect(50 + 40 * cell.column, 30 + 40 * cell.row, 40, 40,
                             board.at(cell) == 1 ? Qt::yellow : Qt::darkGray);
        }
        painter.end();
        QCOMPARE(textOf(readUnaided(image)), text);
    }

    void blankPicturesOfAnyShapeHaveNoGrid()
    {
        for (const QSize size : {QSize(), QSize(1, 1), QSize(5000, 1), QSize(2, 5000), QSize(640, 480)}) {
            QImage image(size, QImage::Format_RGB32);
            image.fill(Qt::white);
            QCOMPARE(findGrids(image).finding, Finding::None);
        }
    }

    void theSameGridIsFoundEveryTimeUnlessStopped()
    {
        const QImage image = drawnPicture(1).image;
        std::stop_source source;
        const auto first = findGrids(image, source.get_token());
        QVERIFY(!first.candidates.empty());
        QVERIFY(findGrids(image) == first);
        source.request_stop();
        QVERIFY(findGrids(image, source.get_token()) == Grids());
    }
};

QTEST_MAIN(TestFindGrid)
#include "tst_findgrid.moc"
