#include "ui/paint/tiles.h"

#include "game/play/result.h"
#include "ui/paint/cellunits.h"
#include "ui/paint/cluemarks.h"
#include "ui/paint/marks.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace fliptile::tiles {

namespace {

void drawTile(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme)
{
    const int value = face.value;
    if (face.isHole) {
        painter.setBrush(mixed(theme.tray, theme.unlitEdge, 0.5F));
        painter.drawEllipse(square(atLeast(1, 3, cell)));
    } else if (face.isSwitch) {
        painter.setPen(QPen(theme.unlitEdge, atLeast(1, 2.2, cell)));
        painter.drawEllipse(square(switchRadius));
    } else if (value > 0 && face.colors > 3) {
        painter.setBrush(theme.fillOf(value, face.colors));
        painter.drawPath(tilePath(face.tile, 45, 16));
    } else if (value == 1) {
        QBrush fill = theme.litDeep;
        if (theme.litLight != theme.litDeep) {
            QGradient shading = theme.lamps ? QGradient(QRadialGradient(0, -14, 66)) : QLinearGradient(0, -45, 0, 45);
            shading.setStops({{0, theme.litLight}, {1, theme.litDeep}});
            fill = shading;
        }
        painter.setBrush(fill);
        painter.drawPath(tilePath(face.tile, 45, 16));
    } else {
        // A diamond alone would not show that it is a hexagon or a disc, so there it lies on an unlit one.
        if (value == 0 || face.tile != Tile::Square) {
            painter.setBrush(theme.unlit);
            painter.setPen(QPen(theme.unlitEdge, atLeast(1, 1.4, cell)));
            painter.drawPath(tilePath(face.tile, face.tile == Tile::Square ? 40.5 : 42.5, 13));
        }
        if (value != 0) {
            // On a dial it leaves room for the pointer.
            const qreal half = face.tile == Tile::Square ? 36 : face.tile == Tile::Hexagon ? 31 : 23;
            const QPainterPath diamond = tilePath(Tile::Square, half, half / 4);
            painter.fillPath(QTransform().rotate(45).map(diamond), theme.third);
        }
    }
}

/// A disc with more than two colours is a dial. Its pointer starts at the top and turns clockwise, a stop to a colour.
void drawPointer(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme)
{
    const CellUnits units(painter, cell);
    const bool isFilled = face.value == 1 || (face.value > 0 && face.colors > 3);
    const QColor ink = isFilled ? theme.inkOn(face.value, face.colors) : theme.inkOn(0);
    for (int stop = 0; stop < face.colors; ++stop) {
        painter.setOpacity(stop == face.value ? 1 : 0.45);
        painter.setBrush(ink);
        if (stop == face.value)
            painter.drawPolygon(QPolygonF{{0, -41}, {7.5, -28}, {-7.5, -28}});
        else
            painter.drawEllipse(QPointF(0, -36), 2.2, 2.2);
        painter.rotate(360.0 / face.colors);
    }
}

void drawNumber(QPainter &painter, const Face &face, QPointF centre, qreal height, const Theme &theme)
{
    if (face.colors > 3 && !face.isSwitch) {
        painter.fillPath(lettering(QString::number(face.value), centre, height),
                         face.value == 0 ? theme.trayText : theme.inkOn(face.value, face.colors));
    }
}

/// A small tile in a corner, on a patch of the tray so that it shows on any cell.
void drawChip(QPainter &painter, const QRectF &cell, QPointF centre, const Face &shown, const Theme &theme)
{
    const CellUnits units(painter, cell);
    painter.translate(centre);
    painter.setBrush(theme.tray);
    painter.drawPath(tilePath(shown.tile, 15, 6));
    painter.scale(0.25, 0.25);
    drawTile(painter, {{}, cell.size() / 4}, shown, theme.flattened());
    drawNumber(painter, shown, {}, 64, theme);
}

} // namespace

void drawGlow(QPainter &painter, const QRectF &cell, Tile tile, const Theme &theme)
{
    // Faint layers, since neither SVG's tiny profile nor PDF has a blur. They crowd towards the tile.
    constexpr int layers = 10;
    const CellUnits units(painter, cell);
    QColor layer = theme.glow;
    layer.setAlphaF(theme.glow.alphaF() / layers);
    painter.setBrush(layer);
    for (int step = 1; step <= layers; ++step) {
        const qreal spread = (5 + 100 * glowReach) * std::pow(qreal(step) / layers, 1.6);
        painter.drawPath(tilePath(tile, 45 + spread, 16 + spread));
    }
}

void drawFace(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme)
{
    {
        const CellUnits units(painter, cell);
        if (face.isInPicture) {
            painter.setBrush(theme.trayAccent);
            painter.drawPath(tilePath(face.tile, 45, 16));
        } else {
            drawTile(painter, cell, face, theme);
        }
    }
    if (face.tile == Tile::Disc && face.colors > 2 && !face.isSwitch)
        drawPointer(painter, cell, face, theme);
    const QRectF room = roomForMarks(cell, face.tile);
    if (face.colors > 3) {
        const CellUnits units(painter, room);
        const bool isAside = hasMarkInMiddle(face);
        drawNumber(painter, face, isAside ? QPointF(-28, -26) : QPointF(), isAside ? 19 : 32, theme);
    }
    if (face.becomes)
        drawChip(painter, room, {26, 26}, {.value = *face.becomes, .colors = face.colors, .tile = face.tile}, theme);
    if (face.wanted)
        drawChip(painter, room, {-26, 26}, {.value = *face.wanted, .colors = face.colors, .tile = face.tile}, theme);
    drawClueMarks(painter, cell, face, theme);
    if (hasMarkInMiddle(face) || face.pencils > 0 || face.ownSteps != 1)
        drawMarks(painter, room, face, theme);
}

void drawPreview(QPainter &painter, const QRectF &cell, Tile tile, bool isStrong, const Theme &theme)
{
    const CellUnits units(painter, cell);
    QPen dashes(theme.trayText, atLeast(1, 1.7, cell));
    dashes.setCapStyle(Qt::FlatCap);
    dashes.setDashPattern({2.6, 2.2});
    painter.setPen(isStrong ? QPen(theme.inkOn(0), atLeast(1.5, 3.2, cell)) : dashes);
    painter.drawPath(tilePath(tile, 47.6, 18));
}

void drawCursor(QPainter &painter, const QRectF &cell, Tile tile, const Theme &theme)
{
    const CellUnits units(painter, cell);
    // A bracket at each corner, and for a disc four arcs.
    QPainterPath corner;
    if (tile == Tile::Square) {
        corner.moveTo(-49, -29);
        corner.lineTo(-49, -39);
        corner.quadTo(-49, -49, -39, -49);
        corner.lineTo(-29, -49);
    } else if (tile == Tile::Hexagon) {
        corner.moveTo(-14, -48.5);
        corner.lineTo(-6, -53.1);
        corner.quadTo(0, -56.6, 6, -53.1);
        corner.lineTo(14, -48.5);
    } else {
        corner.arcMoveTo(square(51), 22);
        corner.arcTo(square(51), 22, 46);
    }
    const int corners = tile == Tile::Hexagon ? 6 : 4;
    for (int turn = 0; turn < corners; ++turn) {
        strokeTwice(painter, corner, roundPen(theme.trayAccent, atLeast(2, 4, cell)), theme.tray, atLeast(1, 1, cell));
        painter.rotate(360.0 / corners);
    }
}

void drawTag(QPainter &painter, const QRectF &place, const QString &number, const Theme &theme)
{
    const CellUnits units(painter, place);
    const QPainterPath digits = lettering(number, {}, std::min(atLeast(8, 17, place), 56.0));
    painter.setBrush(theme.tray);
    painter.drawRoundedRect(digits.boundingRect() + (QMarginsF() + 3.5), 6, 6);
    painter.fillPath(digits, theme.grey ? theme.mutedText : theme.trayText);
}

void drawGlint(QPainter &painter, const QRectF &cell, Tile tile, qreal strength, const Theme &theme)
{
    // The lamp swells and shrinks at full brightness. Faded into the tray, its colour would turn to mud.
    const CellUnits units(painter, cell);
    const qreal size = std::sin(strength * std::numbers::pi / 2);
    painter.scale(size, size);
    drawTile(painter, cell, {.value = 1, .tile = tile}, theme);
}

void drawStars(QPainter &painter, const QRectF &area, qreal earned, const Theme &theme)
{
    QPolygonF star;
    for (int point = 0; point < 10; ++point) {
        const qreal angle = point * std::numbers::pi / 5;
        star << QPointF(std::sin(angle), -std::cos(angle)) * (point % 2 == 0 ? 44 : 21) + QPointF(0, 4);
    }
    const qreal step = area.width() / mostStars;
    for (int index = 0; index < mostStars; ++index) {
        const QRectF place(area.left() + index * step, area.top(), step, area.height());
        const CellUnits units(painter, place);
        const qreal landed = std::clamp(earned - index, 0.0, 1.0);
        if (landed < 1) {
            painter.setPen(roundPen(mixed(theme.mutedText, theme.surface, 0.3F), atLeast(1, 5, place)));
            painter.drawPolygon(star);
        }
        // A star falls from large and faint onto its outline.
        const qreal height = (1 - landed) * (1 - landed);
        painter.scale(1 + height, 1 + height);
        painter.rotate(-40 * height);
        painter.setOpacity(landed);
        painter.setPen(roundPen(theme.star, atLeast(1, 5, place)));
        painter.setBrush(theme.star);
        painter.drawPolygon(star);
    }
}

} // namespace fliptile::tiles
