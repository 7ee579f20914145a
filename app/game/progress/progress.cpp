#include "game/progress/progress.h"

#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "game/progress/puzzlekey.h"
#include "solver/logic/steps.h"

#include <algorithm>
#include <tuple>

namespace fliptile {

namespace {

template <typename Key>
void keepBetter(std::map<Key, Best> &bests, const Key &key, const Best &offered)
{
    const auto rank = [](const Best &best) {
        return std::tuple(best.helped, best.presses - best.par.value_or(0), -best.presses);
    };
    Best &held = bests.try_emplace(key, offered).first->second;
    const auto time =
        held.helped == offered.helped ? std::min(held.time, offered.time) : (held.helped ? offered : held).time;
    if (rank(offered) < rank(held))
        held = offered;
    held.time = time;
}

void keepBetter(std::map<FromDaily, DailyWin> &wins, FromDaily daily, const DailyWin &offered)
{
    const auto rank = [daily](const Result &result) {
        return std::tuple(-dailyStars(daily, result), result.help, result.presses, result.time);
    };
    DailyWin &held = wins.try_emplace(daily, offered).first->second;
    held.late = held.late && offered.late;
    if (rank(offered.result) < rank(held.result))
        held.result = offered.result;
}

Grade gradeOf(const Game &game)
{
    const auto *recipe = std::get_if<Recipe>(&game.origin());
    if (!recipe)
        return game.isDaily() ? Grade::Daily : Grade::Imported;
    if (game.practised())
        return Grade::Practice;
    const auto *difficulty = std::get_if<Difficulty>(&recipe->target);
    constexpr std::array grades{Grade::Easy, Grade::Medium, Grade::Hard};
    return difficulty ? grades.at(static_cast<std::size_t>(*difficulty)) : Grade::ExactPar;
}

template <typename Item, typename StarsOf>
Tally tallyOf(std::span<const Item> items, StarsOf starsOf)
{
    Tally tally{.levels = static_cast<int>(items.size())};
    for (const Item &item : items) {
        const int stars = starsOf(item);
        tally.stars += stars;
        tally.solved += stars > 0 ? 1 : 0;
    }
    return tally;
}

int runEndingOn(QDate day, const Progress &progress)
{
    int length = 0;
    for (; progress.isInStreak(day); day = day.addDays(-1))
        ++length;
    return length;
}

} // namespace

void Progress::record(const Game &game, std::optional<int> provenPar, QDate today)
{
    if (!game.notes().result)
        return;
    const Result &result = *game.notes().result;
    Best best{result.presses, result.time, result.help != Help::None};
    const Walk walked = game.takesDecisions() ? walk(game.start()) : Walk();
    const bool isLogic = walked.finishes;
    std::optional<int> par = isLogic ? result.presses : provenPar;
    if (const std::optional<int> index = levelIndex(game)) {
        const Level &level = campaign().levels[*index];
        par = level.par;
        levelStars[level.id] = std::max(stars(level.id), result.stars(level.par));
        keepBetter(levelBests, level.id, best);
    } else {
        if (const auto *daily = std::get_if<FromDaily>(&game.origin())) {
            par = daily->isLogic ? par : dailyPar(daily->date);
            keepBetter(dailies, *daily, {result, today > daily->date});
        }
        best.par = par;
        const Puzzle &puzzle = game.start();
        const Size size = puzzle.board.size();
        if (std::holds_alternative<FromPack>(game.origin()))
            puzzleStars[keyOf(puzzle)] = std::max(stars(puzzle), par ? result.stars(*par) : 1);
        keepBetter(sizeBests,
                   {puzzle.rules.forAnyBoard(), size.rows, size.columns, gradeOf(game), !puzzle.rules.holes.isEmpty(),
                    puzzle.goal.kind() == Goal::Match, isLogic},
                   best);
    }

    if (isLogic) {
        for (const Step &step : walked.steps)
            techniques.insert(step.technique);
    }
    if (!par || isLogic)
        return;
    games.push_back({today, result.presses, *par, best.helped});
    if (games.size() > mostGamesKept)
        games.erase(games.begin());
}

void Progress::resetStatistics()
{
    levelBests.clear();
    sizeBests.clear();
    games.clear();
}

Tally Progress::tally(std::span<const Level> levels) const
{
    return tallyOf(levels, [this](const Level &level) { return stars(level.id); });
}

Tally Progress::tally(std::span<const Puzzle> puzzles) const
{
    return tallyOf(puzzles, [this](const Puzzle &puzzle) { return stars(puzzle); });
}

int Progress::stars(const Puzzle &puzzle) const
{
    const auto found = puzzleStars.empty() ? puzzleStars.end() : puzzleStars.find(keyOf(puzzle));
    const std::optional<int> level = campaign().indexOf(puzzle);
    return std::max(found == puzzleStars.end() ? 0 : found->second, level ? stars(campaign().levels[*level].id) : 0);
}

int Progress::stars(const QString &levelId) const
{
    const auto found = levelStars.find(levelId);
    return found == levelStars.end() ? 0 : found->second;
}

std::optional<Result> Progress::dailyWin(const Origin &origin) const
{
    const auto *daily = std::get_if<FromDaily>(&origin);
    const auto found = daily ? dailies.find(*daily) : dailies.end();
    return found == dailies.end() ? std::nullopt : std::optional(found->second.result);
}

int Progress::firstUnsolvedLevel() const
{
    const std::span<const Level> levels = campaign().road();
    const auto found =
        std::find_if(levels.begin(), levels.end(), [this](const Level &level) { return stars(level.id) == 0; });
    return found == levels.end() ? 0 : static_cast<int>(found - levels.begin());
}

bool Progress::isInStreak(QDate day) const
{
    return std::ranges::any_of(std::array{false, true}, [&](bool isLogic) {
        const auto win = dailies.find({day, isLogic});
        return win != dailies.end() && !win->second.late;
    });
}

int Progress::streak(QDate today) const
{
    // A player who has travelled west may already have solved what is now tomorrow's puzzle.
    for (const int ahead : {1, 0, -1}) {
        if (const int length = runEndingOn(today.addDays(ahead), *this); length > 0)
            return length;
    }
    return 0;
}

int Progress::bestStreak() const
{
    int best = 0;
    for (const auto &[daily, win] : dailies) {
        if (!isInStreak(daily.date.addDays(1)))
            best = std::max(best, runEndingOn(daily.date, *this));
    }
    return best;
}

} // namespace fliptile
