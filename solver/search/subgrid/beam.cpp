#include "solver/search/subgrid/beam.h"

#include "solver/algebra/linearmap.h"
#include "solver/search/scan/binarytransform.h"
#include "solver/search/subgrid/staircase.h"
#include "solver/search/subgrid/subgrids.h"

#include <numeric>
#include <utility>

namespace fliptile {

namespace {

/// A transform of this many bits takes a fraction of a millisecond.
constexpr int mostBitsInAStep = 20;
constexpr int cellsInABlock = 1 << 12;
constexpr std::size_t widening = 4;
constexpr std::size_t widest = 1 << 16;

} // namespace

Beam::Beam(const PlanSpace &space, SearchState &state) : m_space(space), m_state(state) {}

Cost Beam::cost(Cost expected) const
{
    return m_width <= widest ? Cost::ofTry(expected.nextRun * static_cast<double>(m_width)) : Cost{};
}

bool Beam::run()
{
    constexpr double stepsInATransform = 1e6;
    constexpr std::size_t bytesPerCell = 24;
    if (m_steps.empty()) {
        if (!(m_directions || findDirections()) || !measureDepths())
            return false;
        divideIntoSteps();
    }
    if (m_candidates.empty())
        m_candidates.push_back({0, m_space.modulus().zeros(m_space.dimension())});
    for (; m_stepsTaken < m_steps.size(); ++m_stepsTaken) {
        if (m_tasks.isComplete()) {
            m_tasks.reset(m_candidates.size());
            m_bar = std::numeric_limits<int>::max();
        }
        const Load load{stepsInATransform * static_cast<double>(m_candidates.size()),
                        bytesPerCell * m_steps[m_stepsTaken].cells.size()};
        const auto task = [&](std::size_t candidate) {
            branchFrom(candidate);
            m_state.reportProgress(std::nullopt);
            return true;
        };
        if (!m_state.finish(m_tasks, load, task))
            return false;
        takeBranches();
    }
    m_state.offer(m_space.planFor(std::ranges::min(m_candidates, {}, &Partial::presses).choice));
    m_candidates.clear();
    m_stepsTaken = 0;
    m_width *= widening;
    return false;
}

bool Beam::findDirections()
{
    // Most cells need no new digit. On a large board it is enough to look at some of them until one does.
    constexpr int cellsWorthALook = 1 << 15;
    constexpr int smallestSubgrid = 16;
    const int longestSkip = m_space.cellCount() / cellsWorthALook;
    const Subgrids subgrids(m_space.base.size());
    int level = subgrids.deepestLevel();
    while (level > 0 && m_space.cellCount() >> 2 * level < smallestSubgrid)
        --level;
    Staircase staircase(m_space.signatures);
    for (const std::vector<int> &cells : subgrids.at(level)) {
        int misses = 0;
        for (std::size_t index = 0; index < cells.size(); index += 1 + std::min(misses, longestSkip))
            misses = staircase.add(cells[index]) ? 0 : misses + 1;
        if (m_state.stopped())
            return false;
    }
    m_directions = staircase.directions();
    m_depths.resize(m_space.cellCount());
    m_tasks.reset((m_space.cellCount() + cellsInABlock - 1) / cellsInABlock);
    return true;
}

bool Beam::measureDepths()
{
    // A map for each word of a signature in the new basis, and each word of it in the old.
    const Matrix images = m_directions->transposed();
    const int words = static_cast<int>(m_space.modulus().wordsFor(m_space.dimension()));
    std::vector<LinearMap<Word, 8>> maps;
    for (int to = 0; to < words; ++to) {
        for (int from = 0; from < words; ++from) {
            std::vector<Word> part;
            for (int bit = from * wordBits; bit < std::min((from + 1) * wordBits, images.rows()); ++bit)
                part.push_back(images[bit][to]);
            maps.emplace_back(part);
        }
    }
    const auto wordOf = [&](int cell, int to) {
        Word word = 0;
        for (int from = 0; to >= 0 && from < words; ++from)
            word ^= maps[to * words + from](m_space.signatures[cell][from]);
        return word;
    };

    // Only the highest bits of each are wanted, so a word is worked out only for the cells that have none above it.
    const Load load{static_cast<double>(m_space.cellCount()) * m_space.dimension()};
    return m_state.finish(m_tasks, load, [&](std::size_t block) {
        const int first = static_cast<int>(block) * cellsInABlock;
        for (int to = words - 1; to >= 0; --to) {
            for (int cell = first; cell < std::min(first + cellsInABlock, m_space.cellCount()); ++cell) {
                const Word high = m_depths[cell].bits == 0 ? wordOf(cell, to) : 0;
                if (high == 0)
                    continue;
                const int used = static_cast<int>(std::bit_width(high));
                const Word top =
                    high << (wordBits - used) | (used < mostBitsInAStep ? wordOf(cell, to - 1) >> used : 0);
                m_depths[cell] = {to * wordBits + used,
                                  static_cast<std::uint32_t>(top >> (wordBits - mostBitsInAStep))};
            }
        }
        return true;
    });
}

void Beam::divideIntoSteps()
{
    std::vector<std::int64_t> fixedBy(m_space.dimension() + 1);
    for (const Depth depth : m_depths)
        ++fixedBy[depth.bits];
    std::partial_sum(fixedBy.begin(), fixedBy.end(), fixedBy.begin());

    // A step ends where it has fixed the most cells for each of its bits, which is where a subgrid is complete.
    std::vector<std::size_t> stepOfDepth(1);
    for (int first = 0; first < m_space.dimension(); first += m_steps.back().bits) {
        int best = 1;
        for (int bits = 2; bits <= std::min(mostBitsInAStep, m_space.dimension() - first); ++bits) {
            if ((fixedBy[first + bits] - fixedBy[first]) * best >= (fixedBy[first + best] - fixedBy[first]) * bits)
                best = bits;
        }
        stepOfDepth.insert(stepOfDepth.end(), best, m_steps.size());
        m_steps.push_back({first, best});
    }
    for (int cell = 0; cell < m_space.cellCount(); ++cell) {
        if (const Depth depth = m_depths[cell]; depth.bits > 0) {
            Step &step = m_steps[stepOfDepth[depth.bits]];
            step.cells.push_back(cell);
            step.signatures.push_back(depth.signature >> (mostBitsInAStep - (depth.bits - step.firstBit)));
        }
    }
    m_depths = std::vector<Depth>();
}

void Beam::branchFrom(std::size_t candidate)
{
    const Step &step = m_steps[m_stepsTaken];
    const Partial &partial = m_candidates[candidate];
    std::vector<Grid::Value> pressed(step.cells.size());
    for (std::size_t index = 0; index < pressed.size(); ++index)
        pressed[index] = static_cast<Grid::Value>(m_space.valueAt(step.cells[index], partial.choice));

    const int cells = static_cast<int>(pressed.size());
    const int worst = partial.presses + cells;
    const auto floorFor = [&](int bar) { return cells - 2 * (std::min(bar - 1, worst) - partial.presses); };
    const BinaryTransform transform(step.bits, step.signatures, pressed);
    kernels::Sieve sieve{.floor = floorFor(m_bar), .rises = m_width == 1};
    std::vector<Branch> branches;
    for (std::uint64_t chunk = 0; chunk < transform.chunkCount(); ++chunk) {
        transform.sift(chunk, sieve, [&](Word first) {
            for (const kernels::Hit hit : sieve.hits)
                branches.push_back({partial.presses + (cells - hit.score) / 2, candidate, first + hit.place});
            sieve.floor = std::max(sieve.floor, floorFor(prune(branches)));
        });
    }

    const std::lock_guard lock(m_mutex);
    m_branches.insert(m_branches.end(), branches.begin(), branches.end());
    if (m_branches.size() >= 2 * m_width)
        m_bar = prune(m_branches);
}

int Beam::prune(std::vector<Branch> &branches) const
{
    if (branches.size() < m_width)
        return std::numeric_limits<int>::max();
    std::ranges::nth_element(branches, branches.begin() + static_cast<std::ptrdiff_t>(m_width) - 1, {},
                             &Branch::presses);
    branches.resize(m_width);
    return branches.back().presses;
}

void Beam::takeBranches()
{
    const Step &step = m_steps[m_stepsTaken];
    prune(m_branches);
    // With the best candidates first, the bar of the next step is soon tight.
    std::ranges::sort(m_branches, {}, &Branch::presses);
    std::vector<Partial> next;
    for (const Branch &branch : std::exchange(m_branches, {})) {
        next.push_back({branch.presses, m_candidates[branch.candidate].choice});
        for (Word bits = branch.value; bits != 0; bits &= bits - 1)
            m_space.modulus().add(next.back().choice, (*m_directions)[step.firstBit + std::countr_zero(bits)]);
    }
    m_candidates = std::move(next);
}

} // namespace fliptile
