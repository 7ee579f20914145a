#include "ui/pages/coach/lessoncard.h"

#include "formats/common/stepwords.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"

namespace fliptile {

LessonCard::LessonCard(LessonRunner &lessons)
    : CardFrame("lessonCard"),
      m_lessons(lessons),
      m_count(named(new PlainLabel({}, LabelLook::Aside), "lessonStep")),
      m_words(addText("lesson")),
      m_argument(addText("lessonArgument", LabelLook::Strong)),
      m_reaction(addText("reaction")),
      m_next(newButton("nextStep", this, [&lessons] { lessons.next(); })),
      m_again(newButton("watchAgain", this, [&lessons] { lessons.playAgain(); })),
      m_why(newButton("explainStep", this, [&lessons] { lessons.explain(); })),
      m_undo(newButton("takeBack", this, [&lessons] { lessons.takeBackWrong(); })),
      m_close(newButton("closeLesson", this, [&lessons] { lessons.close(); }))
{
    addToHeading(m_count);
    m_reaction->setForegroundRole(QPalette::BrightText);
    m_next->setProperty("accented", true);
    m_undo->setProperty("accented", true);
    addButtons({m_next, m_again, m_why, m_undo, m_close});
}

void LessonCard::refresh()
{
    const Lesson *lesson = m_lessons.lesson();
    setHidden(!lesson);
    if (!lesson)
        return;
    const LessonStep *step = m_lessons.step();
    const int steps = static_cast<int>(lesson->steps.size());
    setTitle(lesson->title.text());
    m_count->present(step && steps > 1 ? tr("%1 of %2").arg(m_lessons.stepIndex() + 1).arg(steps) : QString());
    m_words->setText(step ? step->say.text() : tr("That is the whole lesson. Your own game is as you left it."));

    const bool erred = step && m_lessons.wrongCell();
    const std::optional<Step> &reasoning = m_lessons.reasoning();
    const bool reasons = reasoning && !erred;
    m_argument->present(reasons && m_lessons.showsRings() ? wordsFor(*reasoning).sentences.join(u'\n') : QString());
    m_why->setText(tr("Explain"));
    m_why->setVisible(reasons && !m_lessons.showsRings());
    m_reaction->present(!erred                   ? QString()
                        : !step->wrong.isEmpty() ? step->wrong.text()
                        : step->action == LessonStep::Action::Deduce
                            ? tr("That move does not fit the clues. Choose Undo: it costs nothing.")
                            : tr("The framed cell is not one that this step asks for. Choose Undo: it costs nothing."));
    m_undo->setText(tr("Undo"));
    m_undo->setVisible(erred);
    const bool offersDone = m_lessons.offersNext() && !m_lessons.isPlaying() && m_lessons.stepIndex() + 1 == steps;
    m_next->setText(m_lessons.isPlaying() ? tr("Skip ahead") : offersDone ? tr("Done") : tr("Next"));
    m_again->setText(tr("Watch again"));
    m_again->setVisible(m_lessons.canPlayAgain());
    m_close->setVisible(!offersDone);
    m_next->setAccessibleDescription(m_words->text());
    m_next->setVisible(m_lessons.offersNext());
    m_close->setText(step ? tr("Close lesson") : tr("Back to your game"));
    m_close->setProperty("accented", !step);
}

QString LessonCard::spokenText() const
{
    if (!m_lessons.lesson() || m_lessons.wrongCell())
        return m_lessons.lesson() ? m_reaction->text() : QString();
    const Geometry geometry = Geometry::of(m_lessons.game().start());
    QStringList lines{m_words->text()};
    if (const std::optional<Step> &reasoning = m_lessons.reasoning(); reasoning && m_lessons.showsRings()) {
        lines << wordsFor(*reasoning, Goal::Off, CellNaming::ByPlace, geometry).sentences;
    } else if (reasoning) {
        for (const Step::Clue &clue : reasoning->clues)
            lines << geometry.title(clue.cell);
    }
    return lines.join(u'\n');
}

} // namespace fliptile
