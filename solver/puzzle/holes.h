#pragma once

#include "solver/puzzle/cellset.h"

namespace fliptile {

/// The places of one board that have no cell.
using Holes = CellSet;

} // namespace fliptile
