#include "solver/repair.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// The proven plan as a picture, or what else the solver says.
std::string answer(const Puzzle &puzzle)
{
    const Solution solution = solve(puzzle);
    if (solution.plan())
        return solution.isProven() && !solution.witness() ? picture(*solution.plan()) : "unproven";
    return solution.witness() && isWitness(*solution.witness(), puzzle) ? "impossible" : "bad witness";
}

std::string expected(const std::optional<Plan> &plan)
{
    return plan ? picture(*plan) : "impossible";
}

std::vector<Size> sizesUpTo(int side, int cells)
{
    std::vector<Size> sizes;
    for (int rows = 1; rows <= side; ++rows) {
        for (int columns = 1; columns <= side && rows * columns <= cells; ++columns)
            sizes.push_back({rows, columns});
    }
    return sizes;
}

std::vector<Grid::Value> keyOf(const Board &board)
{
    return {board.values().begin(), board.values().end()};
}

int distance(std::span<const Grid::Value> a, std::span<const Grid::Value> b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(), std::not_equal_to());
}

void addRuleRows()
{
    QTest::addColumn<Rules>("rules");
    for (const NamedRules &named : allRules())
        QTest::newRow(named.name.c_str()) << named.rules;
}

} // namespace

class TestSolve : public QObject
{
    Q_OBJECT

private slots:
    void everySmallBoardMatchesBruteForce_data() { addRuleRows(); }
    void everySmallBoardMatchesBruteForce()
    {
        QFETCH(Rules, rules);
        Random random(1);
        const int cells = rules.isClassic() ? 16 : rules.colors == 2 ? 12 : 9;
        for (const Size size : sizesUpTo(rules.isClassic() ? 4 : 6, cells)) {
            for (const Goal &goal : namedGoals()) {
                Puzzle puzzle{Board(size), goal, withCellRules(rules, size, random)};
                const auto best = bruteForce(size, goal, puzzle.rules);
                do {
                    const auto found = best.find(keyOf(puzzle.board));
                    QCOMPARE(answer(puzzle), found == best.end() ? "impossible" : picture(found->second));
                } while (advance(puzzle.board, rules.colors));
            }
        }
    }

    void applyingAPlanIsPressingItsCells_data() { addRuleRows(); }
    void applyingAPlanIsPressingItsCells()
    {
        QFETCH(Rules, rules);
        Random random(6);
        for (const Size size : sizesUpTo(5, 25)) {
            const Rules drawnRules = withCellRules(rules, size, random);
            const Board start = randomBoard(size, rules.colors, random);
            const Plan plan(size, keyOf(randomBoard(size, rules.colors, random)));
            Board pressed = start;
            for (int cell = 0; cell < size.cellCount(); ++cell)
                drawnRules.press(pressed, size.cellAt(cell), plan.values()[cell]);
            QCOMPARE(picture(drawnRules.applied(start, plan)), picture(pressed));
        }
    }

    void everyShapeMatchesFirstRowEnumeration()
    {
        Random random(2);
        for (const Size size : sizesUpTo(12, 144)) {
            for (int index = 0; index < 3 * kindCount; ++index) {
                const Board board = index < 2 * kindCount ? boardOfKind(Kind(index % kindCount), size, {}, random)
                                                          : randomBoard(size, 2, random);
                QCOMPARE(answer({board}), expected(byFirstRows(board)));
            }
        }
    }

    void solvabilityNullityAndPlanMatchPlainElimination_data() { addRuleRows(); }
    void solvabilityNullityAndPlanMatchPlainElimination()
    {
        QFETCH(Rules, rules);
        Random random(3);
        for (const Size size : sizesUpTo(12, 144)) {
            const Rules drawnRules = withCellRules(rules, size, random);
            for (const Board &board :
                 {randomBoard(size, rules.colors, random), scrambled(size, drawnRules, 300, random)}) {
                const Puzzle puzzle{board, Goal::Off, drawnRules};
                const Elimination plain = eliminate(board, drawnRules);
                const Solution first = solve(puzzle, {.timeLimit = std::chrono::seconds(0)});
                QCOMPARE(nullityOf(size, puzzle.rules), std::ssize(plain.quietPatterns));
                QCOMPARE(first.plan().has_value(), plain.plan.has_value());
                QVERIFY(first.plan() ? puzzle.isSolvedBy(*first.plan()) : isWitness(first.witness().value(), puzzle));
                if (plain.plan && planCountOf(size, puzzle.rules).bits() <= 16)
                    QCOMPARE(answer(puzzle), picture(walkAllPlans(plain, rules.colors)));
            }
        }
    }

    void repairChangesAsFewCellsAsBruteForceUpToTwo_data() { addRuleRows(); }
    void repairChangesAsFewCellsAsBruteForceUpToTwo()
    {
        QFETCH(Rules, rules);
        Random random(4);
        for (const Size size : sizesUpTo(6, rules.isClassic() ? 16 : 9)) {
            for (const Goal &goal : namedGoals()) {
                Puzzle puzzle{Board(size), goal, withCellRules(rules, size, random)};
                const auto solvable = bruteForce(size, goal, puzzle.rules);
                for (int attempt = 0; attempt < 12; ++attempt) {
                    puzzle.board = randomBoard(size, rules.colors, random);
                    int nearest = size.cellCount();
                    bool oneLeavesAPuzzle = false;
                    for (const auto &[board, plan] : solvable) {
                        const int changes = distance(board, puzzle.board.values());
                        nearest = std::min(nearest, changes);
                        oneLeavesAPuzzle = oneLeavesAPuzzle || (changes == 1 && plan.presses() > 0);
                    }
                    const Board repaired = repairPuzzle(puzzle).value().board;
                    QVERIFY(solvable.contains(keyOf(repaired)));
                    QCOMPARE(std::min(distance(repaired.values(), puzzle.board.values()), 3), std::min(nearest, 3));
                    if (nearest == 1)
                        QCOMPARE(solvable.at(keyOf(repaired)).presses() > 0, oneLeavesAPuzzle);
                }
            }
        }
    }

    void repairChangesFewerCellsThanTheNullityOnALargeBoard()
    {
        Random random(5);
        const Puzzle puzzle{randomBoard({123, 123}, 2, random)};
        const Board repaired = repairPuzzle(puzzle).value().board;
        QVERIFY(solve({repaired}, {.timeLimit = std::chrono::seconds(0)}).plan());
        QVERIFY(distance(repaired.values(), puzzle.board.values()) <= 40);

        QVERIFY(!repairPuzzle(puzzle, cancelledToken()));
    }
};

QTEST_APPLESS_MAIN(TestSolve)
#include "tst_solve.moc"
