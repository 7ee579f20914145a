#pragma once

#include "formats/text/lines/tidytext.h"
#include "formats/text/records.h"

namespace fliptile::reading {

/// One way in which the data makes boards. A grammar fills it by taking one record after another.
struct Layout {
    struct Entry {
        std::uint32_t firstCell;
        std::uint16_t rows;
        std::uint16_t columns;
        int title; ///< in Records::titles, or -1
        std::optional<std::uint32_t> firstOfTarget;

        [[nodiscard]] Size size() const { return {rows, columns}; }
    };
    const Records &records;
    std::deque<Entry> boards;
    std::vector<Grid::Value> cells; ///< of one board after another
    std::vector<Part> uses;         ///< of the records so far
    Notes notes;
    std::optional<BlankLines> blankLines; ///< what this reading takes them for, where that is in doubt
    int lineWidth = 0;                    ///< in cells, of the lines of the last board under a header

    [[nodiscard]] std::size_t at() const { return uses.size(); }
    [[nodiscard]] bool has(std::size_t ahead = 0) const { return at() + ahead < records.list.size(); }
    [[nodiscard]] const Record &next(std::size_t ahead = 0) const { return records.list[at() + ahead]; }
    [[nodiscard]] Text nextText() const { return records.textOf(next()); }

    void addBoard(Size size, int title);
    void addCells(std::span<const Grid::Value> values) { cells.insert(cells.end(), values.begin(), values.end()); }
    void take(Part part) { uses.push_back(part); }
    /// Refuses a header that ends the data.
    void takeHeader();
    /// Takes the next record, for these cells or else for its own.
    void takeCells(std::span<const Grid::Value> values = {});

    /// The size of every board, if they have the same.
    [[nodiscard]] std::optional<Size> commonSize() const;
    void claimIn(Claims &claims) const;
    /// The list outlives the records.
    [[nodiscard]] PuzzleList puzzles(const TidyText &source) &&;
};

} // namespace fliptile::reading
