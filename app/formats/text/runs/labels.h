#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// Takes the labels off the rows: those under an empty corner, and those that count.
void takeRowLabels(Records &records, const std::stop_token &stop);
/// Sets aside the lines that name a table's columns.
void takeColumnNames(Records &records, const std::stop_token &stop);

} // namespace fliptile::reading
