#include "solver/puzzle/puzzle.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

class TestRules : public QObject
{
    Q_OBJECT

private slots:
    void aPressChangesWhatItReaches_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<Cell>("cell");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const Rules &rules, Cell cell, const char *before, const char *after) {
            QTest::newRow(name) << rules << cell << QByteArray(before) << QByteArray(after);
        };
        row("middle", {}, {1, 1}, "000/010/000", "010/101/010");
        row("corner", {}, {0, 2}, "000/000", "011/001");
        row("single cell", {}, {0, 0}, "1", "0");
        row("wrapped corner", {.wrap = true}, {0, 0}, "000/000/000", "111/100/100");
        row("reached twice, flipped once", {.wrap = true}, {0, 0}, "00", "11");
        row("diagonal", {.shape = diagonal()}, {1, 1}, "000/000/000", "101/010/101");
        row("three colours", {.colors = 3}, {0, 1}, "012", "120");
        const auto shaped = [](const char *name) { return Rules{.shape = Shape::named(name).value()}; };
        row("block", shaped("block"), {0, 1}, "0000/0000/0000", "1110/1110/0000");
        row("ring", shaped("ring"), {1, 1}, "000/000/000", "111/101/111");
        row("hex", shaped("hex"), {1, 1}, "0000/0000/0000", "1100/1110/0110");
        row("knight", shaped("knight"), {0, 1}, "0000/0000/0000", "0100/0001/1010");
        row("a drawn shape is not mirrored", {.shape = Shape::drawn("100/011/000").value()}, {1, 1}, "000/000",
            "100/011");
        const Holes middle = Holes().with({2, 3}, {0, 1}, true);
        row("lines go across holes", {.shape = shaped("lines").shape, .holes = middle}, {0, 0}, "000/000", "101/100");
        row("a hole does nothing", {.holes = middle}, {0, 1}, "000/000", "000/000");
        row("nine colours", {.colors = 9}, {0, 0}, "874", "084");
        row("a link listed twice", {.shape = Shape::links(), .colors = 4, .links = {{1, 2, 2}, {}, {}}}, {0, 0}, "013",
            "021");
        row("per cell", {.shape = Shape::perCell(), .stencils = {0, stencilBit(0, -1)}}, {0, 1}, "00", "10");
    }

    void aPressChangesWhatItReaches()
    {
        QFETCH(Rules, rules);
        QFETCH(Cell, cell);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        Board board = drawn(before.toStdString());
        rules.press(board, cell);
        QCOMPARE(picture(board), after.toStdString());
        rules.press(board, cell, -1);
        QCOMPARE(picture(board), before.toStdString());
    }

    void aWholePlanDoesWhatItsPressesDo()
    {
        const Size size{4, 7};
        const Plan plan = drawn<Plan>("1000011/0110100/0001001/1100110");
        for (const Shape shape : Shape::all()) {
            const Rules rules = Rules{.shape = shape}.fittedTo(size, {}, size);
            Board pressed(size);
            for (int cell = 0; cell < size.cellCount(); ++cell)
                rules.press(pressed, size.cellAt(cell), plan.values()[cell]);
            QCOMPARE(picture(rules.applied(Board(size), plan)), picture(pressed));
            QVERIFY(Shape::named(shape.name()) == shape);
        }
    }

    void fewerPressesComeFirstAndThenTheSmallerPlan()
    {
        QVERIFY(drawn<Plan>("100").isBetterThan(drawn<Plan>("011")));
        QVERIFY(drawn<Plan>("011").isBetterThan(drawn<Plan>("101")));
        QVERIFY(!drawn<Plan>("011").isBetterThan(drawn<Plan>("011")));
    }

    void aLargeGridIsSummedAndCounted()
    {
        Board board({25, 31}, 2);
        board.set({0, 0}, 0);
        board.set({24, 30}, 1);
        QCOMPARE(board.sum(), 2 * 773 + 1);
        QCOMPARE(board.countNonZero(), 774);
    }

    void eachRuleHasItsSizeLimit()
    {
        QVERIFY(!findConflict({1000, 1000}, {}));
        QVERIFY(findConflict({1001, 1}, {}) == Conflict::SizeOutOfRange);
        QVERIFY(findConflict({1, 101}, {.wrap = true}) == Conflict::SizeOutOfRange);
        QVERIFY(findConflict({65, 1}, {.shape = diagonal(), .wrap = true}) == Conflict::SizeOutOfRange);
        QVERIFY(findConflict({33, 1}, {.colors = 3}) == Conflict::SizeOutOfRange);
        const Holes holes({1, 1}, {true});
        QVERIFY(!findConflict({100, 100}, {.wrap = true, .holes = holes}));
        QVERIFY(findConflict({101, 1}, {.holes = holes}) == Conflict::SizeOutOfRange);
        for (const Size size : {Size{1, 1024}, {1024, 1}, {32, 32}, {2, 512}})
            QVERIFY(!findConflict(size, {.shape = Shape::links(), .colors = 9}));
        for (const Size size : {Size{1, 1025}, {33, 32}, {100'000, 100'000}})
            QVERIFY(findConflict(size, {.shape = Shape::links()}) == Conflict::SizeOutOfRange);
        QVERIFY(findConflict({3, 3}, {.shape = Shape::links(), .wrap = true}) == Conflict::NothingToWrap);
    }

    void aPictureIsAShapeOnlyWithOddSidesUpToSeven()
    {
        QVERIFY(Shape::drawn("00000/00100/01110/00100/00000") == Shape());
        QCOMPARE(Shape::drawn("0000000/0001100/0000000").value().picture(), "011");
        QVERIFY(Shape::drawn("1000000").value().isDrawn());
        for (const char *bad : {"", "0", "11", "1/1", "111/11/111", "111/111/11", "121", "111111111", "1/1/1/", "/1/"})
            QVERIFY2(!Shape::drawn(bad), bad);
    }

    void holesAndLinksStayWithTheirCellsWhenABoardIsResized()
    {
        const Rules old{
            .shape = Shape::links(), .links = {{3}, {0, 1}, {2}, {}}, .holes = Holes().with({2, 2}, {1, 0}, true)};
        const Rules wider = old.fittedTo({2, 3}, old, {2, 2});
        QCOMPARE(wider.links, (Links{{4}, {0, 1}, {1, 2, 5}, {3}, {}, {2, 4, 5}}));
        QVERIFY(wider.holes == Holes().with({2, 3}, {1, 0}, true));
        QVERIFY(old.fittedTo({1, 2}, old, {2, 2}).holes == Holes());
    }
};

QTEST_APPLESS_MAIN(TestRules)
#include "tst_rules.moc"
