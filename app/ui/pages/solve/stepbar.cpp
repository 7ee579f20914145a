#include "ui/pages/solve/stepbar.h"

#include "geometry/geometry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QVBoxLayout>

namespace fliptile {

StepBar::StepBar(const Commands &commands)
    : m_text(named(new ElidedLabel(LabelLook::Strong), "step")),
      m_back(newButton("stepBack", this, [action = commands.action(Command::Undo)] { action->trigger(); })),
      m_next(newButton("stepOn", this, [action = commands.action(Command::PlayNext)] { action->trigger(); })),
      m_done(newButton("stepsDone", this, [this] { emit doneWanted(); }))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    m_text->setAlignment(Qt::AlignCenter);
    column->addWidget(m_text);
    auto *row = new FlowLayout;
    column->addLayout(row);
    for (QPushButton *button : {m_back, m_next, m_done})
        row->addWidget(button);
    m_next->setProperty("accented", true);
}

void StepBar::present(const Stepper &stepper)
{
    const std::optional<Cell> cell = stepper.nextCell();
    m_text->setText(cell ? tr("Press %1 of %2: %3")
                               .arg(stepper.made() + 1)
                               .arg(stepper.total())
                               .arg(Geometry::of(stepper.start()).name(*cell))
                         : tr("That was the last press. The board is solved."));
    m_back->setText(tr("Back"));
    m_back->setEnabled(stepper.made() > 0);
    m_next->setText(tr("Next"));
    m_next->setEnabled(cell.has_value());
    m_done->setText(tr("Done"));
}

QString StepBar::text() const
{
    return m_text->text();
}

} // namespace fliptile
