#include "ui/desktop/lastsave.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace fliptile {

namespace {

/// Qt calls exit() when the X server or the compositor goes. That ends a thread's own objects before any static one,
/// whereas a function given to atexit() would find Qt half gone, and write every date as "".
struct SaveAtExit {
    SaveAtExit() = default;
    Q_DISABLE_COPY_MOVE(SaveAtExit)
    ~SaveAtExit()
    {
        if (save)
            (*save)();
    }

    const std::function<void()> *save = nullptr;
};
thread_local SaveAtExit atExit;

#ifdef Q_OS_UNIX
/// A handler may do next to nothing, so it only passes the signal's number to the event loop.
std::array<int, 2> signalPipe{};

void passOn(int number)
{
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const ssize_t written = ::write(signalPipe[1], &byte, 1);
}
#endif

} // namespace

LastSave::LastSave(std::function<void()> save) : m_save(std::move(save))
{
#ifndef QT_NO_SESSIONMANAGER
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this] { m_save(); });
#endif
    atExit.save = &m_save;
#ifdef Q_OS_UNIX
    if (::pipe(signalPipe.data()) != 0)
        return;
    connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, this, [this] {
        char number = 0;
        if (::read(signalPipe[0], &number, 1) != 1)
            return;
        // From here on, the same signal ends the program at once, even if the save is stuck.
        std::signal(number, SIG_DFL);
        m_save();
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, passOn) == SIG_IGN) // as under nohup
            std::signal(number, SIG_IGN);
    }
#endif
}

LastSave::~LastSave()
{
    atExit.save = nullptr;
}

} // namespace fliptile
