#pragma once

#include "ui/paint/placement.h"
#include "ui/paint/scene.h"
#include "ui/theme/theme.h"

#include <QImage>

namespace fliptile {

/// The pixels in `area` of a board whose squares are too small for tiles. Its cost follows the area, not the board.
QImage renderDense(const Scene &scene, const Theme &theme, const BoardPlacement &placement, const QRect &area);

} // namespace fliptile
