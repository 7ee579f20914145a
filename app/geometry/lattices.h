#pragma once

#include "geometry/celllayout.h"
#include "solver/puzzle/holes.h"

namespace fliptile {

std::shared_ptr<const CellLayout> squareLayout(Size size);
/// Unless it shows every place, each row starts at its first cell and ends at its last.
std::shared_ptr<const CellLayout> hexagonLayout(Size size, const Holes &holes, bool showsEveryPlace);

} // namespace fliptile
