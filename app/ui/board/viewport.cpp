#include "ui/board/viewport.h"

#include <algorithm>

namespace fliptile {

namespace {

/// In the widget's units.
constexpr qreal largestFittedCell = 260;
constexpr qreal largestZoomedCell = 300;
constexpr qreal comfortableCell = 40;
constexpr qreal paddingOfTinyCells = 12; ///< room for the marks that are drawn larger than their cells

} // namespace

void Viewport::setGeometry(const Geometry &geometry)
{
    if (std::exchange(m_geometry, geometry).size() != geometry.size())
        fit();
}

void Viewport::setWidget(QSizeF size, const QMarginsF &margins, qreal pixelRatio)
{
    m_area = QRectF({}, size * pixelRatio).marginsRemoved(margins * pixelRatio);
    m_pixelRatio = pixelRatio;
}

BoardPlacement Viewport::placement() const
{
    return BoardPlacement::around(m_geometry, centre(), middle(), pitch());
}

BoardPlacement Viewport::inWidget() const
{
    const BoardPlacement pixels = placement();
    return {m_geometry, pixels.origin / m_pixelRatio, pixels.pitch / m_pixelRatio};
}

bool Viewport::isCrowded() const
{
    return fittedPitch() < comfortableCell * m_pixelRatio;
}

void Viewport::zoom(qreal factor, QPointF anchor)
{
    const QPointF pixel = anchor * m_pixelRatio;
    const QPointF held = placement().toBoard(pixel);
    const qreal wanted = std::min(pitch() * factor, largestPitch());
    m_zoomedPitch = wanted > fittedPitch() * 1.001 ? wanted / m_pixelRatio : 0;
    m_centre = held + (middle() - pixel) / placement().pitch;
}

void Viewport::pan(QPointF distance)
{
    m_centre = centre() - distance * m_pixelRatio / placement().pitch;
}

void Viewport::reveal(Cell cell)
{
    const QSizeF widget = m_area.size() / m_pixelRatio;
    const QRectF rect = rectOf(cell).translated(-m_area.topLeft() / m_pixelRatio);
    const auto shortfall = [](qreal from, qreal to, qreal extent) {
        const qreal margin = std::clamp((extent - (to - from)) / 2, 0.0, std::max(to - from, 2 * paddingOfTinyCells));
        return std::max(0.0, margin - from) - std::max(0.0, to + margin - extent);
    };
    pan({shortfall(rect.left(), rect.right(), widget.width()), shortfall(rect.top(), rect.bottom(), widget.height())});
}

qreal Viewport::fittedPitch() const
{
    return BoardPlacement::fitted(m_geometry, m_area, largestFittedCell * m_pixelRatio).pitch;
}

QPointF Viewport::middle() const
{
    return m_area.center().toPoint();
}

qreal Viewport::largestPitch() const
{
    return largestZoomedCell * m_pixelRatio;
}

QPointF Viewport::centre() const
{
    // A side that fits is centred, and one that does not may be panned until its edge is a little way in.
    const qreal cell = BoardPlacement::around(m_geometry, {}, {}, pitch()).pitch;
    const auto kept = [&](qreal wanted, qreal from, qreal to, qreal pixels) {
        const qreal half = (pixels / 2 - paddingOfTinyCells * m_pixelRatio) / cell;
        return !isZoomed() || from + half >= to - half ? (from + to) / 2 : std::clamp(wanted, from + half, to - half);
    };
    const QRectF bounds = m_geometry.bounds();
    return {kept(m_centre.x(), bounds.left(), bounds.right(), m_area.width()),
            kept(m_centre.y(), bounds.top(), bounds.bottom(), m_area.height())};
}

} // namespace fliptile
