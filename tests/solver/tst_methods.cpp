#include "solver/reduce/systemcache.h"
#include "solver/search/methods.h"
#include "solver/search/scan/scan.h"
#include "solver/search/spacesearch.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QScopeGuard>
#include <QTest>

#include <hwy/targets.h>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

constexpr auto never = [] { return false; };

Rules named(std::string_view shape, bool wrap, int colors)
{
    return {.shape = Shape::named(shape).value(), .wrap = wrap, .colors = colors};
}

/// The plan that one method of the table proves with no other's help. It is stopped and resumed after every report,
/// and told of `known` first. Nothing if the method has no proof to offer.
std::optional<Plan> provenBy(std::string_view method, const Puzzle &puzzle, const std::optional<Plan> &known = {})
{
    MethodRow row = *std::ranges::find(allMethods(), method, &MethodRow::name);
    row.cost = [](const Quarry &) { return Cost::ofTry(1); };
    const auto system = systemFor(puzzle.board.size(), puzzle.rules);
    const Plan base = system->firstPlan(puzzle.board).value();
    std::stop_source source;
    const SolveOptions options{.threads = 1, .onBetterPlan = [&](const Plan &) { source.request_stop(); }};
    std::stop_token stop = source.get_token();
    SearchState state(options, stop);
    state.offer(base);
    if (known)
        state.offer(*known);
    if (system->nullity() == 0)
        return state.best();
    SpaceSearch search({&row, 1}, std::array{Quarry{{*system->signatures(never), base}, state}});
    for (state.startReporting(); !search.isSettled(); search.step()) {
        if (search.cost().nextRun == Cost::never)
            return std::nullopt;
        source = {};
        stop = source.get_token();
    }
    return state.best();
}

Plan scanned(const Puzzle &puzzle)
{
    const auto system = systemFor(puzzle.board.size(), puzzle.rules);
    const Plan base = system->firstPlan(puzzle.board).value();
    const PlanSpace space{*system->signatures(never), base};
    return system->nullity() > 0 ? space.planFor(bestChoice(space)) : base;
}

/// The same puzzle as links, with its cells in another order.
Puzzle shuffled(const Puzzle &puzzle, Random &random)
{
    const Size size = puzzle.board.size();
    const std::vector<int> places = Deck(size.cellCount()).dealAll(random);
    Puzzle other{Board({1, size.cellCount()}),
                 Goal::Off,
                 {.shape = Shape::links(), .colors = puzzle.rules.colors, .links = Links(places.size())}};
    for (int cell = 0; cell < size.cellCount(); ++cell) {
        other.board.values()[places[cell]] = puzzle.board.values()[cell];
        for (const Cell reached : puzzle.rules.reach(size, size.cellAt(cell)))
            other.rules.links[places[cell]].push_back(places[size.indexOf(reached)]);
    }
    return other;
}

} // namespace

class TestMethods : public QObject
{
    Q_OBJECT

private slots:
    void eachGivesThePlanOfBruteForceOnShortLists_data()
    {
        QTest::addColumn<QByteArray>("method");
        for (const char *method : {"split", "meeting", "walk"})
            QTest::newRow(method) << QByteArray(method);
    }

    void eachGivesThePlanOfBruteForceOnShortLists()
    {
        QFETCH(QByteArray, method);
        Random random(1);
        for (int trial = 0; trial < 400; ++trial) {
            const int colors = fewestColors + trial % (mostColors - 1);
            const int switches = std::array{12, 8, 6, 6, 5, 5, 4, 4}[colors - fewestColors];
            const int lights = 1 + random.below(switches - 1);
            Puzzle puzzle = listOfSwitches({lights, switches, 1 + random.below(lights), 30, colors}, random);
            // A light that is linked twice or thrice gives patterns that vanish before the colours run out.
            for (std::vector<int> &links : puzzle.rules.links) {
                if (!links.empty() && random.below(3) == 0)
                    links.insert(links.end(), 1 + random.below(2), links.front());
            }
            if (!systemFor(puzzle.board.size(), puzzle.rules)->firstPlan(puzzle.board))
                continue;
            std::optional<Plan> expected;
            Grid presses({1, switches});
            do {
                Plan plan(puzzle.board.size());
                std::ranges::copy(presses.values(), plan.values().begin() + switches);
                if ((!expected || plan.isBetterThan(*expected)) && puzzle.isSolvedBy(plan))
                    expected = plan;
            } while (advance(presses, colors));
            QVERIFY2(provenBy(method.constData(), puzzle) == expected, QByteArray::number(trial));
        }
    }

    void theSplitGivesThePlanOfTheScanUnderEveryNamedRule()
    {
        Random random(2);
        int tried = 0;
        for (const std::string_view shape : {"cross", "diagonal", "block", "ring", "hex", "knight", "lines"}) {
            for (int index = 0; index < 2 * 8 * 8 * 8; ++index) {
                const Rules rules = named(shape, index % 2 == 1, fewestColors + index / 2 % 8);
                const Size size{2 + index / 16 % 8, 3 + index / 128};
                const int bits = planCountOf(size, rules).bits();
                if (bits < 12 || bits > 24 || random.below(3) != 0)
                    continue;
                const Puzzle puzzle{boardOfKind(Kind(random.below(kindCount)), size, rules, random), Goal::Off, rules};
                if (!systemFor(size, rules)->firstPlan(puzzle.board))
                    continue;
                QVERIFY2(provenBy("split", puzzle) == scanned(puzzle),
                         (std::string(shape) + ' ' + std::to_string(index)).c_str());
                ++tried;
            }
        }
        QCOMPARE_GT(tried, 150);
    }

    /// These take several passes and circles, and the blocks have so many ties that their first cells get held.
    void longSplitsAgreeWithOtherMethods()
    {
        Random random(3);
        const auto agrees = [&](Size size, const Rules &rules, std::string_view other) {
            const Puzzle puzzle{boardOfKind(Kind::Random, size, rules, random), Goal::Off, rules};
            const std::optional<Plan> expected = provenBy(other, puzzle);
            return expected && provenBy("split", puzzle) == expected && provenBy("split", puzzle, expected) == expected;
        };
        QVERIFY(agrees({15, 15}, named("lines", false, 2), "scan"));
        QVERIFY(agrees({10, 10}, named("cross", true, 4), "scan"));
        QVERIFY(agrees({9, 9}, named("knight", true, 3), "scan"));
        for (int trial = 0; trial < 12; ++trial) {
            QVERIFY(agrees({3, 9}, named("block", true, 7 + trial % 3), "walk"));
            QVERIFY(agrees({6, 6}, named("block", true, 2 + trial % 2), "meeting"));
        }
    }

    void tiesAreSettledWhateverTheSplitStartsFrom()
    {
        Random random(4);
        const Rules rules = named("block", true, 8);
        for (int trial = 0; trial < 4; ++trial) {
            const Puzzle puzzle{boardOfKind(Kind::Random, {6, 6}, rules, random), Goal::Off, rules};
            const Plan optimal = provenBy("split", puzzle).value();
            // The transposed board has other first cells, so its plan is another of the ties.
            const Plan other = provenBy("split", {transposed(puzzle.board), Goal::Off, rules}).value();
            const Board turned = transposed(Board(other.size(), {other.values().begin(), other.values().end()}));
            const Plan tie(turned.size(), {turned.values().begin(), turned.values().end()});
            QVERIFY(puzzle.isSolvedBy(tie) && tie.presses() == optimal.presses() && !tie.isBetterThan(optimal));
            QCOMPARE(picture(provenBy("split", puzzle, tie).value()), picture(optimal));
        }
    }

    void theSplitGoesByTheSystemAndNotByTheShape()
    {
        Random random(5);
        for (const auto &[size, rules] : {std::pair{Size{21, 21}, named("lines", false, 2)},
                                          {Size{8, 8}, named("lines", false, 7)},
                                          {Size{6, 6}, named("block", true, 5)}}) {
            const Puzzle puzzle{boardOfKind(Kind::Random, size, rules, random), Goal::Off, rules};
            QCOMPARE(solve(shuffled(puzzle, random), {.timeLimit = 5min}).fewestPresses().value(),
                     solve(puzzle, {.timeLimit = 5min}).fewestPresses().value());
        }
    }

    void longListsAgreeWithABreadthFirstSearch()
    {
        Random random(6);
        for (int trial = 0; trial < 40; ++trial) {
            const SwitchList list{10 + trial % 7, 40 + 4 * trial, trial % 4, trial % 3 == 0 ? 0 : 99};
            const Puzzle puzzle = listOfSwitches(list, random);
            const Solution solution = solve(puzzle, {.timeLimit = 5min});
            QCOMPARE(solution.fewestPresses().value_or(-1), fewestByBreadth(puzzle));
            if (solution.plan()) {
                QVERIFY(puzzle.isSolvedBy(*solution.plan()) && provenBy("walk", puzzle) == solution.plan());
                QVERIFY(solution.plan()->presses() > 5 || provenBy("meeting", puzzle) == solution.plan());
            }
        }
    }

    void aListOfManyLightsIsProvenIfFewPressesSolveIt()
    {
        Random random(7);
        for (const int colors : {2, 3, 6}) {
            // No two ways of so few presses are likely to agree on so many lights.
            Puzzle puzzle = listOfSwitches({.lights = 70, .switches = 160, .presses = 0, .colors = colors}, random);
            Plan plan(puzzle.board.size());
            Deck switches(160);
            for (int press = 0; press < 5; ++press)
                plan.set({1, switches.deal(random)}, 1);
            puzzle.board = puzzle.rules.applied(Board(plan.size()), Plan(plan.size()).plus(plan, colors, -1));
            QVERIFY(solve(puzzle, {.timeLimit = 5min}) == Solution::optimal(plan));
        }
    }

    void theWalkGivesOneAnswerOnEveryInstructionSet()
    {
        Random random(8);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const SwitchList list : {SwitchList{18, 300, 3, 99}, {9, 30, 2, 99, 3}, {5, 12, 2, 99, 9}}) {
            const Puzzle puzzle = listOfSwitches(list, random);
            const Plan expected = provenBy(list.colors == 2 ? "meeting" : "split", puzzle).value();
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(provenBy("walk", puzzle) == expected, hwy::TargetName(target));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }
};

QTEST_APPLESS_MAIN(TestMethods)
#include "tst_methods.moc"
