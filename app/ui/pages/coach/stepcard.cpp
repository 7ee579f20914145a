#include "ui/pages/coach/stepcard.h"

#include "formats/common/stepwords.h"
#include "ui/paint/scene.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"

#include <QAction>
#include <QRegularExpression>

namespace fliptile {

namespace {

std::function<void()> triggerOf(QAction *action)
{
    return [action] { action->trigger(); };
}

} // namespace

StepCard::StepCard(const PlayParts &parts, const Commands &commands)
    : CardFrame("step"),
      m_parts(parts),
      m_text(addText("argument")),
      m_aside(addText("stepAside", LabelLook::Aside)),
      m_goBack(named(commands.newButton(Command::BackToRight), "backToRight")),
      m_doIt(newButton("doIt", this, triggerOf(commands.action(Command::PlayNext)))),
      m_practise(named(commands.newButton(Command::Practise), "practise"))
{
    addButtons({m_goBack, m_doIt, m_practise});
}

void StepCard::refresh()
{
    const StepHint *hint = m_parts.onShow.session() ? m_parts.steps.hint() : nullptr;
    setHidden(!hint);
    m_spoken.clear();
    if (!hint)
        return;
    if (hint->step)
        showStep(*hint, *hint->step);
    else
        showMistake(*hint);
    m_spoken.prepend(accessibleName() + u'\n' + m_text->text());

    // Until the stars have been paid for, no button here gives the move away.
    const bool isTold = hint->stage != StepStage::Clues;
    m_goBack->setVisible(!hint->step);
    m_doIt->setText(hint->step ? tr("Do it for me") : tr("Take back only those"));
    m_doIt->setVisible(isTold);
    m_practise->setVisible(isTold && hint->step && m_parts.session.game().practised() != hint->step->technique);
}

void StepCard::showStep(const StepHint &hint, const Step &step)
{
    const Geometry geometry = Geometry::of(m_parts.session.game().start());
    if (hint.isBegun) {
        setTitle(tr("Finish the move"));
        m_text->setText(tr("The rest of it is marked on the board."));
    } else {
        const StepWords words = wordsFor(step, m_parts.session.game().start().goal, CellNaming::Letters, geometry);
        const std::size_t clues = step.clues.size();
        if (hint.stage == StepStage::Clues) {
            setTitle(QStringList{tr("Look at A"), tr("Look at A and B together"), tr("Look at A, B and C together")}.at(
                std::ssize(step.clues) - 1));
            m_text->setText(clues == 1
                                ? tr("What does it still need, and which open cells reach it?")
                                : tr("Which open cells do these clues share, and what does each say about them?"));
        } else {
            setTitle(words.title);
            // A cell's letter does not end up alone on a line.
            static const QRegularExpression beforeLastLetter(QStringLiteral(" (?=[A-Za-z][.])"));
            m_text->setText(words.sentences.join(u'\n').replace(beforeLastLetter, QChar(QChar::Nbsp)));
        }
        for (const auto &[cell, letter] : Annotation::of(step, hint.stage).labels)
            m_spoken += QStringLiteral("\n%1: %2").arg(letter, geometry.title(cell));
    }

    QStringList aside;
    if (hint.stage == StepStage::Clues)
        aside << tr("An open cell is one that you have neither pressed nor ruled out.");
    if (hint.stage == StepStage::Move) {
        for (const Cell cell : step.press)
            m_spoken += u'\n' + tr("Press: %1").arg(geometry.title(cell));
        for (const Cell cell : step.leave)
            m_spoken += u'\n' + tr("Rule out: %1").arg(geometry.title(cell));
        if (!step.press.empty())
            aside << tr("Press each cell with a blue ring.");
        if (!step.leave.empty())
            aside << tr("Rule out each cell with a blue cross.");
    }
    m_aside->present(aside.join(u' '));
}

void StepCard::showMistake(const StepHint &hint)
{
    const Geometry geometry = Geometry::of(m_parts.session.game().start());
    const bool isTold = hint.stage != StepStage::Clues;
    setTitle(tr("Something is wrong"));
    m_text->setText(isTold ? tr("What you decided about each framed cell is wrong. All the rest is right.")
                           : tr("The puzzle cannot be finished with all of your presses and marks."));
    m_aside->present(tr("You can go back to the last position that was right. Redo returns here."));
    for (const Cell cell : isTold ? hint.wrong : std::vector<Cell>())
        m_spoken += u'\n' + geometry.title(cell);
}

} // namespace fliptile
