#pragma once

#include "formats/common/reading.h"
#include "formats/text/lines/fields.h"
#include "formats/text/lines/tidytext.h"

#include <stop_token>

namespace fliptile::reading {

/// Writes one plain mark for whatever the user named as a hole, so that no later stage takes that for a full stop, a
/// label, a number or a gap. Returns the mark.
Symbol markHoles(TidyText &source, const ReadOptions &options, const std::stop_token &stop);

} // namespace fliptile::reading
