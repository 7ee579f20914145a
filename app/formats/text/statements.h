#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// Looks for what words say about the symbols, the size and the rules. A plain legend or side goes into the records,
/// and anything else that could change the answer is a doubt, unless the user's options settle it. Returns
/// whether the words are a legend.
bool readStatement(Records &records, Text words);

/// Whether words may name a rule or a goal.
bool mayStateRule(Text words);

} // namespace fliptile::reading
