#include "game/advice/helprecorder.h"

namespace fliptile {

bool HelpRecorder::costsStars(Help step) const
{
    const Help taken = m_session.game().notes().help;
    return taken < step && taken <= Help::Clues;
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
    if (step != Help::None)
        m_session.recordHelp(step);
}

void HelpRecorder::notePlansGiven(std::span<const Puzzle> boards)
{
    // Not each board that a drawing passes through.
    if (boards.size() > 1 || gameAtStake(boards))
        m_profile.recordPlansGiven(boards);
    m_session.recordHelp(Help::WholePlan, boards);
}

bool HelpRecorder::mayKeepPlanShown() const
{
    // Left on, the plan would cost a new game its stars before the player had asked for anything.
    return m_session.game().notes().help >= Help::WholePlan;
}

} // namespace fliptile
