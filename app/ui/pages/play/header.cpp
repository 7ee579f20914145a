#include "ui/pages/play/header.h"

#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/words/texts.h"

#include <QAction>
#include <QBoxLayout>

namespace fliptile {

namespace {

/// The fewest presses that this very puzzle has been won in without help.
std::optional<int> bestPresses(const Game &game, const Progress &progress)
{
    if (const auto *level = std::get_if<FromLevel>(&game.origin())) {
        if (const auto best = progress.levelBests.find(level->id);
            best != progress.levelBests.end() && !best->second.helped)
            return best->second.presses;
    } else if (const std::optional<Result> win = progress.dailyWin(game.origin()); win && win->help == Help::None) {
        return win->presses;
    }
    return std::nullopt;
}

QPushButton *newArrow(const char *name, QChar sign, QAction *action)
{
    auto *arrow = new LinkButton(name, action, [action] { action->trigger(); });
    arrow->setFont(fontFor(LabelLook::Heading, arrow->font()));
    arrow->setText(sign);
    const auto follow = [arrow, action] {
        arrow->setEnabled(action->isEnabled());
        arrow->setToolTip(action->toolTip());
        arrow->setAccessibleName(action->toolTip());
    };
    QObject::connect(action, &QAction::changed, arrow, follow);
    follow();
    return arrow;
}

} // namespace

Header::Header(const PlayParts &parts, const Commands &commands)
    : m_onShow(parts.onShow),
      m_steps(parts.steps),
      m_profile(parts.profile),
      m_previous(newArrow("previousPuzzle", u'‹', commands.action(Command::PreviousPuzzle))),
      m_title(named(new ElidedLabel(LabelLook::Heading), "title")),
      m_next(newArrow("nextPuzzle", u'›', commands.action(Command::NextPuzzle))),
      m_summary(named(new ElidedLabel(LabelLook::Aside), "summary")),
      m_presses(new Figure("presses")),
      m_par(new Figure("par")),
      m_best(new Figure("best")),
      m_time(new Figure("time"))
{
    auto *names = new QVBoxLayout;
    names->setSpacing(0);
    names->addStretch();
    auto *titleRow = new QHBoxLayout;
    titleRow->setSpacing(4);
    names->addLayout(titleRow);
    titleRow->addStrut(m_previous->sizeHint().height()); // so that the board stays put when the arrows go
    titleRow->addWidget(m_previous);
    titleRow->addWidget(m_next);
    titleRow->addWidget(m_title, 1);
    names->addWidget(m_summary);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(16);
    row->addLayout(names, 1);
    for (Figure *figure : {m_presses, m_par, m_best, m_time})
        row->addWidget(figure);

    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &Header::showTime);
}

void Header::refresh()
{
    const Game &game = m_onShow.game();
    const Session *session = m_onShow.session();
    const bool hasNeighbours = session && (hasNeighbour(game, -1) || hasNeighbour(game, 1));
    m_previous->setVisible(hasNeighbours);
    m_next->setVisible(hasNeighbours);
    m_title->setText(Texts::title(m_onShow.subject()));
    m_summary->setText(session ? summary() : tr("Practice board: nothing here counts"));
    m_summary->setForegroundRole(session ? QPalette::PlaceholderText : QPalette::Highlight);
    // A logic puzzle has one plan, so there are no presses to save, and its par would be a clue.
    const bool countsPresses = session ? !m_steps.applies() : !game.takesDecisions();
    m_presses->set(tr("Presses"), QString::number(game.score()));
    m_presses->setVisible(countsPresses);
    m_par->set(tr("Par"), session ? Texts::par(session->analysis().start()) : QString());
    m_par->setVisible(session && countsPresses);
    const std::optional<int> best = bestPresses(game, m_profile.progress());
    m_best->set(tr("Best"), QString::number(best.value_or(0)));
    m_best->setVisible(best && session && countsPresses);
    showTime();
}

QString Header::summary() const
{
    const Game &game = m_onShow.game();
    if (const Chapter *chapter = chapterOf(game))
        return Texts::joined(
            {chapter->title.text(),
             tr("%1 of %2").arg(levelIndex(game).value_or(0) - chapter->firstLevel + 1).arg(chapter->levelCount)});
    const std::optional<Difficulty> difficulty = m_steps.difficulty();
    const QString summary =
        difficulty ? Texts::joined(QStringList{Texts::size(game.start()), Texts::difficulty(*difficulty)}
                                   << Texts::rules(game.start()) << tr("One answer, and no guess is needed"))
                   : Texts::summary(game.start(), currentTheme());
    const std::size_t puzzles = game.pack()->puzzles.size();
    return puzzles > 1 ? Texts::joined({tr("%1 of %2").arg(game.index() + 1).arg(puzzles), summary}) : summary;
}

void Header::showTime()
{
    using namespace std::chrono_literals;
    const Session *session = m_onShow.session();
    const bool shown = session && m_profile.settings().clockShown;
    const std::chrono::milliseconds time = session ? session->time() : 0ms;
    m_time->setVisible(shown);
    m_time->set(tr("Time"), clockText(time));
    if (shown && session->isClockRunning())
        m_tick.start(1s - time % 1s);
    else
        m_tick.stop();
}

} // namespace fliptile
