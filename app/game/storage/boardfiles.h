#pragma once

#include "formats/io/savefile.h"
#include "game/play/origin.h"

#include <QDir>
#include <QJsonValue>

/// Stored boards are `.fliptile` files named after their content, so that damage to one cannot go unseen.

namespace fliptile {

/// How much of a large pack to read: none of its boards, the first few, or all.
enum class ReadDepth : std::uint8_t { Bare, Glance, Whole };

/// Returns the files' names.
std::variant<QStringList, SaveError> writeBoardFiles(const QDir &folder, std::span<const Puzzle> puzzles);
/// Throws json::Damaged if a file is missing or has changed, or Unreadable if that cannot be told.
std::vector<Puzzle> readBoardFiles(const QDir &folder, const QStringList &names, ReadDepth depth = ReadDepth::Whole);

} // namespace fliptile
