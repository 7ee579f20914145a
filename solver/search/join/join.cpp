#include "solver/search/join/join.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace fliptile {

namespace {

/// The longest lists in one pairing, which bound the memory of a thread.
constexpr std::size_t mostLeaders = 1 << 17;
constexpr std::size_t mostSeconds = 1 << 15;
constexpr std::size_t bytesForAnEntry = 64;

/// About how much of a proof's time goes into scanning the quarters.
constexpr double scanShare = 0.35;
/// How many standard deviations below a typical quarter of the best plan the rankings and the shallow filters reach.
constexpr double deepMargin = 0.9;
constexpr double shallowMargin = 0.5;

int dividedRoundingUp(int dividend, int divisor)
{
    return dividend / divisor + (dividend % divisor > 0 ? 1 : 0);
}

/// About how many standard deviations the highest of 2^bits normal values lies above their mean.
double highestOf(double bits)
{
    const double twiceLog = 2 * std::max(bits, 2.0) * std::numbers::ln2;
    return std::sqrt(std::max(0.0, twiceLog - std::log(2 * std::numbers::pi * twiceLog)));
}

double pairCount(const std::vector<Pairing> &pairings)
{
    return std::accumulate(pairings.begin(), pairings.end(), 0.0,
                           [](double sum, const Pairing &pairing) { return sum + pairing.pairCount(); });
}

} // namespace

Join::Join(const PlanSpace &space, const Quartering &quartering, JoinLimits limits, SearchState &state)
    : m_space(space),
      m_quartering(quartering),
      m_limits(limits),
      m_state(state),
      m_spread(std::sqrt(space.cellCount() / 4.0)),
      m_mirrors(space, quartering),
      m_step(std::max(2, static_cast<int>(m_spread)))
{
    m_scorers.reserve(quartering.quarters.size());
    for (const Quarter &quarter : quartering.quarters) {
        Scorer &scorer = m_scorers.emplace_back(quarter, space.base, m_mirrors.in(static_cast<int>(m_scorers.size())));
        int floor = typicalLess(scorer, deepMargin);
        if (const double surplusBits = quarter.rank - std::log2(m_limits.entries); surplusBits > 1)
            floor = std::max(floor, scorer.mean() + static_cast<int>(scorer.spread() * highestOf(surplusBits)) + 2);
        scorer.startScan(floor, m_limits.entries);
    }
}

/// A pass finds every plan that reaches its target, and the lower the target, the longer it takes. So the target starts
/// at the highest score that could be, and comes down until the best plan that has turned up reaches it.
bool Join::run()
{
    m_bar = m_space.cellCount() - 2 * m_state.presses();
    if (!rankAll())
        return false;
    int highest = 0;
    for (const Scorer &scorer : m_scorers)
        highest += scorer.ranking().top();
    m_cleared = std::min(m_cleared, highest + 1);
    while (m_cleared > m_bar && m_step > 0 && !m_state.stopped()) {
        if (m_pass.isComplete() && !startPass())
            m_step = m_state.stopped() ? m_step : m_step / 2;
        else if (finishPass())
            m_cleared = m_target;
    }
    offerBest();
    return m_cleared <= m_bar;
}

/// The score that a quarter of a random board's best plan typically has, less some standard deviations.
int Join::typicalLess(const Scorer &scorer, double deviations) const
{
    return scorer.mean() + static_cast<int>(scorer.spread() * (highestOf(m_quartering.rank) / 2 - deviations));
}

/// Finishes the scans that have been started. Returns whether every quarter has its ranking.
bool Join::rankAll()
{
    constexpr double stepsForAnEntry = 256;
    std::size_t mostFound = 0;
    for (std::size_t number = 0; number < m_scorers.size(); ++number) {
        const auto progress = [&](double done) {
            m_state.reportProgress(scanShare * (static_cast<double>(number) + done) / 4);
        };
        mostFound = std::max(mostFound, m_scorers[number].scan(m_state, progress));
    }
    const Load load{stepsForAnEntry * static_cast<double>(mostFound), mostFound * sizeof(Entry)};
    m_state.forEach(m_scorers.size(), load, [&](std::size_t number) {
        m_scorers[number].rank(typicalLess(m_scorers[number], shallowMargin), m_state.interrupt());
    });
    return !m_state.stopped();
}

/// The least that a quarter scores when it is one of the best two of a plan that reaches the target: as the best, a
/// fourth of the target, and as the second, a third of what the best leaves.
int Join::neededFloor(const Scorer &scorer, int target) const
{
    return std::min(dividedRoundingUp(target, 4), dividedRoundingUp(target - topOfOthers(scorer), 3));
}

/// The lowest target for which every ranking is deep enough.
int Join::lowestTarget() const
{
    int lowest = -m_space.cellCount();
    for (const Scorer &scorer : m_scorers) {
        const int floor = scorer.ranking().floor();
        lowest = std::max({lowest, 4 * floor - 3, 3 * floor - 2 + topOfOthers(scorer)});
    }
    return lowest;
}

int Join::topOfOthers(const Scorer &scorer) const
{
    int top = -m_space.cellCount();
    for (const Scorer &other : m_scorers)
        top = &other == &scorer ? top : std::max(top, other.ranking().top());
    return top;
}

/// Scans again the quarters whose rankings are not deep enough for the target. Returns whether they all are now.
bool Join::deepen(int target)
{
    for (Scorer &scorer : m_scorers) {
        const int needed = neededFloor(scorer, target);
        if (scorer.ranking().floor() > needed && !scorer.isFull()) {
            scorer.startScan(needed - static_cast<int>(m_spread / 2), m_limits.entries);
            if (!rankAll())
                return false;
        }
        if (scorer.ranking().floor() > needed)
            return false;
    }
    return true;
}

std::vector<Pairing> Join::divide(int target) const
{
    // The seconds of one pairing score about the same, so that they all need about the same leaders.
    const int band = std::max(1, static_cast<int>(m_spread / 20));
    std::vector<Pairing> pairings;
    for (int second = 0; second < 4; ++second) {
        for (std::span<const Entry> rest = m_scorers[second].ranking().entries(); !rest.empty();) {
            const int highest = rest.front().score();
            const auto seconds = atLeast(rest.first(std::min(rest.size(), mostSeconds)), highest - band + 1);
            rest = rest.subspan(seconds.size());
            for (int leader = 0; leader < 4; ++leader) {
                const int ahead = seconds.back().score() + (leader < second ? 0 : 1);
                auto leaders =
                    atLeast(m_scorers[leader].ranking().entries(), std::max(ahead, lowestLeader(target, highest)));
                while (leader != second && !leaders.empty()) {
                    pairings.push_back({leader, second, leaders.first(std::min(mostLeaders, leaders.size())), seconds});
                    leaders = leaders.subspan(pairings.back().leaders.size());
                }
            }
        }
    }
    // The best plan most likely has a high second, and once it is found the remaining pairings shrink.
    std::sort(pairings.begin(), pairings.end(),
              [](const Pairing &a, const Pairing &b) { return a.seconds.front().score() > b.seconds.front().score(); });
    return pairings;
}

/// Chooses the next target and divides the work. Returns whether that is within the limits.
bool Join::startPass()
{
    m_target = m_cleared - 3 * m_step <= m_bar ? m_bar.load() : m_cleared - m_step;
    // A pass costs less than scanning a quarter again, and its best plan may make that needless.
    if (const int lowest = lowestTarget(); lowest < m_cleared)
        m_target = std::max(m_target, lowest);
    if (!deepen(m_target))
        return false;
    m_pairings = divide(m_target);
    if (pairCount(m_pairings) > m_limits.pairs)
        return false;
    m_pass.reset(m_pairings.size());
    return true;
}

/// Returns whether it finished.
bool Join::finishPass()
{
    constexpr double pairsWorthReporting = 1e7;
    const double pairs = pairCount(m_pairings);
    std::size_t longest = 0;
    std::atomic<double> done = 0;
    for (std::size_t index = 0; index < m_pairings.size(); ++index) {
        longest = std::max(longest, m_pairings[index].leaders.size() + m_pairings[index].seconds.size());
        if (m_pass.isDone(index))
            done += m_pairings[index].pairCount();
    }

    const std::function<void(Scored)> found = [&](Scored plan) {
        keep(plan);
        if (pairs >= pairsWorthReporting)
            offerBest();
        // On a random board, a target one spread higher takes about a tenth of the work.
        const double share = std::pow(0.1, std::max(0, m_target - m_bar) / m_spread);
        m_state.reportProgress(scanShare + (1 - scanShare) * share * done / pairs);
    };
    return m_state.finish(m_pass, {4 * pairs, longest * bytesForAnEntry}, [&](std::size_t index) {
        searchPairing(m_pairings[index], {m_quartering, m_scorers, m_mirrors}, std::max(m_target, m_bar.load()), m_bar,
                      m_state, found);
        done += m_pairings[index].pairCount();
        return !m_state.stopped();
    });
}

void Join::keep(Scored plan)
{
    const std::lock_guard lock(m_mutex);
    if (plan < m_best) {
        m_best = plan;
        m_bar = std::max(m_bar.load(), plan.score);
        m_bestIsOffered = false;
    }
}

void Join::offerBest()
{
    const std::lock_guard lock(m_mutex);
    if (!m_bestIsOffered)
        m_state.offer(m_space.planFor(std::array{m_best.choice.low, m_best.choice.high}));
    m_bestIsOffered = true;
}

} // namespace fliptile
