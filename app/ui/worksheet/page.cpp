#include "ui/worksheet/page.h"

#include <QGuiApplication>
#include <QPainter>

#include <algorithm>

namespace fliptile {

namespace {

/// The page is laid out as if it were this many units wide, which is fine enough for whole-number font sizes.
constexpr qreal pageWidth = 2100;
constexpr qreal margin = 110;
constexpr qreal gutter = 70;
constexpr qreal headingSize = 56;
constexpr qreal cardTextSize = 40;
constexpr int smallTextSize = 29;

QFont smallFont()
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(smallTextSize);
    return font;
}

/// Draws wrapped plain text at the top of `area` or, if `atBottom`, at its foot. Returns its height.
qreal drawParagraph(QPainter &painter, const QRectF &area, const QString &text, bool atBottom)
{
    if (text.isEmpty())
        return 0;
    painter.setFont(smallFont());
    painter.setPen(Theme::paper().mutedText);
    QRectF used;
    painter.drawText(area, static_cast<int>(atBottom ? Qt::AlignBottom : Qt::AlignTop) | Qt::TextWordWrap, text, &used);
    return used.height();
}

} // namespace

void Page::paint(QPainter &painter, QSizeF sheet) const
{
    const Theme &theme = Theme::paper();
    const qreal scale = sheet.width() / pageWidth;
    painter.save();
    painter.scale(scale, scale);
    QRectF body(margin, margin, pageWidth - 2 * margin, sheet.height() / scale - 2 * margin);
    const QRectF namePlace = body.adjusted(body.width() * 0.68, 0.35 * headingSize, 0, 0);
    drawLine(painter, asksForName ? QRectF(body.topLeft(), namePlace.bottomLeft()) : body, heading, headingSize, true,
             theme.text);
    if (asksForName) {
        const QString label = QCoreApplication::translate("Worksheet", "Name: %1").arg(QString(24, u'_'));
        drawLine(painter, namePlace, label, 0.6 * headingSize, false, theme.text);
    }
    body.setTop(body.top() + 1.4 * headingSize);
    body.setTop(body.top() + drawParagraph(painter, body, note, false) + gutter / 2);
    body.setBottom(body.bottom() - drawParagraph(painter, body, footer, true) - gutter / 2);

    const QSizeF size((body.width() + gutter) / grid.width() - gutter,
                      (body.height() + gutter) / grid.height() - gutter);
    // The boards of a page are of one size, which leaves room for the longest text.
    qreal forText = 0;
    painter.setFont(smallFont());
    for (const Place &place : places) {
        if (!place.text.isEmpty())
            forText = std::max(forText, painter.boundingRect(QRectF({}, size), Qt::TextWordWrap, place.text).height());
    }
    for (int index = 0; index < std::ssize(places); ++index) {
        const Place &place = places[index];
        const int row = index / grid.width();
        const QRectF area(body.topLeft()
                              + QPointF(index % grid.width() * (size.width() + gutter), row * (size.height() + gutter)),
                          size);
        place.card.paint(painter, area.adjusted(0, 0, 0, -forText), cardTextSize, theme);
        drawParagraph(painter, area.adjusted(0, area.height() - forText, 0, gutter), place.text, false);
    }
    painter.restore();
}

} // namespace fliptile
