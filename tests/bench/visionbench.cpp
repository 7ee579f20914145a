#include "tests/vision/drawnpicture.h"
#include "vision/findgrid.h"
#include "vision/readcells.h"
#include "vision/watch.h"

#include <QGuiApplication>
#include <benchmark/benchmark.h>

#include <algorithm>

using namespace fliptile;
using namespace fliptile::testing;

namespace {

/// Each round takes the next of this many styles, so that the time is their mean.
constexpr int styles = 12;

DrawnPicture picture4K(const benchmark::State &state, int seed)
{
    const auto side = static_cast<int>(state.range(0));
    return drawnPicture(seed, {.size = Size{side, side}, .canvas = QSize(3840, 2160), .isPhoto = state.range(1) != 0});
}

template <class Work>
void timeOnEachStyle(benchmark::State &state, const Work &work)
{
    int seed = 0;
    DrawnPicture drawn;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        drawn = picture4K(state, seed++);
        state.ResumeTiming();
        benchmark::DoNotOptimize(work(drawn));
    }
}

void findGridsIn4K(benchmark::State &state)
{
    timeOnEachStyle(state, [](const DrawnPicture &drawn) { return findGrids(drawn.image); });
}

void readCellsIn4K(benchmark::State &state)
{
    timeOnEachStyle(state, [](const DrawnPicture &drawn) { return readCells(drawn.image, drawn.placement); });
}

/// A frame of a watched region in which every cell may have changed, beside a reading of it from scratch.
template <bool IsKnown>
void readFrame(benchmark::State &state)
{
    const auto side = static_cast<int>(state.range(0));
    Wishes wishes{.size = Size{side, side}, .canvas = QSize(800, 800), .isPhoto = false};
    int seed = 0;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        wishes.board.reset();
        const DrawnPicture first = drawnPicture(seed, wishes);
        const KnownGame game(first.image, Spots::of(first.placement, first.holes), first.board);
        wishes.board = first.board;
        std::ranges::reverse(wishes.board->values());
        const QImage frame = drawnPicture(seed++, wishes).image;
        state.ResumeTiming();
        if constexpr (IsKnown)
            benchmark::DoNotOptimize(Watch().see(game, frame));
        else
            benchmark::DoNotOptimize(findGrids(frame));
    }
}

void configureFrames(benchmark::internal::Benchmark *rows)
{
    rows->ArgName("side")->Arg(5)->Arg(10)->Arg(30)->Iterations(styles)->Unit(benchmark::kMillisecond);
}

void configure(benchmark::internal::Benchmark *rows)
{
    rows->ArgNames({"side", "photo"})->ArgsProduct({{5, 30}, {0, 1}});
    rows->Iterations(styles)->Unit(benchmark::kMillisecond);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    benchmark::RegisterBenchmark("findGridsIn4K", findGridsIn4K)->Apply(configure);
    benchmark::RegisterBenchmark("readCellsIn4K", readCellsIn4K)->Apply(configure);
    benchmark::RegisterBenchmark("watchFrame", readFrame<true>)->Apply(configureFrames);
    benchmark::RegisterBenchmark("findGridsInFrame", readFrame<false>)->Apply(configureFrames);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
