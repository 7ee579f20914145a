#pragma once

#include "solver/puzzle/board.h"

#include <vector>

namespace fliptile {

/// Modulo 2, a quiet pattern is quiet within each quarter of the cells, and within each quarter of a quarter, and so on
/// for as long as the sides allow. The cells that are left together after `level` such splits are a *subgrid*. Their
/// signatures have a low rank. Nothing relies on that: the ranks are measured, and any split would give true results.
///
/// With wrapped edges, a subgrid is the cells whose rows and whose columns agree modulo 2^level. An odd side acts as a
/// mirror just beyond each edge, so there row r + 1 also goes with -(r + 1).
class Subgrids
{
public:
    explicit Subgrids(Size size);

    /// The most splits that the sides allow.
    [[nodiscard]] int deepestLevel() const { return m_deepestLevel; }
    /// The cells of each subgrid, in reading order. The parts of one subgrid of a lower level stand together, and those
    /// along the mirrors, whose ranks are the lowest, come first.
    [[nodiscard]] std::vector<std::vector<int>> at(int level) const;

private:
    Size m_size;
    int m_deepestLevel;
};

} // namespace fliptile
