#include "game/storage/progressstore.h"

#include "game/storage/json.h"

namespace fliptile {

using namespace json;

namespace {

constexpr std::array<std::string_view, 8> gradeNames{"easy",  "medium",   "hard",    "par",
                                                     "daily", "imported", "unknown", "practice"};
constexpr std::array<QStringView, 2> dailySections{u"dailies", u"logicDailies"};

// The keys that version 1 lacks are read only if they are there, and that is all its migration takes.

Best toBest(const QJsonValue &value)
{
    Best best{toInt(value[u"presses"]), toTime(value[u"milliseconds"]), toBool(value[u"helped"])};
    if (!value[u"par"].isUndefined())
        best.par = toInt(value[u"par"]);
    return best;
}

QJsonObject fromBest(const Best &best)
{
    QJsonObject object{{"presses", best.presses}, {"milliseconds", fromTime(best.time)}, {"helped", best.helped}};
    if (best.par)
        object[u"par"] = *best.par;
    return object;
}

BoardKind toKind(const QJsonValue &value)
{
    return {toRules(value),
            toInt(value[u"rows"], 1, std::max(maxSide, mostLinkedPlaces)),
            toInt(value[u"columns"], 1, std::max(maxSide, mostLinkedPlaces)),
            value[u"grade"].isUndefined() ? Grade::Unknown : toEnum<Grade>(value[u"grade"], gradeNames),
            toFlag(value[u"holes"]),
            toFlag(value[u"target"]),
            toFlag(value[u"logic"]),
            toFlag(value[u"hexagon"])};
}

QJsonObject withKind(QJsonObject object, const BoardKind &kind)
{
    object[u"rows"] = kind.rows;
    object[u"columns"] = kind.columns;
    object[u"grade"] = fromEnum(kind.grade, gradeNames);
    object[u"holes"] = kind.hasHoles;
    object[u"target"] = kind.hasTarget;
    if (kind.isLogic)
        object[u"logic"] = true;
    if (kind.isSixSided)
        object[u"hexagon"] = true;
    return withRules(object, kind.rules);
}

DailyWin toDailyWin(const QJsonValue &value)
{
    DailyWin win{toResult(value), toFlag(value[u"late"])};
    if (!value[u"cancelled"].isUndefined()) // Version 1.0.0 counted those too.
        win.result.presses -= toInt(value[u"cancelled"], 0, win.result.presses);
    return win;
}

QJsonObject fromDailyWin(const DailyWin &win)
{
    QJsonObject object = fromResult(win.result);
    object[u"late"] = win.late;
    return object;
}

PlayedGame toPlayedGame(const QJsonValue &value)
{
    return {toDate(value[u"date"]), toInt(value[u"presses"]), toInt(value[u"par"]), toBool(value[u"helped"])};
}

QJsonObject fromPlayedGame(const PlayedGame &game)
{
    return {{"date", game.date.toString(Qt::ISODate)},
            {"presses", game.presses},
            {"par", game.par},
            {"helped", game.helped}};
}

/// Takes a section's entries one by one, and returns those that `take` throws on.
template <typename Take>
QJsonValue takeEntries(const QJsonValue &section, Take take)
{
    const auto isTaken = [&take](const QString &key, const QJsonValue &entry) {
        try {
            take(key, entry);
            return true;
        } catch (const Damaged &) {
            return false;
        }
    };
    if (section.isArray()) {
        QJsonArray left;
        for (const QJsonArray entries = section.toArray(); const auto &entry : entries) {
            if (!isTaken({}, entry))
                left.append(entry);
        }
        return left;
    }
    QJsonObject left = section.toObject();
    for (auto entry = left.begin(); entry != left.end();)
        entry = isTaken(entry.key(), entry.value()) ? left.erase(entry) : entry + 1;
    return left;
}

QJsonObject fromProgress(const Progress &progress, QJsonObject content)
{
    QJsonObject stars = content[u"stars"].toObject();
    for (const auto &[id, count] : progress.levelStars)
        stars[id] = count;
    content[u"stars"] = stars;
    QJsonObject puzzles = content[u"puzzles"].toObject();
    for (const auto &[key, count] : progress.puzzleStars)
        puzzles[key] = count;
    content[u"puzzles"] = puzzles;
    std::array dailies{content[dailySections[0]].toObject(), content[dailySections[1]].toObject()};
    for (const auto &[daily, win] : progress.dailies)
        dailies.at(daily.isLogic ? 1 : 0)[daily.date.toString(Qt::ISODate)] = fromDailyWin(win);
    content[dailySections[0]] = dailies[0];
    content[dailySections[1]] = dailies[1];
    QJsonObject levels = content[u"levels"].toObject();
    for (const auto &[id, best] : progress.levelBests)
        levels[id] = fromBest(best);
    content[u"levels"] = levels;
    QJsonArray sizes = content[u"sizes"].toArray();
    for (const auto &[kind, best] : progress.sizeBests)
        sizes.append(withKind(fromBest(best), kind));
    content[u"sizes"] = sizes;
    QJsonArray games = content[u"games"].toArray();
    for (const PlayedGame &game : progress.games)
        games.append(fromPlayedGame(game));
    content[u"games"] = games;
    QJsonArray techniques = content[u"techniques"].toArray();
    for (const Technique technique : progress.techniques)
        techniques.append(fromEnum(technique, techniqueNames));
    content[u"techniques"] = techniques;
    QJsonArray plans = content[u"plansGiven"].toArray();
    for (const QString &key : progress.plansGiven)
        plans.append(key);
    content[u"plansGiven"] = plans;
    return content;
}

} // namespace

ProgressStore::ProgressStore(const QString &folder)
    : m_file(folder + "/progress.json", QStringLiteral("fliptile-progress"), 2)
{
}

Loaded<Progress> ProgressStore::load(Access access)
{
    Loaded<Progress> loaded;
    m_file.load(access, loaded.setAside, [&](const QJsonObject &content) { read(content, loaded.value); });
    m_stored = loaded.setAside.empty() ? loaded.value : Progress();
    return loaded;
}

void ProgressStore::read(const QJsonObject &content, Progress &progress)
{
    m_notUnderstood = content;
    m_notUnderstood.remove(u"resets"); // Version 1 counted them.
    bool laidOutRight = true;
    const auto section = [&](QStringView name, QJsonValue::Type type, auto take) {
        const QJsonValue entries = m_notUnderstood.take(name);
        if (entries.type() == type)
            m_notUnderstood[name] = takeEntries(entries, take);
        else if (!entries.isUndefined())
            laidOutRight = false;
    };
    section(u"stars", QJsonValue::Object,
            [&](const QString &id, const QJsonValue &stars) { progress.levelStars[id] = toInt(stars, 1, mostStars); });
    section(u"puzzles", QJsonValue::Object, [&](const QString &key, const QJsonValue &stars) {
        progress.puzzleStars[key] = toInt(stars, 1, mostStars);
    });
    for (const QStringView name : dailySections) {
        section(name, QJsonValue::Object, [&](const QString &date, const QJsonValue &entry) {
            const DailyWin win = toDailyWin(entry);
            QJsonObject known = fromDailyWin(win);
            known[u"cancelled"] = 0;
            requireNoOtherKeys(entry, known);
            progress.dailies[{toDate(date), name == dailySections[1]}] = win;
        });
    }
    section(u"levels", QJsonValue::Object, [&](const QString &id, const QJsonValue &entry) {
        const Best best = toBest(entry);
        requireNoOtherKeys(entry, fromBest(best));
        progress.levelBests[id] = best;
    });
    section(u"sizes", QJsonValue::Array, [&](const QString &, const QJsonValue &entry) {
        const Best best = toBest(entry);
        const BoardKind kind = toKind(entry);
        requireNoOtherKeys(entry, withKind(fromBest(best), kind));
        progress.sizeBests[kind] = best;
    });
    section(u"games", QJsonValue::Array, [&](const QString &, const QJsonValue &entry) {
        const PlayedGame game = toPlayedGame(entry);
        requireNoOtherKeys(entry, fromPlayedGame(game));
        progress.games.push_back(game);
    });
    section(u"techniques", QJsonValue::Array, [&](const QString &, const QJsonValue &name) {
        progress.techniques.insert(toEnum<Technique>(name, techniqueNames));
    });
    section(u"plansGiven", QJsonValue::Array,
            [&](const QString &, const QJsonValue &key) { progress.plansGiven.insert(toString(key)); });
    require(laidOutRight);
}

std::optional<SaveError> ProgressStore::save(const Progress &progress)
{
    if (progress == m_stored)
        return std::nullopt;
    std::optional<SaveError> error = m_file.save(fromProgress(progress, m_notUnderstood));
    if (!error)
        m_stored = progress;
    return error;
}

} // namespace fliptile
