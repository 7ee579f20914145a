#include "formats/text/runs/runwalker.h"

namespace fliptile::reading {

namespace {

class TextBeside : public RunWalker
{
public:
    using RunWalker::RunWalker;

    std::size_t settle(std::size_t at)
    {
        Record &record = m_list[at];
        if (record.beside && !record.certain
            && !(record.kind == Kind::Board ? isBoardBesideText(at) : isRowBesideText(at))) {
            const Text line = m_records.lineOf(record);
            record.begin = static_cast<std::uint32_t>(line.data() - m_records.text.data());
            record.end = record.begin + static_cast<std::uint32_t>(line.size());
            record.kind = Kind::Words;
            record.beside = false;
        }
        return 1;
    }

private:
    /// Level numbers go this far. A longer run of cells is no likely number.
    static constexpr int longestSerial = 3;
    /// With no rows beside it, a run of cells in a sentence must be enough for a 3×3 board.
    static constexpr int fewestAlone = 9;

    /// "Level 10/11" is a fraction, and "1/0" a legend, where the data beside it has another form.
    [[nodiscard]] bool isBoardBesideText(std::size_t at) const
    {
        const auto isOtherData = [this](std::size_t other) {
            return other < m_list.size() && m_list[other].isData()
                   && (m_list[other].kind != Kind::Board || m_list[other].listed);
        };
        const bool belowBoard = at > 0 && m_list[at - 1].kind == Kind::Board;
        return m_list[at].width > 2 || belowBoard
               || !(isOtherData(at + 1) || (isOtherData(at - 1) && at + 1 == m_list.size()));
    }

    /// Cells as wide as the rows next to them are a row, unless they are the number or the decoration of a title.
    bool isRowBesideText(std::size_t at)
    {
        Record &record = m_list[at];
        const std::optional<Size> &size = m_records.options.size;
        const Text text = trimmed(m_records.textOf(record));
        const Text before = trimmed(m_records.before(record));
        const Text after = trimmed(m_records.after(record));
        const bool isNumber = consistsOf(text, "0123456789") && numberOf(text);
        const bool isDecoration = before.empty() && !isDigit(text.front()) && !isLetter(text.front())
                                  && consistsOf(text, text.substr(0, 1)) && !after.starts_with('(')
                                  && (text.front() == '#' || after.ends_with(text.front()));
        // One mark that touches the cells may be a cell itself.
        const Text line = trimmed(m_records.lineOf(record));
        const bool isDamaged =
            line.size() == text.size() + 1 || isMissingValue(withoutDecoration(Fields(before).rest()));
        // Two numbers in brackets within a sentence are a place.
        const bool isPlace = record.width == 2 && !record.packed && before.size() > 1 && isOpener(before.back());
        // An underscore joins the parts of a title, as in "01_easy", and levels have numbers that count on.
        record.certain = after.starts_with('_') || isPlace || numberOf(text) == m_titleNumber + 1
                         || (text.size() <= longestSerial && consistsOf(text, "0123456789") && awaitsSerial(before));
        if (record.certain || isDecoration || isDamaged)
            return false;
        const auto widthAt = [this](std::size_t other) {
            return other < m_list.size() && m_list[other].kind == Kind::Row ? m_list[other].width : 0;
        };
        const std::ptrdiff_t way =
            widthAt(at + 1) > 0 && (widthAt(at + 1) == record.width || widthAt(at - 1) != record.width) ? 1 : -1;
        const int width = widthAt(at + way);
        if (width == 0 || record.kind == Kind::Groups)
            return width == 0 && (record.width >= fewestAlone || (size && size->cellCount() == record.width));
        const bool isMarked = before.empty() ? after.find_first_of("([") == 0 : contains(":=>)]|,;", before.back());
        const Record &neighbour = m_list[at + way];
        if (width != record.width || (isNumber && !neighbour.packed))
            return false;
        if (!isNumber || isMarked
            || (neighbour.beside
                && (way < 0 || !numberOf(trimmed(m_records.textOf(neighbour)))
                    || trimmed(m_records.before(neighbour)) == before)))
            return true;
        // A number is a row if the board lacks one. Otherwise the check for damaged rows has its doubts.
        int height = 0;
        const int whole = size ? size->rows : width;
        while (height <= whole && widthAt(at + way * (height + 1)) == width)
            ++height;
        record.certain = height == whole;
        return width > longestSerial
                   ? height != whole
                   : height + 1 == whole
                         && (size || (height > 1 && (before.empty() || contains(withoutDecoration(before), ' '))));
    }

    qint64 m_titleNumber = -1;
};

} // namespace

void settleTextBeside(Records &records)
{
    TextBeside text(records);
    text.walk([&](std::size_t at) { return text.settle(at); });
}

} // namespace fliptile::reading
