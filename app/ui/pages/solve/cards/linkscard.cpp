#include "ui/pages/solve/cards/linkscard.h"

#include "game/editor/edits.h"
#include "geometry/geometry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/shapegrid.h"

namespace fliptile {

LinksCard::LinksCard(Draft &draft, Brush &brush)
    : CardFrame("linksCard"),
      m_draft(draft),
      m_brush(brush),
      m_text(addText("aboutLinks")),
      m_stencil(new ShapeGrid("stencil", 3)),
      m_done(newButton("linksDone", this,
                       [this] {
                           if (!m_brush.source())
                               return emit finished();
                           m_brush.setSource({});
                           emit sourceDropped();
                       })),
      m_unlink(newButton("unlink", this, [this] { unlink(); }))
{
    content().addWidget(m_stencil);
    m_done->setProperty("accented", true);
    addButtons({m_done, m_unlink});
    connect(m_stencil, &ShapeGrid::edited, this, &LinksCard::applyStencil);
}

void LinksCard::refresh(Cell cursor)
{
    const Puzzle &puzzle = m_draft.puzzle();
    const Size size = puzzle.board.size();
    const bool teaches = m_brush.tool() == Brush::Tool::Link;
    const bool hasStencil = !teaches && !m_isBesidePicture && puzzle.rules.shape.isPerCell() && size.contains(cursor);
    const std::optional<Cell> source = m_brush.source();
    m_cursor = cursor;
    setVisible(teaches || hasStencil);
    m_stencil->setVisible(hasStencil);
    m_done->setVisible(source || m_isBesidePicture);
    m_unlink->setVisible(teaches);
    m_done->setText(source ? tr("Done with this cell") : tr("Done"));
    m_unlink->setText(source ? tr("Unlink it") : tr("Unlink every cell"));

    const std::optional<Cell> subject = hasStencil ? cursor : source;
    setTitle(subject ? tr("What %1 changes").arg(Geometry::of(puzzle).name(*subject)) : tr("Links"));
    m_text->present(
        hasStencil ? QString()
        : !source  ? tr("Press a switch in the other game, and see what changes. Then choose that cell here.")
        : puzzle.rules.colors == 2
            ? tr("Click each cell that its press changes, itself included. A second click takes the link away.")
            : tr("Click each cell that its press changes, itself included, once for each step that it moves."));
    if (!hasStencil)
        return;
    std::vector<Offset> reached;
    for (int bit = 0; bit < stencilBits; ++bit) {
        if ((puzzle.rules.stencils[size.indexOf(cursor)] >> bit & 1) != 0)
            reached.push_back(stencilOffset(bit));
    }
    m_stencil->present(reached, [=](Offset offset) {
        return size.contains({cursor.row + offset.down, cursor.column + offset.right});
    });
}

void LinksCard::unlink()
{
    const Size size = m_draft.puzzle().board.size();
    const std::optional<Cell> source = m_brush.source();
    std::vector<Cell> cells;
    for (int index = 0; index < size.cellCount(); ++index) {
        if (!source || source == size.cellAt(index))
            cells.push_back(size.cellAt(index));
    }
    m_draft.change(edits::unlinked(m_draft.puzzle(), cells));
}

void LinksCard::applyStencil()
{
    Stencil stencil = 0;
    for (const Offset offset : m_stencil->ticked())
        stencil |= stencilBit(offset.down, offset.right);
    m_draft.change(edits::withStencil(m_draft.puzzle(), m_cursor, stencil));
}

} // namespace fliptile
