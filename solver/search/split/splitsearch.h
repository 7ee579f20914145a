#pragma once

#include "solver/search/split/leeway.h"
#include "solver/search/split/tour.h"
#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// Fixes a few sums of presses, so that the rest falls apart into teams of cells that each choose alone, and searches
/// those few with a bound.
///
/// The bound is a share. Stand the cells in a circle, and give each arc a share of W presses in proportion to its
/// cells. Go round, adding up how far a plan of at most W presses is over its shares, and start anew just after that
/// sum is highest. From there the plan is never over. So a *pass*, of one tour from each arc, sees every plan of up to
/// W presses. Each pass takes a W that makes it some times longer than all before it, until the best plan has no more.
class SplitSearch final : public SearchMethod
{
public:
    /// Past these, the tours take too much memory.
    static constexpr int mostCells = 2048;
    static constexpr int mostDigits = 128;

    SplitSearch(const PlanSpace &space, SearchState &state);

    [[nodiscard]] Cost cost(Cost expected) const override;
    /// Takes all the tours of the pass a little further.
    bool run() override;

private:
    using Tours = std::vector<Tour>;
    /// A circle, and the last pass on it that took far longer than it was thought to.
    struct Course {
        Circle circle;
        int overrunAim = 0;
        double overrunSteps = 0;
    };

    /// The most presses that a plan can have and be no worse than the best.
    [[nodiscard]] int lastAim() const;
    [[nodiscard]] double nextSteps() const;
    void keepLeadingZeros();
    /// None if the search stops first.
    [[nodiscard]] Tours toursOf(const Course &course);
    /// About how many steps a pass would take, or any number past `most` if it is more.
    double weigh(const Course &course, const Tours &tours, int presses, double most);
    void choosePass();
    /// As far as a pass of so many steps goes, but at least to the next number of presses.
    void raiseAim(double steps);
    void tryOtherCourses();

    PlanSpace m_space;
    SearchState &m_state;
    /// The plans that are still searched: those of the space that leave its first `m_zeros` cells alone.
    Leeway m_leeway;
    Plan m_base;
    int m_zeros = 0;
    std::vector<Course> m_courses;
    std::size_t m_course = 0; ///< the one that the tours take
    std::size_t m_lastTried = 0;
    Tours m_tours;

    int m_stride;  ///< any two plans' presses differ by a multiple of this
    int m_cleared; ///< every plan of up to so many presses has been seen
    int m_aim;     ///< the same, after this pass
    double m_stepsOfPass = 0;
    double m_stepsBeforePass = 0;
    double m_stepsInAll = Cost::never; ///< by the end of the last pass that can be needed
    double m_stepsSearching = 0;
    double m_stepsWeighing = 0;
};

} // namespace fliptile
