#pragma once

#include "game/editor/watcher.h"

namespace fliptile {

/// Whether a program may look at the screen by itself. On Wayland only the desktop's portal may, and it asks each time.
bool mayLookAtScreen();
/// What is in a region of one screen now, in its real pixels. The picture is null if no screen holds the region.
Watcher::Frame frameOf(QRect region);
/// A place for a window of this size that covers none of the region, or as little as can be.
QPoint placeBeside(QRect region, QSize window);

} // namespace fliptile
