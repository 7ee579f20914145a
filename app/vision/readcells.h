#pragma once

#include "solver/puzzle/board.h"
#include "vision/placement.h"

#include <QColor>
#include <QImage>
#include <QList>

#include <optional>
#include <vector>

namespace fliptile {

/// What a picture shows in each cell of a grid.
struct CellColors {
    /// 0 is the best guess for "unlit".
    Board board;
    /// One for each place, row by row. The board is 0 at a hole.
    std::vector<bool> holes;
    /// How each of the board's values looks in the picture. Its length is the number of colours, 2 to 9; one that no
    /// cell shows gets a made-up look.
    QList<QColor> palette;
    /// The places that could be read otherwise, row by row: as another colour, as a hole, or as no hole.
    std::vector<Cell> doubtful;
    /// For each colour of the palette, a typical cell cut from the picture. Null for one that no cell shows.
    QList<QImage> swatches;
    /// The cells fall into clear groups and few are doubtful, so the others can be trusted. If not, any may be wrong.
    bool isClear = false;
    /// Cells differ in the colour of their faces. If not, the picture does not say how many states there are.
    bool showsColors = true;
    /// Many cells carry a mark that no other does, as with Flip's random shapes, so their presses may differ too.
    bool haveOwnMarks = false;
};

/// Groups the cells by colour, into at most `colors` groups if that is given. A placement that is no grid, or a null
/// picture, gives a board of its size that is unlit and doubtful throughout. Sides are held to 0 to `maxSide`.
[[nodiscard]] CellColors readCells(const QImage &picture, const Placement &placement, std::optional<int> colors = {},
                                   bool findHoles = true);

} // namespace fliptile
