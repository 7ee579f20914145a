#include "formats/text/lines/alphabet.h"

#include "formats/common/faults.h"
#include "formats/text/lines/words.h"

namespace fliptile::reading {

namespace {

/// A whole board and its header may stand on one line.
constexpr std::size_t mostValues = std::size_t{maxSide} * maxSide + Text("1000 1000 ").size();

/// The pairs that have a usual meaning, lit first.
const std::vector<Pair> &usualPairs()
{
    static const std::vector<Pair> pairs = [] {
        constexpr std::array<Text, 2> listed[]{
            {"1", "0"},    {"b", "w"},    {"■", "□"},     {"●", "○"},    {"⬛", "⬜"},       {"🟨", "⬛"},
            {"🟡", "⚫"}, {"y", "n"},    {"t", "f"},     {"on", "off"}, {"lit", "unlit"}, {"lit", "dark"},
            {"yes", "no"}, {"an", "aus"}, {"ein", "aus"}, {"亮", "灭"},  {"亮", "暗"},     {"开", "关"},
            {"#", "."},    {"#", "-"},    {"*", "."},     {"*", "-"},    {"x", "."},       {"x", "-"},
            {"o", "."},    {"o", "-"}};
        std::vector<Pair> all;
        for (const std::array<Text, 2> &spellings : listed)
            all.push_back({{symbolOf(spellings[0]), symbolOf(spellings[1])}, spellings});
        return all;
    }();
    return pairs;
}

bool isLitAgainst(Symbol lit, Symbol unlit)
{
    return std::ranges::any_of(usualPairs(), [=](const Pair &pair) { return pair.symbols == std::array{lit, unlit}; });
}

} // namespace

Alphabet::Alphabet(int colors)
{
    for (int color = 0; color < colors; ++color)
        append(Text("0123456789").substr(color, 1));
}

Alphabet::Alphabet(Text first, Text second)
{
    const Symbol one = symbolOf(first);
    if (second.empty() && !isAmong(one, "#*xo.-")) {
        for (const Pair &pair : usualPairs()) {
            if (second.empty() && (one == pair.symbols[0] || one == pair.symbols[1]))
                second = pair.spellings[one == pair.symbols[0] ? 1 : 0];
        }
    }
    isAmbiguous = second.empty() ? !isAmong(one, "*x.-") : !isUsualPair(one, symbolOf(second));
    if (second.empty() ? isAmong(one, ".-") : isLitAgainst(symbolOf(second), one))
        std::swap(first, second);
    append(second);
    append(first);
}

Alphabet Alphabet::withHole(Symbol mark) const
{
    Alphabet alphabet = *this;
    alphabet.m_holeMark = mark;
    if (mark != noSymbol)
        alphabet.m_byByte[mark] = hole;
    return alphabet;
}

void Alphabet::append(Text spelling)
{
    const Symbol symbol = symbolOf(spelling);
    if (symbol != noSymbol && symbol < 0x80)
        m_byByte[symbol] = m_byByte[QChar::toUpper(char32_t(symbol))] = static_cast<Grid::Value>(size());
    m_symbols.push_back(symbol);
    m_names.push_back(nameOfSymbol(spelling));
}

QString Alphabet::text() const
{
    if (size() > 3)
        return Formats::tr("a digit below %1").arg(size());
    if (size() > 2)
        return Formats::tr("%1 or %2").arg(QStringList(m_names.begin(), m_names.end() - 1).join(u", "), m_names.back());
    return name(0).isEmpty() || name(1).isEmpty() ? name(0) + name(1) : Formats::tr("%1 or %2").arg(name(1), name(0));
}

void Alphabet::refuseRow(Text row) const
{
    Fields fields(row);
    Text cell = fields.take();
    const bool isPacked =
        fields.atEnd() && !cell.empty() && !has(symbolOf(cell)) && !isMissingValue(cell) && !isWord(symbol(1));
    if (isPacked) {
        Text rest = cell;
        do
            cell = rest.starts_with("NaN") ? rest.substr(0, 3) : takeCharacterText(rest);
        while (has(symbolOf(cell)) && !rest.empty());
    }
    while (has(symbolOf(cell)) && !fields.atEnd())
        cell = fields.take();
    // If every field is a cell, what is missing lies in the margin.
    if (has(symbolOf(cell)))
        cell = row.substr(fields.emptyBefore > 0 || fields.emptyAfter == 0 ? 0 : row.size(), 0);
    QString cause = Formats::tr("found %1, expected %2").arg(excerpt(cell), text());
    if (cell.empty())
        cause = Formats::tr("found an empty cell, expected %1").arg(text());
    Fault fault{cell.data(), true, cause, !isPacked && contains(",;\t", fields.delimiter) ? fields.delimiter : '\0'};
    if (const Symbol digit = symbolOf(cell); has('1') && isAmong(digit, "2345678") && largestDigit < mostColors)
        fault.remedies = {{.rules = {.colors = std::max(largestDigit, static_cast<int>(digit - '0')) + 1}}};
    throw Fault(fault);
}

QString nameOfSymbol(Text spelling)
{
    const Symbol symbol = symbolOf(spelling);
    const auto code = static_cast<char32_t>(symbol);
    // A small o is too easily taken for a zero or a circle.
    return symbol == 'o'                          ? "O"
           : isWord(symbol) || symbol == noSymbol ? stringOf(spelling)
                                                  : QString::fromUcs4(&code, 1);
}

bool isUsualPair(Symbol first, Symbol second)
{
    return isLitAgainst(first, second) || isLitAgainst(second, first);
}

bool isUsualSymbol(Symbol symbol)
{
    return std::ranges::any_of(
        usualPairs(), [=](const Pair &pair) { return symbol == pair.symbols[0] || symbol == pair.symbols[1]; });
}

std::optional<Pair> pairIn(Text line, int colors, Symbol holeMark)
{
    const Fields all(line);
    for (const bool byWord : {false, true}) {
        Pair pair;
        const auto add = [&pair, colors, holeMark](Symbol symbol, Text spelling) {
            ++pair.width;
            pair.hasHoles |= symbol == holeMark;
            if (symbol == holeMark)
                return symbol != noSymbol;
            if (symbol > '1' && symbol < Symbol{'0'} + colors)
                std::tie(symbol, spelling) = std::pair('1', "1");
            const int place = pair.symbols[0] == noSymbol || symbol == pair.symbols[0] ? 0 : 1;
            if (pair.symbols[place] == noSymbol)
                std::tie(pair.symbols[place], pair.spellings[place]) = std::pair(symbol, spelling);
            return symbol != noSymbol && pair.symbols[place] == symbol;
        };
        bool fits = true;
        for (Fields fields = all; fits && !fields.atEnd();) {
            Text field = fields.take();
            const Symbol symbol = symbolOf(field);
            if (!field.empty() && field != "/"
                && (byWord || (symbol != noSymbol && (!isWord(symbol) || isUsualSymbol(symbol)))))
                fits = add(symbol, std::exchange(field, {}));
            while (fits && !field.empty()) {
                if (const Text character = takeCharacterText(field); !contains(" \t/", character))
                    fits = add(symbolOf(character), character);
            }
        }
        if (fits && pair.symbols[0] != noSymbol && pair.width > (byWord ? 1 : 0))
            return pair;
    }
    return std::nullopt;
}

std::optional<Pair> rulerIn(Text line)
{
    Text rest = afterAny(line, " \t,;|\"");
    const std::optional<Pair> pair =
        !rest.empty() && contains("-=_~*#.+—─━═", takeCharacterText(rest)) ? pairIn(line) : std::nullopt;
    return pair && pair->symbols[1] == noSymbol && pair->width >= 3 ? pair : std::nullopt;
}

void Cells::split(Text line, const Alphabet &alphabet)
{
    strays = emptyFields = beforeGap = 0;
    if (splitPlain(line, alphabet))
        return;
    fields = Fields(line);
    values.clear();
    fieldCount = groupWidth = 0;
    const char *end = nullptr;
    std::ptrdiff_t gap = 0;
    for (Fields rest = fields; !rest.atEnd() && values.size() < mostValues;) {
        Text field = rest.take();
        if (field.empty()) {
            ++emptyFields;
            continue;
        }
        const int start = width();
        // Fields of unequal length, such as "True" and "False", are often padded to line up.
        const std::ptrdiff_t before = std::exchange(gap, end == nullptr || field.size() > 3 ? 0 : field.data() - end);
        beforeGap = beforeGap == 0 && before > 0 && gap > before ? start : beforeGap;
        end = field.data() + field.size();
        if (const Symbol symbol = symbolOf(field); alphabet.has(symbol) || (symbol != noSymbol && !isWord(symbol))) {
            values.push_back(alphabet.valueOf(symbol));
            field = {};
        }
        while (!field.empty() && values.size() < mostValues) {
            if (const char32_t code = takeCharacter(field); code != ' ' && code != '\t')
                values.push_back(alphabet.valueOf(folded(code)));
        }
        groupWidth = fieldCount++ == 0 || groupWidth == width() - start ? width() - start : 0;
    }
    strays = static_cast<int>(std::ranges::count(values, Alphabet::stray));
}

/// Nearly every line of a large file is like "10101", "1 0 1" or "1,0,1", and those need only one pass.
bool Cells::splitPlain(Text line, const Alphabet &alphabet)
{
    if (line.empty() || line.size() > mostValues)
        return false;
    const bool packed = line.size() == 1 || !contains(" ,;\t", line[1]);
    const std::size_t step = packed ? 1 : 2;
    if (!packed && line.size() % 2 == 0)
        return false;
    values.resize((line.size() + step - 1) / step);
    for (std::size_t index = 0, at = 0; at < line.size(); ++index, at += step) {
        values[index] = alphabet.valueOfByte(line[at]);
        if (values[index] == Alphabet::stray && !isDigit(line[at]) && line[at] != '/')
            return false;
        strays += values[index] == Alphabet::stray ? 1 : 0;
        if (!packed && at > 0 && line[at - 1] != line[1])
            return false;
    }
    fields = Fields(line, packed ? ' ' : line[1]);
    fieldCount = packed ? 1 : width();
    groupWidth = packed ? width() : 1;
    return true;
}

} // namespace fliptile::reading
