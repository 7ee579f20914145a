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
    /// Loads the games if the slot is free, and tells the profile of any trouble.
    GameSlot(const QString &dataFolder, Profile &profile);

    [[nodiscard]] bool isOwned() const { return m_owned; }
    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] GameStore &store() { return m_store; }
    /// What was loaded, for its new owners to take.
    [[nodiscard]] SavedGames &loaded() { return m_loaded; }

private:
    QString m_folder;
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
    Autosave(GameSlot &slot, const Session &session, const Draft &draft, Profile &profile);
    ~Autosave() override;

signals:
    /// A save has ended, well or badly.
    void finished();

private:
    void schedule();
    void save();
    [[nodiscard]] std::optional<Puzzle> openDraft() const;

    GameSlot &m_slot;
    const Session &m_session;
    const Draft &m_draft;
    Profile &m_profile;
    QTimer m_timer;
    bool m_unsaved = false;
    std::optional<BackgroundTask> m_task{std::in_place};
};

} // namespace fliptile
