#pragma once

#include <QByteArrayView>
#include <QString>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <thread>

namespace fliptile::cli {

using Clock = std::chrono::steady_clock;

enum class Status : std::uint8_t {
    Answered = 0,
    NotOptimal = 1,
    BadInput = 2,
    NoProof = 3,
    WriteFailed = 4,
    // Under --judge, where testlib shares the first two:
    Malformed = 2,
    TestAtFault = 3,
    KattisAccepted = 42,
    KattisWrong = 43,
};

/// Thrown to end the program with a message on standard error.
struct Failure {
    Status status;
    QString message;
};

/// Makes a closed pipe or a file-size limit a failed write, and not the end of the process.
void prepareStreams();

/// Writes to standard output, which is buffered. Both throw a Failure if writing fails.
void print(QByteArrayView bytes);
void flushOutput();

/// Writes a line to standard error.
void printError(const QString &line);
/// Writes a line to standard error, under the program's name.
void tell(const QString &message);

/// A line on standard error that is rewritten in place, if that is a terminal.
class ProgressLine
{
public:
    ProgressLine();
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// Whether there is a terminal, and enough time has passed to show something new.
    [[nodiscard]] bool isDue() const { return m_onTerminal && Clock::now() >= m_due; }
    void show(const QString &text);
    void clear();

private:
    bool m_onTerminal;
    Clock::time_point m_due;
    int m_width = 0;
};

/// While it lives, Ctrl+C requests a stop.
class Interrupt
{
public:
    Interrupt();
    ~Interrupt();
    Q_DISABLE_COPY_MOVE(Interrupt)

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }
    [[nodiscard]] bool isRequested() const { return m_source.stop_requested(); }
    void request() { m_source.request_stop(); }
    /// Also requests the stop at this time.
    void setDeadline(Clock::time_point deadline) { m_deadline = deadline; }

private:
    void watch(const std::stop_token &done);

    std::stop_source m_source;
    std::atomic<Clock::time_point> m_deadline = Clock::time_point::max();
    std::jthread m_watcher;
};

} // namespace fliptile::cli
