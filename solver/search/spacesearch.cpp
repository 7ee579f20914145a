#include "solver/search/spacesearch.h"

#include "solver/search/join/join.h"
#include "solver/search/scan/scan.h"
#include "solver/search/sparse/improver.h"
#include "solver/search/sparse/informationsets.h"
#include "solver/search/sparse/remnant.h"
#include "solver/search/subgrid/beam.h"
#include "solver/search/subgrid/rotations.h"
#include "solver/search/subgrid/subgridbound.h"

#include <cmath>

namespace fliptile {

namespace {

// The limits are on the number of plans, as a power of two.

/// Up to here a scan ends within minutes.
constexpr int scanBits = 38;
constexpr int byteScanBits = 35;
/// Past these, a proof takes long enough for some quick tries at a sparse plan to go first.
constexpr int slowScanBits = 24;
constexpr int slowJoinBits = 42;
/// Past this, a scan takes long enough for a search by subgrids to go first.
constexpr int longScanBits = 32;
/// Past this, so does a join.
constexpr int longJoinBits = 56;
/// Past this a join may take most of the memory that the solver allows itself.
constexpr int largeJoinBits = 66;

constexpr int quickTries = 16;
constexpr std::size_t fewRounds = 4;
constexpr std::size_t manyRounds = 64;
constexpr std::size_t entriesInAQuarter = 2'500'000;
constexpr std::size_t entriesInALargeQuarter = 12'000'000;
constexpr double mostPairs = 1e14;

/// The widest beam before a proof, and the widest of all.
constexpr std::size_t beamBeforeAProof = 256;
constexpr std::size_t widestBeam = 1 << 16;
/// So many steps take the subgrids' bound some tens of minutes.
constexpr double mostStepsForABound = 1e12;

using KeptJoin = std::shared_ptr<std::optional<Join>>;

/// Only one large join runs at a time in a process.
std::mutex largeJoinMutex;

} // namespace

/// One target, and how far each method has got with it.
struct SpaceSearch::Aim {
    Aim(const PlanSpace &plans, SearchState &state)
        : space(plans), sparse(space), improver(space, state), beam(space, state), bound(space, state)
    {
    }

    PlanSpace space;
    SparseSearch sparse;
    Improver improver;
    Beam beam;
    SubgridBound bound;
    bool hasNoRemnant = false;
    KeptJoin join = std::make_shared<std::optional<Join>>();
    bool joinGaveUp = false;
    std::optional<Rotations> rotations;
    Checklist scannedChunks;
};

SpaceSearch::SpaceSearch(const Matrix &signatures, std::span<const Plan> firstPlans, SearchState &state)
    : m_state(state),
      m_modulus(signatures.modulus()),
      m_bits(PlanSpace{signatures, firstPlans.front()}.planCount().bits()),
      m_hasSubgrids(m_bits > longScanBits && firstPlans.front().size().rows > 1)
{
    for (const Plan &plan : firstPlans)
        m_open.emplace_back(PlanSpace{signatures, plan}, state);
}

SpaceSearch::~SpaceSearch() = default;

bool SpaceSearch::isSettled() const
{
    return m_open.empty();
}

std::vector<Plan> SpaceSearch::openPlans() const
{
    std::vector<Plan> plans;
    for (const Aim &aim : m_open)
        plans.push_back(aim.space.base);
    return plans;
}

bool SpaceSearch::canProve() const
{
    return canScan() || isSettled()
           || (m_hasSubgrids && m_modulus.value() == 3 && Rotations(m_open.front().space, m_state).isInReach());
}

bool SpaceSearch::canScan() const
{
    return m_bits <= (m_modulus.isInBytes() ? byteScanBits : scanBits);
}

bool SpaceSearch::scansQuickly() const
{
    return m_bits <= slowScanBits;
}

void SpaceSearch::trySparsePlans()
{
    // All the targets have their quick tries first, since a good plan for one shortens another's proof.
    if (m_bits > (m_modulus.value() == 2 ? slowJoinBits : slowScanBits)) {
        settleSparsePlans(2);
        settleSparsePlans(quickTries);
    }
}

void SpaceSearch::prove(const Quartering *quartering)
{
    // A join has no plan to show until it has scanned the quarters. So the player gets a good one first, and the
    // subgrids may prove that in a small part of the time that the join or the scan would take.
    // The limits keep what they may waste to a fraction of that time. A quarter has about half of the bits.
    constexpr int quarterPlansForABeamBits = 26;
    constexpr int quarterPlansForAStepBits = 3;
    constexpr int scannedPlansForAStepBits = 8;
    settleRemnants();
    if (quartering && m_bits > longJoinBits) {
        const std::size_t widest = std::size_t{1} << (m_bits / 2 - quarterPlansForABeamBits);
        settleBySubgrids(std::min(widest, beamBeforeAProof), std::ldexp(1, m_bits / 2 - quarterPlansForAStepBits), 0.0);
    } else if (!quartering && canScan()) {
        settleBySubgrids(1, std::ldexp(1, m_bits - scannedPlansForAStepBits), 0.0);
    }

    std::unique_lock large(largeJoinMutex, std::defer_lock);
    while (quartering && m_bits > largeJoinBits && !isSettled() && !m_state.stopped() && !large.try_lock())
        runRounds(fewRounds, 0.0);
    m_aimsToProve = std::max(m_aimsToProve, static_cast<int>(m_open.size()));
    int part = m_aimsToProve - static_cast<int>(m_open.size());
    m_open.remove_if([&](Aim &aim) {
        if (m_state.stopped())
            return false;
        m_state.startPart(part++, m_aimsToProve);
        return (quartering && join(aim, *quartering)) || rotate(aim) || scan(aim);
    });
}

void SpaceSearch::improve()
{
    // The narrow beams gain far more than any round, so they go first. After that the two share the time.
    const bool hasBeams = m_hasSubgrids && m_modulus.value() == 2;
    const std::size_t width = m_widestBeam;
    settleBySubgrids(width, mostStepsForABound, std::nullopt);
    if (!m_state.stopped())
        m_widestBeam = std::min(2 * width, widestBeam);
    if (!hasBeams || width >= beamBeforeAProof)
        runRounds(hasBeams ? width / 2 : manyRounds, std::nullopt);
    if (m_state.presses() < m_pressesWhenSettled)
        settleSparsePlans(0);
}

/// A better plan for one target may settle another that was tried before it.
void SpaceSearch::settleSparsePlans(int tries)
{
    do {
        m_pressesWhenSettled = m_state.presses();
        m_open.remove_if([&](Aim &aim) { return aim.sparse.run(m_state, tries); });
        tries = 0;
    } while (m_state.presses() < m_pressesWhenSettled);
    if (m_state.stopped())
        m_pressesWhenSettled = std::numeric_limits<int>::max();
}

void SpaceSearch::settleRemnants()
{
    m_open.remove_if([&](Aim &aim) {
        if (m_modulus.value() != 2 || aim.hasNoRemnant || m_state.stopped())
            return false;
        const bool isSolved = solveRemnant(aim.space, m_state);
        aim.hasNoRemnant = !m_state.stopped();
        return isSolved;
    });
}

void SpaceSearch::settleBySubgrids(std::size_t widest, double stepsForABound, std::optional<double> progress)
{
    for (bool ranABeam = m_hasSubgrids && m_modulus.value() == 2; ranABeam && !m_state.stopped();) {
        // The beams go first: until they have found the best plan, a bound can only fail.
        ranABeam = false;
        for (Aim &aim : m_open) {
            if (aim.beam.width() <= widest && !m_state.stopped()) {
                aim.beam.run(progress);
                ranABeam = true;
            }
        }
        if (m_state.presses() < m_pressesWhenSettled)
            settleSparsePlans(0);
        m_open.remove_if([&](Aim &aim) { return !m_state.stopped() && aim.bound.run(stepsForABound); });
    }
}

/// A large one needs the lock.
bool SpaceSearch::join(Aim &aim, const Quartering &quartering)
{
    if (aim.joinGaveUp)
        return false;
    if (m_bits > largeJoinBits) {
        // Only the latest large join keeps its lists while it is stopped.
        static KeptJoin::weak_type latest;
        if (const KeptJoin other = std::exchange(latest, aim.join).lock(); other && other != aim.join)
            other->reset();
    }
    if (!*aim.join) {
        // Where so many plans tie that the pairs come close to the plans in number, a scan is faster.
        const JoinLimits limits{m_bits <= largeJoinBits ? entriesInAQuarter : entriesInALargeQuarter,
                                canScan() ? std::ldexp(0.125, aim.space.dimension()) : mostPairs};
        aim.join->emplace(aim.space, quartering, limits, m_state);
    }
    const bool finished = (*aim.join)->run();
    aim.joinGaveUp = !finished && !m_state.stopped();
    if (finished || aim.joinGaveUp)
        aim.join->reset();
    return finished;
}

bool SpaceSearch::rotate(Aim &aim)
{
    if (!m_hasSubgrids || m_modulus.value() != 3)
        return false;
    if (!aim.rotations)
        aim.rotations.emplace(aim.space, m_state);
    if (!aim.rotations->isInReach())
        return false;
    // The better the plan that they start from, the more they can drop.
    if (m_roundsDone == 0)
        runRounds(manyRounds, 0.0);
    return aim.sparse.run(m_state, 0) || aim.rotations->run();
}

bool SpaceSearch::scan(Aim &aim)
{
    return canScan() && !m_state.stopped()
           && ((!scansQuickly() && aim.sparse.run(m_state, quickTries))
               || scanAll(aim.space, aim.scannedChunks, m_state));
}

void SpaceSearch::runRounds(std::size_t rounds, std::optional<double> progress)
{
    if (isSettled() || m_state.stopped())
        return;
    std::vector<Improver *> improvers;
    for (Aim &aim : m_open) {
        if (m_state.presses() < m_pressesWhenImproved)
            aim.improver.startFrom(m_state.best());
        improvers.push_back(&aim.improver);
    }
    const std::size_t count = rounds * improvers.size();
    m_state.forEach(count, Improver::load(m_open.front().space, count), [&](std::size_t index) {
        improvers[index % improvers.size()]->runRound(m_roundsDone + index / improvers.size());
        m_state.reportProgress(progress);
    });
    m_roundsDone += rounds;
    m_pressesWhenImproved = m_state.presses();
}

} // namespace fliptile
