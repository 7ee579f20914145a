#include "game/editor/draft.h"

#include "formats/common/messages.h"
#include "game/editor/undostep.h"
#include "game/picture/namedrules.h"

namespace fliptile {

namespace {

constexpr qsizetype mostPictureBytes = qsizetype{256} << 20;

Tracing answeredBy(Tracing tracing, const Puzzle &old, const Puzzle &next)
{
    // While learning, a cell may take several clicks, and the next after that would name the press.
    if (!tracing.learning) {
        std::erase_if(tracing.doubtful, [&](Cell cell) {
            return next.board.at(cell) != old.board.at(cell)
                   || next.rules.holes.contains(cell) != old.rules.holes.contains(cell);
        });
    }
    if (next.rules.holes != old.rules.holes) {
        if (tracing.learning)
            tracing.learning.emplace();
        tracing.known.rule = tracing.known.rule && keepsRule(old, next);
        return tracing;
    }
    for (const ColorChange &change : changesBetween(old.board, next.board))
        tracing.noteCorrection(change.cell);
    tracing.known.goal = tracing.known.goal || next.goal != old.goal;
    if (next.rules.withoutSpecialCells() != old.rules.withoutSpecialCells()) {
        tracing.known.rule = true;
        tracing.isRuleInDoubt = false;
        tracing.learning.reset();
        tracing.learntFrom = 0;
    }
    return tracing;
}

} // namespace

Draft::Draft(WorkStore &store) : m_store(store)
{
    // Each step keeps a whole board, which may take a megabyte.
    m_undo.setUndoLimit(256);
    connect(&store, &WorkStore::removed, this, &Draft::forget);
}

Draft::Sheet Draft::newSheet(std::optional<ForPack> forPack, PackPointer untouched) const
{
    const QString prefix = forPack ? drawingPrefixFor(forPack->id) : Drawing::kind + u'-';
    return {prefix + QString::number(m_store.stamp()), std::move(forPack), std::move(untouched)};
}

void Draft::open(const Puzzle &puzzle, std::optional<ForPack> forPack)
{
    if (forPack)
        m_workingFor = std::move(forPack);
    const PackPointer alone = packOf(puzzle.beforeCounting());
    begin(newSheet(m_workingFor, alone), alone, {});
    reopen();
}

void Draft::take(const Puzzle &puzzle, TracingPointer tracing)
{
    if (!exists())
        open({Board(Recipe().size)});
    const bool isHereAlready = m_now.sheet->isKept && puzzle == this->puzzle() && !tracing;
    if (!isHereAlready && !refuses(puzzle))
        begin(newSheet(m_workingFor, nullptr), packOf(puzzle.beforeCounting()), std::move(tracing));
    reopen();
}

void Draft::resume(Work &work)
{
    const Drawing &drawing = work.as<Drawing>();
    m_workingFor = drawing.forPack;
    if (work.id.endsWith(untouchedSuffix))
        begin(newSheet(drawing.forPack, drawing.puzzle), drawing.puzzle, {});
    else if (!exists() || work.id != m_now.sheet->id || !m_now.sheet->isKept)
        begin({work.id, drawing.forPack, drawing.forPack ? drawing.forPack->source : nullptr, true}, drawing.puzzle,
              drawing.tracing);
}

void Draft::begin(Sheet sheet, PackPointer puzzle, TracingPointer tracing)
{
    endStep();
    Version version{std::make_shared<Sheet>(std::move(sheet)), std::move(puzzle), std::move(tracing)};
    emit replaced();
    if (exists() && (m_now.sheet->isKept || *m_now.puzzle != *version.puzzle || version.tracing))
        push(std::move(version), Run::None);
    else
        m_now = std::move(version);
    if (!m_now.sheet->isKept)
        keep();
    m_unfinished = m_now.sheet->isKept;
}

void Draft::reopen()
{
    m_open = true;
    emit changed();
}

void Draft::close()
{
    m_open = false;
    m_workingFor.reset();
    emit changed();
}

void Draft::markInPack(int place)
{
    Sheet &sheet = *m_now.sheet;
    sheet.untouched = m_now.puzzle;
    m_workingFor = sheet.forPack = {sheet.forPack.value().id, m_now.puzzle, place};
    keep();
    emit changed();
}

void Draft::change(Puzzle next, Run run)
{
    const bool keepsPicture = next.board.size() == puzzle().board.size() && next.rules.colors == puzzle().rules.colors;
    TracingPointer kept;
    if (tracing() && keepsPicture) {
        kept = std::make_shared<const Tracing>(answeredBy(*tracing(), puzzle(), next));
        next.places = kept->placesUnder(next.rules);
        // A goal of one colour has it at a cell that is no longer a hole, too.
        if (const std::optional<int> color = goalColorOf(puzzle()); color && next.rules.holes != puzzle().rules.holes)
            next.goal = goalOfColor(next, *color);
    }
    change(std::move(next), std::move(kept), run);
}

void Draft::change(Puzzle next, TracingPointer tracing, Run run)
{
    const bool isSameTracing = tracing && m_now.tracing ? *tracing == *m_now.tracing : tracing == m_now.tracing;
    if (refuses(next) || (next == puzzle() && isSameTracing))
        return;
    push({m_now.sheet, packOf(std::move(next)), std::move(tracing)}, run);
    m_now.sheet->latest = {m_now.puzzle, {}, m_now.tracing};
    if (run != Run::Watching)
        keep();
    emit changed();
}

void Draft::endStep()
{
    if (std::exchange(m_run, Run::None) == Run::Watching)
        keep();
}

void Draft::clear()
{
    Puzzle unlit = puzzle();
    unlit.board = Board(unlit.board.size());
    unlit.rules = unlit.rules.withoutSpecialCells();
    if (unlit != puzzle() || tracing())
        open(unlit, forPack());
}

void Draft::undo()
{
    m_undo.undo();
    endStep();
    // A key that is held down can undo a whole drawing, and the ones before it.
    const Sheet &sheet = *m_now.sheet;
    if (sheet.isKept && sheet.latest.puzzle && !isTouched())
        m_store.keep(std::make_shared<Work>(
            Work{deletedPrefix + sheet.id, Drawing{sheet.latest.puzzle, sheet.forPack, sheet.latest.tracing}}));
    keep();
    emit changed();
}

void Draft::redo()
{
    m_undo.redo();
    endStep();
    keep();
    emit changed();
}

bool Draft::refuses(const Puzzle &puzzle)
{
    const std::optional<Conflict> conflict = findConflict(puzzle);
    if (conflict)
        emit refused(conflictText(*conflict, puzzle.board.size(), puzzle.rules));
    return conflict.has_value();
}

void Draft::push(Version version, Run run)
{
    if (std::exchange(m_run, run) != run || run == Run::None) {
        ++m_step;
        // A picture may take tens of megabytes. The drawings that undo lets go of are in the store.
        if (const Tracing *old = m_now.tracing.get();
            old && (!version.tracing || version.tracing->picture.cacheKey() != old->picture.cacheKey())) {
            m_pictureBytes += old->picture.sizeInBytes();
            if (m_pictureBytes > mostPictureBytes) {
                m_undo.clear();
                m_pictureBytes = old->picture.sizeInBytes();
            }
        }
    }
    m_undo.push(new UndoStep(m_now, std::move(version), m_step));
}

bool Draft::isTouched() const
{
    return !m_now.sheet->untouched || *m_now.sheet->untouched != *m_now.puzzle;
}

void Draft::keep()
{
    Sheet &sheet = *m_now.sheet;
    const bool wasKept = std::exchange(sheet.isKept, isTouched());
    m_unfinished = sheet.isKept;
    if (sheet.isKept)
        m_store.keep(std::make_shared<Work>(work()));
    else if (wasKept)
        m_store.erase(sheet.id);
}

void Draft::forget(const WorkId &id)
{
    if (!exists() || !id.startsWith(Drawing::kind))
        return;
    // Undo could lead back to it.
    m_run = Run::None;
    m_undo.clear();
    if (id == m_now.sheet->id) {
        const PackPointer unlit = packOf({Board(Recipe().size)});
        m_now = {std::make_shared<Sheet>(newSheet({}, unlit)), unlit};
        m_unfinished = false;
        emit replaced();
    }
    emit changed();
}

} // namespace fliptile
