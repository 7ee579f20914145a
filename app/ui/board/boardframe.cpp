#include "ui/board/boardframe.h"

#include "ui/paint/scenepainter.h"

#include <QPainter>

#include <algorithm>

namespace fliptile {

namespace {

constexpr qreal pad = 7;
constexpr qreal pillHeight = 9;

/// Every line is numbered if there is room, and otherwise every 5th, 10th, 50th or 100th.
int strideFor(qreal pitch, qreal room)
{
    for (const int stride : {1, 5, 10, 50, 100}) {
        if (stride * pitch >= room)
            return stride;
    }
    return 500;
}

} // namespace

BoardFrame::BoardFrame(const Scene &scene, const QFont &font, QSizeF widgetSize)
    : m_scene(scene), m_metrics(font), m_widget({}, widgetSize)
{
}

QMarginsF BoardFrame::margins() const
{
    if (!m_scene.geometry.hasRows())
        return QMarginsF() + 2 * pad;
    const qreal side = m_metrics.horizontalAdvance(QString::number(m_scene.board.size().rows)) + 2 * pad;
    const qreal below = 3 + pillHeight + scrollMarkRoom + (namesLeftovers() ? m_metrics.height() : 0);
    return QMarginsF(side, m_metrics.height() + pad, side, below) + seam();
}

void BoardFrame::paintBelow(QPainter &painter, const Viewport &viewport, const Theme &theme) const
{
    drawTray(painter, viewport.boardRect().marginsAdded(margins()) & m_widget, 16, theme);
}

void BoardFrame::paintAbove(QPainter &painter, const Viewport &viewport, const Theme &theme) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_scene.wraps)
        paintSeams(painter, viewport, theme);
    if (!m_scene.annotation.leftovers.empty() && m_scene.geometry.hasRows())
        paintLeftovers(painter, viewport, theme);
    if (m_scene.geometry.hasRows())
        paintNumbers(painter, viewport, theme);
    painter.restore();
}

qreal BoardFrame::seam() const
{
    return m_scene.wraps ? 13 : 0;
}

bool BoardFrame::namesLeftovers() const
{
    return m_widget.height() > 22 * m_metrics.height();
}

void BoardFrame::cover(QPainter &painter, const QRectF &strip, const Viewport &viewport, const Theme &theme) const
{
    painter.save();
    painter.setClipRect(strip);
    paintBelow(painter, viewport, theme);
    // The cells also fill the corners that the tray rounds off.
    painter.fillRect(viewport.boardRect().marginsAdded(QMarginsF() + seam()), theme.tray);
    painter.restore();
}

void BoardFrame::paintNumbers(QPainter &painter, const Viewport &viewport, const Theme &theme) const
{
    // They stand beside the board, and stay at the widget's edges when the board runs past those.
    const Size size = m_scene.board.size();
    const QRectF board = viewport.boardRect().marginsAdded(QMarginsF() + seam());
    const QMarginsF room = margins() - seam();
    const qreal top = std::max(board.top(), room.top());
    const qreal left = std::max(board.left(), room.left());
    const bool hasColumns = m_scene.geometry.tile() == Tile::Square;
    if (top > board.top() + 1 && hasColumns)
        cover(painter, QRectF(0, 0, m_widget.width(), top), viewport, theme);
    if (left > board.left() + 1)
        cover(painter, QRectF(0, 0, left, m_widget.height()), viewport, theme);

    const BoardPlacement placement = viewport.inWidget();
    const int stride =
        strideFor(placement.pitch,
                  std::max(m_metrics.height() * 0.8, m_metrics.horizontalAdvance(QString::number(size.columns)) + 3));
    painter.setPen(theme.trayText);
    for (int number = stride; hasColumns && number <= size.columns; number += stride) {
        if (const qreal x = placement.rectOf({0, number - 1}).center().x(); x > left && x < m_widget.right())
            painter.drawText(QRectF(x - 50, 0, 100, top), Qt::AlignHCenter | Qt::AlignBottom, QString::number(number));
    }
    for (int number = stride; number <= size.rows; number += stride) {
        Cell first{number - 1, 0};
        while (first.column < size.columns && !m_scene.geometry.shows(first))
            ++first.column;
        // The row below reaches half a hexagon further left, and with wrapped edges so does its seam.
        const QRectF start = placement.rectOf(first);
        const qreal end = std::max(left, start.left() - (hasColumns ? seam() : 1.6 * seam() + 0.06 * placement.pitch));
        if (const qreal y = start.center().y(); size.contains(first) && y > top && y < m_widget.bottom())
            painter.drawText(QRectF(0, y - 50, end - pad / 2, 100), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(number));
    }
}

QPainterPath BoardFrame::seamLine(const BoardPlacement &placement) const
{
    const auto [rows, columns] = m_scene.board.size();
    const qreal width = seam() - 4;
    QPainterPath line;
    if (m_scene.geometry.tile() == Tile::Square) {
        line.addRoundedRect(placement.boardRect() + (QMarginsF() + width), 6, 6);
        return line;
    }
    // The hexagons at the edges, grown, and a parallelogram to fill what they enclose.
    std::vector<Cell> edges;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; column += row == 0 || row == rows - 1 ? 1 : std::max(columns - 1, 1))
            edges.push_back({row, column});
    }
    line.addPolygon(QPolygonF{placement.rectOf({0, 0}).center(), placement.rectOf({0, columns - 1}).center(),
                              placement.rectOf({rows - 1, columns - 1}).center(),
                              placement.rectOf({rows - 1, 0}).center()});
    return line.united(placement.outlineOf(edges, -width));
}

void BoardFrame::paintSeams(QPainter &painter, const Viewport &viewport, const Theme &theme) const
{
    // Past each edge shows a sliver of the cells on the opposite side, which are what a press reaches there.
    const Size size = m_scene.board.size();
    const BoardPlacement placement = viewport.inWidget();
    const QPainterPath line = seamLine(placement);
    const auto sliver = [&](int row, int column) {
        const Cell same{(row + size.rows) % size.rows, (column + size.columns) % size.columns};
        if (m_scene.holes.contains(same))
            return;
        painter.setBrush(theme.fillOf(m_scene.board.at(same), m_scene.colors));
        painter.drawPath(placement.outlineOf(Cell{row, column}, placement.pitch / 20));
    };
    painter.save();
    painter.setClipPath(line);
    painter.setOpacity(0.6);
    painter.setPen(theme.unlitEdge);
    for (int row = 0; row < size.rows; ++row) {
        sliver(row, -1);
        sliver(row, size.columns);
    }
    for (int column = 0; column < size.columns; ++column) {
        sliver(-1, column);
        sliver(size.rows, column);
    }
    if (m_scene.geometry.tile() == Tile::Hexagon) {
        sliver(-1, -1);
        sliver(size.rows, size.columns);
    }
    painter.restore();
    painter.strokePath(line, QPen(theme.trayAccent, 1.5, Qt::DashLine));
}

void BoardFrame::paintLeftovers(QPainter &painter, const Viewport &viewport, const Theme &theme) const
{
    const QRectF board = viewport.boardRect();
    const qreal top = std::min(board.bottom() + 2, m_widget.bottom() - margins().bottom() + 2);
    const std::vector<Grid::Value> &leftovers = m_scene.annotation.leftovers;
    if (top < board.bottom())
        cover(painter, QRectF(0, top - 2, m_widget.width(), margins().bottom()), viewport, theme);
    for (int column = 0; column < std::ssize(leftovers); ++column) {
        const QRectF cell = viewport.rectOf({0, column});
        const bool lit = leftovers[column] != 0;
        const bool roomy = cell.width() >= 2 * pillHeight;
        painter.setPen(lit || !roomy ? QPen(Qt::NoPen) : QPen(theme.unlitEdge, 1, Qt::DashLine));
        painter.setBrush(lit ? QBrush(theme.litDeep) : QBrush());
        const qreal gap = roomy ? 0.16 * cell.width() : 0;
        painter.drawRoundedRect(QRectF(cell.left() + gap, top, cell.width() - 2 * gap, pillHeight), pillHeight / 2,
                                pillHeight / 2);
    }
    if (namesLeftovers()) {
        painter.setPen(theme.trayAccent);
        const QRectF shown = board & m_widget;
        painter.drawText(QRectF(shown.left(), top + pillHeight + 1, shown.width(), m_metrics.height()),
                         Qt::AlignCenter | Qt::TextDontClip, tr("leftovers of the chase"));
    }
}

} // namespace fliptile
