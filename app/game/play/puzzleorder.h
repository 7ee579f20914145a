#pragma once

#include "game/levels/campaign.h"
#include "game/play/game.h"

#include <optional>

namespace fliptile {

/// A game on the campaign's level with this index.
Game levelGame(int index);
/// The game's place in the campaign, if it is a level.
std::optional<int> levelIndex(const Game &game);

/// Null unless the game is a level.
const Chapter *chapterOf(const Game &game);

/// A game on the puzzle `step` places further on along the road or in the pack, if there is one.
std::optional<Game> neighbour(const Game &game, int step);
bool hasNeighbour(const Game &game, int step);

/// The chapter's puzzles, with titles in the current language.
Pack packFrom(const Chapter &chapter);
/// The puzzles that the game belongs with: its pack or, for a level, its chapter.
PackPointer packAround(const Game &game);

/// The pack with another goal, and perhaps with its lit and unlit symbols changing places. More than two colours
/// have no such symbols.
Pack reinterpreted(const Pack &pack, const std::optional<Goal> &goal, bool swapSymbols);

/// A fresh game on the same place in the pack, with another board there.
Game withPuzzle(const Game &game, Puzzle puzzle);

} // namespace fliptile
