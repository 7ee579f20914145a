#include "formats/exact/packedpuzzles.h"

namespace fliptile::reading {

void PackedPuzzles::add(Puzzle puzzle)
{
    if (m_settings.empty() || m_settings.back().goal != puzzle.goal || m_settings.back().rules != puzzle.rules
        || m_settings.back().places != puzzle.places)
        m_settings.push_back({std::move(puzzle.goal), std::move(puzzle.rules), std::move(puzzle.places)});
    m_titles += puzzle.title;
    const Size size = puzzle.board.size();
    m_entries.push_back({static_cast<std::uint32_t>(m_cells.size()), static_cast<std::uint32_t>(m_titles.size()),
                         static_cast<std::uint32_t>(m_settings.size() - 1), static_cast<std::uint16_t>(size.rows),
                         static_cast<std::uint16_t>(size.columns)});
    m_cells.insert(m_cells.end(), puzzle.board.values().begin(), puzzle.board.values().end());
}

PuzzleList PackedPuzzles::list() &&
{
    const auto held = std::make_shared<const PackedPuzzles>(std::move(*this));
    return {held->m_entries.size(), [held](std::size_t index) { return held->at(index); }};
}

Puzzle PackedPuzzles::at(std::size_t index) const
{
    const Entry &entry = m_entries[index];
    const Setting &setting = m_settings[entry.setting];
    const Size size{entry.rows, entry.columns};
    const auto first = m_cells.begin() + entry.firstCell;
    const std::size_t titleStart = index == 0 ? 0 : m_entries[index - 1].titleEnd;
    return {Board(size, {first, first + size.cellCount()}), setting.goal, setting.rules,
            m_titles.substr(titleStart, entry.titleEnd - titleStart), setting.places};
}

} // namespace fliptile::reading
