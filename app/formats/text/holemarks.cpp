#include "formats/text/holemarks.h"

#include "formats/common/faults.h"
#include "formats/common/gridspelling.h"
#include "formats/text/findalphabet.h"
#include "formats/text/lines/words.h"

namespace fliptile::reading {

namespace {

constexpr Text partings = " \t\n\f,;|/&\"'[]{}():=";

bool hasWord(Text token)
{
    while (!token.empty()) {
        if (const Text atom = takeAtom(token); startsWithWord(atom) && !isAmong(symbolOf(atom), "01"))
            return true;
    }
    return false;
}

/// A hole of several characters, such as `null` or `-1`, must be a whole field. One character may be in a packed row.
QByteArray withSymbolMarked(Text text, Text hole, char mark, const std::stop_token &stop)
{
    const Symbol symbol = symbolOf(hole);
    QByteArray marked;
    while (!text.empty()) {
        checkStop(stop);
        const Text token = text.substr(0, std::max<std::size_t>(text.find_first_of(partings), 1));
        text.remove_prefix(token.size());
        QByteArray cells;
        for (Text rest = token; !rest.empty();) {
            const Text character = takeCharacterText(rest);
            cells += symbolOf(character) == symbol ? QByteArrayView(&mark, 1) : QByteArrayView(character);
        }
        if (token == hole || (isWord(symbol) && symbolOf(token) == symbol))
            marked += mark;
        else
            marked += viewOf(cells) == token || hasWord(viewOf(cells)) || roleOf(token) != Role::Title
                          ? QByteArrayView(token)
                          : cells;
    }
    return marked;
}

/// Rows of cells and spaces, with a character in each column, packed and equally wide. If every other column is empty,
/// the cells are spaced. The margins are no holes, unless the given size says so.
QByteArray packedBlock(const std::vector<std::u32string> &rows, char mark, std::optional<Size> given)
{
    std::size_t first = Text::npos;
    std::size_t last = 0;
    std::size_t step = 2;
    for (const std::u32string &row : rows) {
        for (std::size_t at = row.find_first_not_of(' '); at != Text::npos; at = row.find_first_not_of(' ', at + 1)) {
            step = first != Text::npos && at % 2 != first % 2 ? 1 : step;
            std::tie(first, last) = std::pair(std::min(first, at), std::max(last, at));
        }
    }
    const std::size_t width = given ? given->columns : 0;
    step = last < width ? 1 : step;
    if (last / step < width)
        std::tie(first, last) = std::pair(first % step, width * step - 1);
    if (std::cmp_greater(rows.size() * (last - first), maxInputBytes))
        throw tooLargeError();
    std::u32string packed;
    for (const std::u32string &row : rows) {
        for (std::size_t at = first; at <= last; at += step)
            packed += at < row.size() && row[at] != ' ' ? row[at] : static_cast<char32_t>(mark);
        packed += '\n';
    }
    return QString::fromStdU32String(packed).toUtf8();
}

QByteArray withSpacesMarked(Text text, char mark, const ReadOptions &options, const std::stop_token &stop)
{
    const Alphabet alphabet = findAlphabet(text, {options.rules.colors.value_or(2), noSymbol, Symbol(mark)}, stop);
    const auto isRow = [&alphabet](Text line) {
        const auto fits = [&alphabet](char32_t code) { return code == ' ' || alphabet.has(folded(code)); };
        return !line.empty() && std::ranges::all_of(stringOf(line).toStdU32String(), fits);
    };
    QByteArray marked;
    while (!text.empty()) {
        checkStop(stop);
        // A line of spaces is a row of holes only between two other rows.
        std::vector<std::u32string> rows;
        std::size_t height = 0;
        Text rest = text;
        for (Text ahead = text; !trimmed(firstLine(text)).empty() && isRow(firstLine(ahead));) {
            const Text line = takeUntil(ahead, '\n');
            rows.push_back(stringOf(line).toStdU32String());
            if (!trimmed(line).empty())
                std::tie(height, rest) = std::pair(rows.size(), ahead);
        }
        rows.resize(height);
        // With more colours, a header such as "3 3" is made of cells too.
        Fields fields(firstLine(text));
        if (height == 0
            || (height > 2 && numberOf(fields.take()) == std::ssize(rows) - 1 && numberOf(fields.take())
                && fields.atEnd())) {
            marked.append(QByteArrayView(takeUntil(text, '\n'))).append('\n');
        } else {
            marked += packedBlock(rows, mark, options.size);
            text = rest;
        }
        if (marked.size() > maxInputBytes)
            throw tooLargeError();
    }
    return marked;
}

} // namespace

Symbol markHoles(TidyText &source, const ReadOptions &options, const std::stop_token &stop)
{
    const QString given = options.hole.value_or(QString());
    const TidyText spelling(given.toUtf8());
    const Text hole = trimmed(spelling.text());
    if (given.isEmpty() || (hole.find_first_of(partings) != Text::npos && hole != "=" && hole != ":"))
        refuse(Formats::tr("%1 cannot be the symbol of a hole: it is not one cell").arg(excerpt(given.toStdString())));
    if (options.lit && options.lit->compare(given, Qt::CaseInsensitive) == 0)
        refuse(Formats::tr("%1 cannot stand for both a lit cell and a hole").arg(excerpt(hole)));
    // The underscore may be one of the text's own two symbols.
    const Text text = source.text();
    const char mark = hole != "_" && contains(text, holeMark) ? '^' : holeMark;
    if (mark != holeMark && hole != "^" && contains(text, mark))
        refuse(Formats::tr("a file cannot have both _ and ^ beside a hole's symbol"));
    source.replaceText(hole.empty() ? withSpacesMarked(text, mark, options, stop)
                                    : withSymbolMarked(text, hole, mark, stop));
    return mark;
}

} // namespace fliptile::reading
