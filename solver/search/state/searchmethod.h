#pragma once

#include "solver/reduce/parts.h"
#include "solver/reduce/planspace.h"
#include "solver/reduce/quartering.h"
#include "solver/search/state/searchstate.h"

#include <string_view>

namespace fliptile {

/// Work in *steps*, each of which takes one core about a nanosecond. Only the time depends on these estimates.
struct Cost {
    static constexpr double never = std::numeric_limits<double>::infinity();
    static constexpr double mostStepsForAProof = 4e11;

    double nextRun = never;
    double proof = never; ///< of all the runs to come, if they are sure to end in one

    static constexpr Cost ofTry(double steps) { return {steps, never}; }
    static constexpr Cost ofProof(double steps) { return {steps, steps}; }
    /// A proof that would take over some minutes is out of reach, though the next run may still be worth a try.
    static constexpr Cost ofLongProof(double nextRun, double proof)
    {
        return proof <= mostStepsForAProof ? Cost{nextRun, proof} : ofTry(nextRun);
    }
};

/// One way to search the plans of one target. It offers what it finds to the search state.
class SearchMethod
{
public:
    SearchMethod() = default;
    SearchMethod(const SearchMethod &) = delete;
    SearchMethod &operator=(const SearchMethod &) = delete;
    virtual ~SearchMethod() = default;

    /// What is left to do, given what the table of methods expected before the first run.
    [[nodiscard]] virtual Cost cost(Cost expected) const { return expected; }
    /// Does the next piece of its work, and returns whether no plan of the target can beat the state's. After a stop,
    /// the next call goes on where it was, less any table that was half built.
    virtual bool run() = 0;
};

/// The plans of one target, with all that is known about them. What it refers to must outlive the methods.
struct Quarry {
    PlanSpace space;
    SearchState &state;
    const Quartering *quartering = nullptr;
    std::span<const SpacePart> parts;
    int bits = space.planCount().bits();
};

/// A line of the table of methods.
struct MethodRow {
    std::string_view name;
    /// Unless it has the quickest proof, it gets this share of the steps that the quickest would take.
    double share = 1;
    Cost (*cost)(const Quarry &) = nullptr;
    std::unique_ptr<SearchMethod> (*make)(const Quarry &) = nullptr;
    double mostBeforeAProof = Cost::never; ///< but no more steps than these
};

} // namespace fliptile
