#pragma once

#include "geometry/geometry.h"
#include "solver/logic/technique.h"
#include "solver/rate.h"

#include <QString>

/// Translated plain text about logic puzzles. A step's own argument is in stepwords.h.
namespace fliptile {

/// Such as "Both or neither".
QString techniqueName(Technique technique);
/// The idea in a sentence or two, with no board.
QString techniqueIdea(Technique technique);

/// A sentence that names the clues of a witness, which is true of either kind.
QString contradictionText(const Witness &witness, const Geometry &geometry);
/// A sentence about the puzzle, which starts with "It".
QString ratingText(const Rating &rating);

} // namespace fliptile
