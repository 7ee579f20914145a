#include "formats/io/readfile.h"

#include "formats/common/messages.h"
#include "formats/io/filenames.h"
#include "formats/io/otherprograms.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace fliptile {

namespace {

// Separate chunks, because a growing array would take twice the limit before an endless input is refused.
constexpr qsizetype chunkBytes = qsizetype{1} << 18;

#ifdef Q_OS_UNIX
/// Reads a pipe or a device. Qt would wait for a writer, and then for its bytes, where no stop request can reach it.
InputResult readStream(int descriptor, const std::stop_token &stop)
try {
    constexpr int millisecondsBetweenChecks = 20;
    pollfd stream{descriptor, POLLIN, 0};
    QByteArrayList chunks;
    QByteArray buffer(chunkBytes, Qt::Uninitialized);
    for (qsizetype total = 0; total <= maxInputBytes;) {
        if (stop.stop_requested())
            return stoppedError();
        if (::poll(&stream, 1, millisecondsBetweenChecks) <= 0)
            continue;
        const qsizetype count = ::read(stream.fd, buffer.data(), chunkBytes);
        if (count == 0)
            return chunks.join();
        if (count < 0 && errno != EAGAIN && errno != EINTR)
            return ReadError{.cause = qt_error_string(errno)};
        if (count > 0) {
            chunks.append(buffer.first(count));
            total += count;
        }
    }
    return tooLargeError();
} catch (const std::bad_alloc &) {
    return outOfMemoryError();
}
#endif

} // namespace

InputResult readInput(QFileDevice &file, const std::stop_token &stop)
try {
    if (!file.isSequential() && file.size() - file.pos() > maxInputBytes)
        return tooLargeError();

    QByteArrayList chunks;
    qsizetype total = 0;
    while (!stop.stop_requested()) {
        const std::unique_ptr<char[]> buffer(new char[chunkBytes]);
        const qint64 count = file.read(buffer.get(), chunkBytes);
        if (count < 0 || file.error() != QFileDevice::NoError)
            return ReadError{.cause = file.errorString()};
        total += count;
        if (total > maxInputBytes)
            return tooLargeError();
        chunks.append(QByteArray(buffer.get(), count));
        // A terminal reports the end of its input only once.
        if (count == 0 || (count < chunkBytes && file.atEnd()))
            return chunks.join();
    }
    return stoppedError();
} catch (const std::bad_alloc &) {
    return outOfMemoryError();
}

InputResult readInput(const QString &path, const std::stop_token &stop)
{
    const ReadError folder{.cause = Formats::tr("this is a folder, not a file")};
#ifdef Q_OS_UNIX
    // QFile cannot name every file, and takes a name that starts with a colon for a resource.
    const int descriptor = ::open(bytesOfPath(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return ReadError{.cause = qt_error_string(errno)};
    const auto closer = qScopeGuard([descriptor] { ::close(descriptor); });
    struct stat status {
    };
    if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? folder : readStream(descriptor, stop);
    QFile file;
    const bool isOpen = file.open(descriptor, QIODevice::ReadOnly);
#else
    if (QFileInfo(path).isDir())
        return folder;
    waitForOtherPrograms(path, FileUse::Read, stop);
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
#endif
    if (!isOpen)
        return ReadError{.cause = file.errorString()};
    return readInput(file, stop);
}

} // namespace fliptile
