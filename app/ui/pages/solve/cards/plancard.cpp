#include "ui/pages/solve/cards/plancard.h"

#include "geometry/geometry.h"

namespace fliptile {

PlanCard::PlanCard(const SolveParts &parts) : CardFrame("planCard"), m_parts(parts), m_text(addText("planNumbers")) {}

void PlanCard::refresh()
{
    constexpr int mostNamed = 60;
    const std::optional<Plan> &plan = m_parts.analysis.current().solution().plan();
    const Geometry geometry = Geometry::of(m_parts.draft.puzzle());
    QStringList numbers;
    for (int place = 0; plan && !geometry.hasRows() && place < plan->size().cellCount(); ++place) {
        const QString number = geometry.shortName(plan->size().cellAt(place));
        if (const int times = plan->values()[place]; times > 0)
            numbers << (times == 1
                            ? number
                            : tr("%1 (%2×)", "a cell's number, and how often to press it").arg(number).arg(times));
    }
    if (numbers.size() > mostNamed)
        numbers = numbers.first(mostNamed) << QStringLiteral("…");
    setVisible(!numbers.isEmpty() && !m_parts.draft.tracing());
    m_text->setText(tr("Press, in any order: %1").arg(numbers.join(QStringLiteral(", "))));
}

} // namespace fliptile
