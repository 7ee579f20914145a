#include "tests/bench/smallbench.h"

#include "solver/reduce/systemcache.h"
#include "solver/solve.h"
#include "tests/bench/peers.h"
#include "tests/bench/rows.h"

#include <cmath>
#include <fstream>
#include <regex>

namespace fliptile::test {

namespace {

using namespace std::chrono_literals;

/// On one thread, with the work that depends on the size and the rules alone.
std::pair<Solution, double> timedSolve(const Puzzle &puzzle, std::chrono::seconds limit, int threads = 1)
{
    forgetSystems();
    const double start = processorSeconds();
    Solution solution = solve(puzzle, {.threads = threads, .timeLimit = limit});
    return {std::move(solution), processorSeconds() - start};
}

struct Case {
    Puzzle puzzle;
    std::function<int(const Puzzle &)> peer; ///< counts the fewest presses, with no tie-break
    std::optional<int> published;
};

/// The two take turns, and each is credited with its fastest.
void addCase(const std::string &name, int turns, const Case &given)
{
    add("small/" + name, [given](benchmark::State &state) {
        double ours = INFINITY;
        double peers = INFINITY;
        for ([[maybe_unused]] const auto turn : state) {
            const auto [solution, seconds] = timedSolve(given.puzzle, 60s);
            ours = std::min(ours, seconds);
            const double start = processorSeconds();
            const std::optional<int> expected = given.peer ? given.peer(given.puzzle) : given.published;
            peers = std::min(peers, processorSeconds() - start);
            require(state, solution.fewestPresses() == expected && given.published.value_or(*expected) == expected,
                    "the counts differ");
            state.counters["presses"] = expected.value();
        }
        state.counters["ours_s"] = ours;
        if (given.peer)
            state.counters["peer_s"] = peers;
    })->Iterations(turns);
}

Rules named(std::string_view shape, bool wrap, int colors)
{
    return {.shape = Shape::named(shape).value(), .wrap = wrap, .colors = colors};
}

std::string nameOf(int side, const Rules &rules)
{
    return std::string(rules.shape.name()) + (rules.wrap ? "-wrap/" : "/") + test::nameOf(Size{side, side}) + '/'
           + std::to_string(rules.colors);
}

Puzzle randomSquare(int side, const Rules &rules, int seed)
{
    Random random(seed);
    return {boardOfKind(Kind::Random, {side, side}, rules, random), Goal::Off, rules};
}

int byRowOffsets(const Puzzle &puzzle)
{
    const Plan plan = systemFor(puzzle.board.size(), puzzle.rules)->firstPlan(puzzle.board).value();
    return peers::searchRowOffsets(plan, puzzle.rules.colors);
}

/// Other people's boards, one on each line of a file that is not part of the project.
void addReferenceCases()
{
    const std::regex fields(R"re(\[(.*)\], "shape": "(\w+)", "wrap": (\w+), "colors": (\d), "presses": (\d+))re");
    std::ifstream file(SHARED_DIR "/boards/reference/small.json");
    std::smatch match;
    for (std::string line; std::getline(file, line);) {
        if (!std::regex_search(line, match, fields))
            continue;
        std::vector<Grid::Value> values;
        for (const char digit : match.str(1)) {
            if (digit >= '0' && digit <= '9')
                values.push_back(static_cast<Grid::Value>(digit - '0'));
        }
        const int side = static_cast<int>(std::lround(std::sqrt(values.size())));
        const Rules rules = named(match.str(2), match.str(3) == "true", std::stoi(match.str(4)));
        addCase("reference/" + nameOf(side, rules), 5,
                {{Board({side, side}, values), Goal::Off, rules},
                 rules.wrap ? nullptr : byRowOffsets,
                 std::stoi(match.str(5))});
    }
}

void addListCases()
{
    Random random(1);
    addCase("pairs/24x100", 5, {listOfSwitches({24, 100, 0, 4}, random), peers::matchPairs});
    for (const int lightsOfEach : {0, 2, 3, 4}) {
        for (const int presses : {0, 999}) {
            const std::string kind = std::to_string(lightsOfEach) + (presses == 0 ? "-each-all-lit" : "-each");
            addCase("list/24x200/" + kind, 1,
                    {listOfSwitches({24, 200, lightsOfEach, presses}, random), fewestByBreadth});
        }
    }
}

/// The slowest of many lists of up to 24 lights and 200 switches.
void addListSweep()
{
    add("small/lists", [](benchmark::State &state) {
        Random random(2);
        double slowest = 0;
        for ([[maybe_unused]] const auto turn : state) {
            const SwitchList list{24 - random.below(2), 200 - random.below(2) * random.below(170), random.below(6),
                                  random.below(2) * 999};
            const auto [solution, seconds] = timedSolve(listOfSwitches(list, random), 60s);
            require(state, (solution.isProven() || solution.witness()) && seconds < 1, "a target is missed");
            slowest = std::max(slowest, seconds);
        }
        state.counters["slowest_s"] = slowest;
    })->Iterations(300);
}

/// Each square from 3×3 to 10×10 under a named shape that has over 2^30 plans, with three boards.
void addSquares()
{
    for (const std::string_view shape : {"cross", "diagonal", "block", "ring", "hex", "knight", "lines"}) {
        for (int index = 0; index < (shape == "lines" ? 1 : 2) * 8 * 8; ++index) {
            const Rules rules = named(shape, index >= 8 * 8, fewestColors + index % 8);
            const int side = 3 + index / 8 % 8;
            if (planCountOf({side, side}, rules).bits() <= 30)
                continue;
            add("squares/" + nameOf(side, rules), [=](benchmark::State &state) {
                int seed = 0;
                for ([[maybe_unused]] const auto turn : state) {
                    const auto [solution, seconds] = timedSolve(randomSquare(side, rules, ++seed), 10s);
                    state.counters["proven"] += solution.isProven() ? 1 : 0;
                    state.counters["slowest_s"] = std::max(state.counters["slowest_s"].value, seconds);
                }
            })->Iterations(3);
        }
    }
}

} // namespace

void addSmallRows()
{
    addReferenceCases();
    for (const auto &[side, colors] :
         {std::pair{21, 2}, {23, 2}, {13, 3}, {11, 5}, {8, 7}, {9, 8}, {10, 9}, {16, 3}, {27, 2}, {31, 2}}) {
        const Rules rules = named("lines", false, colors);
        addCase(nameOf(side, rules), 3, {randomSquare(side, rules, 1), byRowOffsets});
    }
    addListCases();
    addListSweep();
    addSquares();
}

} // namespace fliptile::test
