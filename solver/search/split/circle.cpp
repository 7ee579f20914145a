#include "solver/search/split/circle.h"

#include <algorithm>

namespace fliptile {

namespace {

Circle cutEvenly(const Arc &members, std::size_t arcs)
{
    Circle circle(std::min(arcs, members.size()));
    for (std::size_t index = 0; index < members.size(); ++index)
        circle[index * circle.size() / members.size()].push_back(members[index]);
    return circle;
}

/// An arc for the cells whose rows and columns agree modulo the period. On many boards those have a low rank.
Circle bySubgrids(const std::vector<int> &cells, Size size, int period)
{
    const Size corners{period, period};
    Circle circle(corners.cellCount());
    for (const int cell : cells)
        circle[corners.indexOf({size.cellAt(cell).row % period, size.cellAt(cell).column % period})].push_back(
            {cell, cell});
    std::erase_if(circle, [](const Arc &arc) { return arc.empty(); });
    return circle;
}

} // namespace

std::vector<Circle> circlesFor(const PlanSpace &space, const Interrupt &interrupt)
{
    std::vector<int> cells;
    for (int cell = 0; cell < space.cellCount(); ++cell) {
        if (space.varies(cell))
            cells.push_back(cell);
    }
    Teaming teaming(space.signatures, cells);
    const auto membersAfter = [&](int fewestJoins) {
        while (!interrupt() && teaming.advance(fewestJoins)) {
        }
        return teaming.members();
    };
    const Arc inTeams = membersAfter(2);
    // In the end every cell is held, and in no team.
    const Arc alone = membersAfter(1);
    if (interrupt())
        return {};

    // Teams that go all the way round, as the columns do under whole lines, are best cut between their cells.
    constexpr std::size_t fewestForRows = 4;
    constexpr std::size_t mostRows = 16;
    const std::size_t rows = std::ranges::count(inTeams, inTeams.front().team, &TeamMember::team);
    std::vector circles{cutEvenly(inTeams, 3), cutEvenly(inTeams, rows < fewestForRows ? 9 : std::min(rows, mostRows)),
                        cutEvenly(inTeams, 2)};
    for (const std::size_t arcs : {16, 4})
        circles.push_back(cutEvenly(alone, arcs));
    for (int period = 2; period <= 3 && space.base.size().rows > 1; ++period)
        circles.push_back(bySubgrids(cells, space.base.size(), period));
    return circles;
}

} // namespace fliptile
