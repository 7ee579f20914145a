#include "game/editor/tracer.h"

#include "game/editor/edits.h"

namespace fliptile {

namespace {

Puzzle puzzleOf(const Traced &traced, const Puzzle &model)
{
    const int colors = std::max(fewestColors, static_cast<int>(traced.tracing.palette.size()));
    return edits::withCells(model, traced.board, traced.holes, colors);
}

} // namespace

Tracer::Tracer(Draft &draft) : m_draft(draft)
{
    // A reading is of the draft as it was when it began.
    connect(&draft, &Draft::changed, this, [this] { m_task.cancel(); });
}

void Tracer::open(Traced traced)
{
    Puzzle puzzle = puzzleOf(traced, {Board(traced.board.size())});
    if (m_draft.isOpen()
        && (m_draft.puzzle().rules.shape.isUniform() || m_draft.puzzle().board.size() == traced.board.size())) {
        Puzzle model = m_draft.puzzle();
        model.rules = model.rules.withoutSpecialCells();
        if (Puzzle ruled = puzzleOf(traced, model); !findConflict(ruled.board.size(), ruled.rules))
            puzzle = std::move(ruled);
    }
    puzzle.title.clear();
    m_draft.take(puzzle, std::move(traced.tracing));
}

void Tracer::place(const Placement &grid)
{
    Tracing tracing = m_draft.tracing().value();
    tracing.grid = grid;
    read(std::move(tracing), Draft::Run::Placing);
}

void Tracer::resize(Size size, std::optional<int> colors)
{
    Tracing tracing = m_draft.tracing().value();
    tracing.grid.size = size;
    if (colors)
        tracing.colors = colors;
    read(std::move(tracing), Draft::Run::None);
}

void Tracer::swapColors(int first, int second)
{
    Tracing tracing = m_draft.tracing().value();
    Puzzle puzzle = m_draft.puzzle();
    tracing.isReordered = true;
    tracing.palette.swapItemsAt(first, second);
    for (Board *board : {&puzzle.board, &tracing.asRead}) {
        for (Grid::Value &value : board->values())
            value = static_cast<Grid::Value>(value == first ? second : value == second ? first : value);
    }
    tracing.holesAsRead.clear(tracing.asRead);
    m_draft.change(edits::tidied(std::move(puzzle)), std::move(tracing));
}

void Tracer::read(Tracing tracing, Draft::Run run)
{
    m_task.run([tracing = std::move(tracing)](const std::stop_token &) { return retrace(tracing); },
               [this, run](Traced traced) {
                   const Puzzle &corrected = m_draft.puzzle();
                   keepCorrections(traced, {m_draft.tracing().value(), corrected.board, corrected.rules.holes});
                   m_draft.change(puzzleOf(traced, m_draft.puzzle()), traced.tracing, run);
                   emit finished();
               },
               [this](const QString &cause) {
                   emit failed(cause);
                   emit finished();
               });
}

} // namespace fliptile
