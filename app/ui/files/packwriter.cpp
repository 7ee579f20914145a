#include "ui/files/packwriter.h"

#include "formats/io/filenames.h"
#include "formats/io/readfile.h"
#include "formats/packfile.h"
#include "formats/writer.h"
#include "ui/words/texts.h"

#include <QDir>
#include <QFileInfo>

namespace fliptile {

namespace {

/// Empty if there is no ordinary file, or it cannot be read.
QByteArray digestOnDisk(const QString &path)
{
    const InputResult input = isOrdinaryFile(path) ? readInput(path) : InputResult(ReadError());
    const auto *bytes = std::get_if<QByteArray>(&input);
    return bytes ? PackFile::digestOf(*bytes) : QByteArray();
}

std::vector<FileType> packTypes()
{
    return {{PackWriter::tr("Fliptile pack"), {"fliptile"}}};
}

} // namespace

void PackWriter::save(const WorkId &id)
{
    const PackFile file = m_shelf.find(id)->file;
    if (file.path.endsWith(u".fliptile", Qt::CaseInsensitive))
        write(id, file.path, file.digest);
    else
        saveAs(id);
}

void PackWriter::saveAs(const WorkId &id)
{
    m_parts.dialogs.askToSave(
        {tr("Save the pack"), suggestedFileName(m_shelf.find(id)->pack->title), packTypes()},
        [this, id](const auto &to) { write(id, QFileInfo(to.path).absoluteFilePath(), std::nullopt); });
}

void PackWriter::write(const WorkId &id, const QString &path, const std::optional<QByteArray> &expected)
{
    const ShelvedPack *shelved = m_shelf.find(id);
    if (!shelved)
        return;
    const PackPointer pack = shelved->pack;
    const QString name = shownFileName(path);
    const auto digest = std::make_shared<QByteArray>();
    const auto make = [=]() -> FileWriter::Content {
        if (expected && fileExists(path)) {
            if (digestOnDisk(path) != *expected)
                return tr("%1 has changed on disk since it was opened, so it is left as it is. Your pack is kept here: "
                          "Save as can replace that file, or make another.")
                    .arg(name);
            if (const auto read = readPackToChange(path); std::holds_alternative<ReadError>(read))
                return tr("%1 is left as it is: %2. Save as can make another file.")
                    .arg(name, Texts::oneLine(std::get<ReadError>(read).text()));
        }
        const std::variant<QByteArray, Refusal> written =
            writeBoards({pack->title.toStdString(), pack->puzzles}, Form::Fliptile);
        if (const auto *refusal = std::get_if<Refusal>(&written))
            return tr("Could not write %1: %2").arg(name, refusal->cause);
        *digest = PackFile::digestOf(std::get<QByteArray>(written));
        return std::get<QByteArray>(written);
    };
    m_parts.writer.write(path, make, [=, this] {
        m_shelf.noteSaved(id, pack, {path, *digest});
        m_parts.dialogs.noteRecentFile(path);
        return QString();
    });
}

void PackWriter::addToPack(const Puzzle &puzzle)
{
    m_parts.dialogs.askToSave({.title = tr("Add to a pack"),
                               .suggestion = m_lastPack.isEmpty() ? suggestedFileName(tr("My puzzles")) : m_lastPack,
                               .types = packTypes(),
                               .addsToFile = true},
                              [this, start = puzzle.beforeCounting()](const auto &to) {
                                  append(QFileInfo(to.path).absoluteFilePath(), start);
                              });
}

void PackWriter::append(const QString &path, const Puzzle &puzzle)
{
    struct Outcome {
        Pack pack;
        QByteArray before;
        QByteArray after;
    };
    const QString name = shownFileName(path);
    const auto outcome = std::make_shared<Outcome>();
    const auto make = [=]() -> FileWriter::Content {
        const auto cannotAdd = [&name](const QString &cause) {
            return tr("Could not add to %1: %2").arg(name, Texts::oneLine(cause));
        };
        outcome->before = digestOnDisk(path);
        std::variant<Document, ReadError> read = readPackToChange(path);
        if (const auto *error = std::get_if<ReadError>(&read))
            return cannotAdd(error->text());
        auto &document = std::get<Document>(read);
        document.puzzles.push_back(puzzle);
        const std::variant<QByteArray, Refusal> written = writeBoards(document, Form::Fliptile);
        if (const auto *refusal = std::get_if<Refusal>(&written))
            return cannotAdd(refusal->cause);
        outcome->after = PackFile::digestOf(std::get<QByteArray>(written));
        outcome->pack = {document.title.empty() ? QFileInfo(path).completeBaseName()
                                                : QString::fromStdString(document.title),
                         std::move(document.puzzles)};
        return std::get<QByteArray>(written);
    };
    m_parts.writer.write(path, make, [=, this] {
        m_lastPack = path;
        m_shelf.noteAppended(outcome->pack, {path, outcome->after}, outcome->before);
        m_parts.dialogs.noteRecentFile(path);
        return tr("%1 now has %n puzzle(s)", nullptr, static_cast<int>(outcome->pack.puzzles.size())).arg(name);
    });
}

} // namespace fliptile
