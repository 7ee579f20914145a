#include "vision/readcells.h"

#include "vision/cells/gridview.h"
#include "vision/cells/grouping.h"
#include "vision/cells/holes.h"
#include "vision/cells/lighting.h"
#include "vision/cells/patch.h"
#include "vision/cells/secondlook.h"
#include "vision/cells/sorting.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <set>
#include <utility>

namespace fliptile {

namespace {

using vision::Shade;
using vision::Sorting;

constexpr int fewestColors = 2;
/// A board of one colour is unlit unless it stands out by this much, as a lamp does and a dark tile does not.
constexpr float leastLitness = 110;
/// How much brightness counts towards looking lit, beside contrast and strength of colour.
constexpr float brightnessShare = 0.3F;
/// With more cells in doubt than this, and than one in so many, the rest cannot be trusted either.
constexpr std::ptrdiff_t mostDoubtful = 2;
constexpr std::ptrdiff_t cellsPerDoubtful = 10;
/// A second look at a larger board would take too long, and show little at the size of its cells.
constexpr int mostCellsLookedAtTwice = 50 * 50;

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
/// two colours, or one that is unlit. The places around hexagons are holes in any case.
bool areHoles(const std::vector<bool> &bare, const vision::Looks &looks, Shade surroundings, bool isHex)
{
    const auto count = std::count(bare.begin(), bare.end(), true);
    if (count == 0 || count == std::ssize(bare))
        return false;
    if (isHex)
        return true;
    const Sorting rest = vision::sortedCells(looks, bare, {});
    if (rest.count() == 1)
        return !looksLit(rest.centres().front(), surroundings);

    // A cursor on a lit cell also makes two colours of the rest. Beside the bare places, they are seen to be one.
    const vision::Grouping whole = vision::groupShades(looks.faces, {});
    const int bareGroup = whole.groupOf[std::find(bare.begin(), bare.end(), true) - bare.begin()];
    const bool isOneOfTwo =
        whole.count() == 2 && std::count(whole.groupOf.begin(), whole.groupOf.end(), bareGroup) == count;
    return rest.isClear && !isOneOfTwo;
}

/// A board's outline usually is, and its unlit cells seldom are.
bool isSymmetric(const std::vector<bool> &places, Size size)
{
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        if (places[place] != places[size.indexOf({cell.row, size.columns - 1 - cell.column})])
            return false;
    }
    return true;
}

/// An outer line that shares no colour with a board of several may be a bar of buttons that lines up with it.
void doubtStrangeSides(Sorting &sorting, Size size)
{
    for (const QRect &side : {QRect(0, 0, size.columns, 1), QRect(0, size.rows - 1, size.columns, 1),
                              QRect(0, 0, 1, size.rows), QRect(size.columns - 1, 0, 1, size.rows)}) {
        std::vector<int> places;
        std::set<int> inner;
        for (int place = 0; place < size.cellCount(); ++place) {
            if (sorting.groupOf[place] == Sorting::hole)
                continue;
            if (const Cell cell = size.cellAt(place); side.contains(cell.column, cell.row))
                places.push_back(place);
            else
                inner.insert(sorting.groupOf[place]);
        }
        if (inner.size() < 2
            || std::ranges::any_of(places, [&](int place) { return inner.contains(sorting.groupOf[place]); }))
            continue;
        for (const int place : places)
            sorting.isDoubtful[place] = true;
    }
}

Sorting sortingIn(vision::GridView &view, Shade surroundings, std::optional<int> colors, bool findHoles)
{
    const Size size = view.size();
    vision::Looks seen = view.looks();
    if (view.closeInOnLamps(seen))
        seen = view.looks();
    const vision::Looks looks{vision::evenlyLit(seen.faces, size), vision::evenlyLit(seen.rims, size),
                              vision::evenlyLit(seen.middles, size)};
    const std::vector<bool> bare = vision::barePlaces(view, seen.faces);
    const bool hasHoles = findHoles && areHoles(bare, looks, surroundings, view.isHex());
    const std::vector<bool> holes = hasHoles ? bare : std::vector<bool>(bare.size());
    Sorting sorting = vision::sortedCells(looks, holes, colors);
    if (size.cellCount() > mostCellsLookedAtTwice)
        return sorting;

    const vision::SecondLook second(view);
    const std::vector<bool> mended = findHoles ? second.mendedHoles(sorting) : holes;
    if (mended != holes && std::ranges::count(mended, false) > 0)
        sorting = vision::sortedCells(looks, mended, colors);
    if (!colors)
        second.unveil(sorting);
    if (sorting.isBySymbols)
        second.sortSymbols(sorting, colors);
    second.doubtHoles(sorting);
    second.doubtTiles(sorting, surroundings);
    second.doubtColors(sorting);
    doubtStrangeSides(sorting, size);
    if (findHoles)
        vision::doubtByOutline(view, sorting);
    if (findHoles && !hasHoles && isSymmetric(bare, size)) {
        for (std::size_t place = 0; place < bare.size(); ++place)
            sorting.isDoubtful[place] = sorting.isDoubtful[place] || (bare[place] && sorting.count() > 1);
    }
    return sorting;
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

struct Mark {
    int place = 0;
    int color = 0;
    std::array<bool, 4> edges{}; ///< those of the board that the cell lies at
    vision::Sketch sketch;
};

/// An icon is like most others of its colour. The diagram of a shape that all cells share is cut off at the board's
/// edges, so it is like most others at the same edges, or like the opposite cell's turned round.
bool isShared(const Mark &mark, const std::vector<Mark> &marks, int cells)
{
    constexpr double leastLikeness = 0.96;
    const auto isLikeMost = [&](auto kind) {
        int lead = 0;
        bool hasPeer = false;
        for (const Mark &other : marks) {
            if (other.place == mark.place || other.*kind != mark.*kind)
                continue;
            hasPeer = true;
            lead += vision::correlationOf(mark.sketch, other.sketch) >= leastLikeness ? 1 : -1;
        }
        return hasPeer && lead >= 0;
    };
    const vision::Sketch turned(mark.sketch.rbegin(), mark.sketch.rend());
    const auto opposite = std::ranges::find(marks, cells - 1 - mark.place, &Mark::place);
    return isLikeMost(&Mark::color) || isLikeMost(&Mark::edges)
           || (opposite != marks.end() && vision::correlationOf(turned, opposite->sketch) >= leastLikeness);
}

/// Whether nearly all cells have a mark, and a third one that is not shared. The first and the last cells will do.
bool haveOwnMarks(const vision::GridView &view, const CellColors &cells)
{
    constexpr int placesAtEachEnd = 20;
    const Size size = view.size();
    const int count = size.cellCount();
    const vision::PatchCutter cutter(std::min(count, 2 * placesAtEachEnd));
    std::vector<Mark> marks;
    std::ptrdiff_t seen = 0;
    for (int place = 0; place < count; ++place) {
        if (cells.holes[place] || std::min(place, count - 1 - place) >= placesAtEachEnd)
            continue;
        ++seen;
        const Cell cell = size.cellAt(place);
        const std::array edges{cell.row == 0, cell.column == 0, cell.row == size.rows - 1,
                               cell.column == size.columns - 1};
        if (vision::Sketch sketch = cutter.markOf(cutter.cut(view.pixels(), view.frameOf(cell))); !sketch.empty())
            marks.push_back({place, cells.board.at(cell), edges, std::move(sketch)});
    }
    const auto own = std::ranges::count_if(marks, [&](const Mark &mark) { return !isShared(mark, marks, count); });
    return own > 0 && 4 * std::ssize(marks) >= 3 * seen && 3 * own >= seen;
}

/// Makes up looks for the colours that no cell shows.
void padPalette(CellColors &cells, int colors)
{
    // Hues that are spread round the circle, starting from a lamp's amber.
    constexpr int amber = 40;
    constexpr int saturation = 200;
    if (cells.palette.isEmpty())
        cells.palette.append(Qt::black);
    for (auto value = static_cast<int>(cells.palette.size()); value < colors; ++value)
        cells.palette.append(QColor::fromHsv((amber + (value - 1) * 360 / vision::mostGroups) % 360, saturation, 255));
    cells.swatches.resize(cells.palette.size());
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
        padPalette(cells, colors.value_or(fewestColors));
        return cells;
    }

    vision::GridView view(picture, *toPicture, size, placement.isHex);
    const Shade surroundings = view.surroundings().typical;
    const Sorting sorting = sortingIn(view, surroundings, colors, findHoles);
    const std::vector<Shade> centres = sorting.centres();
    if (centres.size() == 1 && looksLit(centres.front(), surroundings)) {
        cells.palette.append(vision::colorOf(surroundings));
        cells.swatches.append(QImage());
    }
    for (const int group : orderOf(centres, surroundings)) {
        const std::vector<int> places = sorting.placesOf(group);
        for (const int place : places)
            cells.board.set(size.cellAt(place), static_cast<int>(cells.palette.size()));
        const int typical = std::ranges::min(places, {}, [&](int place) {
            return std::pair<bool, float>(sorting.isDoubtful[place],
                                          vision::distanceOf(sorting.shades[place], centres[group]));
        });
        cells.palette.append(vision::colorOf(centres[group]));
        cells.swatches.append(vision::cutSwatch(view.pixels(), view.frameOf(size.cellAt(typical))));
    }
    padPalette(cells, colors.value_or(fewestColors));

    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        cells.holes[place] = sorting.groupOf[place] == Sorting::hole;
        if (sorting.isDoubtful[place]
            || (!view.shows(vision::centreOf(cell)) && !(placement.isHex && cells.holes[place])))
            cells.doubtful.push_back(cell);
    }
    const auto allowed = std::max(mostDoubtful, std::ranges::count(cells.holes, false) / cellsPerDoubtful);
    cells.isClear = sorting.isClear && std::ssize(cells.doubtful) <= allowed;
    cells.showsColors = centres.size() > 1 && !sorting.isBySymbols;
    cells.haveOwnMarks = !placement.isHex && haveOwnMarks(view, cells);
    return cells;
}

} // namespace fliptile
