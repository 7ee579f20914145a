#include "ui/paint/scenepainter.h"

#include "ui/paint/annotations.h"
#include "ui/paint/denseboard.h"
#include "ui/paint/linkarrows.h"
#include "ui/paint/marks.h"
#include "ui/paint/tiles.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fliptile {

namespace {

/// Past these, a drawing made of shapes loses its shading, and then becomes an image, to keep its file small.
constexpr int mostShadedCells = 400;
constexpr int mostDrawnCells = 10'000;
/// A worksheet has many boards. This is the largest with numbers or links, which an image could not show.
constexpr int mostPrintedCells = 32 * 32;
/// Below this many pixels a glow cannot be seen.
constexpr int smallestGlowingTile = 30;
/// Numbers, locks and switches are drawn down to this, so that a thumbnail still looks like a logic puzzle.
constexpr qreal smallestSignedTile = 5;
/// However far apart they lie, discs and hexagons get so many pixels.
constexpr int smallestSprite = 3;
/// Below this many pixels the numbers beside discs would hide one another.
constexpr qreal smallestTaggedTile = 13;

template <typename Draw>
QImage rendered(int side, Draw draw)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    draw(painter);
    painter.end();
    return image;
}

bool isSvg(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::SVG;
}

QRectF grownTo(qreal height, const QRectF &rect)
{
    const qreal growth = std::max(0.0, height - rect.height()) / 2;
    return rect.adjusted(-growth, -growth, growth, growth);
}

void paintShapes(QPainter &painter, const Scene &scene, const Theme &theme, const BoardPlacement &placement)
{
    const Size size = scene.board.size();
    const Theme colors = size.cellCount() > mostShadedCells ? theme.flattened() : theme;
    const std::vector<Cell> cells = placement.cellsIn(placement.boardRect());
    for (const Cell cell : cells) {
        if (colors.glow.alpha() > 0 && scene.board.at(cell) == 1 && scene.colors <= 3)
            tiles::drawGlow(painter, placement.rectOf(cell), scene.geometry.tile(), colors);
    }
    for (const Cell cell : cells)
        tiles::drawFace(painter, placement.rectOf(cell), scene.faceAt(cell), colors);
}

void paintTags(QPainter &painter, const Theme &theme, const BoardPlacement &placement, const QRectF &visible)
{
    const Geometry &geometry = placement.geometry;
    // Beside a small disc the number keeps its size, so it stands further off.
    const qreal reach = std::max(placement.pitch, 0.6 * placement.pitch + 12);
    for (const Cell cell : placement.cellsIn(visible)) {
        if (const std::optional<QPointF> tag = geometry.tagOf(cell)) {
            const QRectF place = placement.rectOf(cell).translated((*tag - geometry.centre(cell)) * reach);
            tiles::drawTag(painter, place, geometry.shortName(cell), theme);
        }
    }
}

void paintDense(QPainter &painter, const Scene &scene, const Theme &theme, const BoardPlacement &placement,
                const QRectF &visible, bool inPixels)
{
    const Size size = scene.board.size();
    const QRectF board = placement.boardRect();
    if (!inPixels) {
        const int side = isSvg(painter) ? 3000 : 600;
        const BoardPlacement pixels{
            scene.geometry, {}, qreal(std::clamp(side / std::max(size.rows, size.columns), 3, 9))};
        painter.drawImage(board, renderDense(scene, theme, pixels, pixels.boardRect().toRect()));
    } else if (const QRect area = board.toAlignedRect() & visible.toAlignedRect(); !area.isEmpty()) {
        painter.drawImage(area.topLeft(), renderDense(scene, theme, placement, area));
    }
    painter.setPen(QPen(theme.unlitEdge, inPixels ? 1 : 0.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(inPixels ? QRectF(board.toAlignedRect().adjusted(-1, -1, 0, 0)) : board);
}

} // namespace

void ScenePainter::paint(QPainter &painter, const Scene &scene, const Theme &theme, const BoardPlacement &placement,
                         const QRectF &visible, qreal pixelRatio)
{
    const Size size = scene.board.size();
    const bool inPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    const bool hasSigns = !scene.numbers.empty() || !scene.locked.isEmpty() || !scene.switches.isEmpty();
    const bool isPrinted = !isSvg(painter) && scene.stencils.empty() && !scene.target && !hasSigns;
    const Tile tile = scene.geometry.tile();
    const bool isSmall =
        inPixels ? placement.pitch < (hasSigns && size.cellCount() <= mostPrintedCells ? smallestSignedTile
                                                                                       : BoardPlacement::smallestTile)
                 : size.cellCount() > (isPrinted ? mostPrintedCells : mostDrawnCells);
    const bool dense = isSmall && tile == Tile::Square;
    if (dense) {
        paintDense(painter, scene, theme, placement, visible, inPixels);
    } else if (inPixels) {
        const int pitch = std::max(static_cast<int>(placement.pitch), smallestSprite);
        if (m_theme != theme || m_pitch != pitch || m_tile != tile) {
            m_theme = theme;
            m_pitch = pitch;
            m_tile = tile;
            m_faces.clear();
            m_glow = {};
        }
        paintSprites(painter, scene, placement, visible);
    } else {
        paintShapes(painter, scene, theme, placement);
    }

    // However small the cells, what points at one of them stays large enough to find.
    const qreal findable = BoardPlacement::smallestTile * pixelRatio;
    if (dense) {
        for (int index = 0; scene.pencilled && index < size.cellCount(); ++index) {
            if (scene.pencilled->values()[index] == 0)
                continue;
            const QRectF place = grownTo(3 * findable, placement.rectOf(size.cellAt(index)));
            const QPointF tipToCentre = QPointF(-0.13, 0.13) * place.height();
            tiles::drawMarks(painter, place.translated(tipToCentre), {.pencils = 1}, theme);
        }
    } else {
        if (!isSmall)
            drawLinks(painter, scene, theme, placement);
        const bool pointsAtClue =
            scene.decisions.size() == size && scene.linksFrom && !scene.switches.contains(*scene.linksFrom);
        for (const Cell cell : scene.preview)
            tiles::drawPreview(painter, placement.rectOf(cell), tile,
                               pointsAtClue && scene.decisions.about(cell) == Decision::Open, theme);
    }
    drawAnnotation(painter, scene.annotation, theme, placement, pixelRatio);
    if (!scene.geometry.hasRows() && (!inPixels || placement.pitch >= smallestTaggedTile * pixelRatio))
        paintTags(painter, theme, placement, visible);
    if (scene.nextCell && placement.pitch < 2 * findable && inPixels) {
        const Face mark{.presses = static_cast<Grid::Value>(scene.nextCellPresses), .isNext = true};
        tiles::drawMarks(painter, grownTo(4 * findable, placement.rectOf(*scene.nextCell)), mark, theme);
    }
    if (scene.cursor)
        tiles::drawCursor(painter, grownTo(findable, placement.rectOf(*scene.cursor)), tile, theme);
}

void ScenePainter::paintSprites(QPainter &painter, const Scene &scene, const BoardPlacement &placement,
                                const QRectF &visible)
{
    // A flip turns the cell about its upright axis: the old face narrows to a line, and the new one widens from it.
    struct Look {
        Grid::Value value;
        qreal width;
    };
    const auto lookOf = [&scene](Cell cell) -> Look {
        const auto flip = std::find_if(scene.flips.begin(), scene.flips.end(),
                                       [cell](const Scene::Flip &each) { return each.cell == cell; });
        if (flip == scene.flips.end())
            return {scene.board.at(cell), 1};
        return {flip->progress < 0.5 ? flip->from : scene.board.at(cell),
                std::abs(std::cos(flip->progress * std::numbers::pi))};
    };
    const auto stamp = [&](const QImage &sprite, Cell cell, qreal width) {
        const QPointF centre = placement.rectOf(cell).center();
        const QSizeF extent(sprite.width() * width, sprite.height());
        const QPointF corner = centre - QPointF(extent.width(), extent.height()) / 2;
        if (width >= 1) {
            painter.drawImage(corner.toPoint(), sprite);
            return;
        }
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(corner, extent), sprite);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    };

    const std::vector<Cell> cells = placement.cellsIn(visible);
    if (m_theme.glow.alpha() > 0 && m_pitch >= smallestGlowingTile && scene.colors <= 3) {
        for (const Cell cell : cells) {
            if (const Look look = lookOf(cell); look.value == 1)
                stamp(glowSprite(), cell, look.width);
        }
    }
    for (const Cell cell : cells) {
        const Look look = lookOf(cell);
        Face face = scene.faceAt(cell);
        face.value = look.value;
        stamp(faceSprite(face), cell, look.width);
        if (const qreal strength =
                scene.wave ? 1 - std::abs(scene.wave->past(scene.geometry.centre(cell))) / Scene::Wave::halfWidth : 0;
            strength > 0 && !face.isHole)
            tiles::drawGlint(painter, placement.rectOf(cell), m_tile, strength, m_theme);
    }
}

int ScenePainter::marginFor(qreal reach) const
{
    return static_cast<int>(std::ceil(m_pitch * (m_tile == Tile::Hexagon ? 1.2 * reach + tiles::hexagonReach : reach)));
}

QImage ScenePainter::faceSprite(const Face &face)
{
    QImage &sprite = m_faces[face];
    if (sprite.isNull()) {
        const int margin = marginFor(0);
        sprite = rendered(m_pitch + 2 * margin, [&](QPainter &painter) {
            tiles::drawFace(painter, QRectF(margin, margin, m_pitch, m_pitch), face, m_theme);
        });
    }
    return sprite;
}

QImage ScenePainter::glowSprite()
{
    if (m_glow.isNull()) {
        const int reach = marginFor(tiles::glowReach);
        m_glow = rendered(m_pitch + 2 * reach, [&](QPainter &painter) {
            tiles::drawGlow(painter, QRectF(reach, reach, m_pitch, m_pitch), m_tile, m_theme);
        });
    }
    return m_glow;
}

void drawTray(QPainter &painter, const QRectF &area, qreal radius, const Theme &theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.tray);
    painter.drawRoundedRect(area, radius, radius);
    painter.restore();
}

QImage thumbnail(const Scene &scene, const Theme &theme, int side, qreal pixelRatio)
{
    const int pixels = qRound(side * pixelRatio);
    QImage image = rendered(pixels, [&](QPainter &painter) {
        const QRectF area(0, 0, pixels, pixels);
        const qreal rim = pixels / 20.0;
        const BoardPlacement placement =
            BoardPlacement::fitted(scene.geometry, area.adjusted(rim, rim, -rim, -rim), pixels / 3.0);
        drawTray(painter, placement.boardRect().adjusted(-rim, -rim, rim, rim), 2 * rim, theme);
        ScenePainter().paint(painter, scene, theme, placement, area);
    });
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace fliptile
