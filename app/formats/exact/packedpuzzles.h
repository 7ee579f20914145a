#pragma once

#include "formats/common/puzzlelist.h"

#include <deque>

namespace fliptile::reading {

/// Holds puzzles in about the room of their text: neighbours share their goal, rules and places, and all share one
/// array of cells and one of titles.
class PackedPuzzles
{
public:
    void add(Puzzle puzzle);
    /// The puzzles that were added, in order.
    [[nodiscard]] PuzzleList list() &&;

private:
    struct Setting {
        Goal goal;
        Rules rules;
        Places places;
    };
    struct Entry {
        std::uint32_t firstCell;
        std::uint32_t titleEnd;
        std::uint32_t setting;
        std::uint16_t rows;
        std::uint16_t columns;
    };

    [[nodiscard]] Puzzle at(std::size_t index) const;

    std::deque<Entry> m_entries;
    std::deque<Setting> m_settings;
    std::vector<Grid::Value> m_cells;
    std::string m_titles;
};

} // namespace fliptile::reading
