#pragma once

#include <QString>

#include <stop_token>

namespace fliptile {

enum class FileUse : std::uint8_t { Read, Replace };

/// On Windows, a program that has a file open can keep others from it, and virus scanners, indexers and backups do so
/// for a moment at any time. This waits until the file can be used, but for two seconds at most. Elsewhere it returns
/// at once.
void waitForOtherPrograms(const QString &path, FileUse use, const std::stop_token &stop = {});

} // namespace fliptile
