#include "vision/cells/colorlooks.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace fliptile::vision {

namespace {

/// A point agrees with a look within this distance, which JPEG's ripples stay under...
constexpr float leastSlack = 10;
/// ...and so many times the scatter among cells of one colour, and this share of an edge beside it, which may have
/// moved by a pixel, and this share of what a veil has changed.
constexpr float slackPerScatter = 1.5F;
constexpr float slackPerStep = 0.3F;
constexpr float slackPerVeil = 0.2F;
/// A cell has a colour if this share of its points agree. The rest is room for a diagram or a cursor on it.
constexpr float plainShare = 0.8F;
/// With less, and this much, it is partly that colour. That is beyond doubt from the second share on, if no other
/// colour has the first.
constexpr float partShare = 0.15F;
constexpr float surePartShare = 0.45F;
/// A point tells two colours apart if they differ there by this share of the most that they do, and beyond its scatter.
constexpr float tellingShare = 0.35F;
constexpr float leastTelling = 6;
/// A mark is this many points that are twice as far off as they may be.
constexpr int fewestMarkPoints = 4;
/// The thickest veil of white or black that is taken for a hover. A negative one of black brightens.
constexpr float thickestVeil = 0.5F;
constexpr float mostBrightening = -0.4F;
/// A fade is noticed from this share of the way on.
constexpr float leastFade = 0.1F;
/// A point says how thick a veil is only if it is this far from the veil's shade.
constexpr float leastVeilContrast = 20;
/// A tint of any hue leaves a colour known if it stays within this share of the way to each other colour.
constexpr float mostTintShare = 0.4F;
/// Of two colours that a veil would explain, the nearer is sure if the other is this many times as far.
constexpr float sureTintRatio = 2.5F;
/// An example that is this many times nearer to another colour than to its own was mislabelled.
constexpr float mislabelledRatio = 3;

float shareOf(std::ptrdiff_t count, std::size_t all)
{
    return all == 0 ? 0 : static_cast<float>(count) / static_cast<float>(all);
}

float quantileOf(std::vector<float> values, double share)
{
    if (values.empty())
        return 0;
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), at, values.end());
    return *at;
}

} // namespace

Shade ColorLooks::Veil::over(const Patch &patch, int point) const
{
    return towards ? patch[point] + ((*towards)[point] - patch[point]) * share : patch[point];
}

ColorLooks::Look ColorLooks::lookOf(Patch patch) const
{
    std::vector<float> steps = m_cutter.stepsOf(patch);
    return {std::move(patch), std::move(steps)};
}

void ColorLooks::learn(std::vector<Example> examples)
{
    for (Example &example : examples)
        m_colors[example.color].examples.try_emplace(example.place, lookOf(std::move(example.patch)));
    findTypicalLooks();
    for (auto &entry : m_colors) {
        Color &color = entry.second;
        const auto isMislabelled = [&](const auto &example) {
            const float own = m_cutter.difference(example.second.patch, color.typical.patch);
            return std::ranges::any_of(m_colors, [&](const auto &other) {
                return mislabelledRatio * m_cutter.difference(example.second.patch, other.second.typical.patch) < own;
            });
        };
        if (!std::ranges::all_of(color.examples, isMislabelled))
            std::erase_if(color.examples, isMislabelled);
    }
    findSlack();
    findTellingPoints();
}

void ColorLooks::findTypicalLooks()
{
    for (auto &[number, color] : m_colors) {
        std::vector<const Patch *> patches;
        for (const auto &[place, look] : color.examples)
            patches.push_back(&look.patch);
        color.typical = lookOf(typicalOf(patches));
    }
}

void ColorLooks::findSlack()
{
    // The upper quartile, so that one hovered cell among the examples changes nothing.
    constexpr double quartile = 0.75;
    m_slack.assign(static_cast<std::size_t>(m_cutter.side()) * m_cutter.side(), leastSlack);
    for (const auto &[number, color] : m_colors) {
        for (const int point : m_cutter.face()) {
            std::vector<float> distances;
            distances.reserve(color.examples.size());
            for (const auto &[place, look] : color.examples)
                distances.push_back(distanceOf(look.patch[point], color.typical.patch[point]));
            m_slack[point] =
                std::max(m_slack[point], leastSlack + slackPerScatter * quantileOf(std::move(distances), quartile));
        }
    }
}

void ColorLooks::findTellingPoints()
{
    m_range = 0;
    m_mayBeSymbols = true;
    for (auto &[number, color] : m_colors) {
        for (const auto &[otherNumber, other] : m_colors) {
            if (otherNumber == number)
                continue;
            const Patch &a = color.typical.patch;
            const Patch &b = other.typical.patch;
            float most = 0;
            for (const int point : m_cutter.face())
                most = std::max(most, distanceOf(a[point], b[point]));
            std::vector<int> &telling = color.telling[otherNumber] = m_cutter.face();
            std::erase_if(telling, [&](int point) {
                return distanceOf(a[point], b[point])
                       < std::max(tellingShare * most, leastTelling + m_slack[point] - leastSlack);
            });
            m_range = std::max(m_range, m_cutter.difference(a, b));
            m_mayBeSymbols = m_mayBeSymbols && 2 * telling.size() < m_cutter.face().size();
        }
    }
}

std::vector<int> ColorLooks::colors() const
{
    std::vector<int> numbers;
    numbers.reserve(m_colors.size());
    for (const auto &[number, color] : m_colors)
        numbers.push_back(number);
    return numbers;
}

const Patch *ColorLooks::typical(int color) const
{
    const auto found = m_colors.find(color);
    return found == m_colors.end() ? nullptr : &found->second.typical.patch;
}

const Patch *ColorLooks::example(int place, int color) const
{
    const auto known = m_colors.find(color);
    if (known == m_colors.end())
        return nullptr;
    const auto found = known->second.examples.find(place);
    return found == known->second.examples.end() ? nullptr : &found->second.patch;
}

ColorLooks::Fit ColorLooks::fitOf(const Patch &seen, const Look &look, const Color *color, Veil veil) const
{
    // A point that does not agree is infinitely far.
    std::vector<float> distances(seen.size(), std::numeric_limits<float>::infinity());
    Fit fit;
    int agreeing = 0;
    for (const int point : m_cutter.face()) {
        const Shade expected = veil.over(look.patch, point);
        const float distance = distanceOf(seen[point], expected);
        const float slack = m_slack[point] + slackPerStep * look.steps[point]
                            + (veil.towards ? slackPerVeil * distanceOf(expected, look.patch[point]) : 0);
        fit.marks += distance > 2 * slack;
        if (distance <= slack) {
            distances[point] = distance;
            ++agreeing;
        }
    }
    fit.share = shareOf(agreeing, m_cutter.face().size());
    if (!color || fit.share < partShare)
        return fit;
    for (const auto &[number, telling] : color->telling) {
        const Patch &rival = *typical(number);
        const auto isForIt = [&](int point) {
            return distances[point] < distanceOf(seen[point], veil.over(rival, point));
        };
        fit.share = std::min(fit.share, shareOf(std::ranges::count_if(telling, isForIt), telling.size()));
    }
    return fit;
}

ColorLooks::Fit ColorLooks::bestFitOf(const Patch &seen, int place, const Color &color) const
{
    const Fit fit = fitOf(seen, color.typical, &color, {});
    const auto own = color.examples.find(place);
    if (own == color.examples.end())
        return fit;
    const Fit ownFit = fitOf(seen, own->second, &color, {});
    return {std::max(fit.share, ownFit.share), std::min(fit.marks, ownFit.marks)};
}

/// Whether a colour looks as seen once it is moved a share of the way towards a patch, within these bounds.
bool ColorLooks::isVeiled(const Patch &seen, const Color &color, const Patch &towards, float least, float most) const
{
    const Patch &from = color.typical.patch;
    std::vector<float> shares;
    for (const int point : m_cutter.face()) {
        const Shade way = towards[point] - from[point];
        if (way.lengthSquared() > leastVeilContrast * leastVeilContrast)
            shares.push_back(Shade::dotProduct(seen[point] - from[point], way) / way.lengthSquared());
    }
    const float share = quantileOf(std::move(shares), 0.5);
    return share >= least && share <= most && fitOf(seen, color.typical, &color, {&towards, share}).share >= plainShare;
}

bool ColorLooks::isNearest(const Patch &seen, const Color &color) const
{
    const Patch &own = color.typical.patch;
    return !color.telling.empty() && std::ranges::all_of(color.telling, [&](const auto &entry) {
        const Patch &rival = *typical(entry.first);
        const auto isNear = [&](int point) {
            return distanceOf(seen[point], own[point]) < mostTintShare * distanceOf(own[point], rival[point]);
        };
        return shareOf(std::ranges::count_if(entry.second, isNear), entry.second.size()) >= plainShare;
    });
}

/// For a cell that has no colour as it is: the nearest that a veil would explain, or else just the nearest.
Resemblance ColorLooks::tintOf(const Patch &seen) const
{
    const Patch white(seen.size(), shadeOf(255, 255, 255));
    const Patch black(seen.size());
    std::vector<std::pair<float, int>> all;
    std::vector<std::pair<float, int>> veiled;
    bool isBlend = false;
    for (const auto &[number, color] : m_colors) {
        all.emplace_back(m_cutter.difference(seen, color.typical.patch), number);
        if (isVeiled(seen, color, white, 0, thickestVeil) || isVeiled(seen, color, black, mostBrightening, thickestVeil)
            || isNearest(seen, color))
            veiled.push_back(all.back());
        for (const auto &[other, telling] : color.telling)
            isBlend = isBlend || isVeiled(seen, color, *typical(other), leastFade, 1 - leastFade);
    }
    if (veiled.empty())
        return {.color = std::ranges::min(all).second, .isBlend = isBlend};
    std::ranges::sort(veiled);
    const auto [tint, color] = veiled.front();
    return {Resemblance::Kind::Tinted, color, veiled.size() == 1 || veiled[1].first > sureTintRatio * tint, isBlend};
}

Resemblance ColorLooks::resemblanceOf(int place, const Patch &seen) const
{
    using Kind = Resemblance::Kind;
    // Most cells of a later picture are just as they were.
    for (const auto &[number, color] : m_colors) {
        const Patch *own = example(place, number);
        const auto isSame = [&](int point) { return distanceOf(seen[point], (*own)[point]) < leastTelling; };
        if (own && std::ranges::all_of(m_cutter.face(), isSame))
            return {Kind::Plain, number, true};
    }

    Fit best;
    float second = 0;
    int bestColor = 0;
    for (const auto &[number, color] : m_colors) {
        const Fit fit = bestFitOf(seen, place, color);
        second = std::max(second, std::min(fit.share, best.share));
        if (fit.share > best.share) {
            best = fit;
            bestColor = number;
        }
    }
    if (best.share >= plainShare && second < plainShare)
        return {m_mayBeSymbols && best.marks >= fewestMarkPoints ? Kind::Marked : Kind::Plain, bestColor, true};
    const Resemblance tinted = tintOf(seen);
    if (best.share < partShare || (tinted.kind == Kind::Tinted && tinted.isSure))
        return tinted;
    // Any two symbols have some strokes in common.
    return {m_mayBeSymbols ? Kind::Marked : Kind::Covered, bestColor,
            !m_mayBeSymbols && best.share >= surePartShare && second < partShare, tinted.isBlend};
}

bool ColorLooks::areAlike(const Patch &a, const Patch &b) const
{
    const Fit fit = fitOf(a, lookOf(b), nullptr, {});
    if (fit.share < plainShare || !m_mayBeSymbols || fit.marks < fewestMarkPoints)
        return fit.share >= plainShare;
    // Their marks differ. That makes two colours of them only if their faces are those of a known one.
    return std::ranges::none_of(m_colors, [&](const auto &known) {
        return fitOf(a, known.second.typical, nullptr, {}).share >= surePartShare;
    });
}

} // namespace fliptile::vision
