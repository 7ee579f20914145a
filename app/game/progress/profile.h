#pragma once

#include "game/progress/progress.h"
#include "game/progress/settings.h"

#include <QObject>

#include <functional>

namespace fliptile {

/// The settings and the progress, as they stand in memory.
class Profile : public QObject
{
    Q_OBJECT

public:
    [[nodiscard]] const Settings &settings() const { return m_settings.value; }
    /// Changes one setting, as in `set(&Settings::clockShown, false)`.
    template <typename Value>
    void set(Value Settings::*setting, std::type_identity_t<Value> value)
    {
        if (settings().*setting == value)
            return;
        m_settings.change([setting, value = std::move(value)](Settings &all) { all.*setting = value; });
        emit settingsChanged();
    }
    /// Apart from the others, since it changes many times a second and nothing on show depends on it.
    void setWindowGeometry(const QByteArray &geometry);

    [[nodiscard]] const Progress &progress() const { return m_progress.value; }
    void recordWin(const Game &game, std::optional<int> provenPar, QDate today);
    void recordPlansGiven(std::span<const Puzzle> puzzles);
    void resetStatistics();

    /// Takes up what was saved. If the file could be read only late, the changes made meanwhile are made again.
    void restore(Settings saved);
    void restore(Progress saved);

signals:
    void settingsChanged();
    void windowMoved();
    void progressChanged();

private:
    template <typename Value>
    struct Restorable {
        Value value;
        bool restored = false;
        std::vector<std::function<void(Value &)>> earlyChanges;

        void change(std::function<void(Value &)> apply)
        {
            apply(value);
            if (!restored)
                earlyChanges.push_back(std::move(apply));
        }
        void restore(Value saved)
        {
            value = std::move(saved);
            restored = true;
            for (const auto &apply : std::exchange(earlyChanges, {}))
                apply(value);
        }
    };

    Restorable<Settings> m_settings;
    Restorable<Progress> m_progress;
};

} // namespace fliptile
