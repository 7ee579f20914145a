#pragma once

#include "ui/pages/solve/cards/solveparts.h"
#include "ui/widgets/cardframe.h"

class QPushButton;

namespace fliptile {

/// For a picture in which no one board is plain to see: the boards that it may show, and the other ways on.
class OfferCard : public CardFrame
{
    Q_OBJECT

public:
    explicit OfferCard(const SolveParts &parts);

    void refresh();

signals:
    /// The grid's corners are to be moved once it is there.
    void gridPlaced();

private:
    SolveParts m_parts;
    PlainLabel *m_text;
    std::vector<QPushButton *> m_candidates;
    QPushButton *m_keep;
    QPushButton *m_grid;
    QPushButton *m_drop;
};

} // namespace fliptile
