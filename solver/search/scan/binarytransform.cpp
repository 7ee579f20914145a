#include "solver/search/scan/binarytransform.h"

#include <algorithm>
#include <memory>
#include <numeric>

namespace fliptile {

namespace {

/// An array that starts on a cache line and is not initialized.
template <typename Value>
class Scratch
{
public:
    explicit Scratch(std::size_t size) : m_storage(std::make_unique_for_overwrite<Value[]>(size + cacheLine))
    {
        void *start = m_storage.get();
        std::size_t room = (size + cacheLine) * sizeof(Value);
        m_values = {static_cast<Value *>(std::align(cacheLine, size * sizeof(Value), start, room)), size};
    }

    [[nodiscard]] std::span<Value> values() const { return m_values; }

private:
    static constexpr std::size_t cacheLine = 64;

    std::unique_ptr<Value[]> m_storage;
    std::span<Value> m_values;
};

} // namespace

BinaryTransform::BinaryTransform(int dimension, std::span<const Word> signatures, std::span<const Grid::Value> pressed)
    : m_dimension(dimension), m_terms(signatures.size())
{
    const int bits = std::max(dimension, kernels::minBlockBits);
    const int cellBits = static_cast<int>(std::bit_width(signatures.size()));
    // Every block starts by adding up all the cells, so a larger board takes larger blocks.
    if (!tryGroups(signatures, std::min(bits, 16), 3) && !tryGroups(signatures, std::min(bits, 18), 6))
        m_blockBits = std::min(bits, cellBits <= 9 ? 13 : cellBits <= 14 ? 16 : 19);
    m_chunkBits = std::clamp(23 - std::max(m_blockBits, cellBits + 3), 0, bits - m_blockBits);
    m_chunkCountBits = bits - m_blockBits - m_chunkBits;

    const Word blockMask = (Word{1} << m_blockBits) - 1;
    const auto lineOf = [&](Word signature) {
        return m_groupStarts.empty() ? 0 : (signature & blockMask) >> kernels::Groups::minBits;
    };
    std::vector<std::uint32_t> next(lineOf(blockMask) + 2);
    for (const Word signature : signatures)
        ++next[lineOf(signature) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (std::size_t cell = 0; cell < signatures.size(); ++cell)
        m_terms[next[lineOf(signatures[cell])]++] = signatures[cell] << 1 | pressed[cell];
}

bool BinaryTransform::tryGroups(std::span<const Word> signatures, int blockBits, int groupCountBits)
{
    const int groupBits = blockBits - groupCountBits;
    if (groupBits < kernels::Groups::minBits || signatures.size() > kernels::Groups::mostTerms << groupCountBits)
        return false;
    std::vector<std::uint32_t> starts((1U << groupCountBits) + 1);
    for (const Word signature : signatures)
        ++starts[(signature >> groupBits & ((1U << groupCountBits) - 1)) + 1];
    if (*std::max_element(starts.begin(), starts.end()) > kernels::Groups::mostTerms)
        return false;
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    m_blockBits = blockBits;
    m_groupBits = groupBits;
    m_groupStarts = std::move(starts);
    if (groups().count() == kernels::Groups::many)
        m_rounding = kernels::roundingOf(groups());
    return true;
}

void BinaryTransform::siftGroups(std::span<const std::uint32_t> terms, std::span<std::int8_t> table,
                                 kernels::Sieve &sieve) const
{
    const kernels::Groups block = groups();
    kernels::transformGroups(terms, block, table);
    if (!m_rounding) {
        kernels::siftStrips(block, table, 0, block.size(), sieve);
        return;
    }
    for (std::size_t first = 0; first < block.size(); first += kernels::Groups::stripWidth) {
        if (kernels::suitsHalves(terms.size(), sieve.floor))
            first = kernels::siftHalves(block, *m_rounding, table, first, sieve);
        if (first < block.size())
            kernels::siftStrips(block, table, first, first + kernels::Groups::stripWidth, sieve);
    }
}

Candidate BinaryTransform::bestIn(std::uint64_t chunk) const
{
    const int cells = static_cast<int>(m_terms.size());
    struct {
        kernels::Sieve sieve;
        Candidate best;
    } state{{.floor = -cells, .rises = true}, {}};
    state.sieve.hits.reserve(16);
    sift(chunk, state.sieve, [&state, cells](Word first) {
        for (const kernels::Hit hit : state.sieve.hits)
            state.best = std::min(state.best, {(cells - hit.score) / 2, first + hit.place});
    });
    return state.best;
}

void BinaryTransform::sift(std::uint64_t chunk, kernels::Sieve &sieve, const std::function<void(Word)> &take) const
{
    if (!m_groupStarts.empty())
        siftWith<std::int8_t>(chunk, sieve, take);
    else if (m_terms.size() < std::numeric_limits<std::int16_t>::max())
        siftWith<std::int16_t>(chunk, sieve, take);
    else
        siftWith<std::int32_t>(chunk, sieve, take);
}

template <typename Score>
void BinaryTransform::siftWith(std::uint64_t chunk, kernels::Sieve &sieve, const std::function<void(Word)> &take) const
{
    constexpr bool grouped = sizeof(Score) == 1;
    const std::size_t cells = m_terms.size();
    const std::size_t blockSize = std::size_t{1} << m_blockBits;
    const Word first = chunk << (m_blockBits + m_chunkBits);

    const Scratch<std::uint32_t> buffer(2 * cells);
    const std::span terms = buffer.values().first(cells);
    const std::span rest = buffer.values().last(cells);
    for (std::size_t cell = 0; cell < cells; ++cell) {
        terms[cell] = static_cast<std::uint32_t>(m_terms[cell] & (2 * blockSize - 1));
        rest[cell] = static_cast<std::uint32_t>(m_terms[cell] >> (m_blockBits + 1));
    }
    for (std::size_t cell = 0; first != 0 && cell < cells; ++cell)
        terms[cell] ^= parity(m_terms[cell] & first << 1);

    const Scratch<Score> table(grouped ? groups().stride() * groups().count() : blockSize);
    for (Word step = 0; step < Word{1} << m_chunkBits; ++step) {
        // In Gray-code order, each block differs from the last in one bit.
        if (step > 0)
            kernels::flipTerms(terms, rest, std::countr_zero(step));
        sieve.floor = std::clamp(sieve.floor, -static_cast<int>(cells), static_cast<int>(cells) + 1);
        sieve.hits.clear();
        if constexpr (grouped)
            siftGroups(terms, table.values(), sieve);
        else
            kernels::transform(terms, table.values(), sieve);
        // The smallest block may be larger than the space, and then repeats it.
        if (m_dimension < m_blockBits)
            std::erase_if(sieve.hits, [&](kernels::Hit hit) { return hit.place >> m_dimension != 0; });
        if (!sieve.hits.empty())
            take(first | (step ^ step >> 1) << m_blockBits);
    }
}

} // namespace fliptile
