#include "solver/search/join/prober.h"
#include "solver/search/scan/binarytransform.h"
#include "solver/support/random.h"

#include <QTest>

#include <hwy/targets.h>

#include <set>

using namespace fliptile;

namespace {

constexpr auto never = [] { return false; };

using Scores = std::set<std::pair<Word, int>>;

/// The textbook transform, in integers that cannot overflow.
Scores scoresFrom(int floor, int dimension, std::span<const Word> signatures, std::span<const Grid::Value> pressed)
{
    std::vector<int> table(std::size_t{1} << dimension);
    for (std::size_t cell = 0; cell < signatures.size(); ++cell)
        table[signatures[cell]] += 1 - 2 * pressed[cell];
    for (std::size_t bit = 1; bit < table.size(); bit *= 2) {
        for (std::size_t low = 0; low < table.size(); ++low) {
            if ((low & bit) == 0) {
                const int high = table[low + bit];
                table[low + bit] = table[low] - high;
                table[low] += high;
            }
        }
    }
    Scores scores;
    for (Word choice = 0; choice < table.size(); ++choice) {
        if (table[choice] >= floor)
            scores.emplace(choice, table[choice]);
    }
    return scores;
}

Scores sifted(const BinaryTransform &transform, int floor)
{
    Scores scores;
    for (std::uint64_t chunk = 0; chunk < transform.chunkCount(); ++chunk) {
        kernels::Sieve sieve{.floor = floor};
        transform.sift(chunk, sieve, [&](Word first) {
            for (const kernels::Hit hit : sieve.hits)
                scores.emplace(first + hit.place, hit.score);
        });
    }
    return scores;
}

} // namespace

class TestKernels : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    /// A share of the cells agree with one choice, or are all against it, which takes its score past what a byte holds.
    void theSieveKeepsExactlyTheHighScores_data()
    {
        QTest::addColumn<int>("cells");
        QTest::addColumn<int>("floor");
        QTest::addColumn<int>("percentAgreeing");
        QTest::newRow("an even floor") << 1600 << 124 << 0;
        QTest::newRow("an odd floor") << 1601 << 125 << 0;
        QTest::newRow("a floor of the other parity") << 1601 << 126 << 0;
        QTest::newRow("a floor too low for halves") << 1600 << 100 << 0;
        QTest::newRow("a floor past a byte") << 4000 << 258 << 0;
        QTest::newRow("many scores past a byte") << 4000 << 200 << 0;
        QTest::newRow("a score near the limit") << 1600 << 124 << 16;
        QTest::newRow("a score that saturates at the last level") << 1600 << 124 << 25;
        QTest::newRow("one that saturates at every level") << 3500 << 190 << 100;
        QTest::newRow("a low one that saturates") << 1600 << 124 << -60;
        QTest::newRow("the lowest there is") << 3500 << 190 << -100;
    }

    void theSieveKeepsExactlyTheHighScores()
    {
        QFETCH(int, cells);
        QFETCH(int, floor);
        QFETCH(int, percentAgreeing);
        constexpr int dimension = 19;
        Random random(cells + floor);
        for (int round = 0; round < 4; ++round) {
            const Word favoured = random.below(1 << dimension);
            std::vector<Word> signatures(cells);
            std::vector<Grid::Value> pressed(cells);
            for (int cell = 0; cell < cells; ++cell) {
                signatures[cell] = random.below(1 << dimension);
                const int agreeing = parity(signatures[cell] & favoured) ^ (percentAgreeing < 0 ? 1 : 0);
                pressed[cell] = static_cast<Grid::Value>(
                    random.below(100) < std::abs(percentAgreeing) ? agreeing : random.below(2));
            }
            const Scores expected = scoresFrom(floor, dimension, signatures, pressed);
            QVERIFY(!expected.empty());
            const auto best = std::ranges::max_element(expected, {}, &Scores::value_type::second);
            const BinaryTransform transform(dimension, signatures, pressed);
            QCOMPARE(transform.chunkCount(), 1U);
            for (const std::int64_t target : m_targets) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(sifted(transform, floor) == expected, hwy::TargetName(target));
                QCOMPARE(transform.bestIn(0).number, best->first);
            }
        }
    }

    /// With so few bits, slot and fingerprint are the whole coordinate, so only a shared slot may match falsely.
    void theProberFindsEveryPairThatAFilterHolds()
    {
        constexpr int rank = 18;
        Random random(1);
        const auto draw = [&](std::size_t count) {
            std::vector<Word> coordinates(count);
            std::ranges::generate(coordinates, [&] { return random.below(1 << rank); });
            return coordinates;
        };
        const std::vector<Word> held = draw(4000);
        Batches batches(1);
        for (const Word coordinate : held)
            batches.front().emplace_back(coordinate, 0);
        const Filter filter = Filter::of(Ranking::sorted(batches, 0, never).value(), 0, rank, 0, never).value();
        std::vector<std::vector<Word>> inSlot(std::size_t{1} << filter.slotBits());
        for (const Word coordinate : held)
            inSlot[coordinate % inSlot.size()].push_back(coordinate);

        const std::vector<Word> outer = draw(40);
        const std::vector<Word> inner = draw(Prober::longestRun + 1);
        const auto keysOf = [&](const std::vector<Word> &coordinates) {
            Keys keys;
            keys.resize(coordinates.size());
            for (std::size_t place = 0; place < coordinates.size(); ++place)
                keys.set(place, filter.keyOf(coordinates[place]));
            return keys;
        };
        const Keys outerKeys = keysOf(outer);
        const Keys innerKeys = keysOf(inner);
        for (const std::int64_t target : m_targets) {
            hwy::SetSupportedTargetsForTest(target);
            Prober prober(outerKeys, innerKeys);
            std::multiset<std::pair<std::uint32_t, std::uint32_t>> expected;
            for (std::uint32_t first = 0; first <= outer.size(); ++first) {
                const Run outerRun{first, static_cast<std::uint32_t>(outer.size())};
                const Run innerRun{1 + 6 * first, Prober::longestRun + 1};
                prober.probe(filter, outerRun, innerRun);
                for (std::uint32_t a = outerRun.begin; a < outerRun.end; ++a) {
                    for (std::uint32_t b = innerRun.begin; b < innerRun.end; ++b) {
                        const std::vector<Word> &slot = inSlot[(outer[a] ^ inner[b]) % inSlot.size()];
                        if (slot.size() > 1 || slot == std::vector{outer[a] ^ inner[b]})
                            expected.emplace(a, b);
                    }
                }
            }
            prober.flush();
            decltype(expected) found;
            for (const Match match : prober.matches())
                found.emplace(match.outer, match.inner);
            QVERIFY(expected.size() > 1000);
            QVERIFY2(found == expected, hwy::TargetName(target));
        }
    }

private:
    const std::vector<std::int64_t> m_targets = hwy::SupportedAndGeneratedTargets();
};

QTEST_APPLESS_MAIN(TestKernels)
#include "tst_kernels.moc"
