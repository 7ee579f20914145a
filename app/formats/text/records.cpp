#include "formats/text/records.h"

#include "formats/text/lines/arrayscanner.h"

namespace fliptile::reading {

namespace {

std::uint8_t capped(int count)
{
    return static_cast<std::uint8_t>(std::min(count, 0xff));
}

/// The plan for a board with links may be one line of places, and longer than any side of a grid.
void checkRoom(Text line, qint64 rows, qint64 columns)
{
    if (rows * columns > mostLinkedPlaces)
        checkLimit(line, rows, columns);
}

/// Digits alone, numbers side by side, or a header with mostly cells after it.
bool isNumeric(const Cells &cells, const Alphabet &alphabet)
{
    Fields fields = cells.fields;
    if (cells.fieldCount == 1)
        return consistsOf(fields.rest(), "0123456789") || numberOf(fields.rest());
    if (consistsOf(fields.rest(), "0123456789.,;|\" \t"))
        return true;
    if (!numberOf(afterAny(fields.take(), "-")) || !numberOf(afterAny(fields.take(), "-")))
        return false;
    const Cells rest(fields.rest(), alphabet);
    return rest.strays * 2 <= rest.width();
}

/// A border of a table, or the line under a Markdown table's head.
bool isTableFrame(Text line)
{
    static const auto frame = pattern(R"(^(?=.*?[-=─━═])(?=.*?(?![─━═])[|+─-╿])[-=|+: \t─-╿]++$)");
    return stringOf(line).contains(frame);
}

int cellsInAtom(Text atom, const Alphabet &alphabet)
{
    int count = 0;
    for (Text rest = atom; !rest.empty(); ++count) {
        if (!alphabet.has(folded(takeCharacter(rest))))
            return alphabet.has(symbolOf(atom)) ? 1 : 0;
    }
    return count;
}

/// What may stand between the cells of a row, or the rows of a board on one line.
constexpr Text glue = " \t,;|/&\"'";

/// Adds the quotes round the cells and their empty fields, but not the delimiter that parts them from a label.
Text withMargins(Text cells, Text line)
{
    const auto isGlue = [](char byte) { return contains(glue, byte); };
    const Text left = trailing(between(line.data(), cells.data()), isGlue);
    const Text right = leading(between(endOf(cells), endOf(line)), isGlue);
    const bool isQuoted = !left.empty() && isQuote(left.back()) && right.starts_with(left.back());
    const char *begin = cells.data() - (isQuoted ? 1 : 0);
    const char *end = endOf(cells) + (isQuoted ? 1 : 0);
    if (const std::size_t at = left.find_first_of(",;\t|"); at != Text::npos)
        begin = left.data() == line.data() ? left.data() : left.data() + at + (left[at] == '|' ? 0 : 1);
    if (const std::size_t at = right.find_last_of(",;\t|"); at != Text::npos)
        end = endOf(right) == endOf(line) ? endOf(right) : right.data() + at + (right[at] == '|' ? 1 : 0);
    // A slash that leads nowhere belongs to a date, a path or a damaged board.
    return left.ends_with('/') || right.starts_with('/') ? Text() : between(begin, end);
}

/// The stretch of a line that holds the most cells with nothing but glue between them.
Text longestStretch(Text line, const Alphabet &alphabet)
{
    Text best;
    Text stretch;
    int most = 0;
    int count = 0;
    bool inWord = false;
    for (Text rest = line; !rest.empty();) {
        if (const Text boxes = bracketedCells(rest); !boxes.empty())
            return boxes;
        const Text atom = takeAtom(rest);
        // The dots of "wait..." are no cells.
        const int cells = inWord && !isDigit(atom.front()) && atom.size() == 1 ? 0 : cellsInAtom(atom, alphabet);
        inWord = cells == 0 && (isLetter(atom.back()) || (inWord && alphabet.has(symbolOf(atom))));
        if (cells == 0) {
            count = contains(glue, atom) ? count : 0;
            continue;
        }
        stretch = between(count == 0 ? atom.data() : stretch.data(), rest.data());
        if ((count += cells) > most)
            std::tie(best, most) = std::pair(stretch, count);
    }
    return best.empty() ? best : withMargins(best, line);
}

class Splitter
{
public:
    explicit Splitter(Records &records) : m_records(records), m_alphabet(records.alphabet) {}

    void add(const Piece &piece)
    {
        switch (piece.kind) {
        case Piece::Kind::Line:
            addLine(piece.text);
            m_lineAbove = piece.text;
            break;
        case Piece::Kind::List:
            m_next.listed = true;
            m_records.assign(m_next, piece.text);
            push();
            break;
        case Piece::Kind::Code:
            addCode(piece.text);
            break;
        case Piece::Kind::ArrayRow:
            addArrayRow(piece.text);
            break;
        case Piece::Kind::ArrayEnd:
            m_next.listed = true;
            if (m_next.kind == Kind::Board)
                m_records.place(m_next, piece.text, Kind::Board);
            push();
            m_inArray = false;
            break;
        case Piece::Kind::Brackets:
            m_records.claims.claim(piece.text, Part::Structure);
            break;
        }
    }

private:
    void addLine(Text line)
    {
        m_next.named = false;
        if (!line.empty() && m_records.assign(m_next, line) && m_next.kind == Kind::Row)
            return push();
        if (trimmed(line).empty() && !contains(line, '\t')) {
            m_next.blankLinesAbove = capped(m_next.blankLinesAbove + 1);
            m_next.parted |= contains(line, '\f');
        } else if (isFrame(line)) {
            m_records.claims.claim(line, Part::Structure);
            m_next.framedAbove = true;
        } else if (m_next.kind == Kind::Words && isCode(trimmed(line))) {
            addCode(line);
        } else {
            if (m_next.kind == Kind::Words && !isLabel(trimmed(line)))
                findCells(line);
            push();
        }
    }

    /// A line of an object, or of brackets that close one.
    static bool isCode(Text text)
    {
        return (consistsOf(text, "[]{}(),; \t") && text.find_first_not_of(text.front()) != Text::npos)
               || (text.size() == 1 && contains("[]{}()", text))
               || (contains("[{\"", text.front()) && contains(text, "\":"));
    }

    /// Where a dash is a cell, "---|---" may be a board, and "-|:|-" a damaged row.
    [[nodiscard]] bool isFrame(Text line)
    {
        m_cells.split(line, m_alphabet);
        if (m_alphabet.has('-') && m_cells.groupWidth == 1)
            return false;
        const bool belowBoard = !m_records.list.empty() && m_records.list.back().kind == Kind::Board;
        return isTableFrame(line) && (m_next.kind != Kind::Board || (contains(m_lineAbove, '|') && !belowBoard));
    }

    /// Whether the text beside the cells is a label or a title is for the run to say, unless it says so itself.
    void findCells(Text line)
    {
        const Role role = contains(line, ':') ? roleOf(line) : Role::Title;
        const bool isHeaded = role >= Role::Start && role <= Role::Output;
        const Text data = withoutComment(isHeaded ? line.substr(line.find(':') + 1) : line);
        m_next.certain = data.size() < line.size() && m_records.assign(m_next, data) && m_next.isData()
                         && (!isHeaded || role == Role::Input || m_next.width > 1);
        if (const Text stretch = m_next.certain ? Text() : longestStretch(line, m_alphabet); !stretch.empty())
            m_records.assign(m_next, stretch);
        const bool hasCells = m_next.width > 1 || m_next.emptyBefore > 0 || m_next.emptyAfter;
        m_next.beside = m_next.certain || (m_next.isData() && m_next.kind != Kind::Numbers && hasCells);
        if (!m_next.beside)
            m_records.assign(m_next, line);
    }

    void addArrayRow(Text row)
    {
        m_cells.split(row, m_alphabet);
        if (!std::exchange(m_inArray, true)) {
            m_next.firstCell = static_cast<std::uint32_t>(m_records.cells.size());
            std::tie(m_next.kind, m_next.rows, m_next.width) = std::tuple(Kind::Board, 0, m_cells.width());
        }
        if (m_next.kind == Kind::Foreign)
            return;
        if (m_cells.fieldCount == 0)
            refuseAt(row, Formats::tr("found an empty row, expected cells"));
        if (!m_cells.isRow() || m_cells.fields.emptyBefore > 0) {
            // The record keeps this row alone, to name it if the array turns out to be a damaged board.
            m_records.assign(m_next, row);
            m_next.kind = Kind::Foreign;
            m_next.width = m_cells.fieldCount > 1 ? m_cells.fieldCount + m_cells.emptyFields : m_cells.width();
            return;
        }
        checkRowWidth(row, m_next.rows + 1, m_cells.width(), m_next.width);
        checkRoom(row, ++m_next.rows, m_cells.width());
        m_records.cells.insert(m_records.cells.end(), m_cells.values.begin(), m_cells.values.end());
    }

    void addCode(Text code)
    {
        m_records.claims.claim(code, Part::Structure);
        if (consistsOf(code, ", \t"))
            return;
        const Text rest = trimmed(afterAny(code, ",;) \t"));
        m_cells.split(rest.substr(0, rest.find_first_of("]}")), m_alphabet);
        if (m_cells.isAllCells() && !isLabel(rest) && !consistsOf(rest, "-*"))
            refuseAt(rest, Formats::tr("found %1 outside the brackets of the array").arg(excerpt(rest)));
        m_records.place(m_next, code, Kind::Code);
        push();
        m_next.named = trimmedEnd(code).ends_with('=') || trimmedEnd(code).ends_with(':');
    }

    /// Spares the memory for the rest of a file whose first board is already past the limit.
    void push()
    {
        const std::deque<Record> &list = m_records.list;
        const Record &record = m_records.list.emplace_back(std::exchange(m_next, {}));
        const bool continues =
            list.size() == 1 || (record.width == list[0].width && !record.parted && record.blankLinesAbove == 0);
        m_isOneBlock &= record.kind == Kind::Row && continues;
        if (m_isOneBlock && !m_records.options.size && m_alphabet.size() == 2)
            checkRoom(m_records.textOf(record), std::ssize(list), record.width);
        if (Fields fields(list.size() == 1 && !record.listed ? m_records.textOf(record) : Text());
            record.kind == Kind::Numbers) {
            const std::array sides{numberOf(fields.take()), numberOf(fields.take())};
            if (sides[0] && sides[1] && fields.atEnd())
                checkHeaderLimit(m_records.textOf(record), *sides[0], *sides[1]);
        }
    }

    Records &m_records;
    const Alphabet &m_alphabet;
    Record m_next;
    Cells m_cells;
    Text m_lineAbove;
    bool m_inArray = false;
    bool m_isOneBlock = true;
};

} // namespace

Records::Records(Text whole, Alphabet symbols, ReadOptions given, std::stop_token stopper, bool findsArrays)
    : text(whole), alphabet(std::move(symbols)), options(std::move(given)), stop(std::move(stopper)), claims(whole)
{
    Splitter splitter(*this);
    for (Text rest = text; !findsArrays && !rest.empty();)
        splitter.add({Piece::Kind::Line, takeUntil(rest, '\n')});
    forEachPiece(findsArrays ? text : Text(), alphabet.holeMark(), stop, [&splitter](const Piece &piece) {
        splitter.add(piece);
        return true;
    });
}

Text Records::lineOf(const Record &record) const
{
    return record.beside ? firstLine(text.substr(text.substr(0, record.begin).rfind('\n') + 1)) : textOf(record);
}

void Records::place(Record &record, Text part, Kind kind) const
{
    record.begin = static_cast<std::uint32_t>(part.data() - text.data());
    record.end = record.begin + static_cast<std::uint32_t>(part.size());
    record.kind = kind;
}

bool Records::assign(Record &record, Text part)
{
    m_split.split(part, alphabet);
    const Fields &fields = m_split.fields;
    place(record, part, Kind::Words);
    record.firstCell = static_cast<std::uint32_t>(cells.size());
    record.width = m_split.width();
    record.rows = 1;
    record.delimiter = fields.delimiter;
    record.emptyBefore = capped(fields.emptyBefore);
    record.emptyInside = m_split.emptyFields > 0;
    record.emptyAfter = fields.emptyAfter > 0;
    record.hasWideGap = m_split.beforeGap > 0 && !fields.isTable();
    record.packed = m_split.fieldCount == 1;
    if (m_split.fieldCount == 0) {
        record.kind = Kind::EmptyRow;
    } else if (isLabel(fields.rest())) {
        return false;
    } else if (const std::optional<char> separator = rowSeparatorOf(m_split)) {
        return assignBoard(record, *separator);
    } else if (m_split.isAllCells()) {
        record.kind = m_split.isGrouped() ? Kind::Groups : Kind::Row;
        cells.insert(cells.end(), m_split.values.begin(), m_split.values.end());
    } else if (isNumeric(m_split, alphabet)) {
        record.kind = Kind::Numbers;
        record.width = m_split.fieldCount > 1 ? m_split.fieldCount : record.width;
    }
    return record.kind != Kind::Words;
}

bool Records::assignBoard(Record &record, char separator)
{
    int rows = 0;
    for (Text rest = m_split.fields.rest(); !rest.empty(); ++rows) {
        m_split.split(takeUntil(rest, separator), alphabet);
        if (!m_split.isRow() || (rows > 0 && m_split.width() != record.width)) {
            cells.resize(record.firstCell);
            return false;
        }
        record.width = m_split.width();
        checkRoom(textOf(record), rows + 1, record.width);
        cells.insert(cells.end(), m_split.values.begin(), m_split.values.end());
    }
    record.rows = static_cast<std::uint16_t>(rows);
    record.kind = rows > 1 ? Kind::Board : Kind::Row;
    record.delimiter = separator;
    record.packed = true;
    record.emptyBefore = 0;
    record.emptyInside = record.emptyAfter = record.hasWideGap = false;
    return true;
}

std::optional<char> rowSeparatorOf(const Cells &cells)
{
    const Text text = cells.fields.rest();
    if (cells.strays == 0 && !cells.isGrouped())
        return std::nullopt;
    if (contains(text, '/'))
        return '/';
    const char delimiter = cells.fields.delimiter;
    const bool partsRows =
        delimiter == '|'
        || (delimiter == ';' && trimmed(text.substr(0, text.find(';'))).find_first_of(", ") != Text::npos);
    return partsRows && cells.isGrouped() ? std::optional(delimiter) : std::nullopt;
}

} // namespace fliptile::reading
