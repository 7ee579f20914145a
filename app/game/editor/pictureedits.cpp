#include "game/editor/pictureedits.h"

#include "game/editor/edits.h"

#include <QLineF>

#include <algorithm>

namespace fliptile::edits {

namespace {

bool hasRoomAt(const Tracing &tracing, QPointF point, std::optional<int> butFor = {})
{
    const qreal least = std::max(tracing.picture.width(), tracing.picture.height()) / 200.0;
    for (int light = 0; light < std::ssize(tracing.lights); ++light) {
        if (light != butFor && QLineF(tracing.lights[light], point).length() < least)
            return false;
    }
    return QRectF(tracing.picture.rect()).contains(point);
}

bool isLinkedByPosition(const Traced &traced)
{
    return traced.puzzle.rules == neighbourRule(traced.tracing, traced.puzzle);
}

/// The lights of `old` that `sources` names, each with its state and its links, at these points. -1 is a new light.
Traced withLights(const Traced &old, std::vector<QPointF> points, const std::vector<int> &sources)
{
    const Size oldSize = old.puzzle.board.size();
    const Size size{1, static_cast<int>(points.size())};
    Traced next{old.tracing, {Board(size), Goal::Off, {.shape = Shape::links(), .colors = old.puzzle.rules.colors}}};
    Tracing &tracing = next.tracing;
    Puzzle &puzzle = next.puzzle;
    puzzle.title = old.puzzle.title;
    tracing.lights = std::move(points);
    tracing.isClear = tracing.isClear && tracing.doubtful.empty();
    tracing.doubtful.clear();
    if (tracing.learning)
        tracing.learning.emplace();
    for (int light = 0; light < size.columns; ++light) {
        std::vector<int> &places = puzzle.rules.links.emplace_back();
        if (sources[light] < 0) {
            places = {light};
            continue;
        }
        puzzle.board.set({0, light}, old.puzzle.board.at({0, sources[light]}));
        for (const Cell cell : old.puzzle.rules.reach(oldSize, {0, sources[light]})) {
            if (const auto kept = std::ranges::find(sources, cell.column); kept != sources.end())
                places.push_back(static_cast<int>(kept - sources.begin()));
        }
    }
    if (isLinkedByPosition(old))
        puzzle.rules = neighbourRule(tracing, puzzle);
    else if (size.columns > oldSize.columns)
        tracing.known.rule = false;
    const std::optional<int> color = goalColorOf(old.puzzle);
    puzzle.goal = color ? goalOfColor(puzzle, *color) : Goal::Either;
    tracing.known.goal = tracing.known.goal && (color || old.puzzle.goal == Goal::Either);
    return next;
}

std::vector<int> everyLight(const Tracing &tracing)
{
    std::vector<int> lights;
    while (lights.size() < tracing.lights.size())
        lights.push_back(static_cast<int>(lights.size()));
    return lights;
}

int colorsShownOn(const Board &board)
{
    return std::max(fewestColors, std::ranges::max(board.values()) + 1);
}

/// Flip's own form, where the links have it. It is drawn in the cells, where arrows would be a thicket.
Rules inPlainestForm(const Rules &rules, const Traced &traced)
{
    const Size size = traced.puzzle.board.size();
    if (!rules.shape.isLinks() || !traced.tracing.grid || traced.tracing.isHex() || !rules.holes.isEmpty())
        return rules;
    const Rules stencils = Rules{.shape = Shape::perCell(), .colors = rules.colors}.fittedTo(size, rules, size);
    const Rules back = Rules{.shape = Shape::links(), .colors = rules.colors}.fittedTo(size, stencils, size);
    const bool canAllBePressed = std::ranges::none_of(rules.links, &std::vector<int>::empty);
    return back == rules && canAllBePressed && stencils.allows(size) ? stencils : rules;
}

Traced concluded(Traced traced)
{
    Findings findings = findingsOf(traced);
    if (findings.next)
        return traced;
    Tracing &tracing = traced.tracing;
    if (findings.rule && findings.dependsOnOrder && !tracing.known.order) {
        tracing.learning.value().waitsForOrder = true;
        return traced;
    }
    const int presses = static_cast<int>(std::exchange(tracing.learning, {}).value().presses.size());
    if (!findings.rule) {
        tracing.known.rule = false;
        tracing.isRuleInDoubt = true;
        return traced;
    }
    if (findings.order)
        traced = withOrder(std::move(traced), *findings.order);
    const Rules rules = inPlainestForm(*findings.rule, traced);
    traced = withRule(std::move(traced), rules);
    traced.tracing.learntFrom = presses;
    return traced;
}

} // namespace

Traced withCellsConfirmed(Traced traced)
{
    Tracing &tracing = traced.tracing;
    tracing.doubtful.clear();
    tracing.isClear = true;
    // A highlight may have been taken for a new colour, which the player has now painted away.
    int colors = traced.puzzle.rules.colors;
    while (!tracing.known.colors && colors > colorsShownOn(traced.puzzle.board)
           && tracing.swatches.value(colors - 1).isNull())
        --colors;
    return withLearningAdvanced(withColorCount(std::move(traced), colors));
}

Traced withGoal(Traced traced, std::optional<int> color)
{
    traced.puzzle.goal = color ? goalOfColor(traced.puzzle, *color) : Goal::Either;
    traced.tracing.known.goal = true;
    return traced;
}

Traced withRule(Traced traced, Rules rules)
{
    traced.puzzle.rules = std::move(rules);
    traced.tracing.known.rule = true;
    traced.tracing.isRuleInDoubt = false;
    traced.tracing.learning.reset();
    traced.tracing.learntFrom = 0;
    return traced;
}

Traced withOrder(Traced traced, std::span<const int> order)
{
    Tracing &tracing = traced.tracing;
    Puzzle &puzzle = traced.puzzle;
    const auto numberOf = [order](int color) {
        return static_cast<int>(std::ranges::find(order, color) - order.begin());
    };
    const auto renumbered = [&](Board board, const CellSet &lightless) {
        for (Grid::Value &value : board.values())
            value = static_cast<Grid::Value>(numberOf(value));
        lightless.clear(board);
        return board;
    };
    const CellSet lightless = puzzle.rules.lightless();
    if (const std::optional<int> color = goalColorOf(puzzle))
        puzzle.goal = goalOfColor(puzzle, tracing.known.goal ? numberOf(*color) : 0);
    else if (const Board *target = puzzle.goal.board())
        puzzle.goal = Goal(renumbered(*target, lightless));
    puzzle.board = renumbered(puzzle.board, lightless);
    puzzle = tidied(std::move(puzzle));
    tracing.asRead = renumbered(tracing.asRead, tracing.holesAsRead);

    const Tracing old = tracing;
    tracing.palette.clear();
    tracing.swatches.clear();
    for (const int color : order) {
        tracing.palette << old.palette.value(color);
        tracing.swatches << old.swatches.value(color);
    }
    tracing.known.order = true;
    if (!tracing.learning)
        return traced;
    Learning &learning = *tracing.learning;
    for (SeenPress &press : learning.presses) {
        for (ColorChange &change : press.changes)
            change = {change.cell, numberOf(change.from), numberOf(change.to)};
    }
    if (learning.before)
        learning.before = renumbered(*learning.before, lightless);
    return std::exchange(learning.waitsForOrder, false) ? concluded(std::move(traced)) : traced;
}

Traced withColorCount(Traced traced, int colors)
{
    Tracing &tracing = traced.tracing;
    const Puzzle old = traced.puzzle;
    if (colors == old.rules.colors)
        return traced;
    const Size size = old.board.size();
    traced.puzzle =
        reshaped(old, size, old.goal.kind(), RuleChoices{.colors = colors}.appliedTo(old.rules.forAnyBoard()));
    if (const std::optional<int> color = goalColorOf(old)) {
        tracing.known.goal = tracing.known.goal && *color < colors;
        traced.puzzle.goal = goalOfColor(traced.puzzle, tracing.known.goal ? *color : 0);
    }
    for (const ColorChange &change : changesBetween(old.board, traced.puzzle.board))
        tracing.doubtful.push_back(change.cell);
    tracing.known.order = !tracing.grid || colors == fewestColors;
    tracing.swatches.resize(colors);
    tracing.palette.resize(colors);
    if (std::optional<Learning> &learning = tracing.learning) {
        std::erase_if(learning->presses, [colors](const SeenPress &press) {
            return std::ranges::any_of(press.changes,
                                       [=](const auto &each) { return std::max(each.from, each.to) >= colors; });
        });
        if (learning->before && colorsShownOn(*learning->before) > colors)
            learning->before.reset();
    }
    return traced;
}

Traced firstLight(QImage picture, QPointF point)
{
    Traced traced{{.lights = {point}, .known = {.rule = false}},
                  {Board({1, 1}), Goal::Off, {.shape = Shape::links(), .links = {{0}}}}};
    traced.tracing.turnTo(std::move(picture));
    return traced;
}

Traced withLightAdded(Traced traced, QPointF point)
{
    if (!hasRoomAt(traced.tracing, point))
        return traced;
    std::vector<QPointF> points = traced.tracing.lights;
    std::vector<int> sources = everyLight(traced.tracing);
    points.push_back(point);
    sources.push_back(-1);
    return withLights(traced, std::move(points), sources);
}

Traced withLightMoved(Traced traced, Cell light, QPointF point)
{
    const bool relinks = !traced.tracing.known.rule && isLinkedByPosition(traced);
    if (hasRoomAt(traced.tracing, point, light.column))
        traced.tracing.lights.at(light.column) = point;
    if (relinks)
        traced.puzzle.rules = neighbourRule(traced.tracing, traced.puzzle);
    return traced;
}

Traced withoutLight(const Traced &traced, Cell light)
{
    std::vector<int> sources = everyLight(traced.tracing);
    std::vector<QPointF> points = traced.tracing.lights;
    sources.erase(sources.begin() + light.column);
    points.erase(points.begin() + light.column);
    return withLights(traced, std::move(points), sources);
}

Traced withLightAdvanced(Traced traced, Cell light, int step)
{
    traced.tracing.noteCorrection(light);
    const bool isCounted = traced.tracing.known.colors;
    const int states = isCounted ? traced.puzzle.rules.colors : mostColors;
    const int value = (traced.puzzle.board.at(light) + step + states) % states;
    const int colors = std::max(traced.puzzle.rules.colors, value + 1);
    traced = withColorCount(std::move(traced), colors);
    traced.puzzle = painted(std::move(traced.puzzle), {&light, 1}, value);
    const int shown = colorsShownOn(traced.puzzle.board);
    return isCounted ? traced : withColorCount(std::move(traced), shown);
}

Findings findingsOf(const Traced &traced)
{
    std::vector<Rules> named;
    for (NamedRule &each : namedRules(traced.tracing, traced.puzzle))
        named.push_back(std::move(each.rules));
    return fliptile::findingsOf(traced.puzzle, std::move(named), traced.tracing.learning.value().presses,
                                !traced.tracing.grid);
}

Traced withLearningAdvanced(Traced traced, std::optional<Cell> pointed)
{
    if (traced.tracing.question() != Question::PressedCell)
        return traced;
    Learning &learning = traced.tracing.learning.value();
    Traced earlier = traced;
    earlier.puzzle.board = learning.before.value();
    const Board &board = traced.puzzle.board;
    std::optional<SeenPress> press =
        pressBehind(changesBetween(earlier.puzzle.board, board), board.size(), findingsOf(earlier), pointed);
    if (!press)
        return traced;
    learning.presses.push_back(std::move(*press));
    learning.before.reset();
    return concluded(std::move(traced));
}

Traced withPressedCell(Traced traced, std::optional<Cell> cell)
{
    Learning &learning = traced.tracing.learning.value();
    const Board before = std::exchange(learning.before, {}).value();
    if (cell)
        learning.presses.push_back({*cell, changesBetween(before, traced.puzzle.board)});
    return concluded(std::move(traced));
}

} // namespace fliptile::edits
