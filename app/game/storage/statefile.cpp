#include "game/storage/statefile.h"

#include "game/storage/json.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

namespace fliptile {

QString StateFile::Trouble::text() const
{
    const QString from = QDir::toNativeSeparators(path);
    const QString to = QFileInfo(keptAs).fileName();
    if (keptAs.isEmpty())
        return tr("%1 could not be read or moved aside. It is left as it is, and will not be saved over.").arg(from);
    if (newer)
        return tr("%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.").arg(from, to);
    return tr("%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.").arg(from, to);
}

StateFile::StateFile(QString path, QString format, int version, QString whole)
    : m_path(std::move(path)),
      m_format(std::move(format)),
      m_version(version),
      m_whole(whole.isEmpty() ? m_path : std::move(whole))
{
}

std::optional<StateFile::Trouble> StateFile::load(const std::function<void(const QJsonObject &)> &read)
{
    m_blocked = false;
    QFile file(m_path);
    if (!file.exists())
        return std::nullopt;
    const QJsonObject content =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    file.close();
    try {
        json::require(content[u"format"] == m_format);
        if (json::toInt(content[u"version"], 1) > m_version)
            return setAside(true);
        read(content);
    } catch (const json::Damaged &) {
        return setAside(false);
    }
    return std::nullopt;
}

std::optional<SaveError> StateFile::save(QJsonObject content) const
{
    if (m_blocked)
        return obstacle();
    content[u"format"] = m_format;
    content[u"version"] = m_version;
    QDir().mkpath(QFileInfo(m_path).path());
    return saveFile(m_path, QJsonDocument(content).toJson(QJsonDocument::Compact) + '\n');
}

std::optional<SaveError> StateFile::obstacle() const
{
    if (!m_blocked)
        return std::nullopt;
    return SaveError{tr("a file that could not be read is in the way")};
}

StateFile::Trouble StateFile::setAside(bool newer)
{
    const QString stem = m_whole + (newer ? ".newer-" : ".damaged-");
    int number = 1;
    while (QFileInfo::exists(stem + QString::number(number)))
        ++number;
    const QString keptAs = stem + QString::number(number);
    m_blocked = !QDir().rename(m_whole, keptAs);
    return {newer, m_whole, m_blocked ? QString() : keptAs};
}

} // namespace fliptile
