#include "solver/search/numbers/remainder.h"

#include "solver/logic/clues.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace fliptile::numbers {

std::optional<Remainder> Remainder::of(std::vector<Demand> demands, Places open)
{
    Remainder whole;
    whole.m_open = open;
    whole.m_demands = std::move(demands);
    for (const Demand &demand : whole.m_demands) {
        if (!whole.insert({demand.cells, demand.need.presses % 2 != 0}))
            return std::nullopt;
    }
    return whole.with({}, {});
}

std::optional<Remainder> Remainder::with(Places cells, Places pressed) const
{
    Remainder next = *this;
    if (((m_pressed ^ pressed) & (cells - m_open)) != Places() || !next.decide(cells & m_open, pressed))
        return std::nullopt;
    return next;
}

bool Remainder::insert(Equation equation)
{
    const auto add = [](Equation &to, const Equation &other) {
        if (to.cells.contains(other.cells.first()))
            to = {to.cells ^ other.cells, to.isOdd != other.isOdd};
    };
    for (const Equation &other : m_equations)
        add(equation, other);
    if (equation.cells.isEmpty())
        return !equation.isOdd;
    for (Equation &other : m_equations)
        add(other, equation);
    m_equations.push_back(equation);
    return true;
}

bool Remainder::decide(Places cells, Places pressed)
{
    do {
        pressed = pressed & cells;
        m_open = m_open - cells;
        m_pressed = m_pressed | pressed;

        // An equation that loses its first cell is reduced anew.
        std::vector<Equation> headless;
        for (Equation &equation : m_equations) {
            const bool losesFirst = cells.contains(equation.cells.first());
            equation = {equation.cells - cells, equation.isOdd != ((equation.cells & pressed).count() % 2 != 0)};
            if (losesFirst)
                headless.push_back(std::exchange(equation, {}));
        }
        std::erase_if(m_equations, [](const Equation &equation) { return equation.cells.isEmpty(); });
        if (!std::ranges::all_of(headless, [this](const Equation &equation) { return insert(equation); }))
            return false;

        Places toPress;
        Places toLeave;
        for (const Equation &equation : m_equations) {
            if (Places &forced = equation.isOdd ? toPress : toLeave; equation.cells.count() == 1)
                forced = forced | equation.cells;
        }
        for (Demand &demand : m_demands) {
            Need &need = demand.need;
            const int received = (demand.cells & pressed).count();
            need.presses = need.isNumber() ? need.presses - received : (need.presses + received) % 2;
            demand.cells = demand.cells - cells;
            const int open = demand.cells.count();
            if (!need.canBeMetBy(open))
                return false;
            if (Places &forced = need.presses > 0 ? toPress : toLeave;
                need.isNumber() && (need.presses == 0 || need.presses == open))
                forced = forced | demand.cells;
        }
        if (toPress.meets(toLeave))
            return false;
        cells = toPress | toLeave;
        pressed = toPress;
    } while (!cells.isEmpty());
    std::erase_if(m_demands, [](const Demand &demand) { return demand.cells.isEmpty(); });
    return true;
}

std::vector<Remainder> Remainder::parts() const
{
    std::vector<Places> groups;
    for (const Demand &demand : m_demands) {
        Places joined = demand.cells;
        for (const Places group : groups)
            joined = group.meets(demand.cells) ? joined | group : joined;
        std::erase_if(groups, [&demand](Places group) { return group.meets(demand.cells); });
        groups.push_back(joined);
    }
    // The reduced form is unique, so no equation in it joins cells that no clues do.
    std::vector<Remainder> parts(groups.size());
    for (std::size_t index = 0; index < groups.size(); ++index) {
        Remainder &part = parts[index];
        part.m_open = groups[index];
        const auto isInside = [&part](const auto &each) { return each.cells.meets(part.m_open); };
        std::ranges::copy_if(m_demands, std::back_inserter(part.m_demands), isInside);
        std::ranges::copy_if(m_equations, std::back_inserter(part.m_equations), isInside);
    }
    return parts;
}

Problem::Problem(const Puzzle &puzzle) : size(puzzle.board.size())
{
    if (findConflict(puzzle))
        throw std::invalid_argument("numbers need a small board, two colours and the goal off");
    const logic::Clues clues(puzzle);
    for (int place = 0; place < size.cellCount(); ++place) {
        if (clues.isOpen(place))
            pressable = pressable | Places::only(place);
        if (!clues.needAt(place).isClue())
            continue;
        demands.push_back({place, clues.needAt(place)});
        for (const int press : clues.wiring().changedBy[place])
            demands.back().cells = demands.back().cells | Places::only(press);
    }
    for (const Cell cell : puzzle.board.pressed)
        pressedNow = pressedNow | (Places::only(size.indexOf(cell)) & pressable);
}

Plan Problem::planFor(Places pressed) const
{
    Plan plan(size);
    for (Places clicks = pressed ^ pressedNow; !clicks.isEmpty();)
        plan.values()[clicks.takeFirst()] = 1;
    return plan;
}

Places Problem::pressedBy(const Plan &plan) const
{
    Places pressed = pressedNow;
    for (int place = 0; place < size.cellCount(); ++place)
        pressed = plan.values()[place] != 0 ? pressed ^ Places::only(place) : pressed;
    return pressed;
}

} // namespace fliptile::numbers
