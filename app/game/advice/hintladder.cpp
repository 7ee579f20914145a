#include "game/advice/hintladder.h"

#include <QScopedValueRollback>

namespace fliptile {

HintLadder::HintLadder(Session &session, HelpRecorder &helpRecorder) : m_session(session), m_helpRecorder(helpRecorder)
{
    connect(&session, &Session::moved, this, &HintLadder::onMoved);
    connect(&session, &Session::replaced, this, &HintLadder::onReplaced);
    connect(&session.analysis(), &GameAnalysis::solutionChanged, this, &HintLadder::playOwedPresses);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_owedPresses = 1;
        playOwedPresses();
    });
    setSpeed(2);
}

Advice HintLadder::advice() const
{
    const Solution &solution = m_session.analysis().position().solution();
    if (!isAsked() || !solution.plan() || m_session.game().isSolved())
        return {};

    Advice advice{.pressesLeft = solution.plan()->presses(), .proven = solution.isProven()};
    const std::optional<Cell> next = solution.plan()->nextCell();
    if (next && m_asked == Help::Row)
        advice.row = next->row;
    if (next && (m_asked == Help::NextCell || m_planShown)) {
        advice.nextCell = next;
        advice.nextCellPresses = solution.plan()->at(*next);
    }
    if (m_planShown)
        advice.plan = &*solution.plan();
    return advice;
}

bool HintLadder::canHelp() const
{
    return !m_session.game().isSolved() && !m_session.analysis().position().solution().witness();
}

Help HintLadder::nextStep() const
{
    if (m_planShown)
        return Help::None;
    if (m_asked == Help::NextCell)
        return Help::WholePlan;
    // Someone who has already been shown a cell has no use for a nudge before each one.
    return m_asked == Help::None && m_session.game().notes().help < Help::NextCell ? Help::PressesLeft : Help::NextCell;
}

void HintLadder::askForMore()
{
    const Help step = nextStep();
    m_planShown = step == Help::WholePlan;
    ask(m_planShown ? Help::None : step);
}

void HintLadder::askGently()
{
    ask(m_asked == Help::None && !m_planShown ? Help::PressesLeft : Help::Row);
}

void HintLadder::askNextCell()
{
    ask(Help::NextCell);
}

void HintLadder::putAway()
{
    m_asked = Help::None;
    m_planShown = false;
    stopPlayback();
}

void HintLadder::setPlanShown(bool shown)
{
    m_planShown = shown;
    update();
}

void HintLadder::playNext()
{
    m_timer.stop();
    ++m_owedPresses;
    playOwedPresses();
    update();
}

void HintLadder::setPlaying(bool playing)
{
    if (playing && canHelp()) {
        m_playbackOpen = true;
        m_timer.start();
        m_owedPresses = 1;
        playOwedPresses();
    } else {
        m_timer.stop();
        m_owedPresses = 0;
    }
    update();
}

void HintLadder::stopPlayback()
{
    m_playbackOpen = false;
    setPlaying(false);
}

void HintLadder::setSpeed(double pressesPerSecond)
{
    m_timer.setInterval(qRound(1000 / pressesPerSecond));
}

void HintLadder::ask(Help help)
{
    if (canHelp())
        m_asked = help;
    update();
}

void HintLadder::onMoved()
{
    m_asked = m_pressing ? Help::PressesLeft : Help::None;
    if (!m_pressing) {
        // The player has taken over, so presses asked for on the old board are off.
        m_timer.stop();
        m_owedPresses = 0;
    }
    update();
}

void HintLadder::onReplaced()
{
    m_planShown = m_planShown && m_helpRecorder.mayKeepPlanShown();
    m_asked = Help::None;
    stopPlayback();
}

void HintLadder::playOwedPresses()
{
    const QScopedValueRollback pressing(m_pressing, true);
    while (m_owedPresses > 0 && canHelp()) {
        const Analysis &position = m_session.analysis().position();
        const std::optional<Plan> &plan = position.solution().plan();
        const std::optional<Cell> next = plan ? plan->nextCell() : std::nullopt;
        // Right after a press off the plan, the plan in hand is valid but probably a moment from being beaten. Once
        // a first look has failed to settle the start, waiting for another on each press would gain nothing.
        const bool proofIsLikely =
            m_session.analysis().start().stage() == SearchStage::FirstLook || m_session.analysis().start().isSettled();
        if (!next || (position.stage() == SearchStage::FirstLook && proofIsLikely))
            return;
        --m_owedPresses;
        m_helpRecorder.noteShown(Help::Playback);
        m_session.press(*next);
    }
    if (!canHelp())
        update();
}

void HintLadder::update()
{
    if (canHelp()) {
        m_helpRecorder.noteShown(m_planShown ? Help::WholePlan : m_asked);
    } else {
        m_timer.stop();
        m_playbackOpen = false;
        m_owedPresses = 0;
    }
    emit changed();
}

} // namespace fliptile
