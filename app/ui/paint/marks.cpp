#include "ui/paint/marks.h"

#include "ui/paint/cellunits.h"

namespace fliptile::tiles {

namespace {

/// In pixels. On a smaller cell a ring would blur, so it becomes a dot.
constexpr qreal smallestRingedCell = 28;
/// More crosses or pencils than this are one, with a number.
constexpr int mostRepeats = 2;

void drawStencil(QPainter &painter, const Face &face, const Theme &theme)
{
    QColor ink = theme.inkOn(face.value, face.colors);
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            const bool reached = (face.stencil.value_or(0) & stencilBit(down, right)) != 0;
            ink.setAlphaF(reached ? 0.9F : 0.35F);
            painter.setBrush(ink);
            painter.drawRoundedRect(square(reached ? 5 : 1.5).translated(right * 12, down * 12), 1.5, 1.5);
        }
    }
}

/// How far a press moves the cell itself.
void drawOwnLink(QPainter &painter, const Face &face, const Theme &theme)
{
    const QPointF at(-25, -25);
    painter.setBrush(theme.markDark);
    painter.drawEllipse(at, 13, 13);
    painter.fillPath(lettering(QStringLiteral("+%1").arg(face.ownSteps), at, 10), theme.markLight);
}

/// A ring says "press here". The next cell has a dot in it, or a second ring where the middle is taken.
QPainterPath hintPath(const Face &face)
{
    const bool middleTaken =
        face.stencil || face.presses > 1 || face.number || (face.isSwitch && face.decision != Decision::Open);
    const qreal radius = face.stencil ? 29 : face.number ? 24 : middleTaken ? 22 : 16;
    QPainterPath path;
    path.addEllipse(square(radius));
    if (face.isNext)
        path.addEllipse(square(middleTaken ? radius + 8 : 2.3));
    return path;
}

/// A cross for each unit of weight, in a corner where the middle is taken.
QPainterPath witnessPath(const Face &face)
{
    const qreal arm = face.weight > 1 || face.stencil ? 7 : 11;
    const int places = std::min<int>(face.weight, mostRepeats);
    QPainterPath path;
    for (int count = 0; count < (face.weight > mostRepeats ? 1 : places); ++count) {
        const QPointF centre = face.stencil ? QPointF(-28 + 20 * count, 28) : QPointF((2 * count + 1 - places) * 13, 0);
        for (const QPointF corner : {QPointF(arm, arm), QPointF(arm, -arm)}) {
            path.moveTo(centre - corner);
            path.lineTo(centre + corner);
        }
    }
    return path;
}

} // namespace

bool hasMarkInMiddle(const Face &face)
{
    return face.presses > 0 || face.weight > 0 || face.stencil;
}

void drawMarks(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme)
{
    const CellUnits units(painter, cell);
    // On a white tile, a white line with dark edges would read as two lines.
    const bool onWhite = face.value == 0 && !theme.lamps && face.presses < 2;
    const QColor &edgeColor = onWhite ? theme.markLight : theme.markDark;
    const QPen pen = roundPen(onWhite ? theme.markDark : theme.markLight, atLeast(1.2, 4.6, cell));
    const qreal edge = atLeast(0.9, 2.2, cell);
    const auto write = [&](int number, QPointF centre, qreal height) {
        const QPainterPath digit = lettering(QString::number(number), centre, height);
        painter.strokePath(digit, roundPen(edgeColor, 2 * edge));
        painter.fillPath(digit, pen.color());
    };
    if (face.stencil)
        drawStencil(painter, face, theme);
    if (face.ownSteps != 1)
        drawOwnLink(painter, face, theme);
    if (face.presses == 1 && !face.isNext && !face.isAsked && !face.number && cell.height() < smallestRingedCell) {
        painter.setBrush(theme.inkOn(face.value, face.colors));
        painter.drawEllipse(square(19));
    } else if (face.presses > 0) {
        painter.setBrush(face.presses > 1 ? theme.markDark : Qt::transparent);
        painter.drawEllipse(square(22));
        strokeTwice(painter, hintPath(face), face.isAsked ? roundPen(theme.trayAccent, pen.widthF()) : pen,
                    face.isAsked ? theme.tray : edgeColor, edge);
        if (face.presses > 1)
            write(face.presses, {}, 23);
    }
    if (face.weight > 0)
        strokeTwice(painter, witnessPath(face), pen, edgeColor, edge);
    if (face.weight > mostRepeats)
        write(face.weight, face.stencil ? QPointF(-8, 28) : QPointF(13, 0), 23);
    if (face.timesPressed > 0)
        painter.translate(-22, 0);
    if (face.pencils > mostRepeats)
        write(face.pencils, {6, -29}, 17);
    for (int pencil = 0; pencil < (face.pencils > mostRepeats ? 1 : face.pencils); ++pencil) {
        painter.setBrush(theme.markLight);
        painter.setPen(roundPen(theme.markDark, edge * 1.2));
        painter.drawPolygon(QPolygonF{{13, -13}, {16, -23}, {28, -35}, {35, -28}, {23, -16}});
        painter.drawLine(QPointF(16, -23), QPointF(23, -16));
        painter.translate(-17, 0);
    }
}

} // namespace fliptile::tiles
