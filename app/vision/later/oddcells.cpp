#include "vision/later/oddcells.h"

#include <algorithm>
#include <cstddef>

namespace fliptile::vision {

namespace {

using Kind = Resemblance::Kind;
using LookAlikes = std::vector<Sighting *>;

/// A board may have this many cells in doubt, or one in so many.
constexpr std::size_t mostInDoubt = 2;
constexpr std::size_t cellsPerDoubt = 8;
/// With more looks than there can be colours, there is no need to tell them apart.
constexpr std::size_t mostLooks = 10;

bool isOdd(const Sighting &cell)
{
    const Resemblance &look = cell.resemblance;
    return !cell.hasTile || (look.kind != Kind::Plain && (!look.isFaint || cell.isGone));
}

bool mayBeNewColor(const Sighting *cell)
{
    return cell->hasTile && cell->resemblance.kind != Kind::Covered && !cell->resemblance.isFaint;
}

bool mayBeInMotion(const Sighting *cell)
{
    return !cell->hasTile || cell->isGone || cell->resemblance.isBlend || cell->resemblance.kind == Kind::Covered;
}

bool isCertain(const Sighting *cell)
{
    return cell->hasTile && !cell->isGone && cell->resemblance.isSure;
}

std::vector<LookAlikes> oddCellsByLook(std::vector<Sighting> &cells, const ColorLooks &looks)
{
    std::vector<LookAlikes> groups;
    for (Sighting &cell : cells) {
        if (!isOdd(cell))
            continue;
        const auto group = std::ranges::find_if(
            groups, [&](const LookAlikes &each) { return looks.areAlike(cell.patch, each.front()->patch); });
        if (group == groups.end() && groups.size() < mostLooks)
            groups.push_back({&cell});
        else
            (group == groups.end() ? groups.back() : *group).push_back(&cell);
    }
    return groups;
}

/// The pointer lies on one cell at most, which then looks like no other. That cell could also be alone in a new colour.
void excusePointer(std::vector<LookAlikes> &groups, bool hasRoom)
{
    const auto hovered = std::ranges::find_if(groups, [&](const LookAlikes &group) {
        return group.size() == 1
               && (group.front()->resemblance.kind != Kind::Strange || !hasRoom || !mayBeNewColor(group.front()));
    });
    if (hovered == groups.end())
        return;
    Sighting *cell = hovered->front();
    cell->isDoubtful = !isCertain(cell) || (hasRoom && mayBeNewColor(cell));
    groups.erase(hovered);
}

} // namespace

Explanation explainOddCells(std::vector<Sighting> &cells, const ColorLooks &looks, int mostColors, bool isStill)
{
    std::vector<int> freeNumbers;
    for (int color = 0; color < mostColors; ++color) {
        if (!looks.typical(color))
            freeNumbers.push_back(color);
    }
    std::vector<LookAlikes> groups = oddCellsByLook(cells, looks);
    excusePointer(groups, !freeNumbers.empty());
    LookAlikes odd;
    for (const LookAlikes &group : groups)
        odd.insert(odd.end(), group.begin(), group.end());

    // A press may bring one new colour to every cell. Several, with none of the known ones left, are another game's.
    const bool isAllNew = groups.size() > 1 && std::ranges::all_of(cells, isOdd);
    if (!isStill && std::ranges::any_of(odd, mayBeInMotion)) {
        const auto isForeign = [](const Sighting *cell) {
            return !cell->hasTile || (cell->resemblance.kind == Kind::Strange && !mayBeInMotion(cell));
        };
        return 2 * std::ranges::count_if(odd, isForeign) >= std::ssize(cells) ? Explanation::None : Explanation::Motion;
    }
    if (!isAllNew && groups.size() <= freeNumbers.size() && std::ranges::all_of(odd, mayBeNewColor)) {
        for (std::size_t group = 0; group < groups.size(); ++group) {
            for (Sighting *cell : groups[group]) {
                cell->resemblance.color = freeNumbers[group];
                cell->isDoubtful = groups[group].size() == 1;
            }
        }
        return Explanation::Found;
    }
    for (Sighting *cell : odd)
        cell->isDoubtful = !isCertain(cell) || cell->resemblance.kind == Kind::Marked;
    const auto inDoubt = static_cast<std::size_t>(std::ranges::count_if(cells, &Sighting::isDoubtful));
    const bool isFew = inDoubt <= std::max(mostInDoubt, cells.size() / cellsPerDoubt) && 2 * inDoubt < cells.size();
    return isFew ? Explanation::Found : Explanation::None;
}

} // namespace fliptile::vision
