#pragma once

#include "game/editor/watcher.h"
#include "game/launcher.h"
#include "game/packs/packdrawing.h"

namespace fliptile {

/// The parts of the game that the Solve page and its cards use.
struct SolveParts {
    Draft &draft;
    DraftAnalysis &analysis;
    Tracer &tracer;
    Watcher &watcher;
    Launcher &launcher;
    PackDrawing &packDrawing;
};

} // namespace fliptile
