#include "geometry/geometry.h"
#include "solver/drawnrules.h"

#include <QLineF>
#include <QTest>

#include <set>

using namespace fliptile;

Q_DECLARE_METATYPE(Geometry)

namespace {

Geometry hexagon(Size size)
{
    return {size, {.shape = Shape::hex(), .holes = hexagonHoles(size)}};
}

Geometry placed(const Places &places)
{
    return {{1, static_cast<int>(places.size())}, {}, places};
}

/// Some of the points of a 9 by 9 lattice, where many lie in line or equally far apart.
Places scattered(Random &random)
{
    Deck points(81);
    Places places;
    for (int count = 2 + random.below(20); count > 0; --count) {
        const Cell cell = Size{9, 9}.cellAt(points.deal(random));
        places.emplace_back(Point{1.0 * cell.column, 1.0 * cell.row});
    }
    return places;
}

std::set<Cell> shownCells(const Geometry &geometry)
{
    std::set<Cell> cells;
    for (int place = 0; place < geometry.size().cellCount(); ++place) {
        if (const Cell cell = geometry.size().cellAt(place); geometry.shows(cell))
            cells.insert(cell);
    }
    return cells;
}

std::set<Cell> reachedByKeys(const Geometry &geometry, Cell start)
{
    std::set<Cell> reached{start};
    for (std::vector<Cell> left{start}; !left.empty();) {
        const Cell from = left.back();
        left.pop_back();
        for (const Offset key : {Offset{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
            if (const Cell to = geometry.step(from, key.down, key.right); reached.insert(to).second)
                left.push_back(to);
        }
    }
    return reached;
}

void addLayouts()
{
    QTest::addColumn<Geometry>("geometry");
    QTest::newRow("squares") << Geometry({3, 4});
    QTest::newRow("a rhombus") << Geometry({4, 3}, {.shape = Shape::hex()});
    QTest::newRow("a hexagon") << hexagon({7, 7});
    QTest::newRow("a tall hexagon") << hexagon({8, 3});
    QTest::newRow("an empty row") << Geometry({3, 1},
                                              {.shape = Shape::hex(), .holes = Holes({3, 1}, {false, true, false})});
    QTest::newRow("a ring") << Geometry({1, 11}, {.wrap = true});
    QTest::newRow("one light") << placed({Point{5, -5}});
    QTest::newRow("overlapping") << placed({Point{0, 0}, Point{0.2, 0.1}, Point{0, 1}});
    QTest::newRow("in pixels") << placed({Point{100, 300}, Point{220, 310}, Point{400, 280}});
}

} // namespace

class TestGeometry : public QObject
{
    Q_OBJECT

private slots:
    void aClickInsideAnOutlineHitsThatCellAndOneOutsideDoesNot_data() { addLayouts(); }
    void aClickInsideAnOutlineHitsThatCellAndOneOutsideDoesNot()
    {
        QFETCH(Geometry, geometry);
        for (const Cell cell : shownCells(geometry)) {
            const QPointF centre = geometry.centre(cell);
            const QList<QPointF> corners = geometry.outline(cell);
            for (qsizetype index = 0; index < corners.size(); ++index) {
                for (const QPointF edge :
                     {corners[index], (corners[index] + corners[(index + 1) % corners.size()]) / 2}) {
                    const QPointF inside = centre + 0.98 * (edge - centre);
                    QVERIFY(geometry.cellAt(inside) == cell && geometry.bounds().contains(inside));
                    QVERIFY(geometry.cellAt(centre + 1.02 * (edge - centre)) != cell);
                }
            }
        }
        QVERIFY(!geometry.cellAt({1e12, -1e12}));
    }

    void theKeysReachEveryCellAndNothingElse_data() { addLayouts(); }
    void theKeysReachEveryCellAndNothingElse()
    {
        QFETCH(Geometry, geometry);
        QVERIFY(geometry.shows(geometry.firstCell()));
        for (const Cell start : shownCells(geometry))
            QVERIFY(reachedByKeys(geometry, start) == shownCells(geometry));
    }

    void theKeysReachEveryOneOfScatteredLights()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const Geometry geometry = placed(scattered(random));
            for (const Cell start : shownCells(geometry))
                QVERIFY2(reachedByKeys(geometry, start) == shownCells(geometry), QByteArray::number(round));
        }
    }

    void aPressReachesJustTheHexagonsThatTouch()
    {
        const Size size{5, 7};
        const Rules rules{.shape = Shape::hex(), .holes = hexagonHoles(size)};
        const Geometry geometry(size, rules);
        for (const Cell cell : shownCells(geometry)) {
            std::vector<Cell> others = rules.reach(size, cell);
            std::erase(others, cell);
            QVERIFY(geometry.touching(cell) == others);
        }
        QCOMPARE(geometry.centre({1, 0}).x() - geometry.centre({0, 0}).x(), -0.5);
    }

    // The centred hexagonal numbers.
    void aHexagonHasItsNumberOfCells()
    {
        for (const auto &[side, cells] : {std::pair{1, 1U}, {3, 7U}, {5, 19U}, {7, 37U}, {9, 61U}})
            QCOMPARE(shownCells(hexagon({side, side})).size(), cells);
        QCOMPARE(shownCells(hexagon({5, 5}).withEveryPlace()).size(), 25U);
    }

    void downAndUpKeepToOneLineOfHexagons()
    {
        const Geometry geometry = hexagon({7, 7});
        const Cell top{0, 1};
        for (int steps = 1; steps < 7; ++steps) {
            const Cell below = geometry.step(top, steps, 0);
            QCOMPARE(below.row, steps);
            QCOMPARE_LE(std::abs(geometry.centre(below).x() - geometry.centre(top).x()), 0.5);
            QVERIFY(geometry.step(below, -steps, 0) == top);
        }
    }

    void cellsAreCountedAsTheyAreSeen()
    {
        QCOMPARE(Geometry({3, 4}).title({1, 3}), "Row 2, column 4");
        QCOMPARE(Geometry({3, 4}).shortName({1, 3}), "r2c4");
        QCOMPARE(hexagon({5, 5}).name({4, 2}), "row 5, hexagon 1");
        QCOMPARE(hexagon({5, 5}).withEveryPlace().shortName({4, 3}), "r5h2");
        QCOMPARE(Geometry({6, 1}, {.wrap = true}).title({3, 0}), "Light 4");
        const Size size{2, 2};
        const Geometry lights(
            size, {.holes = Holes().with(size, {0, 1}, true), .switches = CellSet().with(size, {1, 1}, true)},
            {Point{0, 0}, std::nullopt, Point{2, 0}, Point{4, 0}});
        QCOMPARE(lights.name({1, 0}), "light 2");
        QCOMPARE(lights.name({1, 1}), "switch 3");
        QVERIFY(!lights.hasRows() && !lights.shows({0, 1}));
    }

    void placesStayAsGivenUnlessTheyOverlapOrAreLost()
    {
        const auto gap = [](double given) {
            const Geometry geometry = placed({Point{0, 7}, Point{0, 7 + given}});
            return QLineF(geometry.centre({0, 0}), geometry.centre({0, 1})).length();
        };
        QCOMPARE(gap(1.5), 1.5);
        QCOMPARE(gap(0.25), 1.0);
        QCOMPARE(gap(120), 3.0);
        QCOMPARE_LT(placed({Point{0, 0}, Point{1e-300, 0}, Point{1e6, 1e6}}).bounds().width(), 5000);
    }

    void placesThatLeaveACellOutAreIgnored()
    {
        QCOMPARE(placed({Point{0, 0}, std::nullopt}).tile(), Tile::Square);
        QCOMPARE(Geometry({1, 3}, {}, ringOf(2)).tile(), Tile::Square);
    }
};

QTEST_APPLESS_MAIN(TestGeometry)
#include "tst_geometry.moc"
