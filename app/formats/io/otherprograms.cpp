#include "formats/io/otherprograms.h"

#ifdef Q_OS_WIN
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <qt_windows.h>
#endif

namespace fliptile {

#ifdef Q_OS_WIN

namespace {

bool isHeldByAnother(const QString &path, FileUse use)
{
    // A file is replaced only while nobody has it open at all. To read it, this asks what QFile will.
    const bool reads = use == FileUse::Read;
    const std::wstring name = QDir::toNativeSeparators(path).toStdWString();
    const HANDLE file = CreateFileW(name.c_str(), reads ? GENERIC_READ : DELETE,
                                    reads ? FILE_SHARE_READ | FILE_SHARE_WRITE : 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

} // namespace

void waitForOtherPrograms(const QString &path, FileUse use, const std::stop_token &stop)
{
    constexpr int millisecondsBetweenTries = 20;
    // A pipe would take the try for its reader.
    if (QDir::fromNativeSeparators(path).startsWith(u"//./"))
        return;
    const QDeadlineTimer deadline(std::chrono::seconds(2));
    while (isHeldByAnother(path, use) && !deadline.hasExpired() && !stop.stop_requested())
        QThread::msleep(millisecondsBetweenTries);
}

#else

void waitForOtherPrograms(const QString &, FileUse, const std::stop_token &) {}

#endif

} // namespace fliptile
