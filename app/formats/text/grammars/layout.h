#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// One way in which the data makes boards, and what it takes each record for.
struct Layout {
    explicit Layout(const Records &records) : uses(records.list.size(), Part::LeftOut) {}

    struct Entry {
        std::uint32_t firstCell;
        std::uint16_t rows;
        std::uint16_t columns;
        int title; ///< in Records::titles, or -1
        std::optional<std::uint32_t> firstOfTarget;

        [[nodiscard]] Size size() const { return {rows, columns}; }
    };
    std::deque<Entry> boards;
    std::vector<Grid::Value> cells; ///< of one board after another
    std::vector<Part> uses;
    Notes notes;
    std::optional<BlankLines> blankLines; ///< what this reading takes them for, where that is in doubt
    std::size_t at = 0;                   ///< the next record

    void addBoard(Size size, int title)
    {
        const auto first =
            static_cast<std::uint32_t>(boards.empty() ? 0 : boards.back().firstCell + boards.back().size().cellCount());
        boards.push_back(
            {first, static_cast<std::uint16_t>(size.rows), static_cast<std::uint16_t>(size.columns), title});
    }
    void addCells(std::span<const Grid::Value> values) { cells.insert(cells.end(), values.begin(), values.end()); }
    void take(Part part) { uses[at++] = part; }
    [[nodiscard]] bool atEnd() const { return at == uses.size(); }

    /// The size of every board, if they have the same.
    [[nodiscard]] std::optional<Size> commonSize() const
    {
        const Size size = boards.front().size();
        const auto hasSize = [size](const Entry &board) { return board.size() == size; };
        return std::ranges::all_of(boards, hasSize) ? std::optional(size) : std::nullopt;
    }
};

} // namespace fliptile::reading
