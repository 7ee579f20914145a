#include "game/storage/boardfiles.h"

#include "formats/reader.h"
#include "formats/writer.h"
#include "game/storage/json.h"
#include "game/storage/statefile.h"

#include <QCryptographicHash>

namespace fliptile {

namespace {

/// A pack can be larger as `.fliptile` than in the form it came in, so it is stored in parts that the reader's limit
/// on the size of a file is sure to admit. The first is small enough for a list to read as it scrolls.
constexpr std::size_t bytesInFirstPart = std::size_t{1} << 20;
constexpr std::size_t bytesPerPart = std::size_t{16} << 20;

std::size_t mostBytesFor(const Puzzle &puzzle)
{
    const std::size_t board = 16 * static_cast<std::size_t>(puzzle.board.size().rows) + puzzle.board.values().size();
    std::size_t bytes = 512 + 6 * puzzle.title.size() + 3 * board + 16 * puzzle.rules.stencils.size();
    for (const std::vector<int> &places : puzzle.rules.links)
        bytes += 16 + 6 * places.size();
    return bytes;
}

QString nameFor(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex()) + ".fliptile";
}

} // namespace

std::variant<QStringList, SaveError> writeBoardFiles(const QDir &folder, std::span<const Puzzle> puzzles)
{
    QStringList files;
    for (auto next = puzzles.begin(); next != puzzles.end();) {
        Document part;
        const std::size_t most = files.isEmpty() ? bytesInFirstPart : bytesPerPart;
        for (std::size_t bytes = 0; next != puzzles.end() && bytes < most; ++next) {
            bytes += mostBytesFor(*next);
            part.puzzles.push_back(*next);
        }
        const auto written = writeBoards(part, Form::Fliptile);
        if (const auto *refusal = std::get_if<Refusal>(&written))
            return SaveError{refusal->cause};
        const auto &bytes = std::get<QByteArray>(written);
        files << nameFor(bytes);
        if (const std::optional<SaveError> error = saveStoredFile(folder.filePath(files.last()), bytes))
            return *error;
    }
    return files;
}

std::vector<Puzzle> readBoardFiles(const QDir &folder, const QStringList &names, ReadDepth depth)
{
    std::vector<Puzzle> puzzles;
    for (const QString &name : names) {
        if (depth == ReadDepth::Bare || (depth == ReadDepth::Glance && !puzzles.empty()))
            break;
        const QByteArray bytes = readStoredFile(folder.filePath(QFileInfo(name).fileName())).value_or(QByteArray());
        json::require(nameFor(bytes) == name);
        // These are the bytes that were written, so a failure to read them, as for lack of memory, is no damage.
        ReadResult result = readBoards(bytes);
        if (const auto *error = std::get_if<ReadError>(&result))
            throw Unreadable(error->cause);
        json::require(std::holds_alternative<Reading>(result));
        std::ranges::move(std::get<Reading>(result).document.puzzles, std::back_inserter(puzzles));
    }
    return puzzles;
}

} // namespace fliptile
