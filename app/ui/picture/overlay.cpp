#include "ui/picture/overlay.h"

#include "ui/paint/tiles.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace fliptile {

namespace {

/// In pixels. A smaller cell has no room for a chip beside what the picture shows.
constexpr qreal smallestCellWithChip = 14;
constexpr QColor shadow(8, 12, 22, 200);

void strokeEdged(QPainter &painter, const QPainterPath &path, const QColor &ink, qreal width,
                 Qt::PenStyle style = Qt::SolidLine)
{
    painter.strokePath(path,
                       QPen(shadow, width + std::min(width + 1, 3.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(ink, width, style, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath closedPath(const QPolygonF &outline)
{
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

void drawBadge(QPainter &painter, QPointF centre, qreal height, const QString &text, const QColor &fill,
               const QColor &ink = Qt::white)
{
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(0.62 * height)));
    painter.setFont(font);
    QRectF box(0, 0, std::max(height, QFontMetricsF(font).horizontalAdvance(text) + height / 3), height);
    box.moveCenter(centre);
    painter.setPen(QPen(Qt::white, 1.2));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, height / 3, height / 3);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

class OverlayPainter
{
public:
    OverlayPainter(QPainter &painter, const Backdrop &backdrop, const Scene &scene, const QTransform &toDevice)
        : m_painter(painter), m_backdrop(backdrop), m_tracing(*backdrop.tracing), m_scene(scene), m_toDevice(toDevice)
    {
        const QRectF visible = painter.viewport();
        for (int index = 0; index < scene.board.size().cellCount(); ++index) {
            const Cell cell = scene.board.size().cellAt(index);
            if (boxOf(cell).intersects(visible))
                (scene.holes.contains(cell) ? m_holes : m_cells).push_back(cell);
        }
    }

    void draw()
    {
        const Theme &theme = Theme::dark();
        for (const Cell cell : m_backdrop.changed) {
            QColor tint = theme.trayAccent;
            tint.setAlpha(90);
            m_painter.fillPath(pathOf(cell), tint);
            strokeEdged(m_painter, pathOf(cell), theme.trayAccent, 1.5, Qt::DashLine);
        }
        // A board of hexagons lies in a parallelogram, whose corners are no part of it.
        for (const Cell cell : m_tracing.isHex() ? std::span<Cell>() : std::span(m_holes))
            drawHole(cell);
        for (const Cell cell : m_tracing.doubtful) {
            strokeEdged(m_painter, pathOf(cell), theme.warning, 2.5, Qt::DotLine);
            if (const QRectF box = boxOf(cell); box.width() >= smallestCellWithChip)
                drawBadge(m_painter, within(box, 0.2, 0.2), badgeHeightFor(box), QStringLiteral("?"), theme.warning,
                          Qt::black);
        }
        for (const Cell cell : m_scene.annotation.marks)
            strokeEdged(m_painter, pathOf(cell), theme.trayAccent, 4);
        drawLinks();
        // While a cell's links are being changed, the plan's rings would hide them.
        for (const Cell cell : m_scene.linksFrom ? std::span<Cell>() : std::span(m_cells))
            drawPresses(cell);
        for (const Cell cell : m_cells)
            drawReading(cell);
        if (m_scene.cursor && m_backdrop.handling == Backdrop::Handling::Cells)
            strokeEdged(m_painter, pathOf(*m_scene.cursor), Qt::white, 2, Qt::DashLine);
    }

private:
    [[nodiscard]] QPainterPath pathOf(Cell cell) const { return closedPath(m_toDevice.map(m_tracing.outlineOf(cell))); }
    /// A square about the cell's centre, as large as its shorter side.
    [[nodiscard]] QRectF boxOf(Cell cell) const
    {
        const QSizeF size = m_toDevice.map(m_tracing.outlineOf(cell)).boundingRect().size();
        QRectF box({}, QSizeF(1, 1) * std::min(size.width(), size.height()));
        box.moveCenter(m_toDevice.map(m_tracing.centreOf(cell)));
        return box;
    }
    static QPointF within(const QRectF &box, qreal across, qreal down)
    {
        return box.topLeft() + QPointF(across, down) * box.width();
    }
    static qreal badgeHeightFor(const QRectF &box) { return std::clamp(0.3 * box.width(), 15.0, 28.0); }

    void drawReading(Cell cell)
    {
        const QRectF box = boxOf(cell);
        const int value = m_scene.board.at(cell);
        if (!m_tracing.grid) {
            if (!m_scene.plan
                && m_scene.annotation.marks != std::vector{cell}) // Beside a plan it would pass for a press.
                strokeEdged(m_painter, pathOf(cell), QColor(255, 255, 255, 200), 1);
            drawBadge(m_painter, within(box, 0.5, 1) + QPointF(0, 0.4 * badgeHeightFor(box)), badgeHeightFor(box),
                      QString::number(value + 1), Theme::dark().tray);
        } else if (box.width() >= smallestCellWithChip) {
            QRectF chip({}, QSizeF(1, 1) * std::clamp(0.26 * box.width(), 8.0, 26.0));
            chip.moveCenter(m_tracing.isHex() ? within(box, 0.72, 0.76) : within(box, 0.82, 0.82));
            drawChip(m_painter, chip, value, m_scene.colors);
        }
    }

    void drawHole(Cell cell)
    {
        const QRectF box = boxOf(cell);
        QPainterPath cross;
        cross.addPolygon(QPolygonF{within(box, 0.38, 0.38), within(box, 0.62, 0.62)});
        cross.addPolygon(QPolygonF{within(box, 0.62, 0.38), within(box, 0.38, 0.62)});
        strokeEdged(m_painter, cross, Qt::lightGray, 1.5);
    }

    void drawPresses(Cell cell)
    {
        const int presses = m_scene.plan ? m_scene.plan->at(cell) : 0;
        if (presses == 0)
            return;
        const QRectF box = boxOf(cell);
        const bool isNext = m_scene.nextCell == cell;
        const qreal radius = (m_tracing.grid ? 0.3 : 0.5) * box.width();
        QPainterPath ring;
        ring.addEllipse(box.center(), radius, radius);
        m_painter.setOpacity(isNext || !m_scene.nextCell ? 1 : 0.3);
        strokeEdged(m_painter, ring, isNext ? Theme::dark().trayAccent : QColor(Qt::white),
                    std::clamp((isNext ? 0.1 : 0.055) * box.width(), 1.0, isNext ? 8.0 : 5.0));
        if (presses > 1) {
            drawBadge(m_painter, box.center() + 0.8 * QPointF(radius, -radius), badgeHeightFor(box),
                      QString::number(presses) + u'×', Theme::light().accent);
        }
        m_painter.setOpacity(1);
    }

    [[nodiscard]] QPainterPath arrowsFrom(Cell source) const
    {
        const Size size = m_scene.board.size();
        const QRectF from = boxOf(source);
        const std::vector<int> &places = m_scene.links[size.indexOf(source)];
        QPainterPath path;
        for (auto link = places.begin(); link != places.end(); ++link) {
            const Cell cell = size.cellAt(*link);
            if (cell == source)
                continue;
            const QRectF to = boxOf(cell);
            const QPointF along = (to.center() - from.center()) / QLineF(from.center(), to.center()).length();
            const QPointF across(-along.y(), along.x());
            const qreal inset = m_tracing.grid ? 0.2 : 0.42;
            // A cell that moves on twice has a second head behind the first.
            const qreal back = 6.0 * static_cast<qreal>(std::count(places.begin(), link, *link));
            const QPointF tip = to.center() - (inset * to.width() + back) * along;
            path.moveTo(from.center() + inset * from.width() * along);
            path.lineTo(tip);
            path.moveTo(tip - 7 * along + 4 * across);
            path.lineTo(tip);
            path.lineTo(tip - 7 * along - 4 * across);
        }
        return path;
    }

    void drawLinks()
    {
        if (m_scene.links.empty() || (!m_backdrop.showsLinks && !m_scene.linksFrom))
            return;
        m_painter.setOpacity(m_scene.linksFrom ? 0.3 : 0.8);
        for (const Cell cell : m_backdrop.showsLinks ? std::span(m_cells) : std::span<Cell>())
            strokeEdged(m_painter, arrowsFrom(cell), Qt::white, 1.2);
        m_painter.setOpacity(1);
        if (const std::optional<Cell> source = m_scene.linksFrom) {
            const int place = m_scene.board.size().indexOf(*source);
            strokeEdged(m_painter, arrowsFrom(*source), Theme::dark().trayAccent, 2.5);
            if (const auto steps = std::ranges::count(m_scene.links[place], place); steps > 0) {
                const QRectF box = boxOf(*source);
                drawBadge(m_painter, within(box, 0.15, 0.15), badgeHeightFor(box), u'+' + QString::number(steps),
                          Theme::light().accent);
            }
        }
    }

    QPainter &m_painter;
    const Backdrop &m_backdrop;
    const Tracing &m_tracing;
    const Scene &m_scene;
    QTransform m_toDevice;
    std::vector<Cell> m_cells; ///< those in view
    std::vector<Cell> m_holes;
};

QPainterPath linesOf(const Placement &grid, const QTransform &toDevice)
{
    const std::optional<QTransform> toPicture = grid.toPicture();
    QPainterPath lines =
        toPicture && grid.isHex ? QPainterPath() : closedPath(QList<QPointF>(grid.corners.begin(), grid.corners.end()));
    const auto add = [&](QLineF line) {
        lines.addPolygon(QPolygonF{toPicture->map(line.p1()), toPicture->map(line.p2())});
    };
    for (int index = 0; toPicture && grid.isHex && index < grid.size.cellCount(); ++index)
        lines.addPath(closedPath(grid.outlineOf(grid.size.cellAt(index))));
    for (int row = 1; toPicture && !grid.isHex && row < grid.size.rows; ++row)
        add(QLineF(0, row, grid.size.columns, row));
    for (int column = 1; toPicture && !grid.isHex && column < grid.size.columns; ++column)
        add(QLineF(column, 0, column, grid.size.rows));
    return toDevice.map(lines);
}

} // namespace

void drawOverlay(QPainter &painter, const Backdrop &backdrop, const Scene &scene, const QTransform &toDevice)
{
    for (int index = 0; index < std::ssize(backdrop.candidates); ++index) {
        const Placement &grid = backdrop.candidates[index];
        strokeEdged(painter, linesOf(grid, toDevice), Theme::dark().trayAccent, 1.2);
        drawBadge(painter, toDevice.map((grid.corners[0] + grid.corners[2]) / 2), 22, QChar(u'A' + index),
                  Theme::light().accent);
    }
    if (backdrop.hasCells())
        OverlayPainter(painter, backdrop, scene, toDevice).draw();
}

void drawCorners(QPainter &painter, const Placement &grid, std::optional<int> chosen, const QTransform &toDevice)
{
    const QColor ink = grid.toPicture() ? Theme::dark().trayAccent : Theme::dark().warning;
    strokeEdged(painter, linesOf(grid, toDevice), ink, 1);
    painter.setPen(QPen(Theme::light().accent, 2));
    for (int corner = 0; corner < std::ssize(grid.corners); ++corner) {
        const qreal radius = corner == chosen ? 8 : 6;
        painter.setBrush(corner == chosen ? ink : QColor(Qt::white));
        painter.drawEllipse(toDevice.map(grid.corners[corner]), radius, radius);
    }
}

void drawCrosshair(QPainter &painter, QPointF point)
{
    QPainterPath path;
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        path.addPolygon(QPolygonF{point + 4 * arm, point + 14 * arm});
    strokeEdged(painter, path, Qt::white, 2);
}

void drawChip(QPainter &painter, const QRectF &square, int value, int colors)
{
    const Theme theme = currentTheme().flattened();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.tray);
    painter.drawRoundedRect(square, square.width() / 5, square.width() / 5);
    Face face;
    face.value = static_cast<Grid::Value>(value);
    face.colors = static_cast<Grid::Value>(colors);
    tiles::drawFace(painter, square, face, theme);
}

} // namespace fliptile
