#pragma once

#include "solver/algebra/matrix.h"
#include "solver/puzzle/board.h"

namespace fliptile {

/// What the quiet patterns can still do to each cell, while more and more sums of cells are held at their values. A sum
/// is given by its signature.
class Leeway
{
public:
    /// A pattern that was given up, and how many of its multiples differ in what is now held.
    struct Turn {
        int radix = 1;
        std::vector<Grid::Value> pattern;
    };

    explicit Leeway(Matrix signatures) : m_signatures(std::move(signatures)) {}

    [[nodiscard]] Modulus modulus() const { return m_signatures.modulus(); }
    [[nodiscard]] const Matrix &signatures() const { return m_signatures; }
    [[nodiscard]] ConstRow operator[](int cell) const { return m_signatures[cell]; }
    [[nodiscard]] std::vector<Word> signatureOf(int cell) const { return {(*this)[cell].begin(), (*this)[cell].end()}; }
    /// Makes `sum` the signature of the cell minus the other, or plus the other if they are opposite.
    void gap(std::vector<Word> &sum, int cell, int other, bool areOpposite) const;
    [[nodiscard]] static bool isHeld(ConstRow sum);
    /// The sum can change by just the multiples of this. If it is held, that is the number of colours.
    [[nodiscard]] int strideOf(ConstRow sum) const;

    /// Multiplies the stride of a sum that is not held by a prime, and brings its signature up to date.
    Turn narrow(Row sum);

private:
    Matrix m_signatures;
};

} // namespace fliptile
