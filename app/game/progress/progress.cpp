#include "game/progress/progress.h"

#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "game/progress/puzzlekey.h"
#include "solver/drawnrules.h"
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

BoardKind kindOf(const Puzzle &puzzle, Grade grade, bool isLogic)
{
    const Size size = puzzle.board.size();
    const Rules &rules = puzzle.rules;
    const Holes corners = rules.shape == Shape::hex() && !rules.wrap ? hexagonHoles(size) : Holes();
    const bool isSixSided = !corners.isEmpty() && rules.holes.united(corners) == rules.holes;
    return {.rules = rules.forAnyBoard(),
            .rows = size.rows,
            .columns = size.columns,
            .grade = grade,
            .hasHoles = rules.holes != (isSixSided ? corners : Holes()),
            .hasTarget = puzzle.goal.kind() == Goal::Match,
            .isLogic = isLogic,
            .isSixSided = isSixSided};
}

void keepFirst(std::map<FromDaily, DailyWin> &wins, FromDaily daily, const DailyWin &offered)
{
    DailyWin &held = wins.try_emplace(daily, offered).first->second;
    held.late = held.late && offered.late;
    if (held.result.help == Help::None && !offered.result.isRepeat() && offered.result.presses < held.result.presses
        && dailyStars(daily, offered.result) == mostStars)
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
    const Result &result = game.notes().result.value();
    const Puzzle &puzzle = game.start();
    const Walk walked = game.takesDecisions() ? walk(puzzle) : Walk();
    const bool isLogic = walked.finishes;
    if (isLogic) {
        for (const Step &step : walked.steps)
            techniques.insert(step.technique);
    }

    std::optional<int> par = isLogic ? result.presses : provenPar;
    const std::optional<int> level = levelIndex(game);
    if (level) {
        par = campaign().levels[*level].par;
        levelStars[campaign().levels[*level].id] = std::max(stars(game), result.stars(par));
    } else if (const auto *daily = std::get_if<FromDaily>(&game.origin())) {
        par = daily->isLogic ? par : dailyPar(daily->date);
        keepFirst(dailies, *daily, {result, game.dayOfWin(today) > daily->date});
    } else if (std::holds_alternative<FromPack>(game.origin())) {
        const int earned = std::max(stars(puzzle), result.stars(par));
        puzzleStars[keyOf(puzzle)] = earned;
    }
    if (result.isRepeat())
        return;

    const Best best{result.presses, result.time, result.help != Help::None, level ? std::nullopt : par};
    if (level)
        keepBetter(levelBests, campaign().levels[*level].id, best);
    else
        keepBetter(sizeBests, kindOf(puzzle, gradeOf(game), isLogic), best);
    if (par && !isLogic)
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

int Progress::stars(const Game &game) const
{
    if (const auto *level = std::get_if<FromLevel>(&game.origin()))
        return stars(level->id);
    if (const std::optional<Result> win = dailyWin(game.origin()))
        return dailyStars(std::get<FromDaily>(game.origin()), *win);
    return std::holds_alternative<FromPack>(game.origin()) ? stars(game.start()) : 0;
}

bool Progress::hasSeenPlan(const Game &game) const
{
    const auto *level = std::get_if<FromLevel>(&game.origin());
    const auto best = level ? levelBests.find(level->id) : levelBests.end();
    return stars(game) == mostStars || (best != levelBests.end() && best->second.helped)
           || dailyWin(game.origin()).value_or(Result()).help != Help::None
           || (!plansGiven.empty() && plansGiven.contains(keyOf(game.start())));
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
