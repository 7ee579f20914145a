#pragma once

#include "solver/puzzle/board.h"
#include "vision/placement.h"

#include <QImage>
#include <QString>

#include <optional>
#include <vector>

namespace fliptile::testing {

/// A picture of a board, and what is true of it.
struct DrawnPicture {
    QImage image;
    Placement placement;
    Board board;
    std::vector<bool> holes;
    int colors = 0;
    /// Words for its style, separated by spaces.
    QString traits;
};

enum class Layout { Squares, PointUp, FlatUp };

/// What to fix, and not leave to the seed.
struct Wishes {
    std::optional<Size> size;
    std::optional<QSize> canvas;
    std::optional<bool> isPhoto;
    Layout layout = Layout::Squares;
    /// The same picture, but for these colours, and a pale veil and a pointer on this cell.
    std::optional<Board> board;
    std::optional<Cell> hovered;
};

/// A game that does not exist, in a style that follows from the seed. It needs a QGuiApplication, for text.
DrawnPicture drawnPicture(int seed, const Wishes &wishes = {});

/// A window with one or two bars of icons, and no board.
QImage pictureOfToolbars(int seed);

/// Noise, prose, a landscape or an empty window, by turns.
QImage pictureWithoutGrid(int seed);

} // namespace fliptile::testing
