#pragma once

#include "solver/puzzle/places.h"
#include "solver/puzzle/rules.h"

/// Places for puzzles that come with links and no drawing, chosen so that the links can be followed.
namespace fliptile {

/// For a board with so many lights in its first row and switches in its second, filled up with holes.
Places lightsAboveSwitches(int lights, int switches);

/// For links that run both ways. Few lights, or many links, make a ring. Otherwise the distances are about those along
/// the links, so that a grid comes out as a grid and a tree as a tree.
Places spreadByLinks(const Links &links);

} // namespace fliptile
