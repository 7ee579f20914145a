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

std::optional<Game> HelpRecorder::gameAtStake(std::span<const Puzzle> boards) const
{
    for (const WorkPointer &work : m_session.timeline().worksOn(boards)) {
        const bool isInPlay = work.get() == &m_session.timeline().work();
        const Attempts &attempts = work->as<Attempts>();
        const Game &game = isInPlay ? m_session.game() : attempts.games.at(attempts.last);
        const bool mayGoOn = isInPlay ? m_session.mayGoOn() : m_profile.progress().stars(game) == 2;
        if (game.notes().help <= Help::Clues && (!game.isSolved() || mayGoOn))
            return game;
    }
    return std::nullopt;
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

} // namespace fliptile
