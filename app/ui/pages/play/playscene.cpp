#include "ui/pages/play/playscene.h"

#include "game/play/puzzleorder.h"
#include "ui/pages/coach/annotating.h"

namespace fliptile {

Scene playScene(const PlayParts &parts)
{
    const Game &game = parts.onShow.game();
    Scene scene = Scene::of(game);
    scene.annotation = annotationOf(parts);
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
    scene.witness = session->analysis().start().solution().witness();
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
