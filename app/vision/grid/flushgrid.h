#pragma once

#include "vision/grid/planes.h"
#include "vision/grid/shortlist.h"

#include <stop_token>

namespace fliptile::vision {

/// Adds the grids of plain squares with no gaps or lines, where neighbours of one colour run together and only the
/// corners between colours show. They must be close to upright.
void findFlushGrids(const Planes &planes, Shortlist &found, const std::stop_token &stop);

} // namespace fliptile::vision
