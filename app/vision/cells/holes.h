#pragma once

#include "vision/cells/gridview.h"
#include "vision/cells/shade.h"
#include "vision/cells/sorting.h"

#include <span>
#include <vector>

namespace fliptile::vision {

/// For each place, whether it shows only the background, with no tile on it. That is a hole, or an unlit cell of a
/// game that does not draw them.
[[nodiscard]] std::vector<bool> barePlaces(const GridView &view, std::span<const Shade> faces);

/// Doubts what the board's outline belies: a colour that runs on into the background, and holes that are drawn round.
void doubtByOutline(const GridView &view, Sorting &sorting);

} // namespace fliptile::vision
