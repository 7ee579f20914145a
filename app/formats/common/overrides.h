#pragma once

#include "formats/common/reading.h"

#include <cstddef>

/// What the user's options do to the puzzles of a file. Where they do not fit, a Fault is thrown.
namespace fliptile::reading {

/// Swaps lit and unlit, in the target too.
void invert(Puzzle &puzzle);

/// The options with what one of a refusal's remedies adds to them.
ReadOptions withRemedy(ReadOptions options, const ReadOptions &remedy);

Rules overridden(Rules rules, const ReadOptions &options);

/// For the puzzle at this index, of so many.
void applyGoalAndRules(Puzzle &puzzle, const ReadOptions &options, std::size_t index, std::size_t count);

} // namespace fliptile::reading
