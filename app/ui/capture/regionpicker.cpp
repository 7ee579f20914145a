#include "ui/capture/regionpicker.h"

#include "ui/board/announcer.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace fliptile {

namespace {

/// Less is a click that slipped.
constexpr int smallestRegion = 16;

} // namespace

RegionPicker::RegionPicker(QScreen &screen, QPixmap still, QRect last)
    : QWidget(nullptr, Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint),
      m_screen(screen.geometry()),
      m_still(std::move(still)),
      m_region(m_screen.contains(last) ? last.translated(-m_screen.topLeft()) : QRect())
{
    setObjectName("regionPicker");
    setWindowTitle(tr("Capture from the screen"));
    setAccessibleDescription(
        tr("Drag over the board, or press Enter for what is framed. The arrow keys move the frame, "
           "and with Shift resize it. Esc cancels."));
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setScreen(&screen);
    setGeometry(m_screen);
}

void RegionPicker::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawPixmap(QRect({}, m_screen.size()), m_still);
    for (const QRect &part : QRegion(rect()) - m_region)
        painter.fillRect(part, QColor(0, 0, 0, 110));
    painter.setPen(QPen(Theme::dark().trayAccent, 2));
    painter.drawRect(m_region.isNull() ? rect() : m_region);
    if (m_anchor)
        return;
    constexpr int flags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
    const QRect words = painter.boundingRect(rect() - (QMargins() + 32), flags, accessibleDescription());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Theme::dark().tray);
    painter.drawRoundedRect(words + (QMargins() + 12), 10, 10);
    painter.setPen(Qt::white);
    painter.drawText(words, flags, accessibleDescription());
}

void RegionPicker::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape)
        return emit cancelled();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        return pick();
    const QPoint step = (event->modifiers().testFlag(Qt::ControlModifier) ? 100 : 10)
                        * QPoint(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                                 int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (step.isNull())
        return;
    const QRect whole({}, m_screen.size());
    const QRect old = m_region.isNull() ? QRect(whole.center() / 2, whole.size() / 2) : m_region;
    const QRect next = whole
                       & (event->modifiers().testFlag(Qt::ShiftModifier) ? old.adjusted(0, 0, step.x(), step.y())
                                                                         : old.translated(step));
    m_region = std::min(next.width(), next.height()) < smallestRegion ? old : next;
    announceFrom(*this, tr("%1 by %2, from %3 across and %4 down")
                            .arg(m_region.width())
                            .arg(m_region.height())
                            .arg(m_region.x())
                            .arg(m_region.y()));
    update();
}

void RegionPicker::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_anchor = event->position().toPoint();
    else
        emit cancelled();
}

void RegionPicker::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_anchor)
        return;
    const QRect dragged = QRect::span(*m_anchor, event->position().toPoint()) & QRect({}, m_screen.size());
    if (std::min(dragged.width(), dragged.height()) >= smallestRegion)
        m_region = dragged;
    update();
}

void RegionPicker::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    if (const std::optional<QPoint> anchor = std::exchange(m_anchor, {});
        anchor && (m_region + (QMargins() + 1)).contains(*anchor) && !m_region.isNull())
        pick();
}

void RegionPicker::closeEvent(QCloseEvent *)
{
    emit cancelled();
}

void RegionPicker::pick()
{
    const QRect region = m_region.isNull() ? QRect({}, m_screen.size()) : m_region;
    const qreal ratio = qreal(m_still.width()) / m_screen.width();
    QImage picture = m_still.copy(QRect(region.topLeft() * ratio, region.size() * ratio)).toImage();
    picture.setDevicePixelRatio(1);
    emit picked(picture, region.translated(m_screen.topLeft()));
}

} // namespace fliptile
