#include "ui/pages/solve/solvewords.h"

#include "ui/pages/solve/cards/picturewords.h"
#include "ui/words/texts.h"

namespace fliptile {

std::pair<QString, QString> SolveWords::verdict(const SolveParts &parts, const Stepper *stepper)
{
    if (parts.analysis.waitsForAnswer())
        return {PictureWords::heading(parts), tr("no plan yet")};
    if (parts.analysis.gameAtStake())
        return {tr("Plan hidden"), {}};
    if (parts.draft.puzzle().isSolved())
        return {tr("Already solved"), {}};
    const Solution &solution = parts.analysis.current().solution();
    const std::optional<Plan> &plan = solution.plan();
    if (!plan)
        return {Texts::verdict(solution), {}};
    // A plan that is being stepped through may have been overtaken.
    const int presses = stepper ? stepper->total() : plan->presses();
    return {tr("%n press(es)", nullptr, presses), presses > plan->presses() ? tr("a shorter plan has been found")
                                                  : solution.isProven()     ? tr("the fewest possible")
                                                                            : tr("best so far, not proven")};
}

QString SolveWords::brush(const Brush &brush)
{
    switch (brush.tool()) {
    case Brush::Tool::Light:
        return tr("Click or drag to paint cells. Marks show where to press, in any order");
    case Brush::Tool::Hole:
        return tr("Click or drag to take cells away, or to bring them back");
    case Brush::Tool::Wanted:
        return tr("This is the target. Paint what the board must become");
    case Brush::Tool::Number:
        return tr("Click a light for its next number: odd if it is lit, even if not. A right click goes back");
    case Brush::Tool::Switch:
        return tr("Click or drag to make switches, which have no light, or to give them their lights back");
    case Brush::Tool::Lock:
        return tr("Click or drag to lock cells, so that they cannot be pressed, or to unlock them");
    case Brush::Tool::Link:
        break;
    }
    return brush.source() ? tr("Click the cells that its press changes. A right click chooses another cell")
                          : tr("Choose a cell, to teach what its press changes");
}

QString SolveWords::pictureKeys(const SolveParts &parts)
{
    if (parts.tracer.offer())
        return tr("The arrow keys and Space place a light too. Esc puts the picture away");
    if (parts.draft.tracing()->grid)
        return tr("A click changes a cell, and a right click or Delete makes it a hole");
    return tr("A click moves a light on, a right click moves it back, and Delete takes it away");
}

} // namespace fliptile
