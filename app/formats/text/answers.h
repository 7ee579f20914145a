#pragma once

#include "formats/common/reading.h"

namespace fliptile {

/// Someone's answer to a puzzle: a plan, or nothing for the claim that it is impossible.
using Answer = std::optional<Plan>;

struct Answers {
    std::vector<Answer> list;
    QStringList notes; ///< about whatever else the text holds
};

/// Reads exactly one answer for each puzzle, as contest solutions print them: rows of digits, spaced or packed, an
/// array, or `IMPOSSIBLE`, perhaps under titles such as "PUZZLE #1". A hole is `_` or 0. The lines of
/// `solve --json` are answers too.
std::variant<Answers, ReadError> readAnswers(const QByteArray &bytes, const PuzzleList &puzzles,
                                             const std::optional<QString> &encoding = {});

} // namespace fliptile
