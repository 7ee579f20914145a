#include "solver/search/subgrid/rotations.h"

#include "solver/search/subgrid/staircase.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fliptile {

namespace {

constexpr int period = 3;
constexpr int subgridCount = period * period;
/// A transform of this many digits just fits the second-level cache.
constexpr int mostDigitsInAStep = 11;
constexpr std::size_t mostSteps = 3;

using kernels::ternaryLanes;

int valuesOf(const Matrix &directions)
{
    int values = 1;
    for (int digit = 0; digit < directions.rows(); ++digit)
        values *= 3;
    return values;
}

} // namespace

Cost Rotations::cost(Cost /*expected*/) const
{
    constexpr double power = 0.79;
    const bool isInReach = std::ranges::none_of(m_rotations, &Rotation::empty);
    return isInReach ? Cost::ofProof(std::pow(3, power * m_space.dimension())) : Cost{};
}

/// Empty if it is out of reach.
Rotations::Rotation Rotations::rotationFrom(int firstSubgrid) const
{
    const Size size = m_space.base.size();
    const Modulus modulus = m_space.modulus();
    Staircase staircase(m_space.signatures);
    Rotation steps;
    std::vector<int> firstDigits;
    for (int turn = 0, cellsSoFar = 0; turn < subgridCount; ++turn) {
        const Cell corner = Size{period, period}.cellAt((firstSubgrid + turn) % subgridCount);
        const int before = staircase.digits();
        std::vector<int> cells;
        for (int row = corner.row; row < size.rows; row += period) {
            for (int column = corner.column; column < size.columns; column += period)
                staircase.add(cells.emplace_back(size.indexOf({row, column})));
        }
        // A subgrid joins the step before if it needs no digit, or if one transform can take all that are left.
        const bool endIsNear = steps.size() > 1 && m_space.dimension() - firstDigits.back() <= mostDigitsInAStep;
        if (steps.empty() || (staircase.digits() > before && !endIsNear)) {
            steps.push_back({.directions = Matrix(modulus, 0, m_space.dimension())});
            firstDigits.push_back(before);
        }
        steps.back().cells.insert(steps.back().cells.end(), cells.begin(), cells.end());
        steps.back().cellsSoFar = cellsSoFar += static_cast<int>(cells.size());
        if (steps.size() > mostSteps || staircase.digits() - firstDigits.back() > mostDigitsInAStep)
            return {};
    }

    firstDigits.push_back(m_space.dimension());
    const Matrix directions = staircase.directions();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        Step &step = steps[index];
        for (int digit = firstDigits[index]; digit < firstDigits[index + 1]; ++digit)
            step.directions.append(directions[digit]);
        for (const int cell : step.cells) {
            int signature = 0;
            for (int digit = step.directions.rows() - 1; digit >= 0; --digit)
                signature = 3 * signature + modulus.dot(m_space.signatures[cell], step.directions[digit]);
            step.terms.push_back({signature % ternaryLanes, signature / ternaryLanes});
        }
    }
    return steps;
}

int Rotations::shareUpTo(const Step &step) const
{
    return m_state.presses() * step.cellsSoFar / m_space.cellCount();
}

template <typename Visit>
void Rotations::forEachValue(const Step &step, ConstRow choice, int presses, Lines &lines, const Visit &visit) const
{
    const int values = valuesOf(step.directions);
    std::vector<kernels::TernaryTerm> terms = step.terms;
    for (std::size_t index = 0; index < terms.size(); ++index)
        terms[index].value = m_space.valueAt(step.cells[index], choice);
    lines.resize((values + ternaryLanes - 1) / ternaryLanes);
    int share = shareUpTo(step);
    if (presses + kernels::transform(terms, lines) > share)
        return;
    for (int value = 0; value < values; ++value) {
        if (const int sum = presses + lines[value / ternaryLanes].presses[0][value % ternaryLanes]; sum <= share) {
            visit(value, sum);
            share = shareUpTo(step);
        }
    }
}

std::vector<Word> Rotations::withValue(std::vector<Word> choice, const Step &step, int value) const
{
    for (int digit = 0; value > 0; ++digit, value /= 3)
        m_space.modulus().add(choice, step.directions[digit], value % 3);
    return choice;
}

void Rotations::descend(std::span<const Step> steps, const std::vector<Word> &choice, int presses,
                        std::span<Lines> lines, Candidate &best) const
{
    if (m_state.stopped())
        return;
    if (steps.empty()) {
        // Very many plans may tie, and their numbers are far quicker to compare than they are.
        Candidate found{presses, 0};
        for (int digit = m_space.dimension() - 1; digit >= 0; --digit)
            found.number = 3 * found.number + m_space.modulus().at(choice, digit);
        if (found < std::exchange(best, std::min(best, found)))
            m_state.offer(m_space.planFor(choice));
        return;
    }
    forEachValue(steps.front(), choice, presses, lines.front(), [&](int value, int sum) {
        descend(steps.subspan(1), withValue(choice, steps.front(), value), sum, lines.subspan(1), best);
    });
}

bool Rotations::run()
{
    constexpr double stepsInAStart = 1e6;
    constexpr std::size_t bytesForAStart = std::size_t{4} << 20;
    if (m_rotations.empty()) {
        for (int first = 0; first < subgridCount; ++first)
            m_rotations.push_back(rotationFrom(first));
        return false;
    }
    const std::vector<Word> zero = m_space.modulus().zeros(m_space.dimension());
    if (!m_starts) {
        m_starts.emplace();
        Lines lines;
        for (std::size_t rotation = 0; rotation < m_rotations.size(); ++rotation) {
            forEachValue(m_rotations[rotation].front(), zero, 0, lines, [&](int value, int presses) {
                m_starts->push_back({presses, rotation, value});
            });
        }
        // The best starts most likely lead to the best plan, which then makes every share smaller.
        std::ranges::stable_sort(*m_starts, {}, &Start::presses);
        m_tasks.reset(m_starts->size());
    }
    const Load load{stepsInAStart * static_cast<double>(m_tasks.size()), bytesForAStart};
    return m_state.finish(m_tasks, load, [&](std::size_t index) {
        const Start start = (*m_starts)[index];
        const std::span<const Step> steps = m_rotations[start.rotation];
        if (start.presses > shareUpTo(steps.front()))
            return true;
        std::array<Lines, mostSteps> lines;
        Candidate best;
        descend(steps.subspan(1), withValue(zero, steps.front(), start.value), start.presses, lines, best);
        m_state.reportProgress(m_tasks.shareDone());
        return !m_state.stopped();
    });
}

} // namespace fliptile
