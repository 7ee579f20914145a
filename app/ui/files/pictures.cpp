#include "ui/files/pictures.h"

#include "ui/paint/scenepainter.h"
#include "ui/words/texts.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgGenerator>
#include <QtMath>

#include <algorithm>

namespace fliptile {

namespace {

/// The two lines of text take this many times the title's size.
constexpr qreal headingLines = 2.7;

struct Sheet {
    QSize size;
    int margin;
    int textSize;
};

Sheet sheetFor(const Geometry &geometry)
{
    // Places may lie any way apart. A picture is no larger than that of the largest board.
    const QSizeF extent = geometry.bounds().size();
    const QSizeF held = extent * std::min(1.0, mostLinkedPlaces / std::max(extent.width(), extent.height()));
    const Size board{qCeil(held.height()), qCeil(held.width())};
    const int longer = std::max(board.rows, board.columns);
    const int pitch = std::clamp(1600 / longer, 3, 100);
    const int textSize = std::max(22, longer * pitch / 40);
    const int margin = textSize;
    const int spare = pitch / 5 + 1; // for the glow
    const int width = std::max(board.columns * pitch + spare, 22 * textSize);
    const int height = board.rows * pitch + spare + qRound(headingLines * textSize) + 1;
    return {{width + 2 * margin, height + 2 * margin}, margin, textSize};
}

void paintSheet(QPaintDevice &device, const Sheet &sheet, const Card &card, const Theme &theme)
{
    QPainter painter(&device);
    const QRect whole({}, sheet.size);
    painter.fillRect(whole, theme.window);
    card.paint(painter, whole.adjusted(sheet.margin, sheet.margin, -sheet.margin, -sheet.margin), sheet.textSize,
               theme);
}

} // namespace

Card Card::of(const QString &title, const Puzzle &puzzle, const QString &verdict, const Theme &theme)
{
    const QString summary = Texts::summary(puzzle, theme);
    return {title, verdict.isEmpty() ? summary : Texts::joined({verdict, summary}), Scene::of(puzzle)};
}

void Card::answer(const Solution &solution)
{
    scene.plan = solution.plan();
    scene.witness = solution.witness();
}

void Card::paint(QPainter &painter, const QRectF &area, qreal textSize, const Theme &theme) const
{
    // A caption with many rules in it shrinks before it is cut short.
    QFont probe = QGuiApplication::font();
    probe.setPixelSize(100);
    const qreal fitting = 99 * area.width() / QFontMetricsF(probe).horizontalAdvance(caption + u' ');
    drawLine(painter, area, title, textSize, true, theme.text);
    drawLine(painter, area.translated(0, 1.4 * textSize), caption,
             std::clamp(fitting, 0.45 * textSize, 0.75 * textSize), false, theme.mutedText);

    const QRectF place = area.adjusted(0, headingLines * textSize, 0, 0);
    BoardPlacement placement = BoardPlacement::fitted(scene.geometry, place, std::max(place.width() / 4, 100.0));
    const qreal rim = placement.pitch / 10;
    placement = BoardPlacement::around(scene.geometry, scene.geometry.bounds().topLeft(),
                                       place.topLeft() + QPointF(rim, rim), placement.pitch);
    drawTray(painter, placement.boardRect().adjusted(-rim, -rim, rim, rim), 2 * rim, theme);
    ScenePainter().paint(painter, scene, theme, placement, area);
}

void drawLine(QPainter &painter, const QRectF &area, const QString &text, qreal size, bool strong, const QColor &color)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, static_cast<int>(size)));
    font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
    painter.setFont(font);
    painter.setPen(color);
    const QFontMetricsF metrics(font, painter.device());
    painter.drawText(area.topLeft() + QPointF(0, metrics.ascent()),
                     metrics.elidedText(text, Qt::ElideRight, area.width()));
}

QByteArray pngPicture(const Card &card, const Theme &theme)
{
    const Sheet sheet = sheetFor(card.scene.geometry);
    QImage image(sheet.size, QImage::Format_RGB32);
    paintSheet(image, sheet, card, theme);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgPicture(const Card &card, const Theme &theme)
{
    const Sheet sheet = sheetFor(card.scene.geometry);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(sheet.size);
    svg.setViewBox(QRect({}, sheet.size));
    // Not the puzzle's title: some versions of Qt write these two without escaping them.
    svg.setTitle(QGuiApplication::applicationDisplayName());
    svg.setDescription(Texts::size(card.scene.board.size()));
    paintSheet(svg, sheet, card, theme);
    return buffer.data();
}

} // namespace fliptile
