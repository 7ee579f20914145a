#include "ui/files/importer.h"

#include "formats/common/messages.h"
#include "formats/io/filenames.h"
#include "ui/dialogs/readingsdialog.h"
#include "ui/theme/theme.h"
#include "ui/words/texts.h"
#include "vision/picturefile.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>
#include <algorithm>

namespace fliptile {

namespace {

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QList<QUrl> urls = data.urls(); const QUrl &url : urls) {
        if (!url.isLocalFile())
            continue;
        // Qt would lose the bytes of a name that is not UTF-8.
        const QByteArray bytes = QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1());
        paths << (bytes.isValidUtf8() ? url.toLocalFile() : pathFromBytes(bytes));
    }
    return paths;
}

/// The bytes of a data: address, as a browser offers for a picture that is part of its page.
QByteArray contentOf(const QByteArray &address)
{
    const qsizetype comma = address.startsWith("data:") ? address.indexOf(',') : -1;
    const QByteArray content = comma < 0 ? QByteArray() : QByteArray::fromPercentEncoding(address.sliced(comma + 1));
    return address.left(comma).endsWith(";base64") ? QByteArray::fromBase64(content) : content;
}

/// The picture as its source encoded it, so that its size can be checked before it is decoded. Empty if there is none.
/// Chromium does not say that the file which it offers is a picture.
QByteArray encodedPicture(const QMimeData &data)
{
    QStringList types = data.formats().filter(QRegularExpression("^(image/|application/octet-stream)"));
    std::stable_partition(types.begin(), types.end(), [](const QString &type) { return type == u"image/png"; });
    for (const QString &type : std::as_const(types)) {
        if (QByteArray bytes = data.data(type); isPicture(bytes))
            return bytes;
    }
    const QByteArray bytes =
        contentOf((data.hasUrls() ? data.urls().value(0).toEncoded() : data.text().toUtf8()).trimmed());
    return isPicture(bytes) ? bytes : QByteArray();
}

/// A spreadsheet offers a picture of its cells beside their text, and a browser the address of its picture.
bool mayBeMeantAsPicture(const QMimeData &data)
{
    const QString text = data.text().trimmed();
    return data.hasUrls() || text.isEmpty() || text.contains(u"://") || text.startsWith(u"data:");
}

QList<QColor> ownColors()
{
    QList<QColor> colors;
    for (int value = 1; value < mostColors; ++value)
        colors << Theme::dark().fillOf(value, mostColors);
    return colors;
}

} // namespace

Importer::Importer(const Shell &shell, const FileDialogs &dialogs, Launcher &launcher, Tracer &tracer)
    : QObject(&dialogs.window()), m_shell(shell), m_dialogs(dialogs), m_launcher(launcher), m_tracer(tracer)
{
    tracer.setOwnColors(ownColors());
    allowLargePictures(); // also for those that Qt decodes from the clipboard
}

void Importer::chooseFile()
{
    // The content decides a file's form, so the dialog hides no file.
    m_dialogs.askToOpen(tr("Import"), [this](const QString &path) { openFile(path); });
}

void Importer::openBytes(const QByteArray &bytes)
{
    enqueue({.content = bytes});
}

void Importer::openFile(const QString &path)
{
    enqueue({path});
}

void Importer::playFile(const QString &path)
{
    enqueue({.path = path, .destination = Launcher::Destination::Play});
}

void Importer::openData(const QMimeData *data)
{
    if (!canOpen(data))
        return m_shell.notices.tell(tr("The clipboard holds no text, picture or file to read a board from."));
    const QStringList paths = localFiles(*data);
    for (const QString &path : paths)
        openFile(path);
    if (!paths.isEmpty())
        return;
    const bool mayBePicture = mayBeMeantAsPicture(*data);
    if (const QByteArray bytes = mayBePicture ? encodedPicture(*data) : QByteArray(); !bytes.isEmpty())
        openBytes(bytes);
    else if (mayBePicture && data->hasImage())
        enqueue({.content = data->imageData().value<QImage>()});
    else
        openBytes(data->text().toUtf8());
}

bool Importer::canOpen(const QMimeData *data)
{
    return data
           && (data->hasText() || data->hasImage() || !localFiles(*data).isEmpty()
               || !data->formats().filter(u"application/octet-stream").isEmpty());
}

void Importer::cancel()
{
    m_task.cancel();
    m_tracer.cancel();
    m_requests.clear();
    m_shell.status.flash({});
}

void Importer::enqueue(Request request)
{
    // A pipe may never get a writer, so it gives way to whatever comes next.
    std::error_code error;
    const bool givesWay = m_task.isRunning() && !m_requests.front().path.isEmpty()
                          && std::filesystem::is_other(systemPath(m_requests.front().path), error);
    m_requests.push_back(std::move(request));
    if (givesWay)
        return finishFirst();
    if (m_requests.size() == 1) {
        m_failures.clear();
        readFirst();
    }
}

struct Importer::Read {
    QByteArray bytes;
    Readings boards;
    QByteArray digest;
    std::optional<std::variant<QImage, QString>> picture;
};

void Importer::readFirst()
{
    m_task.run(
        [request = m_requests.front()](const std::stop_token &stop) -> Read {
            if (const auto *picture = std::get_if<QImage>(&request.content)) {
                const std::optional<QString> refusal = refusalOf(picture->size());
                return {.picture = refusal ? std::variant<QImage, QString>(*refusal) : *picture};
            }
            const auto *given = std::get_if<QByteArray>(&request.content);
            const InputResult input = given ? *given : readInput(request.path, stop);
            const auto *bytes = std::get_if<QByteArray>(&input);
            if (!bytes)
                return {.boards = {.refusal = std::get<ReadError>(input)}};
            if (isPicture(*bytes))
                return {.picture = decodePicture(*bytes)};
            return {*bytes, Readings::of(*bytes, {}, stop), PackFile::digestOf(*bytes)};
        },
        [this](Read read) { receive(std::move(read)); },
        [this](const QString &cause) { receive({.boards = {.refusal = ReadError{.cause = cause}}}); });
    if (const QString &path = m_requests.front().path; !path.isEmpty())
        m_shell.status.flash(tr("Reading %1…").arg(shownFileName(path)));
    m_shell.commands.refresh();
}

void Importer::finishFirst(const QString &failure)
{
    if (!failure.isEmpty())
        m_failures << failure;
    m_shell.notices.tell(m_failures.join(u'\n'));
    m_requests.pop_front();
    if (!m_requests.empty())
        readFirst();
}

void Importer::receive(Read read)
{
    m_shell.status.flash({});
    m_shell.commands.refresh();
    const QString path = m_requests.front().path;
    const QString name = printable(shownFileName(path));
    const auto fail = [this, path, name](const QString &ofNoFile, const QString &cause) {
        finishFirst(path.isEmpty() ? ofNoFile.arg(cause) : tr("Could not open %1: %2").arg(name, cause));
    };
    if (const auto *cause = read.picture ? std::get_if<QString>(&*read.picture) : nullptr) {
        fail(tr("Could not read the picture: %1"), *cause);
    } else if (read.picture) {
        m_shell.notices.clearTold();
        m_tracer.open(std::get<QImage>(std::move(*read.picture)), {}, [this, path, fail](const QString &refusal) {
            m_shell.commands.refresh();
            if (!refusal.isEmpty())
                return fail(tr("Could not read the picture: %1"), refusal);
            if (!path.isEmpty())
                m_dialogs.noteRecentFile(path);
            finishFirst();
        });
        m_shell.commands.refresh();
    } else if (read.boards.list.empty() && !read.boards.needsEncoding()) {
        fail(tr("Could not read a board from the text: %1"), Texts::oneLine(read.boards.refusal.value().text()));
    } else if (read.boards.isPlain()) {
        open(read.digest, std::move(read.boards.list.front().reading));
    } else {
        auto *dialog = new ReadingsDialog(path.isEmpty() ? tr("The text") : name, read.bytes, std::move(read.boards),
                                          &m_dialogs.window());
        connect(dialog, &QDialog::accepted, this,
                [this, dialog, digest = read.digest] { open(digest, dialog->takeChoice()); });
        connect(dialog, &QDialog::rejected, this, [this] { finishFirst(); });
        dialog->open();
    }
}

void Importer::open(const QByteArray &digest, Reading reading)
{
    const Request request = m_requests.front();
    if (request.path.isEmpty()) {
        m_launcher.open(std::move(reading), {}, request.destination);
    } else {
        m_launcher.open(std::move(reading), {absolutePath(request.path), digest}, request.destination);
        m_dialogs.noteRecentFile(request.path);
    }
    finishFirst();
}

} // namespace fliptile
