#include "solver/explain/explainer.h"
#include "solver/explain/method.h"
#include "solver/explain/story.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// Chases as a player does, press by press, and returns the presses made.
Plan chaseByHand(Board &board, const Line &top = {}, int wanted = 0)
{
    Plan plan(board.size());
    for (int index = 0; index < board.size().cellCount(); ++index) {
        const Cell cell = board.size().cellAt(index);
        if (cell.row == 0 ? !top.empty() && top[cell.column] != 0 : board.at({cell.row - 1, cell.column}) != wanted) {
            Rules().press(board, cell);
            plan.set(cell, 1);
        }
    }
    return plan;
}

std::string text(const Line &line)
{
    return picture(Grid({1, static_cast<int>(line.size())}, line));
}

/// Recomputes what a reason claims, from the rules and textbook elimination alone.
class Sceptic
{
public:
    Sceptic(const Puzzle &position, const ExplainedPress &press)
        : m_position(position),
          m_rules(position.rules),
          m_size(position.board.size()),
          m_press(press),
          m_wanted(press.target.at({}))
    {
    }

    bool operator()(const ShapesReason &reason) const
    {
        Board board = m_position.board;
        for (const Cell cell : reason.presses)
            m_rules.press(board, cell);
        for (int index = 0; index < m_size.cellCount(); ++index) {
            const Cell cell = m_size.cellAt(index);
            std::set<int> pressers;
            for (const Cell press : reason.presses) {
                if (reaches(press, cell))
                    pressers.insert(m_size.indexOf(press));
            }
            if ((pressers.size() > 1) != (std::ranges::count(reason.overlaps, cell) == 1))
                return false;
        }
        return reason.presses.size() <= 3 && reason.presses.front() == m_press.cell
               && board.isAll(static_cast<Grid::Value>(m_wanted));
    }

    bool operator()(const ChaseReason &reason) const { return m_press.pressesLeft > 3 && isForcedBy(reason.by); }

    bool operator()(const TopRowReason &reason) const
    {
        Board chased = m_position.board;
        chaseByHand(chased, {}, m_wanted);
        bool holds = noEarlierReasonFits() && m_rules.isClassic() && m_press.cell.row == 0
                     && reason.options[0].top[m_press.cell.column] == 1
                     && reason.nullity == std::ssize(eliminate(chased, {}).quietPatterns)
                     && std::ssize(reason.options) == std::min(4, 1 << reason.nullity);
        for (int column = 0; column < m_size.columns; ++column)
            holds = holds && (reason.leftovers[column] == 1) == (chased.at({m_size.rows - 1, column}) != m_wanted);
        std::vector<Plan> plans;
        for (const TopRowReason::Option &option : reason.options) {
            Board board = m_position.board;
            const Plan plan = chaseByHand(board, option.top, m_wanted);
            holds = holds && board.isAll(static_cast<Grid::Value>(m_wanted)) && plan.presses() == option.presses
                    && option.presses >= m_press.pressesLeft && std::ranges::count(plans, plan) == 0;
            plans.push_back(plan);
        }
        for (int cell = 0; plans.size() > 1 && cell < m_size.cellCount(); ++cell)
            holds = holds && reason.quiet.value().values()[cell] == (plans[0].values()[cell] ^ plans[1].values()[cell]);
        return holds;
    }

    bool operator()(const ParityReason &reason) const
    {
        int sum = reason.missing;
        for (int index = 0; index < m_size.cellCount(); ++index) {
            int change = 0;
            for (const Cell cell : m_rules.reach(m_size, m_size.cellAt(index)))
                change += reason.weights.at(cell);
            if (change % m_rules.colors != (m_size.cellAt(index) == m_press.cell ? 1 : 0))
                return false;
            sum += reason.weights.values()[index] * (m_position.board.values()[index] - m_wanted);
        }
        return noEarlierReasonFits() && reason.missing > 0 && sum % m_rules.colors == 0 && isInEveryPlan();
    }

    bool operator()(const ShortestReason &reason) const
    {
        const std::vector<Elimination> all = solvableTargets();
        int fewest = std::numeric_limits<int>::max();
        for (const Elimination &each : all)
            fewest = std::min(fewest, walkAllPlans(each, m_rules.colors).presses());
        return noEarlierReasonFits() && !m_rules.isClassic() && !isInEveryPlan()
               && reason.plans
                      == PlanCount()
                             .times(m_rules.colors, static_cast<int>(all.front().quietPatterns.size()))
                             .times(static_cast<int>(all.size()))
               && fewest == m_press.pressesLeft;
    }

    /// These boards have no numbers, and their plans are proven.
    bool operator()(NumbersReason) const { return false; }
    bool operator()(BestSoFarReason) const { return false; }

private:
    [[nodiscard]] bool reaches(Cell press, Cell cell) const
    {
        return std::ranges::count(m_rules.reach(m_size, press), cell) > 0;
    }

    [[nodiscard]] bool isForcedBy(Cell cell) const
    {
        for (int later = m_size.indexOf(m_press.cell) + 1; later < m_size.cellCount(); ++later) {
            if (reaches(m_size.cellAt(later), cell))
                return false;
        }
        return reaches(m_press.cell, cell) && m_position.board.at(cell) != m_wanted;
    }

    [[nodiscard]] bool noEarlierReasonFits() const
    {
        return m_press.pressesLeft > 3 && std::ranges::none_of(m_rules.reach(m_size, m_press.cell), [this](Cell cell) {
                   return isForcedBy(cell);
               });
    }

    [[nodiscard]] std::vector<Elimination> solvableTargets() const
    {
        std::vector<Elimination> all;
        for (int color = 0; color < m_rules.colors; ++color) {
            if (m_position.goal != Goal::Either && color != m_wanted)
                continue;
            Board board = m_position.board;
            for (Grid::Value &value : board.values())
                value = static_cast<Grid::Value>((value + m_rules.colors - color) % m_rules.colors);
            if (Elimination each = eliminate(board, m_rules); each.plan)
                all.push_back(std::move(each));
        }
        return all;
    }

    [[nodiscard]] bool isInEveryPlan() const
    {
        return std::ranges::all_of(solvableTargets(), [this](const Elimination &each) {
            return each.plan.value().at(m_press.cell) != 0
                   && std::ranges::none_of(each.quietPatterns,
                                           [this](const Plan &quiet) { return quiet.at(m_press.cell) != 0; });
        });
    }

    const Puzzle &m_position;
    const Rules &m_rules;
    Size m_size;
    const ExplainedPress &m_press;
    int m_wanted;
};

std::string rolesIn(const Story &story)
{
    std::string roles;
    for (const Story::Role role : story.roles)
        roles += "KFUC"[static_cast<int>(role)];
    return roles;
}

} // namespace

class TestExplain : public QObject
{
    Q_OBJECT

private slots:
    void everyReasonIsTrueAndIsTheFirstThatFits()
    {
        Random random(11);
        std::array<int, std::variant_size_v<Reason>> seen{};
        for (const NamedRules &named : allRules()) {
            // Only the classic rules have the top row as a reason.
            for (int board = 0; board < (named.rules.isClassic() ? 600 : 150); ++board) {
                const Size size{1 + random.below(7), 1 + random.below(7)};
                const Rules rules = withCellRules(named.rules, size, random);
                const std::vector<Goal> goals = namedGoals();
                Puzzle position{scrambled(size, rules, size.cellCount(), random), goals[board % goals.size()], rules};
                const Solution solution = solve(position);
                if (!solution.plan() || nullityOf(size, rules) > 10)
                    continue;
                for (Explainer explainer(position, *solution.plan(), true); !explainer.atEnd();) {
                    const ExplainedPress press = explainer.next();
                    const std::string where =
                        named.name + ' ' + picture(position.board) + " reason " + std::to_string(press.reason.index());
                    QVERIFY2(press.cell == solve(position).plan().value().nextCell(), where.c_str());
                    QVERIFY2(std::visit(Sceptic(position, press), press.reason), where.c_str());
                    ++seen.at(press.reason.index());
                    rules.press(position.board, press.cell);
                }
                QVERIFY(position.isSolved());
            }
        }
        QCOMPARE_GT(std::accumulate(seen.begin(), seen.end(), 0), 10'000);
        QCOMPARE_GT(*std::min_element(seen.begin(), seen.end() - 2), 200);
    }

    void aPlanThatIsNotProvenClaimsNoShortest()
    {
        Random random(2);
        const Rules rules{.wrap = true};
        const Puzzle puzzle{scrambled({5, 5}, rules, 40, random), Goal::Off, rules};
        const Plan plan = solve(puzzle).plan().value();
        QVERIFY(std::holds_alternative<ShortestReason>(Explainer(puzzle, plan, true).next().reason));
        QVERIFY(std::holds_alternative<BestSoFarReason>(Explainer(puzzle, plan, false).next().reason));
        QVERIFY(std::holds_alternative<ShapesReason>(Explainer(puzzle, plan, true, true).next().reason));
    }

    void theCardForFiveByFiveIsTheWellKnownOne()
    {
        std::string card;
        for (const Method::Row &row : methodFor({5, 5}).rows)
            card += std::to_string(row.column + 1) + ':' + text(row.top) + ' ';
        QCOMPARE(card, "1:11000 2:10000 4:00010 ");
    }

    void aPupilWhoKnowsOnlyTheCardClearsEveryBoard()
    {
        Random random(3);
        std::vector<Size> sizes{{19, 19}, {30, 30}, {39, 39}, {7, 65}, {130, 130}};
        for (int index = 0; index < 144; ++index)
            sizes.push_back({index / 12 + 1, index % 12 + 1});
        for (const Size size : sizes) {
            const Method card = methodFor(size);
            if (size.columns <= 12)
                QCOMPARE(card.rows.size() + eliminate(Board(size), {}).quietPatterns.size(), std::size_t(size.columns));
            for (const Method::Row &row : card.rows) {
                Board unlit(size);
                chaseByHand(unlit, row.top);
                QCOMPARE(text(lineAt(unlit, size.rows - 1)), text(row.leftovers));
            }
            for (int attempt = 0; attempt < 20; ++attempt) {
                Board board = scrambled(size, {}, size.cellCount() + attempt, random);
                chaseByHand(board);
                const Line leftovers = lineAt(board, size.rows - 1);
                for (const Method::Row &row : card.rows) {
                    for (int column = 0; leftovers[row.column] != 0 && column < size.columns; ++column)
                        Rules().press(board, {0, column}, row.top[column]);
                }
                chaseByHand(board);
                QVERIFY2(board.isAll(0), nameOf(size).c_str());
            }
        }
    }

    void aStoryNamesTheFirstChaseAndWhatCancels()
    {
        // This board's only plan is its corner. A chase takes four presses instead, and leaves 011.
        const Puzzle corner{drawn("110/100/000")};
        const std::vector<Cell> slip{{2, 2}, {0, 0}, {2, 2}};
        QCOMPARE(rolesIn(storyOf(corner, slip)), "CKC");
        const std::vector<Cell> twoChases{{1, 1}, {1, 0}, {2, 0}, {2, 2}, {0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 2}};
        const Story story = storyOf(corner, twoChases);
        QCOMPARE(rolesIn(story), "FFFFKUUUU");
        QCOMPARE(picture(story.plan), "100/000/000");

        const std::vector<Cell> thrice{{0, 0}, {0, 0}, {0, 0}, {0, 0}};
        QCOMPARE(rolesIn(storyOf({drawn("2"), Goal::Off, {.colors = 3}}, thrice)), "CCCK");
    }

    void twoPlansDifferByAQuietPatternOnlyIfTheyEndAlike()
    {
        QCOMPARE(picture(quietPatternBetween(drawn<Plan>("10"), drawn<Plan>("01"), {}).value()), "11");
        QVERIFY(!quietPatternBetween(drawn<Plan>("10"), drawn<Plan>("00"), {}));
    }
};

QTEST_APPLESS_MAIN(TestExplain)
#include "tst_explain.moc"
