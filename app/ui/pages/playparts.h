#pragma once

#include "game/advice/explanations.h"
#include "game/advice/lessonrunner.h"
#include "game/advice/stephints.h"
#include "game/launcher.h"

namespace fliptile {

/// The parts of the game that the play page and its coach work with.
struct PlayParts {
    Session &session;
    GameOnShow &onShow;
    HintLadder &hints;
    StepHints &steps;
    HelpRecorder &helpRecorder;
    Explanations &explanations;
    LessonRunner &lessons;
    Profile &profile;
    Launcher &launcher;
};

} // namespace fliptile
