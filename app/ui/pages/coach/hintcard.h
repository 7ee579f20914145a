#pragma once

#include "ui/pages/playparts.h"
#include "ui/shell/commands.h"
#include "ui/widgets/cardframe.h"

namespace fliptile {

class CardLine;

/// Words the help that is on show: a nudge, or the reason for the hinted cell.
class HintCard : public CardFrame
{
    Q_OBJECT

public:
    HintCard(const PlayParts &parts, const Commands &commands);

    /// Hides the card if no help is on show.
    void refresh();
    /// All that it says of the reason, and where its marks are, for a screen reader.
    [[nodiscard]] QString spokenText() const;

private:
    [[nodiscard]] const Puzzle &position() const { return m_parts.session.game().position(); }
    [[nodiscard]] static QString nudge(const Reason &reason);
    [[nodiscard]] QString sentences(const ExplainedPress &press) const;
    [[nodiscard]] static QString why(const ExplainedPress &press, const ShapesReason &reason);
    [[nodiscard]] QString why(const ExplainedPress &press, const ChaseReason &reason) const;
    [[nodiscard]] static QString why(const ExplainedPress &press, const StartReason &reason);
    [[nodiscard]] QString why(const ExplainedPress &press, const ParityReason &reason) const;
    [[nodiscard]] QString why(const ExplainedPress &press, PlanReason) const;
    [[nodiscard]] QString why(const ExplainedPress &press, const Step &step) const;
    void showStart(const Advice &advice);

    PlayParts m_parts;
    PlainLabel *m_reason;
    CardLine *m_leftovers;
    PlainLabel *m_aside;
    QPushButton *m_watch;
    QPushButton *m_press;
};

} // namespace fliptile
