#pragma once

#include "solver/puzzle/holes.h"

#include <optional>
#include <vector>

namespace fliptile {

/// In cell widths, to the right and down from any origin.
struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(Point, Point) = default;
};

/// For each place of a board, row by row, where its centre is drawn. A hole needs none.
using Places = std::vector<std::optional<Point>>;
inline constexpr int mostGivenPlaces = 10'000;

/// Whether they are as many as the board's places, with a point at each that is not a hole.
bool coverEveryCell(const Places &places, Size size, const Holes &holes);
/// So many places around a circle, clockwise from the top, with room for arrows between them.
Places ringOf(int count);

} // namespace fliptile
