#pragma once

#include "ui/pages/solve/cards/solveparts.h"
#include "ui/widgets/cardframe.h"

class QPushButton;

namespace fliptile {

/// The third of a picture's cards: what a press changes, chosen or learnt.
class RuleCard : public CardFrame
{
    Q_OBJECT

public:
    explicit RuleCard(const SolveParts &parts);

    /// The draft must have a picture.
    void refresh();

signals:
    void linksWanted();

private:
    void choose(Rules rules);
    void offerRules();
    [[nodiscard]] QString summary() const;

    SolveParts m_parts;
    QPushButton *m_neighbours;
    QPushButton *m_other;
    QPushButton *m_learn;
    QPushButton *m_skip;
    QPushButton *m_keep;
    PlainLabel *m_text = nullptr;
};

} // namespace fliptile
