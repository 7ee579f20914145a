#pragma once

#include "game/progress/profile.h"
#include "game/session/session.h"

namespace fliptile {

/// The one place that decides what counts as help, and the only one that can write it into a game. The rest of the
/// program tells it what the player was shown. Lessons, the method card and pencil marks are never help.
class HelpRecorder
{
public:
    HelpRecorder(Session &session, Profile &profile) : m_session(session), m_profile(profile) {}

    /// Whether a win would earn fewer stars after this step of help.
    [[nodiscard]] bool costsStars(Help step) const;

    /// A game that would lose stars if the plans for these boards were given, which the player must be told first.
    [[nodiscard]] std::optional<Game> gameAtStake(std::span<const Puzzle> boards) const;

    /// A step of help for the position in play is on show.
    void noteShown(Help step);
    /// The plan for each of these boards was replayed, copied, exported or printed.
    void notePlansGiven(std::span<const Puzzle> boards);

    /// Whether a plan that is on show may stay so for the game that has just come into play.
    [[nodiscard]] bool mayKeepPlanShown() const;

private:
    Session &m_session;
    Profile &m_profile;
};

} // namespace fliptile
