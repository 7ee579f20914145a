#include "ui/pages/play/playscene.h"

#include "game/play/puzzleorder.h"
#include "ui/pages/coach/annotating.h"

namespace fliptile {

namespace {

Annotation annotationOf(const StepHint &hint)
{
    if (!hint.step)
        return {.marks = hint.stage == StepStage::Move ? hint.wrong : std::vector<Cell>()};
    return hint.isBegun ? Annotation{.rings = hint.step->press, .crosses = hint.step->leave}
                        : Annotation::of(*hint.step, hint.stage);
}

} // namespace

Scene playScene(const PlayParts &parts)
{
    const Game &game = parts.onShow.game();
    Scene scene = Scene::of(game);
    scene.annotation = annotationOf(parts.lessons, game.position());
    if (!game.notes().pencilled.empty() && parts.onShow.takesMoves()) {
        scene.pencilled = game.pencilledPlan();
        scene.becomes = game.start().rules.applied(scene.board, *scene.pencilled);
    }
    const Session *session = parts.onShow.session();
    if (!session)
        return scene;

    const Advice advice = parts.hints.advice();
    if (advice.plan)
        scene.plan = *advice.plan;
    scene.nextCell = advice.nextCell;
    scene.nextCellPresses = advice.nextCellPresses;
    scene.hintedRow = advice.row;
    scene.witness = session->analysis().start().solution().witness();
    if (const StepHint *hint = parts.steps.hint())
        scene.annotation = annotationOf(*hint);
    // A playback is for watching the presses, which reasons would flicker over.
    if (const ExplainedPress *press = parts.explanations.reason();
        press && !parts.hints.isPlaying() && !parts.steps.applies())
        scene.annotation = annotationOf(*press, game.position());
    if (const Chapter *chapter = chapterOf(game); chapter && chapter->pictures && session->showsWin()) {
        scene.picture = game.start().board;
        scene.pressed.reset();
    }
    if (const std::optional<int> level = levelIndex(game);
        level && campaign().levels[*level].draws && game.isSolved()) {
        const Plan plan = game.planSoFar();
        return {.board = scene.board,
                .geometry = scene.geometry,
                .holes = scene.holes,
                .picture = Board(plan.size(), {plan.values().begin(), plan.values().end()})};
    }
    return scene;
}

} // namespace fliptile
