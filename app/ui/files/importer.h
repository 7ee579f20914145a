#pragma once

#include "formats/io/readfile.h"
#include "formats/reader.h"
#include "game/editor/tracer.h"
#include "game/launcher.h"
#include "game/tasks/latesttask.h"
#include "ui/files/filedialogs.h"
#include "ui/shell/shell.h"

class QMimeData;

namespace fliptile {

/// Brings boards and pictures of boards in from files, the clipboard and drops. It reads off the window's thread, and
/// the game in play is replaced only once everything has been read, and any note or question has been shown.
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
    /// Takes a file if the data names one, and otherwise its text or its picture.
    void openData(const QMimeData *data);
    static bool canOpen(const QMimeData *data);

    [[nodiscard]] bool isReading() const { return m_task.isRunning(); }
    void cancel();

private:
    /// `path` is empty for text that came without a file.
    void read(const QString &path, const std::function<InputResult(const std::stop_token &)> &input);
    /// `options` are what had to be assumed to get the result, which is then shown before it is opened.
    void receive(const PackFile &file, const QByteArray &bytes, ReadResult result, const ReadOptions &options = {});
    void readPicture(const QImage &picture);
    void receivePicture(const QString &path, std::variant<Traced, QString> result);
    void open(const PackFile &file, Reading reading, Launcher::Destination destination);

    Shell m_shell;
    const FileDialogs &m_dialogs;
    Launcher &m_launcher;
    Tracer &m_tracer;
    QStringList m_notes;                                                     ///< about the drop or paste being read
    Launcher::Destination m_destination = Launcher::Destination::PageOnShow; ///< of what is being read
    LatestTask m_task;
};

} // namespace fliptile
