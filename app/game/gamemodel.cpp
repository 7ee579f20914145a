#include "game/gamemodel.h"

#include "game/play/puzzleorder.h"

namespace fliptile {

GameModel::GameModel(Environment given)
    : environment(std::move(given)),
      store(environment),
      session(store, levelGame(0), searches, environment,
              [this](const Game &game) { return profile.progress().hasSeenPlan(game); }),
      onShow(session),
      helpRecorder(session, profile),
      steps(session, helpRecorder),
      explanations(session),
      hints(session, helpRecorder, explanations),
      lessons(session, onShow, hints, profile),
      dealer(session),
      draft(store),
      tracer(draft),
      draftAnalysis(draft, tracer, helpRecorder, session.analysis(), searches, environment.searchBudget),
      watcher(draft, tracer, draftAnalysis),
      shelf(store, session),
      packDrawing(store, shelf, draft),
      launcher({environment, profile, store, session, dealer, helpRecorder, draft, shelf}),
      autosave(environment, profile, store, session, draft)
{
    QObject::connect(&session, &Session::scored, &profile, [this] {
        profile.recordWin(session.game(), session.analysis().start().fewestPresses(), launcher.today());
    });
    QObject::connect(&dealer, &Dealer::dealt, &profile, [this](Recipe recipe) {
        recipe.seed = 0;
        if (!session.game().practised()) // Practice is no choice in free play.
            profile.set(&Settings::recipe, std::move(recipe));
    });
    // Both would call their clues A, B and C.
    QObject::connect(&steps, &StepHints::changed, &lessons, [this] {
        if (steps.hint() && lessons.lesson())
            lessons.close();
    });
    QObject::connect(&lessons, &LessonRunner::changed, &steps, [this] {
        if (steps.hint() && lessons.lesson())
            steps.putAway();
    });
    QObject::connect(&draft, &Draft::changed, &session, [this] {
        if (draft.isOpen())
            hints.stopPlayback();
    });
    const auto applySpeed = [this] { hints.setSpeed(playbackSpeeds.at(profile.settings().playbackSpeed)); };
    QObject::connect(&profile, &Profile::settingsChanged, &hints, applySpeed);
    applySpeed();
}

} // namespace fliptile
