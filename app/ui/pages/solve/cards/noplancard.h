#pragma once

#include "ui/pages/solve/cards/solveparts.h"
#include "ui/widgets/cardframe.h"

class QPushButton;

namespace fliptile {

/// Says why there is no plan where the player could do something about it: the plan would count as help, or the board
/// in a picture cannot be solved under this rule and goal. It never offers to change a cell of a picture.
class NoPlanCard : public CardFrame
{
    Q_OBJECT

public:
    explicit NoPlanCard(const SolveParts &parts);

    void refresh();
    [[nodiscard]] QString text() const;

private:
    void offerAlternatives();

    SolveParts m_parts;
    PlainLabel *m_text;
    QPushButton *m_show;
    QPushButton *m_alternatives;
};

} // namespace fliptile
