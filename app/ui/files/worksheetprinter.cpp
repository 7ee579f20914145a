#include "ui/files/worksheetprinter.h"

#include "ui/files/filedialogs.h"
#include "ui/files/worksheet.h"
#include "ui/texts.h"
#include "ui/widgets/noticebar.h"
#include "ui/widgets/statusline.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>

namespace fliptile {

namespace {

QString titleOf(const Subject &subject)
{
    const Pack &pack = *subject.pack;
    return pack.puzzles.size() > 1 && !pack.title.isEmpty() ? Texts::oneLine(pack.title)
           : pack.puzzles.size() > 1                        ? WorksheetPrinter::tr("Worksheet")
                                                            : subject.title;
}

/// A PDF is made in memory, so that a failure leaves any old file whole.
struct PdfInMemory {
    QBuffer bytes;
    QPdfWriter writer{&bytes};
};

} // namespace

WorksheetPrinter::WorksheetPrinter(const Shell &shell, QWidget &window) : m_shell(shell), m_window(window) {}

void WorksheetPrinter::saveAsPdf(const Subject &subject)
{
    QFileDialog *dialog =
        newFileDialog(&m_window, m_shell.core.profile, tr("Save a worksheet"), QFileDialog::AcceptSave);
    dialog->setNameFilter(tr("PDF document") + " (*.pdf)");
    dialog->setDefaultSuffix(QStringLiteral("pdf"));
    dialog->selectFile(suggestedFileName(titleOf(subject)) + ".pdf");
    connect(dialog, &QFileDialog::fileSelected, this, [this, subject](const QString &path) {
        const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
        writePdf(subject, path,
                 QPageLayout(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait, {}));
    });
    dialog->open();
}

void WorksheetPrinter::print(const Subject &subject)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(titleOf(subject));
    auto *dialog = new QPrintDialog(printer.get(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, subject, printer] {
        if (const QString path = printer->outputFileName(); !path.isEmpty())
            writePdf(subject, path, printer->pageLayout());
        else
            draw(subject, printer, [this] { m_shell.status.flash(tr("Sent the worksheet to the printer")); });
    });
    dialog->open();
}

void WorksheetPrinter::writePdf(const Subject &subject, const QString &path, const QPageLayout &layout)
{
    const auto pdf = std::make_shared<PdfInMemory>();
    pdf->bytes.open(QIODevice::WriteOnly);
    pdf->writer.setCreator(QStringLiteral("Fliptile"));
    pdf->writer.setTitle(titleOf(subject));
    pdf->writer.setPageLayout(layout);
    draw(subject, {pdf, &pdf->writer}, [this, pdf, path] { saveAndReport(m_shell, path, pdf->bytes.data()); });
}

void WorksheetPrinter::draw(const Subject &subject, std::shared_ptr<QPagedPaintDevice> device,
                            std::function<void()> onDrawn)
{
    emit planGiven();
    const int count = static_cast<int>(subject.pack->puzzles.size());
    auto *progress = new QProgressDialog(tr("Working out each puzzle's par…"), tr("Cancel"), 0, count, &m_window);
    progress->setWindowTitle(tr("Worksheet"));
    progress->setAutoReset(false);
    progress->setMinimumDuration(400);
    progress->setValue(0);
    connect(progress, &QProgressDialog::canceled, this, [this, progress] {
        m_task.cancel();
        progress->deleteLater();
    });
    delete std::exchange(m_progress, progress).data();

    const auto job = [this, progress, count, device = std::move(device), pack = subject.pack,
                      title = titleOf(subject)](const std::stop_token &stop) {
        const auto onProgress = [&](int solved) {
            if (solved % (count / 100 + 1) == 0)
                m_task.post(stop, [progress, solved] { progress->setValue(solved); });
        };
        const bool drawn = Worksheet::print(*device, *pack, title, stop, onProgress);
        if (auto *printer = dynamic_cast<QPrinter *>(device.get()); printer && !drawn)
            printer->abort();
        return drawn;
    };
    m_task.run(job, [this, progress, onDrawn = std::move(onDrawn)](bool drawn) {
        delete progress;
        if (!drawn)
            return m_shell.notices.tell(tr("The printer did not take the worksheet."));
        onDrawn();
    });
}

} // namespace fliptile
