#pragma once

#include "formats/document.h"
#include "game/origin.h"
#include "solver/solve.h"

namespace fliptile {

/// What there is to copy, export or print, as it stands at one moment.
struct Subject {
    QString title;
    Puzzle position;
    Solution solution;            ///< for that position
    std::optional<Document> game; ///< the start and the history that lead to it
    PackPointer pack;
};

} // namespace fliptile
