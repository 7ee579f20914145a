#include "ui/pages/coach/rulescard.h"

#include "ui/widgets/boardpicture.h"
#include "ui/widgets/forms.h"

namespace fliptile {

RulesCard::RulesCard()
    : CardFrame("rulesCard"),
      m_target(named(new BoardPicture(120), "target")),
      m_text(named(PlainLabel::wrapped({}, LabelLook::Aside), "signs"))
{
    auto *row = new QHBoxLayout;
    content().addLayout(row);
    row->addWidget(m_target, 0, Qt::AlignTop);
    row->addWidget(m_text, 1, Qt::AlignTop);
}

void RulesCard::present(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const Board *target = puzzle.goal.board();
    // Discs have arrows under any rules.
    const Scene scene = rules.links.empty() && Geometry::of(puzzle).hasRows() ? Scene() : Scene::of(puzzle);
    setHidden(!target && scene.links.empty());
    if (isHidden())
        return;
    setTitle(target ? tr("The target") : tr("Links"));
    QStringList sentences;
    if (target) {
        m_target->present(Scene::of(*target, puzzle), tr("The target"));
        sentences << tr(
            "A cell that is not right yet has a small tile at its bottom left, which shows what it must become.");
    } else {
        m_target->present({});
    }

    bool hasOwnSteps = false;
    bool hasLock = false;
    for (int place = 0; place < std::ssize(scene.links); ++place) {
        const Face face = scene.faceAt(puzzle.board.size().cellAt(place));
        hasLock = hasLock || face.isLocked;
        hasOwnSteps = hasOwnSteps || (!face.isLocked && face.ownSteps != 1);
    }
    if (!scene.links.empty())
        sentences << tr(
            "A press changes its cell and those that its arrows point to. Point at a cell to pick out its arrows.");
    if (hasOwnSteps)
        sentences << tr("A badge such as +0 says how many steps a press moves its own cell.");
    if (hasLock && rules.locked.isEmpty())
        sentences << tr("A cell with a padlock cannot be pressed.");
    m_text->setText(sentences.join(u' '));
}

} // namespace fliptile
