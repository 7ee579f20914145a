#include "ui/pages/coach/annotating.h"

namespace fliptile {

namespace {

void outline(Annotation &annotation, std::vector<Cell> presses, const Puzzle &position)
{
    presses.erase(std::unique(presses.begin(), presses.end()), presses.end());
    for (const Cell press : presses)
        annotation.outlines.push_back(position.rules.reach(position.board.size(), press));
}

} // namespace

Annotation annotationOf(const ExplainedPress &press, const Puzzle &position)
{
    Annotation annotation;
    if (const auto *shapes = std::get_if<ShapesReason>(&press.reason)) {
        outline(annotation, shapes->presses, position);
        annotation.overlaps = shapes->overlaps;
    } else if (const auto *chased = std::get_if<ChaseReason>(&press.reason)) {
        annotation.marks = {chased->by};
        annotation.arrows = {{chased->by, press.cell}};
    } else if (const auto *topRow = std::get_if<TopRowReason>(&press.reason)) {
        annotation.leftovers = topRow->leftovers;
        const Line &top = topRow->options.front().top;
        for (int column = 0; column < std::ssize(top); ++column) {
            if (top[column] != 0)
                annotation.marks.push_back({0, column});
        }
    } else if (const auto *parity = std::get_if<ParityReason>(&press.reason)) {
        annotation.weights = parity->weights;
    }
    return annotation;
}

Annotation annotationOf(const LessonRunner &lessons, const Puzzle &position)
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

} // namespace fliptile
