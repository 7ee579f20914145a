#pragma once

#include "vision/cells/colorlooks.h"

#include <span>
#include <vector>

namespace fliptile::vision {

/// The edges that a game's cells have in every colour. A cell without them is covered, or the board has moved.
class TileEdges
{
public:
    TileEdges() = default;
    /// There must be a cell. They are row by row, on a board with so many columns.
    TileEdges(const PatchCutter &cutter, std::span<const Example> cells, int columns);

    /// Squares with no lines between them have none, and nor has a game that leaves unlit cells out.
    [[nodiscard]] bool isEmpty() const { return m_edges.empty(); }
    [[nodiscard]] bool areIn(const Patch &cell) const;

private:
    /// Between a point and the one to its right, or the one below.
    struct Edge {
        int point;
        int stride;
    };
    std::vector<Edge> m_edges;
    int m_side = 0;
};

} // namespace fliptile::vision
