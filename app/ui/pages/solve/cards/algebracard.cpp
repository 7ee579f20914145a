#include "ui/pages/solve/cards/algebracard.h"

#include "formats/common/messages.h"
#include "ui/pages/solve/cards/planstrip.h"
#include "ui/widgets/buttons.h"

namespace fliptile {

AlgebraCard::AlgebraCard(const Draft &draft, DraftAnalysis &analysis)
    : CardFrame("algebraCard"),
      m_draft(draft),
      m_algebra(draft, analysis),
      m_toggle(new LinkButton("showAlgebra", this, [this] { m_algebra.setWanted(!m_algebra.isWanted()); })),
      m_facts(addText("algebraFacts")),
      m_quietText(addText("aboutQuiet")),
      m_quiet(new PlanStrip("quietPatterns")),
      m_plans(new PlanStrip("allPlans"))
{
    addToHeading(m_toggle);
    content().addWidget(m_quiet);
    m_plansText = addText("aboutPlans");
    content().addWidget(m_plans);
    connect(&m_algebra, &DraftAlgebra::changed, this, &AlgebraCard::refresh);
}

void AlgebraCard::refresh()
{
    const bool isOpen = m_algebra.isWanted();
    const Puzzle &puzzle = m_draft.puzzle();
    setTitle(tr("The algebra"));
    m_toggle->setText(isOpen ? tr("Hide") : tr("Show"));

    const Algebra *algebra = m_algebra.algebra();
    const int nullity = algebra ? algebra->nullity : 0;
    m_facts->present(!isOpen                          ? QString()
                     : !m_algebra.failure().isEmpty() ? tr("It could not be worked out: %1.").arg(m_algebra.failure())
                     : algebra                        ? factsText(*algebra)
                                                      : tr("Working it out…"));
    m_quietText->present(
        nullity > 0 ? tr("The presses of a quiet pattern together change nothing. Every one is a sum of these:")
                    : QString());
    m_quiet->present(nullity, algebra ? algebra->quietPattern : nullptr, puzzle);

    const std::shared_ptr<const PlanList> list = m_algebra.plans();
    m_plansText->present(isOpen ? plansText() : QString());
    m_plans->present(
        list ? static_cast<int>(list->plans.size()) : 0, [list](int index) { return list->plans.at(index); }, puzzle);
}

QString AlgebraCard::factsText(const Algebra &algebra)
{
    return QStringList{
        tr("Rank %1, nullity %2.").arg(algebra.rank).arg(algebra.nullity),
        algebra.solvableOneIn == PlanCount()
            ? tr("Every board with this size, goal and rules can be solved.")
            : tr("One board in %1 with this size, goal and rules can be solved.").arg(countText(algebra.solvableOneIn))}
        .join(u' ');
}

QString AlgebraCard::plansText() const
{
    const std::shared_ptr<const PlanList> list = m_algebra.plans();
    if (m_draft.puzzle().isSolved() || m_algebra.solution().witness() || !m_algebra.failure().isEmpty())
        return {};
    if (!list)
        return m_algebra.solution().isProven() ? tr("Listing the shortest plans…")
                                               : tr("The shortest plans are listed once one is proven.");
    const int count = static_cast<int>(list->plans.size());
    switch (list->end) {
    case PlanList::End::Complete:
        return count == 1 ? tr("Only this plan has the fewest presses:")
                          : tr("%n plan(s) have the fewest presses:", nullptr, count);
    case PlanList::End::Limit:
        return tr("More than %n plan(s) have the fewest presses. These come first:", nullptr, count);
    case PlanList::End::OutOfReach:
    case PlanList::End::Stopped:
        break;
    }
    return tr("The search for the shortest plans could not be finished, so there may be more than these:");
}

} // namespace fliptile
