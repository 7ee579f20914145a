#pragma once

#include "formats/text/grammars/layout.h"

namespace fliptile::reading {

/// The numbers that a record starts with.
struct Header {
    Header(const Records &records, const Record &record);

    std::optional<qint64> first;
    std::optional<qint64> second;
    Text rest;

    [[nodiscard]] bool isLoneNumber() const { return first && m_hasOneField; }
    [[nodiscard]] bool isBare() const { return second && rest.empty(); }

private:
    bool m_hasOneField = false;
};

/// Takes boards whose size is stated. A line holds one row, one cell or the whole board.
class StatedSizes
{
public:
    StatedSizes(const Records &records, Layout &layout)
        : m_records(records), m_layout(layout), m_given(records.options.size)
    {
    }

    enum class Heading : std::uint8_t { RowsAndColumns, Side, Either, TwoLines };
    /// Boards under such headers, up to the end or a closing "0 0" or "0".
    void takeHeaded(Heading heading);
    /// Boards of the size that the user gave, which may also stand side by side, or several to an array.
    void takeOfGivenSize();

private:
    [[nodiscard]] const Record &next(std::size_t ahead = 0) const { return m_records.list[m_layout.at + ahead]; }
    [[nodiscard]] bool has(std::size_t ahead) const { return m_layout.at + ahead < m_records.list.size(); }
    [[nodiscard]] Text textOf(const Record &record) const { return m_records.textOf(record); }

    void takeBoard(Heading heading);
    bool takeEnd();
    bool takeSideBySide(Size size);
    void takeCellsOnHeaderLine(const Record &header, Size size, Text rest);
    void takeBody(const Record &header, Size size);
    [[nodiscard]] bool isSwapped(Size size) const;
    void checkRow(const Record &row, int number, int width, Size size, bool isGiven) const;

    const Records &m_records;
    Layout &m_layout;
    std::optional<Size> m_given;
    int m_lastLineWidth = 0; ///< of the last board that was taken
};

} // namespace fliptile::reading
