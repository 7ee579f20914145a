#pragma once

#include "vision/cells/pixels.h"
#include "vision/cells/shade.h"
#include "vision/grid/sketch.h"

#include <QImage>
#include <QTransform>

#include <span>
#include <vector>

namespace fliptile::vision {

/// A cell with the lines around it, as a small square of shades, row by row.
using Patch = std::vector<Shade>;

/// How the cells of one board are cut into patches. The more cells, the coarser, so that the time stays short.
class PatchCutter
{
public:
    explicit PatchCutter(int cells);

    [[nodiscard]] int side() const { return m_side; }
    /// The points of a patch that are on a round tile, and clear of a cursor's frame around a square one.
    [[nodiscard]] const std::vector<int> &face() const { return m_face; }

    /// The map leads from cell widths, with (0, 0) at the cell's centre, to the picture.
    [[nodiscard]] Patch cut(const Pixels &pixels, const QTransform &toPicture) const;
    /// How far each point is from the furthest of its four neighbours.
    [[nodiscard]] std::vector<float> stepsOf(const Patch &patch) const;
    /// The median of the face.
    [[nodiscard]] Shade shadeOfFace(const Patch &patch) const;
    /// Where the edges are, within so many cell widths of the centre.
    [[nodiscard]] Sketch edgesOf(const Patch &patch, double radius) const;
    /// Where the face has a digit, a diagram or another mark, in whatever colour. Empty if it has none.
    [[nodiscard]] Sketch markOf(const Patch &patch) const;
    /// The mean distance between two faces.
    [[nodiscard]] float difference(const Patch &a, const Patch &b) const;

private:
    int m_side;
    /// Each point is the mean of up to this many pixels each way.
    int m_mostPixelsAcross;
    std::vector<int> m_face;
};

/// The median at each point. There must be a patch; of many, a sample is taken.
[[nodiscard]] Patch typicalOf(std::span<const Patch *const> patches);

inline constexpr int swatchSide = 64;
/// A cell as a picture of its own. The map is as for a patch.
[[nodiscard]] QImage cutSwatch(const Pixels &pixels, const QTransform &toPicture);

} // namespace fliptile::vision
