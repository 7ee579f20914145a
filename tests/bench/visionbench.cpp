#include "tests/vision/drawnpicture.h"
#include "vision/findgrid.h"
#include "vision/readcells.h"

#include <QGuiApplication>
#include <benchmark/benchmark.h>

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

void findGridIn4K(benchmark::State &state)
{
    timeOnEachStyle(state, [](const DrawnPicture &drawn) { return findGrids(drawn.image); });
}

void readCellsIn4K(benchmark::State &state)
{
    timeOnEachStyle(state, [](const DrawnPicture &drawn) { return readCells(drawn.image, drawn.placement); });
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
    benchmark::RegisterBenchmark("findGridIn4K", findGridIn4K)->Apply(configure);
    benchmark::RegisterBenchmark("readCellsIn4K", readCellsIn4K)->Apply(configure);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
