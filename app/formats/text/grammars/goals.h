#pragma once

#include "formats/text/grammars/layout.h"

namespace fliptile::reading {

/// Makes each board under a heading such as "Goal:" the target of the board before it.
void pairGoals(Layout &layout);

} // namespace fliptile::reading
