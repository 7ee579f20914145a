#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// Settles what only neighbouring records can tell: the labels of rows and columns, which empty fields are unlit cells,
/// and whether cells with text beside them are data. `size` is the one that the user gave.
/// `blank` is what an empty field may stand for: 0 or Alphabet::hole.
void settleRuns(Records &records, std::optional<Size> size, Grid::Value blank, const std::stop_token &stop);

} // namespace fliptile::reading
