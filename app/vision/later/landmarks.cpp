#include "vision/later/landmarks.h"

#include "vision/cells/pixels.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

namespace fliptile::vision {

namespace {

constexpr std::size_t mostMarks = 240;
constexpr int mostMarkTries = 40'000;
/// The two sides of an edge are so many pixels apart. They differ by more than twice the slack, so that no plain area
/// matches both.
constexpr int markSpan = 2;
constexpr int greySlack = 6;
/// A shift is dropped as soon as fewer than one in so many marks have matched, which is checked at these intervals.
constexpr std::size_t marksPerMatch = 8;
constexpr std::size_t marksBetweenChecks = 16;
/// A board also matches itself a cell further on, so there is room for its eight neighbours and some near misses.
constexpr std::size_t mostShifts = 24;

} // namespace

Landmarks::Landmarks(const QImage &picture, const QRect &area)
{
    const QRect inside = area.intersected(picture.rect()).adjusted(0, 0, -markSpan, -markSpan);
    if (inside.isEmpty())
        return;
    const Pixels pixels(picture);
    QRandomGenerator random(1);
    for (int attempt = 0; attempt < mostMarkTries && m_marks.size() < mostMarks; ++attempt) {
        const QPoint first = inside.topLeft() + QPoint{random.bounded(inside.width()), random.bounded(inside.height())};
        const QPoint second = first + (attempt % 2 == 0 ? QPoint(markSpan, 0) : QPoint(0, markSpan));
        const Mark mark{first, second, qGray(pixels.rgbAt(first)), qGray(pixels.rgbAt(second))};
        if (std::abs(mark.firstGrey - mark.secondGrey) > 2 * greySlack) {
            m_marks.push_back(mark);
            m_extent |= QRect(first, second);
        }
    }
}

std::vector<QPoint> Landmarks::shiftsIn(const QImage &picture, const std::stop_token &stop) const
{
    if (m_marks.size() < marksBetweenChecks || picture.isNull())
        return {};
    const Pixels pixels(picture);
    const std::ptrdiff_t width = picture.width();
    std::vector<uchar> greys;
    greys.reserve(width * picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < width; ++x)
            greys.push_back(static_cast<uchar>(qGray(pixels.rgbAt(QPointF(x, y)))));
    }
    const auto matchesAt = [&](QPoint shift) {
        const auto isAt = [&](QPoint point, int grey) {
            return std::abs(greys[(point.y() + shift.y()) * width + point.x() + shift.x()] - grey) <= greySlack;
        };
        std::size_t matches = 0;
        for (std::size_t index = 0; index < m_marks.size(); ++index) {
            if (index % marksBetweenChecks == 0 && matches * marksPerMatch < index)
                return std::size_t{0};
            const Mark &mark = m_marks[index];
            matches += isAt(mark.first, mark.firstGrey) && isAt(mark.second, mark.secondGrey);
        }
        return matches;
    };

    std::vector<std::pair<std::size_t, QPoint>> best;
    for (int y = -m_extent.top(); y + m_extent.bottom() < picture.height() && !stop.stop_requested(); ++y) {
        for (int x = -m_extent.left(); x + m_extent.right() < width; ++x) {
            const std::size_t matches = matchesAt({x, y});
            if (matches <= (best.size() < mostShifts ? 0 : best.back().first))
                continue;
            const auto worse = std::ranges::find_if(best, [&](const auto &other) { return other.first < matches; });
            best.emplace(worse, matches, QPoint(x, y));
            best.resize(std::min(best.size(), mostShifts));
        }
    }
    std::vector<QPoint> shifts;
    for (const auto &entry : best) {
        const auto isBeside = [&](QPoint better) { return (better - entry.second).manhattanLength() <= 2 * markSpan; };
        if (std::ranges::none_of(shifts, isBeside))
            shifts.push_back(entry.second);
    }
    return shifts;
}

} // namespace fliptile::vision
