#include "ui/pages/solve/cards/noplancard.h"

#include "game/editor/pictureedits.h"
#include "ui/pages/solve/cards/picturewords.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

#include <QMenu>

namespace fliptile {

NoPlanCard::NoPlanCard(const SolveParts &parts)
    : CardFrame("noPlanCard"),
      m_parts(parts),
      m_text(addText("noPlan")),
      m_show(newButton("showPlan", this, [this] { m_parts.analysis.acceptHelp(); })),
      m_alternatives(newButton("alternatives", this, [this] { offerAlternatives(); }))
{
    addButtons({m_show, m_alternatives});
    connect(&parts.analysis, &DraftAnalysis::alternativesFound, this, &NoPlanCard::refresh);
}

void NoPlanCard::refresh()
{
    DraftAnalysis &analysis = m_parts.analysis;
    const bool isHelp = !analysis.waitsForAnswer() && analysis.gameAtStake();
    const bool isUnsolvable = m_parts.draft.tracing() && analysis.current().solution().witness();
    setVisible(isHelp || isUnsolvable);
    m_show->setVisible(isHelp);
    m_show->setText(tr("Show the plan"));
    m_alternatives->setVisible(isUnsolvable);
    m_alternatives->setText(tr("What would work…"));
    m_text->setForegroundRole(isHelp ? QPalette::WindowText : QPalette::BrightText);
    if (isHelp) {
        m_text->setText(tr("This is the board of “%1”. Seeing its plan counts as help.")
                            .arg(Texts::title(analysis.gameAtStake().value())));
    } else if (isUnsolvable) {
        const std::vector<WorkingChoice> *working = analysis.alternatives();
        m_alternatives->setEnabled(working && !working->empty());
        m_text->setText(!working ? tr("It cannot be solved like this. Trying other rules and goals…")
                        : working->empty()
                            ? tr("No named rule or goal solves it. Check the cells, or learn the rule.")
                            : tr("It cannot be solved like this, but it can under another rule or goal."));
    }
    m_show->setAccessibleDescription(m_text->text());
    m_alternatives->setAccessibleDescription(m_text->text());
}

QString NoPlanCard::text() const
{
    return isHidden() ? QString() : m_text->text();
}

void NoPlanCard::offerAlternatives()
{
    const Traced traced = m_parts.tracer.traced();
    const QList<QImage> swatches = swatchesOf(traced);
    auto *menu = named(new QMenu(this), "alternativeList");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_parts.draft, &Draft::changed, menu, &QWidget::close); // Its items are for the draft as it is now.
    for (const WorkingChoice &each : *m_parts.analysis.alternatives()) {
        Traced next = each.rule ? edits::withRule(traced, each.rule->rules) : traced;
        QStringList words;
        QIcon icon;
        if (each.rule)
            words << PictureWords::rule(*each.rule);
        if (const std::optional<int> color = each.goalColor) {
            next = edits::withGoal(std::move(next), color);
            words << tr("Goal: %1").arg(PictureWords::color(traced, *color));
            icon = traced.tracing.grid ? PictureWords::swatch(swatches[*color], *color, traced.puzzle.rules.colors)
                                       : QIcon();
        }
        menu->addAction(icon, Texts::joined(words), this, [this, next] { m_parts.tracer.change(next); });
    }
    menu->popup(m_alternatives->mapToGlobal(m_alternatives->rect().bottomLeft()));
}

} // namespace fliptile
