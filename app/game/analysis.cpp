#include "game/analysis.h"

#include <algorithm>

namespace fliptile {

Analysis::Analysis(SearchService &service, Puzzle puzzle, Urgency urgency, std::chrono::milliseconds budget,
                   Solution known)
    : m_service(service),
      m_puzzle(std::move(puzzle)),
      m_urgency(urgency),
      m_budget(budget),
      m_solution(std::move(known))
{
    if (!isSettled())
        start();
}

Analysis::~Analysis()
{
    m_stop.request_stop();
}

std::optional<int> Analysis::fewestPresses() const
{
    if (!m_solution.proven || !m_solution.plan)
        return std::nullopt;
    return m_solution.plan->presses();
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
    const auto onReport = [this](SearchReport report) { receive(std::move(report)); };
    m_service.search({m_puzzle, m_urgency, m_solution.plan, m_budget, onReport}, m_stop.get_token());
}

void Analysis::receive(SearchReport report)
{
    const bool news = report.solution || report.repaired;
    m_stage = report.stage;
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

Solution afterPress(Solution solution, const Rules &rules, Cell cell, int times)
{
    // No press changes a witness. A plan stays valid if it makes up for the press, and it stays optimal if that
    // shortens it by one: a better plan for the new board would, with this press put back, beat the old optimum.
    if (solution.plan) {
        const int before = solution.plan->at(cell);
        const int after = (before - times + rules.colors) % rules.colors;
        solution.plan->set(cell, after);
        solution.proven = solution.proven && after == before - 1 && (times == 1 || rules.colors == 2);
        if (solution.plan->isAll(0))
            solution.proven = true;
    }
    return solution;
}

} // namespace fliptile
