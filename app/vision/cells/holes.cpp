#include "vision/cells/holes.h"

#include <QPointF>

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <optional>

namespace fliptile::vision {

namespace {

/// In pixels. On smaller cells a tile's edge cannot be told from its neighbour's.
constexpr double smallestPitchWithHoles = 7;
/// Looking at every edge of a larger board would take too long, and no rules allow holes on one.
constexpr int mostPlacesWithHoles = 100 * 100;
/// How far a bare place may be from the shade of the gaps beside it, given its neighbours' glow.
constexpr float gapSlack = 30;
/// How far it may be from the shade around the board. Without gaps, this alone tells it from a dark cell.
constexpr float surroundingsSlack = 10;
/// Bends in shade: the least that JPEG's ripples do not reach, and one that can only have been drawn.
constexpr float faintEdge = 5;
constexpr float sureEdge = 22;
/// A place is open to the outside if its border has no bend of this size, which a photo's noise does not reach.
constexpr float openEdge = 10;
/// Distances from a cell's centre, in cells: past a dot that marks a hole; short of the next tile; past a grid line.
constexpr double pastMark = 0.17;
constexpr double insideCell = 0.46;
constexpr double pastLine = 0.57;
/// A ray is sampled at every pixel up to this many times a cell, and averaged over a band of this half width.
constexpr double mostStepsPerCell = 48;
constexpr double bandHalfWidth = 0.08;
/// Places whose shades are this close are taken to show the same thing.
constexpr float sameShade = 5;
/// More voters add time and no certainty.
constexpr std::size_t mostVoters = 300;

/// The strongest edges on the way out from a cell's centre.
struct Edges {
    float inside = 0;
    /// Those on the cell's border too.
    float all = 0;
};

/// A glow has a slope too, so an edge is a bend in the slope.
Edges edgesAlong(const GridView &view, Cell cell, QPointF direction)
{
    const QTransform &fromWidths = view.form().fromWidths;
    const QPointF ahead = fromWidths.inverted().map(direction);
    const QPointF aside = fromWidths.map(QPointF(-ahead.y(), ahead.x())) * bandHalfWidth;
    const double step = 1 / std::min(view.pitch() * view.span(), mostStepsPerCell);
    constexpr int lag = 2; // far enough apart to span an edge that is blurred
    std::array<Shade, 2 * lag + 1> latest;
    Edges edges;
    for (int count = 0; pastMark + count * step <= pastLine; ++count) {
        const double distance = pastMark + count * step;
        const QPointF place = centreOf(cell) + direction * distance;
        const Shade shade = (view.at(place - aside) + view.at(place) + view.at(place + aside)) / 3;
        if (count == 0)
            latest.fill(shade);
        std::rotate(latest.begin(), latest.begin() + 1, latest.end());
        latest.back() = shade;
        edges.all = std::max(edges.all, (latest.front() - 2 * latest[lag] + latest.back()).length());
        if (distance <= insideCell)
            edges.inside = edges.all;
    }
    return edges;
}

/// A tile has an edge in every direction. A hole may have some, from its neighbours or from a grid that is a bit off.
Edges enclosureOf(const GridView &view, Cell cell)
{
    Edges weakest{std::numeric_limits<float>::max(), std::numeric_limits<float>::max()};
    for (const Cell step : view.form().steps) {
        const Edges edges = edgesAlong(view, cell, QPointF(step.column, step.row) * view.span());
        weakest = {std::min(weakest.inside, edges.inside), std::min(weakest.all, edges.all)};
    }
    return weakest;
}

/// What encloses a place that has the background's shade.
enum class Enclosure {
    Nothing,
    /// A faint edge inside the cell.
    Faint,
    /// Only edges on its border, which may be its neighbours'.
    Border,
    /// Sure edges on its border, even on the board's outside, where there is no neighbour to have drawn one.
    OwnBorder,
};

struct Suspect {
    int place;
    Enclosure enclosure;
};

/// The places that have the background's shade and no sure tile.
std::vector<Suspect> suspectsOf(const GridView &view, std::span<const Shade> faces, std::optional<Shade> gaps,
                                const Surroundings &surroundings)
{
    const Size size = view.size();
    const float slack = gaps ? gapSlack : surroundingsSlack;
    std::vector<Suspect> suspects;
    std::vector<Shade> darkTiles;
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        const float contrast = std::min(faces[place].distanceToPoint(surroundings.behind(cell, size)),
                                        gaps ? faces[place].distanceToPoint(*gaps) : std::numeric_limits<float>::max());
        if (contrast > slack)
            continue;
        const Edges edges = enclosureOf(view, cell);
        const bool isOuter = cell.row == 0 || cell.column == 0 || !size.contains({cell.row + 1, cell.column + 1});
        if (edges.inside >= sureEdge)
            darkTiles.push_back(faces[place]);
        else if (edges.all < faintEdge)
            suspects.push_back({place, Enclosure::Nothing});
        else if (isOuter && edges.all >= sureEdge)
            suspects.push_back({place, Enclosure::OwnBorder});
        else
            suspects.push_back({place, edges.inside < faintEdge ? Enclosure::Border : Enclosure::Faint});
    }
    // Where the dark cells have sure tiles and a shade of their own, a faint edge elsewhere is a neighbour's glow.
    for (Suspect &suspect : suspects) {
        const auto isAlike = [&](Shade tile) { return tile.distanceToPoint(faces[suspect.place]) < sameShade; };
        if (suspect.enclosure == Enclosure::Faint && !darkTiles.empty() && std::ranges::none_of(darkTiles, isAlike))
            suspect.enclosure = Enclosure::Border;
    }
    return suspects;
}

bool mayHaveHoles(const GridView &view)
{
    return view.pitch() >= smallestPitchWithHoles && view.size().cellCount() <= mostPlacesWithHoles;
}

} // namespace

std::vector<bool> barePlaces(const GridView &view, std::span<const Shade> faces)
{
    const Size size = view.size();
    std::vector<bool> bare(faces.size());
    if (!mayHaveHoles(view))
        return bare;

    const std::optional<Shade> gaps = view.gaps(faces);
    const Surroundings surroundings = view.surroundings();
    const std::vector<Suspect> suspects = suspectsOf(view, faces, gaps, surroundings);

    // Noise gives some holes a faint edge, and blur takes it from some tiles. So all suspects of one shade decide
    // together. If they cannot, they are bare only if they have the very shade of the background.
    for (const Suspect &suspect : suspects) {
        const Shade face = faces[suspect.place];
        int votes = 0;
        for (std::size_t index = 0; index < suspects.size(); index += 1 + suspects.size() / mostVoters) {
            const Suspect &voter = suspects[index];
            if (faces[voter.place].distanceToPoint(face) >= sameShade)
                continue;
            votes += voter.enclosure == Enclosure::Nothing;
            votes -= voter.enclosure == Enclosure::Faint
                     || (voter.enclosure == Enclosure::OwnBorder && suspect.enclosure != Enclosure::Nothing);
        }
        const bool isBackground =
            face.distanceToPoint(surroundings.behind(size.cellAt(suspect.place), size)) < surroundingsSlack
            || (gaps && face.distanceToPoint(*gaps) < sameShade);
        bare[suspect.place] = votes != 0 ? votes > 0 : isBackground;
    }
    for (int place = 0; view.isHex() && place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        bare[place] = bare[place] || !view.shows(centreOf(cell));
    }
    return bare;
}

void doubtByOutline(const GridView &view, Sorting &sorting)
{
    if (!mayHaveHoles(view) || view.isHex() || view.span() < 1)
        return;
    const Size size = view.size();
    const auto bordersNothing = [&](int place, auto test) {
        const Cell cell = size.cellAt(place);
        return std::ranges::any_of(view.form().steps, [&](Cell step) {
            const Cell next{cell.row + step.row, cell.column + step.column};
            return (!size.contains(next) || sorting.groupOf[size.indexOf(next)] == Sorting::hole)
                   && view.shows(centreOf(cell) + QPointF(step.column, step.row) * pastLine)
                   && test(edgesAlong(view, cell, QPointF(step.column, step.row)).all);
        });
    };
    const auto doubt = [&sorting](const std::vector<int> &places) {
        for (const int place : places)
            sorting.isDoubtful[place] = true;
    };

    // Its neighbours may enclose a hole, but nothing draws a line between it and more background.
    std::vector<int> enclosed = sorting.placesOf(Sorting::hole);
    std::erase_if(enclosed, [&](int place) { return enclosureOf(view, size.cellAt(place)).all < sureEdge; });
    if (std::ranges::any_of(enclosed, [&](int place) { return bordersNothing(place, [](float) { return true; }); }))
        doubt(enclosed);

    // Of two colours, one may be unlit and not drawn.
    for (int group = 0, groups = sorting.count(); groups > 2 && group < groups; ++group) {
        const std::vector<int> places = sorting.placesOf(group);
        const auto count = [&](auto test) {
            return std::ranges::count_if(places, [&](int place) { return bordersNothing(place, test); });
        };
        if (2 * count([](float edge) { return edge < openEdge; }) > count([](float) { return true; }))
            doubt(places);
    }
}

} // namespace fliptile::vision
