#include "game/advice/hintladder.h"

#include <QScopedValueRollback>

namespace fliptile {

HintLadder::HintLadder(Session &session, HelpRecorder &helpRecorder, Explanations &explanations)
    : m_session(session), m_helpRecorder(helpRecorder), m_explanations(explanations)
{
    connect(&session, &Session::moved, this, &HintLadder::onMoved);
    connect(&session, &Session::replaced, this, &HintLadder::onReplaced);
    connect(&session.analysis(), &GameAnalysis::solutionChanged, this, [this] {
        explain();
        playOwedPresses();
    });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_owedPresses = 1;
        playOwedPresses();
    });
    setSpeed(2);
}

Advice HintLadder::advice() const
{
    const Solution &solution = m_session.analysis().position().solution();
    if (!isAsked() || !solution.plan() || !canHelp())
        return {};

    Advice advice{.pressesLeft = solution.plan()->presses(), .proven = solution.isProven()};
    if (isPlanShown()) {
        advice.plan = &*solution.plan();
        advice.nextCell = solution.plan()->nextCell();
    } else if (m_asked != Help::PressesLeft) {
        advice.reason = m_explanations.hint();
        advice.isBeingWorkedOut = advice.reason == nullptr;
        if (advice.reason && m_asked == Help::NextCell)
            advice.nextCell = advice.reason->cell;
    }
    if (advice.nextCell)
        advice.nextCellPresses = solution.plan()->at(*advice.nextCell);
    return advice;
}

bool HintLadder::canHelp() const
{
    // For one who goes on from a win, the fewest presses from here would only lead back to that win.
    return !m_session.game().isSolved() && !m_session.mayGoOn()
           && !m_session.analysis().position().solution().witness();
}

Help HintLadder::nextStep() const
{
    if (m_asked >= Help::NextCell)
        return isPlanShown() ? Help::None : Help::WholePlan;
    // Someone who has already been shown a cell has no use for a nudge before each one.
    return m_asked == Help::None && m_session.game().notes().help < Help::NextCell ? Help::Row : Help::NextCell;
}

void HintLadder::putAway()
{
    m_asked = Help::None;
    stopPlayback();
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
    if (canHelp() || help == Help::None)
        m_asked = help;
    explain();
    update();
}

void HintLadder::explain()
{
    if (m_asked == Help::Row || m_asked == Help::NextCell)
        m_explanations.explain();
}

void HintLadder::onMoved()
{
    if (!isPlanShown())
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
    if (!isPlanShown() || !m_helpRecorder.mayKeepPlanShown())
        m_asked = Help::None;
    stopPlayback();
}

void HintLadder::playOwedPresses()
{
    const QScopedValueRollback pressing(m_pressing, true);
    while (m_owedPresses > 0 && canHelp()) {
        const Analysis &position = m_session.analysis().position();
        const std::optional<Plan> &plan = position.solution().plan();
        const ExplainedPress *hinted = advice().reason;
        const std::optional<Cell> next = hinted ? hinted->cell : plan ? plan->nextCell() : std::nullopt;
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
        m_helpRecorder.noteShown(m_asked);
    } else {
        m_timer.stop();
        m_playbackOpen = false;
        m_owedPresses = 0;
    }
    emit changed();
}

} // namespace fliptile
