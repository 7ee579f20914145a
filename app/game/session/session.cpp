#include "game/session/session.h"

namespace fliptile {

Session::Session(WorkStore &store, Game opening, SearchService &searches, const Environment &environment,
                 std::function<bool(const Game &)> hasSeenPlan)
    : m_store(store),
      m_opening(std::move(opening)),
      m_timeline(store, m_opening),
      m_analysis(searches, environment.searchBudget, game().start(), game().position()),
      m_steadyTime(environment.steadyTime),
      m_hasSeenPlan(std::move(hasSeenPlan))
{
    connect(&store, &WorkStore::removed, this, &Session::forget);
    connect(&store, &WorkStore::restored, this, &Session::followPack);
}

bool Session::mayGoOn() const
{
    const Game::Notes &notes = game().notes();
    const std::optional<Plan> &best = m_analysis.start().solution().plan();
    return notes.result && notes.help == Help::None && best && best->presses() < notes.result->presses;
}

void Session::goOn()
{
    m_isGoingOn = true;
    keepTime();
    emit notesChanged();
}

void Session::make(Move move)
{
    if (!takesMoves() || !game().allows(move))
        return;
    stopClock();
    m_timeline.settle();
    m_timeline.current().make(move);
    finishMove(move, 1);
}

void Session::undo()
{
    if (!game().canUndo())
        return goBack();
    do {
        stopClock();
        finishMove(m_timeline.current().undo(), -1);
    } while (game().isBetweenJoinedMoves());
}

void Session::redo()
{
    if (!canRedo())
        return;
    if (!game().canRedo()) {
        stopClock();
        m_timeline.goForward();
        return finishChoosing();
    }
    do {
        stopClock();
        finishMove(m_timeline.current().redo(), 1);
    } while (game().isBetweenJoinedMoves());
}

void Session::goBack()
{
    if (!earlierGame())
        return;
    stopClock();
    m_timeline.goBack();
    finishChoosing();
}

void Session::endPractice()
{
    while (game().practised() && earlierGame())
        goBack();
}

void Session::restart()
{
    if (!game().canUndo())
        return;
    stopClock();
    begin(game().restarted());
}

void Session::begin(Game game)
{
    stopClock();
    m_timeline.begin(std::move(game));
    finishChoosing();
}

void Session::visit(Game game)
{
    stopClock();
    m_timeline.visit(std::move(game));
    finishChoosing();
}

void Session::open(const WorkPointer &work)
{
    stopClock();
    m_timeline.open(work);
    finishChoosing();
}

void Session::suggest(Game game)
{
    m_opening = std::move(game);
    if (m_isClaimed)
        return;
    stopClock();
    m_timeline = Timeline(m_store, m_opening);
    finishReplacing();
}

void Session::resume(const QStringList &ids)
{
    std::optional<Timeline> saved;
    for (const WorkId &id : ids) {
        const WorkPointer work = m_store.find(id);
        if (!work)
            continue;
        Timeline &timeline = saved ? *saved : saved.emplace(m_store);
        if (const Attempts &attempts = work->as<Attempts>(); id.endsWith(untouchedSuffix))
            timeline.begin(attempts.games.at(attempts.last));
        else
            timeline.open(work);
    }
    if (!saved)
        return;
    if (std::exchange(m_isClaimed, true)) {
        m_timeline.prepend(std::move(*saved));
        emit notesChanged();
    } else {
        stopClock();
        m_timeline = std::move(*saved);
        finishReplacing();
    }
}

void Session::followPack()
{
    m_timeline.followPack();
    emit notesChanged();
}

void Session::forget(const WorkId &id)
{
    const bool wasInPlay = m_timeline.work().id == id;
    m_timeline.forget(id, m_opening);
    if (!wasInPlay)
        return followPack();
    m_runningSince.reset();
    finishReplacing();
}

void Session::togglePencil(Cell cell)
{
    if (!takesMoves())
        return;
    m_timeline.current().togglePencil(cell);
    m_isGoingOn = game().isSolved();
    keep();
    keepTime();
    emit notesChanged();
}

void Session::clearPencil()
{
    m_timeline.current().clearPencil();
    keep();
    emit notesChanged();
}

void Session::setPlayerPresent(bool present)
{
    const bool wasRunning = isClockRunning();
    stopClock();
    m_present = present;
    runClockIfDue();
    if (isClockRunning() != wasRunning)
        emit notesChanged();
}

std::chrono::milliseconds Session::time() const
{
    return game().notes().time + (m_runningSince ? m_steadyTime() - *m_runningSince : std::chrono::milliseconds(0));
}

void Session::keepTime()
{
    stopClock();
    runClockIfDue();
}

void Session::keep()
{
    m_isClaimed = true;
    m_timeline.keep();
}

void Session::stopClock()
{
    if (!isClockRunning())
        return;
    m_timeline.recordTime(time());
    m_timeline.keep();
    m_runningSince.reset();
}

void Session::runClockIfDue()
{
    const Game::Notes &notes = game().notes();
    const bool isBegun = !game().moves().empty() || !notes.pencilled.empty() || notes.time.count() > 0;
    if (m_present && isBegun && !showsWin())
        m_runningSince = m_steadyTime();
}

void Session::finishMove(Move move, int times)
{
    // A file's history may pass through a solved board, and undoing back to that wins nothing.
    const bool isWon = game().isSolved() && (times > 0 || game().notes().result);
    const bool isScored = isWon && m_timeline.recordWin(m_hasSeenPlan(game()));
    m_isGoingOn = false;
    keep();
    runClockIfDue();
    if (move.kind == Move::Press)
        m_analysis.followMove(game().position(), move.cell, times);
    if (isScored)
        emit scored();
    emit moved(move.cell);
    if (isWon && times > 0 && move.kind == Move::Press)
        emit won();
}

void Session::finishChoosing()
{
    m_isClaimed = true;
    if (m_timeline.work().isKept || !game().moves().empty())
        keep();
    finishReplacing();
    emit chosen();
}

void Session::finishReplacing()
{
    m_isGoingOn = false;
    m_timeline.followPack();
    runClockIfDue();
    m_analysis.follow(game().start(), game().position(), game().pack()->dealtFrom, game().restOfDealtPlan());
    emit replaced();
}

} // namespace fliptile
