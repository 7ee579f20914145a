#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// Settles what only neighbouring records can tell: the labels of rows and columns, which empty fields are cells, and
/// whether cells with text beside them are data.
void settleRuns(Records &records);

} // namespace fliptile::reading
