#pragma once

#include "game/storage/boardfiles.h"
#include "game/storage/statefile.h"
#include "game/storage/work.h"

namespace fliptile {

/// A work as a list knows it before reading it.
struct ListedWork {
    WorkId id;
    Stamp touched = 0;
};

/// The player's work on the disk, as docs/saved-state.md describes it: a folder for each work, so that neither the cost
/// of a save nor the reach of damage grows with what is kept.
class WorkFolder
{
public:
    /// What a start needs.
    struct Opening {
        std::optional<Whereabouts> whereabouts;
        std::vector<Work> works; ///< those that it names, and whatever has yet to be written in this layout
    };
    /// What one save does.
    struct Changes {
        std::vector<Work> works;
        QStringList erased;
        Whereabouts whereabouts;
        bool isAll = true; ///< nothing was held back
    };

    explicit WorkFolder(const QString &dataFolder);

    [[nodiscard]] QString path(const WorkId &id = {}) const { return QDir::cleanPath(m_dataFolder + "/work/" + id); }
    /// The works whose ids are wanted, in no order.
    [[nodiscard]] std::vector<ListedWork> list(const std::function<bool(const WorkId &)> &isWanted) const;
    [[nodiscard]] bool has(const WorkId &id) const { return QFileInfo::exists(fileOf(id).path()); }
    /// Of a damaged work it takes the attempts that are whole. Throws Unreadable.
    std::optional<Work> read(const WorkId &id, ReadDepth depth, Access access, std::vector<SetAside> &news) const;

    /// Throws Unreadable.
    [[nodiscard]] Loaded<Opening> load(Access access);
    /// Nothing is erased until all else is written, so a crash at any point loses nothing.
    [[nodiscard]] std::optional<SaveError> save(const Changes &changes);

private:
    [[nodiscard]] StateFile fileOf(const WorkId &id) const;
    [[nodiscard]] std::optional<SaveError> write(const Work &work) const;

    const QString m_dataFolder;
    const StateFile m_whereabouts;
    bool m_hasMoved = false; ///< what load() found in the old layout is all in this one
};

} // namespace fliptile
