#include "ui/files/exporter.h"

#include "ui/dialogs/helpquestion.h"
#include "ui/words/texts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace fliptile {

namespace {

bool isUnproven(const Exportable &exportable)
{
    return exportable.solution.plan() && !exportable.solution.isProven();
}

} // namespace

void Exporter::copyBoard(const Exportable &exportable)
{
    // Other programs take contest text, so the title is no reason for another form.
    for (const Form form : {Form::ContestText, Form::Fliptile}) {
        const std::variant<QByteArray, Refusal> written = writeBoards({.puzzles = {exportable.position}}, form);
        if (const auto *text = std::get_if<QByteArray>(&written)) {
            QGuiApplication::clipboard()->setText(QString::fromUtf8(*text));
            return m_parts.shell.status.flash(tr("Copied the board: %1").arg(rowOf(form).label()));
        }
    }
}

void Exporter::copyPlan(const Exportable &exportable)
{
    givePlan(exportable, [this, exportable] {
        const QByteArray text = std::get<QByteArray>(ExportForms::ofPlan(exportable).front().write());
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
        m_parts.shell.status.flash(isUnproven(exportable) ? tr("Copied the best plan so far, which is not proven")
                                                          : tr("Copied the plan"));
    });
}

void Exporter::exportBoard(const Exportable &exportable)
{
    ask(tr("Export the board"), exportable.title, ExportForms::ofBoard(exportable), exportable);
}

void Exporter::exportPack(const Exportable &exportable)
{
    ask(tr("Export the pack"), exportable.pack->title, ExportForms::ofPack(exportable), exportable);
}

void Exporter::exportPlan(const Exportable &exportable)
{
    ask(tr("Export the plan"), tr("%1 plan").arg(exportable.title), ExportForms::ofPlan(exportable), exportable);
}

void Exporter::copyPuzzleForChat(const Exportable &exportable)
{
    Puzzle puzzle = exportable.game ? exportable.game->puzzles.front() : exportable.position;
    if (puzzle.title.empty())
        puzzle.title = exportable.title.toStdString();
    copyForChat({.puzzles = {std::move(puzzle)}}, tr("Copied the puzzle. Pasting it into Fliptile opens it"));
}

void Exporter::copyPackForChat(const Exportable &exportable)
{
    const Pack &pack = *exportable.pack;
    copyForChat({pack.title.toStdString(), pack.puzzles},
                tr("Copied %n puzzle(s). Pasting the text into Fliptile opens the pack", nullptr,
                   static_cast<int>(pack.puzzles.size())));
}

void Exporter::copyForChat(const Document &document, const QString &news)
{
    std::variant<QByteArray, Refusal> written = writeBoards(document, Form::Fliptile);
    if (const auto *refusal = std::get_if<Refusal>(&written))
        return m_parts.shell.notices.tell(tr("Nothing was copied. %1").arg(refusal->cause));
    // In a fence, a chat leaves quotes and underscores alone. A backtick in a title would end the fence.
    const QByteArray fenced = "```\n" + std::get<QByteArray>(written).replace('`', "\\u0060") + "```\n";
    QGuiApplication::clipboard()->setText(QString::fromUtf8(fenced));
    m_parts.shell.status.flash(news);
}

void Exporter::ask(const QString &title, const QString &name, std::vector<ExportForm> forms,
                   const Exportable &exportable)
{
    FileDialogs::SaveQuestion question{title, suggestedFileName(name)};
    // A suffix alone never adds the plan to a file, nor drops it.
    for (const ExportForm &form : forms)
        question.types.push_back({form.name, form.suffixes, form.givesPlan ? 1 : 0});
    m_parts.dialogs.askToSave(question, [this, forms = std::move(forms), exportable](const auto &to) {
        const auto give = [this, path = to.path, form = forms[to.type], exportable] { write(path, form, exportable); };
        forms[to.type].givesPlan ? givePlan(exportable, give) : give();
    });
}

void Exporter::write(const QString &path, const ExportForm &form, const Exportable &exportable)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QStringList foreign{"pdf",  "png", "svg",  "jpg", "jpeg", "gif", "bmp",
                              "webp", "doc", "docx", "xls", "xlsx", "ods"};
    if (foreign.contains(suffix) && !form.suffixes.contains(suffix)) {
        m_parts.shell.notices.tell(
            suffix == u"pdf" ? tr("Nothing was exported. For a PDF, save a worksheet.")
                             : tr("Nothing was exported: the list of types has none for .%1 files.").arg(suffix));
        return;
    }
    const auto lostTitles = std::make_shared<bool>();
    const auto make = [form, lostTitles]() -> FileWriter::Content {
        std::variant<QByteArray, Refusal> written = form.write();
        if (const auto *refusal = std::get_if<Refusal>(&written))
            return tr("Nothing was exported. %1 Choose the type “%2” instead.")
                .arg(refusal->cause, rowOf(refusal->instead).label());
        *lostTitles = form.losesTitles && form.losesTitles(std::get<QByteArray>(written));
        return std::get<QByteArray>(std::move(written));
    };
    m_parts.writer.write(path, make, [this, exportable, lostTitles, name = form.name, givesPlan = form.givesPlan] {
        if (*lostTitles) {
            m_parts.shell.notices.tell(
                tr("The boards were exported, but the type “%1” has dropped titles. “%2” keeps them.")
                    .arg(name, rowOf(Form::Fliptile).label()));
        }
        if (givesPlan && isUnproven(exportable))
            m_parts.shell.notices.tell(tr("The exported plan is the best so far. It is not proven optimal."));
        return QString();
    });
}

void Exporter::givePlan(const Exportable &exportable, std::function<void()> give)
{
    if (!exportable.solution.plan())
        return give();
    HelpQuestion::askBefore(&m_parts.dialogs.window(), m_parts.helpRecorder, exportable.position, std::move(give));
}

} // namespace fliptile
