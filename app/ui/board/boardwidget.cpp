#include "ui/board/boardwidget.h"

#include "ui/board/boardframe.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace fliptile {

namespace {

constexpr qreal zoomStep = 1.5;

std::optional<QPoint> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

} // namespace

BoardWidget::BoardWidget(Gesture gesture, QWidget *parent)
    : QWidget(parent),
      m_gesture(gesture),
      m_strokeButtons(gesture == Gesture::Paint ? Qt::LeftButton : Qt::NoButton),
      m_animation([this] {
          showAnimation();
          update();
      })
{
    setObjectName("board");
    setFont(fontFor(LabelLook::Aside, font()));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // Left disabled, an input method such as a Chinese one passes the letter keys straight through.
    setAttribute(Qt::WA_InputMethodEnabled, false);
}

void BoardWidget::setScene(Scene scene)
{
    if (scene.board.size() != m_scene.board.size())
        return startScene(std::move(scene));
    if (scene.colors != m_scene.colors)
        m_animation.finish();
    const Scene before = std::exchange(m_scene, std::move(scene));
    if (m_animated && isVisible() && before.colors == m_scene.colors)
        m_animation.flipChanges(before.board, m_scene.board);
    takeGeometry();
    showAnimation();
    fitViewport();
    emit sceneChanged(before);
    updateView();
}

void BoardWidget::startScene(Scene scene)
{
    m_animation.finish();
    m_scene = std::move(scene);
    takeGeometry();
    fitViewport();
    m_viewport.fit();
    m_cursor = m_scene.geometry.firstCell();
    m_hovered.reset();
    m_drag.reset(); // A button that went down on the old board chooses nothing on the new.
    emit sceneStarted();
    updateGeometry();
    updateView();
}

void BoardWidget::setAnimated(bool animated)
{
    m_animated = animated;
    if (!animated) {
        m_animation.finish();
        showAnimation();
        update();
    }
}

void BoardWidget::celebrate(Cell from)
{
    if (m_animated)
        m_animation.sendWave(m_scene.geometry, from);
}

void BoardWidget::setCursorCell(Cell cell)
{
    m_viewport.reveal(cell);
    placeCursor(cell);
}

void BoardWidget::moveCursor(int down, int right)
{
    m_usingKeys = true;
    m_cursorShown = true;
    m_hovered.reset();
    setCursorCell(m_scene.geometry.step(m_cursor, down, right));
}

void BoardWidget::zoomBy(int steps)
{
    const QPointF cursor = m_viewport.rectOf(m_cursor).center();
    const bool cursorInView = QRectF(rect()).contains(cursor);
    m_viewport.zoom(std::pow(zoomStep, steps), cursorInView ? cursor : QRectF(rect()).center());
    if (cursorInView)
        m_viewport.reveal(m_cursor);
    hover(std::nullopt);
}

void BoardWidget::zoomToFit()
{
    m_viewport.fit();
    hover(std::nullopt);
}

void BoardWidget::reveal(Cell cell)
{
    m_viewport.reveal(cell);
    updateView();
}

void BoardWidget::announce(const QString &text)
{
    m_announcement = text;
    emit announced(text);
}

bool BoardWidget::event(QEvent *event)
{
    const bool handled = QWidget::event(event);
    switch (event->type()) {
    case QEvent::Resize:
        fitViewport();
        updateView();
        break;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            m_cursorShown = true;
        emit cursorPlaced();
        updateView();
        break;
    case QEvent::FocusOut:
        updateView();
        break;
    case QEvent::Leave:
        hover(std::nullopt);
        break;
    default:
        break;
    }
    return handled;
}

void BoardWidget::paintEvent(QPaintEvent *event)
{
    // The ratio changes with no resize when the window moves to another screen.
    const qreal ratio = devicePixelRatioF();
    fitViewport();
    QPainter painter(this);
    const BoardFrame frame(m_scene, font(), size());
    frame.paintBelow(painter, m_viewport, currentTheme());
    painter.scale(1 / ratio, 1 / ratio);
    const QRectF exposed(QPointF(event->rect().topLeft()) * ratio, QSizeF(event->rect().size()) * ratio);
    m_painter.paint(painter, m_scene, currentTheme(), m_viewport.placement(), exposed, ratio);
    painter.resetTransform();
    frame.paintAbove(painter, m_viewport, currentTheme());
    drawScrollMarks(painter);
}

void BoardWidget::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const std::optional<QPoint> direction = directionOf(key);
    const int stride = event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1;
    if (direction && event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_viewport.pan(-QPointF(direction->x() * width(), direction->y() * height()) / 4);
        hover(std::nullopt);
    } else if (direction) {
        moveCursor(direction->y() * stride, direction->x() * stride);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        const int far = (key == Qt::Key_Home ? -1 : 1) * m_scene.board.size().cellCount();
        moveCursor(stride > 1 ? far : 0, far);
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        moveCursor(0, 0);
        if (!event->isAutoRepeat())
            emit chosen(m_cursor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

// Qt passes the second press of a double click here too, so no fast click is lost.
void BoardWidget::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Cell> cell = cellAt(event->position());
    m_drag = Drag{event->button(), event->position(), cell, m_strokeButtons.testFlag(event->button())};
    m_usingKeys = false;
    m_cursorShown = false;
    if (m_drag->isStroke) {
        if (!cell)
            return m_drag.reset();
        report(event->button(), *cell);
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_drag && !event->buttons().testFlag(m_drag->button))
        m_drag.reset();
    if (m_drag && m_drag->isStroke) {
        continueStroke(point);
    } else if (m_drag && m_viewport.isZoomed()) {
        const QPointF distance = point - m_drag->point;
        m_drag->panning = m_drag->panning || distance.manhattanLength() >= QApplication::startDragDistance();
        if (m_drag->panning) {
            m_viewport.pan(distance);
            m_drag->point = point;
            setCursor(Qt::ClosedHandCursor);
            update();
        }
    }
    m_usingKeys = false;
    hover(point);
}

void BoardWidget::mouseReleaseEvent(QMouseEvent *event)
{
    unsetCursor();
    if (!m_drag || m_drag->button != event->button())
        return;
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    const bool inside = QRectF(rect()).contains(event->position());
    if (!drag.isStroke && !drag.panning && inside && cellAt(event->position()) == drag.cell && drag.cell)
        report(drag.button, *drag.cell);
}

void BoardWidget::report(Qt::MouseButton button, Cell cell)
{
    placeCursor(cell);
    if (button == Qt::LeftButton)
        emit chosen(cell);
    else if (button == Qt::RightButton)
        emit marked(cell);
    else if (button == Qt::MiddleButton)
        emit markedAround(cell);
}

void BoardWidget::wheelEvent(QWheelEvent *event)
{
    // A wheel zooms, though not by a stray turn on a board that already fits well; a touchpad's scrolling pans.
    const bool forced = event->modifiers().testFlag(Qt::ControlModifier);
    const QPointF turned = event->angleDelta();
    if (!forced && event->modifiers().testFlag(Qt::ShiftModifier))
        m_viewport.pan(QPointF(turned.x() + turned.y(), 0) / 2);
    else if (!forced && (event->phase() != Qt::NoScrollPhase || event->angleDelta().y() == 0))
        m_viewport.pan(event->pixelDelta().isNull() ? turned / 2 : QPointF(event->pixelDelta()));
    else if (forced || m_viewport.isCrowded() || m_viewport.isZoomed())
        m_viewport.zoom(std::pow(zoomStep, turned.y() / 240), event->position());
    update();
    hover(event->position());
    emit viewChanged();
}

void BoardWidget::placeCursor(Cell cell)
{
    if (std::exchange(m_cursor, cell) != cell) {
        m_announcement.clear();
        emit cursorPlaced();
    }
    updateView();
}

void BoardWidget::hover(std::optional<QPointF> point)
{
    const std::optional<Cell> cell = point ? cellAt(*point) : std::nullopt;
    if (std::exchange(m_hovered, cell) != cell || !point)
        updateView();
}

void BoardWidget::continueStroke(QPointF to)
{
    // A fast drag skips cells between two events, so the stroke follows the straight line between their centres.
    const BoardPlacement placement = m_viewport.inWidget();
    const auto centred = [&placement](QPointF point) {
        const std::optional<Cell> cell = placement.cellAt(point);
        return cell ? placement.geometry.centre(*cell) : placement.toBoard(point);
    };
    const QPointF from = centred(std::exchange(m_drag->point, to));
    const QPointF line = centred(to) - from;
    const qreal stride = placement.geometry.tile() == Tile::Square ? 1 : 0.7;
    const qreal length = std::max(std::abs(line.x()), std::abs(line.y())) / stride;
    const int steps = static_cast<int>(std::ceil(std::min<qreal>(length, 4 * maxSide)));
    std::vector<Cell> cells;
    for (int step = 1; step <= steps; ++step) {
        const std::optional<Cell> cell = placement.geometry.cellAt(from + line * step / steps);
        if (std::exchange(m_drag->cell, cell) != cell && cell)
            cells.push_back(*cell);
    }
    if (cells.empty())
        return;
    placeCursor(cells.back());
    emit strokeReached(cells);
}

void BoardWidget::takeGeometry()
{
    if (m_gesture == Gesture::Paint)
        m_scene.geometry = m_scene.geometry.withEveryPlace();
    m_viewport.setGeometry(m_scene.geometry);
    if (!m_scene.geometry.shows(m_cursor))
        m_cursor = m_scene.geometry.firstCell();
    if (m_hovered && !m_scene.geometry.shows(*m_hovered))
        m_hovered.reset();
}

void BoardWidget::fitViewport()
{
    m_viewport.setWidget(size(), BoardFrame(m_scene, font(), size()).margins(), devicePixelRatioF());
}

void BoardWidget::showAnimation()
{
    m_scene.flips = m_animation.flips();
    m_scene.wave = m_animation.wave();
}

void BoardWidget::updateView()
{
    const bool pointing = m_hovered || (m_usingKeys && hasFocus());
    m_scene.preview = pointing ? previewOf(pointedCell()) : std::vector<Cell>();
    if (m_previewer)
        m_scene.linksFrom = m_scene.preview.empty() ? std::nullopt : std::optional(pointedCell());
    m_scene.cursor = hasFocus() && m_cursorShown ? std::optional(m_cursor) : std::nullopt;
    update();
    emit viewChanged();
}

void BoardWidget::drawScrollMarks(QPainter &painter) const
{
    if (!m_viewport.isZoomed())
        return;
    const QRectF board = m_viewport.boardRect();
    const QRectF shown = board & QRectF(rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentTheme().tray, 1.5));
    painter.setBrush(currentTheme().trayAccent);
    constexpr qreal room = BoardFrame::scrollMarkRoom;
    constexpr qreal thickness = room - 1;
    const auto span = [](qreal offset, qreal length, qreal whole, int extent) {
        const qreal mark = std::max(24.0, length / whole * extent);
        return std::pair(offset / (whole - length) * (extent - mark), mark);
    };
    if (board.width() > width()) {
        const auto [left, length] = span(shown.left() - board.left(), shown.width(), board.width(), width());
        painter.drawRoundedRect(QRectF(left, height() - room, length, thickness), thickness / 2, thickness / 2);
    }
    if (board.height() > height()) {
        const auto [top, length] = span(shown.top() - board.top(), shown.height(), board.height(), height());
        painter.drawRoundedRect(QRectF(width() - room, top, thickness, length), thickness / 2, thickness / 2);
    }
}

} // namespace fliptile
