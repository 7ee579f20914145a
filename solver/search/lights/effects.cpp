#include "solver/search/lights/effects.h"

#include "solver/algebra/howell.h"

namespace fliptile {

Effects::Effects(const PlanSpace &space) : fixed(space.base), ofPress(space.modulus(), 0, 0)
{
    const Modulus modulus = space.modulus();
    Matrix signatures(modulus, 0, space.dimension());
    for (int cell = space.cellCount() - 1; cell >= 0; --cell) {
        if (space.varies(cell)) {
            cells.push_back(cell);
            signatures.append(space.signatures[cell]);
            fixed.values()[cell] = 0;
        }
    }

    // With 4, 6, 8 or 9 colours, the Howell form has rows that follow from the others. Each would multiply the states.
    const HowellCombinations combinations(signatures);
    const Matrix &all = combinations.kernel();
    Matrix sums(modulus, 0, all.columns());
    Howell kept(modulus, all.columns(), 0);
    for (int row = all.rows() - 1; row >= 0; --row) {
        if (std::vector<Word> rest = kept.rowOf(all[row]); !kept.reduce(rest)) {
            kept.insert(std::move(rest));
            sums.append(all[row]);
        }
    }
    ofPress = sums.transposed();
    wanted = modulus.zeros(sums.rows());
    for (int number = 0; number < ofPress.rows(); ++number)
        modulus.add(wanted, ofPress[number], space.base.values()[cells[number]]);
}

Plan Effects::planFor(std::span<const int> presses) const
{
    Plan plan = fixed;
    for (const int number : presses) {
        Grid::Value &value = plan.values()[cells[number]];
        value = static_cast<Grid::Value>(ofPress.modulus().sum(value, 1));
    }
    return plan;
}

} // namespace fliptile
