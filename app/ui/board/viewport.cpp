#include "ui/board/viewport.h"

#include <algorithm>

namespace fliptile {

namespace {

/// In the widget's units.
constexpr qreal largestFittedCell = 170;
constexpr qreal largestZoomedCell = 220;
constexpr qreal comfortableCell = 40;
constexpr qreal padding = 3;
constexpr qreal paddingOfTinyCells = 12; ///< room for the marks that are drawn larger than their cells

} // namespace

void Viewport::setBoardSize(Size size)
{
    if (std::exchange(m_board, size) != size)
        fit();
}

void Viewport::setWidget(QSizeF size, qreal pixelRatio)
{
    m_pixels = size * pixelRatio;
    m_pixelRatio = pixelRatio;
}

Placement Viewport::placement() const
{
    return Placement::around(centre(), QRectF({}, m_pixels).center(), pitch());
}

Cell Viewport::cellAt(QPointF point) const
{
    return placement().cellAt(point * m_pixelRatio);
}

QRectF Viewport::rectOf(Cell cell) const
{
    const QRectF pixels = placement().rectOf(cell);
    return {pixels.topLeft() / m_pixelRatio, pixels.size() / m_pixelRatio};
}

QRectF Viewport::boardRect() const
{
    return rectOf({0, 0}) | rectOf({m_board.rows - 1, m_board.columns - 1});
}

qreal Viewport::fittedWidth(QSizeF widgetSize) const
{
    constexpr qreal spaceAroundTiles = 0.1;
    return fittedPitch(widgetSize * m_pixelRatio) * (m_board.columns - spaceAroundTiles) / m_pixelRatio;
}

bool Viewport::isCrowded() const
{
    return fittedPitch() < comfortableCell * m_pixelRatio;
}

void Viewport::zoom(qreal factor, QPointF anchor)
{
    const Placement before = placement();
    const QPointF pixel = anchor * m_pixelRatio;
    const QPointF held = (pixel - before.origin) / before.pitch;
    const qreal wanted = std::min(pitch() * factor, largestPitch());
    m_zoomedPitch = wanted > fittedPitch() * 1.001 ? wanted / m_pixelRatio : 0;
    m_centre = held + (QRectF({}, m_pixels).center() - pixel) / placement().pitch;
}

void Viewport::pan(QPointF distance)
{
    m_centre = centre() - distance * m_pixelRatio / placement().pitch;
}

void Viewport::reveal(Cell cell)
{
    const QSizeF widget = m_pixels / m_pixelRatio;
    const QRectF rect = rectOf(cell);
    const auto shortfall = [](qreal from, qreal to, qreal extent) {
        const qreal margin = std::clamp((extent - (to - from)) / 2, 0.0, std::max(to - from, 2 * paddingOfTinyCells));
        return std::max(0.0, margin - from) - std::max(0.0, to + margin - extent);
    };
    pan({shortfall(rect.left(), rect.right(), widget.width()), shortfall(rect.top(), rect.bottom(), widget.height())});
}

qreal Viewport::fittedPitch(QSizeF pixels) const
{
    const auto within = [&](qreal margin) {
        const QRectF area({}, pixels.shrunkBy(QMarginsF(margin, margin, margin, margin) * m_pixelRatio));
        return Placement::fitted(m_board, area, largestFittedCell * m_pixelRatio).pitch;
    };
    const qreal roomy = within(padding);
    return roomy < 2 * Placement::smallestTile * m_pixelRatio ? within(paddingOfTinyCells) : roomy;
}

qreal Viewport::largestPitch() const
{
    return largestZoomedCell * m_pixelRatio;
}

QPointF Viewport::centre() const
{
    // A side that fits is centred, and one that does not may be panned until its edge is a little way in.
    const qreal cell = Placement::around({}, {}, pitch()).pitch;
    const auto kept = [&](qreal wanted, int cells, qreal pixels) {
        const qreal half = (pixels / 2 - paddingOfTinyCells * m_pixelRatio) / cell;
        return !isZoomed() || 2 * half >= cells ? cells / 2.0 : std::clamp(wanted, half, cells - half);
    };
    return {kept(m_centre.x(), m_board.columns, m_pixels.width()), kept(m_centre.y(), m_board.rows, m_pixels.height())};
}

} // namespace fliptile
