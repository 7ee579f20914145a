#include "ui/picture/pictureboard.h"

#include "ui/words/texts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace fliptile {

namespace {

using Handling = Backdrop::Handling;

constexpr qreal trayMargin = 10;
constexpr qreal grabRadius = 14;
constexpr qreal pictureZoomStep = 1.5;
constexpr qreal mostZoom = 24;

QPointF clampedTo(const QRectF &area, QPointF point)
{
    return {std::clamp(point.x(), area.left(), area.right()), std::clamp(point.y(), area.top(), area.bottom())};
}

bool choosesByKey(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

PictureBoard::PictureBoard() : BoardWidget(Gesture::Paint)
{
    connect(this, &BoardWidget::cursorPlaced, this, [this] {
        if (m_backdrop && m_backdrop->hasCells())
            keepInView(m_backdrop->tracing->centreOf(cursorCell()));
    });
}

void PictureBoard::present(Scene scene, std::optional<Backdrop> backdrop)
{
    // Nothing may ask where a cell is while the scene and the backdrop disagree.
    const std::optional<Backdrop> old = std::exchange(m_backdrop, std::nullopt);
    if (scene.board.size() == this->scene().board.size())
        m_backdrop = backdrop;
    setStrokeButtons(backdrop ? Qt::NoButton : Qt::LeftButton);
    setScene(std::move(scene));
    m_backdrop = std::move(backdrop);
    if (!m_backdrop || !old || old->handling != m_backdrop->handling) {
        m_grip.reset();
        m_crosshair.reset();
        m_hasMovedCorner = false;
    }
    if (!m_backdrop)
        return unsetCursor();
    // The view holds still under a drag, and a corner does not jump back to where an earlier reading had it.
    if (!m_grip) {
        const std::optional<Placement> &grid = m_backdrop->tracing->grid;
        if (grid && (!old || old->tracing->grid != grid || !m_hasMovedCorner))
            m_grid = *grid;
        frame();
    }
}

void PictureBoard::frame()
{
    const Tracing &tracing = *m_backdrop.value().tracing;
    QRectF framed = tracing.picture.rect();
    if (handles(Handling::Corners))
        framed |= QPolygonF(QList<QPointF>(m_grid.corners.begin(), m_grid.corners.end())).boundingRect();
    else if (tracing.grid)
        framed = tracing.surroundings(scene().holes);
    if (std::exchange(m_framed, framed) != framed)
        zoomToFit();
}

QTransform PictureBoard::toWidget() const
{
    const QRectF room = QRectF(rect()) - (QMarginsF() + trayMargin);
    const qreal scale = m_zoom
                        * std::max(1e-6, std::min(room.width() / std::max(m_framed.width(), 1.0),
                                                  room.height() / std::max(m_framed.height(), 1.0)));
    return QTransform()
        .translate(room.center().x(), room.center().y())
        .scale(scale, scale)
        .translate(-m_centre.x(), -m_centre.y());
}

std::optional<Cell> PictureBoard::cellAt(QPointF point) const
{
    return m_backdrop ? m_backdrop->tracing->cellAt(toPicture(point)) : BoardWidget::cellAt(point);
}

QRectF PictureBoard::rectOf(Cell cell) const
{
    if (!m_backdrop)
        return BoardWidget::rectOf(cell);
    return m_backdrop->hasCells() ? toWidget().map(m_backdrop->tracing->outlineOf(cell)).boundingRect() : rect();
}

QString PictureBoard::spokenState(Cell cell) const
{
    if (!m_backdrop)
        return {};
    if (!m_backdrop->hasCells())
        return tr("Your picture, with no lights yet. The arrow keys move a crosshair, and Space places a light");
    const int value = scene().board.at(cell);
    QStringList parts{m_backdrop->tracing->grid ? Texts::color(value, scene().colors) : tr("state %1").arg(value + 1)};
    if (std::ranges::count(m_backdrop->tracing->doubtful, cell) > 0)
        parts << tr("doubtful");
    if (std::ranges::count(m_backdrop->changed, cell) > 0)
        parts << tr("changed");
    return parts.join(tr(", "));
}

bool PictureBoard::isZoomed() const
{
    return m_backdrop ? m_zoom > 1 : BoardWidget::isZoomed();
}

bool PictureBoard::canZoomIn() const
{
    return m_backdrop ? m_zoom < mostZoom : BoardWidget::canZoomIn();
}

void PictureBoard::zoomBy(int steps)
{
    if (!m_backdrop)
        return BoardWidget::zoomBy(steps);
    const QPointF held = handles(Handling::Corners) ? toWidget().map(m_grid.corners[m_corner])
                         : m_crosshair              ? toWidget().map(*m_crosshair)
                                                    : rectOf(cursorCell()).center();
    zoomAround(clampedTo(rect(), held), std::pow(pictureZoomStep, steps));
}

void PictureBoard::zoomToFit()
{
    m_zoom = 1;
    m_centre = m_framed.center();
    BoardWidget::zoomToFit();
}

void PictureBoard::zoomAround(QPointF point, qreal factor)
{
    const QPointF held = toPicture(point);
    m_zoom = m_zoom * factor < 1.001 ? 1 : std::min(m_zoom * factor, mostZoom);
    lookAt(m_centre + held - toPicture(point));
    emit viewChanged();
}

void PictureBoard::lookAt(QPointF centre)
{
    const QSizeF half = m_framed.size() / m_zoom / 2;
    m_centre = m_zoom > 1
                   ? clampedTo(m_framed.adjusted(half.width(), half.height(), -half.width(), -half.height()), centre)
                   : m_framed.center();
    update();
}

void PictureBoard::keepInView(QPointF point)
{
    const QRectF inner = QRectF(rect()) - (QMarginsF() + std::min(width(), height()) / 8.0);
    if (!m_grip)
        lookAt(m_centre + point - toPicture(clampedTo(inner, toWidget().map(point))));
}

void PictureBoard::paintEvent(QPaintEvent *event)
{
    if (!m_backdrop)
        return BoardWidget::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().tray);
    painter.drawRoundedRect(rect(), 13, 13);
    drawPicture(painter);
    drawOverlay(painter, *m_backdrop, scene(), toWidget());
    if (handles(Handling::Corners))
        drawCorners(painter, m_grid, hasFocus() ? std::optional(m_corner) : std::nullopt, toWidget());
    if (m_crosshair && hasFocus())
        drawCrosshair(painter, toWidget().map(*m_crosshair));
}

void PictureBoard::drawPicture(QPainter &painter)
{
    // Painted straight from a large screenshot, thin lines would drop out, so the part in view is scaled once.
    const QImage &picture = m_backdrop.value().tracing->picture;
    const QRectF room = QRectF(rect()) - (QMarginsF() + trayMargin);
    const QRect area = (toWidget().inverted().mapRect(room) & m_framed).toAlignedRect() & picture.rect();
    const QRectF place = toWidget().mapRect(QRectF(area));
    const QSize pixels = (place.size() * devicePixelRatioF()).toSize().boundedTo(area.size());
    if (m_scaled.picture != picture.cacheKey() || m_scaled.area != area || m_scaled.image.size() != pixels) {
        m_scaled = {picture.cacheKey(), area,
                    picture.copy(area).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)};
    }
    painter.save();
    painter.setClipRect(room);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toWidget().m11() < 3);
    painter.drawImage(place, m_scaled.image);
    painter.restore();
}

void PictureBoard::keyPressEvent(QKeyEvent *event)
{
    if (!m_backdrop)
        return BoardWidget::keyPressEvent(event);
    const int key = event->key();
    const QPointF direction(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                            int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    const QPointF step = direction * (event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1) / toWidget().m11();
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ShiftModifier))
        return lookAt(m_centre + step * std::min(width(), height()) / 4);
    if (handles(Handling::Corners) ? moveCornerByKey(*event, 2 * step)
                                   : handles(Handling::Lights) && moveCrosshairByKey(*event, 6 * step))
        return;
    if (!m_backdrop->hasCells())
        QWidget::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): there is no cell for a cursor.
    else if (key == Qt::Key_Delete)
        emit removalWanted(cursorCell());
    else if (key == Qt::Key_Backspace)
        emit marked(cursorCell());
    else
        BoardWidget::keyPressEvent(event);
}

bool PictureBoard::moveCornerByKey(const QKeyEvent &event, QPointF step)
{
    if (choosesByKey(event)) {
        m_corner = (m_corner + 1) % static_cast<int>(m_grid.corners.size());
        m_hasMovedCorner = false;
        announce(std::array{tr("Top left corner"), tr("Top right corner"), tr("Bottom right corner"),
                            tr("Bottom left corner")}[m_corner]);
    } else if (!step.isNull()) {
        moveCorner(m_grid.corners[m_corner] + step, !m_hasMovedCorner);
    } else {
        return false;
    }
    keepInView(m_grid.corners[m_corner]);
    return true;
}

bool PictureBoard::moveCrosshairByKey(const QKeyEvent &event, QPointF step)
{
    if (step.isNull() && !choosesByKey(event))
        return false;
    const std::shared_ptr<const Tracing> tracing = m_backdrop.value().tracing;
    const QRectF whole = tracing->picture.rect();
    const QPointF start =
        m_crosshair.value_or(m_backdrop->hasCells() ? tracing->centreOf(cursorCell()) : whole.center());
    const QPointF point = clampedTo(whole, start + step);
    const std::optional<Cell> light = tracing->cellAt(point);
    if (light)
        setCursorCell(*light);
    m_crosshair = point;
    keepInView(point);
    if (step.isNull() && !event.isAutoRepeat() && light) {
        emit chosen(*light);
    } else if (step.isNull() && !event.isAutoRepeat()) {
        emit pointChosen(point);
    } else {
        announce(light ? scene().geometry.title(*light)
                       : tr("%1% across, %2% down")
                             .arg(qRound(100 * point.x() / whole.width()))
                             .arg(qRound(100 * point.y() / whole.height())));
    }
    return true;
}

void PictureBoard::mousePressEvent(QMouseEvent *event)
{
    if (m_backdrop && event->button() == Qt::LeftButton) {
        const QPointF point = event->position();
        m_grip = Grip{point, cornerNear(point), handles(Handling::Lights) ? cellAt(point) : std::nullopt};
        m_corner = m_grip->corner.value_or(m_corner);
        m_crosshair.reset();
        update();
    }
    BoardWidget::mousePressEvent(event);
}

void PictureBoard::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (!event->buttons().testFlag(Qt::LeftButton))
        m_grip.reset();
    if (!m_grip) {
        if (m_backdrop)
            setCursor(cornerNear(point)                             ? Qt::SizeAllCursor
                      : handles(Handling::Lights) && !cellAt(point) ? Qt::CrossCursor
                                                                    : Qt::ArrowCursor);
        return BoardWidget::mouseMoveEvent(event);
    }
    const Grip grip = *m_grip;
    const bool isFar = (point - grip.point).manhattanLength() >= QApplication::startDragDistance();
    if (!grip.hasMoved && !grip.corner && !(isFar && (grip.light || isZoomed())))
        return;
    m_grip->hasMoved = true;
    m_grip->point = point;
    if (grip.corner)
        moveCorner(toPicture(point), !grip.hasMoved);
    else if (grip.light)
        emit lightMoved(*grip.light, toPicture(point), !grip.hasMoved);
    else
        lookAt(m_centre + toPicture(grip.point) - toPicture(point));
}

void PictureBoard::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Grip> grip = event->button() == Qt::LeftButton ? std::exchange(m_grip, {}) : std::nullopt;
    if (!grip || (!grip->hasMoved && !grip->corner && cellAt(grip->point)))
        BoardWidget::mouseReleaseEvent(event);
    else if (!grip->hasMoved && !grip->corner)
        emit pointChosen(toPicture(grip->point));
}

void PictureBoard::wheelEvent(QWheelEvent *event)
{
    if (!m_backdrop)
        BoardWidget::wheelEvent(event);
    else if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        lookAt(m_centre - QPointF(event->pixelDelta()) / toWidget().m11());
    else
        zoomAround(event->position(), std::pow(pictureZoomStep, event->angleDelta().y() / 240.0));
}

std::optional<int> PictureBoard::cornerNear(QPointF point) const
{
    const auto distance = [&](QPointF corner) { return QLineF(toWidget().map(corner), point).length(); };
    const auto *nearest = &*std::ranges::min_element(m_grid.corners, {}, distance);
    return handles(Handling::Corners) && distance(*nearest) <= grabRadius
               ? std::optional(static_cast<int>(nearest - m_grid.corners.data()))
               : std::nullopt;
}

void PictureBoard::moveCorner(QPointF to, bool isFirst)
{
    // A board may be cut off by the picture's edge, so a corner can go some way past that.
    const QRectF whole = m_backdrop.value().tracing->picture.rect();
    m_grid.corners[m_corner] = clampedTo(whole + (QMarginsF() + std::max(whole.width(), whole.height()) / 2), to);
    m_hasMovedCorner = true;
    if (m_grid.toPicture())
        emit gridMoved(m_grid, isFirst);
    update();
}

} // namespace fliptile
