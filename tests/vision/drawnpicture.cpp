#include "tests/vision/drawnpicture.h"

#include "tests/vision/dice.h"
#include "tests/vision/scenery.h"

#include <QFont>
#include <QLineF>
#include <QLinearGradient>
#include <QPainter>
#include <QRadialGradient>
#include <QStringList>

#include <algorithm>
#include <array>
#include <cmath>

namespace fliptile::testing {

namespace {

enum class Tile { Square, Rounded, Round, Bevelled, Glowing, Outlined, Shaded, Ruled, Flush };
constexpr std::array tileNames{"square",   "rounded", "round", "bevelled", "glowing",
                               "outlined", "shaded",  "ruled", "flush"};

struct Style {
    Tile tile;
    QColor background;
    QList<QColor> palette;
    /// The share of the pitch that lies between tiles.
    double gap;
    bool hasDigits;
    bool dotsHoles;
    Layout layout = Layout::Squares;
};

double distanceOf(const QColor &a, const QColor &b)
{
    return std::hypot(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue());
}

Style randomStyle(int colors, Dice &dice)
{
    Style style{static_cast<Tile>(dice.between(0, tileNames.size() - 1))};
    const bool isDark = dice.percent(60);
    style.background = isDark ? dice.color(150, 0, 60) : dice.color(25, 215, 255);
    const int contrast = dice.between(14, 60) * (isDark ? 1 : -1);
    style.palette << QColor(style.background.red() + contrast, style.background.green() + contrast,
                            style.background.blue() + contrast);
    while (style.palette.size() < colors) {
        const QColor color = dice.color(255, isDark ? 130 : 40, 255);
        const auto isApart = [&](const QColor &other) { return distanceOf(color, other) > (colors > 4 ? 75 : 100); };
        if (isApart(style.background) && std::all_of(style.palette.begin(), style.palette.end(), isApart))
            style.palette << color;
    }
    const bool touches =
        style.tile == Tile::Ruled || style.tile == Tile::Flush || (style.tile == Tile::Bevelled && dice.percent(60));
    style.gap = touches ? 0 : dice.within(0.06, style.tile == Tile::Round || style.tile == Tile::Glowing ? 0.4 : 0.25);
    style.hasDigits = dice.percent(colors > 2 ? 40 : 10);
    style.dotsHoles = dice.percent(40);
    return style;
}

/// Fills and outlines a rectangle with corners of this radius, or the hexagon that is as wide from side to side.
void drawForm(QPainter &painter, const QRectF &tile, double rounding, Layout layout)
{
    if (layout == Layout::Squares) {
        painter.drawRoundedRect(tile, rounding, rounding);
        return;
    }
    QPolygonF hexagon;
    for (int angle = layout == Layout::PointUp ? 30 : 0; angle < 360; angle += 60)
        hexagon << tile.center() + QLineF::fromPolar(tile.width() / std::sqrt(3), angle).p2();
    painter.drawPolygon(hexagon);
}

void drawTile(QPainter &painter, const QRectF &cell, int value, const Style &style)
{
    const double inset = cell.width() * style.gap / 2;
    const QRectF tile = cell.adjusted(inset, inset, -inset, -inset);
    const double side = tile.width();
    const QColor color = style.palette[value];
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    switch (style.tile) {
    case Tile::Square:
        drawForm(painter, tile, 0, style.layout);
        break;
    case Tile::Flush:
    case Tile::Ruled:
        if (style.layout == Layout::Squares) {
            painter.fillRect(QRect(tile.topLeft().toPoint(), tile.bottomRight().toPoint() - QPoint(1, 1)), color);
            painter.setBrush(Qt::NoBrush);
        }
        painter.setPen(QPen(inkOn(style.background), std::max(1.0, side / 40)));
        if (style.tile == Tile::Ruled)
            drawForm(painter, tile, 0, style.layout);
        break;
    case Tile::Bevelled:
        painter.fillRect(tile, color.darker(170));
        painter.setBrush(color.lighter(150));
        painter.drawPolygon(QPolygonF{tile.topLeft(), tile.topRight(), tile.bottomLeft()});
        painter.fillRect(tile.adjusted(side / 9, side / 9, -side / 9, -side / 9), color);
        break;
    case Tile::Glowing:
        if (value > 0) {
            QRadialGradient glow(tile.center(), 0.8 * side);
            glow.setStops({{0.3, color}, {1, QColor(color.red(), color.green(), color.blue(), 0)}});
            painter.fillRect(tile.adjusted(-side, -side, side, side), glow);
        }
        [[fallthrough]];
    case Tile::Round:
        painter.drawEllipse(tile);
        break;
    case Tile::Outlined:
        painter.setPen(QPen(style.palette[1], std::max(1.0, side / 30)));
        painter.setBrush(value > 0 ? QBrush(color) : QBrush());
        drawForm(painter, tile, side / 10, style.layout);
        break;
    case Tile::Shaded: {
        QLinearGradient shading(tile.topLeft(), tile.bottomLeft());
        shading.setStops({{0, color.lighter(120)}, {1, color.darker(115)}});
        painter.setBrush(shading);
        [[fallthrough]];
    }
    case Tile::Rounded:
        drawForm(painter, tile, side / 5, style.layout);
        break;
    }
    if (style.hasDigits && value > 0) {
        QFont font;
        font.setPixelSize(std::max(1, qRound(0.4 * side)));
        painter.setFont(font);
        painter.setPen(inkOn(color));
        painter.drawText(tile, Qt::AlignCenter, QString::number(value));
    }
}

Size randomSize(Dice &dice)
{
    const int kind = dice.between(0, 99);
    if (kind < 6)
        return {1, dice.between(4, 10)};
    const int least = kind < 80 ? 3 : 10;
    const int most = kind < 80 ? 9 : 30;
    const int rows = dice.between(least, most);
    return {rows, dice.percent(60) ? rows : dice.between(least, most)};
}

/// Missing corners, a ring, or scattered holes. The middle of each side stays, so that the board keeps its size.
std::vector<bool> randomHoles(Size size, Dice &dice)
{
    std::vector<bool> holes(size.cellCount());
    const int kind = dice.between(0, 2);
    const int corner = std::max(1, std::min(size.rows, size.columns) / 3);
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        const int down = std::min(cell.row, size.rows - 1 - cell.row);
        const int across = std::min(cell.column, size.columns - 1 - cell.column);
        if (kind == 0)
            holes[place] = down < corner && across < corner;
        else if (kind == 1)
            holes[place] = down >= corner && across >= corner;
        else
            holes[place] = cell.row != size.rows / 2 && cell.column != size.columns / 2 && dice.percent(18);
    }
    return holes;
}

/// The holes that leave a hexagon, or rows that are set off by turns.
std::vector<bool> holesAroundHexagons(Size size)
{
    std::vector<bool> holes(size.cellCount());
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        const int along = cell.column - cell.row / 2;
        holes[place] = size.rows == size.columns ? std::abs(cell.row - cell.column) > size.rows / 2
                                                 : along < 0 || along >= size.columns - (size.rows - 1) / 2;
    }
    return holes;
}

Size randomHexSize(Dice &dice)
{
    const int rows = dice.between(3, 8);
    const int across = 2 * dice.between(2, 5) + 1;
    const int columns = dice.between(rows + 1, 9) + (rows - 1) / 2;
    return dice.percent(60) ? Size{across, across} : Size{rows, columns};
}

/// From (column, row) to cell widths.
QTransform latticeOf(Layout layout)
{
    const QTransform pointUp(1, 0, -0.5, std::sqrt(0.75), 0, 0);
    return layout == Layout::Squares ? QTransform() : pointUp * QTransform().rotate(layout == Layout::FlatUp ? -30 : 0);
}

void drawHover(QPainter &painter, const QRectF &cell, const Style &style)
{
    const double inset = cell.width() * style.gap / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 45));
    drawForm(painter, cell.adjusted(inset, inset, -inset, -inset), 0, style.layout);
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF{{0, 0}, {0, 15}, {4, 11}, {11, 11}}.translated(cell.center()));
}

/// Every colour is used at least twice, as far as there are cells.
Board randomBoard(Size size, const std::vector<bool> &holes, int colors, Dice &dice)
{
    std::vector<int> places;
    for (int place = 0; place < size.cellCount(); ++place) {
        if (!holes[place])
            places.insert(places.begin() + dice.between(0, static_cast<int>(places.size())), place);
    }
    Board board(size);
    const int litPercent = colors == 2 ? dice.between(15, 75) : 100 - 100 / colors;
    for (int turn = 0; turn < std::ssize(places); ++turn) {
        const int random = dice.percent(litPercent) ? dice.between(1, colors - 1) : 0;
        board.set(size.cellAt(places[turn]), turn < 2 * colors ? turn % colors : random);
    }
    return board;
}

/// Draws the window, and sets the image and the corners.
void drawScreen(DrawnPicture &drawn, const Style &style, const Wishes &wishes, Dice &dice)
{
    const std::optional<QSize> wanted = wishes.canvas;
    const Size size = drawn.board.size();
    const double longer = std::max(size.rows, size.columns);
    const double pitch = wanted ? 0.7 * wanted->height() / longer : std::max(16.0, dice.within(180, 640) / longer);
    QTransform toPicture = latticeOf(style.layout) * QTransform::fromScale(pitch, pitch);
    const auto squareAt = [&](Cell cell) {
        const QPointF centre = toPicture.map(QPointF(cell.column + 0.5, cell.row + 0.5));
        return QRectF(centre - QPointF(pitch, pitch) / 2, QSizeF(pitch, pitch));
    };
    QRectF bounds;
    for (int place = 0; place < size.cellCount(); ++place) {
        if (style.layout == Layout::Squares || !drawn.holes[place])
            bounds |= squareAt(size.cellAt(place));
    }
    const QSize extent = bounds.size().toSize();
    const QSize canvas = wanted.value_or(extent + QSize{dice.between(20, 500), dice.between(20, 300)});
    const QSize room = canvas - extent;
    const QRect board(QPoint{dice.between(10, room.width() - 10), dice.between(10, room.height() - 10)}, extent);
    toPicture *= QTransform::fromTranslate(board.left() - bounds.left(), board.top() - bounds.top());

    drawn.image = QImage(canvas, QImage::Format_RGB32);
    QPainter painter(&drawn.image);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient background(0, 0, 0, canvas.height());
    background.setStops({{0, style.background}, {1, style.background.darker(dice.percent(25) ? 108 : 100)}});
    painter.fillRect(drawn.image.rect(), background);
    if (dice.percent(20)) {
        drawPatches(painter, drawn.image.rect(), dice);
        painter.fillRect(board.adjusted(-20, -20, 20, 20), background);
    }
    if (dice.percent(80))
        drawFurniture(painter, drawn.image.rect(), board, style.background, dice);

    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        const QRectF square = squareAt(cell);
        if (!drawn.holes[place]) {
            drawTile(painter, square, drawn.board.at(cell), style);
        } else if (style.dotsHoles) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(style.palette[0]);
            painter.drawEllipse(square.center(), pitch / 16, pitch / 16);
        }
    }
    if (wishes.hovered)
        drawHover(painter, squareAt(*wishes.hovered), style);
    const QRectF all(0, 0, size.columns, size.rows);
    drawn.placement = Placement{{all.topLeft(), all.topRight(), all.bottomRight(), all.bottomLeft()},
                                size,
                                style.layout != Layout::Squares}
                          .mapped(toPicture);
}

} // namespace

DrawnPicture drawnPicture(int seed, const Wishes &wishes)
{
    Dice dice(seed);
    const bool isHex = wishes.layout != Layout::Squares;
    const Size size = wishes.size.value_or(isHex ? randomHexSize(dice) : randomSize(dice));
    const bool hasHoles = size.rows > 1 && dice.percent(25);
    DrawnPicture drawn;
    drawn.holes = hasHoles ? randomHoles(size, dice) : std::vector<bool>(size.cellCount());
    if (isHex)
        drawn.holes = holesAroundHexagons(size);
    const auto cells = static_cast<int>(std::count(drawn.holes.begin(), drawn.holes.end(), false));
    const int colors = dice.percent(55) ? 2 : std::max(2, std::min(dice.between(3, 9), cells / 2));
    drawn.colors = colors;
    drawn.board = wishes.board.value_or(randomBoard(size, drawn.holes, colors, dice));
    Style style = randomStyle(colors, dice);
    style.layout = wishes.layout;
    if (isHex && (style.tile == Tile::Flush || style.tile == Tile::Bevelled)) {
        style.tile = Tile::Ruled;
        style.gap = 0;
    }
    style.dotsHoles = style.dotsHoles && !isHex;
    drawScreen(drawn, style, wishes, dice);

    const bool isPhoto = wishes.isPhoto.value_or(dice.percent(25));
    if (isPhoto)
        drawn.placement = drawn.placement.mapped(photograph(drawn.image, dice));
    const bool isJpeg = isPhoto || dice.percent(30);
    if (isJpeg)
        drawn.image = throughJpeg(drawn.image, dice.between(55, 92));

    QStringList traits{tileNames[static_cast<int>(style.tile)], isPhoto ? "photo" : isJpeg ? "jpeg" : "screenshot"};
    traits << (colors == 2 ? "2-colours" : colors <= 4 ? "3-4-colours" : "5-9-colours");
    if (cells < size.cellCount() && !isHex)
        traits << "holes";
    if (size.rows == 1 || size.rows >= 10)
        traits << (size.rows == 1 ? "single-row" : "large");
    drawn.traits = traits.join(u' ');
    return drawn;
}

QImage pictureOfToolbars(int seed)
{
    Dice dice(seed);
    const Style style = randomStyle(dice.between(2, 6), dice);
    QImage image(QSize{dice.between(700, 1100), dice.between(450, 700)}, QImage::Format_RGB32);
    image.fill(style.background);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    drawPatches(painter, image.rect(), dice);
    for (const bool isUpright : {false, true}) {
        const int side = dice.between(28, 56);
        const int lines = dice.percent(30) ? 2 : 1;
        for (int icon = lines * dice.between(4, 6) - 1; icon >= 0; --icon) {
            const QPoint place(icon / lines * side, icon % lines * side);
            const QRectF square(isUpright ? QPoint(10, 100) + place.transposed() : QPoint(300, 10) + place,
                                QSize(side, side));
            drawTile(painter, square, dice.between(0, static_cast<int>(style.palette.size()) - 1), style);
        }
    }
    return image;
}

QImage pictureWithoutGrid(int seed)
{
    Dice dice(seed);
    QImage image(QSize{dice.between(400, 1100), dice.between(300, 800)}, QImage::Format_RGB32);
    const QColor background = dice.color(100, 0, 255);
    image.fill(background);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const int kind = seed % 4;
    if (kind == 1)
        drawProse(painter, image.rect(), inkOn(background), dice);
    else if (kind == 2)
        drawPatches(painter, image.rect(), dice);
    else if (kind == 3)
        drawFurniture(painter, image.rect(), QRect(40, 100, 100, 100), background, dice);
    painter.end();
    if (kind % 2 == 0)
        addNoise(image, kind == 0 ? dice.between(10, 128) : 4, dice);
    return image;
}

} // namespace fliptile::testing
