#include "ui/files/importer.h"

#include "ui/dialogs/readingsdialog.h"
#include "ui/files/filedialogs.h"
#include "ui/texts.h"
#include "ui/widgets/noticebar.h"
#include "ui/widgets/statusline.h"

#include <QMimeData>
#include <QUrl>

namespace fliptile {

namespace {

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QList<QUrl> urls = data.urls(); const QUrl &url : urls) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

Importer::Importer(const Shell &shell, QWidget &window) : QObject(&window), m_shell(shell), m_window(window) {}

void Importer::chooseFile()
{
    // The content decides a file's form, so the dialog hides no file.
    QFileDialog *dialog = newFileDialog(&m_window, m_shell.core.profile, tr("Import"), QFileDialog::AcceptOpen);
    connect(dialog, &QFileDialog::fileSelected, this, &Importer::openFile);
    dialog->open();
}

void Importer::openFile(const QString &path)
{
    m_notes.clear();
    m_task.run([path](const std::stop_token &stop) { return readBoardFile(path, {}, stop); },
               [this, path](ReadResult result) { receive(path, std::move(result)); });
    m_shell.status.flash(tr("Reading %1…").arg(shownFileName(path)));
    m_shell.commands.refresh();
}

void Importer::openData(const QMimeData *data)
{
    if (!canOpen(data))
        return m_shell.notices.tell(tr("There is no text or file to read a board from."));
    if (const QStringList paths = localFiles(*data); !paths.isEmpty()) {
        openFile(paths.first());
        if (paths.size() > 1)
            m_notes << tr("Only the first of the %n file(s) was opened.", nullptr, static_cast<int>(paths.size()));
        return;
    }
    m_notes.clear();
    m_task.run([text = data->text()](const std::stop_token &stop) { return readBoards(text.toUtf8(), {}, stop); },
               [this](ReadResult result) { receive({}, std::move(result)); });
}

bool Importer::canOpen(const QMimeData *data)
{
    return data && (data->hasText() || !localFiles(*data).isEmpty());
}

void Importer::cancel()
{
    m_task.cancel();
    m_shell.status.flash({});
}

void Importer::receive(const QString &path, ReadResult result)
{
    m_shell.status.flash({});
    m_shell.commands.refresh();
    if (auto *reading = std::get_if<Reading>(&result)) {
        open(path, std::move(*reading));
    } else if (auto *ambiguity = std::get_if<Ambiguity>(&result)) {
        auto *dialog =
            new ReadingsDialog(path.isEmpty() ? tr("The text") : shownFileName(path), std::move(*ambiguity), &m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog, path] { open(path, dialog->takeChoice()); });
        dialog->open();
    } else {
        const QString cause = Texts::oneLine(std::get<ReadError>(result).text());
        m_shell.notices.tell(path.isEmpty() ? tr("Could not read a board from the text: %1").arg(cause)
                                            : tr("Could not open %1: %2").arg(shownFileName(path), cause));
    }
}

void Importer::open(const QString &path, Reading reading)
{
    Core &core = m_shell.core;
    Document &document = reading.document;
    QString title = QString::fromStdString(document.title);
    if (title.isEmpty())
        title = QFileInfo(path).completeBaseName();
    auto pack = std::make_shared<const Pack>(Pack{title, std::move(document.puzzles), reading.symbols});
    Game game(pack, 0, FromPack{}, std::move(document.history).value_or(History{}));
    if (core.draft.isOpen() && pack->puzzles.size() == 1)
        core.draft.open(game.position());
    else
        core.session.begin(std::move(game));

    if (!path.isEmpty())
        noteRecentFile(core.profile, path);
    constexpr int mostNotes = 4;
    QStringList notes = m_notes;
    for (const QString &note : reading.notes.first(std::min<qsizetype>(reading.notes.size(), mostNotes)))
        notes << Texts::oneLine(note);
    if (reading.notes.size() > mostNotes)
        notes << tr("There are %n more note(s) like these.", nullptr,
                    static_cast<int>(reading.notes.size()) - mostNotes);
    m_shell.notices.tell(notes.join(u'\n'));
}

} // namespace fliptile
