#include "game/storage/statefile.h"

#include "formats/io/filenames.h"
#include "formats/io/otherprograms.h"
#include "game/storage/json.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace fliptile {

namespace {

/// Only "there is no such file" means that there is none. QFile::exists() also says so of a folder out of reach.
bool isAbsent(const QString &path)
{
#ifdef Q_OS_WIN
    // MinGW's std::filesystem does not tell the two apart either.
    const std::wstring name = QDir::toNativeSeparators(path).toStdWString();
    return GetFileAttributesW(name.c_str()) == INVALID_FILE_ATTRIBUTES
           && (GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND);
#else
    std::error_code error;
    return std::filesystem::status(systemPath(path), error).type() == std::filesystem::file_type::not_found;
#endif
}

} // namespace

std::optional<QByteArray> readStoredFile(const QString &path)
{
    if (isAbsent(path))
        return std::nullopt;
    if (const QFileInfo found(path); found.exists() && !found.isFile())
        throw Unreadable(StateFile::tr("it is not an ordinary file"));
    waitForOtherPrograms(path, FileUse::Read);
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    // On Windows a read ends, with no error, at a part of the file that another program has locked.
    if (file.error() != QFileDevice::NoError || bytes.size() < file.size())
        throw Unreadable(file.errorString());
    return bytes;
}

std::optional<SaveError> saveStoredFile(const QString &path, const QByteArray &bytes)
{
    if (QFile old(path); old.size() == bytes.size() && old.open(QIODevice::ReadOnly) && old.readAll() == bytes)
        return std::nullopt;
    QDir().mkpath(QFileInfo(path).path());
    return saveFile(path, bytes);
}

QString SetAside::text() const
{
    const QString text =
        newer ? StateFile::tr("%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.")
              : StateFile::tr("%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.");
    return text.arg(QDir::toNativeSeparators(path), QFileInfo(keptAs).fileName());
}

StateFile::StateFile(QString path, QString format, int version, QString whole)
    : m_path(std::move(path)),
      m_format(std::move(format)),
      m_version(version),
      m_whole(whole.isEmpty() ? m_path : std::move(whole))
{
}

void StateFile::load(Access access, std::vector<SetAside> &news,
                     const std::function<void(const QJsonObject &)> &read) const
{
    const std::optional<QByteArray> bytes = readStoredFile(m_path);
    if (!bytes)
        return;
    QJsonObject content = QJsonDocument::fromJson(*bytes).object();
    bool newer = false;
    try {
        json::require(content.take(u"format") == m_format);
        newer = json::toInt(content.take(u"version"), 1) > m_version;
        json::require(!newer);
        read(content);
    } catch (const json::Damaged &) {
        if (access == Access::ReadWrite)
            news.push_back(setAside(newer));
    }
}

std::optional<SaveError> StateFile::save(QJsonObject content) const
{
    content[u"format"] = m_format;
    content[u"version"] = m_version;
    return saveStoredFile(m_path, QJsonDocument(content).toJson(QJsonDocument::Compact) + '\n');
}

SetAside StateFile::setAside(bool newer) const
{
    const QString stem = m_whole + (newer ? ".newer-" : ".damaged-");
    int number = 1;
    while (QFileInfo::exists(stem + QString::number(number)))
        ++number;
    const QString keptAs = stem + QString::number(number);
    if (!QDir().rename(m_whole, keptAs))
        throw Unreadable(tr("it cannot be understood, and could not be moved aside"));
    return {newer, m_whole, keptAs};
}

} // namespace fliptile
