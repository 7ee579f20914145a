#pragma once

#include "game/launcher.h"
#include "ui/pages/browse/browsepage.h"

class QCalendarWidget;
class QPushButton;

namespace fliptile {

class CardFrame;
class DailyCard;

/// A calendar with each day's stars, the classic puzzle's above the logic puzzle's, in which today and every day before
/// it can be played.
class DailyPage : public BrowsePage
{
    Q_OBJECT

public:
    DailyPage(const Progress &progress, Launcher &launcher);

private:
    void showMonth();
    void showDay();

    QDate m_today;
    QCalendarWidget *m_calendar;
    CardFrame *m_month;
    QPushButton *m_earlier;
    QPushButton *m_later;
    PlainLabel *m_day;
    std::array<DailyCard *, 2> m_cards;
};

} // namespace fliptile
