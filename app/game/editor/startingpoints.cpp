#include "game/editor/startingpoints.h"

#include "game/picture/neighbours.h"
#include "solver/drawnrules.h"

namespace fliptile::starts {

Puzzle ringOfLamps(int count)
{
    return {
        Board({1, count}), Goal::On, {.shape = Shape::links(), .links = linksInOrder(count, true)}, {}, ringOf(count)};
}

Puzzle rowOfDials(int states)
{
    return {
        Board({1, 4}), Goal::Either, {.colors = states}, {}, {Point{0, 0}, Point{1.5, 0}, Point{3, 0}, Point{4.5, 0}}};
}

Puzzle hexagon()
{
    const Size size{5, 5};
    return {Board(size), Goal::Off, {.shape = Shape::hex(), .holes = hexagonHoles(size)}};
}

Puzzle gridWithoutCorners()
{
    const Size size{5, 5};
    Holes holes;
    for (const Cell corner : {Cell{0, 0}, Cell{0, 4}, Cell{4, 0}, Cell{4, 4}})
        holes = holes.with(size, corner, true);
    return {Board(size), Goal::Off, {.holes = holes}};
}

} // namespace fliptile::starts
