#pragma once

#include "formats/common/faults.h"

namespace fliptile::reading {

/// Whether the text has one such as `[#..#] (2) (0,3)`: the lights to reach, and then the lights of each switch.
/// A text that could as well be a board is in doubt.
bool holdsMachines(Text text, Notes &notes);

DeferredDocument readMachines(const QByteArray &tidy, bool isDotLit, Notes &notes, const std::stop_token &stop);

} // namespace fliptile::reading
