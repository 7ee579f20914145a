#pragma once

#include "solver/algebra/matrix.h"
#include "solver/puzzle/board.h"
#include "solver/puzzle/plancount.h"

#include <limits>

namespace fliptile {

/// All the plans for one goal, as the search sees them. A choice is a digit for each basis pattern, and its plan
/// presses a cell `base + signature · choice` times. The patterns are a basis as System has them.
struct PlanSpace {
    const Matrix &signatures;
    const Plan &base;

    [[nodiscard]] Modulus modulus() const { return signatures.modulus(); }
    [[nodiscard]] int dimension() const { return signatures.columns(); }
    [[nodiscard]] int cellCount() const { return signatures.rows(); }
    [[nodiscard]] int valueAt(int cell, ConstRow choice) const
    {
        return modulus().sum(base.values()[cell], modulus().dot(signatures[cell], choice));
    }
    /// Whether plans differ at the cell.
    [[nodiscard]] bool varies(int cell) const { return modulus().leadingIndex(signatures[cell]) < dimension(); }
    /// The first cell that a digit's pattern presses.
    [[nodiscard]] int leadingCell(int digit) const;
    /// How many values each digit takes, so that each plan has one choice.
    [[nodiscard]] std::vector<int> radices() const;
    [[nodiscard]] PlanCount planCount() const;
    /// The choice whose digits spell this number. Modulo a prime, a smaller number gives a smaller plan.
    [[nodiscard]] std::vector<Word> choiceFor(std::uint64_t number) const;
    [[nodiscard]] Plan planFor(ConstRow choice) const;
    /// The choice that gives this plan, if it is one of the space's.
    [[nodiscard]] std::optional<std::vector<Word>> choiceOf(const Plan &plan) const;
    /// The presses of the choice's plan, but counted only until they reach `limit`.
    [[nodiscard]] int pressesUpTo(ConstRow choice, int limit) const;
};

/// A choice, as a number, with the presses of its plan. The better of two is the smaller.
struct Candidate {
    int presses = std::numeric_limits<int>::max();
    std::uint64_t number = 0;

    friend bool operator<(Candidate a, Candidate b)
    {
        return a.presses != b.presses ? a.presses < b.presses : a.number < b.number;
    }
};

} // namespace fliptile
