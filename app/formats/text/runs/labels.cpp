#include "formats/text/runs/steps.h"

#include <set>

namespace fliptile::reading {

namespace {

/// The number or the single letter with which a line may count the rows, as in "2." or "Row 2:" or "| B |".
struct Count {
    Text prefix;
    qint64 value = 0;
    Text counter;
    Text rest;
    bool isMarked = false; ///< by a word before it, or as isClosed
    bool isClosed = false; ///< by a bracket or a stop after it
};

std::optional<Count> countOf(Text line)
{
    Text rest = afterAny(line, " \t|\"'[(,;");
    if (Text ahead = rest; rest.empty() || !isLetter(rest.front()) || takeAtom(ahead).size() > 1)
        rest = line.substr(std::min(line.find_first_of("0123456789"), line.size()));
    if (rest.empty())
        return std::nullopt;
    Text counter = rest.substr(0, 1);
    if (Text ahead = rest; isDigit(rest.front()))
        counter = numberOf(takeAtom(ahead)) ? between(rest.data(), ahead.data()) : leading(rest, isDigit);
    const Text prefix = trimmed(between(line.data(), rest.data()));
    rest.remove_prefix(counter.size());
    const Text mark =
        rest.starts_with(",]") ? rest.substr(0, 2) : leading(rest, [](char byte) { return contains(")]\"'", byte); });
    const bool hasStop = rest.substr(mark.size()).find_first_of(".:") == 0;
    const bool isClosed = hasStop || !consistsOf(mark, "\"'");
    rest.remove_prefix(mark.size() + (hasStop ? 1 : 0));
    if (const Text next = afterAny(rest, " "); next.find_first_of(",;\t") == 0)
        rest = next.substr(1);
    return Count{prefix,
                 isDigit(counter.front()) ? numberOf(afterAny(counter, "0")).value_or(0) : counter.front(),
                 counter,
                 rest,
                 isClosed || !consistsOf(prefix, " \t|\"',;"),
                 isClosed};
}

/// Such as "1 2 3", "A,B,C" or "V9 V10".
bool countsUp(Text line)
{
    std::optional<Count> last;
    for (Fields fields(line); !fields.atEnd();) {
        const std::optional<Count> count = countOf(fields.take());
        if (!count || !count->rest.empty()
            || (last ? count->value != last->value + 1 : count->value > 1 && isDigit(count->counter[0])))
            return false;
        last = count;
    }
    return true;
}

bool areNames(Text line, const Alphabet &alphabet)
{
    std::set<Text> names;
    for (Fields fields(line); !fields.atEnd();) {
        const Text name = fields.take();
        // Marks and numbers name nothing.
        const bool isName = (!leading(name, isLetter).empty() && name != "l") || startsWithWord(name)
                            || (name.size() > 1 && !numberOf(name) && isDigit(name.back()));
        if (!isName || alphabet.has(symbolOf(name)) || isMissingValue(name) || !names.insert(name).second)
            return false;
    }
    return true;
}

void takeLabel(Records &records, Record &row, Text cells)
{
    if (!records.assign(row, cells) || (row.kind != Kind::Row && row.kind != Kind::EmptyRow))
        records.alphabet.refuseRow(cells);
    row.beside = row.certain = true;
    records.claims.claim(records.before(row), Part::Structure);
}

} // namespace

std::size_t takeLabelsUnderCorner(Records &records, std::size_t head)
{
    std::deque<Record> &list = records.list;
    const Record &heading = list[head];
    if (heading.emptyBefore == 0 || heading.listed || (heading.kind == Kind::Row && heading.width < 3))
        return 1;
    const Text names = records.lineOf(heading);
    const Cells columns(names, records.alphabet);
    if (columns.fieldCount < 2 || columns.emptyFields > 0 || !(countsUp(names) || areNames(names, records.alphabet)))
        return 1;
    std::size_t at = head + 1;
    for (; isAdjacent(records, at); ++at) {
        const Text line = records.lineOf(list[at]);
        Fields fields(line);
        const Cells cells(line, records.alphabet);
        const int count = cells.fieldCount + cells.emptyFields;
        if (fields.emptyBefore != heading.emptyBefore - 1 || count == 0 || count > columns.fieldCount + 1
            || count + fields.emptyAfter <= columns.fieldCount)
            break;
        const Text rest = between(endOf(fields.take()), endOf(line));
        const std::size_t parting = rest.find(fields.delimiter);
        takeLabel(records, list[at],
                  rest.substr(parting == Text::npos ? 0 : parting + (fields.delimiter == '|' ? 0 : 1)));
    }
    return at - head;
}

std::size_t takeCountedLabels(Records &records, std::size_t start)
{
    std::deque<Record> &list = records.list;
    const auto countAt = [&](std::size_t at) {
        const bool isLine = at < list.size() && !list[at].listed && !list[at].certain && list[at].kind != Kind::Code;
        return isLine ? countOf(records.lineOf(list[at])) : std::nullopt;
    };
    // Three rows of a count cannot all pass for rows, but two can, under the names of the columns.
    const auto isPlain = [&](std::size_t at) { return at >= list.size() || isRowOrHeader(list[at]); };
    if (list[start].kind == Kind::Board || (isPlain(start) && list[start].packed && list[start].delimiter == ' '))
        return 1;
    const bool isIndented = start > 0 && isAdjacent(records, start) && records.lineOf(list[start - 1]).starts_with(' ');
    if (isPlain(start) && isPlain(start + 1) && isPlain(start + 2) && !isIndented)
        return 1;
    std::vector<Count> counts;
    for (std::optional<Count> count; (count = countAt(start + counts.size()));) {
        const qint64 step = counts.empty() ? 1 : count->value - counts.back().value;
        if (std::abs(step) != 1 || (!counts.empty() && count->prefix != counts[0].prefix)
            || (counts.size() > 1 && step != counts[1].value - counts[0].value))
            break;
        const Cells cells(count->rest, records.alphabet);
        if (cells.strays > 0 || cells.isGrouped() || (cells.fieldCount == 0 && cells.fields.delimiter == ' ')
            || (!counts.empty() && !count->isMarked
                && fieldsIn(count->rest, records.alphabet) != fieldsIn(counts[0].rest, records.alphabet)))
            break;
        counts.push_back(*count);
    }
    if (counts.size() < 2)
        return 1;
    const auto strangers = std::ranges::count_if(
        counts, [&](const Count &count) { return !records.alphabet.has(symbolOf(count.counter)); });
    const int width = fieldsIn(counts[0].rest, records.alphabet);
    const bool isHeaded = start > 0 && isAdjacent(records, start) && counts[0].value <= 1
                          && fieldsIn(records.lineOf(list[start - 1]), records.alphabet) == width
                          && (isIndented || list[start - 1].kind == Kind::Words)
                          && countsUp(records.lineOf(list[start - 1]));
    // With many colours, every counter is a cell's symbol too.
    const bool isNamed = counts.size() > 2 && !counts[0].prefix.empty() && !contains(":=", counts[0].prefix.back());
    const bool isMarked = strangers > 0 ? counts[0].isMarked : (counts[0].isClosed || isNamed) && list[start].beside;
    if (!isMarked && (width < 2 || (strangers < 2 && !isHeaded)))
        return counts.size() - 1;
    for (std::size_t index = 0; index < counts.size(); ++index)
        takeLabel(records, list[start + index], counts[index].rest);
    return counts.size();
}

std::size_t takeColumnNames(Records &records, std::size_t at)
{
    std::deque<Record> &list = records.list;
    Record &head = list[at];
    if (at + 1 == list.size() || list[at + 1].kind != Kind::Row || head.listed || head.certain)
        return 1;
    const Record &row = list[at + 1];
    if (head.packed && head.kind != Kind::EmptyRow)
        return 1;
    const bool isLabelled = row.beside && !trimmed(records.before(row)).empty();
    const bool isSetOff = isLabelled || (row.framedAbove && !head.framedAbove);
    if (head.kind == Kind::Row
        && !(isLabelled && row.certain && head.width == row.width && records.lineOf(head).find_first_of(" ,;\t|") == 0))
        return 1;
    const Text line = records.lineOf(head);
    const Cells cells(line, records.alphabet);
    const int count = cells.fieldCount;
    const bool isTable = cells.fields.isTable() && cells.fields.delimiter == row.delimiter
                         && (!contains(line, ", ") || contains(records.textOf(row), ", "));
    const bool fits = count > 1 && (count == row.width || (isLabelled && count == row.width + 1));
    Fields fields = cells.fields;
    if (count > row.width)
        fields.take();
    if (!isMarkdownHead(records, at) && (!fits || (head.beside && head.kind == Kind::Row)))
        return 1;
    if (isMarkdownHead(records, at) || (countsUp(fields.rest()) && !numberOf(Fields(fields.rest()).take()))) {
        if (!isTable && !isSetOff && cells.groupWidth != 1)
            return 1;
    } else if (countsUp(fields.rest())) {
        // "0,1,2" may be a row with one slip in it, but "1,2,3" is not. With more colours, any count past them is
        // none.
        if (!isSetOff && cells.strays < (records.alphabet.size() > 2 ? 1 : 2))
            return 1;
    } else if (!(isTable || (isLabelled && row.certain)) || head.kind != Kind::Words || !isAdjacent(records, at + 1)
               || !areNames(line, records.alphabet)) {
        return 1;
    }
    records.claims.claim(line, Part::Structure);
    head.kind = Kind::Heading;
    return 1;
}

} // namespace fliptile::reading
