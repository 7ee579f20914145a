#include "vision/knowngame.h"

#include "vision/cells/cellform.h"
#include "vision/cells/colorlooks.h"
#include "vision/findgrid.h"
#include "vision/later/landmarks.h"
#include "vision/later/marks.h"
#include "vision/later/oddcells.h"
#include "vision/later/outskirts.h"
#include "vision/later/tileedges.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>

namespace fliptile {

namespace {

using vision::Example;
using vision::Patch;
using vision::Shade;

/// What is behind the board is sampled this share of a cell outside it, at so many points a side.
constexpr double backdropMargin = 0.12;
constexpr int backdropPoints = 12;
/// A face within the first distance of it shows it. A glow changes it by less than the last, and seldom by the second.
constexpr float sameAsBackdrop = 6;
constexpr float similarBackdrop = 10;
constexpr float otherBackdrop = 40;
/// Where a cell would be, it is looked for this far from its centre: off its mark, and within the spots' usual margin.
constexpr double outskirtsRadius = 0.27;

std::optional<Shade> backdropOf(const vision::Pixels &pixels, const Spots &spots)
{
    const QRectF frame = spots.bounds(backdropMargin);
    std::vector<Shade> shades;
    for (int step = 0; step < backdropPoints; ++step) {
        const double x = frame.left() + frame.width() * (step + 0.5) / backdropPoints;
        const double y = frame.top() + frame.height() * (step + 0.5) / backdropPoints;
        for (const QPointF point : {QPointF(x, frame.top()), QPointF(x, frame.bottom()), QPointF(frame.left(), y),
                                    QPointF(frame.right(), y)}) {
            if (pixels.shows(point))
                shades.push_back(pixels.at(point));
        }
    }
    return shades.empty() ? std::nullopt : std::optional(vision::medianOf(shades));
}

vision::Outskirts outskirtsOf(const vision::Pixels &pixels, const Spots &spots)
{
    vision::Outskirts outskirts;
    const auto toPicture = spots.grid ? spots.grid->toPicture() : std::nullopt;
    if (!toPicture)
        return outskirts;
    const std::vector<Cell> &steps = vision::CellForm::of(spots.grid->isHex).steps;
    std::vector<std::vector<QPointF>> sides(steps.size());
    for (int place = 0; place < spots.size.cellCount(); ++place) {
        const Cell cell = spots.size.cellAt(place);
        std::vector<QPointF> hole;
        bool isBesideCell = false;
        for (std::size_t side = 0; side < steps.size(); ++side) {
            const Cell next{cell.row + steps[side].row, cell.column + steps[side].column};
            const QPointF step(steps[side].column, steps[side].row);
            if (spots.all[place] && !spots.size.contains(next))
                sides[side].push_back(toPicture->map(vision::centreOf(next) - step * outskirtsRadius));
            hole.push_back(toPicture->map(vision::centreOf(cell) + step * outskirtsRadius));
            isBesideCell = isBesideCell || (spots.size.contains(next) && spots.all[spots.size.indexOf(next)]);
        }
        if (!spots.all[place] && isBesideCell)
            outskirts.add(pixels, hole);
    }
    for (const std::vector<QPointF> &side : sides)
        outskirts.add(pixels, side);
    return outskirts;
}

std::vector<Example> examplesIn(const QImage &picture, const Spots &spots, const Board &board,
                                const vision::PatchCutter &cutter)
{
    std::vector<Example> examples;
    if (picture.isNull() || board.size() != spots.size)
        return examples;
    const vision::Pixels pixels(picture);
    for (int place = 0; place < std::ssize(spots.all); ++place) {
        if (const auto &spot = spots.all[place]; spot && pixels.shows(spot->centre))
            examples.push_back({place, board.values()[place], cutter.cut(pixels, spot->toPicture())});
    }
    return examples;
}

} // namespace

struct KnownGame::Knowledge {
    vision::ColorLooks looks;
    vision::TileEdges edges;
    vision::Landmarks landmarks;
    vision::Outskirts outskirts;
    std::optional<Shade> backdrop;
    std::map<int, QImage> swatches;

    void learn(const std::vector<Example> &examples, const QImage &picture, const Spots &spots)
    {
        looks.learn(examples);
        std::map<int, std::pair<float, int>> mostTypical;
        for (const Example &example : examples) {
            const std::pair entry{looks.cutter().difference(example.patch, *looks.typical(example.color)),
                                  example.place};
            auto &best = mostTypical.try_emplace(example.color, entry).first->second;
            best = std::min(best, entry);
        }
        for (const auto &[color, best] : mostTypical) {
            if (!swatches.contains(color))
                swatches[color] = swatchOf(picture, spots.all[best.second].value_or(Spot()));
        }
    }

    [[nodiscard]] vision::Sighting sightingOf(int place, Patch patch, std::optional<Shade> behind) const
    {
        const vision::Resemblance resemblance = looks.resemblanceOf(place, patch);
        const bool hasTile = edges.areIn(patch);
        // Some games do not draw an unlit cell, so while only one colour is known, the backdrop may be the other.
        const bool isGone = resemblance.kind != vision::Resemblance::Kind::Plain && behind && looks.colors().size() > 1
                            && vision::distanceOf(looks.cutter().shadeOfFace(patch), *behind) < sameAsBackdrop;
        return {place, std::move(patch), resemblance, hasTile, isGone};
    }
};

KnownGame::KnownGame(const QImage &picture, Spots spots, const Board &board) : m_spots(std::move(spots))
{
    const vision::PatchCutter cutter(m_spots.size.cellCount());
    Knowledge known{vision::ColorLooks(cutter)};
    if (const std::vector<Example> examples = examplesIn(picture, m_spots, board, cutter); !examples.empty()) {
        known.learn(examples, picture, m_spots);
        known.edges = {cutter, examples, m_spots.size.columns};
        known.landmarks = {picture, m_spots.bounds(backdropMargin).intersected(picture.rect()).toRect()};
        known.outskirts = outskirtsOf(vision::Pixels(picture), m_spots);
        known.backdrop = backdropOf(vision::Pixels(picture), m_spots);
    }
    m_known = std::make_shared<const Knowledge>(std::move(known));
}

void KnownGame::learn(const QImage &picture, const Board &board)
{
    Knowledge known = *m_known;
    known.learn(examplesIn(picture, m_spots, board, known.looks.cutter()), picture, m_spots);
    m_known = std::make_shared<const Knowledge>(std::move(known));
}

void KnownGame::learn(const QImage &swatch, int color)
{
    if (swatch.isNull())
        return;
    Knowledge known = *m_known;
    const Spot whole{QRectF(swatch.rect()).center(), QPointF(swatch.width(), 0), QPointF(0, swatch.height())};
    known.looks.learn({{Example::nowhere, color, known.looks.cutter().cut(vision::Pixels(swatch), whole.toPicture())}});
    known.swatches.try_emplace(color, swatch);
    m_known = std::make_shared<const Knowledge>(std::move(known));
}

void KnownGame::moveBy(const QTransform &map)
{
    m_spots = m_spots.mapped(map);
    m_moved *= map;
}

int KnownGame::colors() const
{
    const std::vector<int> known = m_known->looks.colors();
    return known.empty() ? 0 : known.back() + 1;
}

QImage KnownGame::swatch(int color) const
{
    const auto found = m_known->swatches.find(color);
    return found == m_known->swatches.end() ? QImage() : found->second;
}

Rereading KnownGame::read(const QImage &picture, int colorLimit, bool isStill) const
{
    Rereading reading{.board = Board(m_spots.size), .colors = colors()};
    if (picture.isNull() || reading.colors == 0)
        return reading;
    const vision::Pixels pixels(picture);
    const std::optional<Shade> backdrop = backdropOf(pixels, m_spots);
    const float backdropChange = backdrop && m_known->backdrop ? vision::distanceOf(*backdrop, *m_known->backdrop) : 0;
    if (backdropChange > otherBackdrop)
        return reading;
    std::vector<Shade> faces;
    for (const int color : m_known->looks.colors())
        faces.push_back(m_known->looks.cutter().shadeOfFace(*m_known->looks.typical(color)));
    if (m_known->outskirts.haveCells(pixels, m_moved, faces))
        return reading;

    std::vector<vision::Sighting> cells;
    for (int place = 0; place < std::ssize(m_spots.all); ++place) {
        const std::optional<Spot> &spot = m_spots.all[place];
        if (spot && !pixels.shows(spot->centre))
            return reading;
        if (spot)
            cells.push_back(
                m_known->sightingOf(place, m_known->looks.cutter().cut(pixels, spot->toPicture()), backdrop));
    }
    const auto explanation = vision::explainOddCells(cells, m_known->looks, std::min(colorLimit, anyColors), isStill);
    if (explanation != vision::Explanation::Found) {
        reading.sight = explanation == vision::Explanation::Motion ? Sight::Moving : Sight::Other;
        return reading;
    }

    std::vector<Example> plain;
    for (vision::Sighting &cell : cells) {
        const int color = cell.resemblance.color;
        reading.board.set(m_spots.size.cellAt(cell.place), color);
        reading.colors = std::max(reading.colors, color + 1);
        if (cell.isDoubtful)
            reading.doubtful.push_back(m_spots.size.cellAt(cell.place));
        if (cell.resemblance.kind == vision::Resemblance::Kind::Plain)
            plain.push_back({cell.place, color, std::move(cell.patch)});
    }
    // New colours on a background that is not quite the same are more likely another game's.
    const auto isNew = [&](const vision::Sighting &cell) { return !m_known->looks.typical(cell.resemblance.color); };
    if (backdropChange > similarBackdrop && std::ranges::any_of(cells, isNew))
        return reading;
    reading.sight = Sight::Board;
    reading.hasOtherMarks = vision::haveOtherMarks(plain, m_known->looks);
    return reading;
}

std::optional<QTransform> KnownGame::locate(const QImage &picture, const std::stop_token &stop) const
{
    // The first place with a board beyond doubt will do. Failing that, a board is better than one in motion.
    std::optional<QTransform> best;
    std::pair<bool, std::ptrdiff_t> bestMerit;
    const auto isRight = [&](const QTransform &map) {
        KnownGame moved = *this;
        moved.moveBy(map);
        const Rereading reading = moved.read(picture);
        const std::ptrdiff_t faults = std::ssize(reading.doubtful) + reading.colors - colors() + reading.hasOtherMarks;
        const std::pair merit{reading.sight == Sight::Board, -faults};
        if (reading.sight != Sight::Other && (!best || merit > bestMerit)) {
            best = map;
            bestMerit = merit;
        }
        return reading.sight == Sight::Board && faults == 0;
    };
    if (isRight({}))
        return best;
    for (const QPoint shift : m_known->landmarks.shiftsIn(picture, stop)) {
        if (isRight(m_moved.inverted() * QTransform::fromTranslate(shift.x(), shift.y())))
            return best;
    }
    if (const auto from = m_spots.grid ? m_spots.grid->toPicture() : std::nullopt) {
        for (const Placement &grid : findGrids(picture, stop).candidates) {
            const auto to = grid.toPicture();
            if (to && grid.size == m_spots.size && grid.isHex == m_spots.grid->isHex && isRight(from->inverted() * *to))
                return best;
        }
    }
    return stop.stop_requested() ? std::nullopt : best;
}

} // namespace fliptile
