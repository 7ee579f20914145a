#include "solver/search/split/tour.h"

#include "solver/puzzle/rules.h"
#include "solver/search/split/leeway.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <utility>

namespace fliptile {

namespace {

constexpr std::uint8_t mostInALane = 255;

/// Rows of 16 lanes, one for each value of a team's first cell.
struct LaneTables {
    using Lanes = std::array<std::uint8_t, 16>;
    using ByValue = std::array<Lanes, mostColors>;

    std::array<std::array<ByValue, 2>, mostColors + 1> joined{}; ///< by colours, direction and gap: the joiner's value
    /// By colours, stride and present value: all ones where the cell cannot go.
    std::array<std::array<ByValue, mostColors + 1>, mostColors + 1> barred{};

    constexpr LaneTables()
    {
        for (int colors = fewestColors; colors <= mostColors; ++colors) {
            for (int value = 0; value < colors; ++value) {
                for (int lane = 0; lane < std::ssize(Lanes()); ++lane) {
                    joined[colors][0][value][lane] = static_cast<std::uint8_t>((value + lane) % colors);
                    joined[colors][1][value][lane] = static_cast<std::uint8_t>((value + lane * (colors - 1)) % colors);
                    for (int stride = 1; stride < colors; ++stride)
                        barred[colors][stride][value][lane] =
                            lane < colors && lane % stride == value % stride ? 0 : mostInALane;
                }
            }
        }
    }
};

constexpr LaneTables laneTables;

} // namespace

/// Works out the levels, which do not depend on the values that the search tries.
class Tour::Planner
{
public:
    Planner(Tour &tour, const Circle &circle) : m_tour(tour), m_leeway(tour.m_space.signatures)
    {
        for (const Arc &arc : circle) {
            for (const TeamMember member : arc)
                ++m_teams[member.team].cellsToCome;
        }
    }

    void pass(const Arc &given)
    {
        const Arc arc = withNewTeams(given);
        for (const TeamMember member : arc) {
            Team &team = m_teams[member.team];
            --team.cellsToCome;
            if (team.leader.cell < 0) {
                team.leader = member;
                m_moving.push_back(&team);
            } else {
                m_waiting.push_back(member);
            }
        }
        count();
        while (!m_waiting.empty())
            hold(gapOf(m_waiting.front()));
        for (const TeamMember member : arc) {
            if (const Team &team = m_teams[member.team]; team.cellsToCome == 0)
                hold(m_leeway.signatureOf(team.leader.cell));
        }
        ++m_arc;
    }

private:
    struct Team {
        TeamMember leader{-1};
        int cellsToCome = 0;
        int stride = 1;
        int tally = 0;
    };

    /// Teams that lie wholly within the arc are formed anew, since what is held by now may offer better ones.
    Arc withNewTeams(const Arc &given)
    {
        std::map<int, int> sizes;
        for (const TeamMember member : given)
            ++sizes[member.team];
        Arc arc;
        std::vector<int> cells;
        for (const TeamMember member : given) {
            if (const Team &team = m_teams[member.team]; team.leader.cell < 0 && team.cellsToCome == sizes[member.team])
                cells.push_back(member.cell);
            else
                arc.push_back(member);
        }
        for (const int cell : cells)
            m_teams.erase(cell);
        Teaming teaming(m_leeway.signatures(), std::move(cells));
        while (teaming.advance(2)) {
        }
        for (const TeamMember member : teaming.members()) {
            ++m_teams[member.team].cellsToCome;
            arc.push_back(member);
        }
        return arc;
    }

    [[nodiscard]] std::vector<Word> gapOf(TeamMember member)
    {
        const TeamMember leader = m_teams[member.team].leader;
        std::vector<Word> sum;
        m_leeway.gap(sum, member.cell, leader.cell, member.isOpposite != leader.isOpposite);
        return sum;
    }

    void hold(std::vector<Word> sum)
    {
        while (!Leeway::isHeld(sum)) {
            const Leeway::Turn turn = m_leeway.narrow(sum);
            const Values blank(m_tour.m_levels.front().plan.size());
            Level &level = m_tour.m_levels.emplace_back(Level{.radix = turn.radix, .pattern = blank, .plan = blank});
            std::memcpy(level.pattern.data(), turn.pattern.data(), turn.pattern.size());
            count();
        }
    }

    /// Has the last level count all that is known by now.
    void count()
    {
        std::erase_if(m_moving, [&](Team *team) {
            if (const int stride = m_leeway.strideOf(m_leeway[team->leader.cell]); stride != team->stride) {
                team->stride = stride;
                count(*team, {});
            }
            return isHeld(*team);
        });
        std::erase_if(m_waiting, [&](TeamMember member) {
            Team &team = m_teams[member.team];
            if (!Leeway::isHeld(gapOf(member)))
                return false;
            if (isHeld(team))
                m_tour.m_levels.back().counts.push_back({.leader = member.cell, .arc = m_arc});
            else
                count(team, {.joiner = member.cell, .isOpposite = member.isOpposite != team.leader.isOpposite});
            return true;
        });
    }

    void count(Team &team, Count count)
    {
        count.leader = team.leader.cell;
        count.stride = team.stride;
        count.before = team.tally;
        count.arc = m_arc;
        if (!isHeld(team)) {
            count.after = team.tally = static_cast<int>(m_tour.m_tallies.size());
            m_tour.m_tallies.emplace_back();
        }
        m_tour.m_levels.back().counts.push_back(count);
    }

    [[nodiscard]] bool isHeld(const Team &team) const { return team.stride == m_leeway.modulus().value(); }

    Tour &m_tour;
    Leeway m_leeway;
    std::map<int, Team> m_teams;
    std::vector<Team *> m_moving;      ///< those that have been reached and are not held
    std::vector<TeamMember> m_waiting; ///< for the gaps to their teams to be held
    int m_arc = 0;
};

Tour::Tour(const PlanSpace &space, const Circle &circle, std::size_t firstArc)
    : m_space(space),
      m_tallies{{laneTables.joined[space.modulus().value()][0][0]}},
      m_fixedPresses(space.base.presses()),
      m_shares(circle.size())
{
    const Values blank((space.cellCount() + laneCount - 1) / laneCount);
    m_levels.push_back({.pattern = blank, .plan = blank});
    std::memcpy(m_levels.front().plan.data(), space.base.values().data(), space.cellCount());
    Planner planner(*this, circle);
    for (std::size_t passed = 0; passed < circle.size(); ++passed) {
        const Arc &arc = circle[(firstArc + passed) % circle.size()];
        planner.pass(arc);
        m_cellsUpTo.push_back((passed > 0 ? m_cellsUpTo.back() : 0) + static_cast<int>(arc.size()));
        for (const TeamMember member : arc)
            m_fixedPresses -= space.base.values()[member.cell];
    }
}

void Tour::aimAt(int presses)
{
    if (std::exchange(m_aim, presses) == presses)
        return;
    for (std::size_t arc = 0; arc < m_shares.size(); ++arc)
        m_shares[arc] = (presses - m_fixedPresses) * m_cellsUpTo[arc] / m_cellsUpTo.back();
}

inline int Tour::tryNext(Level &level, std::int64_t &steps)
{
    const auto colors = static_cast<std::uint8_t>(m_space.modulus().value());
    Lanes *const plan = level.plan.data();
    const Lanes *const pattern = level.pattern.data();
    const std::size_t blocks = level.plan.size();
    // With loops of fixed length over copies, compilers vectorize what follows.
    for (std::size_t block = 0; block < blocks && level.tried > 0; ++block) {
        Lanes sums = plan[block];
        const Lanes added = pattern[block];
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            const auto sum = static_cast<std::uint8_t>(sums[lane] + added[lane]);
            sums[lane] = std::min(sum, static_cast<std::uint8_t>(sum - colors));
        }
        plan[block] = sums;
    }
    ++level.tried;
    steps += 4 + static_cast<std::int64_t>(blocks / 2);

    const auto valueAt = [plan](unsigned cell) -> int { return plan[cell / laneCount][cell % laneCount]; };
    Tally *const tallies = m_tallies.data();
    const int *const shares = m_shares.data();
    int presses = level.presses;
    for (const Count &count : level.counts) {
        const Tally &before = tallies[count.before];
        const int value = valueAt(count.leader);
        presses -= before.fewest;
        if (count.after < 0) {
            presses += before.presses[value];
            steps += 2;
        } else {
            Lanes sums = before.presses;
            if (count.joiner >= 0) {
                const int gap = valueAt(count.joiner) + (count.isOpposite ? value : colors - value);
                const Lanes added = laneTables.joined[colors][count.isOpposite][gap < colors ? gap : gap - colors];
                // A sum that stops at a lane's limit is still a lower bound.
                for (std::size_t lane = 0; lane < laneCount; ++lane)
                    sums[lane] = static_cast<std::uint8_t>(std::min<std::uint8_t>(sums[lane], mostInALane - mostColors)
                                                           + added[lane]);
            }
            const Lanes barred = laneTables.barred[colors][count.stride][value];
            std::uint8_t fewest = mostInALane;
            for (std::size_t lane = 0; lane < laneCount; ++lane)
                fewest = std::min(fewest, static_cast<std::uint8_t>(sums[lane] | barred[lane]));
            tallies[count.after] = {sums, fewest};
            presses += fewest;
            steps += 5;
        }
        if (presses > shares[count.arc])
            return -1;
    }
    return presses;
}

inline void Tour::enter(int depth, int presses)
{
    Level &level = m_levels[depth];
    level.plan = m_levels[depth - 1].plan;
    level.tried = 0;
    level.presses = presses;
}

Plan Tour::planAt(const Level &level) const
{
    Plan plan(m_space.base.size());
    std::memcpy(plan.values().data(), level.plan.data(), plan.values().size());
    return plan;
}

void Tour::restart()
{
    m_depth = 0;
    m_levels.front().tried = 0;
}

double Tour::advance(int mostPresses, double steps, SearchState &state)
{
    std::int64_t taken = 0;
    aimAt(std::min(mostPresses, state.presses()));
    for (const auto most = static_cast<std::int64_t>(steps); taken < most && !isDone();) {
        Level &level = m_levels[m_depth];
        if (level.tried == level.radix) {
            --m_depth;
        } else if (const int presses = tryNext(level, taken); presses < 0) {
            continue;
        } else if (&level == &m_levels.back()) {
            state.offer(planAt(level));
            aimAt(std::min(mostPresses, state.presses()));
            taken += 100 + m_space.cellCount();
        } else {
            enter(++m_depth, presses);
        }
    }
    return static_cast<double>(taken);
}

void Tour::sample(int presses, Census &census)
{
    aimAt(presses);
    census.reached.resize(std::max(census.reached.size(), m_levels.size()));
    restart();
    sampleFrom(0, 1, census);
}

/// The search itself, but the more often a level has been reached, the rarer are the branches that go on from it. Each
/// of those stands for as many as were left out.
void Tour::sampleFrom(int depth, double weight, Census &census)
{
    constexpr int grain = 1 << 30;
    constexpr double stepsBetweenChecks = 2e5;
    std::int64_t taken = 0;
    for (Level &level = m_levels[depth]; level.tried < level.radix && census.steps <= census.mostSteps;) {
        const int presses = tryNext(level, taken);
        if (presses < 0 || &level == &m_levels.back())
            continue;
        const double least = (census.reached[depth] += weight) / census.branchesKept;
        if (weight >= least || census.random.below(grain) < weight / least * grain) {
            enter(depth + 1, presses);
            sampleFrom(depth + 1, std::max(weight, least), census);
        }
    }
    census.steps += weight * static_cast<double>(taken);
    census.stepsTaken += static_cast<double>(taken);
    if (census.stepsTaken >= census.stepsAtNextCheck) {
        census.stepsAtNextCheck += stepsBetweenChecks;
        census.mostSteps = census.state.stopped() ? -1 : census.mostSteps;
    }
}

} // namespace fliptile
