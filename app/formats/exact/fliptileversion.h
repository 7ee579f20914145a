#pragma once

#include "solver/puzzle/puzzle.h"

namespace fliptile {

/// The oldest version that holds the puzzle. A file is written in the oldest that it can be, so that older releases
/// open it.
int fliptileVersionFor(const Puzzle &puzzle);

} // namespace fliptile
