#include "game/advice/explanations.h"

#include "game/play/puzzleorder.h"
#include "solver/explain/explainer.h"

namespace fliptile {

namespace {

/// Up to this side the work takes about a frame at most, and handing it to a worker would only make the panel flicker.
constexpr int longestInstantSide = 16;

/// Sets `result` now for a small board. For a large one it is empty until `onLate` is called, and is `fallback` if the
/// work has failed.
template <typename Result, typename Work, typename OnLate>
void workOut(Result &result, Size size, LatestTask &task, Work work, Result fallback, OnLate onLate)
{
    task.cancel();
    result.reset();
    if (std::max(size.rows, size.columns) <= longestInstantSide) {
        result = work();
        return;
    }
    const auto deliver = [&result, onLate](Result late) {
        result = std::move(late);
        onLate();
    };
    task.run([work](const std::stop_token &) { return work(); }, deliver,
             [deliver, fallback = std::move(fallback)](const QString &) { deliver(fallback); });
}

std::shared_ptr<const Method> newMethod(Size size, const Rules &rules)
{
    return std::make_shared<const Method>(size, rules, Chase::directionFor(size));
}

} // namespace

void Explanations::explain()
{
    const Solution &solution = m_session.analysis().position().solution();
    const std::optional<Cell> first = solution.plan() ? solution.plan()->nextCell() : std::nullopt;
    if (!first || isCurrent())
        return;
    m_explained = m_session.game().position();
    m_explainedSolution = solution;
    methodFor(m_explained);
    const Size size = m_explained.board.size();
    const Chapter *chapter = chapterOf(m_session.game());
    const auto work = [position = m_explained, solution, size, known = m_method,
                       shapes = chapter && chapter->byShapes] {
        const std::shared_ptr<const Method> method = known ? known : newMethod(size, position.rules);
        return hintFor(position, solution.plan().value(), solution.isProven(), *method, shapes);
    };
    const ExplainedPress bare{*first, solution.plan()->presses(), solution.isProven(), {}, PlanReason{}};
    workOut(m_hint, size, m_hintTask, work, std::optional(bare), [this] { emit changed(); });
}

const ExplainedPress *Explanations::hint() const
{
    return m_hint && isCurrent() ? &*m_hint : nullptr;
}

const Method *Explanations::methodFor(const Puzzle &puzzle)
{
    if (const Size size = puzzle.board.size(); m_methodKey.first != size || m_methodKey.second != puzzle.rules) {
        m_methodKey = {size, puzzle.rules};
        workOut(
            m_method, size, m_methodTask, [size, rules = puzzle.rules] { return newMethod(size, rules); }, {},
            [this] { emit changed(); });
    }
    return m_method.get();
}

bool Explanations::isCurrent() const
{
    return m_explained.posesSameAs(m_session.game().position())
           && m_explainedSolution == m_session.analysis().position().solution();
}

} // namespace fliptile
