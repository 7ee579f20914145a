#pragma once

#include "solver/puzzle/board.h"
#include "solver/puzzle/goal.h"
#include "solver/puzzle/places.h"
#include "solver/puzzle/rules.h"

#include <cstdint>
#include <optional>
#include <string>

namespace fliptile {

/// A board to solve, with its goal and its rules. A position in a game is a puzzle too: the start, with its board
/// changed by Rules::press(). A plan for it says what to click from there on, which may take presses back.
struct Puzzle {
    Board board;
    Goal goal = Goal::Off;
    Rules rules;
    std::string title; ///< plain text in UTF-8, perhaps empty
    Places places;     ///< only for drawing and naming the cells; the solver never looks at them

    /// Whether `places` say where every cell is. Otherwise they are ignored.
    [[nodiscard]] bool hasPlaces() const { return coverEveryCell(places, board.size(), rules.holes); }
    [[nodiscard]] std::vector<Target> targets() const { return goal.targets(board.size(), rules); }
    /// How many more presses must reach each number. Below 0, too many have.
    [[nodiscard]] Numbers numbersLeft() const;
    /// The puzzle with the presses that its numbers have counted taken back. Without numbers, it is this one.
    [[nodiscard]] Puzzle beforeCounting() const;
    /// Whether the board already meets the goal, with every number at 0.
    [[nodiscard]] bool isSolved() const;
    /// Whether the plan presses only what can be pressed, and takes the board to the goal.
    [[nodiscard]] bool isSolvedBy(const Plan &plan) const;

    /// Whether the two differ in their titles and places at most.
    [[nodiscard]] bool posesSameAs(const Puzzle &other) const
    {
        return board == other.board && goal == other.goal && rules == other.rules;
    }
    /// The target that the board is closest to, by the number of cells that differ; the first of them in a tie.
    [[nodiscard]] Target nearestTarget() const;
    /// Whether it has the classic rules and Goal::Off, which is all that most forms can hold.
    [[nodiscard]] bool isPlain() const { return goal == Goal::Off && rules.isClassic(); }

    /// Calls `visit` with the board minus each of the goal's targets, which is all that the solver sees of a goal.
    template <typename Visit>
    void forEachDifference(Visit visit) const
    {
        for (const Target &target : targets()) {
            if (target.isBlank())
                visit(board);
            else
                visit(target.takenFrom(board, rules.colors));
        }
    }

    friend bool operator==(const Puzzle &, const Puzzle &) = default;
};

/// Why a size and rules do not go together.
enum class Conflict : std::uint8_t {
    SizeOutOfRange, ///< a side is below 1 or the size is past what Rules::allows()
    NothingToWrap,  ///< stencils and links name their cells, so no edge is left to wrap
    NotLightsOut,   ///< numbers, and the generator's logic puzzles, need two colours and Goal::Off
    NoLogicSize,    ///< the generator makes no logic puzzles of this size
};

/// The solver, the generator and the game take only puzzles that have no conflict.
std::optional<Conflict> findConflict(Size size, const Rules &rules);
/// The same, and whether the goal goes with the rules.
std::optional<Conflict> findConflict(const Puzzle &puzzle);

} // namespace fliptile
