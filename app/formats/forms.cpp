#include "formats/forms.h"

#include "formats/common/gridspelling.h"
#include "formats/exact/flipid.h"
#include "formats/exact/fliptilewriter.h"
#include "formats/reader.h"

#include <algorithm>

namespace fliptile {

namespace {

constexpr Spelling packed{"", 0, "\n", "\n"};
constexpr Spelling commas{"", ',', "\n", "\n"};
constexpr Spelling arrays{"[[", ',', "],[", "]]\n"};
/// JSON has no bare word for a hole.
constexpr Spelling rowStrings{"[\"", 0, "\",\"", "\"]\n"};

/// One quoted field, with an apostrophe before anything that a spreadsheet would take for a formula.
std::string csvTitle(const std::string &title)
{
    QString text = printable(QString::fromStdString(title).simplified());
    if (!text.isEmpty() && QStringView(formulaStarts).contains(text.front()))
        text.prepend(u'\'');
    return '"' + text.replace(u'"', QStringLiteral("\"\"")).toStdString() + "\"\n";
}

/// What stands above each board of a grid or a table.
enum class Heading : std::uint8_t { None, Title, Number };

std::string blocksText(const PuzzleList &puzzles, const Spelling &spelling, Heading heading)
{
    std::string out;
    for (std::size_t index = 0; index < puzzles.size() && std::ssize(out) <= maxInputBytes; ++index) {
        const Puzzle puzzle = puzzles[index];
        if (index > 0)
            out += '\n';
        if (heading == Heading::Title && !puzzle.title.empty())
            out += csvTitle(puzzle.title);
        else if (heading != Heading::None)
            out.append("Board ").append(std::to_string(index + 1)).append("\n");
        appendGrid(out, puzzle.board, spelling, puzzle.rules.holes);
    }
    return out;
}

/// Also true of a text past the limit, which is refused for that.
bool readsBackAs(const std::string &text, const PuzzleList &puzzles)
{
    if (std::ssize(text) > maxInputBytes)
        return true;
    const ReadResult result =
        readBoards(QByteArray::fromRawData(text.data(), std::ssize(text)), {}, {}, Holding::Deferred);
    const auto *reading = std::get_if<Reading>(&result);
    std::size_t index = 0;
    return reading != nullptr && reading->deferred.size() == puzzles.size()
           && !reading->deferred.anyOf([&](const Puzzle &read) { return !read.posesSameAs(puzzles[index++]); });
}

/// Only the reader knows which blocks it can tell apart, and which titles it would take for rows.
std::optional<std::string> readableBlocks(const PuzzleList &puzzles, const Spelling &spelling,
                                          const std::vector<Heading> &headings)
{
    for (const Heading heading : headings) {
        if (std::string text = blocksText(puzzles, spelling, puzzles.size() == 1 ? Heading::None : heading);
            readsBackAs(text, puzzles))
            return text;
    }
    return std::nullopt;
}

template <typename Append>
std::optional<std::string> oneAfterAnother(const PuzzleList &puzzles, Append append)
{
    std::string out;
    bool hasHoles = false;
    for (std::size_t index = 0; index < puzzles.size() && std::ssize(out) <= maxInputBytes; ++index) {
        const Puzzle puzzle = puzzles[index];
        hasHoles |= !puzzle.rules.holes.isEmpty();
        append(out, puzzle);
    }
    // Holes read back only where they are a third symbol.
    return !hasHoles || readsBackAs(out, puzzles) ? std::optional(std::move(out)) : std::nullopt;
}

std::optional<std::string> writeContestText(const DeferredDocument &document)
{
    return oneAfterAnother(document.puzzles, [](std::string &out, const Puzzle &puzzle) {
        const Size size = puzzle.board.size();
        out.append(std::to_string(size.rows)).append(" ").append(std::to_string(size.columns)).append("\n");
        appendGrid(out, puzzle.board, spacedDigits, puzzle.rules.holes);
    });
}

std::optional<std::string> writeBareGrid(const DeferredDocument &document)
{
    return readableBlocks(document.puzzles, packed, {Heading::None});
}

std::optional<std::string> writeCsv(const DeferredDocument &document)
{
    const bool titled = document.puzzles.anyOf([](const Puzzle &each) { return !each.title.empty(); });
    std::optional<std::string> text =
        readableBlocks(document.puzzles, commas, {titled ? Heading::Title : Heading::None, Heading::Number});
    // Without a byte-order mark, a spreadsheet takes the file for its system's own encoding.
    if (text && std::ranges::any_of(*text, [](char byte) { return uchar(byte) >= 0x80; }))
        text->insert(0, "\xef\xbb\xbf");
    return text;
}

std::optional<std::string> writeNestedArrays(const DeferredDocument &document)
{
    return oneAfterAnother(document.puzzles, [](std::string &out, const Puzzle &puzzle) {
        appendGrid(out, puzzle.board, puzzle.rules.holes.isEmpty() ? arrays : rowStrings, puzzle.rules.holes);
    });
}

std::optional<std::string> writeFlipIds(const DeferredDocument &document)
{
    return oneAfterAnother(document.puzzles, [](std::string &out, const Puzzle &puzzle) {
        out.append(reading::viewOf(reading::flipId(puzzle))).append("\n");
    });
}

std::optional<std::string> writeFliptile(const DeferredDocument &document)
{
    return fliptileText(document);
}

using Holds = FormRow::Holds;

constexpr FormRow formTable[] = {
    {Form::ContestText, "text", QT_TRANSLATE_NOOP("Formats", "Contest text"), "txt in", Holds::PlainBoards,
     writeContestText},
    {Form::BareGrid, "grid", QT_TRANSLATE_NOOP("Formats", "Bare grid"), "txt", Holds::PlainBoards, writeBareGrid},
    {Form::Csv, "csv", QT_TRANSLATE_NOOP("Formats", "CSV table"), "csv", Holds::PlainBoards, writeCsv},
    {Form::NestedArrays, "json", QT_TRANSLATE_NOOP("Formats", "Nested arrays"), "json", Holds::PlainBoards,
     writeNestedArrays},
    {Form::FlipId, "flip", QT_TRANSLATE_NOOP("Formats", "Flip game ID"), "txt", Holds::FlipRules, writeFlipIds},
    {Form::Fliptile, "fliptile", QT_TRANSLATE_NOOP("Formats", "Fliptile file"), "fliptile", Holds::Everything,
     writeFliptile},
};

} // namespace

QString FormRow::label() const
{
    return Formats::tr(title);
}

QStringList FormRow::suffixList() const
{
    return QString::fromLatin1(suffixes).split(u' ');
}

std::span<const FormRow> forms()
{
    return formTable;
}

const FormRow &rowOf(Form form)
{
    return *std::ranges::find(formTable, form, &FormRow::form);
}

} // namespace fliptile
