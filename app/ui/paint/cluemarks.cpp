#include "ui/paint/cluemarks.h"

#include "ui/paint/cellunits.h"

namespace fliptile::tiles {

namespace {

constexpr QPointF topRight(27, -27);

QPainterPath crossAt(QPointF centre, qreal arm)
{
    QPainterPath path;
    for (const QPointF corner : {QPointF(arm, arm), QPointF(arm, -arm)}) {
        path.moveTo(centre - corner);
        path.lineTo(centre + corner);
    }
    return path;
}

void drawCount(QPainter &painter, const Face &face, const QColor &ink, const Theme &theme)
{
    // A number that is used up steps back, so that those still to be met stand out.
    const int number = face.number.value_or(0);
    const QPainterPath digits = lettering(number < 0 ? QStringLiteral("−%1").arg(-number) : QString::number(number),
                                          face.stencil ? QPointF(-29, 29) : QPointF(),
                                          face.stencil || face.presses > 0 || number < 0 ? 22 : 30);
    painter.fillPath(digits, number == 0 ? mixed(ink, theme.unlit, 0.45F) : ink);
}

void drawLock(QPainter &painter, const QColor &ink)
{
    QPainterPath shackle;
    shackle.addRoundedRect(QRectF(topRight + QPointF(-5.2, -8.5), QSizeF(9.4, 15)), 4.7, 4.7);
    painter.strokePath(shackle, roundPen(ink, 2.8));
    painter.setBrush(ink);
    painter.drawRoundedRect(QRectF(topRight + QPointF(-9, -1.5), QSizeF(17, 13)), 2.5, 2.5);
}

QColor warningColor(const Theme &theme)
{
    return theme.grey ? theme.markDark : QColor(0xe0243a);
}

void drawWarning(QPainter &painter, const Theme &theme)
{
    const QColor red = warningColor(theme);
    QPainterPath triangle;
    triangle.addPolygon(QPolygonF{{29, 15}, {43, 41}, {15, 41}, {29, 15}});
    strokeTwice(painter, triangle, roundPen(red, 5), theme.markLight, 2);
    painter.fillPath(triangle, red);
    painter.fillPath(lettering(QStringLiteral("!"), {29, 31}, 17), theme.markLight);
}

/// A clue's capital is on a solid disc, and another cell's small letter on a hollow one.
void drawLetter(QPainter &painter, const QRectF &cell, QChar letter, const Theme &theme)
{
    // On a small cell it grows from the corner, to stay legible.
    const qreal growth = std::min(atLeast(8, 15, cell) / 15, 1.45);
    painter.translate(-47, -47);
    painter.scale(growth, growth);
    const QPointF at(16.5, 16.5);
    const bool isClue = letter.isUpper();
    painter.setPen(QPen(isClue ? theme.tray : theme.trayAccent, 2));
    painter.setBrush(isClue ? theme.trayAccent : theme.tray);
    painter.drawEllipse(at, 15, 15);
    QFont font = QGuiApplication::font();
    font.setPixelSize(22);
    font.setWeight(QFont::Bold);
    QPainterPath path;
    path.addText(0, 0, font, letter);
    painter.fillPath(path.translated(at - path.boundingRect().center()), isClue ? theme.tray : theme.inkOn(0));
}

} // namespace

void drawClueMarks(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme)
{
    if (!face.number && !face.isLocked && face.decision == Decision::Open && !face.isBroken && !face.isToRuleOut
        && face.letter == 0)
        return;
    const CellUnits units(painter, cell);
    const QColor ink = theme.grey ? theme.markDark : theme.inkOn(face.value, face.colors);
    const bool isInMiddle = face.isSwitch && !face.stencil;
    const QPointF at = isInMiddle ? QPointF() : topRight;
    if (face.isBroken)
        strokeTwice(painter, tilePath(face.tile, 43.5, 15), roundPen(warningColor(theme), atLeast(1.5, 5, cell)),
                    theme.tray, 1.5);
    if (face.number)
        drawCount(painter, face, ink, theme);
    const qreal share = roomForMarks(cell, face.tile).height() / cell.height();
    painter.scale(share, share);
    if (face.isBroken)
        drawWarning(painter, theme);
    if (face.isLocked) {
        drawLock(painter, ink);
    } else if (face.isToRuleOut) {
        painter.setPen(QPen(theme.tray, 2));
        painter.setBrush(theme.trayAccent);
        painter.drawEllipse(at, 15, 15);
        painter.strokePath(crossAt(at, 6), roundPen(theme.tray, 4));
    } else if (face.decision == Decision::RuledOut) {
        // Most cells end up ruled out, so a cross is quieter than a press.
        const QColor quiet = face.value == 0 ? theme.trayText : ink;
        painter.strokePath(crossAt(at, isInMiddle ? 9 : 7), roundPen(quiet, atLeast(1.2, 3.6, cell)));
    } else if (face.decision == Decision::Pressed) {
        const qreal radius = isInMiddle ? 16 : face.timesPressed > 1 ? 13 : 10;
        painter.setPen(QPen(face.value != 0 && theme.lamps ? theme.markDark : Qt::transparent, atLeast(1, 2.4, cell)));
        painter.setBrush(theme.lamps ? theme.markLight : ink);
        painter.drawEllipse(at, radius, radius);
        if (face.timesPressed > 1)
            painter.fillPath(lettering(QString::number(face.timesPressed), at, 15),
                             painter.brush().color().lightnessF() > 0.5F ? theme.markDark : theme.markLight);
    }
    if (face.letter != 0)
        drawLetter(painter, cell, face.letter, theme);
}

} // namespace fliptile::tiles
