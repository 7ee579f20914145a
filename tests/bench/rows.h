#pragma once

#include <benchmark/benchmark.h>

#include <ctime>
#include <string>

/// What the rows of fliptile-bench share.
namespace fliptile::test {

inline bool anyFailed = false;

inline void require(benchmark::State &state, bool condition, const char *failure)
{
    if (!condition) {
        anyFailed = true;
        state.SkipWithError(failure);
    }
}

template <typename Body>
auto *add(const std::string &name, Body body)
{
    return benchmark::RegisterBenchmark(name.c_str(), std::move(body))
        ->Unit(benchmark::kMicrosecond)
        ->MeasureProcessCPUTime()
        ->UseRealTime();
}

/// Processor time, summed over the threads, which a busy machine changes far less than wall time.
inline double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace fliptile::test
