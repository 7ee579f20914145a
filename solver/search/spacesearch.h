#pragma once

#include "solver/reduce/planspace.h"
#include "solver/reduce/quartering.h"
#include "solver/search/state/searchstate.h"

#include <list>

namespace fliptile {

/// Up to 2^this plans, a scan ends at once, so that it needs neither threads nor reports.
inline constexpr int instantBits = 20;

/// The search among the plans that one set of quiet patterns gives, in three stages. It chooses the method by how many
/// plans there are. After a stop, each stage goes on where it was.
class SpaceSearch
{
public:
    /// Takes the first plan for each target. All the arguments must outlive it.
    SpaceSearch(const Matrix &signatures, std::span<const Plan> firstPlans, SearchState &state);
    ~SpaceSearch();

    /// Whether no plan is left that could beat the state's.
    [[nodiscard]] bool isSettled() const;
    /// The first plans of the targets that may still have one.
    [[nodiscard]] std::vector<Plan> openPlans() const;
    /// Whether prove() can end without a quartering, whether by a scan, and whether within a moment.
    [[nodiscard]] bool canProve() const;
    [[nodiscard]] bool canScan() const;
    [[nodiscard]] bool scansQuickly() const;

    /// Where a proof would take long, looks for a plan of few presses, which has a short proof.
    void trySparsePlans();
    /// By the quickest method that is in reach. The quartering may be null.
    void prove(const Quartering *quartering);
    /// Some rounds of looking for a better plan, for where no proof is in reach.
    void improve();

private:
    struct Aim;

    void settleSparsePlans(int tries);
    void settleRemnants();
    /// Runs the beams up to a width, and after each tries the subgrids' bound.
    void settleBySubgrids(std::size_t widest, double stepsForABound, std::optional<double> progress);
    bool join(Aim &aim, const Quartering &quartering);
    bool rotate(Aim &aim);
    bool scan(Aim &aim);
    void runRounds(std::size_t rounds, std::optional<double> progress);

    SearchState &m_state;
    std::list<Aim> m_open; ///< the targets that may still have a better plan than the state's
    Modulus m_modulus;
    int m_bits; ///< each of them has at most 2^this plans
    bool m_hasSubgrids;
    int m_aimsToProve = 0;
    std::uint64_t m_roundsDone = 0;
    std::size_t m_widestBeam = 1; ///< in the next improve()
    int m_pressesWhenSettled = std::numeric_limits<int>::max();
    int m_pressesWhenImproved = std::numeric_limits<int>::max();
};

} // namespace fliptile
