#include "solver/search/lights/statewalk.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fliptile {

namespace {

/// They take 96 MiB.
constexpr double mostLines = 1 << 21;
constexpr double mostLinesInAPage = 128;
constexpr int mostPagesInAnOrbit = 81;
constexpr double stepsForALine = 1.5;

} // namespace

StateWalk::StateWalk(const PlanSpace &space, SearchState &state) : m_effects(space), m_state(state)
{
    const Matrix &ofPress = m_effects.ofPress;
    for (int lanes = colors(); lanes <= kernels::stateLanes; lanes *= colors())
        ++m_laneDigits;
    const auto movesForACell = static_cast<double>(std::bit_width(static_cast<unsigned>(colors() - 1)));
    for (int cell = 0, digits = 0; cell < ofPress.rows(); ++cell) {
        for (int digit = digits; digit < ofPress.columns(); ++digit)
            digits = ofPress.at(cell, digit) != 0 ? digit + 1 : digits;
        m_digitsUpTo.push_back(digits);
        m_steps += stepsForALine * movesForACell * linesFor(digits);
    }
}

double StateWalk::linesFor(int digits) const
{
    return std::round(std::pow(colors(), std::max(digits - m_laneDigits, 0)));
}

Cost StateWalk::cost(Cost /*expected*/) const
{
    return linesFor(m_effects.ofPress.columns()) <= mostLines ? Cost::ofProof(m_steps) : Cost{};
}

bool StateWalk::run()
{
    if (m_cellsDone < 0) {
        m_cellsDone = 0;
        return false;
    }
    for (const int cells = m_effects.ofPress.rows(); m_cellsDone < cells; m_batch.clear()) {
        if (m_batch.empty())
            startBatch();
        if (!finishBatch())
            return false;
        m_cellsDone = m_batch.back().cell + 1;
        m_state.reportProgress(static_cast<double>(m_cellsDone) / cells);
    }
    m_state.offer(smallestPlan());
    return true;
}

std::vector<std::uint32_t> StateWalk::sourcesOf(int first, int end, int cell, int times) const
{
    std::vector<std::uint32_t> sources{0};
    for (int digit = first; digit < end; ++digit) {
        const int added =
            digit < m_effects.ofPress.columns() ? m_effects.ofPress.at(cell, digit) * times % colors() : 0;
        const std::vector<std::uint32_t> lower = std::exchange(sources, {});
        for (int value = 0; value < colors(); ++value) {
            const auto above = static_cast<std::uint32_t>((value + colors() - added) % colors() * lower.size());
            for (const std::uint32_t source : lower)
                sources.push_back(above + source);
        }
    }
    return sources;
}

void StateWalk::startBatch()
{
    int end = m_cellsDone;
    for (int pages = colors(); pages <= mostPagesInAnOrbit && end < m_effects.ofPress.rows(); pages *= colors())
        ++end;
    const int digits = std::max(m_digitsUpTo[end - 1], m_laneDigits);
    int pageDigit = digits;
    while (linesFor(pageDigit) > mostLinesInAPage)
        --pageDigit;

    kernels::StateLine blank{};
    blank.presses.fill(kernels::unreached);
    m_states.resize(static_cast<std::size_t>(linesFor(digits)), blank);
    m_causes.resize(m_states.size());
    m_states.front().presses.front() = 0;

    // Any number of presses is a sum of powers of two. A state that is reached in place by even more is reached truly.
    for (int cell = m_cellsDone; cell < end; ++cell) {
        for (int times = 1; times < colors(); times *= 2) {
            kernels::StateMove move{.lines = sourcesOf(m_laneDigits, pageDigit, cell, times),
                                    .pages = sourcesOf(pageDigit, digits, cell, times),
                                    .presses = static_cast<std::uint8_t>(times),
                                    .cell = static_cast<std::uint16_t>(cell)};
            // The lanes that are no state come from the last, which is then no state either.
            move.lanes.presses.fill(kernels::stateLanes - 1);
            std::ranges::transform(sourcesOf(0, m_laneDigits, cell, times), move.lanes.presses.begin(),
                                   [](std::uint32_t lane) { return static_cast<std::uint8_t>(lane); });
            m_batch.push_back(std::move(move));
        }
    }
    sortIntoOrbits();
}

void StateWalk::sortIntoOrbits()
{
    m_orbits.clear();
    std::vector<bool> isSorted(m_batch.front().pages.size());
    for (std::uint32_t first = 0; first < isSorted.size(); ++first) {
        if (isSorted[first])
            continue;
        std::vector<std::uint32_t> &orbit = m_orbits.emplace_back(1, first);
        isSorted[first] = true;
        for (std::size_t next = 0; next < orbit.size(); ++next) {
            for (const kernels::StateMove &move : m_batch) {
                if (const std::uint32_t page = move.pages[orbit[next]]; !isSorted[page]) {
                    isSorted[page] = true;
                    orbit.push_back(page);
                }
            }
        }
    }
    m_tasks.reset(m_orbits.size());
}

bool StateWalk::finishBatch()
{
    const Load load{stepsForALine * static_cast<double>(m_states.size() * m_batch.size())};
    return m_state.finish(m_tasks, load, [&](std::size_t orbit) {
        for (const kernels::StateMove &move : m_batch) {
            for (const std::uint32_t page : m_orbits[orbit])
                kernels::relax(move, page, m_states.data(), m_causes.data());
        }
        return true;
    });
}

/// Without its first press, the smallest way to a state is the smallest way to the state before.
Plan StateWalk::smallestPlan() const
{
    const Modulus modulus = m_effects.ofPress.modulus();
    std::vector<int> presses;
    for (std::vector<Word> state = m_effects.wanted;;) {
        std::size_t line = 0;
        std::size_t lane = 0;
        for (int digit = m_effects.ofPress.columns() - 1; digit >= 0; --digit) {
            std::size_t &place = digit < m_laneDigits ? lane : line;
            place = place * colors() + modulus.at(state, digit);
        }
        if (line == 0 && lane == 0)
            return m_effects.planFor(presses);
        presses.push_back(m_causes[line].cells[lane]);
        modulus.add(state, m_effects.ofPress[presses.back()], modulus.negated(1));
    }
}

} // namespace fliptile
