#pragma once

#include "solver/algebra/echelon.h"

namespace fliptile {

/// A basis of the choices, modulo 2 or 3, in which the cells that are added first depend on the fewest digits.
class Staircase
{
public:
    /// The signatures must outlive it.
    explicit Staircase(const Matrix &signatures);

    /// Returns whether the cell needs a new digit.
    bool add(int cell);
    /// How many digits the cells so far depend on.
    [[nodiscard]] int digits() const { return m_echelon.rank(); }
    /// For each digit, the choice that it stands for. It changes no cell that was added before that digit was needed.
    /// The digits that no cell has needed yet come last.
    [[nodiscard]] Matrix directions() const;

private:
    const Matrix &m_signatures;
    Echelon m_echelon;
    std::vector<Word> m_row;
};

} // namespace fliptile
