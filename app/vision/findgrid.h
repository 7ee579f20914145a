#pragma once

#include "vision/placement.h"

#include <QImage>

#include <stop_token>
#include <vector>

namespace fliptile {

/// The longest side of a grid that is read. It is the limit for a board with holes.
inline constexpr int mostGridSide = 100;

enum class Finding {
    None,
    /// One grid, and little doubt that it is the board, and all of it.
    Sure,
    /// What was found could as well be a toolbar, a pattern, or a part of the board.
    Thin,
    /// More than one grid could be the board.
    Several,
    TooLarge,
};

struct Grids {
    Finding finding = Finding::None;
    /// The likeliest first: one if that is sure, and none for None and TooLarge.
    std::vector<Placement> candidates;
    /// About the size of a grid that is too large.
    Size tooLarge;

    friend bool operator==(const Grids &, const Grids &) = default;
};

/// The grids of squares or hexagons in a screenshot or a photo. None once asked to stop.
[[nodiscard]] Grids findGrids(const QImage &picture, const std::stop_token &stop = {});

} // namespace fliptile
