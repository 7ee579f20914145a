#pragma once

#include "solver/search/state/searchmethod.h"

#include <list>

namespace fliptile {

/// The search among the plans of some targets. It takes turns between the methods of a table: the quickest proof goes
/// first, but for those whose work so far, with their next run, is within their share of it.
class SpaceSearch
{
public:
    /// What the arguments refer to must outlive it.
    SpaceSearch(std::span<const MethodRow> table, std::span<const Quarry> targets);

    /// Whether no plan is left that could beat the state's.
    [[nodiscard]] bool isSettled() const { return m_open.empty(); }
    [[nodiscard]] Cost cost() const;
    /// Runs the method whose turn it is, if any has work to do.
    void step();

private:
    struct Entrant {
        const MethodRow *row = nullptr;
        Cost expected;
        std::unique_ptr<SearchMethod> method; ///< from its first run on
        double spent = 0;

        [[nodiscard]] Cost cost() const { return method ? method->cost(expected) : expected; }
    };
    struct Aim {
        Quarry quarry;
        std::vector<Entrant> entrants;

        [[nodiscard]] double quickestProof() const;
        /// When the first of the entrants is due, and which that is. The lowest goes next.
        [[nodiscard]] std::pair<double, std::size_t> next() const;
    };

    std::list<Aim> m_open; ///< the targets that may still have a better plan than the state's
    int m_aimsToProve = 0;
};

} // namespace fliptile
