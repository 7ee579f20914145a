#pragma once

#include "game/levels/lesson.h"
#include "solver/puzzle/puzzle.h"

#include <QString>

#include <optional>
#include <vector>

namespace fliptile {

/// A puzzle that comes with the game.
struct Level {
    QString id; ///< names the level in saved progress, so it never changes
    int chapter = 0;
    Puzzle puzzle;
    int par = 0;
    Words name;
    Words tip; ///< its own, or else its chapter's
    std::optional<Lesson> lesson;
    std::optional<Technique> technique; ///< of a logic puzzle: the one that it is about, and none has more clues
    bool draws = false;                 ///< its plan is a picture, which a win shows
};

/// A run of levels about one idea: a chapter of the road, or a pack that comes with the game.
struct Chapter {
    QString id;
    int firstLevel = 0; ///< an index into Campaign::levels
    int levelCount = 0;
    Words title;
    Words tip;
    bool byShapes = false; ///< its boards are solved by seeing shapes
    bool pictures = false;
    std::optional<int> after; ///< of a pack: the chapter of the road by whose end all that it needs has been taught

    [[nodiscard]] bool isPack() const { return after.has_value(); }
    [[nodiscard]] std::span<const Level> levels() const;
    /// The levels that are played through with these: the whole road, or the pack.
    [[nodiscard]] std::span<const Level> course() const;
};

/// The built-in levels: first the road, in the order of play, and then the packs. A level is the same thing in either,
/// so it can move between them with its stars and its games.
struct Campaign {
    std::vector<Chapter> chapters;
    std::vector<Level> levels;

    [[nodiscard]] std::span<const Chapter> roadChapters() const;
    [[nodiscard]] std::span<const Chapter> packs() const;
    [[nodiscard]] std::span<const Level> road() const;
    [[nodiscard]] bool isOnRoad(int index) const { return !chapters[levels.at(index).chapter].isPack(); }
    [[nodiscard]] std::optional<int> indexOf(const QString &levelId) const;
    /// The level that poses this puzzle, under any title.
    [[nodiscard]] std::optional<int> indexOf(const Puzzle &puzzle) const;
    /// The level whose lesson prepares for this one.
    [[nodiscard]] int lessonFor(int index) const;
};

const Campaign &campaign();

} // namespace fliptile
