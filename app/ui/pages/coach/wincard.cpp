#include "ui/pages/coach/wincard.h"

#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "ui/board/flipanimation.h"
#include "ui/paint/tiles.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace fliptile {

namespace {

constexpr int millisecondsPerStar = 280;
constexpr int waitForStars = FlipAnimation::flipLength + FlipAnimation::waveLength * 2 / 3;

} // namespace

WinCard::WinCard(const PlayParts &parts, const Commands &commands)
    : CardFrame("win"),
      m_parts(parts),
      m_starPlace(new QWidget),
      m_heading(named(new PlainLabel({}, LabelLook::Heading), "winHeading")),
      m_score(named(PlainLabel::wrapped(), "winScore")),
      m_remark(named(PlainLabel::wrapped({}, LabelLook::Aside), "winRemark")),
      m_milestone(named(PlainLabel::wrapped({}, LabelLook::Strong), "milestone")),
      m_milestoneText(named(PlainLabel::wrapped(), "milestoneText")),
      m_next(newButton("next", this, [this] { m_parts.launcher.playNextPuzzle(); })),
      m_goOn(newButton("goOn", this, [this] { m_parts.session.goOn(); })),
      m_again(newButton("again", this, [this] { m_parts.session.restart(); })),
      m_review(commands.newButton(Command::Review)),
      m_copy(newButton("copyResult", this, [this] {
          const Game &game = m_parts.session.game();
          const Progress &progress = m_parts.profile.progress();
          const Result result = progress.dailyWin(game.origin()).value_or(game.notes().result.value());
          QGuiApplication::clipboard()->setText(shareText(game, result, progress.streak(m_parts.launcher.today())));
          emit resultCopied();
      }))
{
    m_starPlace->setFixedSize(156, 52);
    m_milestone->setForegroundRole(QPalette::Highlight);
    m_next->setProperty("accented", true);
    setFocusProxy(m_next);
    content().setSpacing(6);
    content().addWidget(m_starPlace, 0, Qt::AlignHCenter);
    for (PlainLabel *label : {m_heading, m_score, m_remark, m_milestone, m_milestoneText}) {
        label->setAlignment(Qt::AlignCenter);
        content().addWidget(label);
    }
    content().addSpacing(4);
    addButtons({m_next});
    addButtons({m_goOn});
    addButtons({m_again, m_review, m_copy});
    connect(&m_landing, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void WinCard::refresh()
{
    const Game &game = m_parts.session.game();
    setHidden(!m_parts.session.showsWin() || !m_parts.onShow.session());
    if (isHidden())
        return m_landing.stop();
    const std::optional<int> par = m_parts.session.analysis().start().fewestPresses();
    // A game that was imported already won has presses, but no result of ours.
    const Result result = game.notes().result.value_or(Result{game.score()});
    const bool wonHere = game.notes().result.has_value();

    m_stars = wonHere ? std::optional(result.stars(par)) : std::nullopt;
    m_starPlace->setVisible(m_stars.has_value());
    m_heading->setText(!wonHere ? tr("Already solved") : m_stars == mostStars ? tr("Perfect!") : tr("Solved!"));

    // A logic puzzle has one plan, so its presses say nothing about how it was played.
    const std::optional<Difficulty> difficulty = m_parts.steps.difficulty();
    QStringList score{tr("%n press(es)", nullptr, result.presses),
                      par ? tr("par %1").arg(*par) : tr("par not yet proven")};
    if (difficulty)
        score = {Texts::size(game.start()), Texts::difficulty(*difficulty)};
    if (wonHere && m_parts.profile.settings().clockShown)
        score << clockText(result.time);
    m_score->setText(result.presses > 0 ? Texts::joined(score) : tr("This board needs no presses."));

    const bool isDaily = wonHere && game.isDaily();
    QStringList remarks{wonHere ? remark(result, par) : QString()};
    if (const int held = m_parts.profile.progress().stars(game);
        wonHere && (held > m_stars || (isDaily && held != m_stars)))
        remarks << (isDaily ? tr("The day's result stays at %n star(s).", nullptr, held)
                            : tr("You keep the %n star(s) that you had.", nullptr, held));
    if (isDaily && !m_parts.profile.progress().isInStreak(std::get<FromDaily>(game.origin()).date))
        remarks << tr("A past day earns stars, but no streak.");
    if (isDaily)
        remarks << Texts::streak(m_parts.profile.progress().streak(m_parts.launcher.today()));
    remarks.removeAll(QString());
    m_remark->present(remarks.join(u'\n'));
    showMilestone();

    const Chapter *chapter = chapterOf(game);
    const bool endsChapter = chapter && levelIndex(game) == chapter->firstLevel + chapter->levelCount - 1;
    const bool dealsAlike = difficulty && (game.isDaily() || std::holds_alternative<Recipe>(game.origin()));
    m_next->setText(dealsAlike               ? tr("Another like it")
                    : !hasNeighbour(game, 1) ? tr("New game")
                    : endsChapter            ? tr("Next chapter")
                    : chapter                ? tr("Next level")
                                             : tr("Next puzzle"));
    m_next->setAccessibleDescription(spokenText());
    m_goOn->setText(tr("Go on to find a shorter plan"));
    m_goOn->setVisible(m_parts.session.mayGoOn());
    m_again->setText(tr("Try again"));
    m_again->setVisible(wonHere && game.notes().help != Help::None && m_stars < mostStars && !isDaily);
    m_review->setVisible(result.presses > 0 && !game.takesDecisions());
    m_copy->setText(tr("Copy result"));
    m_copy->setVisible(isDaily);
    update();
}

void WinCard::celebrate()
{
    if (!m_stars || m_parts.profile.settings().reducedMotion)
        return;
    m_landing.setStartValue(-qreal(waitForStars) / millisecondsPerStar);
    m_landing.setEndValue(qreal(*m_stars));
    m_landing.setDuration(waitForStars + *m_stars * millisecondsPerStar);
    m_landing.start();
}

std::chrono::milliseconds WinCard::landingOf(int star)
{
    // It slows as it falls, and looks still for the last quarter of its time.
    return std::chrono::milliseconds(waitForStars + star * millisecondsPerStar - millisecondsPerStar / 4);
}

qreal WinCard::starsShown() const
{
    return m_landing.state() == QAbstractAnimation::Running ? std::max(m_landing.currentValue().toReal(), 0.0)
                                                            : m_stars.value_or(0);
}

QString WinCard::spokenText() const
{
    QStringList parts{m_heading->text(), m_score->text(),     m_stars ? Texts::stars(*m_stars) : QString(),
                      m_remark->text(),  m_milestone->text(), m_milestoneText->text()};
    parts.removeAll(QString());
    return parts.join(u'\n');
}

void WinCard::paintEvent(QPaintEvent *event)
{
    CardFrame::paintEvent(event);
    QPainter painter(this);
    if (m_stars)
        tiles::drawStars(painter, m_starPlace->geometry(), starsShown(), currentTheme());
}

QString WinCard::remark(const Result &result, std::optional<int> par) const
{
    switch (result.help) {
    case Help::Clues:
    case Help::Row:
        return tr("With help: where to look");
    case Help::PressesLeft:
        return tr("With help: the number of presses left");
    case Help::NextCell:
        return m_parts.steps.difficulty() ? tr("With help: a step explained") : tr("With help: the next cell");
    case Help::WholePlan:
        return tr("With help: the whole plan");
    case Help::Playback:
        return tr("With help: presses played for you");
    case Help::None:
        break;
    }
    if (par && result.presses > *par) {
        return m_parts.session.mayGoOn() && m_parts.profile.progress().stars(m_parts.session.game()) < mostStars
                   ? tr("%n over par. You can go on from here for the third star.", nullptr, result.presses - *par)
                   : tr("%n over par", nullptr, result.presses - *par);
    }
    if (result.isRepeat())
        return tr("You had seen a plan for this puzzle before, so this win sets no record.");
    return m_parts.steps.difficulty() ? tr("With no hint") : par ? tr("The fewest possible, with no help") : QString();
}

void WinCard::showMilestone()
{
    const Game &game = m_parts.session.game();
    const Chapter *chapter = chapterOf(game);
    QString milestone;
    Tally tally;
    if (chapter) {
        const Progress &progress = m_parts.profile.progress();
        const Tally all = progress.tally(chapter->course());
        const bool isLast = !hasNeighbour(game, 1);
        tally = all.isComplete() || isLast ? all : progress.tally(chapter->levels());
        if (all.isComplete())
            milestone = chapter->isPack() ? tr("Pack complete: %1").arg(chapter->title.text())
                                          : tr("You have finished the whole campaign!");
        else if (isLast)
            milestone = tr("That was the last level");
        else if (tally.isComplete())
            milestone = tr("Chapter complete: %1").arg(chapter->title.text());
        else if (levelIndex(game) == chapter->firstLevel + chapter->levelCount - 1)
            milestone = tr("End of the chapter: %1").arg(chapter->title.text());
    }
    m_milestone->present(milestone);
    m_milestoneText->present(milestone.isEmpty() ? QString()
                                                 : tr("%1 of %2 levels solved, with %3 of %4 stars")
                                                       .arg(tally.solved)
                                                       .arg(tally.levels)
                                                       .arg(tally.stars)
                                                       .arg(tally.mostPossible()));
}

} // namespace fliptile
