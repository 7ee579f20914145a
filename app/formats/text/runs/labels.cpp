#include "formats/text/runs/runwalker.h"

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

class Labels : public RunWalker
{
public:
    using RunWalker::RunWalker;

    /// Under names with an empty corner beside them, the first field of each row is its label, whatever it is.
    std::size_t takeLabelsUnderCorner(std::size_t head)
    {
        const Record &heading = m_list[head];
        if (heading.emptyBefore == 0 || heading.listed || (heading.kind == Kind::Row && heading.width < 3))
            return 1;
        const Text names = m_records.lineOf(heading);
        m_cells.split(names, m_alphabet);
        const int columns = m_cells.fieldCount;
        if (columns < 2 || m_cells.emptyFields > 0 || !(countsUp(names) || areNames(names)))
            return 1;
        std::size_t at = head + 1;
        for (; isAdjacent(at); ++at) {
            const Text line = m_records.lineOf(m_list[at]);
            Fields fields(line);
            m_cells.split(line, m_alphabet);
            const int count = m_cells.fieldCount + m_cells.emptyFields;
            if (fields.emptyBefore != heading.emptyBefore - 1 || count == 0 || count > columns + 1
                || count + fields.emptyAfter <= columns)
                break;
            const Text rest = between(endOf(fields.take()), endOf(line));
            const std::size_t parting = rest.find(fields.delimiter);
            takeLabel(m_list[at], rest.substr(parting == Text::npos ? 0 : parting + (fields.delimiter == '|' ? 0 : 1)));
        }
        return at - head;
    }

    /// Numbers or letters that count through a run are labels, unless all but one of them could be cells as well.
    std::size_t takeCountedLabels(std::size_t start)
    {
        const auto countAt = [this](std::size_t at) {
            const bool isLine =
                at < m_list.size() && !m_list[at].listed && !m_list[at].certain && m_list[at].kind != Kind::Code;
            return isLine ? countOf(m_records.lineOf(m_list[at])) : std::nullopt;
        };
        // Three rows of a count cannot all pass for rows, but two can, under the names of the columns.
        const auto isPlain = [this](std::size_t at) { return at >= m_list.size() || isRowOrHeader(m_list[at]); };
        if (m_list[start].kind == Kind::Board
            || (isPlain(start) && m_list[start].packed && m_list[start].delimiter == ' '))
            return 1;
        const bool isIndented = start > 0 && isAdjacent(start) && m_records.lineOf(m_list[start - 1]).starts_with(' ');
        if (isPlain(start) && isPlain(start + 1) && isPlain(start + 2) && !isIndented)
            return 1;
        std::vector<Count> counts;
        for (std::optional<Count> count; (count = countAt(start + counts.size()));) {
            const qint64 step = counts.empty() ? 1 : count->value - counts.back().value;
            if (std::abs(step) != 1 || (!counts.empty() && count->prefix != counts[0].prefix)
                || (counts.size() > 1 && step != counts[1].value - counts[0].value))
                break;
            m_cells.split(count->rest, m_alphabet);
            if (m_cells.strays > 0 || m_cells.isGrouped()
                || (m_cells.fieldCount == 0 && m_cells.fields.delimiter == ' ')
                || (!counts.empty() && !count->isMarked && fieldsIn(count->rest) != fieldsIn(counts[0].rest)))
                break;
            counts.push_back(*count);
        }
        if (counts.size() < 2)
            return 1;
        const auto strangers = std::ranges::count_if(
            counts, [this](const Count &count) { return !m_alphabet.has(symbolOf(count.counter)); });
        const int width = fieldsIn(counts[0].rest);
        const bool isHeaded = start > 0 && isAdjacent(start) && counts[0].value <= 1
                              && fieldsIn(m_records.lineOf(m_list[start - 1])) == width
                              && (isIndented || m_list[start - 1].kind == Kind::Words)
                              && countsUp(m_records.lineOf(m_list[start - 1]));
        // With many colours, every counter is a cell's symbol too.
        const bool isNamed = counts.size() > 2 && !counts[0].prefix.empty() && !contains(":=", counts[0].prefix.back());
        const bool isMarked =
            strangers > 0 ? counts[0].isMarked : (counts[0].isClosed || isNamed) && m_list[start].beside;
        if (!isMarked && (width < 2 || (strangers < 2 && !isHeaded)))
            return counts.size() - 1;
        for (std::size_t index = 0; index < counts.size(); ++index)
            takeLabel(m_list[start + index], counts[index].rest);
        return counts.size();
    }

    /// The line above a table's rows names its columns if it has a field for each, and no two are alike.
    std::size_t takeColumnNames(std::size_t at)
    {
        Record &head = m_list[at];
        if (at + 1 == m_list.size() || m_list[at + 1].kind != Kind::Row || head.listed || head.certain)
            return 1;
        const Record &row = m_list[at + 1];
        if (head.packed && head.kind != Kind::EmptyRow)
            return 1;
        const bool isLabelled = row.beside && !trimmed(m_records.before(row)).empty();
        const bool isSetOff = isLabelled || (row.framedAbove && !head.framedAbove);
        if (head.kind == Kind::Row
            && !(isLabelled && row.certain && head.width == row.width
                 && m_records.lineOf(head).find_first_of(" ,;\t|") == 0))
            return 1;
        const Text line = m_records.lineOf(head);
        m_cells.split(line, m_alphabet);
        const int count = m_cells.fieldCount;
        const bool isTable = m_cells.fields.isTable() && m_cells.fields.delimiter == row.delimiter
                             && (!contains(line, ", ") || contains(m_records.textOf(row), ", "));
        const bool fits = count > 1 && (count == row.width || (isLabelled && count == row.width + 1));
        Fields fields = m_cells.fields;
        if (count > row.width)
            fields.take();
        if (!isMarkdownHead(at) && (!fits || (head.beside && head.kind == Kind::Row)))
            return 1;
        if (isMarkdownHead(at) || (countsUp(fields.rest()) && !numberOf(Fields(fields.rest()).take()))) {
            if (!isTable && !isSetOff && m_cells.groupWidth != 1)
                return 1;
        } else if (countsUp(fields.rest())) {
            // "0,1,2" may be a row with one slip in it, but "1,2,3" is not. With more colours, any count past them is
            // none.
            if (!isSetOff && m_cells.strays < (m_alphabet.size() > 2 ? 1 : 2))
                return 1;
        } else if (!(isTable || (isLabelled && row.certain)) || head.kind != Kind::Words || !isAdjacent(at + 1)
                   || !areNames(line)) {
            return 1;
        }
        m_records.claims.claim(line, Part::Structure);
        head.kind = Kind::Heading;
        return 1;
    }

private:
    [[nodiscard]] bool areNames(Text line) const
    {
        std::set<Text> names;
        for (Fields fields(line); !fields.atEnd();) {
            const Text name = fields.take();
            // Marks and numbers name nothing.
            const bool isName = (!leading(name, isLetter).empty() && name != "l") || startsWithWord(name)
                                || (name.size() > 1 && !numberOf(name) && isDigit(name.back()));
            if (!isName || m_alphabet.has(symbolOf(name)) || isMissingValue(name) || !names.insert(name).second)
                return false;
        }
        return true;
    }

    void takeLabel(Record &row, Text cells)
    {
        if (!m_records.assign(row, cells) || (row.kind != Kind::Row && row.kind != Kind::EmptyRow))
            m_alphabet.refuseRow(cells);
        row.beside = row.certain = true;
        m_records.claims.claim(m_records.before(row), Part::Structure);
    }
};

} // namespace

void takeRowLabels(Records &records)
{
    Labels labels(records);
    labels.walk([&](std::size_t at) { return labels.takeLabelsUnderCorner(at); });
    labels.walk([&](std::size_t at) { return labels.takeCountedLabels(at); });
}

void takeColumnNames(Records &records)
{
    Labels labels(records);
    labels.walk([&](std::size_t at) { return labels.takeColumnNames(at); });
}

} // namespace fliptile::reading
