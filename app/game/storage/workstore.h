#pragma once

#include "game/machine/environment.h"
#include "game/storage/workfolder.h"

#include <QObject>

namespace fliptile {

/// The one home of the player's games, drawings and packs. What has been kept stays until the player deletes it.
///
/// A work is read when it is asked for, and all who hold it share the one object. Autosave writes what has changed.
class WorkStore : public QObject
{
    Q_OBJECT

public:
    explicit WorkStore(const Environment &environment);

    [[nodiscard]] Stamp stamp();
    /// Null if there is no such work, or it cannot be read now.
    [[nodiscard]] WorkPointer find(const WorkId &id);
    /// A copy to show or to compare, which for a large pack may lack puzzles. Only packs can be read ReadDepth::Bare.
    [[nodiscard]] std::optional<Work> look(const WorkId &id, ReadDepth depth);
    /// The works whose ids start with one of these, the latest first.
    [[nodiscard]] std::vector<ListedWork> list(const QStringList &prefixes) const;

    /// Makes a work known, and joins it to the one of the same id, whose own attempts and content prevail.
    WorkPointer add(Work work);
    /// Notes that the player has made, changed or turned to the work.
    void keep(const WorkPointer &work);

    /// Deletes a work in a way that restore(), given the id that it then has, takes back. False if it cannot be read.
    bool remove(const WorkId &id);
    WorkId restore(const WorkId &deletedId);
    /// Deletes it for good.
    void erase(const WorkId &id);

    /// Takes in what the start has read. The result holds it in memory.
    [[nodiscard]] std::vector<WorkPointer> adopt(std::vector<Work> works);
    [[nodiscard]] bool hasUnsaved() const { return !m_unsaved.empty() || !m_saving.empty(); }
    /// One save at a time lies between these two.
    [[nodiscard]] WorkFolder::Changes beginSave();
    void finishSave(bool succeeded);
    /// Why each of the works that could not be read was not, by its path. Each save tries them again.
    [[nodiscard]] std::map<QString, QString> unreadable() const;
    [[nodiscard]] std::vector<SetAside> takeNews() { return std::exchange(m_news, {}); }

signals:
    /// A work has been kept or erased, or could not be read whole.
    void changed();
    /// Whoever holds the work must let go of it.
    void removed(const QString &id);
    void restored(const QString &id);

private:
    /// What is in memory: null for a work whose erasing is yet to be saved, and nothing if only the disk can tell.
    [[nodiscard]] std::optional<WorkPointer> held(const WorkId &id) const;
    std::optional<Work> read(const WorkId &id, ReadDepth depth);
    WorkPointer join(Work work);

    const WorkFolder m_folder;
    std::function<bool()> m_maySave;
    Stamp m_lastStamp = 0;
    std::map<WorkId, std::weak_ptr<Work>> m_shared;
    std::map<WorkId, WorkPointer> m_unsaved; ///< null to erase
    std::map<WorkId, WorkPointer> m_saving;
    std::map<WorkId, QString> m_unreadable; ///< never written until they have been read
    std::vector<SetAside> m_news;
};

} // namespace fliptile
