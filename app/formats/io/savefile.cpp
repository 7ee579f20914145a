#include "formats/io/savefile.h"

#include "formats/common/messages.h"
#include "formats/io/filenames.h"
#include "formats/io/otherprograms.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace fliptile {

#ifdef Q_OS_UNIX
namespace {

/// For a name that is not UTF-8, which QSaveFile would take for another.
std::optional<SaveError> saveUnderBytes(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    const std::string name = fs::weakly_canonical(systemPath(path), ignored);
    const std::string temporary = name + '.' + std::to_string(::getpid());
    const int descriptor = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    QFile file;
    if (descriptor < 0 || !file.open(descriptor, QIODevice::WriteOnly, QFileDevice::AutoCloseHandle))
        return SaveError{qt_error_string(errno)};
    if (fileExists(path))
        fs::permissions(temporary, fs::status(name, ignored).permissions(), ignored);
    if (write(file) && file.flush() && ::fsync(descriptor) == 0 && ::rename(temporary.c_str(), name.c_str()) == 0)
        return std::nullopt;
    SaveError error{qt_error_string(errno)};
    ::unlink(temporary.c_str());
    return error;
}

} // namespace
#endif

std::optional<SaveError> saveFile(const QString &path, const QByteArray &bytes)
{
    return saveFile(path, [&bytes](QIODevice &file) { return file.write(bytes) == bytes.size(); });
}

std::optional<SaveError> saveFile(const QString &path, const std::function<bool(QIODevice &)> &write)
{
#ifdef Q_OS_UNIX
    if (bytesOfPath(path) != path.toUtf8())
        return saveUnderBytes(path, write);
#endif
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        if (const QDir folder = QFileInfo(path).dir(); !folder.exists())
            return SaveError{Formats::tr("The folder %1 does not exist").arg(QDir::toNativeSeparators(folder.path()))};
        return SaveError{file.errorString()};
    }
    // commit() does not notice when its own last flush fails, and would install a truncated file.
    if (!write(file) || !file.flush())
        return SaveError{file.errorString()};
    waitForOtherPrograms(path, FileUse::Replace);
    if (!file.commit())
        return SaveError{file.errorString()};
    return std::nullopt;
}

} // namespace fliptile
