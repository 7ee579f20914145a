#include "game/picture/learning.h"

#include <algorithm>
#include <map>
#include <set>

namespace fliptile {

namespace {

/// A game whose cells each have their own shape may pass for a named rule at one press, but hardly at three.
constexpr int pressesForNamedRule = 3;

std::vector<Cell> sortedReach(const Rules &rules, Size size, Cell cell)
{
    std::vector<Cell> cells = rules.reach(size, cell);
    std::ranges::sort(cells);
    return cells;
}

std::vector<Cell> cellsOf(std::span<const ColorChange> changes)
{
    std::vector<Cell> cells(changes.size());
    std::ranges::transform(changes, cells.begin(), &ColorChange::cell);
    return cells;
}

/// Which colour follows which, supposing that a press moves each cell that it reaches on by one.
class Succession
{
public:
    Succession(std::span<const SeenPress> presses, int colors) : m_next(colors, unknown)
    {
        for (const SeenPress &press : presses) {
            for (const ColorChange &change : press.changes) {
                const bool isNew = m_next[change.from] == unknown && std::ranges::count(m_next, change.to) == 0;
                if (isNew)
                    m_next[change.from] = change.to;
                m_holds = m_holds && m_next[change.from] == change.to;
            }
        }
        for (int color = 0; color < colors; ++color) {
            const std::vector<int> run = runFrom(color);
            m_holds = m_holds && (m_next[run.back()] == unknown || std::ssize(run) == colors);
        }
    }

    /// Whether all that was seen can be steps round one circle of all the colours.
    [[nodiscard]] bool holds() const { return m_holds; }
    [[nodiscard]] bool isOpenAt(int color) const { return m_holds && m_next[color] == unknown; }
    [[nodiscard]] std::optional<std::vector<int>> order() const
    {
        for (int color = 0; m_holds && color < std::ssize(m_next); ++color) {
            if (std::vector<int> run = runFrom(color); run.size() == m_next.size()) {
                std::rotate(run.begin(), std::ranges::find(run, 0), run.end());
                return run;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int unknown = -1;

    /// No colour follows two others, so a run ends or comes back to its start.
    [[nodiscard]] std::vector<int> runFrom(int color) const
    {
        std::vector<int> run{color};
        while (m_next[run.back()] != unknown && m_next[run.back()] != color)
            run.push_back(m_next[run.back()]);
        return run;
    }

    std::vector<int> m_next;
    bool m_holds = true;
};

class Study
{
public:
    Study(const Puzzle &puzzle, std::span<const SeenPress> presses, bool isNumbered)
        : m_puzzle(puzzle),
          m_size(puzzle.board.size()),
          m_presses(presses),
          m_succession(presses, puzzle.rules.colors),
          m_learnsOrder(!isNumbered && m_succession.holds())
    {
        for (const SeenPress &press : presses) {
            m_pressed.insert(press.cell);
            if (press.isCertain)
                m_taught[press.cell] = &press;
        }
        for (int index = 0; index < m_size.cellCount(); ++index) {
            const Cell cell = m_size.cellAt(index);
            if (!puzzle.rules.holes.contains(cell) && !puzzle.rules.locked.contains(cell))
                m_cells.push_back(cell);
        }
    }

    [[nodiscard]] Findings findings(std::vector<Rules> named) const
    {
        std::erase_if(named, [this](const Rules &rules) { return !fits(rules); });
        Findings found{std::move(named), static_cast<int>(m_taught.size()), static_cast<int>(m_cells.size())};
        found.order = m_learnsOrder ? m_succession.order() : std::nullopt;
        found.dependsOnOrder = !m_succession.holds();
        if (!found.fitting.empty()) {
            found.next = mostTelling(found.fitting);
            found.rule = found.fitting.front();
        } else if (const Rules links{.shape = Shape::links()}; links.allows(m_size)) {
            const auto untaught = std::ranges::find_if(m_cells, [this](Cell cell) { return !m_taught.contains(cell); });
            found.rule = taughtRule();
            found.next = untaught != m_cells.end() ? *untaught : mostTelling({&*found.rule, 1});
        }
        if (found.next)
            found.rule.reset();
        return found;
    }

private:
    [[nodiscard]] int stepsOf(const ColorChange &change) const
    {
        return m_learnsOrder ? 1 : (change.to - change.from + m_puzzle.rules.colors) % m_puzzle.rules.colors;
    }

    [[nodiscard]] bool fits(const Rules &rules) const
    {
        return std::ranges::all_of(m_presses, [&](const SeenPress &press) {
            return sortedReach(rules, m_size, press.cell) == cellsOf(press.changes)
                   && std::ranges::all_of(press.changes, [this](const auto &each) { return stepsOf(each) == 1; });
        });
    }

    /// The press that leaves the fewest rules in the worst case; then a new one; then one that shows what follows the
    /// most colours; then one that changes much. Nothing once no press is needed for any of that.
    [[nodiscard]] std::optional<Cell> mostTelling(std::span<const Rules> rules) const
    {
        const bool wantsProof =
            std::ssize(m_pressed) < std::min<std::ptrdiff_t>(pressesForNamedRule, std::ssize(m_cells));
        std::optional<Cell> best;
        std::tuple<int, bool, std::size_t, std::size_t> bestWorth;
        for (const Cell cell : m_cells) {
            std::map<std::vector<Cell>, int> outcomes;
            int left = 0;
            for (const Rules &each : rules)
                left = std::max(left, ++outcomes[sortedReach(each, m_size, cell)]);
            const std::vector<Cell> reached = rules.front().reach(m_size, cell);
            std::set<int> open;
            for (const Cell other : reached) {
                if (m_learnsOrder && m_succession.isOpenAt(m_puzzle.board.at(other)))
                    open.insert(m_puzzle.board.at(other));
            }
            const bool isProof = wantsProof && !m_pressed.contains(cell);
            const std::tuple worth(-left, isProof, open.size(), reached.size());
            if ((outcomes.size() > 1 || !open.empty() || isProof) && (!best || worth > bestWorth)) {
                best = cell;
                bestWorth = worth;
            }
        }
        return best;
    }

    [[nodiscard]] Rules taughtRule() const
    {
        Rules rules = m_puzzle.rules;
        rules.shape = Shape::links();
        rules.wrap = false;
        rules.stencils.clear();
        rules.links.assign(m_size.cellCount(), {});
        for (const auto &[cell, press] : m_taught) {
            std::vector<int> &places = rules.links[m_size.indexOf(cell)];
            for (const ColorChange &change : press->changes)
                places.insert(places.end(), stepsOf(change), m_size.indexOf(change.cell));
        }
        return rules;
    }

    const Puzzle &m_puzzle;
    Size m_size;
    std::span<const SeenPress> m_presses;
    Succession m_succession;
    bool m_learnsOrder;
    std::vector<Cell> m_cells; ///< those that can be pressed
    std::set<Cell> m_pressed;
    std::map<Cell, const SeenPress *> m_taught; ///< the latest press of each
};

} // namespace

std::vector<ColorChange> changesBetween(const Board &before, const Board &after)
{
    std::vector<ColorChange> changes;
    for (int index = 0; index < before.size().cellCount(); ++index) {
        if (const Cell cell = before.size().cellAt(index); before.at(cell) != after.at(cell))
            changes.push_back({cell, before.at(cell), after.at(cell)});
    }
    return changes;
}

Findings findingsOf(const Puzzle &puzzle, std::vector<Rules> named, std::span<const SeenPress> presses, bool isNumbered)
{
    return Study(puzzle, presses, isNumbered).findings(std::move(named));
}

std::optional<SeenPress> pressBehind(std::vector<ColorChange> changes, Size size, const Findings &findings,
                                     std::optional<Cell> pointed)
{
    const std::vector<Cell> changed = cellsOf(changes);
    std::vector<Cell> suspects;
    for (int index = 0; !changed.empty() && index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        if (std::ranges::any_of(findings.fitting,
                                [&](const Rules &rules) { return sortedReach(rules, size, cell) == changed; }))
            suspects.push_back(cell);
    }
    // That the press was asked for is not enough: one wrong link would spoil every plan.
    if (const std::optional<Cell> asked = findings.next) {
        const bool hasChanged = std::ranges::binary_search(changed, *asked);
        if (std::ranges::binary_search(suspects, *asked) || (hasChanged && (pointed == asked || changed.size() == 1)))
            return SeenPress{*asked, std::move(changes)};
        // It may be a named rule at a cell nearby, or that cell's own shape.
        if (std::ranges::all_of(changed, [&](Cell cell) {
                return std::abs(cell.row - asked->row) <= 1 && std::abs(cell.column - asked->column) <= 1;
            }))
            return std::nullopt;
    }
    if (suspects.size() == 1 && pointed.value_or(suspects.front()) == suspects.front())
        return SeenPress{suspects.front(), std::move(changes), pointed.has_value()};
    return std::nullopt;
}

} // namespace fliptile
