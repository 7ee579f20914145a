#pragma once

#include "ui/board/viewport.h"
#include "ui/paint/scene.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QFontMetricsF>

class QPainter;

namespace fliptile {

/// What surrounds a board in the window: its tray, the numbers of its rows and columns, the signs of wrapped edges and
/// the leftovers.
class BoardFrame
{
    Q_DECLARE_TR_FUNCTIONS(BoardFrame)

public:
    /// What it leaves free along the bottom for the mark that shows how far a zoomed board is scrolled.
    static constexpr qreal scrollMarkRoom = 8;

    BoardFrame(const Scene &scene, const QFont &font, QSizeF widgetSize);

    /// The room that it needs around the cells.
    [[nodiscard]] QMarginsF margins() const;
    void paintBelow(QPainter &painter, const Viewport &viewport, const Theme &theme) const;
    void paintAbove(QPainter &painter, const Viewport &viewport, const Theme &theme) const;

private:
    [[nodiscard]] qreal seam() const;
    [[nodiscard]] bool namesLeftovers() const;
    /// Paints the bare tray over the cells in a strip, and over their glow.
    void cover(QPainter &painter, const QRectF &strip, const Viewport &viewport, const Theme &theme) const;
    void paintNumbers(QPainter &painter, const Viewport &viewport, const Theme &theme) const;
    /// Around the slivers that show past wrapped edges.
    [[nodiscard]] QPainterPath seamLine(const BoardPlacement &placement) const;
    void paintSeams(QPainter &painter, const Viewport &viewport, const Theme &theme) const;
    void paintLeftovers(QPainter &painter, const Viewport &viewport, const Theme &theme) const;

    const Scene &m_scene;
    QFontMetricsF m_metrics;
    QRectF m_widget;
};

} // namespace fliptile
