#include "formats/input.h"

#include "formats/wording.h"

#include <QFile>
#include <QFileInfo>

namespace fliptile {

InputResult readInput(QFileDevice &file, const std::stop_token &stop)
try {
    if (!file.isSequential() && file.size() - file.pos() > maxInputBytes)
        return tooLargeError();

    // Separate chunks, because a growing array would take twice the limit before an endless input is refused.
    constexpr qsizetype chunkBytes = qsizetype{1} << 18;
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
    if (QFileInfo(path).isDir())
        return ReadError{.cause = Formats::tr("this is a folder, not a file")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ReadError{.cause = file.errorString()};
    return readInput(file, stop);
}

ReadError tooLargeError()
{
    return {.cause = Formats::tr("the input is past the limit of %1 MiB").arg(maxInputBytes >> 20)};
}

ReadError stoppedError()
{
    return {.cause = Formats::tr("reading was stopped")};
}

ReadError outOfMemoryError()
{
    return {.cause = Formats::tr("there is not enough memory to read this file")};
}

} // namespace fliptile
