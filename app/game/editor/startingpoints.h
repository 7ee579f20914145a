#pragma once

#include "solver/puzzle/puzzle.h"

/// Unlit puzzles of the kinds that other games often have, to paint on.
namespace fliptile::starts {

inline constexpr int fewestLamps = 4;
inline constexpr int mostLamps = 16;

/// Lamps in a circle, to be lit. Each changes itself and the one on either side.
Puzzle ringOfLamps(int count);
/// Dials in a row, to be made alike. Each turns itself and its neighbours.
Puzzle rowOfDials(int states);
Puzzle hexagon();
Puzzle gridWithoutCorners();

} // namespace fliptile::starts
