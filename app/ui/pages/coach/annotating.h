#pragma once

#include "ui/pages/playparts.h"
#include "ui/paint/scene.h"

namespace fliptile {

/// What the coach draws on the board on show: the marks of one hint, or else those of the lesson's step.
Annotation annotationOf(const PlayParts &parts);

} // namespace fliptile
