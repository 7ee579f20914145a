#pragma once

#include "formats/io/savefile.h"
#include "game/storage/work.h"

#include <QDir>
#include <QJsonObject>

namespace fliptile {

/// Writes the picture, cut to the board, into a drawing's folder. The result holds the rest, and as "file" the name.
std::variant<QJsonObject, SaveError> writeTracing(const QDir &folder, const Tracing &tracing, const Puzzle &puzzle);

struct StoredTracing {
    TracingPointer tracing;
    bool isWhole = true; ///< otherwise the picture is lost, and a blank one stands in for it
};

/// Throws json::Damaged if the object does not go with the puzzle, or Unreadable.
StoredTracing readTracing(const QDir &folder, const QJsonValue &stored, const Puzzle &puzzle);

} // namespace fliptile
