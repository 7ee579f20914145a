#include "solver/reduce/eliminationsystem.h"

#include "solver/algebra/echelon.h"
#include "solver/algebra/howell.h"
#include "solver/reduce/propagation.h"
#include <tuple>

namespace fliptile {

namespace {

Incidence pressesAtEachCell(Size size, const Rules &rules)
{
    Incidence presses(size.cellCount());
    for (int press = 0; press < size.cellCount(); ++press) {
        for (const Cell cell : rules.reach(size, size.cellAt(press)))
            presses[size.indexOf(cell)].push_back(press);
    }
    return presses;
}

template <typename Test>
std::vector<bool> placesWhere(Size size, const Test &test)
{
    std::vector<bool> places(size.cellCount());
    for (int index = 0; index < size.cellCount(); ++index)
        places[index] = test(size.cellAt(index));
    return places;
}

/// A sparse system together with the dense one in its seeds.
template <typename Dense>
struct Reduced {
    Reduced(Modulus modulus, Incidence equations, std::vector<bool> absent)
        : propagation(modulus, std::move(equations), std::move(absent)), seeds(propagation.seedEffects())
    {
    }

    /// Unknowns that bring each equation, with its constant, to 0.
    template <typename GridType>
    [[nodiscard]] std::optional<GridType> cancelling(const Grid &constants) const
    {
        GridType unknowns(constants.size());
        const auto chosen = seeds.cancelling(propagation.run({}, constants.values(), unknowns.values()));
        if (!chosen)
            return std::nullopt;
        std::ignore = propagation.run(*chosen, constants.values(), unknowns.values());
        return unknowns;
    }

    /// A row for each unknown: its value in each of a basis of the solutions without constants.
    [[nodiscard]] std::optional<Matrix> kernel() const { return propagation.spread(seeds.kernel().transposed()); }

    Propagation propagation;
    Dense seeds;
};

/// Seeds are taken in reading order, each when all the cells before it are settled. So a quiet pattern starts at a
/// seed, and the kernel of the dense system is already the canonical basis.
template <typename Dense>
class EliminationSystem final : public System
{
public:
    EliminationSystem(Size size, const Rules &rules)
        : System(size, Modulus(rules.colors)),
          m_lightless(rules.lightless()),
          m_presses(modulus(), pressesAtEachCell(size, rules),
                    placesWhere(size, [&](Cell cell) { return !rules.canPress(size, cell); }))
    {
    }

    [[nodiscard]] int nullity() const override { return m_presses.seeds.kernel().rows(); }

    [[nodiscard]] PlanCount planCount() const override
    {
        const Matrix &kernel = m_presses.seeds.kernel();
        PlanCount count;
        for (int row = 0; row < kernel.rows(); ++row)
            count = count.times(modulus().value() / kernel.at(row, modulus().leadingIndex(kernel[row])));
        return count;
    }

    [[nodiscard]] std::optional<Plan> firstPlan(const Board &board) const override
    {
        return m_presses.template cancelling<Plan>(board);
    }

    [[nodiscard]] const Matrix *signatures(const Interrupt &) const override
    {
        return m_signatures.get([&] { return m_presses.kernel(); });
    }

    [[nodiscard]] const Matrix *invariants(const Interrupt &) const override
    {
        return m_invariants.get([&] { return weights().kernel(); });
    }

    [[nodiscard]] std::optional<Grid> isolating(Cell press) const override
    {
        Grid constants(size());
        constants.set(press, modulus().negated(1));
        return weights().template cancelling<Grid>(constants);
    }

private:
    /// The transposed system: its unknowns are weights of the cells, and it has an equation for each press.
    [[nodiscard]] const Reduced<Dense> &weights() const
    {
        return *m_weights.get([&] {
            return std::make_optional<Reduced<Dense>>(
                modulus(), transposed(m_presses.propagation.equations()),
                placesWhere(size(), [&](Cell cell) { return m_lightless.contains(cell); }));
        });
    }

    CellSet m_lightless;
    Reduced<Dense> m_presses;
    Lazy<Reduced<Dense>> m_weights;
    Lazy<Matrix> m_signatures;
    Lazy<Matrix> m_invariants;
};

} // namespace

std::shared_ptr<const System> makeEliminationSystem(Size size, const Rules &rules)
{
    if (Modulus(rules.colors).isInBytes())
        return std::make_shared<EliminationSystem<HowellCombinations>>(size, rules);
    return std::make_shared<EliminationSystem<Combinations>>(size, rules);
}

} // namespace fliptile
