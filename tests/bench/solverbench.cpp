#include "solver/drawnrules.h"
#include "solver/generate.h"
#include "solver/reduce/systemcache.h"
#include "solver/search/scan/scan.h"
#include "solver/solve.h"
#include "tests/bench/logicbench.h"
#include "tests/bench/peers.h"
#include "tests/bench/rows.h"
#include "tests/bench/smallbench.h"
#include "tests/solver/signature.h"
#include "tests/support/pictures.h"

#include <hwy/targets.h>

#include <cmath>
#include <future>
#include <thread>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;
using Method = std::function<Plan()>;

Puzzle randomPuzzle(Size size, Rules rules = {})
{
    if (!rules.shape.isUniform() && rules.links.empty())
        rules = std::get<Puzzle>(generate({.size = size, .rules = rules})).rules;
    Random random(1);
    return {boardOfKind(Kind::Random, size, rules, random), Goal::Off, rules};
}

/// Includes the work that depends on the size alone.
Solution solveCold(const Puzzle &puzzle, const SolveOptions &options)
{
    forgetSystems();
    return solve(puzzle, options);
}

Method ours(Size size, int threads = 1)
{
    return [puzzle = randomPuzzle(size), threads] { return solveCold(puzzle, {.threads = threads}).plan().value(); };
}

double wallSeconds()
{
    return std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
}

/// Seconds for one run, from as many as fit in a fiftieth of a second.
template <typename Result>
double timed(const std::function<Result()> &method, Result &result, double (*now)() = wallSeconds)
{
    constexpr double shortestTurn = 0.02;
    const double start = now();
    int runs = 0;
    for (int batch = 1; now() - start < shortestTurn; batch *= 2) {
        for (int run = 0; run < batch; ++run, ++runs)
            result = method();
    }
    return (now() - start) / runs;
}

struct Contest {
    Method ours;
    Method peer;
    double peerShare = 1; ///< of its whole loop; below 1, its time is extrapolated and its plan need not be the best
    double (*now)() = processorSeconds;
};

/// The two take turns, so that a busy machine slows both, and each is credited with its fastest turn.
void addContest(const std::string &name, const std::function<Contest()> &prepare)
{
    const auto body = [prepare](benchmark::State &state) {
        const Contest contest = prepare();
        double ourTime = INFINITY;
        double peerTime = INFINITY;
        for ([[maybe_unused]] const auto turn : state) {
            Plan ourPlan;
            Plan peerPlan;
            peerTime = std::min(peerTime, timed(contest.peer, peerPlan, contest.now) / contest.peerShare);
            ourTime = std::min(ourTime, timed(contest.ours, ourPlan, contest.now));
            require(state, contest.peerShare < 1 ? !peerPlan.isBetterThan(ourPlan) : peerPlan == ourPlan,
                    "the answers differ");
        }
        state.counters["ours_s"] = ourTime;
        state.counters["peer_s"] = peerTime;
        state.counters["times_faster"] = peerTime / ourTime;
        state.SetLabel(contest.peerShare < 1 ? "peer extrapolated" : "");
    };
    add("versus/" + name, body)->Iterations(9);
}

Contest againstScalarTarget()
{
    const Size size{32, 32};
    const auto system = systemFor(size, {});
    const Plan base = system->firstPlan(randomPuzzle(size).board).value();
    const auto scanWith = [=](std::int64_t targets) {
        return [=] {
            hwy::SetSupportedTargetsForTest(targets);
            const PlanSpace space{*system->signatures([] { return false; }), base};
            Plan plan = space.planFor(bestChoice(space));
            hwy::SetSupportedTargetsForTest(0);
            return plan;
        };
    };
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    return {scanWith(targets.front()), scanWith(targets.back())};
}

void addContests()
{
    for (const Size size : {Size{20, 20}, {100, 100}}) {
        addContest("chase/" + nameOf(size), [size] {
            return Contest{ours(size), [board = randomPuzzle(size).board] { return peers::chaseAndEliminate(board); }};
        });
    }
    for (const Size size : {Size{19, 19}, {30, 30}, {23, 47}}) {
        addContest("plain-transform/" + nameOf(size), [size] {
            return Contest{ours(size), [plans = eliminate(randomPuzzle(size).board, {})] {
                               return peers::transformPlainly(plans);
                           }};
        });
    }
    for (const Size size : {Size{20, 20}, {19, 19}}) {
        addContest("first-rows/" + nameOf(size), [size] {
            return Contest{ours(size), [board = randomPuzzle(size).board] { return peers::tryEveryFirstRow(board); }};
        });
    }
    for (const Size size : {Size{30, 30}, {39, 39}}) {
        addContest("gray-code/" + nameOf(size), [size] {
            const Elimination plans = eliminate(randomPuzzle(size).board, {});
            const int nullity = static_cast<int>(plans.quietPatterns.size());
            const int bits = std::min(nullity, 23);
            return Contest{ours(size), [=] { return peers::walkGrayCode(plans, std::uint64_t{1} << bits); },
                           std::ldexp(1, bits - nullity)};
        });
    }
    addContest("m4ri/100x100", [] {
        return Contest{ours({100, 100}), peers::prepareM4ri(randomPuzzle({100, 100}).board)};
    });
    addContest("scalar-target/32x32", againstScalarTarget);
    addContest("one-thread/55x71", [] { return Contest{ours({55, 71}, 2), ours({55, 71}, 1), 1, wallSeconds}; });
}

/// A board with a target.
struct Trial {
    Puzzle puzzle;
    std::chrono::nanoseconds timeLimit = 10min; ///< in wall time
    bool mustBeProven = true;
    int mostPresses = std::numeric_limits<int>::max();
};

/// It is credited with its fastest turn, in wall time.
void addTrial(const std::string &name, int turns, const std::function<Trial()> &prepare)
{
    const auto body = [prepare](benchmark::State &state) {
        const Trial trial = prepare();
        double seconds = INFINITY;
        Solution solution;
        for ([[maybe_unused]] const auto turn : state) {
            seconds = std::min(
                seconds,
                timed<Solution>([&] { return solveCold(trial.puzzle, {.timeLimit = trial.timeLimit}); }, solution));
        }
        const Plan plan = solution.plan().value();
        require(state, trial.puzzle.isSolvedBy(plan), "the plan is not valid");
        require(state, (solution.isProven() || !trial.mustBeProven) && plan.presses() <= trial.mostPresses,
                "a target is missed");
        state.counters["fastest_s"] = seconds;
        state.counters["presses"] = plan.presses();
        state.SetLabel(solution.isProven() ? "proven" : "best so far");
    };
    add("trial/" + name, body)->Iterations(turns);
}

void addTrials()
{
    constexpr int turnsOfAQuickBoard = 9;
    for (const Size size : {Size{5, 5}, {20, 20}, {19, 19}, {30, 30}, {39, 39}, {61, 61}, {47, 95}, {1000, 1000}})
        addTrial("random/" + nameOf(size), turnsOfAQuickBoard, [size] { return Trial{randomPuzzle(size)}; });
    for (const Size size : {Size{63, 95}, {79, 79}, {95, 95}}) {
        addTrial("slow/random/" + nameOf(size), 3, [size] { return Trial{randomPuzzle(size)}; });
        addTrial("slow/all-lit/" + nameOf(size), 3, [size] { return Trial{{Board(size, 1)}}; });
    }
}

void addSparseTrials()
{
    struct Row {
        Size size;
        int percent;
        std::chrono::seconds limit;
    };
    for (const Row row : {Row{{123, 123}, 20, 2s},
                          {{159, 159}, 15, 2s},
                          {{247, 123}, 20, 2s},
                          {{495, 495}, 10, 2s},
                          {{991, 991}, 10, 5s}}) {
        const auto prepare = [row] {
            Random random(1);
            const Plan plan = randomPlan(row.size, row.percent, random);
            return Trial{{Rules().applied(Board(row.size), plan)}, row.limit, false, plan.presses()};
        };
        addTrial("sparse/" + nameOf(row.size), 1, prepare);
        add("sparse-proof/" + nameOf(row.size), [prepare](benchmark::State &state) {
            const Trial trial = prepare();
            for ([[maybe_unused]] const auto run : state) {
                const double start = wallSeconds();
                const auto note = [&](const Plan &) { state.counters["found_s"] = wallSeconds() - start; };
                require(state, solveCold(trial.puzzle, {.timeLimit = 10min, .onBetterPlan = note}).isProven(),
                        "no proof");
            }
        })->Iterations(1);
    }
}

void addTiedTrials()
{
    addTrial("stripes/79x39", 1, [] {
        constexpr int rowsInAStripe = 8;
        Plan plan({79, 39});
        for (int cell = 0; cell < plan.size().cellCount(); ++cell)
            plan.set(plan.size().cellAt(cell), plan.size().cellAt(cell).row / rowsInAStripe % 2);
        return Trial{{Rules().applied(Board(plan.size()), plan)}};
    });
    for (const Size size : {Size{63, 47}, {95, 31}, {79, 39}}) {
        addTrial("half-pressed/" + nameOf(size), 1, [size] {
            Plan plan(size);
            std::fill_n(plan.values().begin(), size.rows / 2 * size.columns, 1);
            return Trial{{Rules().applied(Board(size), plan)}};
        });
    }
}

void addTrialsOfOtherRules()
{
    const auto addRow = [](const std::string &name, Size size, const Rules &rules, std::chrono::seconds limit) {
        addTrial("rules/" + name + "/" + nameOf(size), 1, [=] { return Trial{randomPuzzle(size, rules), limit}; });
    };
    addRow("diagonal", {61, 61}, {.shape = diagonal()}, 3s);
    addRow("three-colours-diagonal", {26, 26}, {.shape = diagonal(), .colors = 3}, 3s);
    addRow("three-colours-diagonal-wrap", {18, 18}, {.shape = diagonal(), .wrap = true, .colors = 3}, 3s);
    addRow("three-colours-wrap", {15, 15}, {.wrap = true, .colors = 3}, 10s);
}

void addSignature()
{
    add("signature", [](benchmark::State &state) {
        std::uint64_t signature = 0;
        for ([[maybe_unused]] const auto run : state)
            signature = signatureOf([](const Puzzle &puzzle) { return solve(puzzle).plan().value(); });
        state.SetLabel(std::to_string(signature));
        require(state, signature == rightSignature, "the answers have changed");
    })->Iterations(1);
}

void addProof(const std::string &group, Size size, const Rules &rules = {})
{
    add(group + "/" + nameOf(size), [=](benchmark::State &state) {
        const Puzzle puzzle = randomPuzzle(size, rules);
        Solution solution;
        for ([[maybe_unused]] const auto run : state)
            solution = solveCold(puzzle, {.timeLimit = 10min});
        require(state, solution.isProven() && puzzle.isSolvedBy(solution.plan().value()), "no proven plan");
        state.counters["plans_log2"] = planCountOf(puzzle.board.size(), puzzle.rules).bits();
    });
}

void addProofsOfMoreRules()
{
    for (const int bits : {24, 32}) {
        for (int colors = fewestColors; colors <= mostColors; ++colors) {
            Random random(1);
            addProof("links-" + std::to_string(colors) + "-colours-2^" + std::to_string(bits), {32, 32},
                     denseLinks(colors, bits, random));
        }
    }
    Random random(1);
    addProof("holes", {100, 100}, {.holes = drawHoles({100, 100}, random)});
    addProof("knight", {64, 64}, {.shape = Shape::named("knight").value()});
    addProof("lines", {64, 64}, {.shape = Shape::named("lines").value()});
    addProof("lines", {15, 15}, {.shape = Shape::named("lines").value()});
    addProof("nine-colours-lines", {32, 32}, {.shape = Shape::named("lines").value(), .colors = 9});
    addProof("eight-colours", {14, 14}, {.colors = 8});
}

void addProofs()
{
    for (const Size size : {Size{5, 5},
                            {19, 19},
                            {30, 30},
                            {39, 39},
                            {61, 61},
                            {47, 95},
                            {55, 71},
                            {95, 95},
                            {63, 95},
                            {79, 79},
                            {128, 128},
                            {1000, 1000}})
        addProof("classic", size);
    addProof("wrap", {85, 85}, {.wrap = true});
    addProof("wrap", {100, 100}, {.wrap = true});
    addProof("diagonal", {47, 47}, {.shape = diagonal()});
    addProof("diagonal", {61, 61}, {.shape = diagonal()});
    addProof("diagonal-wrap", {34, 34}, {.shape = diagonal(), .wrap = true});
    addProof("three-colours", {26, 26}, {.colors = 3});
    addProof("three-colours-wrap", {24, 24}, {.wrap = true, .colors = 3});
    addProof("three-colours-diagonal", {29, 29}, {.shape = diagonal(), .colors = 3});
    addProof("three-colours-diagonal-wrap", {30, 20}, {.shape = diagonal(), .wrap = true, .colors = 3});
    addProof("per-cell", {64, 64}, {.shape = Shape::perCell()});
}

void addLatencies()
{
    add("cached/5x5", [](benchmark::State &state) {
        const Puzzle puzzle = randomPuzzle({5, 5});
        const SolveOptions options{.timeLimit = 300s, .onBetterPlan = [](const Plan &) {}};
        const std::stop_source source;
        for ([[maybe_unused]] const auto run : state)
            benchmark::DoNotOptimize(solve(puzzle, options, source.get_token()));
    });
    add("first-plan/991x991", [](benchmark::State &state) {
        const Puzzle puzzle = randomPuzzle({991, 991});
        for ([[maybe_unused]] const auto run : state)
            benchmark::DoNotOptimize(solveCold(puzzle, {.timeLimit = 0s}));
    });
    for (const Size size : {Size{79, 79}, {123, 123}, {991, 991}}) {
        const auto body = [size](benchmark::State &state) {
            const Puzzle puzzle = randomPuzzle(size);
            std::chrono::duration<double> slowest{};
            std::chrono::milliseconds delay = 1ms;
            for ([[maybe_unused]] const auto run : state) {
                std::stop_source source;
                forgetSystems();
                auto search = std::async(std::launch::async, [&] { return solve(puzzle, {}, source.get_token()); });
                std::this_thread::sleep_for(delay *= 2);
                const Clock::time_point start = Clock::now();
                source.request_stop();
                search.wait();
                slowest = std::max<std::chrono::duration<double>>(slowest, Clock::now() - start);
            }
            state.counters["slowest_stop_s"] = slowest.count();
        };
        add("cancel/" + nameOf(size), body)->Iterations(11);
    }
}

} // namespace

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    addSignature();
    addContests();
    addTrials();
    addSparseTrials();
    addTiedTrials();
    addTrialsOfOtherRules();
    addProofs();
    addProofsOfMoreRules();
    addLatencies();
    addSmallRows();
    addLogicRows();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return anyFailed ? 1 : 0;
}
