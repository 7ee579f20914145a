#pragma once

#include "ui/paint/placement.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

/// Drawing within one cell, in hundredths of it.
namespace fliptile::tiles {

/// While it lives, the painter's coordinates are hundredths of the cell, from its centre.
class CellUnits
{
public:
    CellUnits(QPainter &painter, const QRectF &cell) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(cell.center());
        painter.scale(cell.height() / 100, cell.height() / 100);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::NoBrush);
    }
    ~CellUnits() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(CellUnits)

private:
    QPainter &m_painter;
};

inline QRectF square(qreal half)
{
    return {-half, -half, 2 * half, 2 * half};
}

/// The square within a cell's own that holds the marks at a tile's corners.
inline QRectF roomForMarks(const QRectF &cell, Tile tile)
{
    const qreal inset = tile == Tile::Square ? 0 : tile == Tile::Hexagon ? 0.08 : 0.11;
    return cell - (QMarginsF() + inset * cell.height());
}

/// A width in hundredths of the cell, but no thinner than so many pixels.
inline qreal atLeast(qreal pixels, qreal width, const QRectF &cell)
{
    return std::max(width, pixels * 100 / cell.height());
}

inline QPen roundPen(const QColor &color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

inline void strokeTwice(QPainter &painter, const QPainterPath &path, const QPen &pen, const QColor &edge,
                        qreal edgeWidth)
{
    painter.strokePath(path, roundPen(edge, pen.widthF() + 2 * edgeWidth));
    painter.strokePath(path, pen);
}

/// The outline of a few characters, `height` high and centred on a point.
inline QPainterPath lettering(const QString &text, QPointF centre, qreal height)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(100);
    font.setWeight(QFont::Bold);
    QPainterPath path;
    path.addText(0, 0, font, text);
    const QRectF bounds = path.boundingRect();
    const qreal scale = height / std::max(bounds.height(), 1.0);
    return QTransform().translate(centre.x(), centre.y()).scale(scale, scale).map(path.translated(-bounds.center()));
}

} // namespace fliptile::tiles
