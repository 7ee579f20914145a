#pragma once

#include "game/launcher.h"
#include "ui/widgets/cardframe.h"

class QPushButton;

namespace fliptile {

class BoardPicture;

/// One of a day's two puzzles: its board, how it went, and the way into it.
class DailyCard : public CardFrame
{
    Q_OBJECT

public:
    DailyCard(const Progress &progress, Launcher &launcher, bool isLogic);

    /// The board follows once it has been made.
    void present(QDate date);
    [[nodiscard]] QString spokenText() const;

private:
    const Progress &m_progress;
    const Launcher &m_launcher;
    FromDaily m_daily;
    BoardPicture *m_picture;
    PlainLabel *m_about;
    QPushButton *m_play;
    LatestTask m_dealing;
};

} // namespace fliptile
