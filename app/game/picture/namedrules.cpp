#include "game/picture/namedrules.h"

#include "game/picture/neighbours.h"
#include "solver/solve.h"

#include <algorithm>

namespace fliptile {

namespace {

Rules withShape(Rules rules, Shape shape, bool wraps, Links links = {})
{
    rules.shape = shape;
    rules.wrap = wraps;
    rules.stencils.clear();
    rules.links = std::move(links);
    const Size row{1, static_cast<int>(rules.links.size())};
    for (int from = 0; from < row.columns; ++from) {
        std::erase_if(rules.links[from], [&](int to) {
            return rules.holes.contains({0, from}) || rules.holes.contains({0, to});
        });
    }
    return rules;
}

bool actAlike(const Rules &one, const Rules &other, Size size)
{
    for (int index = 0; index < size.cellCount(); ++index) {
        if (!std::ranges::is_permutation(one.reach(size, size.cellAt(index)), other.reach(size, size.cellAt(index))))
            return false;
    }
    return true;
}

} // namespace

Rules neighbourRule(const Tracing &tracing, const Puzzle &puzzle)
{
    return tracing.grid ? withShape(puzzle.rules, tracing.isHex() ? Shape::hex() : Shape(), false)
                        : withShape(puzzle.rules, Shape::links(), false, linksByPosition(tracing.lights));
}

std::vector<NamedRule> namedRules(const Tracing &tracing, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    std::vector<NamedRule> named;
    const auto add = [&](NamedRule::Kind kind, Rules rules) {
        if (!findConflict(size, rules)
            && std::ranges::none_of(named, [&](const NamedRule &each) { return actAlike(each.rules, rules, size); }))
            named.push_back({kind, std::move(rules)});
    };
    add(NamedRule::Kind::Neighbours, neighbourRule(tracing, puzzle));
    for (const bool isClosed : {false, true}) {
        if (!tracing.grid) {
            add(isClosed ? NamedRule::Kind::Ring : NamedRule::Kind::Row,
                withShape(puzzle.rules, Shape::links(), false, linksInOrder(size.columns, isClosed)));
            continue;
        }
        for (const Shape shape : Shape::all()) {
            if (shape.isUniform() && (shape == Shape::hex()) == tracing.isHex())
                add(NamedRule::Kind::Shape, withShape(puzzle.rules, shape, isClosed));
        }
    }
    return named;
}

bool keepsRule(const Puzzle &old, const Puzzle &next)
{
    const Size size = old.board.size();
    if (old.rules.shape != next.rules.shape || old.rules.wrap != next.rules.wrap)
        return false;
    if (old.rules.shape.isUniform())
        return true;
    if (size != next.board.size() || old.rules.stencils != next.rules.stencils)
        return false;
    const auto isGone = [&](int place) { return next.rules.holes.contains(size.cellAt(place)); };
    for (int from = 0; from < std::ssize(old.rules.links); ++from) {
        std::vector<int> places = old.rules.links[from];
        std::erase_if(places, isGone);
        if (!isGone(from) && (old.rules.holes.contains(size.cellAt(from)) || places != next.rules.links.at(from)))
            return false;
    }
    return true;
}

Goal goalOfColor(const Puzzle &puzzle, int color)
{
    if (color == 0 || color == puzzle.rules.colors - 1)
        return color == 0 ? Goal::Off : Goal::On;
    const Size size = puzzle.board.size();
    return Goal(Target(color, size, puzzle.rules.lightless()).boardOf(size));
}

std::optional<int> goalColorOf(const Puzzle &puzzle)
{
    for (int color = 0; color < puzzle.rules.colors; ++color) {
        if (puzzle.goal == goalOfColor(puzzle, color))
            return color;
    }
    return std::nullopt;
}

std::vector<WorkingChoice> alternativesTo(const Traced &traced, const std::stop_token &stop)
{
    const Puzzle &puzzle = traced.puzzle;
    std::vector<WorkingChoice> working;
    const auto tryOut = [&](const std::optional<NamedRule> &rule, std::optional<int> color) {
        const Puzzle other{puzzle.board, color ? goalOfColor(puzzle, *color) : puzzle.goal,
                           rule ? rule->rules : puzzle.rules};
        // With no time, the search ends at its first plan or witness.
        if (!stop.stop_requested() && !findConflict(other)
            && solve(other, {.threads = 1, .timeLimit = std::chrono::nanoseconds(0)}, stop).plan())
            working.push_back({rule, color});
    };
    const std::vector<NamedRule> rules = namedRules(traced.tracing, puzzle);
    for (int color = 0; color < puzzle.rules.colors; ++color)
        tryOut({}, color);
    for (const NamedRule &rule : rules)
        tryOut(rule, {});
    if (!working.empty())
        return working;
    for (const NamedRule &rule : rules) {
        for (int color = 0; color < puzzle.rules.colors; ++color)
            tryOut(rule, color);
    }
    return working;
}

} // namespace fliptile
