#include "ui/paint/scene.h"

#include "formats/common/stepwords.h"
#include "game/play/game.h"

#include <algorithm>
#include <cmath>

namespace fliptile {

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
    }
    return scene;
}

Scene Scene::of(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    return {.board = puzzle.board,
            .wraps = rules.wrap,
            .stencils = rules.stencils,
            .colors = rules.colors,
            .holes = rules.holes,
            .switches = rules.switches,
            .locked = rules.locked,
            .numbers = puzzle.numbersLeft(),
            .decisions = rules.numbers.empty() ? Decisions()
                                               : Decisions::of(Plan::of(puzzle.board.size(), puzzle.board.pressed, 2)),
            .links = rules.links,
            .target = puzzle.goal.board() ? std::optional(*puzzle.goal.board()) : std::nullopt};
}

Face Scene::faceAt(Cell cell) const
{
    if (holes.contains(cell))
        return {.isHole = true};
    Face face{.value = board.at(cell), .isNext = nextCell == cell, .colors = static_cast<Grid::Value>(colors)};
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
    face.decision = decisions.about(cell);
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
    face.isInPicture = picture && picture->at(cell) != 0 && (!wave || wave->past(cell) >= 0);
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

BoardPlacement BoardPlacement::fitted(Size size, const QRectF &area, qreal largest)
{
    constexpr qreal marginInCells = 0.2;
    const qreal pitch =
        std::min({area.width() / (size.columns + marginInCells), area.height() / (size.rows + marginInCells), largest});
    return around(QPointF(size.columns, size.rows) / 2, area.center(), std::max(pitch, 0.01));
}

BoardPlacement BoardPlacement::around(QPointF boardPoint, QPointF devicePoint, qreal pitch)
{
    // A fractional pitch of a few pixels would make some cells visibly wider than others.
    if (pitch >= 3)
        pitch = std::floor(pitch);
    const QPointF corner = devicePoint - boardPoint * pitch;
    return {{std::round(corner.x()), std::round(corner.y())}, pitch};
}

Cell BoardPlacement::cellAt(QPointF point) const
{
    const QPointF inCells = (point - origin) / pitch;
    return {static_cast<int>(std::floor(inCells.y())), static_cast<int>(std::floor(inCells.x()))};
}

} // namespace fliptile
