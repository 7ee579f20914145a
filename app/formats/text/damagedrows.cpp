#include "formats/text/damagedrows.h"

namespace fliptile::reading {

namespace {

/// How much of a row a stretch of text is.
struct Outline {
    Outline(Text text, const Alphabet &alphabet) : split(text, alphabet)
    {
        fields = split.fieldCount + split.emptyFields;
        for (Fields rest = split.fields; !rest.atEnd();) {
            const Symbol symbol = symbolOf(rest.take());
            cellFields += alphabet.has(symbol) ? 1 : 0;
            areAllSymbols &= alphabet.has(symbol) || isUsualSymbol(symbol);
        }
        const auto isSlip = [&alphabet](char byte) {
            return (alphabet.has('0') || alphabet.has('1')) && contains("01OlI", byte)
                   && alphabet.valueOfByte(byte) == Alphabet::stray;
        };
        cells = split.width() - split.strays + static_cast<int>(std::ranges::count_if(text, isSlip));
    }

    [[nodiscard]] bool isHalfCells() const
    {
        return cells * 2 >= split.width() || cellFields * 2 >= std::max(fields, 2);
    }

    Cells split;
    int fields = 0;
    int cellFields = 0;
    int cells = 0;             ///< with the slips for 0 and 1
    bool areAllSymbols = true; ///< of this file, or of any usual pair
};

/// The text with a line end for each word, time, date, size, and number such as "2/10" or "1-1".
std::string withoutWords(Text line, const Alphabet &alphabet)
{
    static const auto figures =
        pattern(R"(\d\d?:\d\d(?::\d\d(?:[.,]\d{3})?)?(?!\d)|\d{4}(?:-\d\d){2}|(?:\d\d?[./]){2}20\d\d|\[,\d+\]|)"
                R"(\b([1-9]\d+)x\1\b|\b(?![01]+ ?x ?[01]+\b)\d+ ?[x×] ?\d+\b|)"
                R"((?<=\pL )[1-9]\d{0,2}(?:[-/.]| - )[1-9]\d{0,3}\b(?![-/.]))");
    const std::string plain = stringOf(line).replace(figures, "\n").toStdString();
    std::string rest;
    for (Text text = plain; !text.empty();) {
        const Text atom = takeAtom(text);
        const Outline outline(atom, alphabet);
        const Text letters = leading(atom, isLetter);
        const bool isName =
            !alphabet.has(symbolOf(atom)) && !isMissingValue(atom)
            && (isCapitalisedWord(letters)
                || (startsWithWord(atom) ? outline.split.strays * 2 > outline.split.width()
                                         : letters.size() == 2 && outline.split.strays * 2 > outline.split.width()
                                               && !consistsOf(letters, "OlI")));
        rest += isName ? "\n" : atom;
        text = afterAny(text, !isName ? "" : text.starts_with('_') ? "_0123456789" : ".!?");
    }
    return rest;
}

/// Whether something between the words has the size of a row, and is half cells or stands where a row would.
bool hasPartLike(Text plain, const Record &row, const Alphabet &alphabet)
{
    for (Text rest = plain; row.width > 1 && !rest.empty();) {
        const Text before = trimmedEnd(between(plain.data(), rest.data()));
        const std::size_t length = std::min(rest.find_first_of(row.packed ? "\n:=()[] \t" : "\n:=()[]"), rest.size());
        const Text part =
            Fields(rest.substr(0, length - (rest.substr(0, length).ends_with('.') && !alphabet.has('.')))).rest();
        rest.remove_prefix(std::min(length + 1, rest.size()));
        const Outline outline(part, alphabet);
        const int size = row.packed ? outline.split.width() : outline.fields;
        const bool isMarked =
            part.data() == plain.data() || (!before.empty() && contains(":=)", before.back())) || before == "•";
        // Most short numbers count something.
        const bool isCount = size <= 4 && consistsOf(part, "0123456789") && outline.split.strays > 0;
        const bool isMostlyCells = outline.split.width() > 3 && outline.cells * 4 >= outline.split.width() * 3;
        if (size != row.width ? std::abs(size - row.width) == 1 && isMostlyCells && !isCount
            : isCount         ? isMarked && (row.beside || outline.isHalfCells())
                              : isMarked || outline.isHalfCells())
            return true;
    }
    return false;
}

/// A line of words, and what is left of it without them.
struct WordLine {
    WordLine(Text written, const Alphabet &alphabet) : line(withoutComment(written))
    {
        static const auto missing = pattern("(?-i)NaN|#[A-Z/_]{3,}0?[!?]|#N/A");
        marked = stringOf(line).replace(missing, "?").toStdString();
        const Text text = Fields(marked).rest();
        const bool isDecorated = text.find_first_of("#*=-_") == 0 && startsWithWord(withoutDecoration(text));
        plain = withoutWords(isDecorated ? withoutDecoration(text) : text, alphabet);
    }

    Text line;
    std::string marked; ///< with one mark for each missing value, which has the place of one cell
    std::string plain;
};

void checkAgainst(Records &records, const WordLine &words, bool isCertain, const Record &row, bool isAdjacent)
{
    const Alphabet &alphabet = records.alphabet;
    const Outline whole(words.marked, alphabet);
    const Text text = whole.split.fields.rest();
    // Letters that are no cells, as in "a b c", are words too.
    const bool isLetters = whole.cells == 0
                           && std::ranges::all_of(text, [](char byte) { return isLetter(byte) || isSpace(byte); })
                           && !isMissingValue(text);
    const bool isWorded = isLetters || contains(words.plain, '\n');
    const bool isNear =
        std::abs(whole.split.width() - row.width) <= 1 || (whole.fields > 1 && std::abs(whole.fields - row.width) <= 1);
    // A sentence has a space after its comma.
    const bool hasItsFields = isAdjacent && !row.packed && whole.fields == row.width && whole.split.fields.isTable()
                              && whole.split.fields.delimiter == row.delimiter && !(isWorded && contains(text, ", "));
    // Letters above a sheet say how many columns it has.
    if (isAdjacent && row.emptyAfter && whole.split.groupWidth == 1 && whole.fields > row.width && whole.cells == 0)
        alphabet.refuseRow(records.textOf(row));
    if (hasItsFields
        || (isNear
            && (isWorded
                    ? !isCertain && whole.fields > 1 && (whole.areAllSymbols || whole.cellFields * 2 > whole.fields)
                    : whole.isHalfCells() || words.marked != words.line)))
        alphabet.refuseRow(words.line);
    if ((isAdjacent && !isCertain && !isLetters && hasPartLike(words.plain, row, alphabet))
        || (!isWorded && (isNear || (isAdjacent && whole.cells > 0 && whole.split.values[0] != Alphabet::stray))))
        doubtRow(records, words.line);
}

/// Whether three cells or more stand together between the words. A number may be a level's, unless it is long, and
/// has a label or about the width of the rows.
bool holdsCells(Text plain, int width, const Alphabet &alphabet)
{
    while (!plain.empty()) {
        const Text part = trimmed(takeUntil(plain, '\n'));
        const Text bare = withoutDecoration(afterAny(part.substr(0, part.find_last_not_of(":,.!?") + 1), ":, "));
        const Outline outline(part, alphabet);
        const bool isLikeRow = std::abs(std::ssize(bare) - width) <= 1 || part.find_first_of(":=") < part.find(bare);
        const bool isNumber = !bare.empty() && consistsOf(bare, "0123456789") && (bare.size() <= 4 || !isLikeRow);
        if (outline.cells > 2 && outline.cells * 3 >= outline.split.width() * 2
            && outline.split.strays + 1 < outline.split.width() && !isNumber && !rulerIn(part))
            return true;
    }
    return false;
}

/// Refuses a damaged board on one line, or an array that has lost a bracket: at least half cells, and three of them.
void checkBoardOnOneLine(Text line, const Alphabet &alphabet)
{
    Cells cells(line.substr(line.substr(0, line.find_first_of("/|")).rfind(':') + 1), alphabet);
    Text board = cells.fields.rest();
    const std::optional<char> separator = rowSeparatorOf(cells);
    const auto marks = std::ranges::count_if(board, [](char byte) { return contains("/[]{}", byte); });
    if (const int symbols = cells.width() - cells.strays;
        symbols < 3 || symbols < cells.strays - marks || startsWithWord(board))
        return;
    if (!separator && contains(board, ']'))
        refuseLine(line, Formats::tr("the brackets in %1 do not make an array of rows").arg(excerpt(line)));
    for (int row = 1, width = 0; separator && !board.empty(); ++row) {
        const Text part = takeUntil(board, *separator);
        if (cells.split(part, alphabet); !cells.isRow())
            alphabet.refuseRow(part);
        checkRowWidth(part, row, cells.width(), width = row == 1 ? cells.width() : width);
    }
}

/// Bytes that could not be decoded pass for words, unless the line starts as a row does or is half cells.
bool mayHideCells(Text line, const Alphabet &alphabet)
{
    const Text head = line.substr(0, line.find(undecoded));
    if (head.size() == line.size())
        return false;
    const Outline whole(line, alphabet);
    return (Outline(head, alphabet).cells > 1 && !contains(withoutWords(head, alphabet), '\n'))
           || (whole.cells > 1 && whole.cells * 2 >= whole.split.width());
}

} // namespace

void refuseUndecoded(Text line)
{
    refuseLine(line, Formats::tr("some of the cells could not be decoded"));
}

void doubtRow(Records &records, Text text)
{
    records.claims.notes.doubt(
        text, Formats::tr("%1 may be a part of the board, but is not all cells; mend it, or delete it"), excerpt(text));
}

void checkWords(Records &records, const std::deque<Record> &lines, const Record *above, const Record *below)
{
    const Alphabet &alphabet = records.alphabet;
    const auto isAny = [=](auto test) { return (above && test(*above)) || (below && test(*below)); };
    const qint64 serial =
        numberOf(digitsOfLabel(records.titles.empty() ? "" : records.titles.back().tidy)).value_or(0) + 1;
    std::optional<Pair> pair;
    for (const Record &words : lines) {
        checkStop(records.stop);
        const Text line = records.textOf(words);
        const Text text = Fields(line).rest();
        const std::optional<Pair> last = std::exchange(pair, pairIn(line));
        if (mayHideCells(line, alphabet))
            refuseUndecoded(line);
        // "#10" could be a damaged row where "#1" could hardly be, unless it follows "#9". A sheet marks text by '.
        const Text digits = digitsOfLabel(text);
        const bool countsOn =
            numberOf(digits) == serial && text.ends_with(digits) && startsWithWord(text) && !contains(text, ':');
        const bool isPlainLabel =
            isLabel(text) && (digits.size() == 1 || !consistsOf(digits, "01") || numberOf(digits) == serial);
        if (text.empty() || (text.starts_with('\'') && text.find_first_of("=+-@") == 1)
            || (below && (isPlainLabel || (countsOn && serial > 1))))
            continue;
        const bool isAsWide = pair && isAny([&pair](const Record &row) { return row.width == pair->width; });
        if (rulerIn(line)) {
            // Only an unbroken line is surely no row, and one of underscores only where it parts two boards.
            const bool mayBeHoles =
                isAsWide && pair->symbols[0] == '_' && !isAny([](const Record &row) { return row.delimiter == '|'; });
            if (mayBeHoles && above && below)
                records.claims.release(line);
            else if (mayBeHoles)
                records.claims.notes.doubt(
                    line, Formats::tr("these underscores may be holes; if they are a ruler, delete them"), {},
                    {{.hole = "_"}});
            else if (text == "..."
                     || (isAsWide && (text.find_first_of("~*#.+") == 0 || text.find_first_of(" \t,;|") != Text::npos)
                         && !contains(text, '_')))
                doubtRow(records, line);
            pair.reset();
            continue;
        }
        if (pair && pair->width > 1 && !isCapitalisedWord(text) && Outline(line, alphabet).cells == 0) {
            const auto [first, second] = pair->symbols;
            const bool continues = last && last->width == pair->width
                                   && std::ranges::find_first_of(pair->symbols, last->symbols) != pair->symbols.end();
            if (isUsualPair(first, second)
                || (!isWord(std::max(first, second)) && roleOf(line) == Role::Title
                    && (continues || (isAsWide && !contains(withoutWords(line, alphabet), '\n')))))
                refuseLine(line, Formats::tr("found the row %1, expected %2; a file has one pair of symbols")
                                     .arg(excerpt(line), alphabet.text()));
        }
        if ((!above && !below) || isAny([](const Record &row) { return row.kind == Kind::Board; }))
            checkBoardOnOneLine(line, alphabet);
        if (!above && !below && Outline(line, alphabet).isHalfCells())
            alphabet.refuseRow(line);
        const WordLine parts(line, alphabet);
        if (above && above->kind == Kind::Row)
            checkAgainst(records, parts, words.certain, *above, &words == &lines.front() && words.blankLinesAbove == 0);
        if (below && below->kind == Kind::Row)
            checkAgainst(records, parts, words.certain, *below, &words == &lines.back() && below->blankLinesAbove == 0);
        const Record *row = below ? below : above;
        if (words.kind == Kind::Words && !words.certain && holdsCells(parts.plain, row ? row->width : 0, alphabet))
            doubtRow(records, parts.line);
    }
}

void checkForeignArray(Records &records, Text row)
{
    records.claims.release(row);
    if (holdsCells(row, 0, records.alphabet))
        doubtRow(records, row);
}

void checkTextBeside(Records &records, const Record &row)
{
    // What may stand between the cells and the nearest word: the end of a label, or marks that part and enclose.
    static const auto lead = pattern(R"((?:^|[:=>)\]]|\w\.|\n[ #]*\d*)[-\s*+•·#"'/,;|(\[{]*\z(?<![-*+#][\t,;|]))");
    static const auto tail = pattern(R"(^[ \t"'),;.!\]}\\&|]*(?:\z|[-\s(\[/<?:]*\n))");
    for (const Text side : {records.before(row), records.after(row)}) {
        const std::string plain = withoutWords(side, records.alphabet);
        if ((row.width > 2 && hasPartLike('\n' + plain, row, records.alphabet))
            || holdsCells(plain, row.width, records.alphabet))
            records.claims.notes.doubt(
                side, Formats::tr("this line may have more than one row or board; give each a line of its own"));
        const bool isBefore = side.data() < records.textOf(row).data();
        if (isBefore ? !stringOf(plain).contains(lead)
                     : (!stringOf(plain).contains(tail) && side != "?") || !leading(side, isLetter).empty())
            doubtRow(records, side);
    }
}

} // namespace fliptile::reading
