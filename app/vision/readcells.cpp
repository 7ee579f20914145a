#include "vision/readcells.h"

#include "vision/cells/gridview.h"
#include "vision/cells/grouping.h"
#include "vision/cells/holes.h"
#include "vision/cells/lighting.h"
#include "vision/cells/patch.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

namespace fliptile {

namespace {

using vision::Grouping;
using vision::Shade;

constexpr int fewestColors = 2;
/// A board of one colour is unlit unless it stands out by this much, as a lamp does and a dark tile does not.
constexpr float leastLitness = 110;
/// How much brightness counts towards looking lit, beside contrast and strength of colour.
constexpr float brightnessShare = 0.3F;
/// How far the rim of a shaded tile may be from its face.
constexpr float rimSlack = 18;

/// The cells at some places, sorted by one of their looks.
struct Sorting {
    std::vector<int> places;
    std::vector<Shade> shades;
    Grouping grouping;
};

Sorting sortedBy(const std::vector<Shade> &look, const std::vector<bool> &holes, std::optional<int> colors)
{
    Sorting sorting;
    for (int place = 0; place < std::ssize(look); ++place) {
        if (!holes[place]) {
            sorting.places.push_back(place);
            sorting.shades.push_back(look[place]);
        }
    }
    sorting.grouping = vision::groupShades(sorting.shades, colors);
    return sorting;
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

/// The faces decide if they can, so that hints and symbols are ignored. Otherwise the clearer look does.
Sorting sortedCells(const vision::Looks &looks, const std::vector<bool> &holes, std::optional<int> colors)
{
    Sorting byFace = sortedBy(looks.faces, holes, {});
    if (byFace.grouping.count() > fewestColors) {
        Sorting byRim = sortedBy(looks.rims, holes, {});
        if (hasMarks(byFace.grouping, byRim.grouping) && (!colors || colors == byRim.grouping.count()))
            return byRim;
    }
    if (colors)
        byFace = sortedBy(looks.faces, holes, colors);
    if (byFace.grouping.isClear())
        return byFace;
    Sorting byMiddle = sortedBy(looks.middles, holes, colors);
    return byMiddle.grouping.separation > byFace.grouping.separation ? std::move(byMiddle) : std::move(byFace);
}

/// Games make a lit cell stand out from what is around the board, and tend to make it colourful and bright.
float litnessOf(Shade shade, Shade surroundings)
{
    return shade.distanceToPoint(surroundings) + vision::chromaOf(shade) + brightnessShare * shade.x();
}

bool looksLit(Shade shade, Shade surroundings)
{
    return litnessOf(shade, surroundings) >= leastLitness;
}

/// Many games draw nothing for an unlit cell. So bare places are holes only if the rest is a board without them: it has
/// two colours, or one that is unlit.
bool areHoles(const std::vector<bool> &bare, const vision::Looks &looks, Shade surroundings)
{
    const auto count = std::count(bare.begin(), bare.end(), true);
    if (count == 0 || count == std::ssize(bare))
        return false;
    const Grouping rest = sortedCells(looks, bare, {}).grouping;
    if (rest.count() == 1)
        return !looksLit(rest.centres.front(), surroundings);

    // A cursor on a lit cell also makes two colours of the rest. Beside the bare places, they are seen to be one.
    const Grouping whole = vision::groupShades(looks.faces, {});
    const int bareGroup = whole.groupOf[std::find(bare.begin(), bare.end(), true) - bare.begin()];
    const bool isOneOfTwo =
        whole.count() == 2 && std::count(whole.groupOf.begin(), whole.groupOf.end(), bareGroup) == count;
    return rest.isClear() && !isOneOfTwo;
}

/// The groups in the order of their values: the least lit, and then the others from the least like it to the most.
std::vector<int> orderOf(const std::vector<Shade> &centres, Shade surroundings)
{
    std::vector<int> order(centres.size());
    std::iota(order.begin(), order.end(), 0);
    std::iter_swap(order.begin(), std::min_element(order.begin(), order.end(), [&](int a, int b) {
                       return litnessOf(centres[a], surroundings) < litnessOf(centres[b], surroundings);
                   }));
    const Shade unlit = centres[order.front()];
    std::stable_sort(order.begin() + 1, order.end(), [&](int a, int b) {
        return centres[a].distanceToPoint(unlit) > centres[b].distanceToPoint(unlit);
    });
    return order;
}

void padPalette(QList<QColor> &palette, int colors)
{
    // Hues that are spread round the circle, starting from a lamp's amber.
    constexpr int amber = 40;
    constexpr int saturation = 200;
    if (palette.isEmpty())
        palette.append(Qt::black);
    for (auto value = static_cast<int>(palette.size()); value < colors; ++value)
        palette.append(QColor::fromHsv((amber + (value - 1) * 360 / vision::mostGroups) % 360, saturation, 255));
}

} // namespace

CellColors readCells(const QImage &picture, const Placement &placement, std::optional<int> colors, bool findHoles)
{
    const Size size{std::clamp(placement.size.rows, 0, maxSide), std::clamp(placement.size.columns, 0, maxSide)};
    if (colors)
        colors = std::clamp(*colors, fewestColors, vision::mostGroups);
    CellColors cells{Board(size), std::vector<bool>(size.cellCount())};
    const auto toPicture = Placement{placement.corners, size}.toPicture();
    if (!toPicture || picture.isNull()) {
        for (int place = 0; place < size.cellCount(); ++place)
            cells.doubtful.push_back(size.cellAt(place));
        padPalette(cells.palette, colors.value_or(fewestColors));
        cells.swatches.resize(cells.palette.size());
        return cells;
    }

    const vision::GridView view(picture, *toPicture, size, placement.isHex);
    const vision::Looks seen = view.looks();
    const vision::Looks looks{vision::evenlyLit(seen.faces, size), vision::evenlyLit(seen.rims, size),
                              vision::evenlyLit(seen.middles, size)};
    const Shade surroundings = view.surroundings().typical;
    if (findHoles) {
        std::vector<bool> bare = vision::barePlaces(view, seen.faces);
        if (areHoles(bare, looks, surroundings) || (placement.isHex && std::ranges::count(bare, false) > 0))
            cells.holes = std::move(bare);
    }

    const Sorting sorting = sortedCells(looks, cells.holes, colors);
    const Grouping &grouping = sorting.grouping;
    if (grouping.count() == 1 && looksLit(grouping.centres.front(), surroundings))
        cells.palette.append(vision::colorOf(surroundings));
    std::vector<int> valueOf(grouping.count());
    for (const int group : orderOf(grouping.centres, surroundings)) {
        valueOf[group] = static_cast<int>(cells.palette.size());
        cells.palette.append(vision::colorOf(grouping.centres[group]));
    }
    padPalette(cells.palette, colors.value_or(fewestColors));
    for (std::size_t index = 0; index < sorting.places.size(); ++index) {
        const Cell cell = size.cellAt(sorting.places[index]);
        cells.board.set(cell, valueOf[grouping.groupOf[index]]);
        if (grouping.isDoubtful(sorting.shades[index]) || !view.shows(vision::centreOf(cell)))
            cells.doubtful.push_back(cell);
    }
    cells.swatches.resize(cells.palette.size());
    for (int group = 0; group < grouping.count(); ++group) {
        const auto typical = std::ranges::min_element(
            sorting.shades, {}, [&](Shade shade) { return vision::distanceOf(shade, grouping.centres[group]); });
        const Cell cell = size.cellAt(sorting.places[typical - sorting.shades.begin()]);
        cells.swatches[valueOf[group]] = vision::cutSwatch(view.pixels(), view.frameOf(cell));
    }
    cells.isClear = grouping.count() == 1 || grouping.isClear();
    return cells;
}

} // namespace fliptile
