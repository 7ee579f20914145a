#pragma once

#include "formats/text/claims.h"
#include "formats/text/lines/alphabet.h"
#include "formats/text/lines/words.h"

#include <deque>

namespace fliptile::reading {

enum class Kind : std::uint8_t {
    Row,      ///< cells, packed or parted one by one; "1 1" is a row, though it may serve as a header
    Groups,   ///< cells in packed groups, such as "101 010"
    Numbers,  ///< a header, perhaps with cells after it, or a damaged row; it has no cells of its own
    Board,    ///< an array, or a board on one line
    EmptyRow, ///< a row of a table with nothing in it
    Foreign,  ///< an array of something other than cells
    Code,     ///< what stands beside an array
    Heading,  ///< the names of a table's columns, a legend, or the heading of an answer
    Words,
};

/// A line that is not blank, or an array. A file may have millions, so it is kept small.
struct Record {
    std::uint32_t begin = 0; ///< of the cells in the text; what comes before and after them is the rest of the line
    std::uint32_t end = 0;
    std::uint32_t firstCell = 0; ///< in Records::cells, where empty fields take no room
    int width = 0;               ///< in cells
    int title = -1;              ///< in Records::titles
    std::uint16_t rows = 1;
    Kind kind = Kind::Row;
    char delimiter = ' ';
    std::uint8_t blankLinesAbove = 0;
    std::uint8_t emptyBefore = 0;
    bool emptyInside : 1 = false;
    bool emptyAfter : 1 = false;
    bool hasWideGap : 1 = false;
    bool packed : 1 = false;
    bool beside : 1 = false;      ///< the line has text before or after the cells
    bool certain : 1 = false;     ///< that text, or a whole line of words, is known to be a label or a remark
    bool mayBeRuler : 1 = false;  ///< a row of dashes with words directly above or below it
    bool listed : 1 = false;      ///< it stands in brackets
    bool named : 1 = false;       ///< and code assigns it
    bool framedAbove : 1 = false; ///< a line of a table's frame runs above it
    bool parted : 1 = false;      ///< from the data above, by words, a ruler or a fence

    [[nodiscard]] bool isData() const { return kind <= Kind::Board; }
};

/// What a line of words, or the name of an array, says of the board below it.
struct Title {
    Text tidy; ///< empty if the board has only a heading
    Text written;
    Text heading; ///< the last such line or name
    Role role = Role::Title;
};

/// A text, line by line.
struct Records {
    /// Splits each line into what comes before its cells, the cells, and what comes after. Refuses broken arrays.
    Records(Text whole, Alphabet symbols, ReadOptions given, std::stop_token stopper, bool findsArrays = true);

    Text text;
    Alphabet alphabet;
    ReadOptions options;
    std::stop_token stop;
    Claims claims;
    std::deque<Record> list;
    std::vector<Grid::Value> cells;
    std::vector<Title> titles;
    Title packTitle;
    std::optional<QString> legendLit; ///< the symbol that a legend calls lit
    std::vector<int> statedRows;      ///< as in `"rows": 3`
    std::vector<int> statedColumns;

    [[nodiscard]] Text textOf(const Record &record) const
    {
        return {text.data() + record.begin, record.end - record.begin};
    }
    [[nodiscard]] Text lineOf(const Record &record) const;
    [[nodiscard]] Text before(const Record &record) const
    {
        return between(lineOf(record).data(), textOf(record).data());
    }
    [[nodiscard]] Text after(const Record &record) const
    {
        return between(endOf(textOf(record)), endOf(lineOf(record)));
    }
    [[nodiscard]] std::span<const Grid::Value> cellsOf(const Record &record) const
    {
        return {cells.data() + record.firstCell, static_cast<std::size_t>(record.rows * record.width)};
    }

    void place(Record &record, Text part, Kind kind) const;
    /// Makes the record that of this part of its line. Returns whether that is data or an empty row; if not, it is
    /// words.
    bool assign(Record &record, Text part);

private:
    bool assignBoard(Record &record, char separator);

    Cells m_split;
};

/// The slash, bar or semicolon that parts the rows of a board on one line, if there is one.
std::optional<char> rowSeparatorOf(const Cells &cells);

} // namespace fliptile::reading
