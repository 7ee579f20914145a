#include "game/play/daily.h"

#include "solver/explain/story.h"

#include <QCoreApplication>

#include <array>

namespace fliptile {

namespace {

struct Daily {
    Q_DECLARE_TR_FUNCTIONS(Daily)
};

struct Weekday {
    int side;
    int par;
};

Weekday weekday(QDate date)
{
    constexpr std::array<Weekday, 7> week{{{5, 5}, {5, 6}, {5, 8}, {5, 10}, {6, 9}, {6, 12}, {7, 14}}};
    return week.at(date.dayOfWeek() - 1);
}

Recipe logicOfWeekday(QDate date)
{
    using enum Difficulty;
    constexpr std::array<std::pair<int, Difficulty>, 7> week{
        {{5, Easy}, {6, Easy}, {6, Medium}, {6, Medium}, {7, Medium}, {7, Hard}, {9, Hard}}};
    const auto [side, difficulty] = week.at(date.dayOfWeek() - 1);
    return {.size = {side, side},
            .rules = {.wrap = date.dayOfWeek() == Qt::Thursday},
            .target = difficulty,
            .drawsHoles = date.dayOfWeek() == Qt::Tuesday,
            .logic = LogicRecipe{}};
}

/// A square for each press, in the order of play and not of the board. In a long game a square stands for several.
QString pictureOf(const Story &story)
{
    constexpr std::size_t squaresInALine = 10;
    const std::size_t squares = std::min(story.roles.size(), 4 * squaresInALine);
    QString picture;
    for (std::size_t square = 0; square < squares; ++square) {
        if (square > 0 && square % squaresInALine == 0)
            picture += u'\n';
        const Story::Role role = story.roles[square * story.roles.size() / squares];
        picture += QStringView(role == Story::Role::Kept ? u"🟨" : role == Story::Role::Cancelled ? u"⬛" : u"🟦");
    }
    return picture;
}

} // namespace

Recipe dailyRecipe(FromDaily daily)
{
    const QDate date = daily.date;
    const Weekday day = weekday(date);
    const int digits = date.year() * 10'000 + date.month() * 100 + date.day();
    Recipe recipe =
        daily.isLogic ? logicOfWeekday(date) : Recipe{.size = {day.side, day.side}, .target = ExactPar{day.par}};
    recipe.seed = static_cast<std::uint64_t>(digits);
    return recipe;
}

int dailyPar(QDate date)
{
    return weekday(date).par;
}

int dailyStars(FromDaily daily, const Result &result)
{
    return result.stars(daily.isLogic ? result.presses : dailyPar(daily.date));
}

Game dailyGame(QDate date)
{
    // These pars are common at these sizes, so the generator does not run out of attempts.
    return {packOf(std::get<Puzzle>(generate(dailyRecipe({date})))), 0, FromDaily{date}};
}

QString shareText(const Game &game, const Result &result, int streak)
{
    const FromDaily daily = std::get<FromDaily>(game.origin());
    const int stars = dailyStars(daily, result);
    const bool helped = result.help != Help::None;
    const QString title = daily.isLogic ? Daily::tr("Fliptile logic %1") : Daily::tr("Fliptile daily %1");
    QStringList lines{title.arg(daily.date.toString(Qt::ISODate)) + u' ' + QString(stars, u'★')
                      + QString(mostStars - stars, u'☆')};
    if (daily.isLogic) {
        lines
            << (helped ? Daily::tr("Solved in %1, with help") : Daily::tr("Solved in %1")).arg(clockText(result.time));
    } else {
        const QString score = helped ? Daily::tr("%n press(es), par %1, in %2, with help", nullptr, result.presses)
                                     : Daily::tr("%n press(es), par %1, in %2", nullptr, result.presses);
        lines << score.arg(QString::number(dailyPar(daily.date)), clockText(result.time));
        if (game.notes().result == result)
            lines << pictureOf(storyOf(game.start(), game.played()));
    }
    if (streak > 0)
        lines << Daily::tr("Streak: %n day(s)", nullptr, streak);
    return lines.join(u'\n');
}

QString clockText(std::chrono::milliseconds time)
{
    const auto seconds = static_cast<long long>(time.count() / 1000);
    if (seconds < 3600)
        return QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60);
    return QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

} // namespace fliptile
