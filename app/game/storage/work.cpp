#include "game/storage/work.h"

#include "game/progress/puzzlekey.h"

namespace fliptile {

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
