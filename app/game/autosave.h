#pragma once

#include "game/editor/draft.h"
#include "game/progress/profile.h"
#include "game/session/session.h"
#include "game/storage/progressstore.h"
#include "game/storage/settingsstore.h"

#include <QObject>
#include <QTimer>

namespace fliptile {

/// Keeps the settings, the progress and the player's work in step with their files, off the window's thread: it
/// loads each, saves it shortly after each change and when it dies, and tries again whatever fails.
///
/// A file is never written before it has been read, so what could not be read is never lost.
class Autosave : public QObject
{
    Q_OBJECT

public:
    /// Waits for the files only as long as the environment says. Those that take longer arrive later.
    Autosave(const Environment &environment, Profile &profile, WorkStore &store, Session &session, Draft &draft);
    ~Autosave() override;

    /// Blocks until all is saved or has failed. False if any play or work is left unsaved.
    [[nodiscard]] bool saveNow();

    /// What is amiss now, in the current language. A line goes when its cause does.
    [[nodiscard]] QStringList obstacles() const;
    /// What the player has yet to be told about files that were set aside.
    QStringList takeNews();

signals:
    /// A load or a save has ended, well or badly.
    void finished();

private:
    struct State {
        QString path;
        bool loaded = false;
        bool changed = false;
        bool busy = false; ///< the worker has the store
        std::optional<QString> error;
    };
    template <typename Store>
    struct File : State {
        explicit File(const QString &folder) : store(folder) { path = store.path(); }
        Store store;
    };

    template <typename Store, typename Restore, typename Snapshot>
    void advance(File<Store> &file, Restore restore, Snapshot snapshot);
    void advanceAll();
    void finish(State &file, std::optional<QString> error);
    void schedule(std::chrono::milliseconds delay);
    void noteChange(State &file);
    [[nodiscard]] std::array<const State *, 3> states() const { return {&m_settings, &m_progress, &m_work}; }

    void restoreProgress(Progress saved);
    void resume(WorkFolder::Opening opening);
    [[nodiscard]] WorkFolder::Changes changesToWork();

    std::function<bool()> m_maySave;
    Profile &m_profile;
    WorkStore &m_store;
    Session &m_session;
    Draft &m_draft;
    File<SettingsStore> m_settings;
    File<ProgressStore> m_progress;
    File<WorkFolder> m_work;
    std::vector<SetAside> m_news;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace fliptile
