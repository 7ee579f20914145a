#pragma once

#include "ui/paint/placement.h"

namespace fliptile {

/// Which part of a board a widget shows, and how large. All points are in the widget's own coordinates.
class Viewport
{
public:
    /// A board of another size is shown whole.
    void setGeometry(const Geometry &geometry);
    /// The margins are kept free around a board that is shown whole.
    void setWidget(QSizeF size, const QMarginsF &margins, qreal pixelRatio);

    /// In device pixels, to which it is aligned.
    [[nodiscard]] BoardPlacement placement() const;
    /// The same in the widget's coordinates.
    [[nodiscard]] BoardPlacement inWidget() const;
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const { return inWidget().cellAt(point); }
    [[nodiscard]] QRectF rectOf(Cell cell) const { return inWidget().rectOf(cell); }
    [[nodiscard]] QRectF boardRect() const { return inWidget().boardRect(); }

    [[nodiscard]] bool isZoomed() const { return pitch() > fittedPitch(); }
    [[nodiscard]] bool canZoomIn() const { return pitch() < largestPitch(); }
    /// Whether the cells, shown whole, are too small to play comfortably.
    [[nodiscard]] bool isCrowded() const;

    /// Zooms by a factor, keeping the board still under `anchor`.
    void zoom(qreal factor, QPointF anchor);
    void fit() { m_zoomedPitch = 0; }
    void pan(QPointF distance);
    /// Pans just far enough to show the cell and its neighbours.
    void reveal(Cell cell);

private:
    [[nodiscard]] qreal fittedPitch() const;
    [[nodiscard]] qreal largestPitch() const;
    [[nodiscard]] qreal pitch() const { return std::max(m_zoomedPitch * m_pixelRatio, fittedPitch()); }
    /// Of the widget, on a whole pixel, so that a drag moves the board by just as much.
    [[nodiscard]] QPointF middle() const;
    [[nodiscard]] QPointF centre() const;

    Geometry m_geometry{Size{1, 1}};
    QRectF m_area{0, 0, 1, 1}; ///< in device pixels, within the margins
    qreal m_pixelRatio = 1;
    qreal m_zoomedPitch = 0; ///< in the widget's units; the board is fitted while this is the smaller
    QPointF m_centre;        ///< in cells; centre() keeps it on the board
};

} // namespace fliptile
