#include "ui/pages/solve/cards/offercard.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"
#include "ui/words/texts.h"

namespace fliptile {

OfferCard::OfferCard(const SolveParts &parts)
    : CardFrame("offerCard"),
      m_parts(parts),
      m_text(addText("aboutOffer")),
      m_keep(newButton("keepCells", this, [this] { m_parts.tracer.keepCells(); })),
      m_grid(newButton("placeGrid", this,
                       [this] {
                           m_parts.tracer.placeGrid();
                           emit gridPlaced();
                       })),
      m_drop(newButton("dropOffer", this, [this] { m_parts.tracer.dropOffer(); }))
{
    constexpr int mostCandidates = 6;
    auto *row = new FlowLayout;
    content().addLayout(row);
    for (int index = 0; index < mostCandidates; ++index)
        row->addWidget(m_candidates.emplace_back(
            newButton("candidate", this, [this, index] { m_parts.tracer.takeCandidate(index); })));
    addButtons({m_keep, m_grid, m_drop});
}

void OfferCard::refresh()
{
    const std::optional<Offer> &offer = m_parts.tracer.offer();
    setVisible(offer.has_value());
    if (!offer)
        return;
    const std::vector<Placement> &grids = offer->grids.candidates;
    const Tracing *last = m_parts.draft.tracing().get();
    setTitle(tr("Where is the board?"));
    m_text->setText((last && last->learning ? tr("This does not look like the game whose rule is being learnt.")
                     : grids.empty()        ? tr("No grid was found.")
                     : offer->grids.finding == Finding::Several ? tr("There is more than one grid.")
                                                                : tr("What is framed may be no board at all."))
                    + u' ' + tr("Nothing that you had entered has changed."));
    for (int index = 0; index < std::ssize(m_candidates); ++index) {
        m_candidates[index]->setVisible(index < std::ssize(grids));
        if (index < std::ssize(grids)) {
            m_candidates[index]->setText(tr("%1: %2").arg(
                QChar(u'A' + index), grids[index].isHex ? tr("hexagons") : Texts::size(grids[index].size)));
        }
    }
    m_keep->setText(last && last->grid ? tr("Keep my grid") : tr("Keep my lights"));
    m_keep->setVisible(last && last->picture.cacheKey() != offer->picture.cacheKey());
    m_grid->setText(tr("Place a grid"));
    m_drop->setText(tr("Cancel"));
}

} // namespace fliptile
