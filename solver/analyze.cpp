#include "solver/analyze.h"

#include "solver/reduce/systemcache.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

namespace {

/// The first column whose digit has exactly this divisor in common with the modulus.
std::optional<int> columnWith(int divisor, const Matrix &rows, int row)
{
    for (int column = 0; column < rows.columns(); ++column) {
        if (std::gcd(rows.at(row, column), rows.modulus().value()) == divisor)
            return column;
    }
    return std::nullopt;
}

/// Adds to the row the multiple of the pivot's row that clears the pivot's column. There must be one.
void clearColumn(Matrix &rows, int row, int pivotRow, int column)
{
    const Modulus modulus = rows.modulus();
    int factor = 0;
    while ((rows.at(row, column) + factor * rows.at(pivotRow, column)) % modulus.value() != 0)
        ++factor;
    modulus.add(rows[row], rows[pivotRow], factor);
}

/// The fewest rows that give the same combinations, where a power of one prime times any row is 0. Pivots are taken in
/// the order of their divisors, so each divides all that is left, and elimination never has to divide by more.
Matrix independentRows(Matrix rows, const std::stop_token &stop)
{
    const Modulus modulus = rows.modulus();
    Matrix kept(modulus, 0, rows.columns());
    for (int divisor = 1; divisor < modulus.value(); ++divisor) {
        for (int row = 0; modulus.value() % divisor == 0 && row < rows.rows() && !stop.stop_requested(); ++row) {
            const std::optional<int> column = columnWith(divisor, rows, row);
            if (!column)
                continue;
            for (int other = 0; other < rows.rows(); ++other) {
                if (other != row)
                    clearColumn(rows, other, row, *column);
            }
            kept.append(rows[row]);
            std::ranges::fill(rows[row], 0);
        }
    }
    return kept;
}

/// A row for each pattern of a basis, for colours that are not prime. The system's own patterns may be more than are
/// needed. Six colours are two and three at once, so one pattern can stand for one of each.
Matrix compositeBasis(const Matrix &signatures, const std::stop_token &stop)
{
    const Modulus modulus = signatures.modulus();
    const Matrix patterns = signatures.transposed();
    Matrix basis(modulus, 0, patterns.columns());
    for (const int prime : PlanCount::primes) {
        int otherPrimes = modulus.value();
        while (otherPrimes % prime == 0)
            otherPrimes /= prime;
        if (otherPrimes == modulus.value())
            continue;
        Matrix multiples(modulus, patterns.rows(), patterns.columns());
        for (int row = 0; row < patterns.rows(); ++row)
            modulus.add(multiples[row], patterns[patterns.rows() - 1 - row], otherPrimes);
        const Matrix own = independentRows(std::move(multiples), stop);
        basis.resize(std::max(basis.rows(), own.rows()));
        for (int row = 0; row < own.rows(); ++row)
            modulus.add(basis[row], own[row]);
    }
    return basis;
}

template <typename ValueAt>
Plan planOf(Size size, const ValueAt &valueAt)
{
    Plan plan(size);
    for (int cell = 0; cell < size.cellCount(); ++cell)
        plan.values()[cell] = static_cast<Grid::Value>(valueAt(cell));
    return plan;
}

/// The goal's targets fall into classes, within which presses lead from each to the others. Every class has its own
/// solvable boards, and as many of them.
int classesOfTargets(const System &system, const Rules &rules, const Goal &goal)
{
    if (goal != Goal::Either)
        return 1;
    const auto reached = std::ranges::count_if(goal.targets(system.size(), rules), [&](const Target &target) {
        return system.firstPlan(target.boardOf(system.size())).has_value();
    });
    return rules.colors / static_cast<int>(reached);
}

} // namespace

std::optional<Algebra> analyze(Size size, const Rules &rules, const Goal &goal, const std::stop_token &stop)
{
    const std::shared_ptr<const System> system = systemFor(size, rules);
    const Matrix *signatures = system->signatures([&] { return stop.stop_requested(); });
    if (!signatures)
        return std::nullopt;

    Algebra algebra{.nullity = system->nullity(), .plans = system->planCount()};
    if (std::ranges::count(PlanCount::primes, rules.colors) > 0) {
        algebra.quietPattern = [system, signatures](int index) {
            const int digit = system->nullity() - 1 - index;
            return planOf(system->size(), [&](int cell) { return signatures->at(cell, digit); });
        };
    } else {
        const auto basis = std::make_shared<const Matrix>(compositeBasis(*signatures, stop));
        algebra.nullity = basis->rows();
        algebra.quietPattern = [basis, size](int index) {
            return planOf(size, [&](int cell) { return basis->at(index, cell); });
        };
    }

    int pressable = 0;
    for (int cell = 0; cell < size.cellCount(); ++cell)
        pressable += rules.canPress(size, size.cellAt(cell)) ? 1 : 0;
    algebra.rank = pressable - algebra.nullity;
    // There are colours^cells boards, and the colours^pressable plans are shared equally among those that have any.
    algebra.solvableOneIn = algebra.plans.times(rules.colors, size.cellCount() - rules.lightless().count() - pressable)
                                .times(classesOfTargets(*system, rules, goal), -1);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(algebra));
}

} // namespace fliptile
