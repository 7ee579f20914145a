#pragma once

#include "game/environment.h"
#include "game/progress.h"
#include "game/settings.h"
#include "game/storage/statefile.h"

#include <QObject>
#include <QTimer>

namespace fliptile {

/// The settings and the progress, which every open window shares and which are saved as they change.
class Profile : public QObject
{
    Q_OBJECT

public:
    explicit Profile(const Environment &environment);
    ~Profile() override; // NOLINT(bugprone-exception-escape)

    [[nodiscard]] const Settings &settings() const { return m_settings; }
    /// Changes one setting, as in `set(&Settings::clockShown, false)`.
    template <typename Value>
    void set(Value Settings::*setting, std::type_identity_t<Value> value)
    {
        if (m_settings.*setting == value)
            return;
        m_settings.*setting = std::move(value);
        noteSettingChanged();
    }

    [[nodiscard]] const Progress &progress() const { return m_progress; }
    /// Takes in what other windows have saved.
    void refreshProgress();
    void recordWin(const Game &game);
    void resetStatistics();

    void report(const StateFile::Trouble &trouble);
    /// Notes how a save went. Only the first failure is reported.
    void noteSave(const QString &folder, const std::optional<SaveError> &error);
    /// What the player has yet to be told, in the current language.
    QStringList takeProblems();

signals:
    void settingsChanged();
    void progressChanged();
    void problemArose();

private:
    void noteSettingChanged();
    void saveSettings();
    void mergeStoredProgress();
    void changeProgress(const std::function<void(Progress &)> &change);

    QString m_dataFolder;
    QString m_settingsFolder;
    StateFile m_settingsFile;
    StateFile m_progressFile;
    Settings m_settings;
    Settings m_savedSettings;
    Progress m_progress;
    bool m_progressUnsaved = false;
    QTimer m_settingsTimer;
    bool m_failureReported = false;
    std::vector<std::function<QString()>> m_problems;
};

} // namespace fliptile
