#pragma once

#include "ui/paint/placement.h"
#include "ui/paint/scene.h"
#include "ui/theme/theme.h"

class QPainter;

namespace fliptile {

/// An arrow from each cell to each other that its press changes, with a head for each step. Where they are too many to
/// follow, only those of the cell that stands out.
void drawLinks(QPainter &painter, const Scene &scene, const Theme &theme, const BoardPlacement &placement);

} // namespace fliptile
