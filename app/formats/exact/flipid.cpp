#include "formats/exact/flipid.h"

#include "formats/exact/flipmatrix.h"
#include "formats/exact/packedpuzzles.h"
#include "formats/text/lines/alphabet.h"
#include "formats/text/lines/words.h"

#include <bit>

namespace fliptile::reading {

namespace {

constexpr Text hexDigits = "0123456789abcdef";

constexpr bool isHex(char byte)
{
    return isDigit(byte) || (byte >= 'a' && byte <= 'f') || (byte >= 'A' && byte <= 'F');
}

constexpr unsigned hexValue(char digit)
{
    return isDigit(digit) ? digit - '0' : (digit | 0x20) - 'a' + 10;
}

/// A run of hex digits too long for a word or a number.
bool hasLongHexRun(Text line)
{
    return std::search_n(line.begin(), line.end(), 12, true, [](char byte, bool) { return isHex(byte); }) != line.end();
}

/// The "5x5" or "5x5c" that the text ends with; empty if it has none.
Text parametersAtEnd(Text text)
{
    Text rest = text;
    rest.remove_suffix(rest.ends_with('c') || rest.ends_with('r') ? 1 : 0);
    const Text height = trailing(rest, isDigit);
    rest.remove_suffix(height.size());
    if (height.empty() || !rest.ends_with('x'))
        return {};
    rest.remove_suffix(1);
    const Text width = trailing(rest, isDigit);
    return width.empty() ? Text() : text.substr(rest.size() - width.size());
}

struct Id {
    Text parameters;
    Text description;
};

std::optional<Id> findId(Text text)
{
    for (std::size_t colon = text.find(':'); colon != Text::npos; colon = text.find(':', colon + 1)) {
        const Text parameters = parametersAtEnd(text.substr(0, colon));
        if (parameters.empty())
            continue;
        const Text rest = text.substr(colon + 1);
        const Text matrix = leading(rest, isHex);
        if (hasLongHexRun(matrix) || (!matrix.empty() && rest.substr(matrix.size()).starts_with(',')))
            return Id{parameters,
                      leading(rest, [](char byte) { return !isSpace(byte) && !contains("\"')>]|;", byte); })};
    }
    return std::nullopt;
}

/// A link to the game on the web spells the # as %23.
void refuseSeed(Text text)
{
    for (const Text sign : {"#", "%23"}) {
        for (std::size_t mark = text.find(sign); mark != Text::npos; mark = text.find(sign, mark + 1)) {
            const Text parameters =
                mark > 0 && isLetter(text[mark - 1]) ? parametersAtEnd(text.substr(0, mark)) : Text();
            if (!parameters.empty() && !leading(text.substr(mark + sign.size()), isDigit).empty())
                refuseAt(
                    parameters,
                    Formats::tr("this is a random seed of Flip, which only Flip can deal; copy the game ID instead"));
        }
    }
}

/// Calls `visit` with the index of each bit that is set.
template <typename Visit>
void forEachSetBit(Text hex, qint64 bitCount, Visit visit)
{
    for (std::size_t index = 0; index < hex.size(); ++index) {
        for (unsigned bits = hexValue(hex[index]); bits != 0; bits ^= std::bit_floor(bits)) {
            const qint64 bit = static_cast<qint64>(index) * 4 + 4 - std::bit_width(bits);
            if (bit >= bitCount)
                refuseAt(hex.substr(index), Formats::tr("the last hex digit has bits past the last cell"));
            visit(bit);
        }
    }
}

template <typename WrongLength>
void checkHex(Text hex, qint64 bitCount, WrongLength wrongLength)
{
    if (const Text rest = hex.substr(leading(hex, isHex).size()); !rest.empty()) {
        Text after = rest;
        takeCharacter(after);
        refuseAt(
            rest,
            Formats::tr("found %1, expected a hex digit").arg(excerpt(rest.substr(0, rest.size() - after.size()))));
    }
    if (const qint64 expected = (bitCount + 3) / 4; std::cmp_not_equal(hex.size(), expected))
        refuseAt(hex, wrongLength().arg(QString::number(hex.size()), QString::number(expected)));
}

void setBit(char *hex, qint64 bit)
{
    hex[bit / 4] = hexDigits[hexValue(hex[bit / 4]) | 8U >> bit % 4];
}

Size sizeOf(Text parameters)
{
    Text rest = parameters;
    const std::optional<qint64> columns = numberOf(takeUntil(rest, 'x'));
    const std::optional<qint64> rows = numberOf(leading(rest, isDigit));
    if (parametersAtEnd(parameters) != parameters || rows.value_or(0) == 0 || columns.value_or(0) == 0)
        refuseAt(parameters,
                 Formats::tr("found %1, expected a width and a height such as 5x5").arg(excerpt(parameters)));
    checkLimit(parameters, *rows, *columns);
    return {static_cast<int>(*rows), static_cast<int>(*columns)};
}

Rules rulesOf(Text matrixHex, Size size)
{
    const qint64 cells = size.cellCount();
    const auto refuseReach = [&] {
        const Rules links{.shape = Shape::links()};
        refuseAt(matrixHex, Formats::tr("the presses of this Flip ID have no one shape, and need links. %1")
                                .arg(conflictText(Conflict::SizeOutOfRange, size, links)));
    };
    Links matrix(cells);
    const int most = mostFlipped(size);
    forEachSetBit(matrixHex, cells * cells, [&](qint64 bit) {
        std::vector<int> &flipped = matrix[bit / cells];
        flipped.push_back(static_cast<int>(bit % cells));
        if (std::ssize(flipped) > most)
            refuseReach();
    });
    std::optional<Rules> rules = rulesOfMatrix(matrix, size);
    if (!rules)
        refuseReach();
    return std::move(*rules);
}

/// Reads IDs in turn. Those of a pack mostly have one matrix, which is then worked out once.
class IdReader
{
public:
    Puzzle read(Text parameters, Text description)
    {
        const Size size = sizeOf(parameters);
        const qint64 cells = size.cellCount();
        const Text matrixHex = takeUntil(description, ',');
        const bool isKnown = size == m_size && matrixHex == m_matrixHex;
        if (!isKnown) {
            checkHex(matrixHex, cells * cells, [] {
                return Formats::tr("the Flip ID's matrix has length %1, but its size needs %2 hex digits");
            });
        }
        checkHex(description, cells,
                 [] { return Formats::tr("the Flip ID's grid has length %1, but its size needs %2 hex digits"); });
        if (!isKnown)
            std::tie(m_size, m_matrixHex, m_rules) = std::tuple(size, matrixHex, rulesOf(matrixHex, size));
        Puzzle puzzle{.board = Board(size), .rules = m_rules};
        forEachSetBit(description, cells, [&puzzle](qint64 bit) { puzzle.board.values()[bit] = 1; });
        return puzzle;
    }

private:
    Size m_size;
    Text m_matrixHex;
    Rules m_rules;
};

} // namespace

Puzzle flipPuzzle(Text parameters, Text description)
{
    return IdReader().read(parameters, description);
}

std::optional<DeferredDocument> readFlipIds(TidyText &source, Notes &notes, const std::stop_token &stop)
{
    refuseSeed(source.text());
    if (!findId(source.text()))
        return std::nullopt;
    IdReader ids;
    PackedPuzzles puzzles;
    std::string title;
    const Alphabet digits;
    Cells cells;
    Text titleLine;
    const auto leaveOut = [&notes](Text line) {
        if (!line.empty())
            notes.add(line, Formats::tr("this line is no Flip ID, and was left out"));
    };
    for (Text lines = source.text(); !lines.empty();) {
        checkStop(stop);
        const Text line = takeUntil(lines, '\n');
        Text rest = line;
        while (std::optional<Id> id = findId(rest)) {
            rest.remove_prefix(id->description.data() + id->description.size() - rest.data());
            id->description.remove_suffix(
                trailing(id->description, [](char byte) { return byte == '.' || byte == ','; }).size());
            Puzzle puzzle = ids.read(id->parameters, id->description);
            puzzle.title = std::exchange(title, {});
            puzzles.add(std::move(puzzle));
            titleLine = {};
        }
        const std::size_t colon = rest.find(':');
        const bool startsId = colon != Text::npos && !parametersAtEnd(rest.substr(0, colon)).empty()
                              && !leading(rest.substr(colon + 1), isHex).empty();
        if (startsId || hasLongHexRun(rest))
            refuseAt(rest, Formats::tr("found %1, expected a Flip ID of the form WxH:MATRIX,GRID").arg(excerpt(rest)));
        cells.split(rest, digits);
        if (rest.size() < line.size() || cells.fieldCount == 0)
            continue;
        const std::optional<Pair> pair = pairIn(rest);
        if (cells.strays * 2 < cells.width() || (pair && pair->width > 3)) {
            notes.doubt(line, Formats::tr("found %1, expected a Flip ID of the form WxH:MATRIX,GRID"), excerpt(line));
        } else if (roleOf(line) == Role::Title) {
            leaveOut(std::exchange(titleLine, line));
            title = titleOf(source.originalLine(line));
        }
    }
    leaveOut(titleLine);
    return DeferredDocument{.puzzles = std::move(puzzles).list()};
}

QByteArray flipId(const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    const qint64 cells = size.cellCount();
    QByteArray matrix((cells * cells + 3) / 4, '0');
    QByteArray grid((cells + 3) / 4, '0');
    for (int index = 0; index < cells; ++index) {
        for (const Cell cell : puzzle.rules.reach(size, size.cellAt(index)))
            setBit(matrix.data(), index * cells + size.indexOf(cell));
        if (puzzle.board.values()[index] != 0)
            setBit(grid.data(), index);
    }
    return QByteArray::number(size.columns) + 'x' + QByteArray::number(size.rows) + ':' + matrix + ',' + grid;
}

} // namespace fliptile::reading
