#include "ui/paint/annotations.h"

#include "ui/paint/cellunits.h"

#include <algorithm>

namespace fliptile {

namespace {

class Pen
{
public:
    Pen(QPainter &painter, const Theme &theme, qreal width) : m_painter(painter), m_theme(theme), m_width(width) {}

    /// With an edge in the tray's colour, so that it shows on lit and unlit cells alike.
    void stroke(const QPainterPath &path, const QColor &color, qreal weight = 1) const
    {
        const qreal width = weight * m_width;
        m_painter.strokePath(path,
                             QPen(m_theme.tray, width + 0.9 * m_width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

private:
    QPainter &m_painter;
    const Theme &m_theme;
    qreal m_width;
};

QPainterPath hatchingOf(const QRectF &cell)
{
    QPainterPath path;
    const qreal arm = 0.11 * cell.width();
    for (const qreal shift : {-0.7, 0.7}) {
        const QPointF middle = cell.center() + QPointF(shift * arm - 0.19 * cell.width(), 0.27 * cell.width());
        path.moveTo(middle + QPointF(-arm, arm) / 2);
        path.lineTo(middle + QPointF(arm, -arm) / 2);
    }
    return path;
}

QPainterPath arrowBetween(QPointF from, QPointF to, qreal scale)
{
    // It stops short of the ring that it points at, and is never shorter than its own head.
    const QPointF along = (to - from) / QLineF(from, to).length() * scale;
    const QPointF across(-along.y(), along.x());
    const QPointF tip = to - 0.3 * along;
    QPainterPath path(QLineF(from, to).length() < scale ? to - along : from + 0.1 * along);
    path.lineTo(tip);
    path.moveTo(tip - 0.13 * along + 0.11 * across);
    path.lineTo(tip);
    path.lineTo(tip - 0.13 * along - 0.11 * across);
    return path;
}

void drawNumber(QPainter &painter, QPointF centre, qreal radius, int number, const Theme &theme)
{
    painter.setPen(QPen(theme.tray, radius / 5));
    painter.setBrush(theme.trayAccent);
    painter.drawEllipse(centre, radius, radius);
    painter.fillPath(tiles::lettering(QString::number(number), centre,
                                      radius
                                          * (number < 10    ? 1.2
                                             : number < 100 ? 0.9
                                                            : 0.65)),
                     theme.tray);
}

} // namespace

void drawAnnotation(QPainter &painter, const Annotation &annotation, const Theme &theme,
                    const BoardPlacement &placement, qreal pixelRatio)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal pitch = placement.pitch;
    const Pen pen(painter, theme, std::max(1.5 * pixelRatio, 0.036 * pitch));
    // Each outline has its own inset, so that where two run along one edge both can be followed.
    for (std::size_t index = annotation.outlines.size(); index-- > 0;) {
        const QPainterPath outline =
            placement.outlineOf(annotation.outlines[index], (0.01 + 0.07 * static_cast<qreal>(index % 3)) * pitch);
        pen.stroke(outline, index == 0 ? theme.trayAccent : theme.inkOn(0), index == 0 ? 1 : 0.65);
    }
    for (const Cell cell : annotation.overlaps)
        pen.stroke(hatchingOf(placement.rectOf(cell)), theme.inkOn(0));
    for (const Cell cell : annotation.marks) {
        const qreal growth = std::max(-0.02 * pitch, (6 * pixelRatio - pitch) / 2);
        pen.stroke(placement.outlineOf(cell, -growth), theme.trayAccent);
    }
    for (const auto &[from, to] : annotation.arrows) {
        if (from != to)
            pen.stroke(arrowBetween(placement.rectOf(from).center(), placement.rectOf(to).center(),
                                    std::max(pitch, 40 * pixelRatio)),
                       theme.trayAccent, 1.3);
    }
    for (int index = 0; pitch >= 24 * pixelRatio && index < std::ssize(annotation.order); ++index) {
        const qreal radius = std::max(0.13 * pitch, 7 * pixelRatio);
        const QPointF toCorner = (0.4 * pitch - radius) * QPointF(-1, -1);
        drawNumber(painter, placement.rectOf(annotation.order[index]).center() + toCorner, radius, index + 1, theme);
    }
    for (int index = 0; annotation.dots && index < annotation.dots->size().cellCount(); ++index) {
        const Cell cell = annotation.dots->size().cellAt(index);
        // Either mark leaves the cell's own colour in view.
        const QPointF centre = placement.rectOf(cell).center();
        if (const int times = annotation.dots->at(cell); times > 1) {
            drawNumber(painter, centre - 0.16 * QPointF(pitch, pitch), 0.38 * pitch, times, theme);
        } else if (times == 1) {
            QPainterPath ring;
            ring.addEllipse(centre, 0.27 * pitch, 0.27 * pitch);
            painter.strokePath(ring, QPen(theme.trayAccent, 0.17 * pitch));
        }
    }
    painter.restore();
}

} // namespace fliptile
