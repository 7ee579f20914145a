#pragma once

#include "game/advice/explanations.h"
#include "game/advice/lessonrunner.h"
#include "game/advice/stephints.h"
#include "game/autosave.h"
#include "game/editor/watcher.h"
#include "game/launcher.h"
#include "game/packs/packdrawing.h"

namespace fliptile {

/// Owns the whole game but its window: the parts, wired together and opened where the player left off. Only the main
/// window sees it, and hands each page the parts that it uses.
///
/// The members die in reverse order, so all is saved before the search threads are waited for.
struct GameModel {
    explicit GameModel(Environment given);

    const Environment environment;
    SearchService searches;
    Profile profile;
    WorkStore store;
    Session session;
    GameOnShow onShow;
    HelpRecorder helpRecorder;
    StepHints steps;
    Explanations explanations;
    HintLadder hints;
    LessonRunner lessons;
    Dealer dealer;
    Draft draft;
    Tracer tracer;
    DraftAnalysis draftAnalysis;
    Watcher watcher;
    Shelf shelf;
    PackDrawing packDrawing;
    Launcher launcher;
    Autosave autosave;
};

} // namespace fliptile
