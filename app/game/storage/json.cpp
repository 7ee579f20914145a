#include "game/storage/json.h"

#include <algorithm>

namespace fliptile::json {

namespace {

constexpr std::array goalNames{"off", "on", "either"};
constexpr std::array difficultyNames{"easy", "medium", "hard"};

} // namespace

void require(bool condition)
{
    if (!condition)
        throw Damaged();
}

int toInt(const QJsonValue &value, int least, int most)
{
    const qint64 number = value.toInteger(qint64{least} - 1);
    require(number >= least && number <= most);
    return static_cast<int>(number);
}

bool toBool(const QJsonValue &value)
{
    require(value.isBool());
    return value.toBool();
}

QString toString(const QJsonValue &value)
{
    require(value.isString());
    return value.toString();
}

QJsonArray toArray(const QJsonValue &value)
{
    require(value.isArray());
    return value.toArray();
}

QJsonObject toObject(const QJsonValue &value)
{
    require(value.isObject());
    return value.toObject();
}

QDate toDate(const QJsonValue &value)
{
    const QDate date = QDate::fromString(toString(value), Qt::ISODate);
    require(date.isValid());
    return date;
}

std::chrono::milliseconds toTime(const QJsonValue &value)
{
    const qint64 count = value.toInteger(-1);
    require(count >= 0 && count < (qint64{1} << 52));
    return std::chrono::milliseconds(count);
}

QJsonValue fromTime(std::chrono::milliseconds time)
{
    return static_cast<qint64>(time.count());
}

int toIndex(const QJsonValue &value, std::span<const char *const> names)
{
    const QString name = toString(value);
    const auto found =
        std::find_if(names.begin(), names.end(), [&name](const char *known) { return name == QLatin1String(known); });
    require(found != names.end());
    return static_cast<int>(found - names.begin());
}

Result toResult(const QJsonValue &value)
{
    return {toInt(value[u"presses"]), toTime(value[u"milliseconds"]), toEnum<Help>(value[u"help"], helpNames)};
}

QJsonObject fromResult(const Result &result)
{
    return {{"presses", result.presses},
            {"milliseconds", fromTime(result.time)},
            {"help", fromEnum(result.help, helpNames)}};
}

Recipe toRecipe(const QJsonValue &value)
{
    Recipe recipe{
        .size = {toInt(value[u"rows"]), toInt(value[u"columns"])},
        .goal = toEnum<Goal>(value[u"goal"], goalNames),
        .rules = {toEnum<Shape>(value[u"shape"], shapeNames), toBool(value[u"wrap"]), toInt(value[u"colors"], 2, 3)},
    };
    if (value[u"par"].isUndefined())
        recipe.target = toEnum<Difficulty>(value[u"difficulty"], difficultyNames);
    else
        recipe.target = ExactPar{toInt(value[u"par"], 1)};
    bool isNumber = false;
    recipe.seed = toString(value[u"seed"]).toULongLong(&isNumber);
    require(isNumber && !findConflict(recipe.size, recipe.goal, recipe.rules));
    return recipe;
}

QJsonObject fromRecipe(const Recipe &recipe)
{
    QJsonObject object{
        {"rows", recipe.size.rows},
        {"columns", recipe.size.columns},
        {"goal", fromEnum(recipe.goal, goalNames)},
        {"shape", fromEnum(recipe.rules.shape, shapeNames)},
        {"wrap", recipe.rules.wrap},
        {"colors", recipe.rules.colors},
        {"seed", QString::number(recipe.seed)}, // a JSON number would round it
    };
    if (const auto *par = std::get_if<ExactPar>(&recipe.target))
        object[u"par"] = par->presses;
    else
        object[u"difficulty"] = fromEnum(std::get<Difficulty>(recipe.target), difficultyNames);
    return object;
}

} // namespace fliptile::json
