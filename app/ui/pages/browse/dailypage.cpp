#include "ui/pages/browse/dailypage.h"

#include "game/play/daily.h"
#include "ui/pages/browse/dailycard.h"
#include "ui/paint/tiles.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardframe.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

#include <QCalendarWidget>
#include <QHeaderView>
#include <QPainter>
#include <QTableView>
#include <QTextCharFormat>

namespace fliptile {

namespace {

class StarCalendar : public QCalendarWidget
{
public:
    StarCalendar(const Progress &progress, QDate today) : m_progress(progress), m_today(today)
    {
        setLocale(QLocale());
        findChild<QTableView *>()->horizontalHeader()->setMinimumSectionSize(1);
        setNavigationBarVisible(false);
        setVerticalHeaderFormat(NoVerticalHeader);
        setDateEditEnabled(false);
        setDateRange(std::min(firstDailyDate(), today), today);
        setSelectedDate(today);
        QTextCharFormat weekday;
        weekday.setForeground(currentTheme().mutedText);
        weekday.setBackground(currentTheme().surface);
        setHeaderTextFormat(weekday);
        for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
            setWeekdayTextFormat(day, weekday);
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return QSize(16, 15) * fontMetrics().height(); }

protected:
    void paintCell(QPainter *painter, const QRect &rect, QDate date) const override
    {
        const Theme &theme = currentTheme();
        painter->fillRect(rect, theme.surface);
        if (date.month() != monthShown())
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect).adjusted(2, 2, -2, -2);
        // The days of a streak are filled in, so that it shows as a run.
        painter->setBrush(m_progress.isInStreak(date) ? mixed(theme.surface, theme.star, 0.16F) : theme.surface);
        painter->setPen(date == selectedDate() ? QPen(theme.accent, 2)
                        : date <= m_today      ? QPen(theme.line, 1)
                                               : QPen(Qt::NoPen));
        painter->drawRoundedRect(box, 8, 8);

        const qreal starSide = std::min(box.width() / 4.2, box.height() / 4.2);
        const QRectF number = box.adjusted(0, 0, 0, -2.2 * starSide);
        painter->setFont(fontFor(date == m_today ? LabelLook::Strong : LabelLook::Body, font()));
        painter->setPen(date == m_today ? theme.accent : date < m_today ? theme.text : theme.mutedText);
        painter->drawText(number, Qt::AlignCenter | Qt::TextDontClip, QString::number(date.day()));
        // Both rows are drawn if either is won, so that it shows which one was.
        const bool isWon = m_progress.dailies.contains({date}) || m_progress.dailies.contains({date, true});
        QRectF stars(box.center().x() - 1.5 * starSide, number.bottom(), 3 * starSide, starSide);
        for (const FromDaily daily : {FromDaily{date}, FromDaily{date, true}}) {
            const std::optional<Result> win = m_progress.dailyWin(daily);
            if (isWon)
                tiles::drawStars(*painter, stars, win ? dailyStars(daily, *win) : 0, theme);
            stars.translate(0, starSide);
        }
        painter->restore();
    }

private:
    const Progress &m_progress;
    QDate m_today;
};

} // namespace

DailyPage::DailyPage(const Progress &progress, Launcher &launcher)
    : BrowsePage(tr("Daily puzzle")),
      m_today(launcher.today()),
      m_calendar(named(new StarCalendar(progress, m_today), "calendar")),
      m_month(new CardFrame("month")),
      m_earlier(new LinkButton("earlierMonth", this,
                               [this] {
                                   m_calendar->setSelectedDate(
                                       std::max(m_calendar->selectedDate().addMonths(-1), m_calendar->minimumDate()));
                               })),
      m_later(new LinkButton(
          "laterMonth", this,
          [this] { m_calendar->setSelectedDate(std::min(m_calendar->selectedDate().addMonths(1), m_today)); })),
      m_day(named(new PlainLabel({}, LabelLook::Strong), "day")),
      m_cards{new DailyCard(progress, launcher, false), new DailyCard(progress, launcher, true)}
{
    subtitle().setText(
        Texts::joined({Texts::streak(progress.streak(m_today)), tr("Best: %n day(s)", nullptr, progress.bestStreak()),
                       tr("Either puzzle, solved on its own day, extends the streak.")}));
    m_earlier->setText(tr("‹ Earlier"));
    m_later->setText(tr("Later ›"));
    m_month->addToHeading(m_earlier);
    m_month->addToHeading(m_later);
    m_month->content().addWidget(m_calendar, 1);

    QBoxLayout &columns = addColumns(1);
    columns.addWidget(m_month, 2);
    auto *side = new QVBoxLayout;
    columns.addLayout(side, 1);
    side->addWidget(m_day);
    for (DailyCard *card : m_cards)
        side->addWidget(card);
    side->addStretch();
    setFocusProxy(m_calendar);
    connect(m_calendar, &QCalendarWidget::currentPageChanged, this, &DailyPage::showMonth);
    connect(m_calendar, &QCalendarWidget::selectionChanged, this, &DailyPage::showDay);
    connect(m_calendar, &QCalendarWidget::activated, this, [&launcher](QDate date) { launcher.playDaily({date}); });
    showMonth();
    showDay();
}

void DailyPage::showMonth()
{
    const QDate first(m_calendar->yearShown(), m_calendar->monthShown(), 1);
    // In a date, Russian has the month in another case than when it stands alone.
    const QString month = u'\'' + QLocale().standaloneMonthName(first.month()) + u'\'';
    m_month->setTitle(QLocale().toString(
        first, tr("MMMM yyyy", "a month, as QLocale writes it").replace(QLatin1String("MMMM"), month)));
    m_earlier->setEnabled(first > m_calendar->minimumDate());
    m_later->setEnabled(first.addMonths(1) <= m_today);
}

void DailyPage::showDay()
{
    const QDate date = m_calendar->selectedDate();
    m_day->setText(date == m_today ? tr("Today")
                                   : QLocale().toString(date, tr("dddd d MMMM", "a day, as QLocale writes it")));
    for (DailyCard *card : m_cards)
        card->present(date);
    m_calendar->findChild<QTableView *>()->setAccessibleDescription(
        QStringList{m_day->text(), m_cards[0]->spokenText(), m_cards[1]->spokenText()}.join(u'\n'));
}

} // namespace fliptile
