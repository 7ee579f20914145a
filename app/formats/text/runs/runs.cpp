#include "formats/text/runs/runs.h"

#include "formats/text/runs/runwalker.h"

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
    takeRowLabels(records);
    fillEmptyFields(records);
    settleTextBeside(records);
    takeColumnNames(records);
}

} // namespace fliptile::reading
