#pragma once

#include "ui/paint/scene.h"
#include "ui/theme/theme.h"

class QPainter;

namespace fliptile::tiles {

/// In hundredths of a cell.
inline constexpr qreal switchRadius = 29;

/// What a cell of a logic puzzle bears: a number in the middle, the coach's letter at the top left, a lock or a
/// decision at the top right, and a warning at the bottom right.
void drawClueMarks(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme);

} // namespace fliptile::tiles
