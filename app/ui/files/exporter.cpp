#include "ui/files/exporter.h"

#include "ui/files/filedialogs.h"
#include "ui/texts.h"
#include "ui/widgets/noticebar.h"
#include "ui/widgets/statusline.h"

#include <QClipboard>
#include <QGuiApplication>

namespace fliptile {

namespace {

bool isUnproven(const Subject &subject)
{
    return subject.solution.plan && !subject.solution.proven;
}

void copyFirstOf(const std::vector<ExportForm> &forms)
{
    QGuiApplication::clipboard()->setText(QString::fromUtf8(std::get<QByteArray>(forms.front().write())));
}

} // namespace

Exporter::Exporter(const Shell &shell, QWidget &window) : m_shell(shell), m_window(window) {}

void Exporter::copyBoard(const Subject &subject)
{
    const std::vector<ExportForm> forms = ExportForms::ofBoard(subject);
    copyFirstOf(forms);
    m_shell.status.flash(tr("Copied the board: %1").arg(forms.front().name));
}

void Exporter::copyPlan(const Subject &subject)
{
    copyFirstOf(ExportForms::ofPlan(subject));
    emit planGiven();
    m_shell.status.flash(isUnproven(subject) ? tr("Copied the best plan so far, which is not proven")
                                             : tr("Copied the plan"));
}

void Exporter::exportBoard(const Subject &subject)
{
    ask(tr("Export the board"), subject.title, ExportForms::ofBoard(subject), isUnproven(subject));
}

void Exporter::exportPack(const Subject &subject)
{
    ask(tr("Export the pack"), subject.pack->title, ExportForms::ofPack(subject), false);
}

void Exporter::exportPlan(const Subject &subject)
{
    ask(tr("Export the plan"), tr("%1 plan").arg(subject.title), ExportForms::ofPlan(subject), isUnproven(subject));
}

void Exporter::addToPack(const Subject &subject)
{
    QFileDialog *dialog = newFileDialog(&m_window, m_shell.core.profile, tr("Add to a pack"), QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setLabelText(QFileDialog::Accept, tr("Add"));
    dialog->setNameFilter(ExportForm{tr("Fliptile pack"), {"fliptile"}}.filter());
    dialog->setDefaultSuffix(QStringLiteral("fliptile"));
    dialog->selectFile(m_lastPack.isEmpty() ? suggestedFileName(tr("My puzzles")) + ".fliptile" : m_lastPack);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, puzzle = subject.position](const QString &path) { append(path, puzzle); });
    dialog->open();
}

void Exporter::ask(const QString &title, const QString &name, std::vector<ExportForm> forms, bool planUnproven)
{
    QFileDialog *dialog = newFileDialog(&m_window, m_shell.core.profile, title, QFileDialog::AcceptSave);
    QStringList filters;
    for (const ExportForm &form : forms)
        filters << form.filter();
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(forms.front().suffixes.first());
    dialog->selectFile(suggestedFileName(name) + u'.' + dialog->defaultSuffix());

    const auto shared = std::make_shared<const std::vector<ExportForm>>(std::move(forms));
    connect(dialog, &QFileDialog::filterSelected, this, [dialog, shared](const QString &filter) {
        dialog->setDefaultSuffix(ExportForms::chosen(*shared, filter, {}).suffixes.first());
    });
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, shared, planUnproven](const QString &path) {
        write(path, ExportForms::chosen(*shared, dialog->selectedNameFilter(), path), planUnproven);
    });
    dialog->open();
}

void Exporter::write(const QString &path, const ExportForm &form, bool planUnproven)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QStringList foreign{"pdf",  "png", "svg",  "jpg", "jpeg", "gif", "bmp",
                              "webp", "doc", "docx", "xls", "xlsx", "ods"};
    if (foreign.contains(suffix) && !form.suffixes.contains(suffix)) {
        m_shell.notices.tell(suffix == u"pdf"
                                 ? tr("Nothing was exported. For a PDF, save a worksheet.")
                                 : tr("Nothing was exported: the list of types has none for .%1 files.").arg(suffix));
        return;
    }
    const std::variant<QByteArray, Refusal> written = form.write();
    if (const auto *refusal = std::get_if<Refusal>(&written)) {
        m_shell.notices.tell(tr("Nothing was exported. %1 Choose the type “%2” instead.")
                                 .arg(refusal->cause, ExportForms::nameOf(refusal->instead)));
        return;
    }
    if (!saveAndReport(m_shell, path, std::get<QByteArray>(written)) || !form.givesPlan)
        return;
    emit planGiven();
    if (planUnproven)
        m_shell.notices.tell(tr("The exported plan is the best so far. It is not proven optimal."));
}

void Exporter::append(const QString &path, Puzzle puzzle)
{
    const QString name = shownFileName(path);
    Document pack{.title = QFileInfo(path).completeBaseName().toStdString()};
    if (QFileInfo::exists(path)) {
        // Anything but a pack of ours would lose its form, its notes or its history by being written back.
        ReadResult result = readBoardFile(path);
        auto *reading = std::get_if<Reading>(&result);
        if (const auto *error = std::get_if<ReadError>(&result))
            return m_shell.notices.tell(tr("Could not add to %1: %2").arg(name, Texts::oneLine(error->text())));
        if (!reading || reading->document.history || QFileInfo(path).suffix() != u"fliptile")
            return m_shell.notices.tell(tr("%1 is not a Fliptile pack, so it was left as it is.").arg(name));
        pack = std::move(reading->document);
    }
    pack.puzzles.push_back(std::move(puzzle));
    const std::variant<QByteArray, Refusal> written = writeBoards(pack, Form::Fliptile);
    if (const auto *refusal = std::get_if<Refusal>(&written))
        return m_shell.notices.tell(tr("Could not add to %1: %2").arg(name, refusal->cause));
    if (!saveAndReport(m_shell, path, std::get<QByteArray>(written)))
        return;
    m_lastPack = path;
    noteRecentFile(m_shell.core.profile, path);
    m_shell.status.flash(tr("%1 now has %n puzzle(s)", nullptr, static_cast<int>(pack.puzzles.size())).arg(name));
}

} // namespace fliptile
