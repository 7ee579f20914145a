#pragma once

#include "formats/io/readfile.h"
#include "game/editor/tracer.h"
#include "game/launcher.h"
#include "game/tasks/latesttask.h"
#include "ui/files/filedialogs.h"
#include "ui/shell/shell.h"
#include "ui/words/readings.h"

#include <deque>

class QMimeData;

namespace fliptile {

/// Brings boards and pictures of boards in from files, the clipboard and drops. It reads off the window's thread, and
/// the game in play is replaced only once everything has been read, and any note or question has been shown.
/// What arrives meanwhile waits for its turn.
class Importer : public QObject
{
    Q_OBJECT

public:
    Importer(const Shell &shell, const FileDialogs &dialogs, Launcher &launcher, Tracer &tracer);

    void chooseFile();
    void openFile(const QString &path);
    /// The same, but its board is played even if the Solve page is on show.
    void playFile(const QString &path);
    void openBytes(const QByteArray &bytes);
    /// Takes the files that the data names, and otherwise its text or its picture.
    void openData(const QMimeData *data);
    static bool canOpen(const QMimeData *data);

    [[nodiscard]] bool isReading() const { return m_task.isRunning() || m_tracer.isOpening(); }
    void cancel();

private:
    struct Request {
        QString path;                                             ///< empty for what came without a file
        std::variant<std::monostate, QByteArray, QImage> content; ///< nothing, if it is the file's
        Launcher::Destination destination = Launcher::Destination::PageOnShow;
    };
    struct Read;

    void enqueue(Request request);
    void readFirst();
    /// Ends the first request, with the message if it failed, and turns to the next.
    void finishFirst(const QString &failure = {});
    void receive(Read read);
    void open(const QByteArray &digest, Reading reading);

    Shell m_shell;
    const FileDialogs &m_dialogs;
    Launcher &m_launcher;
    Tracer &m_tracer;
    std::deque<Request> m_requests; ///< the first is being read, or asked about
    QStringList m_failures;         ///< since there were last no requests
    LatestTask m_task;
};

} // namespace fliptile
