#include "game/storage/profile.h"

#include "game/storage/codecs.h"

#include <QDir>
#include <QLockFile>

namespace fliptile {

namespace {

/// Keeps other windows out between reading a file and writing it. If the lock cannot be had, the save goes ahead.
class FolderLock
{
public:
    explicit FolderLock(const QString &folder) : m_lock(folder + "/writing.lock")
    {
        QDir().mkpath(folder);
        m_lock.setStaleLockTime(2000);
        m_lock.tryLock(2500);
    }

private:
    QLockFile m_lock;
};

} // namespace

Profile::Profile(const Environment &environment)
    : m_dataFolder(environment.dataFolder),
      m_settingsFolder(environment.settingsFolder),
      m_settingsFile(m_settingsFolder + "/settings.json", QStringLiteral("fliptile-settings"), 1),
      m_progressFile(m_dataFolder + "/progress.json", QStringLiteral("fliptile-progress"), 1)
{
    const auto read = [this](const QJsonObject &stored) { m_savedSettings = m_settings = json::toSettings(stored); };
    if (const auto trouble = m_settingsFile.load(read))
        report(*trouble);
    mergeStoredProgress();

    m_settingsTimer.setSingleShot(true);
    m_settingsTimer.setInterval(400);
    connect(&m_settingsTimer, &QTimer::timeout, this, &Profile::saveSettings);
}

// NOLINTNEXTLINE(bugprone-exception-escape): StateFile::load() catches what the readers throw.
Profile::~Profile()
{
    blockSignals(true);
    saveSettings();
    if (m_progressUnsaved)
        changeProgress([](Progress &) {});
}

void Profile::refreshProgress()
{
    const Progress before = m_progress;
    mergeStoredProgress();
    if (m_progress != before)
        emit progressChanged();
}

void Profile::recordWin(const Game &game)
{
    changeProgress([&game](Progress &progress) { progress.record(game); });
}

void Profile::resetStatistics()
{
    changeProgress(&Progress::resetStatistics);
}

void Profile::report(const StateFile::Trouble &trouble)
{
    // A file that cannot be moved is met again at every save.
    if (trouble.keptAs.isEmpty() && std::exchange(m_failureReported, true))
        return;
    m_problems.emplace_back([trouble] { return trouble.text(); });
    emit problemArose();
}

void Profile::noteSave(const QString &folder, const std::optional<SaveError> &error)
{
    if (!error || std::exchange(m_failureReported, true))
        return;
    m_problems.emplace_back([folder, cause = error->cause] {
        return tr("Could not save in %1: %2. You can play on, and Fliptile will keep trying.")
            .arg(QDir::toNativeSeparators(folder), cause);
    });
    emit problemArose();
}

QStringList Profile::takeProblems()
{
    QStringList texts;
    for (const auto &problem : std::exchange(m_problems, {}))
        texts << problem();
    return texts;
}

void Profile::noteSettingChanged()
{
    if (!m_settingsTimer.isActive())
        m_settingsTimer.start();
    emit settingsChanged();
}

void Profile::saveSettings()
{
    if (m_settings == m_savedSettings)
        return;

    // Only what changed here is written over what is stored, so another window's choices survive.
    const FolderLock lock(m_settingsFolder);
    const QJsonObject before = json::fromSettings(m_savedSettings);
    const QJsonObject now = json::fromSettings(m_settings);
    QJsonObject content = now;
    const auto read = [&content](const QJsonObject &stored) { content = json::fromSettings(json::toSettings(stored)); };
    if (const auto trouble = m_settingsFile.load(read))
        report(*trouble);
    for (auto setting = now.begin(); setting != now.end(); ++setting) {
        if (setting.value() != before[setting.key()])
            content[setting.key()] = setting.value();
    }

    const std::optional<SaveError> error = m_settingsFile.save(content);
    if (!error)
        m_savedSettings = m_settings;
    noteSave(m_settingsFolder, error);
}

void Profile::mergeStoredProgress()
{
    const auto read = [this](const QJsonObject &stored) { m_progress.merge(json::toProgress(stored)); };
    if (const auto trouble = m_progressFile.load(read)) {
        m_progressUnsaved = true;
        report(*trouble);
    }
}

void Profile::changeProgress(const std::function<void(Progress &)> &change)
{
    {
        const FolderLock lock(m_dataFolder);
        mergeStoredProgress();
        change(m_progress);
        const std::optional<SaveError> error = m_progressFile.save(json::fromProgress(m_progress));
        m_progressUnsaved = error.has_value();
        noteSave(m_dataFolder, error);
    }
    emit progressChanged();
}

} // namespace fliptile
