#include "tests/vision/marking.h"
#include "vision/findgrid.h"
#include "vision/readcells.h"

#include <QLinearGradient>
#include <QPainter>
#include <QTest>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <vector>

using namespace fliptile;
using namespace fliptile::testing;

namespace {

constexpr int pitch = 40;
constexpr QRgb background = 0xff101018;
constexpr std::array<QRgb, 9> fills{0xff303040, 0xffffd040, 0xff8050e0, 0xff50e0c0, 0xffd02060,
                                    0xff90c0ff, 0xff308030, 0xffffb0c0, 0xffa05010};

QRect tileAt(Cell cell)
{
    return QRect((cell.column + 1) * pitch, (cell.row + 1) * pitch, pitch, pitch).adjusted(4, 4, -4, -4);
}

/// Square tiles, with a margin of one cell.
struct Tiles {
    QImage image;
    Placement placement;

    explicit Tiles(const QString &text, QRgb behind = background)
    {
        const Cells cells(text);
        const Size size = cells.board.size();
        image = QImage((size.columns + 2) * pitch, (size.rows + 2) * pitch, QImage::Format_ARGB32);
        image.fill(behind);
        for (int place = 0; place < size.cellCount(); ++place) {
            if (!cells.holes[place])
                fill(tileAt(size.cellAt(place)), QColor(fills[cells.board.values()[place]]));
        }
        placement = upright(image.rect().adjusted(pitch, pitch, -pitch, -pitch), size);
    }
    void fill(const QRect &area, const QBrush &brush) { QPainter(&image).fillRect(area, brush); }
    [[nodiscard]] CellColors read(std::optional<int> colors = {}) const { return readCells(image, placement, colors); }
};

bool isWellFormed(const CellColors &read, Size size)
{
    const auto values = read.board.values();
    return read.board.size() == size && std::ssize(read.holes) == size.cellCount() && read.palette.size() >= 2
           && read.palette.size() <= 9
           && std::all_of(values.begin(), values.end(), [&](int value) { return value < read.palette.size(); });
}

} // namespace

class TestReadCells : public QObject
{
    Q_OBJECT

private slots:
    void aPlacementMapsTheGridOntoItsCorners()
    {
        const Placement placement{{QPointF(10, 20), QPointF(200, 5), QPointF(180, 150), QPointF(30, 120)}, {3, 5}};
        const QTransform map = placement.toPicture().value();
        QCOMPARE(map.map(QPointF(5, 0)), placement.corners[1]);
        QCOMPARE(map.map(QPointF(5, 3)), placement.corners[2]);
        QCOMPARE(map.map(QPointF(0, 3)), placement.corners[3]);
    }

    void cornersThatAreNotConvexGiveNoMapAndADoubtfulBoard_data()
    {
        QTest::addColumn<QPointF>("third");
        QTest::newRow("dented") << QPointF(20, 20);
        QTest::newRow("in line") << QPointF(50, 50);
        QTest::newRow("crossed") << QPointF(-50, 50);
        QTest::newRow("on another") << QPointF(100, 0);
        QTest::newRow("not a number") << QPointF(qQNaN(), 100);
        QTest::newRow("infinite") << QPointF(qInf(), 100);
    }
    void cornersThatAreNotConvexGiveNoMapAndADoubtfulBoard()
    {
        QFETCH(QPointF, third);
        const Placement placement{{QPointF(0, 0), QPointF(100, 0), third, QPointF(0, 100)}, {2, 2}};
        QVERIFY(!placement.toPicture());
        const CellColors read = readCells(Tiles("01/10").image, placement);
        QCOMPARE(textOf(read), "00/00");
        QCOMPARE(read.doubtful.size(), 4U);
    }

    void plainTilesReadAsDrawn_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::newRow("two colours") << "010/111/000";
        QTest::newRow("one lit") << "000/010/000";
        QTest::newRow("none lit") << "000/000";
        QTest::newRow("all lit") << "111/111";
        QTest::newRow("three colours") << "012/201/122";
        QTest::newRow("one cell") << "1";
        QTest::newRow("holes") << "_01_/1001/0_10/_11_";
        QTest::newRow("holes and none lit") << "_0_/000/_0_";
    }
    void plainTilesReadAsDrawn()
    {
        QFETCH(QString, cells);
        const CellColors read = Tiles(cells).read();
        QCOMPARE(textOf(read), cells);
        QVERIFY(read.doubtful.empty());
    }

    void thePaletteIsHowEachValueLooks()
    {
        const Cells cells("0123/4567/8012");
        const CellColors read = Tiles("0123/4567/8012").read();
        QCOMPARE(read.palette.size(), 9);
        for (int place = 0; place < cells.board.size().cellCount(); ++place)
            QCOMPARE(read.palette[read.board.values()[place]].rgb(), fills[cells.board.values()[place]]);
    }

    void aGivenNumberOfColoursMergesGroupsButSplitsNone()
    {
        QCOMPARE(textOf(Tiles("017/170").read(2)), "011/110");
        const CellColors read = Tiles("010/110").read(5);
        QCOMPARE(textOf(read), "010/110");
        QCOMPARE(read.palette.size(), 5);
    }

    void unlitCellsThatAreNotDrawnAreNoHoles() { QCOMPARE(textOf(Tiles("1_1/_11/1__").read()), "101/011/100"); }

    void holesAreOnlyFoundIfAskedFor()
    {
        const Tiles tiles("_01/101");
        QCOMPARE(textOf(readCells(tiles.image, tiles.placement, 2, false)), "001/101");
    }

    void aCursorIsNoThirdColour()
    {
        Tiles tiles("0110/1011/0100");
        tiles.fill(tileAt({1, 2}), QColor(255, 255, 255, 90));
        QCOMPARE(textOf(tiles.read()), "0110/1011/0100");
    }

    void aCellBetweenTwoColoursIsDoubtful()
    {
        Tiles tiles("0110/1001/0110");
        tiles.fill(tileAt({1, 2}), QColor(0x98, 0x80, 0x40));
        QVERIFY((tiles.read(2).doubtful == std::vector<Cell>{{1, 2}}));
    }

    void eachColourThatShowsHasASwatch()
    {
        const CellColors read = Tiles("012/201/122").read(4);
        QCOMPARE(read.swatches.size(), 4);
        for (int color = 0; color < 3; ++color) {
            QCOMPARE(read.swatches[color].pixel(read.swatches[color].rect().center()), fills[color]);
            QCOMPARE(read.swatches[color].pixel(0, 0), background);
        }
        QVERIFY(read.swatches[3].isNull());
    }

    void bareCornersAmongLitCellsAreDoubtful()
    {
        const CellColors read = Tiles("_11_/1111/1111/_11_").read();
        QVERIFY((read.doubtful == std::vector<Cell>{{0, 0}, {0, 3}, {3, 0}, {3, 3}}));
        QVERIFY(!read.isClear);
    }

    void aHoverAsStrongAsAColourIsDoubtful()
    {
        Tiles tiles("0110/1001/0110");
        tiles.fill(tileAt({1, 2}), QColor(255, 255, 255, 110));
        const CellColors read = tiles.read();
        QCOMPARE(textOf(read), "0110/1001/0110");
        QVERIFY((read.doubtful == std::vector<Cell>{{1, 2}}));
    }

    void smallLampsFarApartAreRead()
    {
        const Cells cells("011/100/010");
        Tiles tiles("___/___/___");
        for (int place = 0; place < 9; ++place) {
            const QRect lamp = tileAt(cells.board.size().cellAt(place)).adjusted(9, 9, -9, -9);
            tiles.fill(lamp, QColor(fills[cells.board.values()[place]]));
        }
        QCOMPARE(textOf(tiles.read()), "011/100/010");
    }

    void dialsAreToldApartByTheirHandsButNotClearly()
    {
        const Cells cells("012/230/113");
        Tiles tiles("000/000/000");
        for (int place = 0; place < 9; ++place) {
            const QTransform turn = QTransform().rotate(90 * cells.board.values()[place]);
            const QRectF hand = turn.mapRect(QRectF(0, -1, 14, 2));
            tiles.fill(hand.translated(QRectF(tileAt(cells.board.size().cellAt(place))).center()).toRect(), Qt::white);
        }
        const CellColors read = tiles.read();
        QVERIFY2(groupsAlike(read, cells.board, cells.holes), qPrintable(textOf(read)));
        QVERIFY(!read.isClear);
    }

    void aShadowMakesNoColours()
    {
        const QString text = "11201122/20112011/12011220/01122101";
        Tiles tiles(text);
        QLinearGradient shadow(0, 0, tiles.image.width(), 0);
        shadow.setStops({{0, Qt::transparent}, {1, QColor(0, 0, 0, 150)}});
        tiles.fill(tiles.image.rect(), shadow);
        QCOMPARE(textOf(tiles.read()), text);
    }

    void everyImageFormatIsRead()
    {
        const Tiles tiles("0110/1011/0100");
        for (int format = QImage::Format_Mono; format < QImage::NImageFormats; ++format) {
            const QImage image = tiles.image.convertToFormat(QImage::Format(format), Qt::ThresholdDither);
            QCOMPARE(textOf(readCells(image, tiles.placement)),
                     format == QImage::Format_Alpha8 ? "0000/0000/0000" : "0110/1011/0100");
            if (image.depth() > 1 && format != QImage::Format_Alpha8)
                QCOMPARE(textOf(readUnaided(image)), "0110/1011/0100");
        }
    }

    void transparencyIsABackgroundLikeAnyOther()
    {
        QCOMPARE(textOf(readUnaided(Tiles("_110/1011/010_", qRgba(255, 208, 64, 0)).image)), "_110/1011/010_");
    }

    void anyPlacementGivesAWellFormedBoard()
    {
        const QImage tiles = Tiles("012/1_0").image;
        constexpr double huge = std::numeric_limits<double>::max() / 4;
        for (const QImage &image : {tiles, tiles.scaled(3, 2), tiles.scaled(1, 1), QImage()}) {
            for (const QRectF &area :
                 {QRectF(image.rect()), QRectF(-900, -900, 300, 300), QRectF(5, 5, 1e-9, 1e-9),
                  QRectF(-1e12, -1e12, 3e12, 3e12), QRectF(0, 0, huge, 1), QRectF(90, 0, -90, 90)}) {
                for (const Size size : {Size{0, 0}, Size{1, 1}, Size{1, 40}, Size{7, 3}})
                    QVERIFY(isWellFormed(readCells(image, upright(area, size)), size));
            }
            QVERIFY(isWellFormed(readCells(image, upright(image.rect(), {100, 100}), 99), {100, 100}));
        }
        QVERIFY(isWellFormed(readCells(tiles, upright(tiles.rect(), {-3, 5000})), {0, maxSide}));
    }
};

QTEST_GUILESS_MAIN(TestReadCells)
#include "tst_readcells.moc"
