#include "solver/explain/story.h"

#include <algorithm>
#include <utility>

namespace fliptile {

namespace {

/// How many presses the game opens with that are exactly a chase, in any order, after which leftovers remain.
std::size_t firstChaseLength(const Board &difference, std::span<const Cell> presses, const Rules &rules)
{
    if (!rules.numbers.empty())
        return 0;
    for (const Direction direction : {Direction::Down, Direction::Right}) {
        Board board = difference;
        const std::vector<Cell> opening = Chase(board.size(), rules, direction).run(board);
        const std::size_t length = opening.size();
        if (length > 0 && length < presses.size()
            && Plan::of(board.size(), presses.first(length), rules.colors)
                   == Plan::of(board.size(), opening, rules.colors))
            return length;
    }
    return 0;
}

} // namespace

int Story::count(Role role) const
{
    return static_cast<int>(std::count(roles.begin(), roles.end(), role));
}

Story storyOf(const Puzzle &start, std::span<const Cell> presses)
{
    const Size size = start.board.size();
    const int colors = start.rules.colors;
    Story story{std::vector(presses.size(), Story::Role::Kept), Plan::of(size, presses, colors)};
    const Target target = Puzzle{start.rules.applied(start.board, story.plan), start.goal, start.rules}.nearestTarget();
    const std::size_t chased = firstChaseLength(target.takenFrom(start.board, colors), presses, start.rules);
    std::fill_n(story.roles.begin(), chased, Story::Role::FirstChase);

    // A cell's presses cancel in groups, from its first on. Each press points back to the one before it in its group.
    Plan inGroup(size);
    std::vector<std::size_t> latest(size.cellCount());
    std::vector<std::size_t> previous(presses.size());
    for (std::size_t index = 0; index < presses.size(); ++index) {
        const Cell cell = presses[index];
        previous[index] = std::exchange(latest[size.indexOf(cell)], index);
        inGroup.set(cell, (inGroup.at(cell) + 1) % colors);
        if (inGroup.at(cell) != 0)
            continue;
        std::size_t first = index;
        for (int step = 1; step < colors; ++step)
            first = previous[first];
        for (std::size_t member = index; member >= chased; member = previous[member]) {
            story.roles[member] = first < chased ? Story::Role::UndoesChase : Story::Role::Cancelled;
            if (member == first)
                break;
        }
    }
    return story;
}

std::optional<Plan> quietPatternBetween(const Plan &from, const Plan &to, const Rules &rules)
{
    Plan pattern = to.plus(from, rules.colors, -1);
    if (!rules.applied(Board(pattern.size()), pattern).isAll(0))
        return std::nullopt;
    return pattern;
}

} // namespace fliptile
