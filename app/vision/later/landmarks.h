#pragma once

#include <QImage>
#include <QPoint>
#include <QRect>

#include <stop_token>
#include <vector>

namespace fliptile::vision {

/// A sample of the edges in part of a picture, by which that part is found in another screenshot.
class Landmarks
{
public:
    Landmarks() = default;
    Landmarks(const QImage &picture, const QRect &area);

    /// How far the part may have moved in this picture, the likeliest first. Many of its cells may have changed.
    [[nodiscard]] std::vector<QPoint> shiftsIn(const QImage &picture, const std::stop_token &stop) const;

private:
    /// The brightness on the two sides of an edge.
    struct Mark {
        QPoint first;
        QPoint second;
        int firstGrey;
        int secondGrey;
    };
    std::vector<Mark> m_marks;
    QRect m_extent;
};

} // namespace fliptile::vision
