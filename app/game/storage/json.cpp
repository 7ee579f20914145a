#include "game/storage/json.h"

#include "formats/exact/rulesjson.h"

namespace fliptile::json {

namespace {

constexpr QLatin1StringView drawnTarget("target");

QJsonArray fromCells(const std::vector<Cell> &cells, Size size)
{
    QJsonArray indices;
    for (const Cell cell : cells)
        indices.append(size.indexOf(cell));
    return indices;
}

std::vector<Cell> toCells(const QJsonValue &value, Size size)
{
    std::vector<Cell> cells;
    for (const QJsonArray indices = toArray(value); const auto &index : indices)
        cells.push_back(size.cellAt(toInt(index, 0, size.cellCount() - 1)));
    return cells;
}

Origin toOrigin(const QJsonObject &object)
{
    if (object.contains(u"level"))
        return FromLevel{toString(object[u"level"])};
    if (object.contains(u"daily"))
        return FromDaily{toDate(object[u"daily"]), toFlag(object[u"logic"])};
    if (object.contains(u"recipe"))
        return toRecipe(object[u"recipe"]);
    return FromPack{};
}

} // namespace

void require(bool condition)
{
    if (!condition)
        throw Damaged();
}

void requireNoOtherKeys(const QJsonValue &stored, const QJsonObject &known)
{
    for (const QStringList keys = toObject(stored).keys(); const QString &key : keys)
        require(known.contains(key));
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

bool toFlag(const QJsonValue &value)
{
    return !value.isUndefined() && toBool(value);
}

QString toString(const QJsonValue &value)
{
    require(value.isString());
    return value.toString();
}

QStringList toStrings(const QJsonValue &value)
{
    QStringList strings;
    for (const QJsonArray list = toArray(value); const auto &each : list)
        strings << toString(each);
    return strings;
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

bool takeWhole(const QJsonArray &objects, const std::function<void(const QJsonObject &)> &take)
{
    bool allWhole = true;
    for (const auto &each : objects) {
        try {
            take(toObject(each));
        } catch (const Damaged &) {
            allWhole = false;
        }
    }
    return allWhole;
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

Rules toRules(const QJsonValue &value)
{
    std::variant<Rules, BadMember> rules = rulesFromJson(toObject(value));
    require(std::holds_alternative<Rules>(rules));
    return std::get<Rules>(std::move(rules));
}

QJsonObject withRules(QJsonObject object, const Rules &rules)
{
    for (const auto &[key, value] : rulesToJson(rules))
        object[key] = value;
    return object;
}

Result toResult(const QJsonValue &value)
{
    return {toInt(value[u"presses"]), toTime(value[u"milliseconds"]), toEnum<Help>(value[u"help"], helpNames),
            value[u"seen"].isUndefined() ? std::nullopt : std::optional(toInt(value[u"seen"]))};
}

QJsonObject fromResult(const Result &result)
{
    QJsonObject object{{"presses", result.presses},
                       {"milliseconds", fromTime(result.time)},
                       {"help", fromEnum(result.help, helpNames)}};
    if (result.seen)
        object[u"seen"] = *result.seen;
    return object;
}

Recipe toRecipe(const QJsonValue &value)
{
    Recipe recipe{
        .size = {toInt(value[u"rows"]), toInt(value[u"columns"])},
        .goal = value[u"goal"] == drawnTarget ? Goal::Match : toEnum<Goal::Kind>(value[u"goal"], goalNames),
        .rules = toRules(value),
        .drawsHoles = toFlag(value[u"holes"]),
        .isHexagon = toFlag(value[u"hexagon"]),
    };
    if (value[u"par"].isUndefined())
        recipe.target = toEnum<Difficulty>(value[u"difficulty"], difficultyNames);
    else
        recipe.target = ExactPar{toInt(value[u"par"], 1)};
    if (toFlag(value[u"logic"]))
        recipe.logic.emplace();
    if (recipe.logic && !value[u"technique"].isUndefined())
        recipe.logic->technique = toEnum<Technique>(value[u"technique"], techniqueNames);
    bool isNumber = false;
    recipe.seed = toString(value[u"seed"]).toULongLong(&isNumber);
    require(isNumber && !findConflict(recipe));
    return recipe;
}

QJsonObject fromRecipe(const Recipe &recipe)
{
    QJsonObject object{
        {"rows", recipe.size.rows},
        {"columns", recipe.size.columns},
        {"goal", recipe.goal.kind() == Goal::Match ? drawnTarget : fromEnum(recipe.goal.kind(), goalNames)},
        {"seed", QString::number(recipe.seed)}, // a JSON number would round it
    };
    if (recipe.isHexagon)
        object[u"hexagon"] = true;
    if (recipe.drawsHoles)
        object[u"holes"] = true;
    if (recipe.logic)
        object[u"logic"] = true;
    if (recipe.logic && recipe.logic->technique)
        object[u"technique"] = fromEnum(*recipe.logic->technique, techniqueNames);
    if (const auto *par = std::get_if<ExactPar>(&recipe.target))
        object[u"par"] = par->presses;
    else
        object[u"difficulty"] = fromEnum(std::get<Difficulty>(recipe.target), difficultyNames);
    return withRules(object, recipe.rules);
}

Pack toPack(const QJsonValue &value, std::vector<Puzzle> puzzles)
{
    return {toString(value[u"title"]), std::move(puzzles), {toString(value[u"lit"]), toString(value[u"unlit"])}};
}

QJsonObject fromPack(const Pack &pack)
{
    return {{"title", pack.title}, {"lit", pack.symbols.lit}, {"unlit", pack.symbols.unlit}};
}

ShelvedPack toShelved(const QJsonValue &value, std::vector<Puzzle> puzzles, const WorkId &id, int unread)
{
    const int place = toInt(value[u"place"], 0, std::max(static_cast<int>(puzzles.size()) + unread - 1, 0));
    const auto pack = std::make_shared<Pack>(toPack(value, std::move(puzzles)));
    pack->id = id;
    return {pack,
            toBool(value[u"changed"]) ? nullptr : pack,
            {toString(value[u"path"]), toString(value[u"digest"]).toLatin1()},
            place,
            unread};
}

QJsonObject fromShelved(const ShelvedPack &shelved)
{
    QJsonObject object = fromPack(*shelved.pack);
    object[u"changed"] = shelved.isChanged();
    object[u"path"] = shelved.file.path;
    object[u"digest"] = QString::fromLatin1(shelved.file.digest);
    object[u"place"] = shelved.place;
    return object;
}

Game toGame(const QJsonObject &object, const PackPointer &pack, int index)
{
    const Size size = pack->puzzles[index].board.size();
    std::vector<Move> moves;
    for (const Cell cell : toCells(object[u"moves"], size))
        moves.push_back({cell});
    const int count = static_cast<int>(moves.size());
    for (const QJsonArray marks = object[u"marks"].toArray(); const auto &place : marks)
        moves[toInt(place, 0, count - 1)].kind = Move::Mark;
    for (const QJsonArray joined = object[u"joined"].toArray(); const auto &place : joined)
        moves[toInt(place, 0, count - 1)].isJoined = true;
    Game game(pack, index, toOrigin(object), std::move(moves), toInt(object[u"played"], 0, count));
    game.notes() = {toEnum<Help>(object[u"help"], helpNames), toTime(object[u"milliseconds"]),
                    toCells(object[u"pencilled"], size)};
    game.notes().isOfItsDay = toFlag(object[u"ofItsDay"]);
    if (object.contains(u"result")) {
        Result &result = game.notes().result.emplace(toResult(object[u"result"]));
        if (game.isSolved()) // Version 1.0.0 counted the presses that cancel too.
            result.presses = game.score();
    }
    return game;
}

QJsonObject fromGame(const Game &game)
{
    const Size size = game.start().board.size();
    const Game::Notes &notes = game.notes();
    QJsonArray cells;
    QJsonArray marks; // these two hold places in the list of moves
    QJsonArray joined;
    for (const Move move : game.moves()) {
        if (move.kind == Move::Mark)
            marks.append(cells.size());
        if (move.isJoined)
            joined.append(cells.size());
        cells.append(size.indexOf(move.cell));
    }
    QJsonObject object{
        {"moves", cells},
        {"played", game.movesMade()},
        {"pencilled", fromCells(notes.pencilled, size)},
        {"help", fromEnum(notes.help, helpNames)},
        {"milliseconds", fromTime(notes.time)},
    };
    if (game.takesDecisions()) {
        object[u"marks"] = marks;
        object[u"joined"] = joined;
    }
    if (notes.result)
        object[u"result"] = fromResult(*notes.result);
    if (const auto *level = std::get_if<FromLevel>(&game.origin()))
        object[u"level"] = level->id;
    if (const auto *daily = std::get_if<FromDaily>(&game.origin())) {
        object[u"daily"] = daily->date.toString(Qt::ISODate);
        if (daily->isLogic)
            object[u"logic"] = true;
        if (notes.isOfItsDay)
            object[u"ofItsDay"] = true;
    }
    if (const auto *recipe = std::get_if<Recipe>(&game.origin()))
        object[u"recipe"] = fromRecipe(*recipe);
    return object;
}

} // namespace fliptile::json
