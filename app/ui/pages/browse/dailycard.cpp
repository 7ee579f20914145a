#include "ui/pages/browse/dailycard.h"

#include "game/play/daily.h"
#include "ui/widgets/boardpicture.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

namespace fliptile {

DailyCard::DailyCard(const Progress &progress, Launcher &launcher, bool isLogic)
    : CardFrame(isLogic ? "logicDay" : "classicDay", isLogic ? tr("Logic") : tr("Classic")),
      m_progress(progress),
      m_launcher(launcher),
      m_daily{{}, isLogic},
      m_picture(new BoardPicture(112)),
      m_about(named(PlainLabel::wrapped(), isLogic ? "aboutLogicDay" : "aboutDay")),
      m_play(newButton(isLogic ? "playLogicDay" : "playDay", this, [this, &launcher] { launcher.playDaily(m_daily); }))
{
    content().addWidget(m_picture, 0, Qt::AlignHCenter);
    content().addWidget(m_about);
    addButtons({m_play});
    m_play->setProperty("accented", true);
}

void DailyCard::present(QDate date)
{
    m_daily.date = date;
    const Recipe recipe = dailyRecipe(m_daily);
    const std::optional<Result> win = m_progress.dailyWin(m_daily);
    const auto *difficulty = std::get_if<Difficulty>(&recipe.target);
    const QStringList facts{Texts::size(recipe.size),
                            difficulty ? Texts::difficulty(*difficulty) : tr("par %1").arg(dailyPar(date))};
    QString outcome = date == m_launcher.today() ? tr("Not solved yet") : tr("A past day earns stars, but no streak.");
    if (win) {
        QStringList score{Texts::stars(dailyStars(m_daily, *win)), clockText(win->time)};
        if (!m_daily.isLogic)
            score.insert(1, tr("%n press(es)", nullptr, win->presses));
        outcome = Texts::joined(score);
    }
    const QString about = Texts::joined(facts + Texts::rules(limitingRules(recipe))) + u'\n';
    m_about->setText(about + outcome);
    m_play->setText(win ? tr("Open") : tr("Play"));
    m_play->setAccessibleDescription(spokenText());

    m_picture->present(Scene{Board(recipe.size)});
    Dealer::makePuzzle(
        m_dealing, recipe,
        [this, about, isWon = win.has_value()](const Deal &made) {
            m_picture->present(Scene::of(made.puzzle));
            const std::optional<Game> game = m_launcher.gameUnderWay(m_daily, made.puzzle);
            if (isWon || !game)
                return;
            m_play->setText(tr("Continue"));
            if (game->dayOfWin(m_launcher.today()) != m_launcher.today())
                m_about->setText(about + tr("Finish it today, and it counts for the streak."));
        },
        [this](const QString &cause) { m_about->setText(cause); });
}

QString DailyCard::spokenText() const
{
    return accessibleName() + u'\n' + m_about->text();
}

} // namespace fliptile
