#pragma once

#include "vision/grid/planes.h"
#include "vision/grid/shortlist.h"

#include <stop_token>

namespace fliptile::vision {

/// Adds the grids whose cells can be seen one by one, as tiles, lamps or the spaces between lines.
void findTiledGrids(const Planes &planes, Shortlist &found, const std::stop_token &stop);

} // namespace fliptile::vision
