#pragma once

#include "geometry/celllayout.h"
#include "solver/puzzle/places.h"
#include "solver/puzzle/rules.h"

namespace fliptile {

/// Discs at places that cover every cell. Where the closest two would overlap, or be lost in the room between them,
/// all the places are scaled.
std::shared_ptr<const CellLayout> scatteredLayout(Size size, const Rules &rules, const Places &places);

} // namespace fliptile
