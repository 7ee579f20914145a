#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// Decides whether cells with text beside them are data, or part of that text. `size` is the one that the user gave.
void settleTextBeside(Records &records, std::optional<Size> size, const std::stop_token &stop);

} // namespace fliptile::reading
