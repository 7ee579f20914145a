#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

namespace fliptile::vision {

/// Where something is strong within a cell, whatever its colours: a list of strengths, less their mean and scaled to
/// length 1. It is all 0 for a cell that is the same throughout.
using Sketch = std::vector<double>;

/// From -1 to 1.
[[nodiscard]] inline double correlationOf(const Sketch &a, const Sketch &b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

[[nodiscard]] inline Sketch sketchOf(std::vector<double> strengths)
{
    const double mean = std::reduce(strengths.begin(), strengths.end()) / static_cast<double>(strengths.size());
    for (double &value : strengths)
        value -= mean;
    // Anything shorter is left over from rounding.
    constexpr double shortest = 1e-6;
    const double length = std::sqrt(correlationOf(strengths, strengths));
    for (double &value : strengths)
        value = length > shortest ? value / length : 0;
    return strengths;
}

/// What some sketches have in common. There must be one.
[[nodiscard]] inline Sketch commonOf(const std::vector<Sketch> &sketches)
{
    std::vector<double> sum(sketches.front().size());
    for (const Sketch &sketch : sketches)
        std::ranges::transform(sum, sketch, sum.begin(), std::plus());
    return sketchOf(std::move(sum));
}

} // namespace fliptile::vision
