#pragma once

#include "game/backgroundtask.h"
#include "game/draft.h"
#include "game/session.h"
#include "game/storage/gamestore.h"
#include "game/storage/profile.h"

#include <QLockFile>
#include <QObject>
#include <QTimer>

namespace fliptile {

/// The right to load and save the games, which the first window to ask for it holds until it closes.
class GameSlot
{
public:
    /// Tries to take the slot at once.
    GameSlot(const QString &dataFolder, Profile &profile);

    /// Takes the slot if it is free, loads its games and tells the profile of any trouble. True if it did.
    bool take();
    [[nodiscard]] bool isOwned() const { return m_owned; }
    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] GameStore &store() { return m_store; }
    /// What was loaded, for its new owners to take.
    [[nodiscard]] SavedGames &loaded() { return m_loaded; }

private:
    QString m_folder;
    Profile &m_profile;
    QLockFile m_lock;
    bool m_owned = false;
    GameStore m_store;
    SavedGames m_loaded;
};

/// Saves the games and the editor's draft shortly after each change, off the window's thread, and when it dies.
class Autosave : public QObject
{
    Q_OBJECT

public:
    /// Restores the draft that the slot has loaded.
    Autosave(GameSlot &slot, Session &session, Draft &draft, Profile &profile);
    ~Autosave() override;

    /// If the window that held the slot has closed, saves from now on, with that window's games behind ours.
    void takeOverIfFree();

signals:
    /// A save has ended, well or badly.
    void finished();
    void tookOver();

private:
    void restoreDraft();
    void schedule();
    void save();
    [[nodiscard]] SavedGames snapshot() const;

    GameSlot &m_slot;
    Session &m_session;
    Draft &m_draft;
    Profile &m_profile;
    QTimer m_timer;
    bool m_unsaved = false;
    std::optional<BackgroundTask> m_task{std::in_place};
};

} // namespace fliptile
