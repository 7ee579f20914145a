#pragma once

#include "vision/cells/pixels.h"
#include "vision/cells/shade.h"

#include <QPointF>
#include <QTransform>

#include <span>
#include <vector>

namespace fliptile::vision {

/// What a picture showed where a board had no cells: beyond each of its sides, and in each hole.
class Outskirts
{
public:
    /// Adds a side or a hole, by points on it.
    void add(const Pixels &pixels, std::span<const QPointF> points);

    /// Whether one of them now shows these faces of cells instead. The board is then a larger one, or has moved by
    /// whole cells. The map leads from the first picture to this one.
    [[nodiscard]] bool haveCells(const Pixels &pixels, const QTransform &map, std::span<const Shade> faces) const;

private:
    struct Sample {
        QPointF point;
        Shade shade;
    };
    std::vector<std::vector<Sample>> m_parts;
};

} // namespace fliptile::vision
