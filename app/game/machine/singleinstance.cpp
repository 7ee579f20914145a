#include "game/machine/singleinstance.h"

#include "formats/io/readfile.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLocalServer>
#include <QLocalSocket>
#include <QThread>
#include <QtEndian>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace fliptile {

namespace {

/// A message is a QDataStream byte array that holds this number, the path, whether bytes follow, the bytes, and the
/// token. The answer is one byte.
constexpr quint8 messageVersion = 1;
constexpr QDataStream::Version streamVersion = QDataStream::Qt_6_0;
constexpr int millisecondsBetweenTries = 25;

template <typename... Values>
QByteArray packed(const Values &...values)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(streamVersion);
    (stream << ... << values);
    return bytes;
}

/// A name such as /dev/stdin or /dev/fd/63 would mean something else in another process.
void makePortable(OpenRequest &request)
{
    const QFileInfo file(request.path);
    if (request.path.isEmpty() || request.content)
        return;
    request.path = file.absoluteFilePath();
    if (file.exists() && (request.path.startsWith(u"/dev/") || request.path.startsWith(u"/proc/"))) {
        InputResult input = readInput(request.path);
        if (auto *bytes = std::get_if<QByteArray>(&input))
            request.content = std::move(*bytes);
    }
}

} // namespace

SingleInstance::SingleInstance(const QString &dataFolder, const QString &socketFolder) : m_lock(dataFolder)
{
    // Short, since the whole name of a socket has to fit in about a hundred bytes.
    const QByteArray hash = QCryptographicHash::hash(dataFolder.toUtf8(), QCryptographicHash::Sha1).toHex().first(12);
    m_socketName = socketFolder + "/fliptile-" + QString::fromLatin1(hash);
}

bool SingleInstance::handOver(OpenRequest &request, std::chrono::milliseconds patience)
{
    // The holder of the lock may be starting and not yet listen, or be closing and listen no longer.
    const QDeadlineTimer deadline(patience);
    while ((m_state = m_lock.tryLock()) != FolderLock::State::Held) {
        if (send(request, static_cast<int>(patience.count())))
            return true;
        if (m_state == FolderLock::State::Unavailable)
            break;
        if (deadline.hasExpired())
            return false;
        QThread::msleep(millisecondsBetweenTries);
    }
    listen();
    return false;
}

bool SingleInstance::maySave()
{
    if (m_state == FolderLock::State::Unavailable)
        m_state = m_lock.tryLock();
    return m_state != FolderLock::State::TakenByAnother;
}

void SingleInstance::stopListening()
{
    delete std::exchange(m_server, nullptr);
}

bool SingleInstance::send(OpenRequest &request, int milliseconds) const
{
    QLocalSocket socket;
    socket.connectToServer(m_socketName);
    if (!socket.waitForConnected(milliseconds))
        return false;
    makePortable(request);
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY); // Or the running game's window could only flash in the taskbar.
#endif
    socket.write(packed(packed(messageVersion, request.path, request.content.has_value(),
                               request.content.value_or(QByteArray()), request.token)));
    return socket.waitForReadyRead(milliseconds);
}

void SingleInstance::listen()
{
    m_server = new QLocalServer(this);
    m_server->setSocketOptions(QLocalServer::UserAccessOption);
    QLocalServer::removeServer(m_socketName); // left by a game that was killed
    m_server->listen(m_socketName);
    connect(m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *socket = m_server->nextPendingConnection()) {
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { receive(*socket); });
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
}

void SingleInstance::receive(QLocalSocket &socket)
{
    const QByteArray length = socket.peek(sizeof(quint32));
    if (length.size() < qsizetype{sizeof(quint32)}
        || socket.bytesAvailable() - length.size() < qFromBigEndian<quint32>(length.constData()))
        return;
    QDataStream stream(socket.readAll().sliced(length.size()));
    stream.setVersion(streamVersion);
    quint8 version = 0;
    OpenRequest request;
    bool hasContent = false;
    QByteArray content;
    stream >> version >> request.path >> hasContent >> content >> request.token;
    if (hasContent)
        request.content = content;
    // If the answer cannot be sent, the other start has given up and shows the file itself.
    const bool taken =
        stream.status() == QDataStream::Ok && version == messageVersion && socket.putChar('\n') && socket.flush();
    socket.disconnectFromServer();
    if (!taken)
        return;
    qputenv(tokenVariable, request.token);
    emit requested(request);
    qunsetenv(tokenVariable);
}

} // namespace fliptile
