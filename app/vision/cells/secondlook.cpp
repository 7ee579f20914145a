#include "vision/cells/secondlook.h"

#include "vision/cells/colorlooks.h"
#include "vision/grid/median.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

namespace fliptile::vision {

namespace {

/// In cell widths: all of a square's patch, a hexagon with its border, and the inside of either.
constexpr double squareRadius = 1;
constexpr double hexagonRadius = 0.55;
constexpr double innerRadius = 0.4;
/// Tiles have a form of their own if they are so many, and their edges typically correlate this well.
constexpr std::size_t fewestForForm = 3;
constexpr double leastForm = 0.7;
/// As shares of that: a place is a tile, may be one, and is none.
constexpr double sureTile = 0.85;
constexpr double likelyTile = 0.7;
constexpr double noTile = 0.45;
/// A hole within this distance of a colour is told from it by edges alone.
constexpr float sameFace = 9;
/// A colour within this distance of what is behind the board may be that. A cell of another colour shows it if it is
/// within this share of its colour's distance.
constexpr float nearBackground = 12;
constexpr float goneShare = 0.33F;
/// A photo is lit unevenly, so in the middle of a board the background may be this far from its shade outside.
constexpr float shadedBackground = 16;
/// Two marks are the same from this correlation on.
constexpr double sameMark = 0.75;
/// More kinds of mark than a dial has positions are numbers or diagrams, and not colours.
constexpr int mostSymbols = 6;
/// Comparing each cell with each colour would take too long on a larger board.
constexpr std::size_t mostCellsCompared = 400;

bool isSameMark(const Sketch &a, const Sketch &b)
{
    return a.empty() || b.empty() ? a.empty() == b.empty() : correlationOf(a, b) >= sameMark;
}

} // namespace

SecondLook::SecondLook(const GridView &view)
    : m_size(view.size()), m_isHex(view.isHex()), m_cutter(view.size().cellCount())
{
    const QTransform closer = QTransform::fromScale(view.span(), view.span());
    for (int place = 0; place < view.size().cellCount(); ++place) {
        const Patch &patch =
            m_patches.emplace_back(m_cutter.cut(view.pixels(), closer * view.frameOf(view.size().cellAt(place))));
        m_edges.push_back(m_cutter.edgesOf(patch, m_isHex ? hexagonRadius : squareRadius));
        m_innerEdges.push_back(m_cutter.edgesOf(patch, innerRadius));
    }
}

SecondLook::TileLikeness SecondLook::likenessTo(const std::vector<int> &places, const std::vector<Sketch> &sketches)
{
    TileLikeness likeness{0, std::vector<double>(sketches.size())};
    if (places.size() < fewestForForm)
        return likeness;
    std::vector<Sketch> members(places.size());
    std::ranges::transform(places, members.begin(), [&](int place) { return sketches[place]; });
    const Sketch common = commonOf(members);
    std::vector<double> own(places.size());
    std::ranges::transform(members, own.begin(), [&](const Sketch &each) { return correlationOf(each, common); });
    likeness.own = medianOf(own);
    if (likeness.own >= leastForm) {
        std::ranges::transform(sketches, likeness.shares.begin(),
                               [&](const Sketch &each) { return correlationOf(each, common) / likeness.own; });
    }
    return likeness;
}

/// A hole among tiles has their lines all around it. Those count only if it has a colour's shade as well.
std::vector<double> SecondLook::tilenessOfHoles(const Sorting &sorting) const
{
    std::vector<double> tileness(m_patches.size());
    const std::vector<int> holes = sorting.placesOf(Sorting::hole);
    const std::vector<Shade> centres = sorting.centres();
    for (int group = 0; !holes.empty() && group < std::ssize(centres); ++group) {
        const TileLikeness whole = likenessTo(sorting.placesOf(group), m_edges);
        const TileLikeness inner = likenessTo(sorting.placesOf(group), m_innerEdges);
        for (const int place : holes) {
            const bool hasShade = distanceOf(sorting.shades[place], centres[group]) < sameFace;
            tileness[place] = std::max({tileness[place], inner.shares[place], hasShade ? whole.shares[place] : 0});
        }
    }
    return tileness;
}

/// Beside the tiles of its colour or beside all, whichever it is more like. Nothing if neither have a form.
std::vector<std::optional<double>> SecondLook::tilenessOfCells(const Sorting &sorting) const
{
    std::vector<std::optional<double>> tileness(m_patches.size());
    const auto compare = [&](const std::vector<int> &places) {
        if (const TileLikeness likeness = likenessTo(places, m_edges); likeness.own >= leastForm) {
            for (const int place : places)
                tileness[place] = std::max(tileness[place].value_or(0), likeness.shares[place]);
        }
    };
    std::vector<int> cells;
    for (int group = 0, groups = sorting.count(); group < groups; ++group) {
        const std::vector<int> places = sorting.placesOf(group);
        compare(places);
        cells.insert(cells.end(), places.begin(), places.end());
    }
    compare(cells);
    return tileness;
}

std::vector<bool> SecondLook::mendedHoles(const Sorting &sorting) const
{
    const std::vector<double> tileness = tilenessOfHoles(sorting);
    std::vector<bool> holes(tileness.size());
    const auto cellness = m_isHex ? tilenessOfCells(sorting) : std::vector<std::optional<double>>(holes.size());
    for (std::size_t place = 0; place < holes.size(); ++place) {
        holes[place] =
            sorting.groupOf[place] == Sorting::hole ? tileness[place] < sureTile : cellness[place].value_or(1) < noTile;
    }
    return holes;
}

void SecondLook::doubtHoles(Sorting &sorting) const
{
    const std::vector<int> holes = sorting.placesOf(Sorting::hole);
    const std::vector<double> tileness = tilenessOfHoles(sorting);
    const std::vector<Shade> centres = sorting.centres();
    // Where a colour has the holes' shade, only edges tell them apart. That takes more than one hole, whose edges may
    // be hidden, and enough cells to show their form.
    std::vector<Shade> unproven;
    for (int group = 0; group < std::ssize(centres); ++group) {
        if (holes.size() == 1 || sorting.placesOf(group).size() < fewestForForm)
            unproven.push_back(centres[group]);
    }
    for (const int place : holes) {
        const auto hasShade = [&](Shade centre) { return distanceOf(centre, sorting.shades[place]) < sameFace; };
        const auto row = std::span(sorting.groupOf).subspan(place - place % m_size.columns, m_size.columns);
        const auto isCell = [](int group) { return group != Sorting::hole; };
        const bool isInside = std::ranges::any_of(row.first(place % m_size.columns), isCell)
                              && std::ranges::any_of(row.subspan(place % m_size.columns), isCell);
        // Among hexagons every bare place was taken for a hole, but one inside may be a faint unlit cell.
        sorting.isDoubtful[place] =
            tileness[place] >= likelyTile || std::ranges::any_of(unproven, hasShade) || (m_isHex && isInside);
    }
}

void SecondLook::doubtTiles(Sorting &sorting, Shade behind) const
{
    const std::vector<int> holes = sorting.placesOf(Sorting::hole);
    if (!holes.empty()) {
        std::vector<Shade> shades(holes.size());
        std::ranges::transform(holes, shades.begin(), [&](int place) { return sorting.shades[place]; });
        behind = medianOf(shades);
    }
    const std::vector<Shade> centres = sorting.centres();
    const std::vector<std::optional<double>> cellness = tilenessOfCells(sorting);
    for (int group = 0; group < std::ssize(centres); ++group) {
        // A colour that looks like no cell at all must prove itself by its tiles, unless the board needs it as unlit.
        const float contrast = distanceOf(centres[group], behind);
        const bool isSuspect = contrast < shadedBackground && (centres.size() > 2 || !holes.empty());
        const double least = isSuspect || m_isHex ? likelyTile : contrast < nearBackground ? 0 : noTile;
        const auto lacksTile = [&](int place) { return cellness[place].value_or(isSuspect ? 0 : 1) < least; };
        const std::vector<int> places = sorting.placesOf(group);
        const bool mayBeNoColor = 3 * std::ranges::count_if(places, lacksTile) >= std::ssize(places);
        for (const int place : places) {
            const bool isGone =
                contrast > nearBackground && distanceOf(sorting.shades[place], behind) < goneShare * contrast;
            if (mayBeNoColor || isGone || lacksTile(place))
                sorting.isDoubtful[place] = true;
        }
    }
}

void SecondLook::sortSymbols(Sorting &sorting, std::optional<int> colors) const
{
    std::vector<Sketch> kinds;
    std::vector<int> groupOfKind;
    std::vector<int> kindOf = sorting.groupOf;
    const auto most = static_cast<std::size_t>(colors.value_or(mostSymbols));
    for (std::size_t place = 0; place < kindOf.size() && kinds.size() <= most; ++place) {
        if (kindOf[place] == Sorting::hole)
            continue;
        Sketch mark = m_cutter.markOf(m_patches[place]);
        int kind = 0;
        while (kind < std::ssize(kinds)
               && (groupOfKind[kind] != sorting.groupOf[place] || !isSameMark(mark, kinds[kind])))
            ++kind;
        if (kind == std::ssize(kinds)) {
            kinds.push_back(std::move(mark));
            groupOfKind.push_back(sorting.groupOf[place]);
        }
        kindOf[place] = kind;
    }
    if (kinds.size() <= most && std::ssize(kinds) == sorting.count())
        return;
    // Marks also differ where the grid is a little off, so they do not overrule groups that are clear.
    if (kinds.size() <= most && (sorting.count() == 1 || !sorting.isClear))
        sorting.groupOf = std::move(kindOf);
    sorting.isClear = false;
}

void SecondLook::unveil(Sorting &sorting) const
{
    const auto isAlone = [&](int group) { return sorting.placesOf(group).size() == 1; };
    if (sorting.count() != 3 || isAlone(0) + isAlone(1) + isAlone(2) != 1)
        return;
    const int group = isAlone(0) ? 0 : isAlone(1) ? 1 : 2;
    const int lone = sorting.placesOf(group).front();
    sorting.isDoubtful[lone] = true;
    std::vector<Example> examples;
    for (int place = 0; place < std::ssize(m_patches) && examples.size() < mostCellsCompared; ++place) {
        if (place != lone && sorting.groupOf[place] != Sorting::hole)
            examples.push_back({place, sorting.groupOf[place], m_patches[place]});
    }
    ColorLooks looks(m_cutter);
    looks.learn(std::move(examples));
    const Resemblance resemblance = looks.resemblanceOf(lone, m_patches[lone]);
    if (resemblance.kind == Resemblance::Kind::Strange)
        return;
    sorting.groupOf[lone] = resemblance.color;
    sorting.shades[lone] = m_cutter.shadeOfFace(*looks.typical(resemblance.color));
    for (int &other : sorting.groupOf)
        other -= other > group ? 1 : 0;
}

void SecondLook::doubtColors(Sorting &sorting) const
{
    if (m_patches.size() > mostCellsCompared || sorting.count() == 1)
        return;
    std::vector<Example> examples;
    for (int place = 0; place < std::ssize(m_patches); ++place) {
        if (sorting.groupOf[place] != Sorting::hole)
            examples.push_back({place, sorting.groupOf[place], m_patches[place]});
    }
    ColorLooks looks(m_cutter);
    looks.learn(examples);
    for (const Example &cell : examples) {
        // As from no place, or it would be compared with itself.
        const Resemblance resemblance = looks.resemblanceOf(Example::nowhere, cell.patch);
        if (resemblance.isSure ? resemblance.color != cell.color : resemblance.kind == Resemblance::Kind::Covered)
            sorting.isDoubtful[cell.place] = true;
    }
}

} // namespace fliptile::vision
