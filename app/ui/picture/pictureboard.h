#pragma once

#include "ui/board/boardwidget.h"
#include "ui/picture/overlay.h"

namespace fliptile {

/// A board that can show its scene on a picture in place of its own tiles. There the corners of a grid or the lights
/// can be moved too, with the mouse or the keys.
class PictureBoard : public BoardWidget
{
    Q_OBJECT

public:
    PictureBoard();

    /// The scene must have the backdrop's cells, if that has any.
    void present(Scene scene, std::optional<Backdrop> backdrop);
    [[nodiscard]] const std::optional<Backdrop> &backdrop() const { return m_backdrop; }
    /// From the picture to the widget.
    [[nodiscard]] QTransform toWidget() const;

    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const override;
    [[nodiscard]] QRectF rectOf(Cell cell) const override;
    [[nodiscard]] QString spokenState(Cell cell) const override;
    [[nodiscard]] bool isZoomed() const override;
    [[nodiscard]] bool canZoomIn() const override;
    void zoomBy(int steps) override;
    void zoomToFit() override;

signals:
    /// Points are the picture's. This one is at no cell.
    void pointChosen(QPointF point);
    /// `isFirst` at the start of a drag.
    void gridMoved(const fliptile::Placement &grid, bool isFirst);
    void lightMoved(fliptile::Cell light, QPointF point, bool isFirst);
    /// Delete was pressed on it.
    void removalWanted(fliptile::Cell cell);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct Grip {
        QPointF point;
        std::optional<int> corner;
        std::optional<Cell> light;
        bool hasMoved = false;
    };

    [[nodiscard]] bool handles(Backdrop::Handling handling) const
    {
        return m_backdrop && m_backdrop->handling == handling;
    }
    [[nodiscard]] QPointF toPicture(QPointF point) const { return toWidget().inverted().map(point); }
    [[nodiscard]] std::optional<int> cornerNear(QPointF point) const;
    void frame();
    void zoomAround(QPointF point, qreal factor);
    void lookAt(QPointF centre);
    void keepInView(QPointF point);
    void moveCorner(QPointF to, bool isFirst);
    /// Each returns whether the key was its own.
    bool moveCornerByKey(const QKeyEvent &event, QPointF step);
    bool moveCrosshairByKey(const QKeyEvent &event, QPointF step);
    void drawPicture(QPainter &painter);

    std::optional<Backdrop> m_backdrop;
    QRectF m_framed; ///< the part of the picture that is in view without zoom
    qreal m_zoom = 1;
    QPointF m_centre;
    Placement m_grid; ///< ahead of the tracing's while a reading is under way
    int m_corner = 0;
    bool m_hasMovedCorner = false;
    std::optional<QPointF> m_crosshair; ///< from the first key that places lights
    std::optional<Grip> m_grip;
    struct {
        qint64 picture = 0;
        QRect area;
        QImage image;
    } m_scaled;
};

} // namespace fliptile
