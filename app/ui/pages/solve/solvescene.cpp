#include "ui/pages/solve/solvescene.h"

#include "game/editor/edits.h"

namespace fliptile {

Scene solveScene(const Draft &draft, const Solution &solution, const Brush &brush, const Rating *rating)
{
    const Puzzle &puzzle = draft.puzzle();
    const Size size = puzzle.board.size();
    Scene scene = Scene::of(puzzle);
    scene.plan = solution.plan();
    scene.witness = solution.witness();
    if (rating)
        scene.annotation.marks = rating->ambiguous;
    if (brush.tool() == Brush::Tool::Wanted) {
        scene.board = edits::targetOf(puzzle);
        scene.target.reset();
    }
    if (const std::optional<Cell> source = brush.source()) {
        // Under a shape, the cell's arrows show the links that teaching would start from.
        if (scene.links.empty()) {
            scene.links.resize(size.cellCount());
            for (int place = 0; place < size.cellCount(); ++place)
                scene.links[place] = {place};
            std::vector<int> &places = scene.links[size.indexOf(*source)];
            places.clear();
            for (const Cell cell : puzzle.rules.reach(size, *source))
                places.push_back(size.indexOf(cell));
        }
        scene.linksFrom = source;
        scene.annotation.marks = {*source};
    }
    return scene;
}

Scene solveScene(const Stepper &stepper)
{
    Scene scene = Scene::of(stepper.position());
    scene.plan = stepper.rest();
    scene.nextCell = scene.linksFrom = stepper.nextCell();
    if (const std::optional<Cell> next = stepper.nextCell()) {
        scene.nextCellPresses = stepper.rest().at(*next);
        scene.annotation.marks = {*next};
    }
    return scene;
}

} // namespace fliptile
