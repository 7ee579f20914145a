#include "game/advice/helprecorder.h"

namespace fliptile {

HelpRecorder::Cost HelpRecorder::costOf(Help step) const
{
    // At the start, the number of presses left is the par, which is on show anyway.
    const Game &game = m_session.game();
    if (step == Help::None || (step == Help::PressesLeft && game.position().board == game.start().board))
        return Cost::Nothing;
    if (step == Help::Clues)
        return game.notes().help == Help::None ? Cost::OneStar : Cost::AlreadyPaid;
    return game.notes().help <= Help::Clues ? Cost::Stars : Cost::AlreadyPaid;
}

void HelpRecorder::noteShown(Help step)
{
    if (costOf(step) != Cost::Nothing)
        m_session.recordHelp(step);
}

void HelpRecorder::notePlansGiven(std::span<const Puzzle> boards)
{
    m_session.recordHelp(Help::WholePlan, boards);
}

bool HelpRecorder::mayKeepPlanShown() const
{
    // Left on, the plan would cost a new game its stars before the player had asked for anything.
    return m_session.game().notes().help >= Help::WholePlan;
}

Help HelpRecorder::inherited(const Origin &origin, const std::optional<Result> &bestWin)
{
    // A level is for trying again, but a day has only the one puzzle.
    return bestWin && std::holds_alternative<FromDaily>(origin) ? bestWin->help : Help::None;
}

Game HelpRecorder::nextAttempt() const
{
    const Game &won = m_session.game();
    return won.isDaily() ? won.restarted() : Game(won.pack(), won.index(), won.origin());
}

} // namespace fliptile
