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

/// Knows only what the card says: the order of the chase, and the starting cells for each leftover.
struct Pupil {
    const Method &method;
    Board board; ///< minus the target
    int presses = 0;

    void press(Cell cell, int times)
    {
        for (int time = 0; time < times; ++time, ++presses)
            method.chase().rules().press(board, cell);
    }

    void press(const Plan &plan)
    {
        for (const Cell cell : inChaseOrder(plan))
            press(cell, 1);
    }

    void chase()
    {
        for (const Chase::Move move : method.chase().moves()) {
            for (int tries = 0; tries < mostColors && board.at(move.light) != 0; ++tries)
                press(move.press, 1);
        }
    }

    void followCard()
    {
        const int colors = method.chase().rules().colors;
        chase();
        Board read = board;
        for (const Method::Entry &entry : method.card()) {
            const int lacking = (colors - read.at(method.chase().leftovers()[entry.leftover])) % colors;
            for (int time = 0; time < lacking / entry.steps; ++time)
                press(method.planOf(entry.start));
            if (method.goesLineByLine()) {
                chase();
                read = board;
            }
        }
        chase();
    }
};

/// The rules on a board of this size. Of four variants, one has holes, and one switches and locks.
Rules varied(const Rules &named, Size size, int variant, Random &random)
{
    const auto some = [&] {
        std::vector<bool> places(size.cellCount());
        std::generate(places.begin(), places.end(), [&random] { return random.below(6) == 0; });
        return CellSet(size, places);
    };
    Rules rules = withCellRules(named, size, random);
    if (variant % 4 == 2)
        rules.holes = some();
    if (variant % 4 == 3) {
        rules.switches = some();
        rules.locked = some();
    }
    return rules;
}

/// Recomputes what a reason claims, from the rules and textbook elimination alone.
class Sceptic
{
public:
    /// `order` has every cell that can be pressed, as the one who gives the reason goes through them.
    Sceptic(const Puzzle &position, const Plan &plan, const ExplainedPress &press, const Method &method,
            std::vector<Cell> order)
        : m_position(position),
          m_rules(position.rules),
          m_size(position.board.size()),
          m_plan(plan),
          m_press(press),
          m_method(method),
          m_order(std::move(order)),
          m_difference(press.target.takenFrom(position.board, m_rules.colors))
    {
    }

    bool operator()(const ShapesReason &reason) const
    {
        const auto shapesOn = [this](Cell cell, const std::vector<Cell> &presses) {
            return std::ranges::count_if(std::set(presses.begin(), presses.end()),
                                         [&](Cell press) { return reaches(press, cell); });
        };
        for (int index = 0; index < m_size.cellCount(); ++index) {
            const Cell cell = m_size.cellAt(index);
            if ((shapesOn(cell, reason.presses) > 0 && shapesOn(cell, inChaseOrder(m_plan)) > 1)
                != (std::ranges::count(reason.overlaps, cell) == 1))
                return false;
        }
        return m_press.pressesLeft <= 3
                   ? reason.presses == inChaseOrder(m_plan) && reason.presses.front() == m_press.cell
                   : reason.presses == std::vector(m_plan.at(m_press.cell), m_press.cell);
    }

    bool operator()(const ChaseReason &reason) const
    {
        const auto own = std::ranges::find(m_order, m_press.cell);
        return std::all_of(m_order.begin(), own, [this](Cell cell) { return m_plan.at(cell) == 0; })
               && std::none_of(own + 1, m_order.end(), [&](Cell cell) { return reaches(cell, reason.by); })
               && reaches(m_press.cell, reason.by) && m_difference.at(reason.by) != 0;
    }

    bool operator()(const StartReason &reason) const
    {
        Pupil plain{m_method, m_difference};
        plain.chase();
        Pupil started{m_method, m_difference};
        started.press(reason.start);
        started.chase();
        Pupil byCard{m_method, m_difference};
        byCard.press(m_method.startFor(m_difference));
        byCard.chase();
        Elimination all = eliminate(m_difference, m_rules);
        // To the oracle, a hole is a press that changes nothing.
        std::erase_if(all.quietPatterns,
                      [this](const Plan &quiet) { return m_rules.holes.contains(quiet.nextCell().value()); });
        return plain.board == reason.leftovers && started.board.isAll(0) && started.presses == m_press.pressesLeft
               && byCard.board.isAll(0) && reason.pressesByCard.value_or(byCard.presses) == byCard.presses
               && reason.ways == PlanCount().times(m_rules.colors, static_cast<int>(all.quietPatterns.size()))
               && walkAllPlans(all, m_rules.colors).presses() == m_press.pressesLeft;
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
            sum += reason.weights.values()[index] * m_difference.values()[index];
        }
        return reason.weights.countNonZero() <= 6 && reason.missing > 0 && sum % m_rules.colors == 0
               && std::ranges::all_of(m_position.targets(), [this](const Target &target) {
                      return isInEveryPlan(target.takenFrom(m_position.board, m_rules.colors));
                  });
    }

    bool operator()(const Step &step) const
    {
        std::vector<std::vector<Cell>> subsets(1);
        for (const Step::Clue &clue : step.clues) {
            for (std::size_t index = 0, earlier = subsets.size(); index < earlier; ++index)
                subsets.emplace_back(std::vector(subsets[index])).push_back(clue.cell);
            std::vector<Cell> reaching;
            std::ranges::copy_if(inChaseOrder(Plan(m_size, 1)), std::back_inserter(reaching), [&](Cell press) {
                return std::ranges::count(m_rules.reach(m_size, press), clue.cell) % 2 != 0;
            });
            if (clue.need.presses != m_difference.at(clue.cell) || clue.open != reaching)
                return false;
        }
        return step.clues.size() <= 3 && isInEveryPlan(m_difference)
               && std::ranges::any_of(subsets, [this](const auto &lights) { return provenBy(lights) == m_press.cell; });
    }

    /// These boards have no numbers.
    bool operator()(PlanReason) const { return false; }

    /// With two colours: whether any one, two or three lights prove a press.
    [[nodiscard]] bool canProve() const
    {
        const int count = m_size.cellCount();
        for (int index = 0; index < count * count * count; ++index) {
            const std::array places{index % count, index / count % count, index / count / count};
            if (!std::ranges::is_sorted(places))
                continue;
            const std::set lights{m_size.cellAt(places[0]), m_size.cellAt(places[1]), m_size.cellAt(places[2])};
            if (provenBy({lights.begin(), lights.end()}))
                return true;
        }
        return false;
    }

private:
    [[nodiscard]] bool reaches(Cell press, Cell cell) const
    {
        return std::ranges::count(m_rules.reach(m_size, press), cell) > 0;
    }

    /// The only press that changes an odd number of these lights, if an odd number of them are wrong.
    [[nodiscard]] std::optional<Cell> provenBy(const std::vector<Cell> &lights) const
    {
        std::vector<Cell> odd;
        if (std::ranges::count_if(lights, [this](Cell light) { return m_difference.at(light) != 0; }) % 2 == 0)
            return std::nullopt;
        for (const Cell press : m_order) {
            const auto isOne = [&lights](Cell cell) { return std::ranges::count(lights, cell) > 0; };
            if (std::ranges::count_if(m_rules.reach(m_size, press), isOne) % 2 != 0)
                odd.push_back(press);
        }
        return odd.size() == 1 ? std::optional(odd.front()) : std::nullopt;
    }

    [[nodiscard]] bool isInEveryPlan(const Board &difference) const
    {
        const Elimination all = eliminate(difference, m_rules);
        const auto presses = [this](const Plan &plan) { return plan.at(m_press.cell) != 0; };
        return !all.plan || (presses(*all.plan) && std::ranges::none_of(all.quietPatterns, presses));
    }

    const Puzzle &m_position;
    const Rules &m_rules;
    Size m_size;
    const Plan &m_plan;
    const ExplainedPress &m_press;
    const Method &m_method;
    std::vector<Cell> m_order;
    Board m_difference;
};

std::vector<Cell> orderOf(const Chase &chase)
{
    std::vector<Cell> order = chase.starts();
    for (const Chase::Move move : chase.moves())
        order.push_back(move.press);
    return order;
}

/// Calls `visit` with solvable puzzles under every rule, and the optimal plan of each.
template <typename Visit>
void forEachPuzzle(int boardsOfEachRule, int longestSide, Visit visit)
{
    Random random(11);
    const std::vector<Goal> goals = namedGoals();
    for (const NamedRules &named : allRules()) {
        for (int board = 0; board < boardsOfEachRule && !QTest::currentTestFailed(); ++board) {
            const Size size{1 + random.below(longestSide), 1 + random.below(longestSide)};
            const Rules rules = varied(named.rules, size, board % 3, random);
            const Puzzle puzzle{scrambled(size, rules, size.cellCount(), random), goals[board / 3 % 3], rules};
            if (const std::optional<Plan> plan = nullityOf(size, rules) > 8 ? std::nullopt : solve(puzzle).plan())
                visit(puzzle, *plan, named.name + ' ' + picture(puzzle.board));
        }
    }
}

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
    void everyReasonIsTrueAndComesInReadingOrder()
    {
        std::array<int, std::variant_size_v<Reason>> seen{};
        forEachPuzzle(90, 7, [&seen](Puzzle position, Plan plan, const std::string &where) {
            const Size size = plan.size();
            const Method method(size, position.rules,
                                size.rows == 1 && !position.rules.isClassic() ? Direction::Right : Direction::Down);
            for (Explainer explainer(position, plan, true); !explainer.atEnd();) {
                const ExplainedPress press = explainer.next();
                QVERIFY2(press.cell == solve(position).plan().value().nextCell(), where.c_str());
                QVERIFY2(std::visit(Sceptic(position, plan, press, method, inChaseOrder(Plan(size, 1))), press.reason),
                         where.c_str());
                ++seen.at(press.reason.index());
                position.rules.press(position.board, press.cell);
                plan.set(press.cell, plan.at(press.cell) - 1);
            }
            QVERIFY(position.isSolved());
        });
        QCOMPARE_GT(std::accumulate(seen.begin(), seen.end(), 0), 5000);
        QCOMPARE_GT(*std::min_element(seen.begin(), seen.end() - 2), 200);
    }

    void everyHintIsTrueAndIsAProofWhereThreeLightsGiveOne()
    {
        std::array<int, std::variant_size_v<Reason>> seen{};
        forEachPuzzle(60, 6, [&seen](Puzzle position, Plan plan, const std::string &where) {
            const Size size = plan.size();
            const Method method(size, position.rules, Chase::directionFor(size));
            for (bool isFirst = true; !position.isSolved(); isFirst = false) {
                const ExplainedPress press = hintFor(position, plan, true, method, plan.presses() % 5 == 0);
                const Sceptic sceptic(position, plan, press, method, orderOf(method.chase()));
                QVERIFY2(plan.at(press.cell) > 0 && std::visit(sceptic, press.reason), where.c_str());
                const bool isProof =
                    std::holds_alternative<Step>(press.reason) || std::holds_alternative<ParityReason>(press.reason);
                if (isFirst && position.rules.colors == 2 && plan.presses() > 3 && size.cellCount() <= 16)
                    QVERIFY2(sceptic.canProve() == isProof, where.c_str());
                ++seen.at(press.reason.index());
                position.rules.press(position.board, press.cell);
                plan.set(press.cell, plan.at(press.cell) - 1);
            }
        });
        QCOMPARE_GT(*std::min_element(seen.begin(), seen.end() - 2), 100);
        QCOMPARE_GT(seen.back(), 100);
    }

    void theCardForFiveByFiveIsTheWellKnownOne()
    {
        std::string card;
        for (const Method method({5, 5}, {}, Direction::Down); const Method::Entry &entry : method.card())
            card += std::to_string(entry.leftover + 1) + ':' + picture(Grid({1, 5}, entry.start)) + ' ';
        QCOMPARE(card, "1:11000 2:10000 4:00010 ");
    }

    void theChaseIsTheOneThatPlayersKnow()
    {
        const auto partsOf = [](Size size, const Rules &rules) {
            const Chase chase(size, rules, Chase::directionFor(size));
            return picture(Plan::of(size, chase.starts(), 2)) + ' ' + picture(Plan::of(size, chase.leftovers(), 2));
        };
        QCOMPARE(partsOf({3, 4}, {}), "1111/0000/0000 0000/0000/1111");
        QCOMPARE(partsOf({2, 4}, {.colors = 3}), "1000/1000 0001/0001");
        QCOMPARE(partsOf({4, 3}, {.wrap = true}), "111/111/000/000 111/000/000/111");
        QCOMPARE(partsOf({3, 3}, {.shape = Shape::named("block").value()}), "111/100/100 001/001/111");
        // Each light has only its own press left, from the last to the first.
        QCOMPARE(partsOf({1, 3}, {.shape = Shape::links(), .links = {{0}, {0, 1}, {1, 2}}}), "000 000");
    }

    void aPupilWhoKnowsOnlyTheCardClearsEveryBoardUnderEveryRule()
    {
        Random random(3);
        int lineByLine = 0;
        for (const NamedRules &named : allRules()) {
            // Each named rule comes with two colours and with three, which stand for the even and the odd counts.
            for (int trial = 0; trial < 64; ++trial) {
                const Size size{1 + random.below(7), 1 + random.below(7)};
                Rules rules = varied(named.rules, size, trial / 4, random);
                rules.colors += trial % 4 * 2;
                const Method method(size, rules, Chase::directionFor(size));
                const std::string where = named.name + ' ' + nameOf(size) + " trial " + std::to_string(trial);
                QVERIFY2(!method.goesLineByLine() || QList({4, 6, 8, 9}).contains(rules.colors), where.c_str());
                lineByLine += method.goesLineByLine() ? 1 : 0;
                for (int attempt = 0; attempt < 3; ++attempt) {
                    Pupil pupil{method, scrambled(size, rules, 5 * size.cellCount() + attempt, random)};
                    QVERIFY2(method.clears(pupil.board), where.c_str());
                    pupil.followCard();
                    QVERIFY2(pupil.board.isAll(0), where.c_str());
                }
            }
        }
        QCOMPARE_GT(lineByLine, 20);
    }

    void theClassicCardIsAsShortAsCanBeAndWorksOnLargeBoards()
    {
        Random random(3);
        std::vector<Size> sizes{{19, 19}, {30, 30}, {39, 39}, {7, 65}, {65, 7}, {130, 130}};
        for (int index = 0; index < 144; ++index)
            sizes.push_back({index / 12 + 1, index % 12 + 1});
        for (const Size size : sizes) {
            const Method method(size, {}, Chase::directionFor(size));
            if (size.cellCount() <= 144)
                QCOMPARE(method.card().size() + eliminate(Board(size), {}).quietPatterns.size(),
                         method.chase().starts().size());
            Pupil pupil{method, scrambled(size, {}, size.cellCount(), random)};
            pupil.followCard();
            QVERIFY2(pupil.board.isAll(0), nameOf(size).c_str());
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
