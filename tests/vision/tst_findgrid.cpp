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

/// Work on the method uses the seeds below this, so that the figures from here on say how it does on new pictures.
constexpr int firstHeldOutSeed = 100'000;

bool isSlowRun()
{
    return qEnvironmentVariableIntValue("FLIPTILE_SLOW_TESTS") == 1;
}

struct Tally {
    int pictures = 0;
    int unaided = 0;
    int withCorners = 0;
};

} // namespace

class TestFindGrid : public QObject
{
    Q_OBJECT

private slots:
    /// The bounds leave room for other fonts and versions of Qt, which change the pictures.
    void mostDrawnPicturesReadRight()
    {
        const int count = isSlowRun() ? 1000 : 80;
        std::map<QString, Tally> tallies;
        for (int seed = firstHeldOutSeed; seed < firstHeldOutSeed + count; ++seed) {
            const DrawnPicture drawn = drawnPicture(seed);
            const bool unaided = groupsAlike(readUnaided(drawn.image), drawn.board, drawn.holes);
            const bool withCorners = groupsAlike(readCells(drawn.image, drawn.placement), drawn.board, drawn.holes);
            for (const QString &trait : (drawn.traits + " all").split(u' ')) {
                Tally &tally = tallies[trait];
                tally = {tally.pictures + 1, tally.unaided + unaided, tally.withCorners + withCorners};
            }
        }
        for (const auto &[trait, tally] : tallies) {
            qInfo("%-12s %4d pictures, %4d right unaided, %4d with the corners given", qPrintable(trait),
                  tally.pictures, tally.unaided, tally.withCorners);
        }
        QVERIFY(tallies["all"].unaided >= 0.82 * count);
        QVERIFY(tallies["all"].withCorners >= 0.85 * count);
        QVERIFY(tallies["screenshot"].unaided >= 0.88 * tallies["screenshot"].pictures);
    }

    void picturesWithoutABoardSeldomGiveAGrid()
    {
        const int count = isSlowRun() ? 400 : 32;
        int found = 0;
        for (int seed = firstHeldOutSeed; seed < firstHeldOutSeed + count; ++seed)
            found += !findGrids(pictureWithoutGrid(seed)).candidates.empty();
        qInfo("a grid in %d of %d", found, count);
        QVERIFY(found <= count / 16);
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
