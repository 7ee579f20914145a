#pragma once

#include "game/machine/environment.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QFile>
#include <QTemporaryDir>
#include <QTimeZone>
#include <QTimer>

#include <stdexcept>

namespace fliptile::test {

/// A machine of a test's own: empty folders, clocks that move only when told, and seeds that count up.
struct Machine {
    QTemporaryDir home;
    QDateTime now{QDate(2030, 3, 4), QTime(12, 0), QTimeZone::utc()};
    std::chrono::milliseconds steady{0};
    std::uint64_t nextSeed = 1;
    std::chrono::milliseconds searchBudget = std::chrono::minutes(10);
    std::chrono::milliseconds loadPatience = std::chrono::minutes(10);
    bool maySave = true; ///< a game that ends without this has, as far as the disk can tell, been killed

    [[nodiscard]] QString path(const QString &name) const { return home.filePath(name); }
    [[nodiscard]] Environment environment()
    {
        return {path("data"),
                path("settings"),
                [this] { return now; },
                [this] { return steady; },
                [this] { return nextSeed++; },
                searchBudget,
                loadPatience,
                [this] { return maySave; }};
    }

    /// Copies in a folder's files, and replaces none.
    void copyFrom(const QString &folder) const
    {
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            const QString target = home.path() + file.mid(folder.size());
            QDir().mkpath(QFileInfo(target).path());
            QFile::copy(file, target);
        }
    }

    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            throw std::runtime_error("could not write " + name.toStdString());
        return file.fileName();
    }
    [[nodiscard]] QByteArray read(const QString &name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

/// Handles events as they come until the condition holds. False if it still does not after two minutes.
template <typename Condition>
[[nodiscard]] bool eventually(Condition holds)
{
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.start(std::chrono::minutes(2));
#ifdef Q_OS_WIN
    // There Qt may deliver the awaited event and then wait for another all the same.
    QTimer nudge;
    nudge.start(std::chrono::milliseconds(20));
#endif
    while (!holds() && deadline.isActive())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return holds();
}

} // namespace fliptile::test
