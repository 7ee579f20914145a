#include "solver/search/subgrid/staircase.h"

#include <algorithm>

namespace fliptile {

Staircase::Staircase(const Matrix &signatures)
    : m_signatures(signatures), m_echelon(signatures.modulus(), signatures.columns()), m_row(m_echelon.blankRow())
{
}

bool Staircase::add(int cell)
{
    if (digits() == m_signatures.columns())
        return false;
    Echelon::load(m_row, m_signatures[cell]);
    return m_echelon.insert(m_row);
}

Matrix Staircase::directions() const
{
    const int dimension = m_signatures.columns();
    std::vector<int> columns;
    columns.reserve(dimension);
    for (int digit = 0; digit < digits(); ++digit)
        columns.push_back(m_echelon.pivot(digit));
    for (int column = 0; column < dimension; ++column) {
        if (std::ranges::count(columns, column) == 0)
            columns.push_back(column);
    }
    // Each direction has 1 in a column where all the earlier ones have 0, so together they are a basis.
    Matrix directions(m_signatures.modulus(), dimension, dimension);
    for (int digit = 0; digit < dimension; ++digit) {
        directions.set(digit, columns[digit], 1);
        m_echelon.complete(directions[digit], std::min(digit, digits()));
    }
    return directions;
}

} // namespace fliptile
