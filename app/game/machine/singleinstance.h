#pragma once

#include "game/machine/folderlock.h"

#include <QObject>

#include <chrono>
#include <optional>

class QLocalServer;
class QLocalSocket;

namespace fliptile {

/// On Wayland a window may come to the front only with a token that the desktop gave to a start. Qt takes it from here.
inline constexpr char tokenVariable[] = "XDG_ACTIVATION_TOKEN";

/// The file that a start of the game was asked to open.
struct OpenRequest {
    QString path; ///< empty for none
    /// The bytes of a pipe, which can be read only once, and only by the process that was given it.
    std::optional<QByteArray> content;
    QByteArray token = qgetenv(tokenVariable); ///< the running game has it in that variable while it takes the request
};

/// Sees that one process at a time keeps the saves in a folder. A later start hands its file to that one, over a local
/// socket that only this user can reach.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    /// `socketFolder` is private to the user.
    SingleInstance(const QString &dataFolder, const QString &socketFolder);

    /// True if a running game has taken the request, so that this process can end. Otherwise this process plays: as
    /// the first, or, if the first has not answered within `patience`, without saving.
    bool handOver(OpenRequest &request, std::chrono::milliseconds patience = std::chrono::seconds(5));
    /// Whether this process may write the saves. Once false, it stays so.
    bool maySave();
    /// For a game that is closing: a start from now on waits for it to end, and becomes the first.
    void stopListening();

    [[nodiscard]] const QString &socketName() const { return m_socketName; }

signals:
    void requested(const fliptile::OpenRequest &request);

private:
    bool send(OpenRequest &request, int milliseconds) const;
    void listen();
    void receive(QLocalSocket &socket);

    FolderLock m_lock;
    FolderLock::State m_state = FolderLock::State::Unavailable;
    QString m_socketName;
    QLocalServer *m_server = nullptr;
};

} // namespace fliptile
