#pragma once

#include "ui/pages/playparts.h"
#include "ui/shell/commands.h"
#include "ui/widgets/cardframe.h"

namespace fliptile {

/// Words the hint for a logic puzzle: where to look, the argument, or what is wrong.
class StepCard : public CardFrame
{
    Q_OBJECT

public:
    StepCard(const PlayParts &parts, const Commands &commands);

    /// Hides the card if no such hint is on show.
    void refresh();
    /// What it says and where the board's letters and marks are, for a screen reader.
    [[nodiscard]] const QString &spokenText() const { return m_spoken; }

private:
    void showStep(const StepHint &hint, const Step &step);
    void showMistake(const StepHint &hint);

    PlayParts m_parts;
    PlainLabel *m_text;
    PlainLabel *m_aside;
    QPushButton *m_goBack;
    QPushButton *m_doIt;
    QPushButton *m_practise;
    QString m_spoken;
};

} // namespace fliptile
