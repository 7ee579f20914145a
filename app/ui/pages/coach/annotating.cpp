#include "ui/pages/coach/annotating.h"

namespace fliptile {

namespace {

void outline(Annotation &annotation, std::vector<Cell> presses, const Puzzle &position)
{
    presses.erase(std::unique(presses.begin(), presses.end()), presses.end());
    for (const Cell press : presses)
        annotation.outlines.push_back(position.rules.reach(position.board.size(), press));
}

Annotation ofReason(const ExplainedPress &press, const Puzzle &position)
{
    Annotation annotation;
    if (const auto *shapes = std::get_if<ShapesReason>(&press.reason)) {
        outline(annotation, shapes->presses, position);
        annotation.overlaps = shapes->overlaps;
    } else if (const auto *chased = std::get_if<ChaseReason>(&press.reason)) {
        annotation.marks = {chased->by};
        annotation.arrows = {{chased->by, press.cell}};
    } else if (const auto *start = std::get_if<StartReason>(&press.reason)) {
        annotation.marks = inChaseOrder(start->start);
        annotation.marks.erase(std::unique(annotation.marks.begin(), annotation.marks.end()), annotation.marks.end());
    } else if (const auto *parity = std::get_if<ParityReason>(&press.reason)) {
        annotation.weights = parity->weights;
    } else if (const auto *step = std::get_if<Step>(&press.reason)) {
        return Annotation::of(*step, StepStage::Argument);
    }
    return annotation;
}

/// What a reason rests on, without the press that it leads to.
Annotation ofNudge(const ExplainedPress &press, const Puzzle &position, const Method *method)
{
    if (const auto *chased = std::get_if<ChaseReason>(&press.reason))
        return {.marks = {chased->by}};
    if (std::holds_alternative<StartReason>(press.reason))
        return {.marks = method ? method->chase().starts() : std::vector<Cell>()};
    if (const auto *parity = std::get_if<ParityReason>(&press.reason))
        return {.weights = parity->weights};
    if (const auto *step = std::get_if<Step>(&press.reason))
        return Annotation::of(*step, StepStage::Clues);
    // Of the press's shape, a cell that is wrong says most, and one other than its own leaves something to find.
    std::vector<Cell> shape = position.rules.reach(position.board.size(), press.cell);
    std::ranges::stable_sort(shape, {}, [&](Cell cell) {
        return std::pair(position.board.at(cell) == press.target.at(cell), cell == press.cell);
    });
    shape.resize(std::min<std::size_t>(shape.size(), 1));
    return {.marks = shape};
}

Annotation ofStep(const StepHint &hint)
{
    if (!hint.step)
        return {.marks = hint.stage == StepStage::Move ? hint.wrong : std::vector<Cell>()};
    return hint.isBegun ? Annotation{.rings = hint.step->press, .crosses = hint.step->leave}
                        : Annotation::of(*hint.step, hint.stage);
}

Annotation ofLesson(const LessonRunner &lessons, const Puzzle &position)
{
    const LessonStep *step = lessons.step();
    if (!step)
        return {};
    if (const std::optional<Cell> wrong = lessons.wrongCell())
        return {.marks = {*wrong}};
    if (const std::optional<Step> &reasoning = lessons.reasoning())
        return Annotation::of(*reasoning, lessons.showsRings() ? StepStage::Move : StepStage::Clues);

    Annotation annotation{.marks = step->marks};
    if (lessons.showsRings())
        annotation.rings = lessons.awaited();
    const bool erred = lessons.showsRings() && !step->rings;
    for (const Cell cell : step->arrows || (erred && step->chase) ? lessons.awaited() : std::vector<Cell>()) {
        const Cell from =
            step->chase == Direction::Right ? Cell{cell.row, cell.column - 1} : Cell{cell.row - 1, cell.column};
        if (from.row >= 0 && from.column >= 0)
            annotation.arrows.emplace_back(from, cell);
    }
    if (lessons.isPlaying())
        return annotation;

    annotation.leftovers = step->leftovers;
    std::vector<Cell> shapes = step->shapes;
    // The outline of a press goes once it has been made, unless the step only talks about it.
    if (step->action == LessonStep::Action::Press)
        std::erase_if(shapes, [&](Cell cell) {
            return std::ranges::count(step->cells, cell) > 0 && std::ranges::count(lessons.awaited(), cell) == 0;
        });
    outline(annotation, shapes, position);
    return annotation;
}

} // namespace

Annotation annotationOf(const PlayParts &parts)
{
    const Puzzle &position = parts.onShow.game().position();
    if (!parts.onShow.session())
        return ofLesson(parts.lessons, position);
    if (const StepHint *hint = parts.steps.hint())
        return ofStep(*hint);
    const Advice advice = parts.hints.advice();
    if (advice.reason && advice.nextCell)
        return ofReason(*advice.reason, position);
    if (advice.reason)
        return ofNudge(*advice.reason, position, parts.explanations.methodFor(position));
    return advice.plan ? Annotation() : ofLesson(parts.lessons, position);
}

} // namespace fliptile
