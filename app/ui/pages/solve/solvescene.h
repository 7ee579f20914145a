#pragma once

#include "game/editor/brush.h"
#include "game/editor/stepper.h"
#include "solver/puzzle/solution.h"
#include "solver/rate.h"
#include "ui/paint/scene.h"

namespace fliptile {

/// The layer of the draft that the brush paints, with the plan or the witness.
Scene solveScene(const Draft &draft, const Solution &solution, const Brush &brush, const Rating *rating);
Scene solveScene(const Stepper &stepper);

} // namespace fliptile
