#include "game/editor/watcher.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <ctime>

namespace fliptile {

Watcher::Watcher(Draft &draft, Tracer &tracer, DraftAnalysis &analysis)
    : m_draft(draft), m_tracer(tracer), m_analysis(analysis)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Watcher::look);
    connect(&draft, &Draft::changed, this, &Watcher::followDraft);
}

void Watcher::start(Eye eye)
{
    m_eye = std::move(eye);
    m_region = m_draft.tracing() ? m_draft.tracing()->region : std::nullopt;
    m_seesBoard = true;
    m_movingLooks = 0;
    m_timer.start(0);
    followDraft();
    emit changed();
}

void Watcher::stop()
{
    m_timer.stop();
    m_settled = {};
    m_hasSeenSlip = false;
    if (!std::exchange(m_eye, {}))
        return;
    m_draft.endStep();
    emit changed();
}

void Watcher::followDraft()
{
    if (!isWatching() || m_isTaking)
        return;
    // The player may have corrected a cell, or put the colours in another order.
    m_game.reset();
    m_watch = {};
    m_settled = {};
    m_hasSeenSlip = false;
    if (!m_draft.isOpen() || !m_draft.tracing() || !m_region || m_draft.tracing()->region != m_region)
        stop();
}

void Watcher::look()
{
    using namespace std::chrono_literals;
    if (!isWatching())
        return;
    // Processor time, since a game that keeps the machine busy is no reason to look less often.
    const std::clock_t start = std::clock();
    // While the player checks the cells or another picture, the board must hold still.
    if (m_draft.tracing()->question() != Question::Cells && !m_tracer.offer() && !m_tracer.isReading()) {
        if (const Frame frame = m_eye(m_region.value()); m_settled.isNull() || frame.picture != m_settled)
            see(frame);
    }
    // A large region that never stands still is looked at less often, so that it takes no more of the processor.
    constexpr int restsPerLook = 40;
    const std::chrono::milliseconds rest((std::clock() - start) * restsPerLook * 1000 / CLOCKS_PER_SEC);
    if (isWatching())
        m_timer.start(std::clamp<std::chrono::milliseconds>(rest, 200ms, 2s));
}

void Watcher::see(const Frame &frame)
{
    const Traced traced = m_tracer.traced();
    if (!m_game)
        m_game = knownGameOf(traced);
    // Once the rule is known, a new look is the game's highlight and no new colour.
    const Rereading reading = m_watch.see(*m_game, frame.picture,
                                          traced.tracing.learning ? mostColorsOf(traced) : traced.puzzle.rules.colors);
    m_settled = reading.sight == Sight::Moving ? QImage() : frame.picture;
    // A move is soon over. If the board never settles, presses may be going unseen.
    constexpr int looksPerMove = 5;
    m_movingLooks = reading.sight == Sight::Moving ? m_movingLooks + 1 : 0;
    if (m_movingLooks > 0 && m_movingLooks <= looksPerMove)
        return;
    const bool seesBoard = reading.sight == Sight::Board && take(frame, reading);
    if (std::exchange(m_seesBoard, seesBoard) != seesBoard)
        emit changed();
}

bool Watcher::take(const Frame &frame, Rereading reading)
{
    Traced old = m_tracer.traced();
    if (reading.board == old.puzzle.board && !reading.hasOtherMarks)
        return true;
    if (old.tracing.known.rule && !reading.hasOtherMarks) {
        Followed followed = follow(old.puzzle, m_analysis.current().solution().plan(), reading.board, reading.doubtful);
        if (followed.kind == Followed::Kind::Nothing || followed.kind == Followed::Kind::Unclear)
            return followed.kind == Followed::Kind::Nothing;
        reading.board = std::move(followed.board);
        reading.doubtful.clear();
        m_hasSeenSlip = followed.kind == Followed::Kind::Slip && !old.puzzle.isSolved();
        // After a win comes a new level. Where each cell has a shape of its own, those may be new too.
        const bool isNewLevel = old.puzzle.isSolved() && (old.puzzle.rules.shape.isUniform() || !old.tracing.grid);
        if (followed.kind == Followed::Kind::Unexplained && !isNewLevel) {
            old.tracing.known.rule = false;
            old.tracing.isRuleInDoubt = true;
        }
    } else if (!reading.doubtful.empty()) {
        return false;
    }
    if (reading.colors > m_game.value().colors() || reading.hasOtherMarks)
        m_game.reset();
    const std::optional<Cell> pointed = frame.pointer ? old.tracing.cellAt(*frame.pointer) : std::nullopt;
    Traced next = withLaterPicture(old, frame.picture, {}, reading, pointed);
    // The end of learning may renumber the colours.
    const QScopedValueRollback taking(m_isTaking, next.tracing.learning || !old.tracing.learning);
    m_tracer.change(std::move(next), old.tracing.learning ? Draft::Run::None : Draft::Run::Watching);
    return true;
}

} // namespace fliptile
