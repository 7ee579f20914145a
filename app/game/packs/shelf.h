#pragma once

#include "game/levels/campaign.h"
#include "game/session/session.h"

#include <QUndoStack>

namespace fliptile {

/// The packs that the player has opened or made, each with its own undo history. The store keeps them all, but for a
/// single board that was pasted and not changed. The game in play follows every change to its pack.
///
/// The packs that come with the game stand beside them. Those are views of the campaign: never stored, and never
/// changed.
class Shelf : public QObject
{
    Q_OBJECT

public:
    Shelf(WorkStore &store, Session &session);

    /// The latest first.
    [[nodiscard]] std::vector<ListedWork> list();
    /// Null unless the pack comes with the game.
    [[nodiscard]] static const Chapter *shipped(const WorkId &id);
    /// A new game on one of the pack's puzzles, which in a pack that comes with the game is a level.
    [[nodiscard]] Game gameOn(const WorkId &id, int index);
    /// Null if it has been deleted.
    [[nodiscard]] const ShelvedPack *find(const WorkId &id);

    /// Takes in a pack just as it was read, and returns its id. It takes the place of an earlier reading only if that
    /// is unchanged and has no puzzle that this one lacks.
    WorkId takeOpened(Pack pack, const PackFile &file);
    /// A pack of the player's own, which starts with this title and these puzzles.
    WorkId create(Pack pack);
    /// Notes the puzzle that the player has turned to, and brings its pack forward.
    void turnTo(const WorkId &id, int place);

    /// Changes in a row that name the same `run`, as typing does, are one step for undo.
    void change(const WorkId &id, Pack next, const QString &run = {});
    [[nodiscard]] bool canUndo(const WorkId &id) const
    {
        return m_opened.contains(id) && m_opened.at(id).undo.canUndo();
    }
    [[nodiscard]] bool canRedo(const WorkId &id) const
    {
        return m_opened.contains(id) && m_opened.at(id).undo.canRedo();
    }
    void undo(const WorkId &id);
    void redo(const WorkId &id);

    /// This version of the pack has been written to this file.
    void noteSaved(const WorkId &id, const PackPointer &saved, const PackFile &file);
    /// The last puzzle of `written` has been appended to a file that had the digest `before`.
    void noteAppended(const Pack &written, const PackFile &file, const QByteArray &before);

signals:
    void changed();

private:
    struct Opened {
        WorkPointer work;
        QUndoStack undo;
        QString run;
        int step = 0;

        [[nodiscard]] ShelvedPack &shelved() const { return work->as<ShelvedPack>(); }
    };

    Opened *open(const WorkId &id);
    [[nodiscard]] Work workFor(const Chapter &pack) const;
    [[nodiscard]] std::vector<ListedWork> listOwn() const;
    WorkId add(Pack pack, const PackFile &file, bool isAsRead);
    /// The packs whose descriptions, read without their puzzles, pass the test.
    QStringList select(const std::function<bool(const ShelvedPack &)> &test) const;
    void edit(const WorkId &id, const std::function<void(Opened &)> &apply);
    /// If a restored drawing is a puzzle that left its pack, it rejoins that.
    void putBack(const WorkId &drawingId);
    void keep(Opened &opened);
    /// Its file no longer holds it.
    void detach(Opened &opened);

    WorkStore &m_store;
    Session &m_session;
    std::map<WorkId, Opened> m_opened;
};

} // namespace fliptile
