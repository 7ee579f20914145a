#pragma once

#include "vision/grid/planes.h"

#include <QSize>

#include <optional>

namespace fliptile::vision {

/// About the columns and rows of an upright grid of squares, from how its gaps or lines stripe the picture. This sees
/// cells that are too small and too many to be made out one by one.
[[nodiscard]] std::optional<QSize> sizeOfFineGrid(const Planes &planes);

} // namespace fliptile::vision
