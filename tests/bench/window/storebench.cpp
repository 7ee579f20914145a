#include "game/gamemodel.h"
#include "tests/support/machine.h"

#include <benchmark/benchmark.h>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// A machine on which so many games have been begun.
Machine &machineWith(int games)
{
    static std::map<int, Machine> machines;
    const auto [found, isNew] = machines.try_emplace(games);
    if (isNew) {
        GameModel model(found->second.environment());
        for (int number = 1; number <= games; ++number) {
            Board board({6, 6});
            for (int bit = 0; bit < 30; ++bit)
                board.values()[bit] = (number >> bit) & 1;
            model.session.begin({packOf({board}), 0});
            model.session.press({5, 5});
        }
    }
    return found->second;
}

void start(benchmark::State &state)
{
    Machine &machine = machineWith(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto round : state) {
        std::optional<GameModel> model(machine.environment());
        state.PauseTiming();
        model.reset();
        state.ResumeTiming();
    }
}

void pressAndSave(benchmark::State &state)
{
    GameModel model(machineWith(static_cast<int>(state.range(0))).environment());
    for ([[maybe_unused]] auto round : state) {
        model.session.game().presses() > 1 ? model.session.undo() : model.session.press({0, 0});
        if (!model.autosave.saveNow())
            state.SkipWithError("could not save");
    }
}

void listAll(benchmark::State &state)
{
    const GameModel model(machineWith(static_cast<int>(state.range(0))).environment());
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(model.store.list({Attempts::kind, Drawing::kind, ShelvedPack::kind}));
}

void configure(benchmark::internal::Benchmark *rows)
{
    rows->ArgName("games")->Arg(10)->Arg(10'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    benchmark::RegisterBenchmark("start", start)->Apply(configure);
    benchmark::RegisterBenchmark("pressAndSave", pressAndSave)->Apply(configure);
    benchmark::RegisterBenchmark("listAll", listAll)->Apply(configure);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
