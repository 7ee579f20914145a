#pragma once

#include "game/advice/stepstage.h"
#include "geometry/geometry.h"
#include "solver/logic/steps.h"

#include <QChar>
#include <QLineF>

#include <optional>
#include <vector>

namespace fliptile {

class Game;

/// All that there is to see on one cell.
struct Face {
    Grid::Value value = 0;
    Grid::Value presses = 0; ///< as marked by a hint or a lesson
    Grid::Value weight = 0;  ///< in the witness, or in the coach's count
    Grid::Value pencils = 0;
    bool isNext = false;
    bool isAsked = false;  ///< the ring is a lesson's or a step's
    bool isMarked = false; ///< the coach speaks of this cell
    bool isInPicture = false;
    std::optional<Grid::Value> becomes;
    std::optional<Stencil> stencil;
    Grid::Value colors = 2; ///< past three, a cell shows its number
    bool isHole = false;
    bool isLocked = false;             ///< it cannot be pressed
    Grid::Value ownSteps = 1;          ///< under links, how far its press moves the cell itself
    std::optional<Grid::Value> wanted; ///< what the target has, where that is something else
    bool isSwitch = false;
    std::optional<int> number; ///< of the presses that must still reach it
    Decision decision = Decision::Open;
    Grid::Value timesPressed = 0; ///< in a game that takes no decisions
    bool isBroken = false;        ///< a clue that cannot be met
    bool isToRuleOut = false;     ///< by a hint or a lesson
    char16_t letter = 0;          ///< by which the coach calls it
    Tile tile = Tile::Square;

    friend auto operator<=>(const Face &, const Face &) = default; // NOLINT(modernize-use-nullptr)
};

/// What the coach draws on a board.
struct Annotation {
    std::vector<std::vector<Cell>> outlines; ///< the first is drawn strongest
    std::vector<Cell> overlaps;
    std::vector<Cell> marks;
    std::vector<Cell> rings; ///< a cell as often as it is to be pressed
    std::vector<std::pair<Cell, Cell>> arrows;
    std::optional<Grid> weights;
    std::vector<Grid::Value> leftovers; ///< shown under the board
    std::vector<Cell> crosses;          ///< to be ruled out
    std::map<Cell, QChar> labels;
    std::vector<Cell> order;  ///< numbered from 1
    std::optional<Plan> dots; ///< presses, drawn to be legible on very small cells

    static constexpr std::size_t mostNumbered = 999;

    /// So much of a step, with the letters of wordsFor().
    static Annotation of(const Step &step, StepStage stage);
};

/// A board as it is to be drawn, on the screen, in a picture or on paper. It says nothing about the rules.
struct Scene {
    /// A cell on its way from an earlier value.
    struct Flip {
        Cell cell;
        Grid::Value from = 0;
        qreal progress = 0; ///< from 0 to 1
    };

    /// A band of light that runs outwards from a cell.
    struct Wave {
        static constexpr qreal halfWidth = 1.4;

        QPointF from;
        qreal radius = 0; ///< in cells

        /// How far the band has got past a point; negative before it arrives.
        [[nodiscard]] qreal past(QPointF point) const { return radius - QLineF(from, point).length(); }
    };

    Board board;
    Geometry geometry{board.size()};
    bool wraps = false;            ///< and has edges at which that shows
    std::vector<Stencil> stencils; ///< one for each cell, or none
    int colors = 2;
    Holes holes;
    CellSet switches;
    CellSet locked;
    Numbers numbers; ///< as they have counted down
    Decisions decisions;
    std::optional<Plan> pressed; ///< the presses that stand, in a game that takes no decisions
    std::vector<Cell> broken;
    Links links;
    std::optional<Cell> linksFrom; ///< the cell that is pointed at, whose links stand out
    std::optional<Board> target;
    std::optional<Plan> plan;
    std::optional<Cell> nextCell;
    int nextCellPresses = 1;
    std::optional<Witness> witness;
    std::optional<Plan> pencilled;
    std::optional<Board> becomes; ///< once the pencilled cells are pressed
    std::optional<Board> picture; ///< shown on a cleared board, behind the wave
    Annotation annotation;
    std::vector<Cell> preview;
    std::optional<Cell> cursor;
    std::vector<Flip> flips;
    std::optional<Wave> wave;

    /// The puzzle's board with no marks, but for the presses that its numbers have counted.
    static Scene of(const Puzzle &puzzle);
    /// The game's position, with what the player has decided and the clues that this breaks.
    static Scene of(const Game &game);
    /// A board of the puzzle's with nothing on it but its holes and switches, such as its target.
    static Scene of(Board board, const Puzzle &puzzle);

    [[nodiscard]] Face faceAt(Cell cell) const;
};

} // namespace fliptile
