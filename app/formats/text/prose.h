#pragma once

#include "formats/text/lines/tidytext.h"
#include "formats/text/records.h"

namespace fliptile::reading {

/// Takes all but the data out of the records: titles, headings, legends, rulers, and the answers on a judge's page.
/// Refuses a damaged row, and a file without data.
void setProseAside(Records &records, TidyText &source);

} // namespace fliptile::reading
