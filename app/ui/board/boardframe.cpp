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
    if (!m_scene.annotation.leftovers.empty())
        paintLeftovers(painter, viewport, theme);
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
    if (top > board.top() + 1)
        cover(painter, QRectF(0, 0, m_widget.width(), top), viewport, theme);
    if (left > board.left() + 1)
        cover(painter, QRectF(0, 0, left, m_widget.height()), viewport, theme);

    const qreal pitch = viewport.rectOf({0, 0}).width();
    const int stride = strideFor(
        pitch, std::max(m_metrics.height() * 0.8, m_metrics.horizontalAdvance(QString::number(size.columns)) + 3));
    painter.setPen(theme.trayText);
    for (int number = stride; number <= std::max(size.rows, size.columns); number += stride) {
        const QPointF middle = viewport.rectOf({number - 1, number - 1}).center();
        if (number <= size.columns && middle.x() > left && middle.x() < m_widget.right())
            painter.drawText(QRectF(middle.x() - 50, 0, 100, top), Qt::AlignHCenter | Qt::AlignBottom,
                             QString::number(number));
        if (number <= size.rows && middle.y() > top && middle.y() < m_widget.bottom())
            painter.drawText(QRectF(0, middle.y() - 50, left - pad / 2, 100), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(number));
    }
}

void BoardFrame::paintSeams(QPainter &painter, const Viewport &viewport, const Theme &theme) const
{
    // Past each edge shows a sliver of the cells on the opposite side, which are what a press reaches there.
    const auto [rows, columns] = m_scene.board.size();
    const QRectF outer = viewport.boardRect().marginsAdded(QMarginsF() + (seam() - 4));
    const auto sliver = [&](Cell beyond, Cell same) {
        if (m_scene.holes.contains(same))
            return;
        const QRectF cell = viewport.rectOf(beyond);
        const qreal gap = cell.width() / 20;
        painter.setBrush(theme.fillOf(m_scene.board.at(same), m_scene.colors));
        painter.drawRoundedRect(cell.adjusted(gap, gap, -gap, -gap), 3 * gap, 3 * gap);
    };
    painter.save();
    painter.setClipRect(outer);
    painter.setOpacity(0.6);
    painter.setPen(theme.unlitEdge);
    for (int row = 0; row < rows; ++row) {
        sliver({row, -1}, {row, columns - 1});
        sliver({row, columns}, {row, 0});
    }
    for (int column = 0; column < columns; ++column) {
        sliver({-1, column}, {rows - 1, column});
        sliver({rows, column}, {0, column});
    }
    painter.restore();
    painter.setPen(QPen(theme.trayAccent, 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(outer, 6, 6);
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
