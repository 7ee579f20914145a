#pragma once

#include "solver/reduce/planspace.h"
#include "solver/search/split/circle.h"
#include "solver/search/state/searchstate.h"
#include "solver/support/random.h"

#include <array>

namespace fliptile {

/// Goes once round a circle from one of its arcs, and finds each plan that is never over its share of some presses:
/// not in that arc, nor in the first two together, and so on.
///
/// It holds one sum after another, at each of its values. First come the gaps between an arc's cells and their teams,
/// and a team counts as its cheapest way to move. Only when all its cells have been passed is the team itself held.
class Tour
{
public:
    /// An estimate of what some tours cost.
    struct Census {
        const SearchState &state; ///< whose stop cuts it short
        double mostSteps = 0;     ///< and so does passing this
        double branchesKept = 1;  ///< at each level, for each time that the estimate grows e-fold
        double steps = 0;
        double stepsTaken = 0;       ///< for the estimate itself
        std::vector<double> reached; ///< how often each level has been, by the estimate
        Random random{0};
        double stepsAtNextCheck = 0;
    };

    /// What the space refers to must outlive it.
    Tour(const PlanSpace &space, const Circle &circle, std::size_t firstArc);

    [[nodiscard]] bool isDone() const { return m_depth < 0; }
    void restart();
    /// Goes on for about so many steps, offering the plans that it finds, and returns how many it took. It shares out
    /// so many presses, or those of the state's plan if they are fewer.
    double advance(int mostPresses, double steps, SearchState &state);
    /// Adds the whole tour to the census. It can only be restarted after that.
    void sample(int presses, Census &census);

private:
    static constexpr std::size_t laneCount = 16;
    using Lanes = std::array<std::uint8_t, laneCount>;
    using Values = std::vector<Lanes>;

    /// The presses of a team's cells so far, for each value of its first cell, and the fewest that are still possible.
    struct Tally {
        Lanes presses{};
        int fewest = 0;
    };
    /// Counts what has become known about a team.
    struct Count {
        int leader = 0;  ///< its first cell
        int joiner = -1; ///< a cell that moves with it from now on
        bool isOpposite = false;
        int stride = 1;
        int before = 0; ///< the team's tally
        int after = -1; ///< its next; none once it is held
        int arc = 0;    ///< the last that has been reached
    };
    struct Level {
        int radix = 1;
        Values pattern;
        std::vector<Count> counts;
        Values plan;     ///< as the search stands
        int tried = 0;   ///< values, likewise
        int presses = 0; ///< that the levels before it have counted
    };
    class Planner;

    void aimAt(int presses);
    /// Moves to the level's next value. Returns the presses that are counted up to there, or -1 if they are too many.
    int tryNext(Level &level, std::int64_t &steps);
    void enter(int depth, int presses);
    void sampleFrom(int depth, double weight, Census &census);
    [[nodiscard]] Plan planAt(const Level &level) const;

    PlanSpace m_space;
    std::vector<Level> m_levels;
    std::vector<Tally> m_tallies;
    std::vector<int> m_cellsUpTo; ///< the end of each arc
    int m_fixedPresses = 0;       ///< outside the circle
    std::vector<int> m_shares;    ///< up to the end of each arc
    int m_aim = -1;               ///< the presses that those are shares of
    int m_depth = 0;
};

} // namespace fliptile
