#include "vision/cells/patch.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace fliptile::vision {

namespace {

/// In cell widths. A patch takes in the lines on a cell's border even when the grid is a little off.
constexpr double patchSpan = 1.125;
constexpr double patchFaceRadius = 0.42;
/// A patch has between so many points across, as far as the first budget allows. They are means of up to so many pixels
/// across, as far as the second does.
constexpr double fewestPatchPoints = 8;
constexpr double mostPatchPoints = 18;
constexpr double patchPointBudget = 60'000;
constexpr double mostPixelsPerPoint = 8;
constexpr double patchPixelBudget = 150'000;
/// No step counts for more than this, so that a lit neighbour's strong edge does not drown a faint tile's own.
constexpr float fullEdge = 20;
/// A mark stands out from its face by this much, which a glow or a shading does not.
constexpr float leastMarkContrast = 20;
/// More patches than this add time and do not move a median.
constexpr std::size_t mostPatchesForMedian = 41;

/// A square of side × side means, which spans so many cell widths. Perspective is ignored within so small an area.
Patch meansOf(const Pixels &pixels, const QTransform &toPicture, double span, int side, int mostPixelsAcross)
{
    const QPointF across = (toPicture.map(QPointF(0.5, 0)) - toPicture.map(QPointF(-0.5, 0))) * span / side;
    const QPointF down = (toPicture.map(QPointF(0, 0.5)) - toPicture.map(QPointF(0, -0.5))) * span / side;
    const double length = std::max(QLineF({}, across).length(), QLineF({}, down).length());
    const int count = length < mostPixelsAcross ? 1 + static_cast<int>(length) : mostPixelsAcross;
    // The samples of a point lie on a slanted grid, with no two in one row or column, so that a thin upright line does
    // not slip between them.
    const QPointF smallAcross = across / count + down / (count * count);
    const QPointF smallDown = down / count + across / (count * count);
    const QPointF first = toPicture.map(QPointF()) - (across + down) * (side - 1.0 / (count * count)) / 2;
    Patch means;
    means.reserve(static_cast<std::size_t>(side) * side);
    for (int index = 0; index < side * side; ++index) {
        const int row = index / side;
        QPointF start = first + across * (index % side) + down * row;
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int y = 0; y < count; ++y, start += smallDown) {
            QPointF point = start;
            for (int x = 0; x < count; ++x, point += smallAcross) {
                const QRgb color = pixels.rgbAt(point);
                red += qRed(color);
                green += qGreen(color);
                blue += qBlue(color);
            }
        }
        means.push_back(shadeOf(static_cast<float>(red), static_cast<float>(green), static_cast<float>(blue))
                        / static_cast<float>(count * count));
    }
    return means;
}

} // namespace

PatchCutter::PatchCutter(int cells)
    : m_side(static_cast<int>(
        std::clamp(std::sqrt(patchPointBudget / std::max(1, cells)), fewestPatchPoints, mostPatchPoints))),
      m_mostPixelsAcross(static_cast<int>(
          std::clamp(std::sqrt(patchPixelBudget / std::max(1, cells)) / m_side, 2.0, mostPixelsPerPoint)))
{
    for (int y = 0; y < m_side; ++y) {
        for (int x = 0; x < m_side; ++x) {
            // The whole of the point must be within the radius.
            const double out = std::hypot(x + 0.5 - m_side / 2.0, y + 0.5 - m_side / 2.0) + 0.5;
            if (out * patchSpan / m_side <= patchFaceRadius)
                m_face.push_back(y * m_side + x);
        }
    }
}

Patch PatchCutter::cut(const Pixels &pixels, const QTransform &toPicture) const
{
    return meansOf(pixels, toPicture, patchSpan, m_side, m_mostPixelsAcross);
}

std::vector<float> PatchCutter::stepsOf(const Patch &patch) const
{
    std::vector<float> steps(patch.size());
    const auto note = [&](int a, int b) {
        const float step = distanceOf(patch[a], patch[b]);
        steps[a] = std::max(steps[a], step);
        steps[b] = std::max(steps[b], step);
    };
    for (int line = 0; line < m_side; ++line) {
        for (int along = 1; along < m_side; ++along) {
            note(line * m_side + along - 1, line * m_side + along);
            note((along - 1) * m_side + line, along * m_side + line);
        }
    }
    return steps;
}

Shade PatchCutter::shadeOfFace(const Patch &patch) const
{
    std::vector<Shade> shades(m_face.size());
    std::ranges::transform(m_face, shades.begin(), [&](int point) { return patch[point]; });
    return medianOf(shades);
}

Sketch PatchCutter::edgesOf(const Patch &patch, double radius) const
{
    const double reach = radius * m_side / patchSpan;
    const auto edgeOf = [&](int a, int b) { return std::sqrt(std::min(fullEdge, distanceOf(patch[a], patch[b]))); };
    std::vector<double> steps;
    for (int line = 0; line < m_side; ++line) {
        for (int along = 1; along < m_side; ++along) {
            const QPointF offset(along - m_side / 2.0, line + 0.5 - m_side / 2.0);
            if (QPointF::dotProduct(offset, offset) > reach * reach)
                continue;
            steps.push_back(edgeOf(line * m_side + along - 1, line * m_side + along));
            steps.push_back(edgeOf((along - 1) * m_side + line, along * m_side + line));
        }
    }
    return sketchOf(std::move(steps));
}

Sketch PatchCutter::markOf(const Patch &patch) const
{
    const Shade face = shadeOfFace(patch);
    std::vector<double> contrasts(m_face.size());
    std::ranges::transform(m_face, contrasts.begin(), [&](int point) { return distanceOf(patch[point], face); });
    return std::ranges::max(contrasts) < leastMarkContrast ? Sketch() : sketchOf(std::move(contrasts));
}

float PatchCutter::difference(const Patch &a, const Patch &b) const
{
    float sum = 0;
    for (const int point : m_face)
        sum += distanceOf(a[point], b[point]);
    return sum / static_cast<float>(m_face.size());
}

Patch typicalOf(std::span<const Patch *const> patches)
{
    Patch typical(patches.front()->size());
    std::vector<Shade> shades(std::min(patches.size(), mostPatchesForMedian));
    for (std::size_t point = 0; point < typical.size(); ++point) {
        for (std::size_t index = 0; index < shades.size(); ++index)
            shades[index] = (*patches[index * patches.size() / shades.size()])[point];
        typical[point] = medianOf(shades);
    }
    return typical;
}

QImage cutSwatch(const Pixels &pixels, const QTransform &toPicture)
{
    const Patch means = meansOf(pixels, toPicture, 1, swatchSide, 3);
    QImage swatch(swatchSide, swatchSide, QImage::Format_RGB32);
    std::ranges::transform(means, reinterpret_cast<QRgb *>(swatch.bits()),
                           [](Shade shade) { return colorOf(shade).rgb(); });
    return swatch;
}

} // namespace fliptile::vision
