#pragma once

#include "cli/common/arguments.h"
#include "formats/text/answers.h"

namespace fliptile::cli {

/// The content of a file, or of standard input for "-". Throws a Failure if it cannot be read.
QByteArray bytesOf(const QString &path);

/// Read a file, or standard input for "-", and give its boards the goal and the rules of the flags. Notes go to
/// standard error; bad or ambiguous input throws a Failure.
DeferredDocument loadDocument(const QString &path, const Arguments &arguments);
/// The same with a game at its current position.
PuzzleList loadPuzzles(const QString &path, const Arguments &arguments);
/// The size, goal and rules that the flags give to a command that reads no boards.
Recipe loadRecipe(const Arguments &arguments);
/// The answers in the bytes of this file.
std::vector<Answer> loadAnswers(const QString &path, const QByteArray &bytes, const PuzzleList &puzzles,
                                const Arguments &arguments);

} // namespace fliptile::cli
