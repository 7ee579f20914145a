#pragma once

#include "solver/puzzle/puzzle.h"
#include "solver/support/random.h"

#include <map>
#include <stop_token>
#include <string>
#include <vector>

/// Slow, plain methods that share nothing with the solver but the rules, and boards to try them on.
namespace fliptile::test {

/// The optimal plan of every solvable board, by trying every plan.
std::map<std::vector<Grid::Value>, Plan> bruteForce(Size size, const Goal &goal, const Rules &rules);
/// The optimal plan under the classic rules and Goal::Off, by trying every first row.
std::optional<Plan> byFirstRows(const Board &board);

/// What textbook elimination on the full matrix says about a board and Goal::Off, with two or three colours and every
/// place a cell that can be pressed.
struct Elimination {
    std::optional<Plan> plan;
    std::vector<Plan> quietPatterns;
};
Elimination eliminate(const Board &board, const Rules &rules);
/// The optimal plan, by visiting each plan of a solvable board.
Plan walkAllPlans(const Elimination &elimination, int colors);

/// Whether no press changes the weighted sum, and it differs from the sum of each board that meets the goal.
bool isWitness(const Witness &witness, const Puzzle &puzzle);

/// Steps to the next grid, counting in base `colors`; false after the last.
bool advance(Grid &grid, int colors);

struct NamedRules {
    std::string name;
    Rules rules;
};
/// Every named shape, wrapped or not, with two and three colours. Per-cell shapes and links still need withCellRules().
std::vector<NamedRules> allRules();
std::vector<Goal> namedGoals();
/// Gives the cells any stencils or links at all, even empty stencils, and links that name a cell twice.
Rules withCellRules(Rules rules, Size size, Random &random);

/// Links on 32×32 cells with up to 2^bits plans, and the hardest for so many: the quiet patterns are all of a piece and
/// change nearly every cell.
Rules denseLinks(int colors, int bits, Random &random);

struct SwitchList {
    int lights = 0;
    int switches = 0;     ///< no fewer
    int lightsOfEach = 0; ///< or with 0, a random half
    int presses = 0;      ///< that make the board, or with 0, as many as light all the lights
    int colors = 2;
};
/// A row of lights above a row of switches.
Puzzle listOfSwitches(const SwitchList &list, Random &random);
/// The fewest presses for such a list in two colours, by a breadth-first search of its up to 30 lights; -1 for none.
int fewestByBreadth(const Puzzle &list);

Board randomBoard(Size size, int colors, Random &random);
/// Presses each cell once, with this chance.
Plan randomPlan(Size size, int percent, Random &random);
/// A board made by this many presses of random cells.
Board scrambled(Size size, const Rules &rules, int presses, Random &random);

/// Kinds of solvable board, whose plans are spread in different ways.
enum class Kind : std::uint8_t {
    Random,
    AllLit,
    Mirrored,
    FullySymmetric,
    NearlySolved,
    Sparse,
    Striped,
    Band,
    Rectangle,
    Tiling
};
inline constexpr int kindCount = 10;
const char *nameOf(Kind kind);
Board boardOfKind(Kind kind, Size size, const Rules &rules, Random &random);

std::stop_token cancelledToken();
Board transposed(const Board &board);
std::string nameOf(Size size);

} // namespace fliptile::test
