#pragma once

#include "ui/paint/placement.h"
#include "ui/paint/scene.h"
#include "ui/theme/theme.h"

class QPainter;

namespace fliptile {

/// Draws the parts of an annotation that are not a cell's own face: outlines, hatching, frames and arrows. However
/// small the cells, frames and arrows stay large enough to find.
void drawAnnotation(QPainter &painter, const Annotation &annotation, const Theme &theme,
                    const BoardPlacement &placement, qreal pixelRatio);

} // namespace fliptile
