#pragma once

#include "ui/pages/playparts.h"
#include "ui/shell/commands.h"
#include "ui/widgets/cardframe.h"

#include <QVariantAnimation>

namespace fliptile {

/// Stands beside a solved board with the result against par, and offers the next puzzle.
class WinCard : public CardFrame
{
    Q_OBJECT

public:
    WinCard(const PlayParts &parts, const Commands &commands);

    /// Hides the card unless the game on show is the one in play, and shows its win.
    void refresh();
    /// Lands the stars one by one, once the light has run across the board.
    void celebrate();
    /// How long after that a star, counted from 1, is seen to land.
    [[nodiscard]] static std::chrono::milliseconds landingOf(int star);
    /// How many stars are drawn; a fraction while one is landing.
    [[nodiscard]] qreal starsShown() const;
    /// All that the card says, for a screen reader.
    [[nodiscard]] QString spokenText() const;

signals:
    void resultCopied();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QString remark(const Result &result, std::optional<int> par) const;
    void showMilestone();

    PlayParts m_parts;
    std::optional<int> m_stars;
    QVariantAnimation m_landing;
    QWidget *m_starPlace;
    PlainLabel *m_heading;
    PlainLabel *m_score;
    PlainLabel *m_remark;
    PlainLabel *m_milestone;
    PlainLabel *m_milestoneText;
    QPushButton *m_next;
    QPushButton *m_goOn;
    QPushButton *m_again;
    QPushButton *m_review;
    QPushButton *m_copy;
};

} // namespace fliptile
