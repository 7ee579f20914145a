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
#include <unistd.h>
#endif

namespace fliptile {

namespace {

// Separate chunks, because a growing array would take twice the limit before an endless input is refused.
constexpr qsizetype chunkBytes = qsizetype{1} << 18;

/// Gathers what `readSome` gives, up to the limit. That returns nothing at the end, and throws a ReadError.
template <typename ReadSome>
InputResult readAll(const std::stop_token &stop, ReadSome readSome)
try {
    QByteArrayList chunks;
    QByteArray buffer(chunkBytes, Qt::Uninitialized);
    for (qsizetype total = 0; total <= maxInputBytes;) {
        if (stop.stop_requested())
            return stoppedError();
        const std::optional<qsizetype> count = readSome(buffer.data());
        if (!count)
            return chunks.join();
        if (*count > 0)
            chunks.append(buffer.first(*count));
        total += *count;
    }
    return tooLargeError();
} catch (const ReadError &error) {
    return error;
} catch (const std::bad_alloc &) {
    return outOfMemoryError();
}

} // namespace

InputResult readInput(QFileDevice &file, const std::stop_token &stop)
{
    // A terminal reports the end of its input only once.
    return readAll(stop, [&file, isOver = false](char *buffer) mutable -> std::optional<qsizetype> {
        const qint64 count = isOver ? 0 : file.read(buffer, chunkBytes);
        if (count < 0 || file.error() != QFileDevice::NoError)
            throw ReadError{.cause = file.errorString()};
        isOver = count < chunkBytes && (count == 0 || file.atEnd());
        return count == 0 ? std::nullopt : std::optional(count);
    });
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
    // Qt would wait for the writer of a pipe, and then for its bytes, where no stop request can reach it.
    return readAll(stop, [descriptor, &folder](char *buffer) -> std::optional<qsizetype> {
        constexpr int millisecondsBetweenChecks = 20;
        if (pollfd stream{descriptor, POLLIN, 0}; ::poll(&stream, 1, millisecondsBetweenChecks) <= 0)
            return 0;
        const qsizetype count = ::read(descriptor, buffer, chunkBytes);
        if (count < 0 && errno != EAGAIN && errno != EINTR)
            throw errno == EISDIR ? folder : ReadError{.cause = qt_error_string(errno)};
        return count == 0 ? std::nullopt : std::optional(std::max<qsizetype>(count, 0));
    });
#else
    if (QFileInfo(path).isDir())
        return folder;
    waitForOtherPrograms(path, FileUse::Read, stop);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? readInput(file, stop) : ReadError{.cause = file.errorString()};
#endif
}

} // namespace fliptile
