#include "cli/common/searcher.h"

namespace fliptile::cli {

namespace {

constexpr std::chrono::seconds defaultTimeLimit{300};
constexpr std::chrono::milliseconds flushInterval{100};

} // namespace

Searcher::Searcher(const Arguments &arguments, std::size_t boardCount)
    : m_options{.threads = arguments.threads, .timeLimit = arguments.timeLimit.value_or(defaultTimeLimit)},
      m_boardCount(boardCount),
      m_nextFlush(Clock::now() + flushInterval)
{
    m_options.onBetterPlan = [this](const Plan &plan) { m_bestPresses = plan.presses(); };
    m_options.onProgress = [this](const SearchProgress &progress) {
        // This may be one of the solver's threads, which nothing must be thrown through.
        try {
            showProgress(progress.fraction);
        } catch (const Failure &failure) {
            m_writeFailure = failure;
            m_interrupt.request();
        }
    };
}

Solution Searcher::search(const Puzzle &puzzle, std::size_t index, std::optional<Plan> knownPlan)
{
    start(index, std::move(knownPlan));
    Solution solution = solve(puzzle, m_options, m_interrupt.token());
    finish();
    return solution;
}

PlanList Searcher::searchAll(const Puzzle &puzzle, std::size_t index)
{
    start(index, std::nullopt);
    PlanList list = allPlans(puzzle, m_options, m_interrupt.token());
    finish();
    return list;
}

void Searcher::start(std::size_t index, std::optional<Plan> knownPlan)
{
    m_index = index;
    m_bestPresses.reset();
    showProgress(std::nullopt);
    m_options.knownPlan = std::move(knownPlan);
}

void Searcher::finish()
{
    if (m_writeFailure)
        throw Failure(*m_writeFailure);
    m_progress.clear();
}

QString Searcher::causeOfStop() const
{
    return isInterrupted() ? "interrupted" : "the time limit was reached";
}

void Searcher::showProgress(std::optional<double> fraction)
{
    const Clock::time_point now = Clock::now();
    if (now < m_nextFlush)
        return;
    m_nextFlush = now + flushInterval;
    flushOutput();
    if (!m_progress.isDue())
        return;
    QString text = QStringLiteral("board %1 of %2").arg(m_index + 1).arg(m_boardCount);
    if (m_bestPresses)
        text += ": best so far " + pressesText(*m_bestPresses);
    if (fraction)
        text += QStringLiteral(", about %1% of the proof done").arg(static_cast<int>(*fraction * 100));
    m_progress.show(text);
}

void Searcher::tellUnproven(std::size_t index, const Plan &plan)
{
    m_progress.clear();
    tell(QStringLiteral("board %1: %2; the best plan so far has %3 and is not proven optimal")
             .arg(QString::number(index + 1), causeOfStop(), pressesText(plan.presses())));
}

void Searcher::tellIncomplete(std::size_t index, const PlanList &list)
{
    const QString cause = list.end == PlanList::End::OutOfReach ? "a proof is out of reach" : causeOfStop();
    const QString presses = pressesText(list.solution.plan().value().presses());
    QString text = QStringLiteral("%1; there may be more plans with %2").arg(cause, presses);
    if (list.end == PlanList::End::Limit)
        text = QStringLiteral("there are more plans with %1 than these first %2").arg(presses).arg(list.plans.size());
    else if (!list.solution.isProven())
        text = QStringLiteral("%1; the best plan so far has %2 and is not proven optimal").arg(cause, presses);
    tell(QStringLiteral("board %1: %2").arg(QString::number(index + 1), text));
}

void Searcher::tellInterruptedAt(std::size_t index)
{
    m_progress.clear();
    tell(QStringLiteral("interrupted before board %1 of %2").arg(index + 1).arg(m_boardCount));
}

void Searcher::tellUnanswered(std::size_t index)
{
    if (isInterrupted())
        return tellInterruptedAt(index);
    m_progress.clear();
    tell(QStringLiteral("board %1: the search ended before it found a plan or ruled one out").arg(index + 1));
}

QString pressesText(int count)
{
    return count == 1 ? QStringLiteral("1 press") : QStringLiteral("%1 presses").arg(count);
}

} // namespace fliptile::cli
