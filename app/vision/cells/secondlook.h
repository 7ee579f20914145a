#pragma once

#include "vision/cells/gridview.h"
#include "vision/cells/patch.h"
#include "vision/cells/sorting.h"

#include <optional>
#include <vector>

namespace fliptile::vision {

/// Sorting sees each cell as one shade. This looks at the cells whole, to mend what a shade cannot show, and to doubt
/// what the two looks disagree on.
class SecondLook
{
public:
    explicit SecondLook(const GridView &view);

    /// The holes, less those with a tile on them. Around hexagons, whatever has none is a hole too.
    [[nodiscard]] std::vector<bool> mendedHoles(const Sorting &sorting) const;
    /// Doubts holes that could be cells.
    void doubtHoles(Sorting &sorting) const;
    /// Doubts cells that are unlike the tiles of their colour, or like what is behind the board.
    void doubtTiles(Sorting &sorting, Shade behind) const;
    /// Sorts by their marks cells whose shades hide a difference, such as dials that point different ways.
    void sortSymbols(Sorting &sorting, std::optional<int> colors) const;
    /// Gives a hovered cell, which was taken for a third colour, its own. It stays in doubt.
    void unveil(Sorting &sorting) const;
    /// Doubts cells that are partly of one colour and partly not.
    void doubtColors(Sorting &sorting) const;

private:
    /// How much each place is like the tiles of a group, where 1 is as much as they are themselves.
    struct TileLikeness {
        /// The typical correlation among the group's own.
        double own = 0;
        std::vector<double> shares;
    };
    [[nodiscard]] static TileLikeness likenessTo(const std::vector<int> &places, const std::vector<Sketch> &sketches);
    [[nodiscard]] std::vector<double> tilenessOfHoles(const Sorting &sorting) const;
    [[nodiscard]] std::vector<std::optional<double>> tilenessOfCells(const Sorting &sorting) const;

    Size m_size;
    bool m_isHex;
    PatchCutter m_cutter;
    std::vector<Patch> m_patches;
    /// The edges of each place with those on its border, and those that no neighbour can have drawn.
    std::vector<Sketch> m_edges;
    std::vector<Sketch> m_innerEdges;
};

} // namespace fliptile::vision
