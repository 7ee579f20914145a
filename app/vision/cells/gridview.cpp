#include "vision/cells/gridview.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace fliptile::vision {

namespace {

/// The face is a disc of this radius, in cells. It stays on a round tile, and on a square one that is a little off.
constexpr double faceRadius = 0.33;
/// Its middle is within the first of these, and its rim beyond the second.
constexpr double middleRadius = 0.2;
constexpr double rimRadius = 0.27;
/// A face is sampled at up to this many points across, and at fewer where all faces together would pass the budget.
constexpr double mostPointsAcross = 14;
constexpr double pointBudget = 120'000;
/// In pixels. On larger cells each point is the mean of 2 × 2 pixels, which turns dithering into grey.
constexpr double smallestSmoothedPitch = 16;
/// How far outside the grid its surroundings are sampled, in cells. A frame's line covers one, and a narrow tray all.
constexpr std::array surroundingsDistances{0.03, 0.06, 0.09};
/// A point between two cells shows a gap if it is this far from their shade, and they are no further from each other.
constexpr float leastGapContrast = 8;
/// A board has gaps if this share of such pairs show one. Holes and outlined cells hide the others.
constexpr double leastGapShare = 0.12;
/// A lamp stands out by this much, and this share of its cell holds it.
constexpr float leastLampContrast = 12;
constexpr double lampSpan = 0.5;
/// The gaps are sampled on at most this many lines each way.
constexpr int mostGapLines = 32;

} // namespace

QTransform frameOf(Cell cell, const QTransform &toPicture, bool isHex)
{
    const QPointF centre = centreOf(cell);
    const auto span = [&](QPointF step) { return toPicture.map(centre + step / 2) - toPicture.map(centre - step / 2); };
    QPointF across = span({1, 0});
    QPointF down = span({0, 1});
    if (isHex) {
        const double width = std::min(QLineF({}, across).length(), QLineF({}, down).length());
        across = {width, 0};
        down = {0, width};
    }
    const QPointF origin = toPicture.map(centre);
    return {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
}

GridView::GridView(QImage picture, const QTransform &toPicture, Size size, bool isHex)
    : m_pixels(std::move(picture)), m_toPicture(toPicture), m_size(size), m_isHex(isHex)
{
    const QPointF centre(size.columns / 2.0, size.rows / 2.0);
    const auto across = [&](QPointF half) { return toPicture.map(QLineF(centre - half, centre + half)).length(); };
    m_pitch = std::max(0.0, std::min(across({0.5, 0}), across({0, 0.5})));
}

Shade GridView::at(QPointF place) const
{
    return m_pixels.at(m_toPicture.map(place));
}

bool GridView::shows(QPointF place) const
{
    return m_pixels.shows(m_toPicture.map(place));
}

bool GridView::closeInOnLamps(const Looks &looks)
{
    const Shade face = medianOf(looks.faces);
    const auto differs = [&](Shade shade) { return distanceOf(shade, face) > leastLampContrast; };
    if (std::ranges::any_of(looks.faces, differs)
        || 3 * std::ranges::count_if(looks.cores, differs) < m_size.cellCount())
        return false;
    m_span = lampSpan;
    return true;
}

Looks GridView::looks() const
{
    const double affordable = std::sqrt(pointBudget / m_size.cellCount());
    const int across = std::max(1, static_cast<int>(std::min({mostPointsAcross, affordable, m_pitch})));
    std::vector<QPointF> offsets;
    for (int y = 0; y < across; ++y) {
        for (int x = 0; x < across; ++x)
            offsets.push_back(QPointF(2 * x + 1 - across, 2 * y + 1 - across) * faceRadius / across);
    }
    const auto radiusOf = [](QPointF offset) { return std::hypot(offset.x(), offset.y()); };
    std::stable_sort(offsets.begin(), offsets.end(), [&](QPointF a, QPointF b) { return radiusOf(a) < radiusOf(b); });
    const auto countWithin = [&](double radius) {
        return std::count_if(offsets.begin(), offsets.end(),
                             [&](QPointF offset) { return radiusOf(offset) <= radius; });
    };
    offsets.resize(countWithin(faceRadius));
    const auto inMiddle = countWithin(middleRadius) > 0 ? countWithin(middleRadius) : std::ssize(offsets);
    const auto inRim = std::max<std::ptrdiff_t>(1, std::ssize(offsets) - countWithin(rimRadius));
    for (QPointF &offset : offsets)
        offset = form().fromWidths.map(offset * m_span);

    const auto sample = [this](QPointF place) {
        const QPointF point = m_toPicture.map(place);
        if (m_pitch < smallestSmoothedPitch)
            return m_pixels.at(point);
        return (m_pixels.at(point + QPointF(-0.5, -0.5)) + m_pixels.at(point + QPointF(0.5, -0.5))
                + m_pixels.at(point + QPointF(-0.5, 0.5)) + m_pixels.at(point + QPointF(0.5, 0.5)))
               / 4;
    };
    Looks looks;
    std::vector<Shade> shades(offsets.size());
    for (int index = 0; index < m_size.cellCount(); ++index) {
        const QPointF centre = centreOf(m_size.cellAt(index));
        std::transform(offsets.begin(), offsets.end(), shades.begin(),
                       [&](QPointF offset) { return sample(centre + offset); });
        looks.faces.push_back(medianOf(shades));
        looks.rims.push_back(medianOf(std::span(shades).last(inRim)));
        looks.middles.push_back(meanOf(std::span(shades).first(inMiddle)));
        looks.cores.push_back(medianOf(std::span(shades).first(inMiddle)));
    }
    return looks;
}

std::optional<Shade> GridView::gaps(std::span<const Shade> faces) const
{
    // Only between two cells of one shade is a gap not mistaken for a blend of both.
    std::vector<Shade> junctions;
    int pairs = 0;
    int parted = 0;
    for (int row = 0; row < m_size.rows; row += 1 + m_size.rows / mostGapLines) {
        for (int column = 0; column < m_size.columns; column += 1 + m_size.columns / mostGapLines) {
            const Cell cell{row, column};
            const Shade face = faces[m_size.indexOf(cell)];
            for (const Cell step : std::span(form().steps).first(form().steps.size() / 2)) {
                const Cell next{row + step.row, column + step.column};
                if (!m_size.contains(next) || faces[m_size.indexOf(next)].distanceToPoint(face) > leastGapContrast)
                    continue;
                ++pairs;
                parted += at((centreOf(cell) + centreOf(next)) / 2).distanceToPoint(face) > leastGapContrast;
            }
            junctions.push_back(at(centreOf(cell) + form().corners[2]));
        }
    }
    if (parted < leastGapShare * pairs)
        return std::nullopt;
    return medianOf(junctions);
}

Surroundings GridView::surroundings() const
{
    // Opposite the lines between cells, where a lamp's glow is weakest. Beyond the picture, its border stands in.
    std::array<std::vector<Shade>, 4> sides;
    auto &[left, right, top, bottom] = sides;
    for (const double distance : surroundingsDistances) {
        for (int row = 0; row <= m_size.rows; ++row) {
            left.push_back(at(QPointF(-distance, row)));
            right.push_back(at(QPointF(m_size.columns + distance, row)));
        }
        for (int column = 0; column <= m_size.columns; ++column) {
            top.push_back(at(QPointF(column, -distance)));
            bottom.push_back(at(QPointF(column, m_size.rows + distance)));
        }
    }
    std::vector<Shade> all;
    for (const std::vector<Shade> &side : sides)
        all.insert(all.end(), side.begin(), side.end());
    return {medianOf(all), medianOf(right) - medianOf(left), medianOf(bottom) - medianOf(top)};
}

Shade Surroundings::behind(Cell cell, Size size) const
{
    const QPointF centre = centreOf(cell);
    return typical + across * static_cast<float>(centre.x() / size.columns - 0.5)
           + down * static_cast<float>(centre.y() / size.rows - 0.5);
}

} // namespace fliptile::vision
