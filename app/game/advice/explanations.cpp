#include "game/advice/explanations.h"

#include "game/play/puzzleorder.h"
#include "solver/explain/explainer.h"

namespace fliptile {

namespace {

/// Up to this side the work takes far less than a frame, and handing it to a worker would only make the panel flicker.
constexpr int longestInstantSide = 16;

/// Sets `result` now for a small board. For a large one it is empty until `onLate` is called.
template <typename Result, typename Work, typename OnLate>
void workOut(std::optional<Result> &result, Size size, LatestTask &task, Work work, OnLate onLate)
{
    task.cancel();
    result.reset();
    if (std::max(size.rows, size.columns) <= longestInstantSide) {
        result = work();
        return;
    }
    // After a failure the hint stands without its reason.
    task.run([work](const std::stop_token &) { return work(); },
             [&result, onLate](Result late) {
                 result = std::move(late);
                 onLate();
             },
             [](const QString &) {});
}

} // namespace

Explanations::Explanations(const Session &session, const HintLadder &hints) : m_session(session), m_hints(hints)
{
    connect(&hints, &HintLadder::changed, this, &Explanations::explainHint);
    connect(&session.analysis(), &GameAnalysis::solutionChanged, this, &Explanations::explainHint);
}

const ExplainedPress *Explanations::reason() const
{
    const bool isCurrent = m_reason && m_hints.advice().nextCell && m_explained.posesSameAs(m_session.game().position())
                           && m_explainedSolution == m_session.analysis().position().solution();
    return isCurrent ? &*m_reason : nullptr;
}

const Method *Explanations::methodFor(const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    if (!puzzle.rules.isClassic())
        return nullptr;
    if (std::exchange(m_methodSize, size) != size)
        workOut(
            m_method, size, m_methodTask, [size] { return fliptile::methodFor(size); }, [this] { emit changed(); });
    return m_method ? &*m_method : nullptr;
}

void Explanations::explainHint()
{
    if (!m_hints.advice().nextCell || reason())
        return;
    m_explained = m_session.game().position();
    m_explainedSolution = m_session.analysis().position().solution();
    const Chapter *chapter = chapterOf(m_session.game());
    const auto work = [position = m_explained, solution = m_explainedSolution,
                       shapes = chapter && chapter->beforeChasing] {
        return Explainer(position, solution.plan().value(), solution.isProven(), shapes).next();
    };
    workOut(m_reason, m_explained.board.size(), m_reasonTask, work, [this] { emit changed(); });
}

} // namespace fliptile
