#include "game/picture/following.h"

#include "solver/solve.h"

#include <algorithm>
#include <set>

namespace fliptile {

namespace {

/// Nearly any change to a small board is some few presses, so only a larger one can vouch for several at once.
constexpr int cellsPerPressAtOnce = 4;

/// The cells whose one press gives the board that was seen, but for the doubtful cells.
std::vector<Cell> singlePressesTo(const Puzzle &puzzle, const Board &seen, const std::set<Cell> &doubtful,
                                  std::ptrdiff_t surelyChanged)
{
    const Size size = seen.size();
    std::vector<Cell> found;
    for (int index = 0; index < size.cellCount(); ++index) {
        std::map<Cell, int> steps;
        for (const Cell cell : puzzle.rules.reach(size, size.cellAt(index))) {
            if (!doubtful.contains(cell))
                ++steps[cell];
        }
        std::erase_if(steps, [&](const auto &each) { return each.second % puzzle.rules.colors == 0; });
        if (std::ssize(steps) == surelyChanged && std::ranges::all_of(steps, [&](const auto &each) {
                return (puzzle.board.at(each.first) + each.second) % puzzle.rules.colors == seen.at(each.first);
            }))
            found.push_back(size.cellAt(index));
    }
    return found;
}

} // namespace

Followed follow(const Puzzle &puzzle, const std::optional<Plan> &plan, const Board &seen,
                std::span<const Cell> doubtful)
{
    using Kind = Followed::Kind;
    const Size size = seen.size();
    const std::set<Cell> unsure(doubtful.begin(), doubtful.end());
    std::ptrdiff_t surelyChanged = 0;
    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        surelyChanged += seen.at(cell) != puzzle.board.at(cell) && !unsure.contains(cell) ? 1 : 0;
    }
    if (surelyChanged == 0)
        return {Kind::Nothing, puzzle.board};

    Rules rules = puzzle.rules;
    rules.numbers.clear();
    const std::vector<Cell> single = singlePressesTo(puzzle, seen, unsure, surelyChanged);
    if (!single.empty() && (single.size() == 1 || unsure.empty())) {
        Board board = puzzle.board;
        rules.press(board, single.front());
        const bool isPlanned = !plan || std::ranges::any_of(single, [&](Cell cell) { return plan->at(cell) > 0; });
        return {isPlanned ? Kind::OnPlan : Kind::Slip, std::move(board)};
    }
    if (!unsure.empty())
        return {Kind::Unclear, puzzle.board};

    // A quick player makes several presses between two looks.
    const std::optional<Plan> made =
        solve({puzzle.board, Goal(seen), rules}, {.threads = 1, .timeLimit = std::chrono::milliseconds(30)}).plan();
    const int mostAtOnce = (size.cellCount() - rules.holes.count()) / cellsPerPressAtOnce;
    const bool isPlanned = made && plan && made->presses() <= mostAtOnce
                           && std::ranges::equal(made->values(), plan->values(), std::less_equal());
    return {isPlanned ? Kind::OnPlan : Kind::Unexplained, seen};
}

} // namespace fliptile
