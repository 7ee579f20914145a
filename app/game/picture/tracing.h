#pragma once

#include "game/picture/learning.h"
#include "vision/placement.h"
#include "vision/spots.h"

#include <QColor>
#include <QImage>

namespace fliptile {

/// What a picture cannot say, and the player is asked before any plan shows.
enum class Question : std::uint8_t {
    None,
    Cells,       ///< whether the doubtful cells are right
    States,      ///< how many there are, where the picture does not show them as colours
    Press,       ///< while learning: for a picture after the next press
    PressedCell, ///< while learning: which cell that was
    Goal,
    Order,
    Rule,
};

/// A picture, where a board's cells are in it, and how much is known of the game that it shows.
struct Tracing {
    /// What the player has said, or the presses have shown.
    struct Known {
        bool colors = false; ///< their number
        bool goal = false;
        bool order = true;
        bool rule = true;

        friend bool operator==(const Known &, const Known &) = default;
    };

    QImage picture;
    QSize wholeSize;             ///< of the picture as it came
    QRect cut;                   ///< the part of that which `picture` holds, perhaps scaled down
    std::optional<QRect> region; ///< of the screen, if it was captured there in this run

    std::optional<Placement> grid;
    bool isGridFound = false;    ///< and not placed or moved by the player
    std::vector<QPointF> lights; ///< without a grid: the cells of one row, placed by hand

    QList<QColor> palette;  ///< how each of a grid's colours looks
    QList<QImage> swatches; ///< a cell of each colour; null or missing for one that has not been seen
    Board asRead;           ///< before the player corrected any cell
    Holes holesAsRead;
    std::vector<Cell> doubtful;
    bool isClear = true;     ///< otherwise any cell may be wrong
    bool showsColors = true; ///< otherwise a grid's cells are all alike, or differ in marks such as a dial's hand

    Known known;
    bool isRuleInDoubt = false; ///< the game has done something that the rule does not explain
    bool isRepeat = false;      ///< what is known comes from an earlier picture
    std::optional<Learning> learning;
    int learntFrom = 0; ///< the presses that the rule was learnt from, if it was

    /// Takes another picture, in which the cells lie where `move` takes them.
    void turnTo(QImage next, const QTransform &move = {});
    /// The player changes a cell. Between two presses of learning, that is a slip of the hand, which would falsify the
    /// next press, or mends a misreading, which has falsified the last. So that one is dropped and the cell asked
    /// about.
    void noteCorrection(Cell cell);

    [[nodiscard]] Question question() const;
    /// Whether only the player can say how many states there are.
    [[nodiscard]] bool needsCount() const { return !grid || !showsColors; }
    [[nodiscard]] bool isHex() const { return grid && grid->isHex; }
    [[nodiscard]] QPointF centreOf(Cell cell) const;
    [[nodiscard]] QPolygonF outlineOf(Cell cell) const;
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;
    [[nodiscard]] Spots spots(const Holes &holes) const;
    /// The cells, and room around them in which one that was missed would show.
    [[nodiscard]] QRectF surroundings(const Holes &holes) const;
    /// What Fliptile's own board needs to look like the picture under these rules.
    [[nodiscard]] Places placesUnder(const Rules &rules) const;
    /// From the picture to the whole that it was cut from.
    [[nodiscard]] QTransform toWhole() const;
    /// The same with no more of the picture than the board's surroundings, at a size that is worth keeping. All of it
    /// stays while the player may still be placing the cells.
    [[nodiscard]] Tracing cutToBoard(const Holes &holes) const;

    friend bool operator==(const Tracing &, const Tracing &) = default;
};

/// A puzzle with the picture that it stands for.
struct Traced {
    Tracing tracing;
    Puzzle puzzle;
};

} // namespace fliptile
