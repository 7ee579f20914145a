#pragma once

#include "ui/paint/scene.h"
#include "ui/theme/theme.h"

class QPainter;

/// The shapes that a board is made of. Each is drawn to fit `cell`, the whole square from one cell to the next.
namespace fliptile::tiles {

/// How far the glow reaches past a cell's square, in cells.
inline constexpr qreal glowReach = 0.1;

void drawGlow(QPainter &painter, const QRectF &cell, const Theme &theme);
/// The tile, and the marks on it.
void drawFace(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme);
void drawPreview(QPainter &painter, const QRectF &cell, bool isStrong, const Theme &theme);
void drawCursor(QPainter &painter, const QRectF &cell, const Theme &theme);
/// The light of a win as it passes, with a strength from 0 to 1.
void drawGlint(QPainter &painter, const QRectF &cell, qreal strength, const Theme &theme);
/// A frame around a row of cells.
void drawRowHint(QPainter &painter, const QRectF &row, const Theme &theme);

/// A row of stars that fills `area`: the first `earned` solid, the rest in outline. A fraction is one that is landing.
void drawStars(QPainter &painter, const QRectF &area, qreal earned, const Theme &theme);

} // namespace fliptile::tiles
