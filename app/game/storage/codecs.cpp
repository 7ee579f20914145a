#include "game/storage/codecs.h"

#include "game/hints.h"
#include "game/storage/json.h"

namespace fliptile::json {

namespace {

constexpr std::array themeNames{"system", "light", "dark", "high-contrast"};

Best toBest(const QJsonValue &value)
{
    return {toInt(value[u"presses"]), toTime(value[u"milliseconds"]), toBool(value[u"helped"])};
}

QJsonObject fromBest(const Best &best)
{
    return {{"presses", best.presses}, {"milliseconds", fromTime(best.time)}, {"helped", best.helped}};
}

template <typename Visit>
void forEachMember(const QJsonValue &value, Visit visit)
{
    const QJsonObject object = toObject(value);
    for (auto member = object.begin(); member != object.end(); ++member)
        visit(member.key(), QJsonValue(member.value()));
}

} // namespace

Progress toProgress(const QJsonObject &object)
{
    Progress progress{.resets = toInt(object[u"resets"])};
    forEachMember(object[u"stars"], [&progress](const QString &id, const QJsonValue &stars) {
        progress.levelStars[id] = toInt(stars, 1, mostStars);
    });
    forEachMember(object[u"dailies"], [&progress](const QString &date, const QJsonValue &result) {
        progress.dailies[toDate(date)] = toResult(result);
    });
    forEachMember(object[u"levels"],
                  [&progress](const QString &id, const QJsonValue &best) { progress.levelBests[id] = toBest(best); });
    for (const QJsonArray sizes = toArray(object[u"sizes"]); const auto &entry : sizes) {
        const BoardKind kind{toInt(entry[u"colors"], 2, 3), toEnum<Shape>(entry[u"shape"], shapeNames),
                             toBool(entry[u"wrap"]), toInt(entry[u"rows"], 1, maxSide),
                             toInt(entry[u"columns"], 1, maxSide)};
        progress.sizeBests[kind] = toBest(entry);
    }
    return progress;
}

QJsonObject fromProgress(const Progress &progress)
{
    QJsonObject stars;
    for (const auto &[id, count] : progress.levelStars)
        stars[id] = count;
    QJsonObject dailies;
    for (const auto &[date, result] : progress.dailies)
        dailies[date.toString(Qt::ISODate)] = fromResult(result);
    QJsonObject levels;
    for (const auto &[id, best] : progress.levelBests)
        levels[id] = fromBest(best);
    QJsonArray sizes;
    for (const auto &[kind, best] : progress.sizeBests) {
        QJsonObject entry = fromBest(best);
        entry[u"rows"] = kind.rows;
        entry[u"columns"] = kind.columns;
        entry[u"shape"] = fromEnum(kind.shape, shapeNames);
        entry[u"wrap"] = kind.wrap;
        entry[u"colors"] = kind.colors;
        sizes.append(entry);
    }
    return {{"stars", stars}, {"dailies", dailies}, {"levels", levels}, {"sizes", sizes}, {"resets", progress.resets}};
}

Settings toSettings(const QJsonObject &stored)
{
    const QJsonObject defaults = fromSettings({});
    const auto value = [&](QStringView key) { return stored.contains(key) ? stored[key] : defaults[key]; };
    Settings settings{
        .theme = toEnum<ThemeChoice>(value(u"theme"), themeNames),
        .language = toString(value(u"language")),
        .reducedMotion = toBool(value(u"reducedMotion")),
        .clockShown = toBool(value(u"clockShown")),
        .playbackSpeed = toInt(value(u"playbackSpeed"), 0, static_cast<int>(Hints::speeds.size()) - 1),
        .recipe = toRecipe(value(u"newGame")),
        .lastFolder = toString(value(u"lastFolder")),
        .windowGeometry = QByteArray::fromBase64(toString(value(u"window")).toLatin1()),
    };
    for (const QJsonArray files = toArray(value(u"recentFiles")); const auto &file : files)
        settings.recentFiles << toString(file);
    return settings;
}

QJsonObject fromSettings(const Settings &settings)
{
    return {
        {"theme", fromEnum(settings.theme, themeNames)},
        {"language", settings.language},
        {"reducedMotion", settings.reducedMotion},
        {"clockShown", settings.clockShown},
        {"playbackSpeed", settings.playbackSpeed},
        {"newGame", fromRecipe(settings.recipe)},
        {"recentFiles", QJsonArray::fromStringList(settings.recentFiles)},
        {"lastFolder", settings.lastFolder},
        {"window", QString::fromLatin1(settings.windowGeometry.toBase64())},
    };
}

} // namespace fliptile::json
