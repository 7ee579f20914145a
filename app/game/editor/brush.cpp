#include "game/editor/brush.h"

#include "game/editor/edits.h"

namespace fliptile {

namespace {

CellSet Rules::*setOf(Brush::Tool tool)
{
    return tool == Brush::Tool::Switch ? &Rules::switches : &Rules::locked;
}

} // namespace

void Brush::setTool(Tool tool)
{
    m_tool = tool;
    m_source.reset();
}

void Brush::begin(Cell cell, int step)
{
    const Puzzle &puzzle = m_draft.puzzle();
    const int colors = puzzle.rules.colors;
    const bool isHole = puzzle.rules.holes.contains(cell);
    m_draft.endStep();
    m_value.reset();
    if (m_tool == Tool::Hole)
        m_value = isHole ? 0 : 1;
    else if (isHole || (m_tool == Tool::Number && !puzzle.rules.hasLight(cell)))
        return;
    else if (m_tool == Tool::Number)
        m_draft.change(edits::withNumberAdvanced(puzzle, cell, step));
    else if (paintsClues())
        m_value = (puzzle.rules.*setOf(m_tool)).contains(cell) ? 0 : 1;
    else if (m_tool != Tool::Link)
        m_value = ((m_tool == Tool::Light ? puzzle.board : edits::targetOf(puzzle)).at(cell) + step + colors) % colors;
    else if (const std::optional<Cell> from = source(); from && step > 0)
        m_draft.change(edits::withLinkAdvanced(puzzle, *from, cell));
    else
        m_source = cell;
    extend({&cell, 1});
}

void Brush::extend(std::span<const Cell> cells)
{
    if (!m_value)
        return;
    const Puzzle &puzzle = m_draft.puzzle();
    m_draft.change(m_tool == Tool::Hole     ? edits::withHoles(puzzle, cells, m_value == 1)
                   : paintsClues()          ? edits::withCellsIn(puzzle, setOf(m_tool), cells, m_value == 1)
                   : m_tool == Tool::Wanted ? edits::withTargetPainted(puzzle, cells, *m_value)
                                            : edits::painted(puzzle, cells, *m_value),
                   Draft::Run::Painting);
}

std::optional<Cell> Brush::source() const
{
    const Puzzle &puzzle = m_draft.puzzle();
    const bool isCell = m_source && puzzle.board.size().contains(*m_source) && !puzzle.rules.holes.contains(*m_source);
    return isCell ? m_source : std::nullopt;
}

} // namespace fliptile
