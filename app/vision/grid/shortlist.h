#pragma once

#include <QPointF>
#include <QRect>
#include <QRectF>
#include <QTransform>

#include <vector>

namespace fliptile::vision {

/// A grid that one of the searches puts forward.
struct Candidate {
    /// From (column, row) to the picture, with the grid's outer corner at (0, 0).
    QTransform toPicture;
    int rows = 0;
    int columns = 0;
    /// About the number of cells that were seen, times their side in pixels.
    double weight = 0;
    bool isHex = false;
    /// The part of the picture that each of those cells takes up.
    std::vector<QRectF> cells;
    /// The columns and rows with those around them that look like more of the same, though no tile was made out there.
    QRect reach;
};

/// The grids that are worth a look: of those in one part of the picture the weightiest, unless it is slight beside the
/// weightiest of all.
class Shortlist
{
public:
    /// What a grid of these cells must weigh to be taken.
    [[nodiscard]] double weightToBeat(const std::vector<QRectF> &cells) const;
    /// It must weigh that much.
    void add(Candidate candidate);

    /// The weightiest first.
    [[nodiscard]] const std::vector<Candidate> &all() const { return m_all; }

private:
    std::vector<Candidate> m_all;
};

} // namespace fliptile::vision
