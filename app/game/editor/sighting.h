#pragma once

#include "game/picture/tracing.h"
#include "vision/findgrid.h"
#include "vision/knowngame.h"

namespace fliptile {

/// What is known when a picture arrives.
struct Lookout {
    std::optional<Traced> last;  ///< the picture before, which may be of the same game
    std::optional<Puzzle> model; ///< a drawing on show, whose rule the picture takes if it fits
    /// Those that Fliptile draws from 1 up with four colours or more, whose order is therefore known.
    QList<QColor> ownColors;
    bool isStill = false; ///< the very same picture came before, so nothing in it is moving
};

/// What a picture turns out to show.
struct Sighting {
    Grids grids;
    std::optional<Traced> traced; ///< if one board is plain to see
    bool isSameBoard = false;     ///< the last picture's cells, at a later moment
    bool isMoving = false;        ///< the same, but caught as they turn over, and so not traced
};

Sighting sight(const QImage &picture, const Lookout &lookout, const std::stop_token &stop = {});
/// The board under a grid. Its goal is still to be asked.
Traced traceGrid(QImage picture, const Placement &grid, const Lookout &lookout);
/// Reads the picture again under another grid, or in so many colours. The player's corrections stay where the size
/// does, and the goal is asked again if any cell changes.
Traced retrace(const Traced &old, const Placement &grid, std::optional<int> colors = {});

/// A cell of each colour, from this picture or an earlier one. Null for a colour that none has shown.
QList<QImage> swatchesOf(const Traced &traced);
KnownGame knownGameOf(const Traced &traced);
/// How many colours a later picture may show.
int mostColorsOf(const Traced &traced);
/// A later picture of the same cells, which lie where `move` takes them. `pointed` is the cell under the mouse.
Traced withLaterPicture(const Traced &old, QImage picture, const QTransform &move, const Rereading &reading,
                        std::optional<Cell> pointed = {});
/// The same for a picture that cannot be read: the cells keep their places and states, for the player to check.
Traced withUnreadPicture(const Traced &old, QImage picture);

} // namespace fliptile
