#include "formats/text/runs/textbeside.h"

#include "formats/text/lines/words.h"
#include "formats/text/runs/runwalker.h"

namespace fliptile::reading {

namespace {

class TextBeside : public RunWalker
{
public:
    TextBeside(Records &records, std::optional<Size> size) : RunWalker(records), m_size(size) {}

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
        if (record.beside && !record.certain && record.kind == Kind::Row)
            checkIsOnlyRow(record);
        if (record.kind == Kind::Words)
            m_titleNumber = numberOf(digitsOfLabel(m_records.textOf(record))).value_or(m_titleNumber);
        return 1;
    }

private:
    /// Level numbers go this far. A longer run of cells is no likely number.
    static constexpr int longestSerial = 3;
    /// With no rows beside it, a run of cells in a sentence must be enough for a 3×3 board.
    static constexpr int fewestAlone = 9;

    /// The text beside a row is left out, so it must not hold another.
    void checkIsOnlyRow(const Record &row)
    {
        for (Text rest : {m_records.before(row), m_records.after(row)}) {
            while (row.width > longestSerial && !rest.empty()) {
                const Text atom = takeAtom(rest);
                if (m_cells.split(atom, m_alphabet); m_cells.isRow() && m_cells.width() == row.width)
                    refuseAt(atom, Formats::tr("this line has more than one row; give each row a line of its own"));
            }
        }
    }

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
        // Underscores set off a title, as in "__Level 1__", or join its parts, as in "01_easy".
        const auto joinsWord = [](Text rest) { return rest.starts_with('_') && startsWithWord(afterAny(rest, "_")); };
        const bool isInName = (joinsWord(line) && line.ends_with('_')) || joinsWord(m_records.after(record))
                              || (text.ends_with('_') && startsWithWord(m_records.after(record)) && isLetter(after[0]));
        if (isDecoration || isInName || isDamaged || isPlace || (isNumber && numberOf(text) == m_titleNumber + 1))
            return false;
        const auto widthAt = [this](std::size_t other) {
            return other < m_list.size() && m_list[other].kind == Kind::Row ? m_list[other].width : 0;
        };
        const std::ptrdiff_t way =
            widthAt(at + 1) > 0 && (widthAt(at + 1) == record.width || widthAt(at - 1) != record.width) ? 1 : -1;
        const int width = widthAt(at + way);
        if (width == 0 || record.kind == Kind::Groups)
            return width == 0 && (record.width >= fewestAlone || (m_size && m_size->cellCount() == record.width));
        const bool isMarked = before.empty() ? after.find_first_of("([") == 0 : contains(":=>)]|,;", before.back());
        const Record &neighbour = m_list[at + way];
        if (isNumber && !neighbour.packed)
            return false;
        const bool sharesLabels =
            neighbour.beside
            && (way < 0 || width > longestSerial || !numberOf(trimmed(m_records.textOf(neighbour)))
                || (!before.empty() && trimmed(m_records.before(neighbour)) == before));
        if (width == record.width && (!isNumber || isMarked || sharesLabels))
            return true;
        int height = 0;
        const int whole = m_size ? m_size->rows : width;
        while (height <= whole && widthAt(at + way * (height + 1)) == width)
            ++height;
        record.nearlyRow = std::abs(width - record.width) == 1 && record.width > longestSerial && height != whole;
        if (width != record.width || height == whole)
            return false;
        return width > longestSerial
               || (height > 1 && height + 1 == whole
                   && (before.empty() || (after.empty() && contains(withoutDecoration(before), ' '))));
    }

    std::optional<Size> m_size;
    qint64 m_titleNumber = -1;
};

} // namespace

void settleTextBeside(Records &records, std::optional<Size> size, const std::stop_token &stop)
{
    TextBeside text(records, size);
    text.walk(stop, [&](std::size_t at) { return text.settle(at); });
}

} // namespace fliptile::reading
