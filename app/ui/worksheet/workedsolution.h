#pragma once

#include "solver/explain/reason.h"
#include "solver/logic/step.h"
#include "ui/worksheet/page.h"

#include <QCoreApplication>

namespace fliptile {

/// The coach's reasons for a whole plan, as pictures with a few lines each. Presses that share a reason are one step.
class WorkedSolution
{
    Q_DECLARE_TR_FUNCTIONS(WorkedSolution)

public:
    /// On a board with a longer side, the marks are too small to follow.
    static constexpr int mostSide = 15;

    /// None for a board that is too large or already solved.
    static std::vector<Page::Place> stepsOf(const Puzzle &puzzle, const Solution &solution);

private:
    /// For a logic puzzle, each picture is one step of its reasoning.
    static std::vector<Page::Place> reasonedOut(Puzzle position, const std::vector<Step> &steps);
    static QString sentence(Cell cell, const StartReason &reason, const Geometry &geometry);
    static QString sentence(const ExplainedPress &press, const Puzzle &position);
};

} // namespace fliptile
