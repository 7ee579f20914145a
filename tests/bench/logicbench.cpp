#include "tests/bench/logicbench.h"

#include "solver/generate.h"
#include "solver/solve.h"
#include "tests/bench/rows.h"
#include "tests/solver/logicoracle.h"
#include "tests/solver/oracles.h"

#include <algorithm>
#include <cmath>

namespace fliptile::test {

namespace {

/// Times `body` for each seed, in processor time. The slowest may take up to `limit` seconds.
void addSeeds(const std::string &name, int seeds, double limit, const std::function<bool(int seed)> &body)
{
    add("logic/" + name, [=](benchmark::State &state) {
        std::vector<double> times;
        int successes = 0;
        for ([[maybe_unused]] const auto run : state) {
            const double start = processorSeconds();
            successes += body(static_cast<int>(times.size())) ? 1 : 0;
            times.push_back(processorSeconds() - start);
        }
        std::ranges::sort(times);
        state.counters["median_s"] = times[times.size() / 2];
        state.counters["slowest_s"] = times.back();
        state.counters["done"] = successes;
        require(state, std::isinf(limit) || (successes == seeds && times.back() < limit), "a target is missed");
    })->Iterations(seeds);
}

Recipe recipeOf(int side, Difficulty difficulty, std::uint64_t seed)
{
    return {.size = {side, side}, .target = difficulty, .seed = seed, .logic = LogicRecipe()};
}

} // namespace

void addLogicRows()
{
    for (const int side : {5, 7, 9, 12}) {
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            const std::string name =
                nameOf({side, side}) + '/' + std::string(difficultyNames[static_cast<int>(difficulty)]);
            const bool hasTarget = side == 9 && difficulty == Difficulty::Hard;
            addSeeds("generate/" + name, hasTarget ? 50 : 10, hasTarget ? 1 : INFINITY, [=](int seed) {
                return std::holds_alternative<Puzzle>(generate(recipeOf(side, difficulty, seed)));
            });
        }
    }
    for (std::size_t index = 0; index < techniqueNames.size(); ++index) {
        addSeeds("practice/" + std::string(techniqueNames[index]), 5, INFINITY, [index](int seed) {
            return std::holds_alternative<Puzzle>(generate(practiceRecipe(static_cast<Technique>(index), seed)));
        });
    }

    // The peer tries every way to press for every connected set of clues.
    add("logic/steps/9x9", [](benchmark::State &state) {
        const Puzzle puzzle = std::get<Puzzle>(generate(recipeOf(9, Difficulty::Hard, 1)));
        for ([[maybe_unused]] const auto run : state) {
            const double start = processorSeconds();
            require(state, walk(puzzle).finishes, "the steps do not finish");
            const double middle = processorSeconds();
            require(state, difficultyByBruteForce(puzzle) == Difficulty::Hard, "the peer differs");
            state.counters["ours_s"] = middle - start;
            state.counters["peer_s"] = processorSeconds() - middle;
        }
    })->Iterations(3);

    for (const int side : {8, 10, 12, 16}) {
        addSeeds("many-plans/" + nameOf({side, side}), 5, INFINITY, [side](int seed) {
            Random random(seed);
            return solve(fewClues({side, side}, random), {.timeLimit = std::chrono::seconds(3)}).isProven();
        });
    }
}

} // namespace fliptile::test
