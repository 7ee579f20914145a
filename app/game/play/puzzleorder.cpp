#include "game/play/puzzleorder.h"

namespace fliptile {

Game levelGame(int index)
{
    const Level &level = campaign().levels.at(index);
    return {packOf(level.puzzle), 0, FromLevel{level.id}};
}

std::optional<int> levelIndex(const Game &game)
{
    const auto *level = std::get_if<FromLevel>(&game.origin());
    return level ? campaign().indexOf(level->id) : std::nullopt;
}

const Chapter *chapterOf(const Game &game)
{
    const std::optional<int> index = levelIndex(game);
    return index ? &campaign().chapters[campaign().levels[*index].chapter] : nullptr;
}

std::optional<Game> neighbour(const Game &game, int step)
{
    if (!hasNeighbour(game, step))
        return std::nullopt;
    const std::optional<int> level = levelIndex(game);
    return level ? levelGame(*level + step) : Game(game.pack(), game.index() + step);
}

bool hasNeighbour(const Game &game, int step)
{
    const std::optional<int> level = levelIndex(game);
    const int index = level.value_or(game.index()) + step;
    if (!level)
        return index >= 0 && index < std::ssize(game.pack()->puzzles);
    const Chapter &chapter = *chapterOf(game);
    const int first = chapter.isPack() ? chapter.firstLevel : 0;
    return index >= first && index < first + std::ssize(chapter.course());
}

Pack packFrom(const Chapter &chapter)
{
    Pack pack{.title = chapter.title.text()};
    for (const Level &level : chapter.levels()) {
        pack.puzzles.push_back(level.puzzle);
        pack.puzzles.back().title = level.name.text().toStdString();
    }
    return pack;
}

PackPointer packAround(const Game &game)
{
    const Chapter *chapter = chapterOf(game);
    return chapter ? std::make_shared<const Pack>(packFrom(*chapter)) : game.pack();
}

Pack reinterpreted(const Pack &pack, const std::optional<Goal> &goal, bool swapSymbols)
{
    Pack changed = pack;
    if (swapSymbols)
        std::swap(changed.symbols.lit, changed.symbols.unlit);
    for (Puzzle &puzzle : changed.puzzles) {
        if (swapSymbols && puzzle.rules.colors == 2) {
            const Target allLit(1, puzzle.board.size(), puzzle.rules.holes);
            puzzle.board = allLit.takenFrom(std::move(puzzle.board), 2);
            if (const Board *target = puzzle.goal.board())
                puzzle.goal = Goal(allLit.takenFrom(*target, 2));
        }
        puzzle.goal = goal.value_or(puzzle.goal);
    }
    return changed;
}

Game withPuzzle(const Game &game, Puzzle puzzle)
{
    Pack changed = *game.pack();
    changed.dealtFrom.reset();
    changed.id.clear();
    changed.puzzles[game.index()] = std::move(puzzle);
    return {std::make_shared<const Pack>(std::move(changed)), game.index()};
}

} // namespace fliptile
