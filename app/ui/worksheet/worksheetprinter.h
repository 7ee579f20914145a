#pragma once

#include "game/tasks/worker.h"
#include "ui/files/exportable.h"
#include "ui/files/fileparts.h"
#include "ui/worksheet/printing.h"
#include "ui/worksheet/worksheetdialog.h"

#include <QPageLayout>

#include <set>

namespace fliptile {

/// Asks for a worksheet's options, and sends it to a printer or to PDF files with its progress on show.
class WorksheetPrinter : public QObject
{
    Q_OBJECT

public:
    explicit WorksheetPrinter(const FileParts &parts) : QObject(&parts.dialogs.window()), m_parts(parts) {}

    void saveAsPdf(const Exportable &exportable);
    void print(const Exportable &exportable);
    [[nodiscard]] bool isWorking() const { return !m_orders.empty(); }

private:
    /// One document, and where it goes: to a file, or else to the printer.
    struct Output {
        bool hasStudentPages = true;
        bool hasTeacherPages = true;
        QString path;
        QPageLayout layout;
        std::shared_ptr<QPrinter> printer;
        PageChoice choice;
    };

    void askForOptions(const Exportable &exportable, WorksheetDialog::Purpose purpose,
                       const std::function<void()> &onChosen);
    void askForFiles(const Exportable &exportable);
    void askForPrinter(const Exportable &exportable);
    void produce(const Exportable &exportable, std::vector<Output> outputs);
    /// Runs on the worker's thread. Returns what went wrong, if anything did.
    static QString write(const Worksheet &worksheet, const QString &title, const Output &output,
                         const std::stop_token &stop, const std::function<void()> &onPage);
    static std::vector<Worksheet::Leaf> leavesOf(const Worksheet &worksheet, const Output &output);

    FileParts m_parts;
    WorksheetOptions m_options;         ///< the last that were chosen
    std::set<const QObject *> m_orders; ///< the progress dialog of each worksheet that is being made or waits its turn
    Worker m_worker;
};

} // namespace fliptile
