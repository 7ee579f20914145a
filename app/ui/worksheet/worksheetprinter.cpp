#include "ui/worksheet/worksheetprinter.h"

#include "formats/io/savefile.h"
#include "ui/dialogs/helpquestion.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

#include <QFileInfo>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>

namespace fliptile {

namespace {

QString titleOf(const Exportable &exportable)
{
    const Pack &pack = *exportable.pack;
    return pack.puzzles.size() > 1 && !pack.title.isEmpty() ? Texts::oneLine(pack.title)
           : pack.puzzles.size() > 1                        ? WorksheetPrinter::tr("Worksheet")
                                                            : exportable.title;
}

} // namespace

void WorksheetPrinter::saveAsPdf(const Exportable &exportable)
{
    askForOptions(exportable, WorksheetDialog::Purpose::Save, [this, exportable] { askForFiles(exportable); });
}

void WorksheetPrinter::print(const Exportable &exportable)
{
    askForOptions(exportable, WorksheetDialog::Purpose::Print, [this, exportable] { askForPrinter(exportable); });
}

void WorksheetPrinter::askForOptions(const Exportable &exportable, WorksheetDialog::Purpose purpose,
                                     const std::function<void()> &onChosen)
{
    auto *dialog = new WorksheetDialog(exportable.pack, titleOf(exportable),
                                       HelpQuestion::warning(m_parts.helpRecorder, exportable.pack->puzzles), m_options,
                                       purpose, &m_parts.dialogs.window());
    connect(dialog, &WorksheetDialog::answersShown, this,
            [this, pack = exportable.pack] { m_parts.helpRecorder.notePlansGiven(pack->puzzles); });
    connect(dialog, &QDialog::accepted, this, [this, dialog, onChosen] {
        m_options = dialog->options();
        onChosen();
    });
    dialog->open();
}

void WorksheetPrinter::askForFiles(const Exportable &exportable)
{
    const std::vector<FileType> types{{tr("PDF document"), {"pdf"}}};
    const QPageLayout layout(QPageSize(m_options.paper), QPageLayout::Portrait, {});
    m_parts.dialogs.askToSave(
        {tr("Save a worksheet"), suggestedFileName(titleOf(exportable)), types}, [=, this](const auto &sheet) {
            if (m_options.key != WorksheetOptions::Key::Apart)
                return produce(exportable, {{.path = sheet.path, .layout = layout}});
            const QString name = suggestedFileName(tr("%1 key").arg(QFileInfo(sheet.path).completeBaseName()));
            m_parts.dialogs.askToSave({tr("Save the answer key"), name, types}, [=, this](const auto &key) {
                if (QFileInfo(key.path).absoluteFilePath() == QFileInfo(sheet.path).absoluteFilePath())
                    return m_parts.shell.notices.tell(tr("Nothing was saved: the key needs a file of its own."));
                produce(exportable, {{true, false, sheet.path, layout}, {false, true, key.path, layout}});
            });
        });
}

void WorksheetPrinter::askForPrinter(const Exportable &exportable)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(titleOf(exportable));
    printer->setPageSize(QPageSize(m_options.paper));
    auto *dialog = new QPrintDialog(printer.get(), &m_parts.dialogs.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, exportable, printer] {
        produce(exportable, {{true, true, printer->outputFileName(), printer->pageLayout(), printer,
                              PageChoice::takeFrom(*printer)}});
    });
    dialog->open();
}

void WorksheetPrinter::produce(const Exportable &exportable, std::vector<Output> outputs)
{
    if (m_options.key != WorksheetOptions::Key::None)
        m_parts.helpRecorder.notePlansGiven(exportable.pack->puzzles);
    auto *progress = named(new QProgressDialog({}, tr("Cancel"), 0, 1, &m_parts.dialogs.window()), "worksheetProgress");
    progress->setWindowTitle(tr("Worksheet"));
    progress->setAutoReset(false);
    progress->setMinimumDuration(400);
    progress->setValue(0);
    // Nothing is delivered after a cancel, so nothing uses the dialog after it has gone.
    std::stop_source cancel;
    const auto close = [this, progress] {
        m_orders.erase(progress);
        progress->deleteLater();
    };
    connect(progress, &QProgressDialog::canceled, this, [cancel, close]() mutable {
        cancel.request_stop();
        close();
    });
    m_orders.insert(progress);

    QStringList names;
    for (const Output &output : outputs)
        names << shownFileName(output.path);
    const QString news = outputs.front().path.isEmpty() ? tr("Sent the worksheet to the printer")
                                                        : tr("Saved %1").arg(QLocale().createSeparatedList(names));
    const auto job = [this, progress, wanted = cancel.get_token(), outputs = std::move(outputs), pack = exportable.pack,
                      options = m_options, title = titleOf(exportable)](const std::stop_token &stop) {
        const auto report = [&](const QString &text, int done, int all) {
            constexpr int mostReports = 500;
            if (done % (all / mostReports + 1) != 0)
                return;
            m_worker.post(wanted, [=] {
                progress->setLabelText(text.arg(done).arg(all));
                progress->setMaximum(all);
                progress->setValue(done);
            });
        };
        Worksheet worksheet(pack, title, options);
        const auto onSolved = [&](int solved) {
            report(tr("Solved %1 of %2 puzzles…"), solved, static_cast<int>(pack->puzzles.size()));
        };
        onSolved(0);
        if (!worksheet.solve(Worksheet::Depth::Whole, stop, onSolved))
            return QString();
        int pages = 0;
        for (const Output &output : outputs)
            pages += static_cast<int>(
                output.choice.indicesAmong(static_cast<int>(leavesOf(worksheet, output).size())).size());
        int written = 0;
        for (const Output &output : outputs) {
            if (QString problem = write(worksheet, title, output, stop,
                                        [&] { report(tr("Wrote %1 of %2 pages…"), ++written, pages); });
                !problem.isEmpty())
                return problem;
        }
        return QString();
    };
    const auto finish = [this, close, news](const QString &problem) {
        close();
        if (problem.isEmpty())
            m_parts.shell.status.flash(news);
        else
            m_parts.shell.notices.warn(problem);
    };
    m_worker.run({cancel.get_token()}, job, finish,
                 [finish](const QString &cause) { finish(tr("The worksheet could not be made: %1.").arg(cause)); });
}

QString WorksheetPrinter::write(const Worksheet &worksheet, const QString &title, const Output &output,
                                const std::stop_token &stop, const std::function<void()> &onPage)
{
    const std::vector<Worksheet::Leaf> leaves = leavesOf(worksheet, output);
    if (const int pages = static_cast<int>(leaves.size()); output.choice.indicesAmong(pages).empty())
        return tr("Nothing was printed: the worksheet has only %n page(s).", nullptr, pages);
    if (output.path.isEmpty())
        return printPages(*output.printer, worksheet, leaves, output.choice, stop, onPage)
                   ? QString()
                   : tr("The printer did not take the worksheet.");
    const std::optional<SaveError> error = saveFile(output.path, [&](QIODevice &file) {
        QPdfWriter pdf(&file);
        pdf.setCreator(QStringLiteral("Fliptile"));
        pdf.setTitle(title);
        pdf.setPageLayout(output.layout);
        return printPages(pdf, worksheet, leaves, output.choice, stop, onPage);
    });
    return error ? tr("Could not write %1: %2").arg(shownFileName(output.path), error->cause) : QString();
}

std::vector<Worksheet::Leaf> WorksheetPrinter::leavesOf(const Worksheet &worksheet, const Output &output)
{
    std::vector<Worksheet::Leaf> leaves =
        output.hasStudentPages ? worksheet.studentPages() : std::vector<Worksheet::Leaf>();
    if (output.hasTeacherPages)
        std::ranges::copy(worksheet.teacherPages(), std::back_inserter(leaves));
    return leaves;
}

} // namespace fliptile
