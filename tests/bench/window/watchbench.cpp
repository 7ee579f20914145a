#include "game/editor/pictureedits.h"
#include "tests/support/machine.h"
#include "tests/support/othergame.h"
#include "ui/capture/screenregion.h"
#include "ui/mainwindow.h"

#include <QApplication>
#include <QPushButton>
#include <QScreen>
#include <benchmark/benchmark.h>

#include <ctime>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

enum Scenery : std::uint8_t { Still, Animated, Played };

/// The other game's window. It has all its frames ready, as their cost is not ours.
class GameWindow : public QWidget
{
public:
    GameWindow(QSize size, Scenery scenery) : QWidget(nullptr, Qt::FramelessWindowHint)
    {
        OtherGame game("01110/00100/01000/11100/01000");
        for (QImage &frame : m_frames) {
            frame = game.screenshot().scaled(size);
            if (scenery == Played)
                game.press(3, 3);
        }
        setGeometry({{}, size});
        show();
        if (scenery != Still)
            startTimer(scenery == Played ? 1000ms : 170ms);
    }

protected:
    void timerEvent(QTimerEvent *) override
    {
        ++m_ticks;
        update(m_frames[0] == m_frames[1] ? QRect(0, 0, 8, 8) : rect());
    }
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.drawImage(0, 0, m_frames[m_ticks % 2]);
        painter.fillRect(0, 0, 8, 8, QColor(m_ticks % 256, 0, 0));
    }

private:
    std::array<QImage, 2> m_frames;
    int m_ticks = 0;
};

void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The processor time of every thread, as a share of ten seconds.
void measure(benchmark::State &state)
{
    for ([[maybe_unused]] auto round : state) {
        const std::clock_t start = std::clock();
        runFor(10s);
        state.counters["% of a core"] = 10.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
}

QSize sizeOf(const benchmark::State &state)
{
    return QSize(4, 3) * static_cast<int>(state.range(0)) / 4;
}

/// The peer: the least that watching can cost, which is to fetch the region five times a second.
void grabOnly(benchmark::State &state)
{
    const GameWindow game(sizeOf(state), static_cast<Scenery>(state.range(1)));
    QTimer timer;
    timer.callOnTimeout([&] { benchmark::DoNotOptimize(frameOf(game.geometry())); });
    timer.start(200ms);
    measure(state);
}

void watch(benchmark::State &state)
{
    Machine machine;
    GameModel model(machine.environment());
    MainWindow window(model);
    const GameWindow game(sizeOf(state), static_cast<Scenery>(state.range(1)));
    runFor(500ms);
    model.tracer.open(frameOf(game.geometry()).picture, game.geometry(), [](const QString &) {});
    if (!eventually([&] { return !model.tracer.isReading(); }) || !model.draft.tracing())
        return state.SkipWithError("the board was not found");
    model.tracer.change(edits::withGoal(model.tracer.traced(), 0));
    window.findChild<QPushButton *>("keepOnTop")->click();
    window.hide(); // There is no window manager to minimise it.
    runFor(2s);
    measure(state);
    if (!model.watcher.isWatching() || !model.watcher.seesBoard())
        state.SkipWithError("the board was not watched");
}

void configure(benchmark::internal::Benchmark *rows)
{
    rows->ArgNames({"width", "still, animated or played"})->ArgsProduct({{640, 1440}, {Still, Animated, Played}});
    rows->Iterations(1)->Unit(benchmark::kMillisecond);
}

} // namespace

/// Needs an X server of 1920 × 1080 with no window manager, on which nothing else shows.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RegisterBenchmark("grabOnly", grabOnly)->Apply(configure);
    benchmark::RegisterBenchmark("watch", watch)->Apply(configure);
    benchmark::RunSpecifiedBenchmarks();
}
