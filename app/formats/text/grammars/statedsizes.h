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

enum class Heading : std::uint8_t { RowsAndColumns, Side, Either, TwoLines };
/// Takes boards under such headers, up to the end or a closing "0 0" or "0". A line holds one row, one cell or the
/// whole board.
void takeHeaded(Layout &layout, Heading heading);
/// The same for a size that the user gave. These boards may also stand side by side, or several to an array.
void takeOfGivenSize(Layout &layout, Size size);

/// For as many lines as each has groups, where no size can tell the two readings apart.
[[noreturn]] void refuseRowsOrBoards(Text line);

} // namespace fliptile::reading
