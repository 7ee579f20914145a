#pragma once

#include "game/session/session.h"
#include "game/tasks/latesttask.h"
#include "solver/explain/method.h"
#include "solver/explain/reason.h"

namespace fliptile {

/// Works out the hint for the position in play, and the method for a size and rules. For a large board either is null
/// until changed().
class Explanations : public QObject
{
    Q_OBJECT

public:
    explicit Explanations(const Session &session) : m_session(session) {}

    /// Sees to it that hint() is, or will be, about this very position and its plan, if there is a press to make.
    void explain();
    [[nodiscard]] const ExplainedPress *hint() const;
    const Method *methodFor(const Puzzle &puzzle);

signals:
    void changed();

private:
    [[nodiscard]] bool isCurrent() const;

    const Session &m_session;
    Puzzle m_explained; ///< the position and the plan that m_hint is, or will be, about
    Solution m_explainedSolution;
    std::optional<ExplainedPress> m_hint;
    std::pair<Size, Rules> m_methodKey;
    std::shared_ptr<const Method> m_method;
    LatestTask m_hintTask;
    LatestTask m_methodTask;
};

} // namespace fliptile
