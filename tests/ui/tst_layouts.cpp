#include "tests/ui/player.h"
#include "ui/files/pictures.h"

#include <QAccessible>
#include <QTest>
#include <QTreeWidget>

using namespace fliptile;
using namespace fliptile::test;

namespace {

QString fileOf(const QString &members)
{
    return R"({"format": "fliptile", "version": 3, "puzzles": [{)" + members + "}]}";
}

/// Solved by the first and the third.
QString dials()
{
    return fileOf(R"("colors": 4, "board": ["3233"], "places": [[0, 0], [1.5, 0.5], [3, 0], [1.5, 2]])");
}

QString spokenCell(Player &player)
{
    return QAccessible::queryAccessibleInterface(&player.board())->focusChild()->text(QAccessible::Name);
}

void dealPreset(Player &player, const QString &preset)
{
    player.keys("Ctrl+Shift+N");
    player.push(preset);
    player.push("deal");
    player.settle();
}

} // namespace

/// Boards that are not made of squares, in the window.
class TestLayouts : public QObject
{
    Q_OBJECT

private slots:
    void anOutlineIsOneLineAroundItsCells_data()
    {
        QTest::addColumn<bool>("isHex");
        QTest::addColumn<std::vector<Cell>>("cells");
        QTest::addColumn<int>("lines");
        QTest::newRow("cross") << false << std::vector<Cell>{{0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}} << 1;
        QTest::newRow("wrapped corner") << false << std::vector<Cell>{{0, 0}, {0, 1}, {1, 0}, {0, 3}, {3, 0}} << 3;
        QTest::newRow("block") << false << std::vector<Cell>{{0, 0}, {0, 1}, {1, 0}, {1, 1}} << 1;
        QTest::newRow("diagonal") << false << std::vector<Cell>{{0, 0}, {1, 1}} << 2;
        QTest::newRow("ring") << false
                              << std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}} << 2;
        QTest::newRow("flower") << true << std::vector<Cell>{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}, {2, 2}}
                                << 1;
    }

    void anOutlineIsOneLineAroundItsCells()
    {
        QFETCH(const bool, isHex);
        QFETCH(const std::vector<Cell>, cells);
        QFETCH(const int, lines);
        const Size size{4, 4};
        const Geometry geometry(size, {.shape = isHex ? Shape::hex() : Shape()});
        for (int pitch = 20; pitch < 140; pitch += 7) {
            const BoardPlacement placement{geometry, {31, 17}, qreal(pitch)};
            const QPainterPath outline = placement.outlineOf(cells, 0.08 * pitch);
            QCOMPARE(outline.toSubpathPolygons().size(), lines);
            for (int place = 0; place < size.cellCount(); ++place) {
                const Cell cell = size.cellAt(place);
                const QPainterPath tile = placement.outlineOf(cell, 0.1 * pitch);
                QVERIFY(std::ranges::count(cells, cell) > 0 ? outline.contains(tile)
                                                            : !outline.intersects(placement.outlineOf(cell, 0)));
            }
        }
    }

    void aHexagonIsPressedByItsPointAndNamedAsItIsSeen()
    {
        Player player(fileOf(R"("shape": "hex", "board": ["11_", "111", "_11"])"));
        player.keys("Down, Down");
        QCOMPARE(spokenCell(player), "Row 3, hexagon 1, lit");
        // Between the two hexagons of the top row, and above the square of the middle one.
        const QRectF middle = player.board().viewport().rectOf({1, 1});
        QTest::mouseClick(&player.board(), Qt::LeftButton, {},
                          QPointF(middle.center().x(), middle.top() - 0.04 * middle.height()).toPoint());
        QVERIFY(player.hasWon());
    }

    void dialsArePlayedByKeysAndCalledByTheirNumbers()
    {
        Player player(dials());
        player.keys("Space, Right, Down");
        QCOMPARE(spokenCell(player), "Light 4, colour 3, changes Light 3; Light 4");
        player.keys("Up, Right, Space");
        QVERIFY(player.hasWon());
    }

    void aGameKeepsItsPlacesAndIsNotThatOfTheSameBoardWithout()
    {
        Machine machine;
        Puzzle placed;
        {
            Player player(machine);
            player.paste(fileOf(R"("colors": 4, "board": ["3233"])"));
            player.click({0, 3});
            player.paste(dials());
            QCOMPARE(player.cells(), "3233");
            placed = player.model().session.game().start();
            player.click({0, 0});
        }
        Player player(machine);
        QVERIFY(placed.hasPlaces() && player.model().session.game().start() == placed);
        QCOMPARE(player.scene().geometry.tile(), Tile::Disc);
        QCOMPARE(player.cells(), "0333");
    }

    void aRecordNamesItsBoardAsItIsSeen_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("name");
        QTest::newRow("six sides") << R"("shape": "hex", "board": ["11_", "111", "_11"])"
                                   << "7 hexagons";
        QTest::newRow("and a hole") << R"("shape": "hex", "board": ["11_", "1__", "_00"])"
                                    << "7 hexagons · Holes";
        QTest::newRow("rhombus") << R"("shape": "hex", "board": ["110", "111", "011"])"
                                 << "3 × 3 · Hexagons";
        QTest::newRow("ring") << R"("wrap": true, "board": ["11100"])"
                              << "A ring of 5 lights";
    }

    void aRecordNamesItsBoardAsItIsSeen()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, name);
        Machine machine;
        {
            Player player(machine);
            player.paste(fileOf(members));
            player.keys("N");
            QVERIFY(player.hasWon());
        }
        Player player(machine);
        player.choose(Command::Statistics);
        QCOMPARE(player.find<QTreeWidget>("bests")->topLevelItem(0)->text(0), name + " · Imported");
    }

    void theChaseIsDrawnAndSpokenOfWheneverNoHintIs()
    {
        Player player(fileOf(R"("board": ["11111", "11111", "11111", "11111", "11111"])"));
        player.push("showGuide");
        QCOMPARE(player.scene().annotation.order.size(), 20);
        player.keys("H");
        player.settle();
        QVERIFY(player.scene().annotation.order.empty());
        QVERIFY(!player.find("methodNext"));
        player.keys("Space");
        player.settle();
        QCOMPARE(player.scene().annotation.order.size(), 20);
        QVERIFY(player.find("methodNext"));
    }

    void freePlayDealsASixSidedBoardAndRemembersThat_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("cells");
        QTest::newRow("classic") << "Hexagons" << 19;
        QTest::newRow("logic") << "Hexagon logic" << 37;
    }

    void freePlayDealsASixSidedBoardAndRemembersThat()
    {
        QFETCH(QString, preset);
        QFETCH(int, cells);
        Machine machine;
        {
            Player player(machine);
            dealPreset(player, preset);
        }
        Player player(machine);
        player.keys("Ctrl+N");
        player.settle();
        const Geometry &geometry = player.scene().geometry;
        QCOMPARE(geometry.tile(), Tile::Hexagon);
        QCOMPARE(std::ssize(geometry.cellsIn(geometry.bounds())), cells);
    }

    void thePlanOfAListNamesTheNumbersOfItsFile()
    {
        Player player;
        player.keys("F2");
        player.paste("[#..#] (2) (0,1) (1) (1,2) (3)");
        player.settle();
        QCOMPARE(player.text("planNumbers"), "Press, in any order: 2, 3, 5");
        QVERIFY(!player.find("ratingCard"));
        // Nothing in a graph's text says what it is, so the player is asked.
        player.paste("4 3\n1 2\n2 3\n2 4");
        player.keys("Return");
        player.settle();
        QCOMPARE(player.text("planNumbers"), "Press, in any order: 2");
        player.paste(contest("110/100/000"));
        player.settle();
        QVERIFY(!player.find("planCard"));
    }

    void aPictureShowsTheCellsAtTheirPlaces()
    {
        // One lit disc, to the right of an unlit one although it comes first.
        const Puzzle puzzle{.board = drawn("10"), .places = {Point{-5, -5}, Point{-8, -5}}};
        const Theme theme = Theme::dark().flattened();
        const QImage image = QImage::fromData(pngPicture({{}, {}, Scene::of(puzzle)}, theme));
        QRect lit;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                lit |= image.pixelColor(x, y) == theme.litDeep ? QRect(x, y, 1, 1) : QRect();
        }
        QVERIFY(lit.width() > 50 && std::abs(lit.width() - lit.height()) <= 2 && lit.left() > image.width() / 2);
        QVERIFY(image.pixelColor(lit.topLeft() + QPoint(8, 8)) != theme.litDeep);
    }
};

QTEST_MAIN(TestLayouts)
#include "tst_layouts.moc"
