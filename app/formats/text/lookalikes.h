#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// Raises a doubt if text that is no data stands on a line of its own, next to a row that is spelt much like it, as
/// "row2=011" is beside "row3=1100". `above` and `below` are the nearest data, and either may be missing.
void checkLookalike(Records &records, Text aside, const Record *above, const Record *below);

} // namespace fliptile::reading
