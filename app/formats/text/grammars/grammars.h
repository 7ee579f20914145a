#pragma once

#include "formats/text/grammars/layout.h"

namespace fliptile::reading {

/// Every reading of the data that the rules of precedence leave. There is at least one, or the data is refused.
std::vector<Layout> findLayouts(const Records &records);

} // namespace fliptile::reading
