#include "formats/text/runs/steps.h"

namespace fliptile::reading {

namespace {

/// Level numbers go this far. A longer run of cells is no likely number.
constexpr int longestSerial = 3;
/// With no rows beside it, a run of cells in a sentence must be enough for a 3×3 board.
constexpr int fewestAlone = 9;

/// "Level 10/11" is a fraction, and "1/0" a legend, where the data beside it has another form.
bool isBoardBesideText(const std::deque<Record> &list, std::size_t at)
{
    const auto isOtherData = [&](std::size_t other) {
        return other < list.size() && list[other].isData() && (list[other].kind != Kind::Board || list[other].listed);
    };
    const bool belowBoard = at > 0 && list[at - 1].kind == Kind::Board;
    return list[at].width > 2 || belowBoard || !(isOtherData(at + 1) || (isOtherData(at - 1) && at + 1 == list.size()));
}

/// Cells as wide as the rows next to them are a row, unless they are the number or the decoration of a title.
bool isRowBesideText(Records &records, std::size_t at)
{
    std::deque<Record> &list = records.list;
    Record &record = list[at];
    const std::optional<Size> &size = records.options.size;
    const Text text = trimmed(records.textOf(record));
    const Text before = trimmed(records.before(record));
    const Text after = trimmed(records.after(record));
    const bool isDigits = consistsOf(text, "0123456789");
    const bool isNumber = isDigits && numberOf(text);
    const bool isDecoration = before.empty() && !isDigit(text.front()) && !isLetter(text.front())
                              && consistsOf(text, text.substr(0, 1)) && !after.starts_with('(')
                              && (text.front() == '#' || text == "..." || after.ends_with(text.front()));
    // One mark that touches the cells may be a cell itself.
    const Text line = trimmed(records.lineOf(record));
    const bool isDamaged = line.size() == text.size() + 1 || isMissingValue(withoutDecoration(Fields(before).rest()));
    // Two numbers in brackets within a sentence are a place.
    const bool isPlace = record.width == 2 && !record.packed && !record.emptyInside && before.size() > 1
                         && isOpener(before.back()) && after.starts_with(closerOf(before.back()));
    // An underscore joins the parts of a title, as in "01_easy".
    record.certain =
        after.starts_with('_') || isPlace || (text.size() <= longestSerial && isDigits && awaitsSerial(before));
    if (record.certain || isDecoration || isDamaged)
        return false;
    const auto widthAt = [&](std::size_t other) {
        return other < list.size() && list[other].kind == Kind::Row ? list[other].width : 0;
    };
    const std::ptrdiff_t way =
        widthAt(at + 1) > 0 && (widthAt(at + 1) == record.width || widthAt(at - 1) != record.width) ? 1 : -1;
    const int width = widthAt(at + way);
    if (width == 0 || record.kind == Kind::Groups)
        return width == 0 && (record.width >= fewestAlone || (size && size->cellCount() == record.width));
    const bool isMarked = before.empty() ? after.find_first_of("([") == 0 : contains(":=>)]|,;", before.back());
    const Record &neighbour = list[at + way];
    if (width != record.width || (isNumber && !neighbour.packed))
        return false;
    if (!isDigits || isMarked
        || (neighbour.beside
            && (!isNumber || way < 0 || !numberOf(trimmed(records.textOf(neighbour)))
                || trimmed(records.before(neighbour)) == before)))
        return true;
    // A number is a row if the board lacks one. Otherwise the check for damaged rows has its doubts.
    int height = 0;
    const int whole = size ? size->rows : width;
    while (height <= whole && widthAt(at + way * (height + 1)) == width)
        ++height;
    record.certain = isNumber && height == whole && way > 0;
    return width > longestSerial || !isNumber
               ? height != whole
               : height + 1 == whole
                     && (size || (height > 1 && (before.empty() || contains(withoutDecoration(before), ' '))));
}

} // namespace

std::size_t settleTextBeside(Records &records, std::size_t at)
{
    Record &record = records.list[at];
    if (record.beside && !record.certain
        && !(record.kind == Kind::Board ? isBoardBesideText(records.list, at) : isRowBesideText(records, at))) {
        records.place(record, records.lineOf(record), Kind::Words);
        record.beside = false;
    }
    return 1;
}

} // namespace fliptile::reading
