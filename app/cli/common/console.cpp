#include "cli/common/console.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace fliptile::cli {

namespace {

using namespace std::chrono_literals;

std::atomic<bool> interrupted = false;

void onInterrupt(int)
{
    interrupted = true;
}

/// Returns whether all was written. Files and pipes get UTF-8 on every system.
bool writeTo(std::FILE *stream, QByteArrayView bytes)
{
#ifdef Q_OS_WIN
    // A console would show those bytes in a code page of its own.
    const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (DWORD mode = 0; _isatty(_fileno(stream)) && GetConsoleMode(handle, &mode)) {
        const QString text = QString::fromUtf8(bytes);
        return WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), nullptr, nullptr);
    }
#endif
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == static_cast<std::size_t>(bytes.size());
}

[[noreturn]] void failWriting()
{
    const std::string cause = std::generic_category().message(errno);
    throw Failure{Status::WriteFailed, "cannot write to standard output: " + QString::fromStdString(cause)};
}

} // namespace

void prepareStreams()
{
#ifdef Q_OS_WIN
    for (std::FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
#else
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void print(QByteArrayView bytes)
{
    if (!writeTo(stdout, bytes))
        failWriting();
}

void flushOutput()
{
    if (std::fflush(stdout) != 0)
        failWriting();
}

void printError(const QString &line)
{
    writeTo(stderr, line.toUtf8() + '\n');
    std::fflush(stderr);
}

void tell(const QString &message)
{
    printError("fliptile-cli: " + message);
}

ProgressLine::ProgressLine() : m_onTerminal(isatty(fileno(stderr)) != 0), m_due(Clock::now() + 300ms) {}

void ProgressLine::show(const QString &text)
{
    // Spaces, not an escape sequence, wipe the old text: they work on every terminal.
    m_width = std::max(m_width, static_cast<int>(text.size()));
    std::fprintf(stderr, "\r%-*s", m_width, text.toLatin1().constData());
    m_due = Clock::now() + 100ms;
}

void ProgressLine::clear()
{
    if (m_width > 0)
        std::fprintf(stderr, "\r%*s\r", std::exchange(m_width, 0), "");
}

Interrupt::Interrupt() : m_watcher([this](const std::stop_token &done) { watch(done); })
{
    std::signal(SIGINT, onInterrupt);
}

Interrupt::~Interrupt()
{
    if (!interrupted)
        std::signal(SIGINT, SIG_DFL);
}

/// A signal handler may do little more than set a flag, so this thread passes the flag on.
void Interrupt::watch(const std::stop_token &done)
{
    std::mutex mutex;
    std::condition_variable_any wake;
    std::unique_lock lock(mutex);
    const auto sleep = [&](Clock::duration time) {
        return !wake.wait_for(lock, done, time, [&done] { return done.stop_requested(); });
    };
    while (!interrupted && Clock::now() < m_deadline.load()) {
        if (!sleep(10ms))
            return;
    }
    request();
    // If the program is stuck, on a pipe that nobody reads, a second Ctrl+C ends it.
    if (sleep(1s))
        std::signal(SIGINT, SIG_DFL);
}

} // namespace fliptile::cli
