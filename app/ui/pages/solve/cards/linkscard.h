#pragma once

#include "game/editor/brush.h"
#include "ui/widgets/cardframe.h"

class QPushButton;

namespace fliptile {

class ShapeGrid;

/// What one cell's press changes: the way to teach its links, or the tick boxes of its own shape.
class LinksCard : public CardFrame
{
    Q_OBJECT

public:
    LinksCard(Draft &draft, Brush &brush);

    /// `cursor` is the cell whose own shape is on offer, where cells have one.
    void refresh(Cell cursor);
    /// There it shows only while links are taught, and has the button that ends that.
    void setBesidePicture(bool isBeside) { m_isBesidePicture = isBeside; }

signals:
    void sourceDropped();
    void finished();

private:
    void unlink();
    void applyStencil();

    Draft &m_draft;
    Brush &m_brush;
    Cell m_cursor;
    bool m_isBesidePicture = false;
    PlainLabel *m_text;
    ShapeGrid *m_stencil;
    QPushButton *m_done;
    QPushButton *m_unlink;
};

} // namespace fliptile
