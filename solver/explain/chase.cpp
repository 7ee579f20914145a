#include "solver/explain/chase.h"

#include <algorithm>
#include <queue>

namespace fliptile {

namespace {

/// The cell that comes at this turn, row by row or column by column.
Cell cellAtTurn(int turn, Size size, Direction direction)
{
    return direction == Direction::Down ? size.cellAt(turn) : Cell{turn % size.rows, turn / size.rows};
}

/// The last press to reach a light is the one whose shape has that light first.
std::optional<Offset> offsetFor(const Rules &rules, Direction direction)
{
    if (rules.shape.kind() != Shape::Kind::Picture || !rules.holes.isEmpty() || rules.hasSpecialCells())
        return std::nullopt;
    const std::vector<Offset> shape = rules.shape.offsets();
    const Offset first = direction == Direction::Down ? shape.front() : std::ranges::min(shape, {}, &Offset::right);
    return Offset{-first.down, -first.right};
}

} // namespace

/// Settles the presses one by one. A press that is the last open one of a light clears that light. When there is no
/// such press, the first open one becomes a starting cell.
class Chase::Scheduler
{
public:
    explicit Scheduler(Chase &chase) : m_chase(chase), m_lights(chase.m_size.cellCount()), m_isOpen(m_lights.size())
    {
        for (int turn = 0; turn < std::ssize(m_lights); ++turn) {
            m_isOpen[turn] = chase.m_rules.canPress(chase.m_size, cellAt(turn));
            count(turn, 1);
        }
    }

    /// Keeps the starting cells that a chase row by row already has.
    void run()
    {
        m_chase.m_moves.clear();
        m_chase.m_leftovers.clear();
        for (const Cell start : m_chase.m_starts)
            settle(m_chase.m_size.indexOf(start));
        for (const Light &light : m_lights)
            noteIfForcing(light);
        for (int turn = 0; turn < std::ssize(m_lights); ++turn) {
            while (!m_forced.empty()) {
                const int forced = m_forced.top();
                m_forced.pop();
                take(forced);
            }
            take(turn);
        }
        for (int turn = 0; turn < std::ssize(m_lights); ++turn) {
            if (m_chase.m_rules.hasLight(cellAt(turn)) && !lightAt(cellAt(turn)).isChased)
                m_chase.m_leftovers.push_back(cellAt(turn));
        }
    }

private:
    struct Light {
        int open = 0;  ///< the presses that reach it and are not settled, each as often as it does
        int turns = 0; ///< theirs, joined by exclusive or, which leaves the turn of the last
        bool isChased = false;
    };

    [[nodiscard]] Cell cellAt(int turn) const { return cellAtTurn(turn, m_chase.m_size, m_chase.m_direction); }
    Light &lightAt(Cell cell) { return m_lights[m_chase.m_size.indexOf(cell)]; }

    void noteIfForcing(const Light &light)
    {
        if (light.open == 1 && !m_chase.m_offset)
            m_forced.push(light.turns);
    }

    void count(int turn, int change)
    {
        for (const Cell cell : m_chase.m_rules.reach(m_chase.m_size, cellAt(turn))) {
            Light &light = lightAt(cell);
            light.open += change;
            light.turns ^= turn;
            if (change < 0)
                noteIfForcing(light);
        }
    }

    void settle(int turn)
    {
        m_isOpen[turn] = false;
        count(turn, -1);
    }

    std::optional<Cell> lightForcing(Cell press)
    {
        const std::optional<Offset> offset = m_chase.m_offset;
        for (const Cell cell : offset ? std::vector<Cell>{{press.row - offset->down, press.column - offset->right}}
                                      : m_chase.m_rules.reach(m_chase.m_size, press)) {
            if (m_chase.m_size.contains(cell) && lightAt(cell).open == 1)
                return cell;
        }
        return std::nullopt;
    }

    void take(int turn)
    {
        if (!m_isOpen[turn])
            return;
        if (const std::optional<Cell> light = lightForcing(cellAt(turn))) {
            lightAt(*light).isChased = true;
            m_chase.m_moves.push_back({*light, cellAt(turn)});
        } else {
            m_chase.m_starts.push_back(cellAt(turn));
        }
        settle(turn);
    }

    Chase &m_chase;
    std::vector<Light> m_lights;
    std::vector<bool> m_isOpen; ///< by turn
    std::priority_queue<int, std::vector<int>, std::greater<>> m_forced;
};

Chase::Chase(Size size, Rules rules, Direction direction)
    : m_size(size),
      m_rules(std::move(rules)),
      m_direction(offsetFor(m_rules, direction) ? direction : Direction::Down),
      m_offset(offsetFor(m_rules, direction))
{
    Scheduler(*this).run();
    // With all the starting cells known from the outset, the moves come as nearly row by row as they can.
    if (!m_offset)
        Scheduler(*this).run();
}

Direction Chase::directionFor(Size size)
{
    return size.columns >= size.rows + 2 ? Direction::Right : Direction::Down;
}

std::optional<Chase::Move> Chase::nextMove(const Board &board) const
{
    const auto found = std::ranges::find_if(m_moves, [&board](Move move) { return board.at(move.light) != 0; });
    return found == m_moves.end() ? std::nullopt : std::optional(*found);
}

std::vector<Cell> Chase::run(Board &board) const
{
    std::vector<Cell> presses;
    for (const Move move : m_moves) {
        if (const int times = m_rules.colors - board.at(move.light); times < m_rules.colors) {
            m_rules.press(board, move.press, times);
            presses.insert(presses.end(), times, move.press);
        }
    }
    return presses;
}

std::vector<Cell> inChaseOrder(const Plan &plan, Direction direction)
{
    std::vector<Cell> cells;
    for (int turn = 0; turn < plan.size().cellCount(); ++turn) {
        const Cell cell = cellAtTurn(turn, plan.size(), direction);
        cells.insert(cells.end(), plan.at(cell), cell);
    }
    return cells;
}

} // namespace fliptile
