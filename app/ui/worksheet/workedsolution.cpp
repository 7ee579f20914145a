#include "ui/worksheet/workedsolution.h"

#include "formats/common/stepwords.h"
#include "solver/explain/explainer.h"
#include "ui/words/texts.h"

namespace fliptile {

namespace {

/// The presses of one step, and the position before them.
struct PressGroup {
    Puzzle before;
    std::vector<ExplainedPress> presses;

    /// Whether the first press's reason, as worded for the position before the step, covers this press too.
    [[nodiscard]] bool covers(const ExplainedPress &next, const Board &now) const
    {
        const ExplainedPress &first = presses.front();
        if (std::holds_alternative<ShapesReason>(first.reason) || next.cell == presses.back().cell)
            return true;
        if (const auto *start = std::get_if<StartReason>(&first.reason))
            return start->start.at(next.cell) != 0;
        const auto *chase = std::get_if<ChaseReason>(&next.reason);
        return chase != nullptr && std::holds_alternative<ChaseReason>(first.reason) && next.cell.row == first.cell.row
               && now.at(chase->by) == before.board.at(chase->by);
    }

    [[nodiscard]] Scene scene() const
    {
        const Reason &reason = presses.front().reason;
        Scene drawn = Scene::of(before);
        std::vector<Cell> cells;
        for (const ExplainedPress &press : presses) {
            const bool isAnother = cells.empty() || cells.back() != press.cell;
            cells.push_back(press.cell);
            if (isAnother && std::holds_alternative<ShapesReason>(reason))
                drawn.annotation.outlines.push_back(before.rules.reach(before.board.size(), press.cell));
            if (const auto *chase = std::get_if<ChaseReason>(&press.reason);
                isAnother && chase && std::holds_alternative<ChaseReason>(reason)) {
                drawn.annotation.marks.push_back(chase->by);
                drawn.annotation.arrows.emplace_back(chase->by, press.cell);
            }
        }
        drawn.plan = Plan::of(before.board.size(), cells, before.rules.colors);
        if (const auto *start = std::get_if<StartReason>(&reason))
            drawn.annotation.outlines = {inChaseOrder(start->start)};
        if (const auto *parity = std::get_if<ParityReason>(&reason))
            drawn.annotation.weights = parity->weights;
        return drawn;
    }
};

} // namespace

std::vector<Page::Place> WorkedSolution::stepsOf(const Puzzle &puzzle, const Solution &solution)
{
    const Size size = puzzle.board.size();
    if (std::max(size.rows, size.columns) > mostSide)
        return {};
    if (const std::optional<Witness> &witness = solution.witness()) {
        Card card{Texts::verdict(solution), {}, Scene::of(puzzle)};
        card.answer(solution);
        return {{std::move(card), Texts::witness(puzzle, *witness)}};
    }

    if (const Walk logic = puzzle.rules.hasSpecialCells() ? walk(puzzle) : Walk(); logic.finishes)
        return reasonedOut(puzzle, logic.steps);
    if (!solution.plan())
        return {};

    std::vector<PressGroup> steps;
    Puzzle position = puzzle;
    for (Explainer explainer(puzzle, solution.plan().value(), solution.isProven()); !explainer.atEnd();) {
        const ExplainedPress press = explainer.next();
        if (steps.empty() || !steps.back().covers(press, position.board))
            steps.push_back({position});
        steps.back().presses.push_back(press);
        position.rules.press(position.board, press.cell);
    }
    std::vector<Page::Place> places;
    for (const PressGroup &step : steps) {
        const ExplainedPress &first = step.presses.front();
        QStringList sentences;
        if (places.empty() && puzzle.targets().size() > 1)
            sentences << tr("Aim for this in every cell: %1.")
                             .arg(Texts::color(first.target.color().value_or(0), puzzle.rules.colors));
        sentences << sentence(first, step.before);
        places.push_back({{tr("Step %1").arg(places.size() + 1),
                           tr("%n press(es)", nullptr, static_cast<int>(step.presses.size())), step.scene()},
                          sentences.join(u' ')});
    }
    return places;
}

std::vector<Page::Place> WorkedSolution::reasonedOut(Puzzle position, const std::vector<Step> &steps)
{
    std::vector<Page::Place> places;
    Decisions decided(position.board.size());
    for (auto step = steps.begin(); step != steps.end() && !position.isSolved(); ++step) {
        const StepWords words = wordsFor(*step, position.goal, CellNaming::Letters, Geometry::of(position));
        Scene scene = Scene::of(position);
        scene.decisions = decided;
        scene.annotation = Annotation::of(*step, StepStage::Move);
        places.push_back(
            {{tr("Step %1").arg(places.size() + 1), words.title, std::move(scene)}, words.sentences.join(u' ')});
        decided.take(*step);
        for (const Cell cell : step->press)
            position.rules.press(position.board, cell);
    }
    return places;
}

QString WorkedSolution::sentence(Cell cell, const StartReason &reason, const Geometry &geometry)
{
    QStringList leftovers;
    for (int place = 0; place < geometry.size().cellCount(); ++place) {
        if (reason.leftovers.values()[place] != 0)
            leftovers << geometry.shortName(geometry.size().cellAt(place));
    }
    if (reason.start.isAll(0))
        return tr("No starting cell needs a press, and the chase from here comes to the ringed one.");
    const QString text =
        leftovers.isEmpty()
            ? tr("A plain chase would finish the board. So does one after the outlined starting cells.")
            : tr("A chase would leave these wrong: %1. The outlined starting cells cancel exactly that.")
                  .arg(leftovers.join(tr(", ")));
    return reason.start.at(cell) != 0 ? text : text + u' ' + tr("The chase after them comes to the ringed cell.");
}

QString WorkedSolution::sentence(const ExplainedPress &press, const Puzzle &position)
{
    if (std::holds_alternative<ShapesReason>(press.reason))
        return tr("What is left to change is exactly what the ringed presses change together.");
    if (std::holds_alternative<ChaseReason>(press.reason))
        return tr(
            "Each framed cell misses the goal. Row by row, the press at its arrow is the last that can change it.");
    if (const auto *start = std::get_if<StartReason>(&press.reason))
        return sentence(press.cell, *start, Geometry::of(position));
    if (const auto *parity = std::get_if<ParityReason>(&press.reason)) {
        if (position.rules.colors == 2)
            return tr("An odd number of the crossed cells miss the goal. Every other press flips an even number of "
                      "them, so every plan has this press.");
        return tr("%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.")
            .arg(Texts::weightedSums(position, parity->weights, {press.target}),
                 QString::number(position.rules.colors));
    }
    if (press.proven)
        return tr("Of the plans that meet every number, a shortest one has this press.");
    return tr("The best plan so far has this press. It is not proven to be the shortest.");
}

} // namespace fliptile
