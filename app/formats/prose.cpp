#include "formats/prose.h"

#include "formats/faults.h"

namespace fliptile::reading {

namespace {

/// What programs write where a value is missing.
bool isMissingValue(Text word)
{
    return matchesAny(word,
                      {"nan", "na", "n/a", "#n/a", "null", "none", "nil", "inf", "undefined", "#ref!", "#value!"});
}

/// Three Latin letters that are not all cell symbols or slips for them, or one letter of another script.
bool startsWithWord(Text text)
{
    const Text word = leading(text, isLetter);
    if (word.size() >= 3)
        return !consistsOf(word, "bwxoliBWXOLI") && !isMissingValue(word) && symbolOf(word) == noSymbol;
    text.remove_prefix(word.size());
    return (matches(word, "no") && text.starts_with('.')) || (!text.empty() && QChar::isLetter(takeCharacter(text)));
}

Text withoutDecoration(Text text)
{
    const auto decorates = [](char byte) { return contains("#*=-_/%>[]() \t", byte); };
    text.remove_prefix(leading(text, decorates).size());
    text.remove_suffix(trailing(text, decorates).size());
    return text;
}

Text digitsOfLabel(Text text)
{
    return leading(text.substr(std::min(text.find_first_of("0123456789"), text.size())), isDigit);
}

/// Such as "5x5".
bool isSizeLabel(Text text)
{
    const Text rows = leading(text, isDigit);
    const Text columns = trailing(text, isDigit);
    return !rows.empty() && !columns.empty() && rows.size() < text.size() && !consistsOf(text, "01x")
           && matchesAny(trimmed(text.substr(rows.size(), text.size() - rows.size() - columns.size())), {"x", "×"});
}

} // namespace

bool isLabel(Text text)
{
    if (text.empty() || (isDigit(text.front()) && isDigit(text.back())))
        return false;
    const Text digits = digitsOfLabel(text);
    if (digits.empty() || digits.front() == '0')
        return false;
    const Text before = trimmed(text.substr(0, digits.data() - text.data()));
    const Text after = text.substr(digits.data() - text.data() + digits.size());
    const bool marked = after == "." || after == ":" || after == ")";
    const bool lettered = before.size() == 1 && isUpper(before.front()) && !consistsOf(before, "OI");
    return ((before == "#" || lettered) && (after.empty() || marked)) || ((before.empty() || before == "(") && marked);
}

bool isCapitalisedWord(Text text)
{
    return text.size() >= 3 && isUpper(text.front()) && leading(text.substr(1), isLower).size() == text.size() - 1;
}

bool isRuler(const Cells &cells)
{
    const auto pair = pairIn(cells);
    return pair && pair->second == noSymbol && cells.width() >= 3
           && std::u32string_view(U"-=_~*#.+—─━═").find(pair->first) != std::u32string_view::npos;
}

bool isTableFrame(Text line)
{
    bool stroke = false;
    bool joint = false;
    while (!line.empty()) {
        const char32_t code = takeCharacter(line);
        const bool drawn = code >= U'─' && code <= U'╿';
        const bool straight = code == '-' || code == '=' || code == U'─' || code == U'━' || code == U'═';
        if (!drawn && !straight && code != '|' && code != '+' && code != ':' && code != ' ' && code != '\t')
            return false;
        stroke |= straight;
        joint |= code == '|' || code == '+' || (drawn && !straight);
    }
    return stroke && joint;
}

Text withoutComment(Text line)
{
    for (const Text mark : {" //", "\t//", " # ", "\t# ", " <-", " ←"}) {
        const std::size_t start = line.find(mark);
        if (start != Text::npos && !trimmed(line.substr(0, start)).empty()
            && startsWithWord(withoutDecoration(line.substr(start + mark.size()).substr(0, 100))))
            return line.substr(0, start);
    }
    return line;
}

Captioned splitCaption(Text line)
{
    const std::size_t separator = std::min(line.find('/'), line.find('|'));
    if (separator == Text::npos)
        return {{}, line};
    const Text head = line.substr(0, separator);
    const std::size_t end = contains(head, ':') ? head.rfind(':') : head.find_last_of(" \t");
    if (end == Text::npos || trimmed(head.substr(end + 1)).empty())
        return {{}, line};
    const Text caption = trimmed(head.substr(0, end));
    const bool bullet = consistsOf(caption, "-*•") && caption.size() <= 3 && !contains(caption, ' ')
                        && !contains(trimmed(line.substr(end)), ' ');
    if (!caption.empty() && (line[end] == ':' || bullet || isLabel(caption) || startsWithWord(caption)))
        return {bullet ? Text() : caption, line.substr(end + 1)};
    return {{}, line};
}

Role roleOf(Text line)
{
    Text text = withoutDecoration(Fields(line).rest());
    const Text head = withoutDecoration(text.substr(0, text.find_first_of(":#0123456789")));
    const bool bare = consistsOf(text.substr(std::min(text.find(':'), text.size())), ":* ");
    if (matches(text, "end"))
        return Role::End;
    if (matchesAny(head, {"output", "sample output", "example output", "expected output", "output for sample input",
                          "输出", "样例输出", "输出样例"}))
        return bare ? Role::OutputHeading : Role::Filler;
    if (matchesAny(head, {"input", "sample input", "example input", "explanation", "copy", "输入", "样例输入",
                          "输入样例", "解释", "复制"})
        || text.starts_with("import ") || trimmed(line).starts_with("#include")
        || (text.ends_with('=') && text.size() > 1))
        return Role::Filler;
    return head == "PUZZLE" || matches(head, "impossible") ? Role::Answer : Role::Title;
}

std::string titleOf(Text line)
{
    constexpr qsizetype longest = 200;
    QString title = stringOf(line.substr(0, 4096)).trimmed();
    const auto isMargin = [](QChar character) {
        return character.isSpace() || QStringView(u",;|\ufeff").contains(character);
    };
    while (!title.isEmpty() && isMargin(title.back()))
        title.chop(1);
    title.remove(0, std::find_if_not(title.cbegin(), title.cend(), isMargin) - title.cbegin());
    if (title.size() >= 2 && title.startsWith(u'"') && title.endsWith(u'"')) {
        // A quoted field is the title to the letter, but for the apostrophe that keeps it from being a formula.
        title = title.sliced(1, title.size() - 2).replace(u"\"\""_qs, u"\""_qs);
        if (title.startsWith(u'\''))
            title.remove(0, 1);
    } else {
        const qsizetype marks =
            std::find_if(title.cbegin(), title.cend(), [](QChar mark) { return mark != u'#' && mark != u'>'; })
            - title.cbegin();
        if (marks > 0 && marks < title.size() && title.at(marks) == u' ')
            title.remove(0, marks + 1);
        if (title.size() > 4 && title.startsWith(u"**") && title.endsWith(u"**"))
            title = title.sliced(2, title.size() - 4);
        if (title.endsWith(u':') || title.endsWith(u'：'))
            title.chop(1);
    }
    if (title.size() > longest)
        title = title.first(title.at(longest).isLowSurrogate() ? longest - 1 : longest) + u'…';
    return printable(title.replace(u'\t', u' ').trimmed()).toStdString();
}

ProseJudge::Verdict ProseJudge::judge(Text line, const Context &context)
{
    m_cells.split(line);
    const Text text = m_cells.fields.rest();
    const bool label = continuesLabels(text);
    const bool otherSymbols = !label && checkOtherSymbols(line, context);
    checkBoardOnOneLine(line, context);
    if (hasRowBesideText(context))
        refuseLine(line, Formats::tr("found a row with text beside it, %1; a title or a note needs a line of its own")
                             .arg(excerpt(text)));
    if (!resemblesRow(context) || isPlainlyTitle())
        return otherSymbols ? Verdict::Doubtful : Verdict::Prose;

    const int symbols = m_alphabet.countIn(m_cells);
    const bool word = (isCapitalisedWord(text) || (symbols == 0 && leading(text, isLetter) == text))
                      && countLookalikes() < m_cells.width();
    const bool formula = contains("=+@%&'", text.front()) && symbols * 2 <= m_cells.width();
    if (label || word || formula)
        return Verdict::Doubtful;
    m_alphabet.refuseRow(line);
}

/// "#10" could be a damaged row where "#1" could hardly be, unless it follows "#9".
bool ProseJudge::continuesLabels(Text text)
{
    if (!isLabel(text))
        return false;
    const qint64 number = numberOf(digitsOfLabel(text)).value_or(0);
    const qint64 last = std::exchange(m_lastLabel, number);
    return number < 10 || number == last + 1;
}

int ProseJudge::countLookalikes() const
{
    const Text text = m_cells.fields.rest();
    const auto slips = std::count_if(text.begin(), text.end(), [](char byte) { return contains("OlI", byte); });
    return m_alphabet.countIn(m_cells) + (isDigit(m_alphabet.one) ? static_cast<int>(slips) : 0);
}

/// Within one cell of a neighbour's width and at least half symbols, by characters or by fields; or nearly all symbols.
bool ProseJudge::resemblesRow(const Context &context) const
{
    const auto fits = [&context](int width, int symbols) {
        const auto isNear = [width](int other) { return other > 0 && std::abs(other - width) <= 1; };
        const bool alone = context.widths == std::array<int, 2>{};
        return (symbols * 2 >= width && (alone || isNear(context.widths[0]) || isNear(context.widths[1])))
               || (width >= 4 && symbols * 4 >= width * 3);
    };
    int symbolFields = 0;
    for (Fields fields = m_cells.fields; !fields.atEnd();) {
        const Text field = fields.take();
        symbolFields += m_alphabet.has(symbolOf(field)) || isMissingValue(field) ? 1 : 0;
    }
    return fits(m_cells.width(), countLookalikes()) || fits(m_cells.fieldCount + m_cells.emptyFields, symbolFields);
}

/// "Level 1" and "## Case 10" are half symbols too, but no slip of the hand makes them out of a row.
bool ProseJudge::isPlainlyTitle() const
{
    const Text text = m_cells.fields.rest();
    if (isSizeLabel(text))
        return true;
    const Text inner = withoutDecoration(text);
    const bool decorated = text.starts_with('#') || text.starts_with("//") || text.front() == text.back();
    if (!startsWithWord(decorated ? inner : text))
        return false;
    int symbolFields = 0;
    for (Fields fields(inner); !fields.atEnd();)
        symbolFields += m_alphabet.has(symbolOf(fields.take())) ? 1 : 0;
    const bool oneWord =
        m_cells.fieldCount == 1 && leading(text, [](char byte) { return isLetter(byte) || isDigit(byte); }) == text;
    return symbolFields <= 1 && (!oneWord || (isUpper(text.front()) && isDigit(text.back())));
}

/// Such as "1 0 1 top" and "Row 2: 01010". "Level 100" and "10 lights" only start or end with a number.
bool ProseJudge::hasRowBesideText(const Context &context) const
{
    struct Run {
        int cells = 0;
        int fields = 0;
        bool couldBeNumber = false;
    };
    Run first;
    Run last;
    bool pastText = false;
    bool afterColon = false;
    Cells part;
    for (Fields fields = m_cells.fields; !fields.atEnd();) {
        const Text field = fields.take();
        part.split(field);
        if (m_alphabet.spells(part)) {
            Run &run = pastText ? last : first;
            run = {run.cells + part.width(), run.fields + 1, run.fields == 0 && numberOf(field).has_value()};
        } else if (!field.empty()) {
            pastText = true;
            afterColon = field.ends_with(':');
            last = {};
        }
    }
    const Text text = m_cells.fields.rest();
    if (!pastText
        || (!isDigit(text.front()) && !isLetter(text.front()) && text.front() == text.back() && last.cells > 0)
        || (text.starts_with('#') && first.fields == 1 && consistsOf(Fields(text).take(), "#")))
        return false;
    const auto isRow = [&context](const Run &run, bool marked) {
        return run.cells >= 2 && (run.cells == context.widths[0] || run.cells == context.widths[1])
               && (!run.couldBeNumber || (marked && run.cells >= 4));
    };
    return isRow(first, true) || isRow(last, afterColon);
}

/// Refuses rows in a second pair of symbols. Returns whether the line might be one all the same.
bool ProseJudge::checkOtherSymbols(Text line, const Context &context)
{
    if (const auto separator = m_cells.rowSeparator())
        std::erase(m_cells.symbols, Symbol(*separator));
    const auto pair = pairIn(m_cells);
    const int width = m_cells.width();
    if (!pair || m_alphabet.countIn(m_cells) * 2 >= width || isCapitalisedWord(m_cells.fields.rest()))
        return false;
    const bool asWide = width == context.widths[0] || width == context.widths[1];
    const bool continues =
        m_afterOtherSymbols != nullptr && line.data() - m_afterOtherSymbols == 1 && width == m_otherWidth;
    m_afterOtherSymbols = line.data() + line.size();
    m_otherWidth = width;
    if (width > 1
        && (isUsualPair(pair->first, pair->second) || continues
            || (asWide && isUsualSymbol(pair->first) && pair->second == noSymbol)))
        refuseLine(line, Formats::tr("found the row %1, expected %2; a file has one pair of symbols")
                             .arg(excerpt(line), m_alphabet.text()));
    return asWide;
}

/// Refuses a damaged board on one line, or an array that has lost a bracket.
void ProseJudge::checkBoardOnOneLine(Text line, const Context &context) const
{
    const bool alone = context.widths == std::array<int, 2>{};
    if (!context.nearWholeBoards && !alone)
        return;
    Text board = splitCaption(line).board;
    Cells cells;
    cells.split(board);
    const std::optional<char> separator = cells.rowSeparator();
    std::erase_if(cells.symbols, [](Symbol symbol) { return symbol < 0x80 && contains("/|[]{},", char(symbol)); });
    const int symbols = m_alphabet.countIn(cells);
    if (symbols < 3 || symbols * 2 < cells.width())
        return;
    if (!separator && contains(board, ']'))
        refuseLine(line, Formats::tr("the brackets in %1 do not make an array of rows").arg(excerpt(line)));
    if (!separator)
        return;
    board = cells.fields.rest();
    for (int row = 1, width = 0; !board.empty(); ++row) {
        const Text part = takeUntil(board, *separator);
        cells.split(part);
        if (!m_alphabet.spells(cells) || cells.isGrouped() || cells.emptyFields > 0)
            m_alphabet.refuseRow(part);
        if (row == 1)
            width = cells.width();
        checkRowWidth(part, row, cells.width(), width);
    }
}

} // namespace fliptile::reading
