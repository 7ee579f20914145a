#pragma once

#include "formats/savefile.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <functional>
#include <optional>

namespace fliptile {

/// One of the game's own versioned JSON files. One that it cannot read whole is set aside, never overwritten.
class StateFile
{
    Q_DECLARE_TR_FUNCTIONS(StateFile)

public:
    /// Why a file was not read, and what became of it. It is worded late, once the language is known.
    struct Trouble {
        bool newer = false; ///< otherwise damaged
        QString path;
        QString keptAs; ///< empty if it could not be moved

        [[nodiscard]] QString text() const;
    };

    /// `whole` is what to set aside: the file itself by default, or a folder that holds it and what it refers to.
    StateFile(QString path, QString format, int version, QString whole = {});

    /// Passes the content, if the file exists, to `read`, which throws json::Damaged if it cannot take all of it.
    std::optional<Trouble> load(const std::function<void(const QJsonObject &)> &read);
    /// Fails while a file that could not be set aside is in the way.
    [[nodiscard]] std::optional<SaveError> save(QJsonObject content) const;
    /// The error that save() would give for that reason.
    [[nodiscard]] std::optional<SaveError> obstacle() const;

private:
    Trouble setAside(bool newer);

    QString m_path;
    QString m_format;
    int m_version;
    QString m_whole;
    bool m_blocked = false;
};

} // namespace fliptile
