#pragma once

#include "formats/exact/fliptilemembers.h"

namespace fliptile::reading {

/// Takes the members that have a symbol for each cell: "board", "goal", "locked" and "counts". The puzzle has its
/// colours already.
void takeCells(Members &members, Puzzle &puzzle);

} // namespace fliptile::reading
