#include "solver/drawnrules.h"

#include <algorithm>
#include <bit>

namespace fliptile {

std::vector<Stencil> drawStencils(Size size, Random &random)
{
    std::vector<Stencil> stencils;
    for (int cell = 0; cell < size.cellCount(); ++cell) {
        Stencil stencil = stencilBit(0, 0);
        std::vector<int> bits;
        for (unsigned around = stencilOnBoard(size, size.cellAt(cell)) ^ stencil; around != 0; around &= around - 1)
            bits.push_back(std::countr_zero(around));
        Deck neighbours(bits);
        const int count =
            std::clamp(neighbours.left() / 2 - 1 + random.below(3), std::min(1, neighbours.left()), neighbours.left());
        for (int drawn = 0; drawn < count; ++drawn)
            stencil |= static_cast<Stencil>(1U << neighbours.deal(random));
        stencils.push_back(stencil);
    }
    return stencils;
}

Links drawLinks(Size size, const Holes &holes, Random &random)
{
    // Links that go no further than this can be followed by eye.
    constexpr int furthest = 2;
    Links links(size.cellCount());
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        if (holes.contains(cell))
            continue;
        std::vector<int> nearby;
        for (int row = cell.row - furthest; row <= cell.row + furthest; ++row) {
            for (int column = cell.column - furthest; column <= cell.column + furthest; ++column) {
                if (const Cell other{row, column}; size.contains(other) && other != cell && !holes.contains(other))
                    nearby.push_back(size.indexOf(other));
            }
        }
        Deck others(std::move(nearby));
        links[place].push_back(place);
        for (int count = 1 + random.below(2); count > 0 && others.left() > 0; --count)
            links[place].push_back(others.deal(random));
        std::ranges::sort(links[place]);
    }
    return links;
}

Holes drawHoles(Size size, Random &random)
{
    constexpr int placesToAPair = 12;
    const int places = size.cellCount();
    std::vector<bool> holes(places);
    Deck firstHalf(places / 2);
    for (int pairs = places < 4 ? 0 : std::max(1, places / placesToAPair); pairs > 0; --pairs) {
        const int place = firstHalf.deal(random);
        holes[place] = true;
        holes[places - 1 - place] = true;
    }
    return {size, std::move(holes)};
}

Holes hexagonHoles(Size size)
{
    const int cut = (std::min(size.rows, size.columns) - 1) / 2;
    std::vector<bool> holes(size.cellCount());
    for (int place = 0; place < size.cellCount(); ++place) {
        const auto [row, column] = size.cellAt(place);
        holes[place] = column - row >= size.columns - cut || row - column >= size.rows - cut;
    }
    return {size, std::move(holes)};
}

Board drawTarget(Size size, const Rules &rules, Random &random)
{
    Board target(size);
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; 2 * column < size.columns; ++column) {
            const int color = random.below(rules.colors);
            target.set({row, column}, color);
            target.set({row, size.columns - 1 - column}, color);
        }
    }
    rules.lightless().clear(target);
    return target;
}

} // namespace fliptile
