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
/// A change of less than this share of the widest difference between colours is a tint or a glow.
constexpr float faintShare = 0.18F;
/// A press seldom sets more than this many cells in motion, and then not nearly all of the board.
constexpr std::size_t mostTurning = 9;
/// With more looks than there can be colours, there is no need to tell them apart.
constexpr std::size_t mostLooks = 10;

bool isOdd(const Sighting &cell)
{
    return !cell.hasTile || (cell.resemblance.kind != Kind::Plain && (!cell.isFaint || cell.isGone));
}

bool mayBeNewColor(const Sighting *cell)
{
    return cell->hasTile && cell->resemblance.kind != Kind::Covered && !cell->isFaint;
}

bool mayBeInMotion(const Sighting *cell)
{
    return !cell->hasTile || cell->isGone || cell->resemblance.isBlend || cell->resemblance.kind == Kind::Covered;
}

bool isCertain(const Sighting *cell)
{
    return cell->hasTile && !cell->isGone && cell->resemblance.isSure;
}

/// While only one colour is known, the cells that are furthest from it give the measure.
void findFaintTints(std::vector<Sighting> &cells, const ColorLooks &looks)
{
    const auto changeOf = [&](const Sighting &cell) {
        return looks.cutter().difference(cell.patch, *looks.typical(cell.resemblance.color));
    };
    const bool isOnlyColor = looks.colors().size() == 1;
    float range = looks.range();
    for (const Sighting &cell : cells)
        range = std::max(range, isOnlyColor ? changeOf(cell) : 0);
    for (Sighting &cell : cells) {
        const bool isTint = isOnlyColor || (cell.resemblance.kind == Kind::Tinted && cell.resemblance.isSure);
        cell.isFaint = isTint && changeOf(cell) < faintShare * range;
    }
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
    findFaintTints(cells, looks);
    std::vector<LookAlikes> groups = oddCellsByLook(cells, looks);
    excusePointer(groups, !freeNumbers.empty());
    LookAlikes odd;
    for (const LookAlikes &group : groups)
        odd.insert(odd.end(), group.begin(), group.end());

    if (!isStill && std::ranges::any_of(odd, mayBeInMotion)) {
        const auto isForeign = [](const Sighting *cell) {
            return !cell->hasTile || (cell->resemblance.kind == Kind::Strange && !mayBeInMotion(cell));
        };
        const bool isOther = 2 * std::ranges::count_if(odd, isForeign) >= std::ssize(cells)
                             || (odd.size() > mostTurning && 4 * odd.size() > 3 * cells.size());
        return isOther ? Explanation::None : Explanation::Motion;
    }
    // Colours that are only near the known ones, or all new, are another game's. But a press may give every cell one
    // colour, which is new, or was only seen in the glow of another.
    const auto isPlain = [](const Sighting &cell) { return cell.resemblance.kind == Kind::Plain; };
    const auto isAsFirst = [&](const Sighting &cell) {
        return cell.resemblance.color == cells.front().resemblance.color;
    };
    const bool isAllOneColor =
        odd.empty() ? std::ranges::all_of(cells, isAsFirst) : groups.size() == 1 && odd.size() == cells.size();
    if (!isAllOneColor && std::ranges::none_of(cells, isPlain))
        return Explanation::None;
    if (groups.size() <= freeNumbers.size() && std::ranges::all_of(odd, mayBeNewColor)) {
        for (std::size_t group = 0; group < groups.size(); ++group) {
            for (Sighting *cell : groups[group]) {
                cell->resemblance.color = freeNumbers[group];
                cell->isDoubtful = groups[group].size() == 1 || cell->resemblance.isBlend;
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
