#pragma once

#include "solver/puzzle/rules.h"
#include "solver/support/random.h"

/// What the generator draws from a seed beside the plan. Every number here and the order of the draws are frozen.
namespace fliptile {

/// Each cell flips itself and about half of its neighbours.
std::vector<Stencil> drawStencils(Size size, Random &random);
/// Each cell changes itself and one or two others nearby.
Links drawLinks(Size size, const Holes &holes, Random &random);
/// About one place in six, alike after half a turn. A board of under four places gets none.
Holes drawHoles(Size size, Random &random);
/// The top right and bottom left corners, without which a board of hexagons is a hexagon itself.
Holes hexagonHoles(Size size);
/// A picture with a mirror line down the middle.
Board drawTarget(Size size, const Rules &rules, Random &random);

} // namespace fliptile
