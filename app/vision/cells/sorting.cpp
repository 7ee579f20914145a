#include "vision/cells/sorting.h"

#include <algorithm>
#include <cstddef>

namespace fliptile::vision {

namespace {

/// How far the rim of a shaded tile may be from its face.
constexpr float rimSlack = 18;
/// A hover changes a cell by less than this share of the widest difference between colours.
constexpr float mostHoverShare = 0.75F;

Grouping groupedBy(const std::vector<Shade> &look, const std::vector<bool> &holes, std::optional<int> colors)
{
    std::vector<Shade> shades;
    for (std::size_t place = 0; place < look.size(); ++place) {
        if (!holes[place])
            shades.push_back(look[place]);
    }
    return groupShades(shades, colors);
}

Sorting sortingOf(const Grouping &grouping, const std::vector<Shade> &look, const std::vector<bool> &holes)
{
    Sorting sorting{.shades = look, .isClear = grouping.count() == 1 || grouping.isClear()};
    auto group = grouping.groupOf.begin();
    for (std::size_t place = 0; place < look.size(); ++place) {
        sorting.groupOf.push_back(holes[place] ? Sorting::hole : *group++);
        sorting.isDoubtful.push_back(!holes[place] && grouping.isDoubtful(look[place]));
    }
    return sorting;
}

float rangeOf(const Grouping &grouping)
{
    float range = 0;
    for (const Shade a : grouping.centres) {
        for (const Shade b : grouping.centres)
            range = std::max(range, distanceOf(a, b));
    }
    return range;
}

/// Large marks, such as those of a plan, split the faces into more groups than there are colours. The rims then show
/// fewer, each of which is also the face of some cell without a mark.
bool hasMarks(const Grouping &faces, const Grouping &rims)
{
    const auto isAFace = [&](Shade rim) {
        return std::any_of(faces.centres.begin(), faces.centres.end(),
                           [&](Shade face) { return face.distanceToPoint(rim) < rimSlack; });
    };
    return rims.isClear() && rims.count() < faces.count()
           && std::all_of(rims.centres.begin(), rims.centres.end(), isAFace);
}

int groupsOfSeveral(const Grouping &grouping)
{
    int count = 0;
    for (int group = 0; group < grouping.count(); ++group)
        count += std::ranges::count(grouping.groupOf, group) > 1;
    return count;
}

/// One cell that stands out does not make the colours, if the middles show a greater difference among many.
bool showsOnlyAHover(const Grouping &grouping, const Grouping &middles)
{
    return grouping.count() == 2 && groupsOfSeveral(grouping) == 1 && groupsOfSeveral(middles) > 1
           && rangeOf(grouping) < mostHoverShare * rangeOf(middles);
}

} // namespace

int Sorting::count() const
{
    return 1 + std::ranges::max(groupOf);
}

std::vector<int> Sorting::placesOf(int group) const
{
    std::vector<int> places;
    for (int place = 0; place < std::ssize(groupOf); ++place) {
        if (groupOf[place] == group)
            places.push_back(place);
    }
    return places;
}

std::vector<Shade> Sorting::centres() const
{
    std::vector<Shade> means;
    for (int group = 0, groups = count(); group < groups; ++group) {
        std::vector<Shade> members;
        for (const int place : placesOf(group))
            members.push_back(shades[place]);
        means.push_back(meanOf(members));
    }
    return means;
}

Sorting sortedCells(const Looks &looks, const std::vector<bool> &holes, std::optional<int> colors)
{
    Grouping byFace = groupedBy(looks.faces, holes, {});
    const Grouping byMiddle = groupedBy(looks.middles, holes, colors);
    if (byFace.count() > 2) {
        const Grouping byRim = groupedBy(looks.rims, holes, {});
        if (hasMarks(byFace, byRim) && !showsOnlyAHover(byRim, byMiddle) && (!colors || colors == byRim.count()))
            return sortingOf(byRim, looks.rims, holes);
    }
    if (colors)
        byFace = groupedBy(looks.faces, holes, colors);
    if (showsOnlyAHover(byFace, byMiddle))
        return sortingOf(byMiddle, looks.middles, holes);
    if (byFace.isClear())
        return sortingOf(byFace, looks.faces, holes);
    Sorting sorting = byMiddle.separation > byFace.separation ? sortingOf(byMiddle, looks.middles, holes)
                                                              : sortingOf(byFace, looks.faces, holes);
    sorting.isBySymbols = byFace.count() == 1;
    return sorting;
}

} // namespace fliptile::vision
