#include "ui/pages/solve/cards/forpackcard.h"

#include "ui/widgets/buttons.h"
#include "ui/words/texts.h"

#include <QAction>

namespace fliptile {

ForPackCard::ForPackCard(PackDrawing &drawing, const Commands &commands)
    : CardFrame("forPack"),
      m_drawing(drawing),
      m_text(addText("aboutPack")),
      m_replace(newButton("replaceInPack", this, [this] { m_drawing.replace(); })),
      m_append(newButton("appendToPack", this, [this] { m_drawing.append(); })),
      m_back(new LinkButton("backToPack", this, [&commands] { commands.action(Command::ShowPack)->trigger(); }))
{
    addButtons({m_replace, m_append});
    content().addWidget(m_back, 0, Qt::AlignLeft);
}

void ForPackCard::refresh(bool waitsForAnswer)
{
    const ShelvedPack *shelved = m_drawing.pack();
    setVisible(shelved != nullptr);
    if (!shelved)
        return;
    const std::optional<int> place = m_drawing.place();
    const bool isInPack = m_drawing.isInPack();
    setTitle(tr("For your pack"));
    m_text->setText((isInPack ? tr("“%1” has this puzzle.") : tr("“%1” does not have this puzzle yet."))
                        .arg(Texts::title(*shelved->pack)));
    m_replace->setVisible(place.has_value());
    m_replace->setText(tr("Replace puzzle %1").arg(place.value_or(0) + 1));
    m_append->setText(tr("Add as puzzle %1").arg(shelved->pack->puzzles.size() + 1));
    m_replace->setEnabled(!isInPack && !waitsForAnswer);
    m_append->setEnabled(!isInPack && !waitsForAnswer);
    m_back->setText(tr("Back to the pack"));
}

} // namespace fliptile
