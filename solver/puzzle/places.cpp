#include "solver/puzzle/places.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fliptile {

bool coverEveryCell(const Places &places, Size size, const Holes &holes)
{
    if (places.empty() || std::ssize(places) != size.cellCount())
        return false;
    for (int place = 0; place < size.cellCount(); ++place) {
        if (!places[place] && !holes.contains(size.cellAt(place)))
            return false;
    }
    return true;
}

Places ringOf(int count)
{
    constexpr double gap = 1.5;
    const double turn = 2 * std::numbers::pi / std::max(count, 2);
    const double radius = gap / 2 / std::sin(turn / 2);
    // In hundredths, so that every platform writes the same file.
    const auto rounded = [](double length) { return static_cast<double>(std::lround(100 * length)) / 100; };
    Places places;
    for (int place = 0; place < count; ++place)
        places.emplace_back(Point{rounded(radius * std::sin(place * turn)), rounded(-radius * std::cos(place * turn))});
    return places;
}

} // namespace fliptile
