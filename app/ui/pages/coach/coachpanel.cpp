#include "ui/pages/coach/coachpanel.h"

#include "formats/common/logicwords.h"
#include "game/play/puzzleorder.h"
#include "ui/pages/coach/hintcard.h"
#include "ui/pages/coach/keycard.h"
#include "ui/pages/coach/lessoncard.h"
#include "ui/pages/coach/methodcard.h"
#include "ui/pages/coach/rulescard.h"
#include "ui/pages/coach/stepcard.h"
#include "ui/pages/coach/wincard.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/unsolvablenote.h"
#include "ui/words/texts.h"

#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

namespace fliptile {

CoachPanel::CoachPanel(const PlayParts &parts, const Commands &commands)
    : m_parts(parts),
      m_win(new WinCard(parts, commands)),
      m_lesson(new LessonCard(parts.lessons)),
      m_hint(new HintCard(parts, commands)),
      m_step(new StepCard(parts, commands)),
      m_practiceCard(new CardFrame("practice")),
      m_idea(m_practiceCard->addText("idea")),
      m_endPractice(newButton("endPractice", this, [this] { m_parts.session.endPractice(); })),
      m_unsolvableCard(new CardFrame("unsolvableCard")),
      m_unsolvable(new UnsolvableNote),
      m_pencilCard(new CardFrame("pencilCard")),
      m_aboutPencil(m_pencilCard->addText("aboutPencil")),
      m_clearPencil(new LinkButton("clearPencil", this, [this] { m_parts.onShow.clearPencil(); })),
      m_tipCard(new CardFrame("tipCard")),
      m_tip(m_tipCard->addText("tip")),
      m_openLesson(
          new LinkButton("openLesson", this, [this] { m_parts.lessons.openLessonOf(nearestLesson().value()); })),
      m_key(new KeyCard),
      m_rules(new RulesCard),
      m_method(new MethodCard(parts)),
      m_allLessons(new LinkButton("allLessons", this, [this] { offerLessons(); }))
{
    setObjectName("coach");
    m_unsolvableCard->content().addWidget(m_unsolvable);
    m_practiceCard->addButtons({m_endPractice});
    m_pencilCard->content().addWidget(m_clearPencil, 0, Qt::AlignLeft);
    m_tipCard->content().addWidget(m_openLesson, 0, Qt::AlignLeft);
    auto *cards = new QVBoxLayout(new QWidget);
    cards->setContentsMargins({});
    cards->setSpacing(10);
    for (QWidget *card :
         std::initializer_list<QWidget *>{m_win, m_lesson, m_hint, m_step, m_practiceCard, m_unsolvableCard,
                                          m_pencilCard, m_tipCard, m_key, m_rules, m_method})
        cards->addWidget(card);
    cards->addWidget(m_allLessons, 0, Qt::AlignLeft);
    cards->addStretch(1);
    m_scroller = newScroller(cards->parentWidget());
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_scroller);

    connect(m_unsolvable, &UnsolvableNote::repairAccepted, this, [this] {
        if (const std::optional<Puzzle> &repaired = m_parts.session.analysis().start().repaired())
            m_parts.session.begin(withPuzzle(m_parts.session.game(), *repaired));
    });
}

void CoachPanel::refresh()
{
    m_win->refresh();
    m_lesson->refresh();
    m_hint->refresh();
    m_step->refresh();
    const std::optional<Technique> practised = m_parts.onShow.game().practised();
    m_practiceCard->setVisible(practised.has_value());
    if (practised) {
        m_practiceCard->setTitle(techniqueName(*practised));
        m_idea->setText(techniqueIdea(*practised));
        m_endPractice->setText(tr("Back to your game"));
        m_endPractice->setVisible(m_parts.session.earlierGame() != nullptr);
    }
    m_unsolvable->present(m_parts.session.analysis().start());
    m_unsolvableCard->setHidden(m_unsolvable->isHidden() || !m_parts.onShow.session());

    m_pencilCard->setHidden(m_parts.onShow.game().notes().pencilled.empty() || !m_parts.onShow.takesMoves());
    m_pencilCard->setTitle(tr("Pencil marks"));
    m_aboutPencil->setText(tr("The small tile in each cell shows what it would become if you pressed every "
                              "pencilled cell. Pencilling is free."));
    m_clearPencil->setText(tr("Rub them all out"));

    const Chapter *chapter = chapterOf(m_parts.session.game());
    const std::optional<int> lesson = nearestLesson();
    m_tipCard->setHidden(hasNews() || !m_hint->isHidden() || !m_pencilCard->isHidden() || practised);
    m_tipCard->setTitle(chapter ? chapter->title.text() : Texts::goal(m_parts.session.game().start(), currentTheme()));
    m_tip->present(tip());
    m_openLesson->setVisible(lesson.has_value());
    if (lesson)
        m_openLesson->setText(tr("Lesson: %1").arg(campaign().levels[*lesson].lesson.value().title.text()));
    m_key->present(m_parts.onShow.game());
    m_rules->present(m_parts.onShow.game().start());
    m_method->refresh();
    m_allLessons->setText(tr("All lessons…"));

    // Something new at the top is no use below the fold.
    const QString news = m_lesson->spokenText() + spokenHint() + (m_win->isHidden() ? QString() : m_win->spokenText());
    if (std::exchange(m_news, news) != news && !news.isEmpty())
        m_scroller->verticalScrollBar()->setValue(0);
}

bool CoachPanel::hasNews() const
{
    return !m_win->isHidden() || !m_lesson->isHidden() || !m_unsolvableCard->isHidden() || !m_step->isHidden()
           || (!m_hint->isHidden() && m_parts.hints.advice().reason);
}

int CoachPanel::leastWidth() const
{
    return m_scroller->widget()->minimumSizeHint().width() + m_scroller->verticalScrollBar()->sizeHint().width();
}

QString CoachPanel::spokenHint() const
{
    return m_hint->isHidden() ? m_step->spokenText() : m_hint->spokenText();
}

QString CoachPanel::tip() const
{
    const Game &game = m_parts.session.game();
    const std::optional<int> index = levelIndex(game);
    QString ofLevel = index ? campaign().levels[*index].tip.text() : QString();
    if (m_parts.session.mayGoOn()) {
        const QString how =
            tr("Your win is kept, and a shorter plan is still to be found. Press another starting cell, "
               "chase, and clear the leftovers by the card. Only the dots that stay will count.");
        return QString(how + QLatin1String("\n\n") + ofLevel).trimmed();
    }
    if (index)
        return ofLevel;
    return m_parts.steps.applies() ? tr("Press only what you can prove, and rule out what must not be pressed. Point "
                                        "at a light to see the cells that reach it.")
                                   : Texts::joined(Texts::rules(game.start()));
}

std::optional<int> CoachPanel::nearestLesson() const
{
    const Game &game = m_parts.session.game();
    const std::vector<Level> &levels = campaign().levels;
    if (const std::optional<int> level = levelIndex(game))
        return campaign().lessonFor(*level);
    // Outside the campaign, it is the first lesson that uses the method card or, failing that, has the same rules.
    const auto fits = [&game](const Level &level) {
        const auto kindOf = [](const Puzzle &puzzle) {
            return std::tuple(puzzle.rules.forAnyBoard(), puzzle.rules.shape.isLinks() || puzzle.rules.holes.isEmpty(),
                              puzzle.goal.kind() == Goal::Match, puzzle.rules.hasSpecialCells(),
                              puzzle.rules.numbers.empty());
        };
        return level.lesson && kindOf(level.puzzle) == kindOf(game.start())
               && (!level.puzzle.isPlain() || std::ranges::any_of(level.lesson->steps, &LessonStep::card));
    };
    const auto found = std::ranges::find_if(levels, fits);
    return found == levels.end() ? std::nullopt : std::optional(static_cast<int>(found - levels.begin()));
}

void CoachPanel::offerLessons()
{
    auto *menu = named(new QMenu(this), "lessons");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Chapter &chapter : campaign().chapters) {
        QMenu *lessons = menu->addMenu(chapter.title.text());
        for (int index = chapter.firstLevel; index < chapter.firstLevel + chapter.levelCount; ++index) {
            if (const std::optional<Lesson> &lesson = campaign().levels[index].lesson)
                lessons->addAction(lesson->title.text(), this, [this, index] { m_parts.lessons.openLessonOf(index); });
        }
        if (lessons->isEmpty())
            menu->removeAction(lessons->menuAction());
    }
    menu->popup(m_allLessons->mapToGlobal(m_allLessons->rect().bottomLeft()));
}

} // namespace fliptile
