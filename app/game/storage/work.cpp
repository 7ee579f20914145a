#include "game/storage/work.h"

#include "game/progress/puzzlekey.h"

namespace fliptile {

Stamp Attempts::shown() const
{
    const auto touched =
        std::find_if(games.rbegin(), games.rend(), [](const auto &each) { return !each.second.isUntouched(); });
    return games.at(last).isUntouched() && touched != games.rend() ? touched->first : last;
}

Help Attempts::helpThatLasts() const
{
    // A won level is for trying again, but a day has only the one puzzle.
    const auto found = games.find(last);
    const bool lasts = found != games.end() && (!found->second.isSolved() || found->second.isDaily());
    return lasts ? found->second.notes().help : Help::None;
}

void Attempts::join(const Attempts &other)
{
    const Help help = std::max(helpThatLasts(), other.helpThatLasts());
    games.insert(other.games.begin(), other.games.end());
    for (auto &attempt : games) {
        if (Game &game = attempt.second; !game.isSolved())
            game.notes().help = std::max(game.notes().help, help);
    }
}

WorkId gameIdOf(const Puzzle &puzzle)
{
    return Attempts::kind + u'-' + keyOf(puzzle);
}

QString drawingPrefixFor(const WorkId &pack)
{
    return Drawing::kind + u'-' + pack + u'-';
}

Work workOn(const Puzzle &puzzle)
{
    Puzzle untitled = puzzle;
    untitled.title.clear();
    return {gameIdOf(puzzle), Attempts{packOf(std::move(untitled))}};
}

} // namespace fliptile
