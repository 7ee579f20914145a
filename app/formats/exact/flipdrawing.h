#pragma once

#include "formats/common/faults.h"

namespace fliptile::reading {

/// Reads what Flip's Game > Copy writes: a frame with a 3×3 block for each cell, in which # or . marks what a press
/// flips. Nothing for any other text.
std::optional<DeferredDocument> readFlipDrawing(Text text, Notes &notes);

} // namespace fliptile::reading
