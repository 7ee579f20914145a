#include "game/analysis/analysis.h"
#include "solver/bookmark.h"

#include <algorithm>

namespace fliptile {

Analysis::Analysis(SearchService &service, Puzzle puzzle, Urgency urgency, std::chrono::milliseconds budget,
                   Solution known)
    : m_service(service),
      m_puzzle(std::move(puzzle)),
      m_urgency(urgency),
      m_budget(budget),
      m_solution(std::move(known)),
      m_bookmark(std::make_shared<Bookmark>())
{
    if (!isSettled())
        start();
}

Analysis::Analysis(SearchService &service, Puzzle puzzle)
    : m_service(service), m_puzzle(std::move(puzzle)), m_urgency(Urgency::Position), m_budget(0)
{
}

Analysis::~Analysis()
{
    m_stop.request_stop();
}

void Analysis::stop()
{
    if (m_stage != SearchStage::Deep)
        return;
    m_stop.request_stop();
    m_stage = SearchStage::Over;
    emit searchChanged();
}

void Analysis::resume(std::chrono::milliseconds budget)
{
    if (!isStopped())
        return;
    m_budget = std::clamp<std::chrono::milliseconds>(2 * m_budget, budget, 1024 * budget);
    start();
    emit searchChanged();
}

void Analysis::start()
{
    m_stop = {};
    m_stage = SearchStage::FirstLook;
    m_progress.reset();
    m_failure.clear();
    const auto onReport = [this](SearchReport report) { receive(std::move(report)); };
    m_service.search({m_puzzle, m_urgency, m_solution.plan(), m_budget, onReport, m_bookmark}, m_stop.get_token());
}

void Analysis::receive(SearchReport report)
{
    const bool news = report.solution || report.repaired;
    m_stage = report.stage;
    m_failure = report.failure;
    if (report.progress || !report.solution)
        m_progress = report.progress;
    if (report.solution)
        m_solution = std::move(*report.solution);
    if (report.repaired)
        m_repaired = std::move(report.repaired);

    // One signal, and last: a receiver may make a move, which ends this Analysis.
    if (news)
        emit solutionChanged();
    else
        emit searchChanged();
}

} // namespace fliptile
