#pragma once

#include "formats/common/faults.h"

namespace fliptile::reading {

/// Reads a game that Simon Tatham's Flip saved, with its moves and redo history; nothing if the text is no such save.
std::optional<DeferredDocument> readFlipSave(Text text, Notes &notes);

} // namespace fliptile::reading
