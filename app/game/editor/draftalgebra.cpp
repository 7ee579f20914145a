#include "game/editor/draftalgebra.h"

namespace fliptile {

DraftAlgebra::DraftAlgebra(const Draft &draft, DraftAnalysis &analysis) : m_draft(draft), m_analysis(analysis)
{
    connect(&draft, &Draft::changed, this, &DraftAlgebra::follow);
    connect(&analysis, &DraftAnalysis::solutionChanged, this, &DraftAlgebra::follow);
}

void DraftAlgebra::setWanted(bool wanted)
{
    m_wanted = wanted;
    follow();
    emit changed();
}

const Algebra *DraftAlgebra::algebra() const
{
    return hasSameKind(m_algebraFor) && m_algebra ? &*m_algebra : nullptr;
}

std::shared_ptr<const PlanList> DraftAlgebra::plans() const
{
    return isSame(m_plansFor) && solution().plan() ? m_plans : nullptr;
}

bool DraftAlgebra::hasSameKind(const std::optional<Puzzle> &asked) const
{
    const Puzzle &puzzle = m_draft.puzzle();
    return isActive() && asked && asked->board.size() == puzzle.board.size() && asked->goal == puzzle.goal
           && asked->rules == puzzle.rules;
}

bool DraftAlgebra::isSame(const std::optional<Puzzle> &asked) const
{
    return isActive() && asked && asked->posesSameAs(m_draft.puzzle());
}

void DraftAlgebra::follow()
{
    const auto fail = [this](const QString &cause) {
        m_failure = cause;
        emit changed();
    };
    if (!hasSameKind(m_algebraFor)) {
        m_algebraTask.cancel();
        m_algebraFor.reset();
        m_algebra.reset();
    }
    if (!isSame(m_plansFor)) {
        m_plansTask.cancel();
        m_plansFor.reset();
        m_plans.reset();
    }
    if (!isActive())
        return;

    const Puzzle &puzzle = m_draft.puzzle();
    if (!m_algebraFor) {
        m_algebraFor = puzzle;
        m_failure.clear();
        m_algebraTask.run(
            [puzzle](const std::stop_token &stop) {
                return analyze(puzzle.board.size(), puzzle.rules, puzzle.goal, stop);
            },
            [this](std::optional<Algebra> algebra) {
                m_algebra = std::move(algebra);
                emit changed();
            },
            fail);
    }
    if (!m_plansFor && solution().isProven() && !puzzle.isSolved()) {
        static constexpr std::chrono::minutes patience(1);
        m_plansFor = puzzle;
        m_plansTask.run(
            [puzzle, optimal = solution().plan().value()](const std::stop_token &stop) {
                return allPlansFrom(optimal, puzzle, {.timeLimit = patience}, stop);
            },
            [this](PlanList list) {
                m_plans = std::make_shared<const PlanList>(std::move(list));
                emit changed();
            },
            fail);
    }
}

} // namespace fliptile
