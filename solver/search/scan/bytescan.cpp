#include "solver/search/scan/bytescan.h"

#include <algorithm>
#include <map>

namespace fliptile {

using kernels::byteLanes;

ByteScan::ByteScan(const PlanSpace &space) : m_space(space), m_radices(space.radices())
{
    constexpr int mostLanes = 7 * byteLanes;
    constexpr int plansInAChunk = 1 << 18;
    const Modulus modulus = space.modulus();
    while (m_laneDigits < space.dimension() && m_lanes * m_radices[m_laneDigits] <= mostLanes)
        m_lanes *= m_radices[m_laneDigits++];
    // With S shifts there are about S runs, and a plan costs S + cells · colours / S. A digit joins while that falls.
    for (m_blockDigits = m_laneDigits; m_blockDigits < space.dimension(); m_shifts *= m_radices[m_blockDigits++]) {
        if (m_shifts * m_shifts * m_radices[m_blockDigits] > space.cellCount() * modulus.value())
            break;
    }
    m_blocksInAChunk = std::max(1, plansInAChunk / (m_lanes * m_shifts));
    sortIntoRuns();
    tabulate();

    std::vector<Word> step = modulus.zeros(space.dimension());
    for (int digit = m_blockDigits; digit < space.dimension(); ++digit) {
        m_blockCount *= m_radices[digit];
        modulus.set(step, digit, 1);
        m_steps.push_back(rowFor(step, false));
        modulus.set(step, digit, modulus.negated(m_radices[digit] - 1));
    }
}

void ByteScan::sortIntoRuns()
{
    const Modulus modulus = m_space.modulus();
    std::map<std::uint64_t, std::vector<int>> alike;
    for (int cell = 0; cell < m_space.cellCount(); ++cell) {
        std::uint64_t digits = 0;
        for (int digit = m_laneDigits; digit < m_blockDigits; ++digit)
            digits = digits * modulus.value() + m_space.signatures.at(cell, digit);
        if (m_space.varies(cell))
            alike[digits].push_back(cell);
        else
            m_fixedPresses += m_space.base.values()[cell];
    }
    for (const auto &[digits, cells] : alike) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            m_cells.push_back(cells[index]);
            if ((index + 1) % kernels::mostCellsInARun == 0 || index + 1 == cells.size())
                m_runEnds.push_back(static_cast<int>(m_cells.size()));
        }
    }
}

void ByteScan::tabulate()
{
    // The lanes past the last repeat the first, so that they bring no plan of their own.
    m_patterns.assign((m_lanes + byteLanes - 1) / byteLanes, std::vector<kernels::ByteLine>(m_cells.size()));
    for (std::size_t place = 0; place < m_cells.size(); ++place) {
        const std::vector<std::uint8_t> amounts = amountsAt(m_cells[place], 0, m_laneDigits);
        for (int lane = 0; lane < m_lanes; ++lane)
            m_patterns[lane / byteLanes][place].lanes[lane % byteLanes] = amounts[lane];
    }

    const std::size_t runs = m_runEnds.size();
    m_picks.resize(m_shifts * runs);
    for (std::size_t run = 0; run < runs; ++run) {
        const std::vector<std::uint8_t> amounts = amountsAt(m_cells[m_runEnds[run] - 1], m_laneDigits, m_blockDigits);
        for (int shift = 0; shift < m_shifts; ++shift)
            m_picks[shift * runs + run] = static_cast<std::uint16_t>(run * m_space.modulus().value() + amounts[shift]);
    }

    for (int digit = m_space.dimension() - 1; digit >= 0; --digit) {
        const int cell = m_space.leadingCell(digit);
        m_leaders.push_back({static_cast<int>(std::ranges::find(m_cells, cell) - m_cells.begin()),
                             amountsAt(cell, 0, m_laneDigits), amountsAt(cell, m_laneDigits, m_blockDigits)});
    }
}

std::vector<std::uint8_t> ByteScan::amountsAt(int cell, int first, int end) const
{
    std::vector<std::uint8_t> amounts(1);
    for (int digit = first; digit < end; ++digit) {
        const int added = m_space.signatures.at(cell, digit);
        const std::size_t filled = amounts.size();
        amounts.resize(filled * m_radices[digit]);
        for (std::size_t index = filled; index < amounts.size(); ++index)
            amounts[index] = static_cast<std::uint8_t>(m_space.modulus().sum(amounts[index - filled], added));
    }
    return amounts;
}

std::vector<Word> ByteScan::rowFor(ConstRow choice, bool withBase) const
{
    const Modulus modulus = m_space.modulus();
    std::vector<Word> row = modulus.zeros(static_cast<int>(m_cells.size()));
    for (std::size_t place = 0; place < m_cells.size(); ++place) {
        const int cell = m_cells[place];
        modulus.set(row, place,
                    withBase ? m_space.valueAt(cell, choice) : modulus.dot(m_space.signatures[cell], choice));
    }
    return row;
}

/// Two plans differ by a quiet pattern, and in the Howell form that starts at one of the leaders.
bool ByteScan::replacesIfSmaller(ConstRow block, int lane, int shift, std::vector<int> &atLeaders) const
{
    const Modulus modulus = m_space.modulus();
    bool isSmaller = false;
    for (std::size_t index = 0; index < m_leaders.size(); ++index) {
        const Leader &leader = m_leaders[index];
        const int value =
            modulus.sum(modulus.at(block, leader.place), modulus.sum(leader.byLane[lane], leader.byShift[shift]));
        if (!isSmaller && value > atLeaders[index])
            return false;
        isSmaller = isSmaller || value < atLeaders[index];
        atLeaders[index] = value;
    }
    return isSmaller;
}

Candidate ByteScan::bestIn(std::uint64_t chunk) const
{
    const Modulus modulus = m_space.modulus();
    const std::uint64_t first = chunk * m_blocksInAChunk;
    std::vector<Word> plan = rowFor(m_space.choiceFor(first * m_shifts * m_lanes), true);
    std::vector<kernels::ByteLine> table(m_runEnds.size() * modulus.value());
    std::vector<kernels::TotalLine> totals(m_shifts);
    Candidate best;
    std::vector<int> bestAtLeaders;

    const auto takeBestOf = [&](std::uint64_t block, int firstLane, int least) {
        const int presses = m_fixedPresses + least;
        if (presses < best.presses)
            bestAtLeaders.assign(m_leaders.size(), modulus.value());
        for (int shift = 0; shift < m_shifts; ++shift) {
            for (int lane = firstLane; lane < std::min(firstLane + byteLanes, m_lanes); ++lane) {
                if (totals[shift][lane - firstLane] == least && replacesIfSmaller(plan, lane, shift, bestAtLeaders))
                    best = {presses, (block * m_shifts + shift) * m_lanes + lane};
            }
        }
    };
    for (std::uint64_t block = first; block < std::min(first + m_blocksInAChunk, m_blockCount); ++block) {
        if (block > first) {
            std::size_t carries = 0;
            for (std::uint64_t rest = block; rest % m_radices[m_blockDigits + carries] == 0; ++carries)
                rest /= m_radices[m_blockDigits + carries];
            modulus.add(plan, m_steps[carries]);
        }
        for (int lane = 0; lane < m_lanes; lane += byteLanes) {
            kernels::tabulateRuns(std::as_bytes(std::span(plan)), m_patterns[lane / byteLanes], m_runEnds,
                                  modulus.value(), table);
            if (const int least = kernels::sumRuns(table, m_picks, totals); m_fixedPresses + least <= best.presses)
                takeBestOf(block, lane, least);
        }
    }
    return best;
}

} // namespace fliptile
