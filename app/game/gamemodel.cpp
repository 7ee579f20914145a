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
    // A win that version 1.0.0 saved may be worth more stars than it was given.
    QObject::connect(&session, &Session::replaced, &profile, [this] {
        const std::optional<int> level = levelIndex(session.game());
        const std::optional<Result> &result = session.game().notes().result;
        if (level && result && result->help == Help::None
            && result->stars(campaign().levels[*level].par) > profile.progress().stars(session.game())) {
            Game repeated = session.game();
            repeated.notes().result = Result{result->presses, result->time, result->help, 0};
            profile.recordWin(repeated, std::nullopt, launcher.today());
        }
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
