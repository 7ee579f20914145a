#pragma once

#include "formats/reader.h"
#include "game/backgroundtask.h"
#include "ui/mode.h"

class QMimeData;

namespace fliptile {

/// Brings boards in from files, the clipboard and drops. It reads off the window's thread, and the game in play is
/// replaced only once everything has been read.
class Importer : public QObject
{
    Q_OBJECT

public:
    Importer(const Shell &shell, QWidget &window);

    void chooseFile();
    void openFile(const QString &path);
    /// Takes a file if the data names one, and otherwise its text.
    void openData(const QMimeData *data);
    static bool canOpen(const QMimeData *data);

    [[nodiscard]] bool isReading() const { return m_task.isRunning(); }
    void cancel();

private:
    /// `path` is empty for text that came without a file.
    void receive(const QString &path, ReadResult result);
    void open(const QString &path, Reading reading);

    Shell m_shell;
    QWidget &m_window;
    QStringList m_notes; ///< about the drop or paste being read
    BackgroundTask m_task;
};

} // namespace fliptile
