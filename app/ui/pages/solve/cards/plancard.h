#pragma once

#include "ui/pages/solve/cards/solveparts.h"
#include "ui/widgets/cardframe.h"

namespace fliptile {

/// Names the plan's presses on a board of numbered discs, as a list of switches or the other game numbers them.
class PlanCard : public CardFrame
{
    Q_OBJECT

public:
    explicit PlanCard(const SolveParts &parts);

    void refresh();

private:
    SolveParts m_parts;
    PlainLabel *m_text;
};

} // namespace fliptile
