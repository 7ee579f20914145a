#include "ui/files/importer.h"

#include "formats/common/messages.h"
#include "formats/io/filenames.h"
#include "formats/morecolors.h"
#include "ui/dialogs/readingsdialog.h"
#include "ui/theme/theme.h"
#include "ui/words/texts.h"
#include "vision/picturefile.h"

#include <QFileInfo>
#include <QMimeData>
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

/// A spreadsheet offers a picture of its cells beside their text, and a browser the address of its picture.
bool isMeantAsPicture(const QMimeData &data)
{
    return data.hasImage() && (data.hasUrls() || data.text().trimmed().isEmpty() || data.text().contains(u"://"));
}

/// The picture as its source encoded it, so that its size can be checked before it is decoded. Empty if there is none.
QByteArray encodedPicture(const QMimeData &data)
{
    QStringList types = data.formats().filter(QLatin1String("image/"));
    std::stable_partition(types.begin(), types.end(), [](const QString &type) { return type == u"image/png"; });
    for (const QString &type : std::as_const(types)) {
        if (QByteArray bytes = data.data(type); isPicture(bytes))
            return bytes;
    }
    return {};
}

QList<QColor> ownColors()
{
    QList<QColor> colors;
    for (int value = 1; value < mostColors; ++value)
        colors << Theme::dark().fillOf(value, mostColors);
    return colors;
}

std::variant<Traced, QString> tracedFrom(std::variant<QImage, QString> decoded, const std::stop_token &stop)
{
    if (const auto *cause = std::get_if<QString>(&decoded))
        return *cause;
    return trace(std::get<QImage>(std::move(decoded)), ownColors(), stop);
}

} // namespace

Importer::Importer(const Shell &shell, const FileDialogs &dialogs, Launcher &launcher, Tracer &tracer)
    : QObject(&dialogs.window()), m_shell(shell), m_dialogs(dialogs), m_launcher(launcher), m_tracer(tracer)
{
}

void Importer::chooseFile()
{
    // The content decides a file's form, so the dialog hides no file.
    m_dialogs.askToOpen(tr("Import"), [this](const QString &path) { openFile(path); });
}

void Importer::openBytes(const QByteArray &bytes)
{
    read({}, [bytes](const std::stop_token &) { return bytes; });
}

void Importer::openFile(const QString &path)
{
    read(path, [path](const std::stop_token &stop) { return readInput(path, stop); });
    m_shell.status.flash(tr("Reading %1…").arg(shownFileName(path)));
    m_shell.commands.refresh();
}

void Importer::playFile(const QString &path)
{
    openFile(path);
    m_destination = Launcher::Destination::Play;
}

void Importer::openData(const QMimeData *data)
{
    if (!canOpen(data))
        return m_shell.notices.tell(tr("The clipboard holds no text, picture or file to read a board from."));
    if (const QStringList paths = localFiles(*data); !paths.isEmpty()) {
        openFile(paths.first());
        if (paths.size() > 1)
            m_notes << tr("Only the first of the %n file(s) was opened.", nullptr, static_cast<int>(paths.size()));
        return;
    }
    if (!isMeantAsPicture(*data))
        read({}, [text = data->text()](const std::stop_token &) { return text.toUtf8(); });
    else if (const QByteArray bytes = encodedPicture(*data); !bytes.isEmpty())
        openBytes(bytes);
    else
        readPicture(data->imageData().value<QImage>());
}

bool Importer::canOpen(const QMimeData *data)
{
    return data && (data->hasText() || data->hasImage() || !localFiles(*data).isEmpty());
}

void Importer::cancel()
{
    m_task.cancel();
    m_shell.status.flash({});
}

void Importer::read(const QString &path, const std::function<InputResult(const std::stop_token &)> &input)
{
    struct Read {
        QByteArray bytes;
        ReadResult boards;
        ReadOptions options;
        QByteArray digest;
        std::optional<std::variant<Traced, QString>> picture;
    };
    m_notes.clear();
    m_destination = Launcher::Destination::PageOnShow;
    m_task.run(
        [input](const std::stop_token &stop) -> Read {
            const InputResult result = input(stop);
            const auto *bytes = std::get_if<QByteArray>(&result);
            if (!bytes)
                return {.boards = std::get<ReadError>(result)};
            if (isPicture(*bytes))
                return {.picture = tracedFrom(decodePicture(*bytes), stop)};
            Read text{*bytes, readBoards(*bytes, {}, stop), {}, PackFile::digestOf(*bytes)};
            if (const auto *error = std::get_if<ReadError>(&text.boards)) {
                text.options.rules.colors = colorsThatFit(*bytes, {}, *error);
                if (text.options.rules.colors)
                    text.boards = readBoards(*bytes, text.options, stop);
            }
            return text;
        },
        [this, path](Read read) {
            if (read.picture)
                receivePicture(path, std::move(*read.picture));
            else
                receive({path, read.digest}, read.bytes, std::move(read.boards), read.options);
        },
        [this, path](const QString &cause) { receive({path}, {}, ReadError{.cause = cause}); });
}

void Importer::readPicture(const QImage &picture)
{
    m_notes.clear();
    if (const std::optional<QString> refusal = refusalOf(picture.size()))
        return receivePicture({}, *refusal);
    m_task.run([picture](const std::stop_token &stop) { return trace(picture, ownColors(), stop); },
               [this](Traced traced) { receivePicture({}, std::move(traced)); },
               [this](const QString &cause) { receivePicture({}, cause); });
}

void Importer::receivePicture(const QString &path, std::variant<Traced, QString> result)
{
    m_shell.status.flash({});
    m_shell.commands.refresh();
    if (const auto *cause = std::get_if<QString>(&result)) {
        m_shell.notices.tell(path.isEmpty() ? tr("Could not read the picture: %1").arg(*cause)
                                            : tr("Could not open %1: %2").arg(printable(shownFileName(path)), *cause));
        return;
    }
    m_shell.notices.clearTold();
    m_tracer.open(std::get<Traced>(std::move(result)));
    if (!path.isEmpty())
        m_dialogs.noteRecentFile(path);
    m_shell.notices.tell(m_notes.join(u'\n'));
}

void Importer::receive(const PackFile &file, const QByteArray &bytes, ReadResult result, const ReadOptions &options)
{
    m_shell.status.flash({});
    m_shell.commands.refresh();
    const QString &path = file.path;
    const QString name = printable(shownFileName(path));
    if (const auto *error = std::get_if<ReadError>(&result)) {
        const QString cause = Texts::oneLine(error->text());
        m_shell.notices.tell(path.isEmpty() ? tr("Could not read a board from the text: %1").arg(cause)
                                            : tr("Could not open %1: %2").arg(name, cause));
    } else if (auto *reading = std::get_if<Reading>(&result);
               reading != nullptr && reading->notes.isEmpty() && !options.rules.colors) {
        open(file, std::move(*reading), m_destination);
    } else {
        auto *dialog = new ReadingsDialog(path.isEmpty() ? tr("The text") : name, bytes, std::move(result), options,
                                          &m_dialogs.window());
        connect(dialog, &QDialog::accepted, this,
                [this, dialog, file, destination = m_destination] { open(file, dialog->takeChoice(), destination); });
        dialog->open();
    }
}

void Importer::open(const PackFile &file, Reading reading, Launcher::Destination destination)
{
    if (file.path.isEmpty()) {
        m_launcher.open(std::move(reading), {}, destination);
    } else {
        m_launcher.open(std::move(reading), {QFileInfo(file.path).absoluteFilePath(), file.digest}, destination);
        m_dialogs.noteRecentFile(file.path);
    }
    m_shell.notices.tell(m_notes.join(u'\n'));
}

} // namespace fliptile
