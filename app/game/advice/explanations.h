#pragma once

#include "game/advice/hintladder.h"
#include "game/tasks/latesttask.h"
#include "solver/explain/method.h"
#include "solver/explain/reason.h"

namespace fliptile {

/// Keeps the reason for the hint that is on show, and the method for a size.
class Explanations : public QObject
{
    Q_OBJECT

public:
    Explanations(const Session &session, const HintLadder &hints);

    /// Null unless a cell is hinted and its reason has been worked out for this very position.
    [[nodiscard]] const ExplainedPress *reason() const;
    /// Null where the rules have no method, and until changed() for a large size.
    const Method *methodFor(const Puzzle &puzzle);

signals:
    void changed();

private:
    void explainHint();

    const Session &m_session;
    const HintLadder &m_hints;
    Puzzle m_explained; ///< the position and the plan that m_reason is, or will be, about
    Solution m_explainedSolution;
    std::optional<ExplainedPress> m_reason;
    Size m_methodSize;
    std::optional<Method> m_method;
    LatestTask m_reasonTask;
    LatestTask m_methodTask;
};

} // namespace fliptile
