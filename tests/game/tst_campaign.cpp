#include "game/levels/campaign.h"
#include "solver/explain/method.h"
#include "solver/solve.h"
#include "tests/support/pictures.h"

#include <QTest>
#include <QTranslator>

#include <set>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// Cells of one row, as bits from the left.
using Columns = unsigned;

/// The columns named by digits that count from 1, as the lessons do.
Columns columns(std::string_view digits)
{
    Columns set = 0;
    for (const char digit : digits)
        set |= 1U << (digit - '1');
    return set;
}

bool has(Columns set, int column)
{
    return (set >> column & 1U) != 0;
}

struct Chased {
    Plan plan;
    Columns leftovers = 0;

    [[nodiscard]] bool clearsIn(int presses) const { return leftovers == 0 && plan.presses() == presses; }
};

/// Presses these top cells, then the cell below each lit cell, row by row.
Chased chaseByHand(Board board, Columns top = 0)
{
    const Size size = board.size();
    Chased result{Plan(size)};
    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        if (cell.row == 0 ? has(top, cell.column) : board.at({cell.row - 1, cell.column}) != 0) {
            Rules().press(board, cell);
            result.plan.set(cell, 1);
        }
    }
    for (int column = 0; column < size.columns; ++column)
        result.leftovers |= Columns{board.at({size.rows - 1, column})} << column;
    return result;
}

/// The top cells that the method card gives for a board.
Columns topRowFor(const Board &board)
{
    const Plan start = Method(board.size(), {}, Direction::Down).startFor(board);
    Columns top = 0;
    for (int column = 0; column < board.size().columns; ++column)
        top |= Columns{start.at({0, column})} << column;
    return top;
}

Board transposed(const Grid &grid)
{
    Board result({grid.size().columns, grid.size().rows});
    for (int index = 0; index < grid.size().cellCount(); ++index) {
        const Cell cell = grid.size().cellAt(index);
        result.set({cell.column, cell.row}, grid.at(cell));
    }
    return result;
}

Board mirrored(const Grid &grid)
{
    Board result(grid.size());
    for (int index = 0; index < grid.size().cellCount(); ++index) {
        const Cell cell = grid.size().cellAt(index);
        result.set({cell.row, grid.size().columns - 1 - cell.column}, grid.at(cell));
    }
    return result;
}

/// The levels that pass a test. Finding none is a failure, so that no check below can pass by being empty.
std::vector<Level> levelsWhere(const std::function<bool(const Level &)> &passes)
{
    std::vector<Level> found;
    std::ranges::copy_if(campaign().levels, std::back_inserter(found), passes);
    if (found.empty())
        QTest::qFail("No level matches.", __FILE__, __LINE__);
    return found;
}

/// The levels of the chapters that these ids name, with spaces between them.
std::vector<Level> levelsOf(const char *chapterIds)
{
    const QStringList ids = QString(chapterIds).split(' ');
    return levelsWhere([&](const Level &level) { return ids.contains(campaign().chapters[level.chapter].id); });
}

/// Only those of them that the plain chase applies to.
std::vector<Level> plainLevelsOf(const char *chapterIds)
{
    std::vector<Level> levels = levelsOf(chapterIds);
    std::erase_if(levels, [](const Level &level) { return !level.puzzle.isPlain(); });
    return levels;
}

std::vector<Level> levelsSaying(const char *words)
{
    return levelsWhere([&](const Level &level) {
        return level.tip.text().contains(words)
               || (level.lesson && std::ranges::any_of(level.lesson->steps, [words](const LessonStep &step) {
                       return step.say.text().contains(words);
                   }));
    });
}

Plan optimalPlan(const Level &level)
{
    return solve(level.puzzle).plan().value_or(Plan(level.puzzle.board.size()));
}

/// How often the optimal plan flips the cell that it flips most.
int mostFlips(const Level &level)
{
    const Plan plan = optimalPlan(level);
    const Size size = plan.size();
    Grid flips(size);
    for (int index = 0; index < size.cellCount(); ++index) {
        for (const Cell cell : level.puzzle.rules.reach(size, size.cellAt(index)))
            flips.set(cell, flips.at(cell) + plan.values()[index]);
    }
    return std::ranges::max(flips.values());
}

/// What a win at par takes, by the chapters that teach it. The logic levels' techniques have a test of their own.
std::vector<const char *> chaptersNeededBy(const Level &level)
{
    const Puzzle &puzzle = level.puzzle;
    const Rules &rules = puzzle.rules;
    const bool isByShapes = campaign().chapters[level.chapter].byShapes;
    const bool isUnguided = !level.technique && !level.lesson && !rules.shape.isLinks();
    const bool isByMethod = isUnguided && !isByShapes;
    const Board wrong = puzzle.targets().front().takenFrom(puzzle.board, rules.colors);
    const bool isChased = isByMethod && rules.isClassic();
    const bool needsTopRow = isChased && !chaseByHand(wrong).clearsIn(level.par);
    const std::pair<bool, const char *> needs[] = {
        {!rules.holes.isEmpty(), "holes"},
        {rules.wrap, "wrap"},
        {rules.colors > 2, "three-colours"},
        {rules.shape == diagonal(), "diagonals"},
        {rules.shape == Shape::hex(), "hexagons"},
        {rules.shape.isLinks(), "links"},
        {puzzle.goal.kind() == Goal::Match, "targets"},
        {!rules.locked.isEmpty(), "locks"},
        {!rules.numbers.empty(), "numbers"},
        {!rules.switches.isEmpty(), "switches"},
        {isUnguided && mostFlips(level) > 1, "overlaps"},
        {isChased, "chasing"},
        {needsTopRow, "top-row"},
        {needsTopRow && mostFlips(level) > 1 && !chaseByHand(wrong, topRowFor(wrong)).clearsIn(level.par), "quiet"},
        {isByMethod && !rules.isClassic(), "any-rules"}};
    std::vector<const char *> needed;
    for (const auto &[applies, chapter] : needs) {
        if (applies)
            needed.push_back(chapter);
    }
    return needed;
}

class Shouting : public QTranslator
{
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char *, int) const override
    {
        return qstrcmp(context, "Campaign") == 0 ? QString(source).toUpper() : QString();
    }
};

} // namespace

#define VERIFY_LEVEL(condition) QVERIFY2(condition, qPrintable(level.id))

class TestCampaign : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelIsUnsolvedAndHasItsStatedPar()
    {
        for (const Level &level : campaign().levels) {
            const Puzzle &puzzle = level.puzzle;
            VERIFY_LEVEL(!findConflict(puzzle.board.size(), puzzle.rules));
            VERIFY_LEVEL(std::ranges::max(puzzle.board.values()) < puzzle.rules.colors);
            VERIFY_LEVEL(!puzzle.isSolved());
            const Solution solution = solve(puzzle);
            VERIFY_LEVEL(solution.isProven() && solution.plan() && puzzle.isSolvedBy(*solution.plan()));
            VERIFY_LEVEL(solution.plan() && solution.plan()->presses() == level.par);
        }
    }

    void noLevelIsAnotherRotatedOrReflected()
    {
        std::set<std::string> earlier;
        for (const Level &level : campaign().levels) {
            // Two reflections in turn run through all eight symmetries of a square.
            Board board = level.puzzle.board;
            for (int step = 0; step < 8; ++step) {
                board = step % 2 == 0 ? transposed(board) : mirrored(board);
                VERIFY_LEVEL(!earlier.contains(picture(board)));
            }
            earlier.insert(picture(board));
        }
    }

    void everyLevelAndChapterHasItsOwnNameAndAShortTip()
    {
        const auto fits = [](const QString &lesson) { return !lesson.isEmpty() && lesson.size() <= 170; };
        std::set<QString> names{QString()};
        for (const Level &level : campaign().levels)
            VERIFY_LEVEL(names.insert(level.name.text()).second && fits(level.tip.text()));
        for (const Chapter &chapter : campaign().chapters)
            QVERIFY2(names.insert(chapter.title.text()).second && fits(chapter.tip.text()), qPrintable(chapter.id));
    }

    void theWordsFollowAChangeOfLanguage()
    {
        const auto words = [] {
            QStringList all;
            for (const Level &level : campaign().levels)
                all << level.name.text() << level.tip.text();
            for (const Chapter &chapter : campaign().chapters)
                all << chapter.title.text() << chapter.tip.text();
            return all.join('\n');
        };
        const QString english = words();
        Shouting translator;
        QVERIFY(QCoreApplication::installTranslator(&translator));
        QCOMPARE(words(), english.toUpper());
        QVERIFY(QCoreApplication::removeTranslator(&translator));
        QCOMPARE(words(), english);
    }

    void theFirstChaptersBringInOneComplicationEach()
    {
        for (const Level &level : levelsOf("cross"))
            VERIFY_LEVEL(level.puzzle.board.sum() == 5 * level.par);
        for (const Level &level : levelsOf("edges filling"))
            VERIFY_LEVEL(mostFlips(level) == 1 && level.puzzle.board.sum() < 5 * level.par);
        for (const Level &level : levelsOf("overlaps"))
            VERIFY_LEVEL(mostFlips(level) >= 2);
        for (const Level &level : levelsOf("order"))
            VERIFY_LEVEL(mostFlips(level) >= 3);
    }

    void aChaseAloneSolvesAChasingLevelAtPar()
    {
        for (const Level &level : levelsOf("chasing more-chasing"))
            VERIFY_LEVEL(chaseByHand(level.puzzle.board).clearsIn(level.par));
    }

    void aChaseAloneFailsOnATopRowLevel()
    {
        for (const Level &level : levelsOf("top-row five-by-five more-leftovers"))
            VERIFY_LEVEL(chaseByHand(level.puzzle.board).leftovers != 0);
    }

    void theMethodCardReachesParWhereTheTipSendsThePlayerToIt()
    {
        for (const Level &level : plainLevelsOf("top-row five-by-five more-leftovers large ornaments pictures"))
            VERIFY_LEVEL(chaseByHand(level.puzzle.board, topRowFor(level.puzzle.board)).clearsIn(level.par));
    }

    void theSidewaysFixReachesPar()
    {
        for (const Level &level : levelsSaying("of the same rows")) {
            const Board board = transposed(level.puzzle.board);
            VERIFY_LEVEL(chaseByHand(board, chaseByHand(board).leftovers).clearsIn(level.par));
        }
    }

    void noLevelNeedsWhatHasNotBeenTaught()
    {
        const std::vector<Chapter> &chapters = campaign().chapters;
        for (const Level &level : campaign().levels) {
            const int reached = chapters[level.chapter].after.value_or(level.chapter);
            for (const char *teacher : chaptersNeededBy(level)) {
                const auto taught = std::ranges::find(chapters, teacher, &Chapter::id) - chapters.begin();
                QVERIFY2(taught <= reached, qPrintable(level.id + " needs " + teacher));
            }
        }
    }

    void theLeftoversThatALessonShowsAreThoseOfAChase()
    {
        int checked = 0;
        for (const Level &level : campaign().levels) {
            Board game = level.puzzle.board;
            Board practice;
            for (const LessonStep &step : level.lesson.value_or(Lesson()).steps) {
                using Place = LessonStep::Place;
                if (step.place == Place::Copy || step.place == Place::Unlit)
                    practice = step.place == Place::Copy ? game : Board(game.size());
                Board &board = step.place == Place::Game ? game : practice;
                // A step that waits speaks of the board before it, and one that plays of the board after it.
                const Board before = board;
                for (const Cell cell : step.action == LessonStep::Action::Pencil ? std::vector<Cell>() : step.cells)
                    level.puzzle.rules.press(board, cell);
                if (step.chase)
                    board = Rules().applied(board, chaseByHand(board).plan);
                Columns shown = 0;
                for (std::size_t column = 0; column < step.leftovers.size(); ++column)
                    shown |= Columns{step.leftovers[column]} << column;
                checked += shown != 0 ? 1 : 0;
                VERIFY_LEVEL(
                    shown == 0
                    || shown == chaseByHand(step.action == LessonStep::Action::Watch ? board : before).leftovers);
            }
        }
        QCOMPARE_GT(checked, 10);
    }

    void theObviousPlanOfAQuietLevelWinsButMissesPar()
    {
        for (const Level &level : plainLevelsOf("quiet more-quiet")) {
            const Board &board = level.puzzle.board;
            const Chased obvious = chaseByHand(board, topRowFor(board));
            VERIFY_LEVEL(obvious.leftovers == 0 && obvious.plan.presses() > level.par);
        }
    }

    void aTaughtQuietPatternChangesNothingAndLeadsToPar()
    {
        const auto leadsToPar = [](const Level &level, Columns obvious, const char *start) {
            const Board &board = level.puzzle.board;
            return chaseByHand(board, obvious ^ columns(start)).clearsIn(level.par);
        };
        QCOMPARE(picture(chaseByHand(Board({4, 4}), columns("23")).plan), "0110/1001/1001/0110");
        for (const Level &level : levelsSaying("the eight border cells between the corners"))
            VERIFY_LEVEL(leadsToPar(level, 0, "23"));
        for (const Level &level : levelsSaying("it takes three presses, and par is one"))
            VERIFY_LEVEL(chaseByHand(level.puzzle.board).clearsIn(3) && level.par == 1);

        for (const char *start : {"135", "234", "1245"})
            QCOMPARE(chaseByHand(Board({5, 5}), columns(start)).leftovers, 0U);
        for (const Level &level : levelsSaying("clears this board in 13 presses, but par is 7"))
            VERIFY_LEVEL(chaseByHand(level.puzzle.board).clearsIn(13) && level.par == 7
                         && leadsToPar(level, topRowFor(level.puzzle.board), "135"));
        for (const Level &level : levelsSaying("1, 3, 5 start a quiet pattern. So do 2, 3, 4 and 1, 2, 4, 5")) {
            const Columns top = topRowFor(level.puzzle.board);
            VERIFY_LEVEL(leadsToPar(level, top, "135") || leadsToPar(level, top, "234")
                         || leadsToPar(level, top, "1245"));
        }
    }

    void anyTopRowWorksWhereATipSaysSo()
    {
        for (const Level &level : levelsSaying("any top row works")) {
            for (Columns top = 0; top < 1U << level.puzzle.board.size().columns; ++top)
                VERIFY_LEVEL(chaseByHand(level.puzzle.board, top).leftovers == 0);
        }
    }

    void thePlanIsSymmetricWhereALessonSaysSo()
    {
        for (const auto &levels : {levelsOf("symmetry large ornaments"), levelsSaying("plan here is symmetric")}) {
            for (const Level &level : levels) {
                const Plan plan = optimalPlan(level);
                const auto mirror = level.id == "stairs" ? transposed : mirrored;
                VERIFY_LEVEL(picture(mirror(level.puzzle.board)) == picture(level.puzzle.board));
                VERIFY_LEVEL(picture(mirror(plan)) == picture(plan));
            }
        }
    }

    void theInsightThatATipHintsAtWinsAtPar()
    {
        const auto winsAtPar = [](const Level &level, const Grid &presses) {
            const Plan plan(presses.size(), {presses.values().begin(), presses.values().end()});
            return level.puzzle.isSolvedBy(plan) && plan.presses() == level.par;
        };
        for (const Level &level : levelsSaying("lit neighbours"))
            VERIFY_LEVEL(winsAtPar(level, level.puzzle.board));
        for (const Level &level : levelsSaying("Press the middle row"))
            VERIFY_LEVEL(winsAtPar(level, drawn("0100010/1111111/0000000")));
        for (const Level &level : levelsSaying("the corners and a ring"))
            VERIFY_LEVEL(winsAtPar(level, drawn("1000001/0011100/0100010/0101010/0100010/0011100/1000001")));
        for (const Level &level : levelsSaying("Five presses in the middle"))
            VERIFY_LEVEL(winsAtPar(level, drawn("1001001/0000000/0001000/1011101/0001000/0000000/1001001")));
        for (const Level &level : levelsSaying("A straight line of presses"))
            VERIFY_LEVEL(winsAtPar(level, drawn("0000000/0000000/0000000/1111111/0000000/0000000/0000000")));
        for (const Level &level : levelsSaying("all seven cells of one flower"))
            VERIFY_LEVEL(winsAtPar(level, drawn("0000000/0000000/0011000/0011100/0001100/0000000/0000000")));
        for (const Level &level : levelsSaying("Whole flowers fill this board"))
            VERIFY_LEVEL(mostFlips(level) == 1 && level.puzzle.board.sum() == 7 * level.par);
        for (const Level &level : levelsSaying("16 plans, and two of them are at par")) {
            const Board wrong = level.puzzle.targets().front().takenFrom(level.puzzle.board, 2);
            std::multiset<int> lengths;
            for (Columns top = 0; top < 1U << wrong.size().columns; ++top) {
                if (const Chased chased = chaseByHand(wrong, top); chased.leftovers == 0)
                    lengths.insert(chased.plan.presses());
            }
            VERIFY_LEVEL(lengths.size() == 16 && lengths.count(level.par) == 2);
        }
    }

    void anOblongIsNotSquare()
    {
        for (const Level &level : levelsOf("oblongs more-oblongs"))
            VERIFY_LEVEL(level.puzzle.board.size().rows != level.puzzle.board.size().columns);
    }

    void aChapterOnOtherRulesNeedsThem()
    {
        const std::pair<const char *, Rules> chapters[] = {
            {"wrap", {.wrap = true}}, {"diagonals", {.shape = diagonal()}}, {"three-colours", {.colors = 3}}};
        for (const auto &[id, rules] : chapters) {
            for (const Level &level : levelsOf(id)) {
                VERIFY_LEVEL(level.puzzle.rules == rules);
                VERIFY_LEVEL(!Rules().applied(level.puzzle.board, optimalPlan(level)).isAll(0));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestCampaign)
#include "tst_campaign.moc"
