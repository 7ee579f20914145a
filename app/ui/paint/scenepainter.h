#pragma once

#include "ui/paint/placement.h"
#include "ui/paint/scene.h"
#include "ui/theme/theme.h"

#include <QImage>

class QPainter;

namespace fliptile {

/// Draws scenes for the screen, for pictures and for print. Kept between frames, it draws each kind of cell only once.
class ScenePainter
{
public:
    /// Draws the part of the scene inside `visible`, with a placement of its own geometry. On a device made of pixels,
    /// one unit must be one pixel; `pixelRatio` says how many make a pixel on an ordinary screen.
    void paint(QPainter &painter, const Scene &scene, const Theme &theme, const BoardPlacement &placement,
               const QRectF &visible, qreal pixelRatio = 1);

private:
    void paintSprites(QPainter &painter, const Scene &scene, const BoardPlacement &placement, const QRectF &visible);
    /// The pixels that a sprite needs around the cell's square, to reach so far past its outline.
    [[nodiscard]] int marginFor(qreal reach) const;
    QImage faceSprite(const Face &face);
    QImage glowSprite();

    Theme m_theme;
    int m_pitch = 0;
    Tile m_tile = Tile::Square;
    std::map<Face, QImage> m_faces;
    QImage m_glow;
};

/// The ground that a board needs under it, whatever the colour of the window.
void drawTray(QPainter &painter, const QRectF &area, qreal radius, const Theme &theme);

/// The scene, fitted into a square of `side` ordinary pixels, on its tray.
QImage thumbnail(const Scene &scene, const Theme &theme, int side, qreal pixelRatio);

} // namespace fliptile
