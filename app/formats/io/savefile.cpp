#include "formats/io/savefile.h"

#include "formats/common/messages.h"
#include "formats/io/otherprograms.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace fliptile {

std::optional<SaveError> saveFile(const QString &path, const QByteArray &bytes)
{
    return saveFile(path, [&bytes](QIODevice &file) { return file.write(bytes) == bytes.size(); });
}

std::optional<SaveError> saveFile(const QString &path, const std::function<bool(QIODevice &)> &write)
{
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
