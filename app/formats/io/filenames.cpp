#include "formats/io/filenames.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <bit>

namespace fliptile {

namespace {

constexpr char16_t escapes = 0xdc00;

} // namespace

QString pathFromBytes(QByteArrayView bytes)
{
    QString path;
    while (!bytes.isEmpty()) {
        const auto lead = static_cast<uchar>(bytes.front());
        const qsizetype length = std::min<qsizetype>(std::max(std::countl_one(lead), 1), bytes.size());
        const QString character = QString::fromUtf8(bytes.first(length));
        const bool isText = character.toUtf8() == bytes.first(length);
        path += isText ? character : QString(QChar(escapes + lead));
        bytes = bytes.sliced(isText ? length : 1);
    }
    return path;
}

QByteArray bytesOfPath(const QString &path)
{
    QByteArray bytes;
    for (qsizetype at = 0; at < path.size();) {
        const qsizetype length = path[at].isHighSurrogate() && at + 1 < path.size() ? 2 : 1;
        if (path[at].isLowSurrogate())
            bytes += static_cast<char>(path[at].unicode() - escapes);
        else
            bytes += QStringView(path).sliced(at, length).toUtf8();
        at += length;
    }
    return bytes;
}

std::filesystem::path systemPath(const QString &path)
{
#ifdef Q_OS_WIN
    return path.toStdWString();
#else
    return bytesOfPath(path).toStdString();
#endif
}

bool fileExists(const QString &path)
{
    std::error_code error;
    return std::filesystem::exists(systemPath(path), error);
}

bool isOrdinaryFile(const QString &path)
{
    std::error_code error;
    return std::filesystem::is_regular_file(systemPath(path), error);
}

QString absolutePath(const QString &path)
{
#ifdef Q_OS_UNIX
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(systemPath(path), error);
    return error ? path : pathFromBytes(whole.native());
#else
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
#endif
}

QStringList argumentsOf([[maybe_unused]] int argc, [[maybe_unused]] char **argv)
{
#ifdef Q_OS_WIN
    // Only Qt's own list has the Unicode arguments there.
    return QCoreApplication::arguments();
#else
    QStringList words;
    for (int index = 0; index < argc; ++index)
        words.append(pathFromBytes(argv[index]));
    return words;
#endif
}

} // namespace fliptile
