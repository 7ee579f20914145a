#include "tests/vision/dice.h"
#include "tests/vision/drawnpicture.h"
#include "tests/vision/marking.h"
#include "vision/knowngame.h"
#include "vision/watch.h"

#include <QPainter>
#include <QTest>

#include <array>
#include <map>

using namespace fliptile;
using namespace fliptile::testing;

namespace {

constexpr std::array<QRgb, 4> fills{0xffffffff, 0xff4c4c4c, 0xffd03030, 0xffc0c0c0};
constexpr QRgb backdrop = 0xffe6e6e6;

/// A game in the manner of Flip: ruled squares, each with a diagram of its own, that turn over when they change.
struct Game {
    QString cells = "1001/1000/0010/0010";
    int pitch = 48;
    QPoint origin{24, 50};
    int shapes = 1;
    /// The share of its width that a cell shows while it turns over.
    std::map<Cell, double> turning;
    std::optional<Cell> cursor;
    std::optional<Cell> hovered;

    [[nodiscard]] Board board() const { return Cells(cells).board; }
    [[nodiscard]] Placement grid() const
    {
        const Size size = board().size();
        return upright(QRectF(origin + QPointF(0.5, 0.5), QSizeF(size.columns, size.rows) * pitch), size);
    }
    [[nodiscard]] KnownGame known() const { return {image(), Spots::of(grid(), Cells(cells).holes), board()}; }

    [[nodiscard]] QImage image() const
    {
        const Cells all(cells);
        const Size size = all.board.size();
        QImage image(QSize(size.columns * pitch + 2 * origin.x(), size.rows * pitch + 2 * origin.y()),
                     QImage::Format_RGB32);
        image.fill(backdrop);
        QPainter painter(&image);
        for (int place = 0; place < size.cellCount(); ++place) {
            if (!all.holes[place])
                draw(painter, size.cellAt(place), all.board.values()[place]);
        }
        return image;
    }

    void draw(QPainter &painter, Cell cell, int color) const
    {
        const QRect square(origin + QPoint(cell.column, cell.row) * pitch, QSize(pitch, pitch));
        const QPoint out = QPoint(pitch, pitch) * (turning.contains(cell) ? turning.at(cell) : 1) / 2;
        const QPoint centre = square.topLeft() + QPoint(pitch, pitch) / 2;
        const QPoint corner(pitch / 2, -pitch / 2);
        painter.setPen(QColor(0x99, 0x99, 0x99));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(square);
        painter.setBrush(QColor(fills[color]));
        painter.drawPolygon(QPolygon{centre - out, centre + corner, centre + out, centre - corner});
        if (cell == cursor)
            painter.setPen(Qt::red);
        Dice dice(1000 * shapes + 10 * cell.row + cell.column);
        const int side = pitch / 8;
        for (int part = 0; part < 9; ++part) {
            const QRect box(centre + QPoint(2 * (part % 3) - 3, 2 * (part / 3) - 3) * side / 2, QSize(side, side));
            painter.setBrush(part == 4 ? painter.pen().brush() : QBrush());
            if (dice.percent(50) || part == 4)
                painter.drawRect(box);
        }
        if (cell == hovered)
            painter.fillRect(square, QColor(255, 255, 255, 60));
    }
};

/// The board with a ? after each doubtful cell, or the sight if it is none.
QString textOf(const Rereading &reading)
{
    if (reading.sight != Sight::Board)
        return reading.sight == Sight::Moving ? "moving" : "other";
    QString text;
    for (int place = 0; place < reading.board.size().cellCount(); ++place) {
        const Cell cell = reading.board.size().cellAt(place);
        text += QString(place > 0 && cell.column == 0 ? "/" : "") + QString::number(reading.board.at(cell));
        text += std::ranges::binary_search(reading.doubtful, cell) ? "?" : "";
    }
    return text;
}

QString located(KnownGame game, const QImage &picture, int colors = KnownGame::anyColors)
{
    const auto map = game.locate(picture);
    if (!map)
        return "nowhere";
    game.moveBy(*map);
    const Rereading reading = game.read(picture, colors);
    return textOf(reading) + (reading.hasOtherMarks ? " with other marks" : "");
}

/// Lamps far apart, with as many dots as their colour says if they are dice.
QImage lampsAt(const std::vector<QPointF> &lights, const QString &colors, bool areDice)
{
    QImage image(700, 400, QImage::Format_RGB32);
    image.fill(0xff283028);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int light = 0; light < colors.size(); ++light) {
        const int color = colors[light].digitValue();
        painter.setBrush(QColor(fills[areDice ? 1 : color]));
        painter.drawEllipse(lights[light], 36, 36);
        painter.setBrush(Qt::magenta);
        for (int dot = 0; areDice && dot <= color; ++dot)
            painter.drawEllipse(lights[light] + QPointF(20 * dot - 10 * color, 0), 8, 8);
    }
    return image;
}

} // namespace

class TestKnownGame : public QObject
{
    Q_OBJECT

private slots:
    void coloursKeepTheirNumbers_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("later");
        QTest::newRow("a press") << "1001/1000/0010/0010"
                                 << "0001/0100/0110/0010";
        QTest::newRow("only one is left") << "1001/1000/0010/0010"
                                          << "0000/0000/0000/0000";
        QTest::newRow("only the other") << "1001/1000/0010/0010"
                                        << "1111/1111/1111/1111";
        QTest::newRow("the second appears") << "0000/0000/0000/0000"
                                            << "0100/1110/0100/0000";
        QTest::newRow("the first appears") << "1111/1111/1111/1111"
                                           << "1011/0001/1011/1111";
        QTest::newRow("a third appears") << "1001/1000/0010/0010"
                                         << "2101/2000/0010/0010";
        QTest::newRow("one gives way to another") << "000/000/000"
                                                  << "111/111/111";
    }
    void coloursKeepTheirNumbers()
    {
        QFETCH(QString, first);
        QFETCH(QString, later);
        const Rereading reading = Game{first}.known().read(Game{later}.image());
        QCOMPARE(textOf(reading), later);
        QCOMPARE(reading.colors, later.contains(u'2') ? 3 : 2);
        QVERIFY(!reading.hasOtherMarks);
    }

    void theNumbersAreThePlayers()
    {
        const KnownGame game(Game().image(), Spots::of(Game().grid()), Cells("0110/0111/1101/1101").board);
        QCOMPARE(textOf(game.read(Game{"0000/0000/0000/0001"}.image())), "1111/1111/1111/1110");
    }

    void aCellThatThePlayerMislabelledTeachesNothing()
    {
        const KnownGame game(Game().image(), Spots::of(Game().grid()), Cells("1101/1000/0010/0010").board);
        QCOMPARE(textOf(game.read(Game().image())), Game().cells);
    }

    void aColourIsLearntFromAPictureOrItsSwatch()
    {
        const Game third{"2101/2000/0010/0010"};
        KnownGame game = Game().known();
        QVERIFY(game.swatch(2).isNull());
        game.learn(third.image(), third.board());
        QCOMPARE(game.swatch(2).pixel(8, 8), fills[2]);

        KnownGame reopened = Game().known();
        reopened.learn(game.swatch(2), 2);
        QCOMPARE(reopened.colors(), 3);
        QCOMPARE(textOf(reopened.read(Game{"0000/0000/0000/0012"}.image(), 3)), "0000/0000/0000/0012");
    }

    void aLoneNewLookIsInDoubt()
    {
        QCOMPARE(textOf(Game().known().read(Game{"2001/1000/0010/0010"}.image())), "2?001/1000/0010/0010");
        QCOMPARE(textOf(Game().known().read(Game{"2222/2000/0010/0010"}.image(), 2)), "other");
    }

    void aCursorOrAHoverChangesNothing()
    {
        const KnownGame game = Game{.cursor = Cell{3, 3}}.known();
        for (int place = 0; place < 16; ++place) {
            const Cell cell = Size{4, 4}.cellAt(place);
            const Game later{.cells = "0001/0100/0110/0010", .cursor = Cell{1, 1}, .hovered = cell};
            const Rereading reading = game.read(later.image(), 2);
            QCOMPARE(textOf(reading), later.cells);
            QVERIFY(!reading.hasOtherMarks);
        }
    }

    /// Before the middle of the turn the old colours show, and after it the new ones.
    void cellsThatTurnOverGiveThatBoardOrNone()
    {
        const KnownGame game = Game().known();
        for (const QString &cells : {Game().cells, QString("0001/0100/0110/0010")}) {
            for (int tenths = 0; tenths < 10; ++tenths) {
                Game later{cells};
                for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{1, 1}, Cell{2, 1}})
                    later.turning[cell] = tenths / 10.0;
                const QString text = textOf(game.read(later.image()));
                QVERIFY2(text == "moving" || (tenths > 3 && QString(text).remove(u'?') == cells), qPrintable(text));
            }
        }
    }

    void aShadeBetweenTwoColoursIsAFadeUnlessItStays()
    {
        const Game between{"3001/3300/0310/0010"};
        QCOMPARE(textOf(Game().known().read(between.image())), "moving");
        QCOMPARE(textOf(Game().known().read(between.image(), KnownGame::anyColors, true)), "2?001/2?2?00/02?10/0010");
    }

    void otherThingsAreNotTheGame()
    {
        const KnownGame game = Game().known();
        QImage picture = Game().image();
        QCOMPARE(textOf(game.read(picture.copy(0, 0, 120, 120))), "other");
        QCOMPARE(textOf(game.read(picture.copy(picture.rect().translated(-48, 0)))), "other");
        QCOMPARE(located(game, Game{"10011/10000/00100/00101/11000"}.image()), "nowhere");
        QCOMPARE(located(game, drawnPicture(1, {.size = Size{4, 4}, .isPhoto = false}).image), "nowhere");
        QCOMPARE(located(game, QImage()), "nowhere");
        QCOMPARE(located(Game{"_001/1000/0010/0010"}.known(), picture), "nowhere");

        QPainter(&picture).fillRect(20, 46, 110, 110, Qt::white);
        QCOMPARE(textOf(game.read(picture, 2, true)), "other");
        picture.fill(Qt::white);
        QCOMPARE(textOf(game.read(picture)), "other");
    }

    void theGameIsFoundInAPictureThatIsCutOrScaledOtherwise()
    {
        const KnownGame game = Game().known();
        const QString cells = "0001/0100/0110/0010";
        QCOMPARE(game.locate(Game{cells}.image()), QTransform());
        QCOMPARE(located(game, Game{.cells = cells, .origin = {171, 93}}.image()), cells);
        QCOMPARE(located(game, Game{.cells = cells, .pitch = 88}.image()), cells);
    }

    void aKeptPictureMayBeCutToItsBoundsAndScaled()
    {
        const Game large{.pitch = 96};
        const Spots spots = Spots::of(large.grid());
        const QRect bounds = spots.bounds().toAlignedRect();
        const QTransform toKept = QTransform::fromTranslate(-bounds.x(), -bounds.y()) * QTransform::fromScale(0.5, 0.5);
        const QImage kept =
            large.image().copy(bounds).transformed(QTransform::fromScale(0.5, 0.5), Qt::SmoothTransformation);
        const Game later{.cells = "0001/0100/0110/0010", .pitch = 96};
        QCOMPARE(located({kept, spots.mapped(toKept), large.board()}, later.image()), later.cells);
    }

    void otherDiagramsAreNoticed()
    {
        for (int shapes = 2; shapes < 6; ++shapes) {
            const Game next{.cells = "1111/0100/0011/1011", .shapes = shapes};
            QVERIFY(Game().known().read(next.image()).hasOtherMarks);
        }
    }

    void lightsPlacedByHandAreReadAgain_data()
    {
        QTest::addColumn<bool>("areDice");
        QTest::addColumn<double>("slip");
        QTest::newRow("lamps") << false << 7.0;
        QTest::newRow("dice") << true << 2.0;
    }
    void lightsPlacedByHandAreReadAgain()
    {
        QFETCH(bool, areDice);
        QFETCH(double, slip);
        std::vector<QPointF> lights{{90, 100}, {220, 170}, {370, 130}, {500, 220}, {300, 300}};
        std::vector<QPointF> clicks = lights;
        Dice dice(1);
        for (QPointF &click : clicks)
            click += QPointF{dice.within(-slip, slip), dice.within(-slip, slip)};
        const QImage first = lampsAt(lights, "01201", areDice);
        const KnownGame game(first, Spots::at(clicks, first.size()), Cells("01201").board);
        // Small dots do not fall on each other from one light to the next, which may leave a doubt.
        QCOMPARE(textOf(game.read(lampsAt(lights, "12001", areDice), 3)).remove(u'?'), "12001");
        for (QPointF &light : lights)
            light += QPointF(83, -41);
        QCOMPARE(located(game, lampsAt(lights, "01120", areDice), 3).remove(u'?'), "01120");
    }

    void aWatchBelievesOnlyWhatTwoFramesShow()
    {
        const KnownGame game = Game().known();
        Watch watch;
        QStringList seen;
        for (const char *cells : {"1001/1000/0010/0010", "1001/1000/0010/0010", "0000/0110/0110/0000",
                                  "1111/1001/1001/1111", "0000/0000/0000/0000", "0000/0000/0000/0000"})
            seen << textOf(watch.see(game, Game{cells}.image()));
        QCOMPARE(seen.join(u' '), "moving 1001/1000/0010/0010 moving moving moving 0000/0000/0000/0000");
    }

    /// Each game is seen again with other colours and a hovered cell, and is mistaken for none of the same size.
    void drawnGamesAreReadAgain()
    {
        const int count = isSlowRun() ? 150 : 16;
        int right = 0;
        int wrong = 0;
        int mistaken = 0;
        for (int seed = firstHeldOutSeed; seed < firstHeldOutSeed + count; ++seed) {
            Wishes wishes{.isPhoto = false, .layout = seed % 5 == 0 ? Layout::FlatUp : Layout::Squares};
            const DrawnPicture first = drawnPicture(seed, wishes);
            KnownGame game(first.image, Spots::of(first.placement, first.holes), first.board);
            Board board = first.board;
            Dice dice(seed);
            for (int place = 0; place < board.size().cellCount(); ++place) {
                if (!first.holes[place] && dice.percent(50)) {
                    board.values()[place] = static_cast<Grid::Value>(dice.between(0, first.colors - 1));
                    wishes.hovered = board.size().cellAt(place);
                }
            }
            wishes.board = board;
            Rereading reading = game.read(drawnPicture(seed, wishes).image, first.colors);
            right += reading.sight == Sight::Board && reading.board == board;
            for (const Cell cell : reading.doubtful)
                reading.board.set(cell, board.at(cell));
            wrong += reading.sight == Sight::Board && reading.board != board;

            const DrawnPicture other = drawnPicture(seed + count, {.size = board.size(), .isPhoto = false});
            game.moveBy(first.placement.toPicture().value().inverted() * other.placement.toPicture().value());
            mistaken += game.read(other.image).sight == Sight::Board;
        }
        qInfo("of %d: %d right, %d wrong with no doubt; %d other games taken for it", count, right, wrong, mistaken);
        QVERIFY(right >= 0.85 * count);
        QCOMPARE(wrong, 0);
        QVERIFY(mistaken <= count / 16);
    }
};

QTEST_MAIN(TestKnownGame)
#include "tst_knowngame.moc"
