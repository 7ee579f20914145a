#pragma once

#include "game/editor/draft.h"

namespace fliptile {

/// What choosing a cell does to the draft, under each tool.
class Brush
{
public:
    enum class Tool : std::uint8_t { Light, Hole, Wanted, Link, Number, Switch, Lock };

    explicit Brush(Draft &draft) : m_draft(draft) {}

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// Whether the tool is one of those that make a logic puzzle.
    [[nodiscard]] bool paintsClues() const { return m_tool >= Tool::Number; }

    /// Moves the cell on by `step` colours or numbers or, with links, chooses it or links the chosen cell to it.
    void begin(Cell cell, int step = 1);
    /// Gives these cells what begin() gave its own.
    void extend(std::span<const Cell> cells);

    /// The cell whose links are being taught.
    [[nodiscard]] std::optional<Cell> source() const;
    void setSource(std::optional<Cell> cell) { m_source = cell; }

private:
    Draft &m_draft;
    Tool m_tool = Tool::Light;
    std::optional<int> m_value;
    std::optional<Cell> m_source;
};

} // namespace fliptile
