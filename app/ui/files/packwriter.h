#pragma once

#include "game/packs/shelf.h"
#include "ui/files/fileparts.h"

namespace fliptile {

/// Writes packs to their `.fliptile` files, and keeps the shelf in step with what it has written.
class PackWriter
{
    Q_DECLARE_TR_FUNCTIONS(PackWriter)

public:
    PackWriter(const FileParts &parts, Shelf &shelf) : m_parts(parts), m_shelf(shelf) {}

    /// Writes the pack over its own file, unless that has changed since it was read or holds more than a pack. With no
    /// such file it is saveAs().
    void save(const WorkId &id);
    void saveAs(const WorkId &id);
    /// Asks for a pack, which is made if it does not exist, and appends the puzzle. One with numbers goes in as it
    /// started, since a pack holds no presses.
    void addToPack(const Puzzle &puzzle);

private:
    /// The file is replaced only if it has the `expected` digest. Without one, the player has agreed to replace it.
    void write(const WorkId &id, const QString &path, const std::optional<QByteArray> &expected);
    void append(const QString &path, const Puzzle &puzzle);

    FileParts m_parts;
    Shelf &m_shelf;
    QString m_lastPack;
};

} // namespace fliptile
