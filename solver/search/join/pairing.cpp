#include "solver/search/join/pairing.h"

#include "solver/search/join/prober.h"

#include <numeric>
#include <utility>

namespace fliptile {

namespace {

/// Candidates are scored this many at a time, which keeps their arrays in the first-level cache.
constexpr std::uint32_t batchSize = 1024;
constexpr std::size_t stepsWorthAFilter = 2000;
constexpr std::size_t stepsBetweenChecks = 1 << 19;

/// Entries of one quarter with their shares of the other two coordinates, grouped in buckets: by mismatch, and then by
/// the slice of a filter that their keys fall in.
struct Side {
    std::vector<Entry> entries;
    std::vector<int> scores;
    std::vector<Word> third;
    std::vector<Word> fourth;
    Keys keys;
    std::vector<std::uint32_t> starts;

    [[nodiscard]] Run bucket(std::size_t number) const { return {starts[number], starts[number + 1]}; }
};

class PairSearch
{
public:
    PairSearch(const Pairing &pairing, const Quarters &quarters, const std::atomic<int> &floor,
               const SearchState &state, const std::function<void(Scored)> &found)
        : m_pairing(pairing),
          m_leaderLink(quarters.quartering.links[pairing.leaderQuarter][pairing.secondQuarter]),
          m_secondLink(quarters.quartering.links[pairing.secondQuarter][pairing.leaderQuarter]),
          m_scorers(quarters.scorers),
          m_mirrors(quarters.mirrors),
          m_floor(floor),
          m_state(state),
          m_found(found),
          m_ceiling(pairing.seconds.front().score())
    {
    }

    /// The higher a leader scores, the less the last two quarters need, and the deeper a filter must be to rule it out.
    ///
    /// Why the passes below miss nothing. Take a plan of the pairing that reaches the target T, with a leader that
    /// scores L. Its other three quarters score at most the ceiling C each, so its third and fourth together score at
    /// least R = T - L - C. A quarter that misses a filter scores at most `below` that filter. Call those values D3 and
    /// D4 for the deep filters, and S3 and S4 for the shallow ones. Every leader falls into one of three cases:
    ///
    ///  - R <= D3 + D4: both may miss even their deep filters. These pairs are all scored, as are any that are too few
    ///    to be worth a filter.
    ///  - D3 + D4 < R <= S3 + S4: they cannot both miss their deep filters, so one pass on each finds the plan.
    ///  - S3 + S4 < R: they cannot both miss their shallow filters. One pass is on the third. If the third misses, the
    ///    two score at most S3 + C, so only the leaders with R <= S3 + C need a pass on the fourth as well.
    ///
    /// The leaders are sorted, so each case is a run of them. Two coordinates leave a few choices open, the slack, and
    /// the passes are repeated for each.
    void run(int target)
    {
        const int third = m_leaderLink.third;
        const int fourth = m_leaderLink.fourth;
        std::span<const Entry> rest = atLeast(m_pairing.leaders, lowestLeader(target, m_ceiling));
        std::vector<Entry> standing;
        if (!m_mirrors.isEmpty()) {
            std::ranges::copy_if(rest, std::back_inserter(standing), [&](Entry leader) {
                return m_mirrors.standsForItsImages(m_pairing.leaderQuarter, leader.coordinate());
            });
            rest = standing;
        }
        // Takes off the leaders that reach the target even if the last two quarters score only this much.
        const auto takeThoseContentWith = [&](int thirdScore, int fourthScore) {
            const std::span<const Entry> taken = atLeast(rest, target - m_ceiling - thirdScore - fourthScore);
            rest = rest.subspan(taken.size());
            return taken;
        };
        const auto below = [&](int quarter, Depth depth) { return m_scorers[quarter].filter(depth).floor() - 1; };
        const bool fewPairs = rest.size() * m_pairing.seconds.size() * m_scorers[third].cost() < stepsWorthAFilter;
        const auto unfiltered = fewPairs ? std::exchange(rest, {})
                                         : takeThoseContentWith(below(third, Depth::Deep), below(fourth, Depth::Deep));
        const auto deep = takeThoseContentWith(below(third, Depth::Shallow), below(fourth, Depth::Shallow));
        const auto shallow = rest;
        const auto alsoByFourth = takeThoseContentWith(below(third, Depth::Shallow), m_ceiling);

        for (const Link::Slack &slack : m_leaderLink.slack) {
            m_slack = slack;
            scoreFiltered(shallow, third, Depth::Shallow);
            scoreFiltered(alsoByFourth, fourth, Depth::Shallow);
            scoreFiltered(deep, third, Depth::Deep);
            scoreFiltered(deep, fourth, Depth::Deep);
            scoreAll(unfiltered);
        }
        flush();
    }

private:
    /// Fills both sides, with the longer list as the inner one.
    void load(std::span<const Entry> leaders, int third, const Filter &filter, int sliceBits)
    {
        m_third = third;
        m_fourth = m_leaderLink.third + m_leaderLink.fourth - third;
        m_leadersAreInner = leaders.size() >= m_pairing.seconds.size();
        load(m_leadersAreInner ? m_inner : m_outer, leaders, m_leaderLink, {}, filter, sliceBits);
        load(m_leadersAreInner ? m_outer : m_inner, m_pairing.seconds, m_secondLink, m_slack.implied, filter,
             sliceBits);
    }

    void load(Side &side, std::span<const Entry> entries, const Link &link, Implied offset, const Filter &filter,
              int sliceBits)
    {
        const auto bucketOf = [&](const Implied &implied) {
            return implied.mismatch << sliceBits | filter.keyOf(implied.third).slot >> (filter.slotBits() - sliceBits);
        };
        m_implied.resize(entries.size());
        side.starts.assign((std::size_t{1} << (link.mismatchBits + sliceBits)) + 2, 0);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            Implied implied = link.implied(entries[index].coordinate()) ^ offset;
            if (m_third != link.third)
                std::swap(implied.third, implied.fourth);
            m_implied[index] = implied;
            ++side.starts[bucketOf(implied) + 2];
        }
        std::partial_sum(side.starts.begin(), side.starts.end(), side.starts.begin());

        side.entries.resize(entries.size());
        side.scores.resize(entries.size());
        side.third.resize(entries.size());
        side.fourth.resize(entries.size());
        side.keys.resize(entries.size());
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const std::uint32_t place = side.starts[bucketOf(m_implied[index]) + 1]++;
            side.entries[place] = entries[index];
            side.scores[place] = entries[index].score();
            side.third[place] = m_implied[index].third;
            side.fourth[place] = m_implied[index].fourth;
            side.keys.set(place, filter.keyOf(m_implied[index].third));
        }
    }

    void scoreAll(std::span<const Entry> leaders)
    {
        if (leaders.empty() || m_stopped)
            return;
        load(leaders, m_leaderLink.third, Filter(), 0);
        for (std::size_t mismatch = 0; mismatch < std::size_t{1} << m_leaderLink.mismatchBits; ++mismatch) {
            const Run outer = m_outer.bucket(mismatch);
            const Run inner = m_inner.bucket(mismatch);
            for (std::uint32_t first = inner.begin; first < inner.end; first += batchSize) {
                const std::size_t count = std::min(batchSize, inner.end - first);
                for (std::uint32_t place = outer.begin;
                     place < outer.end && keepGoing(count * m_scorers[m_third].cost()); ++place) {
                    m_scorers[m_third].addScores({&m_inner.third[first], count}, m_outer.third[place],
                                                 &m_inner.scores[first], m_sums.data());
                    finish(count, m_outer.scores[place], [&](std::uint32_t index) {
                        return Match{place, first + index};
                    });
                }
            }
        }
    }

    void scoreFiltered(std::span<const Entry> leaders, int third, Depth depth)
    {
        if (leaders.empty() || m_stopped)
            return;
        // Each slice of the filter stays in the cache while all the pairs of buckets that lead to it are probed.
        constexpr std::size_t shortestInnerBucket = 32;
        constexpr std::size_t shortestOuterBucket = 4;
        const Filter &filter = m_scorers[third].filter(depth);
        const std::size_t mostBuckets =
            std::min(std::max(leaders.size(), m_pairing.seconds.size()) / shortestInnerBucket,
                     std::min(leaders.size(), m_pairing.seconds.size()) / shortestOuterBucket);
        const int sliceBits =
            std::max(0, std::min(filter.slotBits() - Filter::cachedSlotBits,
                                 static_cast<int>(std::bit_width(mostBuckets)) - 1 - m_leaderLink.mismatchBits));
        load(leaders, third, filter, sliceBits);

        const std::size_t buckets = std::size_t{1} << (sliceBits + m_leaderLink.mismatchBits);
        for (std::size_t slice = 0; slice < std::size_t{1} << sliceBits && !m_stopped; ++slice) {
            for (std::size_t bucket = 0; bucket < buckets; ++bucket)
                probe(filter, m_outer.bucket(bucket), m_inner.bucket(bucket ^ slice));
        }
        m_prober.flush();
        scoreMatches();
    }

    void probe(const Filter &filter, Run outer, Run inner)
    {
        constexpr std::uint32_t longestRun = Prober::longestRun;
        for (std::uint32_t outerFirst = outer.begin; outerFirst < outer.end; outerFirst += longestRun) {
            const Run outerRun{outerFirst, std::min(outer.end, outerFirst + longestRun)};
            for (std::uint32_t first = inner.begin; first < inner.end; first += longestRun) {
                const Run innerRun{first, std::min(inner.end, first + longestRun)};
                if (!keepGoing(std::size_t{outerRun.size()} * innerRun.size()))
                    return;
                m_prober.probe(filter, outerRun, innerRun);
                if (m_prober.matches().size() >= batchSize)
                    scoreMatches();
            }
        }
    }

    void scoreMatches()
    {
        std::vector<Match> &matches = m_prober.matches();
        for (std::size_t first = 0; first < matches.size() && keepGoing(batchSize * m_scorers[m_third].cost());
             first += batchSize) {
            const std::size_t count = std::min<std::size_t>(batchSize, matches.size() - first);
            for (std::size_t index = 0; index < count; ++index) {
                const Match match = matches[first + index];
                m_coordinates[index] = m_outer.third[match.outer] ^ m_inner.third[match.inner];
                m_sums[index] = m_outer.scores[match.outer] + m_inner.scores[match.inner];
            }
            m_scorers[m_third].addScores({m_coordinates.data(), count}, 0, m_sums.data(), m_sums.data());
            finish(count, 0, [&](std::uint32_t index) { return matches[first + index]; });
        }
        matches.clear();
    }

    /// Adds the fourth quarter to those of the sums of three that still have a chance. Each sum lacks `extra`.
    template <typename MatchAt>
    void finish(std::size_t count, int extra, const MatchAt &matchAt)
    {
        const int floor = m_floor.load(std::memory_order_relaxed) - extra;
        const std::size_t hopeful = kernels::placesAtLeast({m_sums.data(), count}, floor - m_ceiling, m_places.data());
        for (std::size_t index = 0; index < hopeful; ++index) {
            const Match match = matchAt(m_places[index]);
            m_coordinates[index] = m_outer.fourth[match.outer] ^ m_inner.fourth[match.inner];
            m_totals[index] = m_sums[m_places[index]];
        }
        m_scorers[m_fourth].addScores({m_coordinates.data(), hopeful}, 0, m_totals.data(), m_totals.data());
        for (std::size_t index = 0; index < hopeful; ++index) {
            if (m_totals[index] >= floor)
                keep(matchAt(m_places[index]), m_totals[index] + extra);
        }
    }

    void keep(Match match, int total)
    {
        const Entry leader = m_leadersAreInner ? m_inner.entries[match.inner] : m_outer.entries[match.outer];
        const Entry second = m_leadersAreInner ? m_outer.entries[match.outer] : m_inner.entries[match.inner];
        const Wide choice = m_leaderLink.choice(leader.coordinate()) ^ m_secondLink.choice(second.coordinate());
        m_best = std::min(m_best, {total, m_mirrors.smallestImage(choice ^ m_slack.choice)});
    }

    bool keepGoing(std::size_t steps)
    {
        if ((m_stepsSinceCheck += steps) >= stepsBetweenChecks) {
            m_stepsSinceCheck = 0;
            m_stopped = m_state.stopped();
            flush();
        }
        return !m_stopped;
    }

    void flush() { m_found(std::exchange(m_best, {})); }

    const Pairing &m_pairing;
    const Link &m_leaderLink;
    const Link &m_secondLink;
    std::span<const Scorer> m_scorers;
    const Mirrors &m_mirrors;
    const std::atomic<int> &m_floor;
    const SearchState &m_state;
    const std::function<void(Scored)> &m_found;
    int m_ceiling; ///< no plan of the pairing scores more in its last two quarters

    Link::Slack m_slack;
    int m_third = 0; ///< the quarter that is scored first
    int m_fourth = 0;
    bool m_leadersAreInner = true;
    Side m_outer;
    Side m_inner;
    std::size_t m_stepsSinceCheck = 0;
    bool m_stopped = false;

    std::vector<Implied> m_implied;
    Prober m_prober{m_outer.keys, m_inner.keys};
    Scored m_best; ///< since the last report
    std::array<Word, batchSize> m_coordinates;
    std::array<int, batchSize> m_sums;
    std::array<int, batchSize> m_totals;
    std::array<std::uint32_t, batchSize + kernels::placesSlack> m_places;
};

} // namespace

void searchPairing(const Pairing &pairing, const Quarters &quarters, int target, const std::atomic<int> &floor,
                   const SearchState &state, const std::function<void(Scored)> &found)
{
    PairSearch(pairing, quarters, floor, state, found).run(target);
}

} // namespace fliptile
