#include "ui/pages/solve/cards/rulecard.h"

#include "game/editor/pictureedits.h"
#include "ui/pages/solve/cards/picturewords.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"

#include <QMenu>

namespace fliptile {

RuleCard::RuleCard(const SolveParts &parts)
    : CardFrame("ruleCard"),
      m_parts(parts),
      m_neighbours(newButton("neighbours", this,
                             [this] { choose(neighbourRule(*m_parts.draft.tracing(), m_parts.draft.puzzle())); })),
      m_other(newButton("otherRule", this, [this] { offerRules(); })),
      m_learn(newButton("learn", this, [this] { m_parts.tracer.setLearning(!m_parts.draft.tracing()->learning); })),
      m_skip(newButton("skipPress", this,
                       [&tracer = parts.tracer] { tracer.change(edits::withPressedCell(tracer.traced(), {})); })),
      m_keep(newButton("keepRule", this, [this] { choose(m_parts.draft.puzzle().rules); }))
{
    m_neighbours->setCheckable(true);
    m_other->setCheckable(true);
    addButtons({m_neighbours, m_other});
    addButtons({m_learn});
    m_text = addText("aboutRule");
    addButtons({m_skip, m_keep});
}

void RuleCard::refresh()
{
    const Tracing &tracing = *m_parts.draft.tracing();
    const bool isNeighbours = m_parts.draft.puzzle().rules == neighbourRule(tracing, m_parts.draft.puzzle());
    const QString question = tr("What does a press change?");
    setTitle(tr("3  %1").arg(question));
    m_neighbours->setText(PictureWords::rule({}));
    m_neighbours->setChecked(tracing.known.rule && isNeighbours);
    m_other->setText(tr("Something else…"));
    m_other->setChecked(tracing.known.rule && !isNeighbours);
    for (QPushButton *button : {m_neighbours, m_other})
        button->setAccessibleDescription(question);
    m_learn->setText(tracing.learning ? tr("Stop learning") : tr("Learn the rule"));
    m_text->setText(summary());
    m_skip->setText(tr("Skip this press"));
    m_skip->setVisible(tracing.question() == Question::PressedCell);
    m_keep->setText(tr("Keep the rule"));
    m_keep->setVisible(tracing.question() == Question::Rule && !isNeighbours);
}

QString RuleCard::summary() const
{
    const Tracing &tracing = *m_parts.draft.tracing();
    const Puzzle &puzzle = m_parts.draft.puzzle();
    if (const Findings *findings = m_parts.tracer.findings()) {
        const int presses = static_cast<int>(tracing.learning.value().presses.size());
        const int fitting = static_cast<int>(findings->fitting.size());
        return fitting == 0
                   ? tr("No named rule fits, so each press teaches its own cell: %1 of %2 so far.")
                         .arg(findings->taught)
                         .arg(findings->cells)
                   : tr("%n press(es) seen.", nullptr, presses) + u' ' + tr("%n named rule(s) fit.", nullptr, fitting);
    }
    const bool isNeighbours = puzzle.rules == neighbourRule(tracing, puzzle);
    if (!tracing.known.rule || (isNeighbours && tracing.learntFrom == 0))
        return tr("Not sure? Learning takes a few presses in the other game, with a picture after each.");
    const QString name =
        PictureWords::rule({isNeighbours ? NamedRule::Kind::Neighbours : NamedRule::Kind::Shape, puzzle.rules});
    return tracing.learntFrom > 0 ? tr("Learnt from %n press(es): %1", nullptr, tracing.learntFrom).arg(name) : name;
}

void RuleCard::choose(Rules rules)
{
    m_parts.tracer.change(edits::withRule(m_parts.tracer.traced(), std::move(rules)));
    refresh();
}

void RuleCard::offerRules()
{
    refresh();
    const Puzzle &puzzle = m_parts.draft.puzzle();
    auto *menu = named(new QMenu(this), "rules");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_parts.draft, &Draft::changed, menu, &QWidget::close); // Its items are for the draft as it is now.
    for (const std::vector<NamedRule> rules = namedRules(*m_parts.draft.tracing(), puzzle);
         const NamedRule &rule : rules) {
        QAction *action = menu->addAction(PictureWords::rule(rule), this, [this, rule] { choose(rule.rules); });
        action->setCheckable(true);
        action->setChecked(m_parts.draft.tracing()->known.rule && rule.rules == puzzle.rules);
    }
    menu->addSeparator();
    menu->addAction(tr("Change the links one by one"), this, [this] { emit linksWanted(); });
    menu->popup(m_other->mapToGlobal(m_other->rect().bottomLeft()));
}

} // namespace fliptile
