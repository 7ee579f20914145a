#pragma once

#include "ui/paint/scene.h"
#include "ui/theme/theme.h"

class QPainter;

/// The shapes that a board is made of. Each is drawn to fit `cell`, the square of its width around its centre.
namespace fliptile::tiles {

/// How far the glow reaches past a cell's outline, in cells.
inline constexpr qreal glowReach = 0.1;
/// How far a hexagon's points reach past its square.
inline constexpr qreal hexagonReach = 0.08;

void drawGlow(QPainter &painter, const QRectF &cell, Tile tile, const Theme &theme);
/// The tile, and the marks on it.
void drawFace(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme);
void drawPreview(QPainter &painter, const QRectF &cell, Tile tile, bool isStrong, const Theme &theme);
void drawCursor(QPainter &painter, const QRectF &cell, Tile tile, const Theme &theme);
/// The light of a win as it passes, with a strength from 0 to 1.
void drawGlint(QPainter &painter, const QRectF &cell, Tile tile, qreal strength, const Theme &theme);
/// The number by which a disc is called, centred in `place`.
void drawTag(QPainter &painter, const QRectF &place, const QString &number, const Theme &theme);

/// A row of stars that fills `area`: the first `earned` solid, the rest in outline. A fraction is one that is landing.
void drawStars(QPainter &painter, const QRectF &area, qreal earned, const Theme &theme);

} // namespace fliptile::tiles
