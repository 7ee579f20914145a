#include "solver/search/split/splitsearch.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

namespace {

constexpr double fewestSteps = 2e5;
constexpr double mostStepsInARun = 1e8;
constexpr double growth = 3;

std::vector<Word> signatureOfPresses(const PlanSpace &space)
{
    std::vector<Word> sum = space.modulus().zeros(space.dimension());
    for (int cell = 0; cell < space.cellCount(); ++cell)
        space.modulus().add(sum, space.signatures[cell]);
    return sum;
}

} // namespace

SplitSearch::SplitSearch(const PlanSpace &space, SearchState &state)
    : m_space(space),
      m_state(state),
      m_leeway(space.signatures),
      m_base(space.base),
      m_stride(m_leeway.strideOf(signatureOfPresses(space))),
      m_cleared(space.base.presses() % m_stride - m_stride),
      m_aim(m_cleared)
{
}

int SplitSearch::lastAim() const
{
    return m_cleared + std::max(m_state.presses() - m_cleared, 0) / m_stride * m_stride;
}

double SplitSearch::nextSteps() const
{
    return std::clamp(m_stepsSearching / 4, fewestSteps, mostStepsInARun);
}

Cost SplitSearch::cost(Cost expected) const
{
    // The longer it goes with no end in sight, the more of the time it leaves to others.
    constexpr double stepsForDoubt = 2e9;
    if (m_stepsSearching == 0)
        return expected;
    const double inAll = m_aim < lastAim() ? m_stepsInAll : m_stepsBeforePass + m_stepsOfPass;
    return Cost::ofLongProof(nextSteps() * (1 + m_stepsSearching / stepsForDoubt),
                             std::max(inAll - m_stepsSearching, m_stepsSearching / 4));
}

bool SplitSearch::run()
{
    if (m_cleared == lastAim())
        return true;
    keepLeadingZeros();
    if (Leeway::isHeld(m_leeway.signatures().words()))
        return true;
    if (m_courses.empty()) {
        for (Circle &circle : circlesFor({m_leeway.signatures(), m_base}, m_state.interrupt()))
            m_courses.push_back({std::move(circle)});
    }
    if (m_tours.empty() && !m_courses.empty())
        m_tours = toursOf(m_courses[m_course]);
    if (m_tours.empty())
        return false;
    if (m_aim == m_cleared || m_stepsSearching - m_stepsBeforePass > growth * (m_stepsOfPass + fewestSteps)) {
        choosePass();
        // A census that was cut short chooses badly.
        if (m_state.stopped()) {
            m_aim = m_cleared;
            return false;
        }
    }

    const double stepsEach = nextSteps() / static_cast<double>(m_tours.size());
    std::vector<double> taken(m_tours.size());
    m_state.forEach(m_tours.size(), {nextSteps()}, [&](std::size_t index) {
        while (taken[index] < stepsEach && !m_tours[index].isDone() && !m_state.stopped())
            taken[index] += m_tours[index].advance(m_aim, std::min(stepsEach, fewestSteps), m_state);
    });
    m_stepsSearching += std::accumulate(taken.begin(), taken.end(), 0.0);
    if (std::ranges::all_of(m_tours, &Tour::isDone))
        m_cleared = m_aim;

    const double left = cost({}).proof;
    m_state.reportProgress(left < Cost::never ? std::optional(m_stepsSearching / (m_stepsSearching + left))
                                              : std::nullopt);
    return m_cleared == lastAim();
}

/// Once no plan can have fewer presses than the best, a better one leaves alone all the cells before the best's first
/// press. Where very many plans tie, that soon leaves far less to search, and is worth a new start.
void SplitSearch::keepLeadingZeros()
{
    constexpr int fewestMore = 3;
    constexpr double fewestStepsLeft = 4e6;
    if (m_cleared + m_stride != m_state.presses() || cost({}).proof < fewestStepsLeft)
        return;
    Plan best = m_state.best();
    const int zeros = best.size().indexOf(best.nextCell().value_or(Cell()));
    if (zeros < m_zeros + fewestMore || !m_space.choiceOf(best))
        return;
    for (; m_zeros < zeros; ++m_zeros) {
        for (std::vector<Word> sum = m_leeway.signatureOf(m_zeros); !Leeway::isHeld(sum);)
            m_leeway.narrow(sum);
    }
    m_base = std::move(best);
    m_courses.clear();
    m_course = 0;
    m_tours.clear();
    m_aim = m_cleared;
}

SplitSearch::Tours SplitSearch::toursOf(const Course &course)
{
    constexpr double stepsForADigit = 30;
    Tours tours;
    for (std::size_t arc = 0; arc < course.circle.size(); ++arc) {
        if (m_state.stopped())
            return {};
        tours.emplace_back(PlanSpace{m_leeway.signatures(), m_base}, course.circle, arc);
        m_stepsWeighing += stepsForADigit * m_space.cellCount() * m_space.dimension();
    }
    return tours;
}

double SplitSearch::weigh(const Course &course, const Tours &tours, int presses, double most)
{
    Tour::Census census{
        .state = m_state, .mostSteps = most, .branchesKept = std::clamp(m_stepsSearching / 3e5, 10.0, 2000.0)};
    for (Tour tour : tours)
        tour.sample(presses, census);
    m_stepsWeighing += census.stepsTaken;
    return std::max(census.steps, presses >= course.overrunAim ? course.overrunSteps : 0);
}

/// A census misses what only a few of very many branches lead to. So this is done again when a pass overruns, with a
/// larger census, and the pass goes on only if it is still the one to make.
void SplitSearch::choosePass()
{
    const std::pair before(m_course, m_aim);
    const bool hasOverrun = m_aim != m_cleared;
    if (hasOverrun) {
        m_courses[m_course].overrunAim = std::min(m_aim, lastAim());
        m_courses[m_course].overrunSteps = growth * (m_stepsSearching - m_stepsBeforePass);
    }
    const double steps = hasOverrun ? m_stepsSearching / growth : growth * std::max(m_stepsSearching, fewestSteps);
    raiseAim(steps);
    tryOtherCourses();
    const bool isNewCourse = m_course != before.first;
    if (isNewCourse && !hasOverrun)
        raiseAim(steps);
    if (isNewCourse || !hasOverrun || m_aim < std::min(before.second, lastAim())) {
        m_stepsBeforePass = m_stepsSearching;
        for (Tour &tour : m_tours)
            tour.restart();
    } else {
        m_aim = before.second;
    }
    // The passes on the way add about half to the last. A search of a few milliseconds needs no forecast.
    if (m_aim < lastAim() && m_stepsSearching > m_stepsWeighing / 2)
        m_stepsInAll =
            m_stepsSearching + 1.5 * weigh(m_courses[m_course], m_tours, lastAim(), Cost::mostStepsForAProof);
}

void SplitSearch::raiseAim(double steps)
{
    m_aim = m_cleared;
    const int last = lastAim();
    for (int tooMany = last + m_stride; m_aim + m_stride < tooMany;) {
        const int presses = m_aim + (tooMany - m_aim) / m_stride / 2 * m_stride;
        // The last pass is worth more.
        const double most = presses == m_cleared + m_stride ? Cost::never : presses == last ? growth * steps : steps;
        if (const double estimate = weigh(m_courses[m_course], m_tours, presses, most); estimate <= most) {
            m_aim = presses;
            m_stepsOfPass = estimate;
        } else {
            tooMany = presses;
        }
    }
}

/// For as long as weighing takes less than the search, with the pass to come.
void SplitSearch::tryOtherCourses()
{
    constexpr double stepsWorthALook = 1.5e6;
    if (m_stepsOfPass < stepsWorthALook)
        return;
    const std::size_t own = m_course;
    for (std::size_t turn = 0; turn < m_courses.size() && m_stepsWeighing < m_stepsSearching + m_stepsOfPass; ++turn) {
        m_lastTried = (m_lastTried + 1) % m_courses.size();
        const Course &course = m_courses[m_lastTried];
        Tours tours = m_lastTried != own ? toursOf(course) : Tours();
        if (const double steps = weigh(course, tours, m_aim, m_stepsOfPass); !tours.empty() && steps < m_stepsOfPass) {
            m_course = m_lastTried;
            m_tours = std::move(tours);
            m_stepsOfPass = steps;
        }
    }
}

} // namespace fliptile
