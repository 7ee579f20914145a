#include "ui/paint/scene.h"

#include "formats/common/stepwords.h"
#include "game/play/game.h"

#include <algorithm>

namespace fliptile {

namespace {

/// No shape can be read off discs, so arrows show what a press changes.
Links linksToDraw(const Puzzle &puzzle, const Geometry &geometry)
{
    const Size size = puzzle.board.size();
    if (geometry.hasRows() || puzzle.rules.shape.isLinks() || size.cellCount() > mostLinkedPlaces)
        return puzzle.rules.links;
    Links links(size.cellCount());
    for (int place = 0; place < size.cellCount(); ++place) {
        for (const Cell cell : puzzle.rules.reach(size, size.cellAt(place)))
            links[place].push_back(size.indexOf(cell));
    }
    return links;
}

} // namespace

Annotation Annotation::of(const Step &step, StepStage stage)
{
    Annotation annotation;
    for (const Step::Clue &clue : step.clues)
        annotation.marks.push_back(clue.cell);
    for (const StepWords::Label &label : wordsFor(step).labels) {
        if (stage != StepStage::Clues || annotation.labels.size() < step.clues.size())
            annotation.labels[label.cell] = label.letter.front();
    }
    if (stage == StepStage::Move) {
        annotation.rings = step.press;
        annotation.crosses = step.leave;
    }
    return annotation;
}

Scene Scene::of(const Game &game)
{
    Scene scene = of(game.position());
    if (game.takesDecisions()) {
        // Once the game is won, the marks have done their job and only the plan is left to look at.
        scene.decisions = game.isSolved() ? Decisions::of(game.planSoFar()) : game.decisions();
        scene.broken = brokenClues(game.start(), scene.decisions);
    } else {
        scene.pressed = game.planSoFar();
    }
    return scene;
}

Scene Scene::of(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const Geometry geometry = Geometry::of(puzzle);
    return {.board = puzzle.board,
            .geometry = geometry,
            .wraps = rules.wrap && geometry.hasRows(),
            .stencils = geometry.hasRows() ? rules.stencils : std::vector<Stencil>(),
            .colors = rules.colors,
            .holes = rules.holes,
            .switches = rules.switches,
            .locked = rules.locked,
            .numbers = puzzle.numbersLeft(),
            .decisions = rules.numbers.empty() ? Decisions()
                                               : Decisions::of(Plan::of(puzzle.board.size(), puzzle.board.pressed, 2)),
            .links = linksToDraw(puzzle, geometry),
            .target = puzzle.goal.board() ? std::optional(*puzzle.goal.board()) : std::nullopt};
}

Scene Scene::of(Board board, const Puzzle &puzzle)
{
    return {.board = std::move(board),
            .geometry = Geometry::of(puzzle),
            .colors = puzzle.rules.colors,
            .holes = puzzle.rules.holes,
            .switches = puzzle.rules.switches};
}

Face Scene::faceAt(Cell cell) const
{
    if (holes.contains(cell))
        return {.isHole = true};
    Face face{.value = board.at(cell), .isNext = nextCell == cell, .colors = static_cast<Grid::Value>(colors)};
    face.tile = geometry.tile();
    if (target && target->at(cell) != face.value)
        face.wanted = target->at(cell);
    if (const int place = board.size().indexOf(cell); !links.empty()) {
        face.isLocked = links[place].empty();
        face.ownSteps = static_cast<Grid::Value>(std::ranges::count(links[place], place) % colors);
    }
    face.isLocked = face.isLocked || locked.contains(cell);
    face.isSwitch = switches.contains(cell);
    if (face.isSwitch || face.isLocked)
        face.ownSteps = 1;
    if (const auto number = numbers.find(cell); number != numbers.end())
        face.number = number->second;
    face.timesPressed = pressed ? pressed->at(cell) : 0;
    face.decision = face.timesPressed > 0 ? Decision::Pressed : decisions.about(cell);
    face.isBroken = face.number.value_or(0) < 0 || std::ranges::count(broken, cell) > 0;
    if (plan)
        face.presses = plan->at(cell);
    if (face.isNext)
        face.presses = static_cast<Grid::Value>(nextCellPresses);
    if (witness && numbers.empty())
        face.weight = witness->at(cell);
    else if (witness)
        face.isBroken = witness->at(cell) != 0;
    if (!stencils.empty())
        face.stencil = stencils[board.size().indexOf(cell)];
    if (pencilled)
        face.pencils = pencilled->at(cell);
    if (becomes)
        face.becomes = becomes->at(cell);
    face.isInPicture = picture && picture->at(cell) != 0 && (!wave || wave->past(geometry.centre(cell)) >= 0);
    if (annotation.weights)
        face.weight = annotation.weights->at(cell);
    face.isMarked = std::ranges::count(annotation.marks, cell) > 0;
    face.isToRuleOut = std::ranges::count(annotation.crosses, cell) > 0;
    if (const auto label = annotation.labels.find(cell); label != annotation.labels.end())
        face.letter = label->second.unicode();
    if (const auto rings = std::ranges::count(annotation.rings, cell); rings > 0 && face.presses == 0) {
        face.presses = static_cast<Grid::Value>(rings);
        face.isAsked = true;
    }
    return face;
}

} // namespace fliptile
