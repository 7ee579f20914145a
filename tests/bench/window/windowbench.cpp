// How light the game is, beside an empty Qt Widgets window. It needs a display, and reads Linux's /proc.

#include "tests/support/machine.h"
#include "ui/mainwindow.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>
#include <QWindow>

#include <benchmark/benchmark.h>

using namespace fliptile;

namespace {

/// One of the two programs, from its start to the end of the scope.
class Running
{
public:
    Running(const char *program, const test::Machine &machine, const QStringList &arguments = {})
    {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("XDG_DATA_HOME", machine.path("data"));
        variables.insert("XDG_CONFIG_HOME", machine.path("settings"));
        variables.insert("QT_PLUGIN_PATH", PROBE_FOLDER);
        variables.insert("QT_QPA_GENERIC_PLUGINS", "paintprobe");
        m_process.setProcessEnvironment(variables);
        QElapsedTimer timer;
        timer.start();
        m_process.start(QDir(QCoreApplication::applicationDirPath()).filePath(program), arguments);
        if (!m_process.waitForReadyRead())
            qFatal("%s did not paint", program);
        m_secondsToPaint = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
    ~Running()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Running)

    [[nodiscard]] double secondsToPaint() const { return m_secondsToPaint; }
    [[nodiscard]] double residentMib() const
    {
        return read("status").split("VmRSS:").last().section('k', 0, 0).toDouble() / 1024;
    }
    /// Of all its threads.
    [[nodiscard]] double processorMilliseconds() const
    {
        double nanoseconds = 0;
        for (const QStringList threads = QDir(folder() + "task").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
             const QString &thread : threads)
            nanoseconds += read("task/" + thread + "/schedstat").section(' ', 0, 0).toDouble();
        return nanoseconds / 1e6;
    }

private:
    [[nodiscard]] QString folder() const { return QString("/proc/%1/").arg(m_process.processId()); }
    [[nodiscard]] QString read(const QString &name) const
    {
        QFile file(folder() + name);
        return file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : QString();
    }

    QProcess m_process;
    double m_secondsToPaint = 0;
};

double median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// The programs take turns, so that all meet the same disturbances.
void startToFirstPaint(benchmark::State &state)
{
    const test::Machine machine;
    std::vector<double> game;
    std::vector<double> empty;
    std::vector<double> oneWord;
    while (state.KeepRunning()) {
        empty.push_back(Running("empty-window", machine).secondsToPaint());
        oneWord.push_back(Running("empty-window", machine, {"word"}).secondsToPaint());
        game.push_back(Running("fliptile", machine).secondsToPaint());
        state.SetIterationTime(game.back());
    }
    state.counters = {{"game_ms", 1000 * median(game)},
                      {"empty_ms", 1000 * median(empty)},
                      {"one_word_ms", 1000 * median(oneWord)},
                      {"ratio", median(game) / median(empty)}};
}

void atRest(benchmark::State &state, const char *program)
{
    const test::Machine machine;
    while (state.KeepRunning()) {
        const Running running(program, machine);
        QThread::sleep(2);
        const double before = running.processorMilliseconds();
        QThread::sleep(10);
        state.counters = {{"cpu_ms_in_10s", running.processorMilliseconds() - before},
                          {"resident_MiB", running.residentMib()}};
    }
}

/// From the press to the end of the repaint, with the whole plan on show.
void pressOnTheLargestBoard(benchmark::State &state, int zoomSteps)
{
    test::Machine machine;
    GameModel model(machine.environment());
    MainWindow window(model);
    window.resize(1920, 1080);
    window.show();
    model.session.begin({packOf(std::get<Puzzle>(generate({.size = {maxSide, maxSide}}))), 0});
    model.hints.setPlanShown(true);
    BoardWidget &board = window.page().board();
    const auto settled = [&] {
        return window.windowHandle()->isExposed() && model.session.analysis().position().isSettled();
    };
    if (!test::eventually(settled))
        return state.SkipWithError("the window did not appear");
    board.zoomBy(zoomSteps);

    std::vector<double> times;
    while (state.KeepRunning()) {
        QElapsedTimer timer;
        timer.start();
        emit board.chosen({static_cast<int>(times.size() % 40), 20});
        QCoreApplication::sendPostedEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        state.SetIterationTime(times.back());
        if (!test::eventually(settled))
            return state.SkipWithError("the search did not end");
    }
    state.counters = {{"cell_pixels", board.viewport().placement().pitch},
                      {"median_ms", 1000 * median(times)},
                      {"worst_ms", 1000 * *std::max_element(times.begin(), times.end())}};
}

} // namespace

int main(int argc, char *argv[])
{
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    Style::install();
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("start to first paint", startToFirstPaint)->UseManualTime()->Iterations(41);
    benchmark::RegisterBenchmark("at rest/game", atRest, "fliptile")->Iterations(1);
    benchmark::RegisterBenchmark("at rest/empty window", atRest, "empty-window")->Iterations(1);
    for (const int steps : {0, 5, 7, 10}) {
        const std::string name = "press on 1000x1000/zoom steps:" + std::to_string(steps);
        benchmark::RegisterBenchmark(name.c_str(), pressOnTheLargestBoard, steps)->UseManualTime()->Iterations(60);
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
