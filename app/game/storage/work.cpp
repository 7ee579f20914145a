#include "game/storage/work.h"

#include "game/progress/puzzlekey.h"

namespace fliptile {

Stamp Attempts::shown() const
{
    const auto touched =
        std::find_if(games.rbegin(), games.rend(), [](const auto &each) { return !each.second.isUntouched(); });
    return games.at(last).isUntouched() && touched != games.rend() ? touched->first : last;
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
