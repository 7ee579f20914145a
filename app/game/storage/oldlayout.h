#pragma once

#include "game/storage/statefile.h"
#include "game/storage/work.h"

namespace fliptile {

/// What the releases called 1.0.0 kept in `games/` and `shelf/`.
struct OldLayout {
    std::vector<Work> works;
    std::optional<Whereabouts> whereabouts;
};

/// Reading the same files again gives the same ids and stamps, so a move that was cut short can be made again. Throws
/// Unreadable.
OldLayout readOldLayout(const QString &dataFolder, Access access, std::vector<SetAside> &news);
/// For when all that it held has been written anew.
void removeOldLayout(const QString &dataFolder);

} // namespace fliptile
