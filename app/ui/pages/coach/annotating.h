#pragma once

#include "game/advice/lessonrunner.h"
#include "solver/explain/reason.h"
#include "ui/paint/scene.h"

namespace fliptile {

/// A hint's reason, as it is drawn on the board.
Annotation annotationOf(const ExplainedPress &press, const Puzzle &position);
/// What the lesson's step speaks of and waits for.
Annotation annotationOf(const LessonRunner &lessons, const Puzzle &position);

} // namespace fliptile
