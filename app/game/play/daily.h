#pragma once

#include "game/play/game.h"

#include <QDate>

namespace fliptile {

/// The calendar starts here.
inline QDate firstDailyDate()
{
    return {2026, 1, 1};
}

/// The daily puzzle's recipe. It is the same everywhere and in every release, and grows harder from Monday to Sunday.
Recipe dailyRecipe(FromDaily daily);
/// Of the classic puzzle.
int dailyPar(QDate date);
int dailyStars(FromDaily daily, const Result &result);
/// The classic puzzle, which takes no time to make.
Game dailyGame(QDate date);

/// A few lines to share that give the result of a daily puzzle, and nothing of its board or its plan. If this game has
/// just that result, they also tell how it went.
QString shareText(const Game &game, const Result &result, int streak);

/// A time as a clock shows it: "0:42" or "1:02:03".
QString clockText(std::chrono::milliseconds time);

} // namespace fliptile
