#include "formats/exact/rulesjson.h"
#include "formats/writer.h"
#include "tests/formats/outcome.h"

#include <QFile>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// Where the picture has a 1.
Holes holesAt(std::string_view picture)
{
    const Board marks = drawn(picture);
    return {marks.size(), {marks.values().begin(), marks.values().end()}};
}

Shape shape(std::string_view name)
{
    return Shape::named(name).value();
}

/// The puzzle of the manual, whose plan is 10011/01010/11000/00001/00000.
Puzzle logicPuzzle()
{
    return {.board = drawn("10100/10000/00101/01000/00001"),
            .rules = {.switches = holesAt("00010/01001/01010/10011/01000"),
                      .locked = holesAt("00000/00100/00000/00000/00000"),
                      .numbers = {{{0, 0}, 1}, {{1, 0}, 3}, {{1, 3}, 2}, {{3, 2}, 0}, {{4, 4}, 1}}}};
}

QByteArray fileOf(const Document &document)
{
    return std::get<QByteArray>(writeBoards(document, Form::Fliptile));
}

} // namespace

class FliptileTest : public QObject
{
    Q_OBJECT

private slots:
    void aLongPackIsReadWholeAndItsFaultsKeepTheirLines()
    {
        Document pack{"puzzles"};
        for (int index = 0; index < 4000; ++index) {
            pack.puzzles.push_back({drawn(index % 2 == 0 ? "10/01" : "110"),
                                    index % 7 == 0 ? Goal::On : Goal::Off,
                                    {.wrap = index % 5 == 0},
                                    "\"],{\\" + std::to_string(index)});
        }
        const QByteArray file = fileOf(pack);
        QCOMPARE(readingOf(file).document, pack);

        // Puzzle n is on line n + 5.
        const auto errorWith = [&](const QByteArray &before, const QByteArray &after) {
            return outcome(readBoards(QByteArray(file).replace(before, after)));
        };
        QVERIFY(errorWith("\\\\3001\",", "\\\\3001\"").startsWith("line 3007, "));
        QVERIFY(errorWith("\\\\3001\",", "\\\\3001\",[").startsWith("line 3007, "));
        QVERIFY(errorWith("\n  ]\n", ",\n  ]\n").contains("damaged or cut short"));
        QVERIFY(errorWith("\n  ]\n", "\n  ],\nx").startsWith("line 4007, "));
        QCOMPARE(errorWith("\\\\3001\",", "\\\\3001\", \"x\": 1,"), "puzzle 3002: the key \"x\" is unknown");
        QVERIFY(outcome(readBoards(file.chopped(1000))).contains("damaged or cut short"));
        // Of two lists under one key, JSON keeps the last.
        QCOMPARE(errorWith("\n  ]\n", "], \"puzzles\": [{\"board\": [\"1\"]}]"), "1");
    }

    void versionTwoStaysReadable()
    {
        const Document game{
            .puzzles = {{drawn("100"), Goal(drawn("010")), {.shape = shape("lines"), .holes = holesAt("001")}}},
            .history = History{{{0, 1}, {0, 0}}, 1}};
        const Shape corner = Shape::of({{-1, -1}, {0, 0}, {0, 1}}).value();
        const Rules dials{
            .shape = Shape::links(), .colors = 3, .links = {{0, 1, 1}, {3, 0}, {}, {}}, .holes = holesAt("00/10")};
        const Document pack{
            "Every new rule",
            {{.board = drawn("101/010")},
             {drawn("010/101/000"), Goal::Off, {.holes = holesAt("101/000/101")}, "No corners"},
             {drawn("048/765"), Goal::On, {.shape = shape("knight"), .wrap = true, .colors = 9}},
             {drawn("10/20"), Goal(drawn("30/01")), {.shape = corner, .colors = 4, .holes = holesAt("01/00")}},
             {drawn("12/00"), Goal::Either, dials, "Dials"}}};
        for (const auto &[name, document] : {std::pair{"game", game}, std::pair{"pack", pack}}) {
            QFile file(QStringLiteral("tests/formats/samples/version2-%1.fliptile").arg(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray sample = file.readAll();
            QCOMPARE(readingOf(sample).document, document);
            QCOMPARE(fileOf(document), QByteArray(sample).replace("\"version\": 2", "\"version\": 3"));
        }
    }

    void versionThreeStaysReadable()
    {
        const Rules machine{.shape = Shape::links(),
                            .colors = 3,
                            .links = {{1}, {}, {0, 1, 3}, {0, 2}},
                            .switches = holesAt("00/11"),
                            .locked = holesAt("10/00")};
        const Rules torus{.wrap = true, .holes = holesAt("001"), .locked = holesAt("010"), .numbers = {{{0, 0}, 1}}};
        const Document pack{
            "Switches, locks and numbers",
            {logicPuzzle(), {drawn("12/00"), Goal(drawn("21/00")), machine}, {drawn("110"), {}, torus}}};
        const Document game{.puzzles = {logicPuzzle()}, .history = History{{{0, 0}, {1, 1}, {0, 0}}, 2}};
        for (const auto &[name, document] : {std::pair{"game", game}, std::pair{"pack", pack}}) {
            QFile file(QStringLiteral("tests/formats/samples/version3-%1.fliptile").arg(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray sample = file.readAll();
            QCOMPARE(readingOf(sample).document, document);
            QCOMPARE(fileOf(document), sample);
            QCOMPARE(readingOf(QByteArray(sample).replace("\"version\": 3", "\"version\": 1")).document, document);
        }
    }

    void aPositionWithNumbersIsWrittenAsItsStartAndItsPresses()
    {
        const Document position =
            atCurrentPosition({.puzzles = {logicPuzzle()}, .history = History{{{1, 1}, {0, 0}, {4, 4}, {4, 4}}, 4}});
        const Document read = readingOf(fileOf(position)).document;
        QCOMPARE(read, (Document{.puzzles = {logicPuzzle()}, .history = History{{{0, 0}, {1, 1}}, 2}}));
        QCOMPARE(atCurrentPosition(read), position);
    }

    void noOtherFormDropsASwitchALockOrANumber()
    {
        for (const Rules &rules :
             {Rules{.switches = holesAt("01")}, Rules{.locked = holesAt("01")}, Rules{.numbers = {{{0, 0}, 1}}}}) {
            for (const FormRow &row : forms()) {
                const auto written = writeBoards({.puzzles = {{drawn("10"), Goal::Off, rules}}}, row.form);
                if (row.form == Form::Fliptile) {
                    QCOMPARE(readingOf(std::get<QByteArray>(written)).document.puzzles.front().rules, rules);
                    continue;
                }
                QCOMPARE(std::get<Refusal>(written).cause, "This form cannot hold switches, locked cells or numbers.");
                QCOMPARE(std::get<Refusal>(written).instead, Form::Fliptile);
            }
        }
    }

    void placesAndHexagonsStayReadable()
    {
        const Rules dials{.shape = Shape::links(), .colors = 4, .links = {{0, 2}, {}, {2}}, .holes = holesAt("010")};
        const Document pack{
            "Layouts",
            {{.board = drawn("100/011"), .rules = {.shape = Shape::hex(), .holes = holesAt("001/100")}},
             {.board = drawn("301"), .rules = dials, .places = {Point{-0.1, 2}, std::nullopt, Point{1.0 / 3, 1e6}}},
             {.board = drawn("1/0"), .places = {Point{0, 0}, Point{1.5, 0}}},
             {.board = drawn("1/0"), .places = {Point{0, 0}, Point{0, 1.5}}},
             {.board = drawn("1/0")}}};
        QFile file("tests/formats/samples/version3-layouts.fliptile");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray sample = file.readAll();
        QCOMPARE(readingOf(sample).document, pack);
        QCOMPARE(fileOf(pack), sample);
        QCOMPARE(readingOf(QByteArray(sample).replace("\"hex\"", R"(["110", "111", "011"])")).document, pack);
    }

    void noOtherFormDropsThePlaces()
    {
        const Document placed{.puzzles = {{.board = drawn("10"), .places = {Point{0, 0}, Point{0, 2}}}}};
        for (const FormRow &row : forms()) {
            if (row.form == Form::Fliptile)
                continue;
            const Refusal refusal = std::get<Refusal>(writeBoards(placed, row.form));
            QCOMPARE(refusal.cause, "This form cannot hold the places where the cells are drawn.");
            QCOMPARE(refusal.instead, Form::Fliptile);
        }
    }

    void linksTake1024PlacesInOneRowOrColumn()
    {
        for (const Size size : {Size{1, 1024}, Size{1024, 1}}) {
            const Rules rules{.shape = Shape::links(), .links = Links(1024, {1023})};
            const Document ring{.puzzles = {{.board = Board(size, 1), .rules = rules, .places = ringOf(1024)}}};
            QCOMPARE(readingOf(fileOf(ring)).document, ring);
        }
    }

    void linksThatTouchAHoleAreNotWritten()
    {
        Rules rules{.shape = Shape::links(), .links = {{0, 1, 2}, {0, 1}, {1}}, .holes = holesAt("010")};
        const Document read = readingOf(fileOf({.puzzles = {{.board = drawn("101"), .rules = rules}},
                                                .history = History{{{0, 2}, {0, 0}, {0, 2}, {0, 0}}, 3}}))
                                  .document;
        rules.links = {{0, 2}, {}, {}};
        QCOMPARE(read, (Document{.puzzles = {{.board = drawn("101"), .rules = rules}},
                                 .history = History{{{0, 0}, {0, 0}}, 1}}));
    }

    void rulesForAnyBoardReadBack()
    {
        std::vector<Shape> shapes = Shape::all();
        for (const char *picture : {"1", "101", "1/0/0", "1000000/0000000/0000001"})
            shapes.push_back(Shape::drawn(picture).value());
        for (const Shape each : shapes) {
            const Rules rules{.shape = each, .wrap = each.isUniform(), .colors = 7};
            QJsonObject object;
            for (const auto &[key, value] : rulesToJson(rules))
                object.insert(key, value);
            QCOMPARE(std::get<Rules>(rulesFromJson(object)), rules);
        }
    }

    void refusalsNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("error");
        const auto row = [](const char *name, const QByteArray &members, const char *error) {
            QTest::newRow(name) << members << QString(error);
        };
        row("ten colours", R"("board": ["1"], "colors": 10)", "\"colors\" must be a number from 2 to 9");
        row("a digit too high", R"("board": ["4"], "colors": 4)", "row 1 holds \"4\", expected a digit below 4");
        row("only holes", R"("board": ["__"])", "the board has only holes");
        row("too large for holes", QByteArray(R"("board": ["_@"])").replace('@', QByteArray(100, '0')),
            "100×100 for a board with holes");
        row("an even side", R"("board": ["1"], "shape": ["11"])", "\"shape\" must be a picture");
        row("an empty picture", R"("board": ["1"], "shape": [])", "\"shape\" must be a picture");
        row("rows in one string", R"("board": ["1"], "shape": ["1/1/1"])", "\"shape\" must be a picture");
        row("an unknown shape", R"("board": ["1"], "shape": "star")", "\"per-cell\", or a list of rows");
        row("too few lists", R"("board": ["10"], "links": [[0]])", "the board's places, which number 2");
        row("no list", R"("board": ["10"], "links": [[0], 1])", "\"links\" must be");
        row("no links", R"("board": ["10"], "shape": "links")", "\"links\" must be");
        row("off the board", R"("board": ["10"], "links": [[0], [2]])", "place 1 (row 1, column 2): each must be");
        row("half a place", R"("board": ["10"], "links": [[0.5], []])", "from 0 to 1");
        row("from a hole", R"("board": ["1_"], "links": [[0], [0]])", "a hole cannot be pressed");
        row("to a hole", R"("board": ["1_"], "links": [[1], []])", "place 1 is a hole");
        row("endless links", R"("board": ["1"], "links": [[0,0,0,0,0,0,0,0,0,0]])", "10, past the limit of 9");
        row("links and a shape", R"("board": ["1"], "links": [[0]], "shape": "cross")", "instead of a \"shape\"");
        row("wrapped links", R"("board": ["1"], "links": [[0]], "wrap": true)", "cannot wrap");
        row("too large for links", QByteArray(R"("board": ["@"], "links": [])").replace('@', QByteArray(1025, '0')),
            "1×1025 is past the limit of 1024 places for links");
        row("too few places", R"("board": ["10"], "places": [[0, 0]])", "the board's places, which number 2");
        row("places in rows", R"("board": ["10", "01"], "places": [[[0, 0], [1, 0]], [[0, 1], [1, 1]]])",
            "must be one list");
        row("no centre", R"("board": ["10"], "places": [[0, 0], null])",
            "place 1 (row 1, column 2): it must be [x, y]");
        row("a centre in words", R"("board": ["1"], "places": [["0", "0"]])", "two numbers");
        row("a centre too far", R"("board": ["1"], "places": [[0, 1e7]])", "from -1000000 to 1000000");
        row("a centre at a hole", R"("board": ["1_"], "places": [[0, 0], [1, 0]])", "so it must be null");
        row("one centre twice", R"("board": ["10"], "places": [[0, 1], [-0.0, 1.0]])", "place 0 is there already");
        row("a small target", R"("board": ["10"], "goal": ["1"])", "the board's size, 1×2");
        row("a ragged target", R"("board": ["10", "01"], "goal": ["10", "1"])", "in the target, row 2 has 1 cell");
        row("a colour too high", R"("board": ["10"], "goal": ["12"])", "in the target, row 1 holds \"2\"");
        row("a hole in the target", R"("board": ["10"], "goal": ["1_"])", "the target has a hole in row 1, column 2");
        row("a switch in the target", R"("board": ["10"], "goal": ["1?"])",
            "the target has a switch in row 1, column 2");
        row("a switch in the board", R"("board": ["?0"], "goal": ["10"])", "the board has a switch in row 1, column 1");
        row("few locks", R"("board": ["10"], "locked": ["1"])",
            "\"locked\" must be a list of rows of the board's size");
        row("a lock of 2", R"("board": ["10"], "locked": ["12"])", "in \"locked\", row 1 holds \"2\", expected 0 or 1");
        row("ragged counts", R"("board": ["10", "00"], "counts": ["..", "."])", "in \"counts\", row 2 has 1 cell");
        row("a letter", R"("board": ["10"], "counts": [".x"])", "row 1 holds \"x\", expected a digit or \".\"");
        row("odd and unlit", R"("board": ["10"], "counts": [".1"])", "the number 1 in row 1, column 2 is odd");
        row("even and lit", R"("board": ["10"], "counts": ["2."])", "the number 2 in row 1, column 1 is even");
        row("a number on a switch", R"("board": ["1?"], "counts": [".0"])", "stands on a switch");
        row("a number on a hole", R"("board": ["1_"], "counts": [".0"])", "stands on a hole");
        row("numbers in colours", R"("board": ["12"], "colors": 3, "counts": ["1."])", "Numbers need two colours");
        row("numbers and a goal", R"("board": ["10"], "goal": "on", "counts": ["1."])", "turning every light off");
        row("too large for numbers", R"("board": ["00000000000000000"], "counts": ["0................"])",
            "1×17 is past the limit of 16×16 for a board with numbers");
        row("a hole in the board", R"("board": ["_0"], "goal": ["10"])", "the board has a hole in row 1, column 1");
    }

    void refusalsNameTheCause()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, error);
        const QString found =
            outcome(readBoards(R"({"format": "fliptile", "version": 2, "puzzles": [{)" + members + "}]}"));
        QVERIFY2(found.startsWith("puzzle 1: ") && found.contains(error), qPrintable(found));
    }

    void movesMustBeOnCellsThatCanBePressed()
    {
        for (const QByteArray &puzzle :
             QByteArrayList{R"("board": ["1_"])", R"("board": ["10"], "links": [[0, 1], []])",
                            R"("board": ["10"], "locked": ["01"])"}) {
            QCOMPARE(outcome(readBoards(R"({"format": "fliptile", "version": 2, "puzzles": [{)" + puzzle
                                        + R"(}], "history": {"played": 0, "moves": [[0, 0], [0, 1]]}})")),
                     "move 2 is on row 1, column 2, which cannot be pressed");
        }
    }
};

QTEST_APPLESS_MAIN(FliptileTest)
#include "tst_fliptile.moc"
