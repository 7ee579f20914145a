#pragma once

#include "vision/cells/colorlooks.h"

#include <vector>

namespace fliptile::vision {

/// A cell of a later picture.
struct Sighting {
    int place;
    Patch patch;
    Resemblance resemblance;
    /// It has the edges that all cells have.
    bool hasTile = true;
    /// It shows what is behind the board, as a tile does that is seen edge on.
    bool isGone = false;
    /// It differs too little from its colour to be meant as another.
    bool isFaint = false;
    bool isDoubtful = false;
};

enum class Explanation { Found, Motion, None };

/// Accounts for the cells that have none of the known colours as they are: by a pointer on one, by new colours with
/// numbers below `mostColors`, or by tints. Sets their colours and doubts.
[[nodiscard]] Explanation explainOddCells(std::vector<Sighting> &cells, const ColorLooks &looks, int mostColors,
                                          bool isStill);

} // namespace fliptile::vision
