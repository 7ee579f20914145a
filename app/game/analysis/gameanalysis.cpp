#include "game/analysis/gameanalysis.h"

#include <algorithm>

namespace fliptile {

namespace {

constexpr std::size_t recentPositionsKept = 12;

Solution knowing(std::optional<Plan> plan)
{
    return plan ? Solution::bestSoFar(std::move(*plan)) : Solution();
}

} // namespace

GameAnalysis::GameAnalysis(SearchService &service, std::chrono::milliseconds budget, const Puzzle &start,
                           const Puzzle &position)
    : m_service(service), m_budget(budget)
{
    follow(start, position);
}

void GameAnalysis::follow(const Puzzle &start, const Puzzle &position, std::optional<Plan> forStart,
                          std::optional<Plan> forPosition)
{
    m_position.reset();
    if (!m_start || m_start->puzzle() != start) {
        m_resting = false;
        m_recent.clear();
        m_start = analyse(start, Urgency::Start, knowing(std::move(forStart)));
    }
    turnTo(position, knowing(std::move(forPosition)));
}

void GameAnalysis::followMove(const Puzzle &position, Cell cell, int times)
{
    Solution known = m_position->solution().afterPress(position.rules, cell, times);
    m_resting = m_resting || m_position->isStopped();
    if (m_position->isSettled() && m_position != m_start) {
        m_recent.push_front(m_position);
        m_recent.resize(std::min(m_recent.size(), recentPositionsKept));
    }
    turnTo(position, std::move(known));
}

void GameAnalysis::stopSearching()
{
    m_resting = true;
    m_position->stop();
    m_start->stop();
}

void GameAnalysis::resumeSearching()
{
    m_resting = false;
    m_position->resume(m_budget);
    m_start->resume(m_budget);
}

std::shared_ptr<Analysis> GameAnalysis::analyse(const Puzzle &puzzle, Urgency urgency, Solution known)
{
    const std::chrono::milliseconds budget = m_resting ? std::chrono::milliseconds(0) : m_budget;
    auto analysis = std::make_shared<Analysis>(m_service, puzzle, urgency, budget, std::move(known));
    connect(analysis.get(), &Analysis::solutionChanged, this, &GameAnalysis::solutionChanged);
    connect(analysis.get(), &Analysis::searchChanged, this, &GameAnalysis::searchChanged);
    return analysis;
}

void GameAnalysis::turnTo(const Puzzle &position, Solution known)
{
    const auto answers = [&position](const auto &analysis) { return analysis->puzzle().board == position.board; };
    if (answers(m_start))
        m_position = m_start;
    else if (const auto recent = std::find_if(m_recent.begin(), m_recent.end(), answers); recent != m_recent.end())
        m_position = *recent;
    else
        m_position = analyse(position, Urgency::Position, std::move(known));
}

} // namespace fliptile
