#pragma once

#include "game/levels/lesson.h"
#include "solver/puzzle/puzzle.h"

#include <QString>

#include <optional>
#include <vector>

namespace fliptile {

/// A puzzle of the campaign.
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

/// A run of levels that teach one idea.
struct Chapter {
    QString id;
    int firstLevel = 0; ///< an index into Campaign::levels
    int levelCount = 0;
    Words title;
    Words tip;
    bool beforeChasing = false; ///< its boards are solved by seeing shapes
    bool pictures = false;

    [[nodiscard]] std::span<const Level> levels() const;
};

/// The built-in levels, in the order of play.
struct Campaign {
    std::vector<Chapter> chapters;
    std::vector<Level> levels;

    [[nodiscard]] std::optional<int> indexOf(const QString &levelId) const;
};

const Campaign &campaign();

} // namespace fliptile
