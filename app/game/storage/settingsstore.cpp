#include "game/storage/settingsstore.h"

#include "game/storage/json.h"

namespace fliptile {

using namespace json;

namespace {

constexpr std::array<std::string_view, 4> themeNames{"system", "light", "dark", "high-contrast"};

Settings toSettings(const QJsonObject &content)
{
    Settings settings;
    const auto take = [&content](QStringView key, auto &setting, auto convert) {
        try {
            setting = convert(content[key]);
        } catch (const Damaged &) {
            return; // Missing, or not understood: the default stays.
        }
    };
    take(u"theme", settings.theme, [](const QJsonValue &value) { return toEnum<ThemeChoice>(value, themeNames); });
    take(u"language", settings.language, json::toString);
    take(u"reducedMotion", settings.reducedMotion, toBool);
    take(u"soundOn", settings.soundOn, toBool);
    take(u"plainTiles", settings.plainTiles, toBool);
    take(u"clockShown", settings.clockShown, toBool);
    take(u"methodShown", settings.methodShown, toBool);
    take(u"playbackSpeed", settings.playbackSpeed,
         [](const QJsonValue &value) { return toInt(value, 0, static_cast<int>(playbackSpeeds.size()) - 1); });
    take(u"newGame", settings.recipe, toRecipe);
    take(u"recentFiles", settings.recentFiles, toStrings);
    take(u"lastFolder", settings.lastFolder, json::toString);
    take(u"window", settings.windowGeometry,
         [](const QJsonValue &value) { return QByteArray::fromBase64(toString(value).toLatin1()); });
    return settings;
}

QJsonObject fromSettings(const Settings &settings)
{
    return {
        {"theme", fromEnum(settings.theme, themeNames)},
        {"language", settings.language},
        {"reducedMotion", settings.reducedMotion},
        {"soundOn", settings.soundOn},
        {"plainTiles", settings.plainTiles},
        {"clockShown", settings.clockShown},
        {"methodShown", settings.methodShown},
        {"playbackSpeed", settings.playbackSpeed},
        {"newGame", fromRecipe(settings.recipe)},
        {"recentFiles", QJsonArray::fromStringList(settings.recentFiles)},
        {"lastFolder", settings.lastFolder},
        {"window", QString::fromLatin1(settings.windowGeometry.toBase64())},
    };
}

} // namespace

SettingsStore::SettingsStore(const QString &folder)
    : m_file(folder + "/settings.json", QStringLiteral("fliptile-settings"), 1)
{
}

Loaded<Settings> SettingsStore::load(Access access)
{
    std::vector<SetAside> setAside;
    m_file.load(access, setAside, [this](const QJsonObject &content) { m_content = content; });
    m_stored = toSettings(m_content);
    return {m_stored, std::move(setAside)};
}

std::optional<SaveError> SettingsStore::save(const Settings &settings)
{
    if (settings == m_stored)
        return std::nullopt;
    const QJsonObject before = fromSettings(m_stored);
    const QJsonObject now = fromSettings(settings);
    QJsonObject content = m_content;
    for (auto setting = now.begin(); setting != now.end(); ++setting) {
        if (!content.contains(setting.key()) || setting.value() != before[setting.key()])
            content[setting.key()] = setting.value();
    }
    std::optional<SaveError> error = m_file.save(content);
    if (!error) {
        m_stored = settings;
        m_content = content;
    }
    return error;
}

} // namespace fliptile
