#include "solver/search/join/scorer.h"

#include "solver/search/join/folding.h"

#include <cmath>
#include <utility>

namespace fliptile {

namespace {

/// Gathers entries from several threads, and raises its floor whenever they grow too many.
class Collector
{
public:
    Collector(int floor, std::size_t most) : m_floor(floor), m_most(most) {}

    [[nodiscard]] int floor() const { return m_floor; }
    [[nodiscard]] std::size_t count() const { return m_count; }
    /// They may hold entries below the floor too.
    [[nodiscard]] const Batches &batches() const { return m_batches; }

    void add(std::span<const Entry> entries, const SearchState &state)
    {
        const std::lock_guard lock(m_mutex);
        for (const Entry entry : entries) {
            if (entry.score() < m_floor)
                continue;
            if (m_batches.empty() || m_batches.back().size() == batchSize)
                m_batches.emplace_back().reserve(m_batches.size() > 1 ? batchSize : entries.size());
            m_batches.back().push_back(entry);
            ++m_count;
        }
        if (m_count > m_most && !state.stopped())
            dropLowest(state);
    }

private:
    static constexpr std::size_t batchSize = 1 << 15;

    /// Raises the floor past the lowest quarter of the entries, going by a sample of them.
    void dropLowest(const SearchState &state)
    {
        constexpr std::size_t sampleSize = 1024;
        std::vector<int> sample;
        for (const std::vector<Entry> &batch : m_batches) {
            for (std::size_t index = 0; index < batch.size(); index += m_count / sampleSize + 1)
                sample.push_back(batch[index].score());
        }
        const auto quartile = sample.begin() + std::ssize(sample) / 4;
        std::nth_element(sample.begin(), quartile, sample.end());
        const int floor = *quartile + 1;
        m_floor = floor;
        // Each batch is copied, so that no memory is held for entries that are gone.
        Batches old = std::exchange(m_batches, {});
        m_count = 0;
        for (std::vector<Entry> &batch : old) {
            if (state.stopped()) {
                m_count += m_batches.emplace_back(std::move(batch)).size();
                continue;
            }
            std::erase_if(batch, [&](Entry entry) { return entry.score() < floor; });
            m_count += batch.size();
            if (!batch.empty())
                m_batches.emplace_back(batch.begin(), batch.end());
            batch = std::vector<Entry>();
        }
    }

    std::atomic<int> m_floor;
    std::size_t m_most;
    std::mutex m_mutex; ///< guards what follows
    Batches m_batches;
    std::size_t m_count = 0;
};

} // namespace

struct Scorer::Scan {
    Scan(const Quarter &quarter, std::span<const Grid::Value> pressed, int floor, std::size_t most)
        : transform(quarter.rank, quarter.signatures, pressed),
          chunks(transform.chunkCount()),
          collector(floor, most),
          wantedFloor(floor)
    {
    }

    /// Changes to folded coordinates, if each chunk then lies within one slab.
    void fold(const Quarter &quarter, std::span<const Grid::Value> pressed, std::span<const QuarterMirror> mirrors)
    {
        Folding candidate(quarter, mirrors, std::countr_zero(transform.chunkCount()));
        BinaryTransform folded(quarter.rank, candidate.signatures(), pressed);
        if (candidate.slabBits() == 0 || folded.chunkCount() != transform.chunkCount())
            return;
        folding = std::move(candidate);
        transform = std::move(folded);
    }

    std::optional<Folding> folding;
    BinaryTransform transform;
    Checklist chunks;
    Collector collector;
    int wantedFloor;
};

Scorer::Scorer(Scorer &&other) noexcept = default;
Scorer::~Scorer() = default;

Scorer::Scorer(const Quarter &quarter, const Plan &base, std::span<const QuarterMirror> mirrors)
    : m_quarter(quarter), m_mirrors(mirrors), m_pressed(quarter.cells.size()), m_pressedBits(quarter.rowWords)
{
    for (std::size_t index = 0; index < m_pressed.size(); ++index) {
        m_pressed[index] = base.values()[quarter.cells[index]];
        m_pressedBits[index / wordBits] |= Word{m_pressed[index]} << index % wordBits;
        if (quarter.signatures[index] == 0)
            m_mean += 1 - 2 * m_pressed[index];
    }
}

double Scorer::spread() const
{
    return std::sqrt(static_cast<double>(m_pressed.size()));
}

void Scorer::startScan(int floor, std::size_t most)
{
    m_ranking = {};
    m_shallow = {};
    m_deep = {};
    m_scan = std::make_unique<Scan>(m_quarter, m_pressed, floor, most);
    if (!m_mirrors.empty() && m_scan->chunks.size() > 1)
        m_scan->fold(m_quarter, m_pressed, m_mirrors);
}

std::size_t Scorer::scan(SearchState &state, const std::function<void(double)> &progress)
{
    constexpr std::size_t entriesWorthALock = 1 << 12;
    constexpr double stepsForAChoice = 0.25;
    if (!m_scan)
        return 0;
    Collector &collector = m_scan->collector;
    const Load load{std::ldexp(stepsForAChoice, m_quarter.rank), m_scan->transform.bytesForAChunk()};
    state.finish(m_scan->chunks, load, [&](std::size_t chunk) {
        const std::optional<Folding> &folding = m_scan->folding;
        const auto mirrors = folding ? folding->mirrorsFor(chunk / (m_scan->chunks.size() >> folding->slabBits()))
                                     : std::vector<const QuarterMirror *>();
        if (!mirrors)
            return true;
        // A chunk that is cut short is scanned again later, and an entry that is listed twice does no harm.
        bool isCutShort = false;
        kernels::Sieve sieve{.floor = collector.floor()};
        std::vector<Entry> entries;
        m_scan->transform.sift(chunk, sieve, [&](Word first) {
            for (const kernels::Hit hit : sieve.hits) {
                const Word coordinate = folding ? folding->coordinateOf(first + hit.place) : first + hit.place;
                entries.emplace_back(coordinate, hit.score);
                for (const QuarterMirror *mirror : *mirrors)
                    entries.emplace_back((*mirror)(coordinate), hit.score);
            }
            if (entries.size() >= entriesWorthALock) {
                collector.add(entries, state);
                entries.clear();
                isCutShort = state.stopped();
                sieve.floor = isCutShort ? std::numeric_limits<int>::max() : collector.floor();
            }
        });
        collector.add(entries, state);
        progress(m_scan->chunks.shareDone());
        return !isCutShort;
    });
    return collector.count();
}

void Scorer::rank(int shallowFloor, const Interrupt &interrupt)
{
    // A false hit costs some fifty probes, but a sparser table is harder to keep in the cache.
    constexpr int deepSparsenessBits = 2;
    constexpr int shallowSparsenessBits = 4;
    if (!m_scan || !m_scan->chunks.isComplete())
        return;
    const int floor = m_scan->collector.floor();
    std::optional<Ranking> ranking = Ranking::sorted(m_scan->collector.batches(), floor, interrupt);
    if (!ranking)
        return;
    std::optional<Filter> deep = Filter::of(*ranking, floor, m_quarter.rank, deepSparsenessBits, interrupt);
    std::optional<Filter> shallow =
        Filter::of(*ranking, std::max(shallowFloor, floor), m_quarter.rank, shallowSparsenessBits, interrupt);
    if (!deep || !shallow)
        return;
    m_ranking = std::move(*ranking);
    m_deep = std::move(*deep);
    m_shallow = std::move(*shallow);
    m_isFull = floor > m_scan->wantedFloor;
    m_scan.reset();
}

void Scorer::addScores(std::span<const Word> coordinates, Word offset, const int *scores, int *sums) const
{
    const kernels::Patterns patterns{static_cast<int>(m_pressed.size()), m_quarter.groupBits, m_quarter.patternRows,
                                     m_pressedBits};
    kernels::addScores(patterns, coordinates, offset, scores, sums);
}

} // namespace fliptile
