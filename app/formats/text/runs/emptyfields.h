#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// Decides which empty fields of tables are cells, and fills them with `blank`. `size` is the one that the user gave.
void fillEmptyFields(Records &records, std::optional<Size> size, Grid::Value blank, const std::stop_token &stop);

} // namespace fliptile::reading
