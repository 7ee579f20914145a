#pragma once

#include <QColor>
#include <QVector3D>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace fliptile::vision {

/// A colour as brightness, red against green, and yellow against blue. Black and white are 255 apart, and equal
/// distances look roughly equally large. Unlike CIELAB it is linear, so a mean of shades is the shade of the mean.
using Shade = QVector3D;

[[nodiscard]] inline Shade shadeOf(float red, float green, float blue)
{
    return {(red + 2 * green + blue) / 4, (red - green) * 0.75F, ((red + green) / 2 - blue) * 0.6F};
}

[[nodiscard]] inline Shade shadeOf(QRgb color)
{
    return shadeOf(static_cast<float>(qRed(color)), static_cast<float>(qGreen(color)),
                   static_cast<float>(qBlue(color)));
}

[[nodiscard]] inline QColor colorOf(Shade shade)
{
    const float redLessGreen = shade.y() / 0.75F;
    const float yellowLessBlue = shade.z() / 0.6F;
    const float green = shade.x() - 0.375F * redLessGreen + yellowLessBlue / 4;
    const auto channel = [](float value) { return std::clamp(qRound(value), 0, 255); };
    return {channel(green + redLessGreen), channel(green), channel(green + redLessGreen / 2 - yellowLessBlue)};
}

/// QVector3D's own guards against overflow, which takes most of its time.
[[nodiscard]] inline float distanceOf(Shade a, Shade b)
{
    return std::sqrt((a - b).lengthSquared());
}

[[nodiscard]] inline float chromaOf(Shade shade)
{
    return Shade(0, shade.y(), shade.z()).length();
}

[[nodiscard]] inline Shade meanOf(std::span<const Shade> shades)
{
    Shade sum;
    for (const Shade shade : shades)
        sum += shade;
    return shades.empty() ? sum : sum / static_cast<float>(shades.size());
}

/// The median of each component, or black if there are no shades.
[[nodiscard]] inline Shade medianOf(std::span<const Shade> shades)
{
    Shade median;
    std::vector<float> values(shades.size());
    for (int axis = 0; axis < 3 && !shades.empty(); ++axis) {
        std::transform(shades.begin(), shades.end(), values.begin(), [axis](Shade shade) { return shade[axis]; });
        const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
        std::nth_element(values.begin(), middle, values.end());
        median[axis] = *middle;
    }
    return median;
}

} // namespace fliptile::vision
