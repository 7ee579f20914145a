#pragma once

#include "game/backgroundtask.h"
#include "ui/mode.h"

#include <QPointer>

class QPageLayout;
class QPagedPaintDevice;
class QProgressDialog;

namespace fliptile {

/// Sends a worksheet to a printer or a PDF file, with its progress on show while the puzzles are solved.
class WorksheetPrinter : public QObject
{
    Q_OBJECT

public:
    WorksheetPrinter(const Shell &shell, QWidget &window);

    void saveAsPdf(const Subject &subject);
    void print(const Subject &subject);

signals:
    /// An answer key is on its way.
    void planGiven();

private:
    void writePdf(const Subject &subject, const QString &path, const QPageLayout &layout);
    /// Calls `onDrawn` once every page has gone to the device.
    void draw(const Subject &subject, std::shared_ptr<QPagedPaintDevice> device, std::function<void()> onDrawn);

    Shell m_shell;
    QWidget &m_window;
    QPointer<QProgressDialog> m_progress;
    BackgroundTask m_task;
};

} // namespace fliptile
