#include "vision/grid/finegrid.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <numbers>
#include <span>
#include <vector>

namespace fliptile::vision {

namespace {

/// In pixels. Finer stripes are dithering, and coarser ones are left to the other searches.
constexpr double finestPitch = 2.8;
constexpr double coarsestPitch = 40;
/// Thin lines also make waves of half and a third of their pitch. Theirs is the longest with this share of the
/// strongest.
constexpr double fundamentalShare = 0.4;
/// The stripes are measured over so many at a time, and must swing by this many levels of brightness.
constexpr double stripesPerWindow = 8;
constexpr double leastSwing = 4;
/// Characters in a terminal are far higher than wide.
constexpr double mostPitchRatio = 1.15;

struct Stripes {
    double pitch = 0;
    int count = 0;
};

/// The amplitude of the wave of so many cycles a pixel.
double swingOf(std::span<const double> values, double frequency)
{
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * frequency);
    std::complex<double> sum;
    for (const double value : values)
        sum = sum * turn + value;
    return 2 * std::abs(sum) / static_cast<double>(values.size());
}

/// From the change in mean brightness between each line of pixels and the next, which a slow shading does not touch.
Stripes stripesOf(std::span<const double> changes)
{
    const double step = 0.5 / static_cast<double>(changes.size());
    std::vector<double> swings(static_cast<std::size_t>((1 / finestPitch - 1 / coarsestPitch) / step));
    const auto frequencyAt = [&](std::ptrdiff_t index) {
        return 1 / coarsestPitch + step * static_cast<double>(index);
    };
    if (swings.empty())
        return {};
    for (std::ptrdiff_t index = 0; index < std::ssize(swings); ++index)
        swings[index] = swingOf(changes, frequencyAt(index));
    const double least = fundamentalShare * std::ranges::max(swings);
    auto peak = std::ranges::find_if(swings, [&](double swing) { return swing >= least; });
    while (peak + 1 != swings.end() && peak[1] > *peak)
        ++peak;
    const double frequency = frequencyAt(peak - swings.begin());

    const auto window = static_cast<std::size_t>(stripesPerWindow / frequency);
    std::vector<double> local;
    for (std::size_t start = 0; start + window <= changes.size(); ++start)
        local.push_back(swingOf(changes.subspan(start, window), frequency));
    if (local.empty() || std::ranges::max(local) < leastSwing)
        return {};
    // A window is half as strong when half of it is on the grid. The first and the last may have more on it than that.
    const double full = std::ranges::max(local);
    const auto beyond = [&](double swing) { return static_cast<double>(window) * std::max(0.0, swing / full - 0.5); };
    const auto length =
        static_cast<double>(std::ranges::count_if(local, [&](double swing) { return swing > full / 2; }))
        + beyond(local.front()) + beyond(local.back());
    return {1 / frequency, static_cast<int>(std::lround(length * frequency))};
}

} // namespace

std::optional<QSize> sizeOfFineGrid(const Planes &planes)
{
    const Plane brightness = planes.brightness();
    std::vector<double> across(planes.width);
    std::vector<double> down(planes.height);
    for (int y = 1; y < planes.height; ++y) {
        for (int x = 1; x < planes.width; ++x) {
            const int index = y * planes.width + x;
            across[x] += static_cast<double>(brightness[index] - brightness[index - 1]) / planes.height;
            down[y] += static_cast<double>(brightness[index] - brightness[index - planes.width]) / planes.width;
        }
    }
    const Stripes columns = stripesOf(across);
    const Stripes rows = stripesOf(down);
    if (columns.count == 0 || rows.count == 0
        || std::max(columns.pitch, rows.pitch) > mostPitchRatio * std::min(columns.pitch, rows.pitch))
        return std::nullopt;
    return QSize(columns.count, rows.count);
}

} // namespace fliptile::vision
