// How soon a sound reaches the driver, and what the speaker costs. It plays on the driver that SDL_AUDIODRIVER names,
// or else on SDL's dummy.

#include "ui/sound/speaker.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QThread>

#include <benchmark/benchmark.h>

#include <ctime>

using namespace fliptile;
using namespace std::chrono_literals;

namespace {

/// From the call until the driver has taken the sound's first samples.
double secondsToSound(Speaker &speaker)
{
    QElapsedTimer timer;
    timer.start();
    const std::int64_t before = speaker.samplesSent();
    speaker.play(sounds::press(0));
    while (speaker.samplesSent() == before) {
        if (timer.hasExpired(5000))
            qFatal("There is no audio device.");
        QThread::usleep(100);
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

void waitForRest(const Speaker &speaker)
{
    QEventLoop loop;
    QObject::connect(&speaker, &Speaker::rested, &loop, &QEventLoop::quit);
    loop.exec();
}

void toTheDriver(benchmark::State &state, bool isAwake)
{
    Speaker speaker(isAwake ? 4s : 0s);
    if (isAwake)
        secondsToSound(speaker);
    std::vector<double> times;
    while (state.KeepRunning()) {
        // An odd pause, so that the presses fall all over the driver's period.
        QThread::usleep(101'300);
        times.push_back(secondsToSound(speaker));
        state.SetIterationTime(times.back());
        if (!isAwake)
            waitForRest(speaker);
    }
    std::ranges::sort(times);
    state.counters = {{"median_ms", 1000 * times[times.size() / 2]}, {"worst_ms", 1000 * times.back()}};
}

void afterASound(benchmark::State &state)
{
    while (state.KeepRunning()) {
        Speaker speaker;
        const std::clock_t start = std::clock();
        speaker.play(sounds::press(0));
        waitForRest(speaker);
        const std::clock_t rested = std::clock();
        QThread::sleep(10);
        state.counters = {{"cpu_ms_until_rest", 1000.0 * static_cast<double>(rested - start) / CLOCKS_PER_SEC},
                          {"cpu_ms_in_next_10s", 1000.0 * static_cast<double>(std::clock() - rested) / CLOCKS_PER_SEC}};
    }
}

} // namespace

int main(int argc, char *argv[])
{
    benchmark::Initialize(&argc, argv);
    if (!qEnvironmentVariableIsSet("SDL_AUDIODRIVER"))
        qputenv("SDL_AUDIODRIVER", "dummy");
    const QCoreApplication application(argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("to the driver/first, with SDL to load", toTheDriver, false)
        ->UseManualTime()
        ->Iterations(1);
    benchmark::RegisterBenchmark("to the driver/from rest", toTheDriver, false)->UseManualTime()->Iterations(21);
    benchmark::RegisterBenchmark("to the driver/awake", toTheDriver, true)->UseManualTime()->Iterations(21);
    benchmark::RegisterBenchmark("after a sound", afterASound)->Iterations(1);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
