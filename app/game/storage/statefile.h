#pragma once

#include "formats/io/savefile.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <functional>
#include <optional>
#include <stdexcept>

namespace fliptile {

/// Thrown when the disk will not give up a file that is there. That says nothing about the file, so it is left alone
/// and tried again.
struct Unreadable : std::runtime_error {
    explicit Unreadable(const QString &cause) : std::runtime_error(cause.toStdString()) {}
};

/// The bytes of one of our own files; nothing if it does not exist. Throws Unreadable.
std::optional<QByteArray> readStoredFile(const QString &path);

/// Makes the file's folder too, and writes nothing if the file already holds these bytes.
[[nodiscard]] std::optional<SaveError> saveStoredFile(const QString &path, const QByteArray &bytes);

/// A file that was renamed because it could not be taken whole. It is worded late, once the language is known.
struct SetAside {
    bool newer = false; ///< otherwise damaged
    QString path;
    QString keptAs;

    [[nodiscard]] QString text() const;
};

/// What a store found.
template <typename Value>
struct Loaded {
    Value value;
    std::vector<SetAside> setAside;
};

enum class Access : std::uint8_t { ReadOnly, ReadWrite };

/// One of the game's own versioned JSON files.
class StateFile
{
    Q_DECLARE_TR_FUNCTIONS(StateFile)

public:
    /// `whole` is what to set aside: the file itself by default, or a folder that holds it and what it refers to.
    StateFile(QString path, QString format, int version, QString whole = {});

    [[nodiscard]] const QString &path() const { return m_path; }

    /// Passes the content, if the file exists, to `read`, which takes what it can and throws json::Damaged if a save
    /// would lose the rest. Such a file, or a newer one, is set aside and added to `news`. Throws Unreadable.
    void load(Access access, std::vector<SetAside> &news, const std::function<void(const QJsonObject &)> &read) const;
    [[nodiscard]] std::optional<SaveError> save(QJsonObject content) const;

private:
    [[nodiscard]] SetAside setAside(bool newer) const;

    QString m_path;
    QString m_format;
    int m_version;
    QString m_whole;
};

} // namespace fliptile
