#include "solver/search/subgrid/subgrids.h"

#include <algorithm>
#include <bit>

namespace fliptile {

namespace {

/// After how many cells the quiet patterns repeat, when they are carried on past the edges.
unsigned periodOf(int side)
{
    return static_cast<unsigned>(side % 2 == 0 ? side : 2 * (side + 1));
}

/// For each row or column, the half that it takes at each split, as the digits of a number in base 4.
std::vector<std::size_t> halvesAlong(int side, int level)
{
    std::vector<std::size_t> halves(side);
    for (int place = 0; place < side; ++place) {
        for (int modulus = 2; modulus <= 1 << level; modulus *= 2) {
            const int rest = (place + 1) % modulus;
            const bool isFar = side % 2 == 0 ? 2 * rest >= modulus : 4 * std::min(rest, modulus - rest) > modulus;
            halves[place] = 4 * halves[place] + (isFar ? 1 : 0);
        }
    }
    return halves;
}

} // namespace

Subgrids::Subgrids(Size size)
    : m_size(size), m_deepestLevel(std::countr_zero(periodOf(size.rows) | periodOf(size.columns)))
{
}

std::vector<std::vector<int>> Subgrids::at(int level) const
{
    const std::vector<std::size_t> ofRow = halvesAlong(m_size.rows, level);
    const std::vector<std::size_t> ofColumn = halvesAlong(m_size.columns, level);
    std::vector<std::vector<int>> subgrids(std::size_t{1} << 2 * level);
    for (int row = 0; row < m_size.rows; ++row) {
        for (int column = 0; column < m_size.columns; ++column)
            subgrids[2 * ofRow[row] + ofColumn[column]].push_back(m_size.indexOf({row, column}));
    }
    std::erase_if(subgrids, [](const std::vector<int> &cells) { return cells.empty(); });
    return subgrids;
}

} // namespace fliptile
