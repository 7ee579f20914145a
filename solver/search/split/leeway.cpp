#include "solver/search/split/leeway.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

void Leeway::gap(std::vector<Word> &sum, int cell, int other, bool areOpposite) const
{
    sum.assign(m_signatures[cell].begin(), m_signatures[cell].end());
    modulus().add(sum, m_signatures[other], areOpposite ? 1 : modulus().negated(1));
}

bool Leeway::isHeld(ConstRow sum)
{
    return std::ranges::all_of(sum, [](Word word) { return word == 0; });
}

int Leeway::strideOf(ConstRow sum) const
{
    int stride = modulus().value();
    for (int digit = modulus().leadingIndex(sum); digit < m_signatures.columns() && stride > 1; ++digit)
        stride = std::gcd(stride, modulus().at(sum, digit));
    return stride;
}

/// Counted in strides, the sum is a linear function modulo the prime, where division works. Some pattern changes it.
/// Each other pattern takes in as much of that one as cancels its own change, and that one is taken `prime` times.
Leeway::Turn Leeway::narrow(Row sum)
{
    const Modulus colors = modulus();
    const int stride = strideOf(sum);
    int prime = 2;
    while (colors.value() / stride % prime != 0)
        ++prime;
    const auto changeBy = [&](int digit) { return colors.at(sum, digit) / stride % prime; };
    int pivot = colors.leadingIndex(sum);
    while (changeBy(pivot) == 0)
        ++pivot;
    int undoing = 1;
    while ((undoing * changeBy(pivot) + 1) % prime != 0)
        ++undoing;
    std::vector<Word> takenIn = colors.zeros(m_signatures.columns());
    for (int digit = 0; digit < m_signatures.columns(); ++digit)
        colors.set(takenIn, digit, digit == pivot ? prime - 1 : undoing * changeBy(digit) % prime);

    Turn turn{prime, std::vector<Grid::Value>(m_signatures.rows())};
    for (int cell = 0; cell < m_signatures.rows(); ++cell) {
        turn.pattern[cell] = static_cast<Grid::Value>(m_signatures.at(cell, pivot));
        colors.add(m_signatures[cell], takenIn, turn.pattern[cell]);
    }
    colors.add(sum, takenIn, colors.at(sum, pivot));
    return turn;
}

} // namespace fliptile
