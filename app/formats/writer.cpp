#include "formats/writer.h"

#include "formats/flipid.h"
#include "formats/input.h"
#include "formats/names.h"
#include "formats/native.h"

namespace fliptile {

namespace {

using reading::Text;
using Puzzles = std::vector<Puzzle>;

/// How a grid is spelled: what stands before, between and after the rows, and between the cells.
struct Spelling {
    Text open;
    char betweenCells; ///< 0 for nothing
    Text betweenRows;
    Text close;
};
constexpr Spelling spaced{"", ' ', "\n", "\n"};
constexpr Spelling packed{"", 0, "\n", "\n"};
constexpr Spelling commas{"", ',', "\n", "\n"};
constexpr Spelling arrays{"[[", ',', "],[", "]]\n"};
constexpr Spelling strings{"[\"", 0, "\", \"", "\"]"};

void appendGrid(std::string &out, const Grid &grid, const Spelling &spelling)
{
    const auto [rows, columns] = grid.size();
    if (grid.values().empty())
        return;
    const std::size_t start = out.size();
    out.resize(start + spelling.open.size() + grid.values().size() + (rows - 1) * spelling.betweenRows.size()
               + std::size_t{spelling.betweenCells != 0} * rows * (columns - 1) + spelling.close.size());
    char *to = std::copy(spelling.open.begin(), spelling.open.end(), out.data() + start);
    const Grid::Value *value = grid.values().data();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (column > 0 && spelling.betweenCells != 0)
                *to++ = spelling.betweenCells;
            *to++ = static_cast<char>('0' + *value++);
        }
        for (const char byte : row + 1 < rows ? spelling.betweenRows : spelling.close)
            *to++ = byte;
    }
}

/// Escapes every control character, so that a title can steer neither the JSON nor a terminal.
void appendTitle(std::string &out, const std::string &title)
{
    const QString text = QString::fromStdString(title);
    const QString shown = printable(text);
    QString escaped;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text.at(index);
        if (character != shown.at(index)) {
            escaped += QStringLiteral("\\u%1").arg(int{character.unicode()}, 4, 16, QLatin1Char('0'));
            continue;
        }
        if (character == u'"' || character == u'\\')
            escaped += u'\\';
        escaped += character;
    }
    out.append("\"title\": \"").append(escaped.toStdString()).append("\",");
}

void appendStencils(std::string &out, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    out += ", \"stencils\": [";
    for (int index = 0; index < size.cellCount(); ++index) {
        out += index == 0 ? "\n      [\"" : index % size.columns == 0 ? "],\n      [\"" : ", \"";
        for (int bit = 0; bit < 9; ++bit)
            out += (puzzle.rules.stencils[index] >> bit & 1) != 0 ? '1' : '0';
        out += '"';
    }
    out += "]]";
}

void appendPuzzle(std::string &out, const Puzzle &puzzle)
{
    out += "\n    {";
    if (!puzzle.title.empty()) {
        appendTitle(out, puzzle.title);
        out += ' ';
    }
    if (puzzle.goal != Goal::Off)
        out.append("\"goal\": \"").append(nameOf(puzzle.goal)).append("\", ");
    if (puzzle.rules.shape != Shape::Cross)
        out.append("\"shape\": \"").append(nameOf(puzzle.rules.shape)).append("\", ");
    if (puzzle.rules.wrap)
        out += "\"wrap\": true, ";
    if (puzzle.rules.colors != 2)
        out.append("\"colors\": ").append(std::to_string(puzzle.rules.colors)).append(", ");
    out += "\"board\": ";
    appendGrid(out, puzzle.board, strings);
    if (puzzle.rules.shape == Shape::PerCell)
        appendStencils(out, puzzle);
    out += '}';
}

/// Not QJsonDocument, which would sort the version after the puzzles and put each row on a line of its own.
std::string nativeText(const Document &document)
{
    std::string out =
        "{\n  \"format\": \"fliptile\",\n  \"version\": " + std::to_string(reading::nativeVersion) + ",\n  ";
    if (!document.title.empty()) {
        appendTitle(out, document.title);
        out += "\n  ";
    }
    out += "\"puzzles\": [";
    for (const Puzzle &puzzle : document.puzzles) {
        if (&puzzle != &document.puzzles.front())
            out += ',';
        appendPuzzle(out, puzzle);
    }
    out += "\n  ]";
    if (document.history) {
        out.append(",\n  \"history\": {\"played\": ")
            .append(std::to_string(document.history->played))
            .append(", \"moves\": [");
        for (const Cell &move : document.history->moves) {
            out += &move == &document.history->moves.front() ? "[" : ", [";
            out.append(std::to_string(move.row)).append(", ").append(std::to_string(move.column)).append("]");
        }
        out += "]}";
    }
    return out + "\n}\n";
}

/// One quoted field, with an apostrophe before anything that a spreadsheet would take for a formula.
std::string csvTitle(const std::string &title)
{
    QString text = printable(QString::fromStdString(title).simplified());
    if (!text.isEmpty() && QStringView(u"=+-@'＝＋－＠").contains(text.front()))
        text.prepend(u'\'');
    return '"' + text.replace(u'"', QStringLiteral("\"\"")).toStdString() + "\"\n";
}

/// What stands above each board of a grid or a table.
enum class Heading : std::uint8_t { None, Title, Number };

std::string blocksText(const Puzzles &puzzles, const Spelling &spelling, Heading heading)
{
    std::string out;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (index > 0)
            out += '\n';
        if (heading == Heading::Title && !puzzles[index].title.empty())
            out += csvTitle(puzzles[index].title);
        else if (heading != Heading::None)
            out.append("Board ").append(std::to_string(index + 1)).append("\n");
        appendGrid(out, puzzles[index].board, spelling);
    }
    return out;
}

bool readsBackAs(const std::string &text, const Puzzles &puzzles)
{
    const ReadResult result = readBoards(QByteArray::fromRawData(text.data(), std::ssize(text)));
    const auto *reading = std::get_if<Reading>(&result);
    return reading != nullptr
           && std::ranges::equal(reading->document.puzzles, puzzles, {}, &Puzzle::board, &Puzzle::board);
}

/// Only the reader knows which blocks it can tell apart, and which titles it would take for rows.
std::optional<std::string> readableBlocks(const Puzzles &puzzles, const Spelling &spelling,
                                          const std::vector<Heading> &headings)
{
    if (puzzles.size() == 1)
        return blocksText(puzzles, spelling, Heading::None);
    for (const Heading heading : headings) {
        if (std::string text = blocksText(puzzles, spelling, heading);
            std::ssize(text) > maxInputBytes || readsBackAs(text, puzzles))
            return text;
    }
    return std::nullopt;
}

std::optional<Refusal> refusalOf(const Puzzle &puzzle, Form form)
{
    const Size size = puzzle.board.size();
    if (puzzle.goal != Goal::Off)
        return Refusal{Formats::tr("This form cannot hold a goal other than turning every cell off.")};
    if (puzzle.rules.colors != 2)
        return Refusal{Formats::tr("This form cannot hold three colours.")};
    if (form != Form::FlipId)
        return puzzle.rules.isClassic()
                   ? std::nullopt
                   : std::optional(Refusal{Formats::tr("This form holds only the classic rules.")});
    if (std::max(size.rows, size.columns) > reading::longestFlipSide) {
        return Refusal{Formats::tr("%1 is past the limit of %2 for a Flip ID.")
                           .arg(sizeText(size), sizeText({reading::longestFlipSide, reading::longestFlipSide})),
                       puzzle.rules.isClassic() ? Form::ContestText : Form::Fliptile};
    }
    if (reading::rulesAsFlipReads(puzzle.rules, size) != puzzle.rules)
        return Refusal{
            Formats::tr("On this %1 board, a Flip ID cannot tell these rules from simpler ones.").arg(sizeText(size))};
    return std::nullopt;
}

/// Stops soon after the text has passed the limit for reading.
std::string linesText(const Puzzles &puzzles, Form form)
{
    std::string out;
    for (auto puzzle = puzzles.begin(); puzzle != puzzles.end() && std::ssize(out) <= maxInputBytes; ++puzzle) {
        const Size size = puzzle->board.size();
        if (form == Form::ContestText)
            out.append(std::to_string(size.rows)).append(" ").append(std::to_string(size.columns)).append("\n");
        if (form == Form::FlipId)
            out.append(reading::viewOf(reading::flipId(*puzzle))).append("\n");
        else
            appendGrid(out, puzzle->board, form == Form::ContestText ? spaced : arrays);
    }
    return out;
}

std::optional<std::string> textOf(const Document &document, Form form)
{
    const Puzzles &puzzles = document.puzzles;
    if (form == Form::Fliptile)
        return nativeText(document);
    if (form == Form::BareGrid)
        return readableBlocks(puzzles, packed, {Heading::None});
    if (form != Form::Csv)
        return linesText(puzzles, form);
    const bool titled =
        std::any_of(puzzles.begin(), puzzles.end(), [](const Puzzle &puzzle) { return !puzzle.title.empty(); });
    return readableBlocks(puzzles, commas, {titled ? Heading::Title : Heading::None, Heading::Number});
}

} // namespace

std::variant<QByteArray, Refusal> writeBoards(const Document &document, Form form)
{
    if (document.puzzles.empty())
        return Refusal{Formats::tr("There is no board to write.")};
    if (form != Form::Fliptile) {
        if (document.history)
            return writeBoards(atCurrentPosition(document), form);
        const auto isPlain = [](const Puzzle &puzzle) { return puzzle.goal == Goal::Off && puzzle.rules.isClassic(); };
        for (const Puzzle &puzzle : document.puzzles) {
            if (std::optional<Refusal> refusal = refusalOf(puzzle, form)) {
                if (!std::all_of(document.puzzles.begin(), document.puzzles.end(), isPlain))
                    refusal->instead = Form::Fliptile;
                return *refusal;
            }
        }
    }
    const std::optional<std::string> text = textOf(document, form);
    if (!text)
        return Refusal{Formats::tr("Without their sizes, these boards would not read back as they are."),
                       Form::ContestText};
    if (std::ssize(*text) > maxInputBytes) {
        return Refusal{Formats::tr("In this form the boards would pass the limit of %1 MiB, and not read back.")
                           .arg(maxInputBytes >> 20),
                       form == Form::Fliptile ? Form::BareGrid : Form::Fliptile};
    }
    return QByteArray::fromStdString(*text);
}

QByteArray planText(const Plan &plan)
{
    std::string out;
    appendGrid(out, plan, spaced);
    return QByteArray::fromStdString(out);
}

} // namespace fliptile
