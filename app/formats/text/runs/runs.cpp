#include "formats/text/runs/runs.h"

#include "formats/text/runs/steps.h"

#include <set>

namespace fliptile::reading {

namespace {

/// An array of something else is left out if code names it, and it is not as wide as the boards in other arrays.
void settleForeignArrays(Records &records)
{
    std::set<int> widths;
    for (const Record &record : records.list) {
        if (record.listed && (record.kind == Kind::Board || record.kind == Kind::Row))
            widths.insert(record.width);
    }
    for (Record &record : records.list) {
        const bool isOther = record.named && !widths.empty() && !widths.contains(record.width);
        if (record.kind == Kind::Foreign && !isOther) {
            // Pairs of numbers are far more likely to be places than colours.
            records.alphabet.largestDigit = record.width == 2 ? mostColors : records.alphabet.largestDigit;
            records.alphabet.refuseRow(records.textOf(record));
        }
        if (record.listed && isOther && (record.kind == Kind::Numbers || record.kind == Kind::Words))
            record.kind = Kind::Foreign;
    }
}

} // namespace

bool isRowOrHeader(const Record &record)
{
    return !record.beside
           && (record.kind == Kind::Row
               || (record.kind == Kind::Numbers && record.end - record.begin <= Text("5 5").size()));
}

bool isAdjacent(const Records &records, std::size_t at)
{
    return at < records.list.size() && records.list[at].blankLinesAbove == 0;
}

bool isMarkdownHead(const Records &records, std::size_t at)
{
    const Record &head = records.list[at];
    return head.kind == Kind::EmptyRow && !head.framedAbove && isAdjacent(records, at + 1)
           && records.list[at + 1].framedAbove;
}

int fieldsIn(Text line, const Alphabet &alphabet)
{
    const Cells cells(line, alphabet);
    const int filled = cells.fieldCount == 1 ? cells.width() : cells.fieldCount;
    const int margins = cells.fields.emptyBefore + cells.fields.emptyAfter;
    return filled + cells.emptyFields + margins + (filled == 0 && margins > 0 && cells.fields.delimiter != '|' ? 1 : 0);
}

void settleRuns(Records &records)
{
    // What programs write leaves nothing to settle.
    const auto isSettled = [&records](const Record &record) {
        return record.kind == Kind::Board
                   ? !record.beside
                   : isRowOrHeader(record) && record.emptyBefore == 0 && !record.emptyInside && !record.emptyAfter
                         && !record.named && records.text[record.begin] != ' ';
    };
    if (std::ranges::all_of(records.list, isSettled))
        return;
    settleForeignArrays(records);
    const auto walk = [&records](auto step, auto... arguments) {
        for (std::size_t at = 0; at < records.list.size();
             at += std::max<std::size_t>(step(records, at, arguments...), 1))
            checkStop(records.stop);
    };
    walk(takeLabelsUnderCorner);
    walk(takeCountedLabels);
    const auto hasUnlit = [&records](const Record &record) {
        const bool isCells =
            record.kind == Kind::Board
            || (record.kind == Kind::Row && (!record.beside || record.certain || record.delimiter != ' '));
        return isCells && std::ranges::count(records.cellsOf(record), 0) > 0;
    };
    if (records.options.hole && records.options.hole->trimmed().isEmpty())
        walk(fillTable, Alphabet::hole);
    else if (std::ranges::none_of(records.list, hasUnlit))
        walk(fillTable, Grid::Value{0});
    walk(settleTextBeside);
    walk(takeColumnNames);
}

} // namespace fliptile::reading
