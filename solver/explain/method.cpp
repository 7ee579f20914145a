#include "solver/explain/method.h"

#include "solver/algebra/howell.h"
#include "solver/reduce/chasesystem.h"

#include <algorithm>
#include <numeric>

namespace fliptile {

namespace {

using Entry = Method::Entry;

/// Nobody learns a card with more starting cells, so there its lines need not be the easiest to remember.
constexpr std::size_t mostStartsPolished = 24;
/// Up to so many, all the quiet starts are tried on a line; past it, those of a basis.
constexpr std::size_t mostQuietStarts = 256;

void add(Line &line, const Line &other, int times, int colors)
{
    for (std::size_t index = 0; index < line.size(); ++index)
        line[index] = static_cast<Grid::Value>((line[index] + times * other[index]) % colors);
}

int pressesOf(const Line &start)
{
    return std::accumulate(start.begin(), start.end(), 0);
}

Line lineOf(ConstRow row, Modulus modulus, int length)
{
    Line line(length);
    for (int index = 0; index < length; ++index)
        line[index] = static_cast<Grid::Value>(modulus.at(row, index));
    return line;
}

/// A row for each starting cell: what it and a chase leave of an unlit board.
Matrix effectsOf(const Chase &chase)
{
    const Size size = chase.size();
    const Rules &rules = chase.rules();
    // The solver has them at once for the classic rules, under which boards are largest.
    if (rules.isClassic())
        return leftoversOfTopCells(chase.direction() == Direction::Down ? size : Size{size.columns, size.rows});

    // All the starting cells are chased together, each in its own digit of every light.
    const Modulus modulus(rules.colors);
    const auto starts = static_cast<int>(chase.starts().size());
    Matrix lights(modulus, size.cellCount(), starts);
    const auto press = [&](Cell cell, ConstRow times) {
        for (const Cell reached : rules.reach(size, cell))
            modulus.add(lights[size.indexOf(reached)], times);
    };
    for (int start = 0; start < starts; ++start) {
        std::vector<Word> once = modulus.zeros(starts);
        modulus.set(once, start, 1);
        press(chase.starts()[start], once);
    }
    for (const Chase::Move move : chase.moves()) {
        std::vector<Word> lacking = modulus.zeros(starts);
        modulus.add(lacking, lights[size.indexOf(move.light)], modulus.negated(1));
        press(move.press, lacking);
    }
    Matrix leftovers(modulus, 0, starts);
    for (const Cell cell : chase.leftovers())
        leftovers.append(lights[size.indexOf(cell)]);
    return leftovers.transposed();
}

/// Makes a card easier to remember, with the starts after which a chase changes nothing.
class Polisher
{
public:
    Polisher(const Matrix &quiet, PlanCount ways) : m_colors(quiet.modulus().value())
    {
        const bool takesAll = ways.bits() <= std::countr_zero(mostQuietStarts);
        m_quiet.emplace_back(quiet.columns());
        for (int row = 0; row < quiet.rows(); ++row) {
            const Line basis = lineOf(quiet[row], quiet.modulus(), quiet.columns());
            const std::size_t earlier = takesAll ? m_quiet.size() : 1;
            for (int times = 1; times * basis[quiet.modulus().leadingIndex(quiet[row])] < m_colors; ++times) {
                for (std::size_t other = 0; other < earlier; ++other)
                    add(m_quiet.emplace_back(Line(m_quiet[other])), basis, times, m_colors);
            }
        }
    }

    /// There may be a choice of leftovers to read. This swaps one for another while the card gets shorter.
    void polish(std::vector<Entry> &card) const
    {
        int presses = simplify(card);
        const bool maySwap = std::ranges::all_of(card, [](const Entry &entry) { return entry.steps == 1; });
        for (int before = presses + 1; maySwap && presses < before;) {
            before = presses;
            for (std::size_t line = 0; line < card.size(); ++line) {
                for (int leftover = 0; leftover < std::ssize(card[line].effect); ++leftover) {
                    if (card[line].effect[leftover] != 1 || leftover == card[line].leftover)
                        continue;
                    std::vector<Entry> swapped = pivoted(card, line, leftover);
                    if (const int fewer = simplify(swapped); fewer < presses) {
                        presses = fewer;
                        card = std::move(swapped);
                    }
                }
            }
        }
        std::ranges::sort(card, {}, &Entry::leftover);
    }

private:
    /// Makes a line answer for this leftover, by taking it out of all the others.
    [[nodiscard]] std::vector<Entry> pivoted(std::vector<Entry> card, std::size_t line, int leftover) const
    {
        card[line].leftover = leftover;
        for (Entry &other : card) {
            if (const int times = m_colors - other.effect[leftover]; &other != &card[line] && times < m_colors) {
                add(other.start, card[line].start, times, m_colors);
                add(other.effect, card[line].effect, times, m_colors);
            }
        }
        return card;
    }

    /// Gives each line the fewest presses, and of those the earliest. Returns the presses on the whole card.
    int simplify(std::vector<Entry> &card) const
    {
        int presses = 0;
        Line tried;
        for (Entry &entry : card) {
            int fewest = pressesOf(entry.start);
            for (Line from; from != entry.start;) {
                from = entry.start;
                for (const Line &quiet : m_quiet) {
                    add(tried = from, quiet, 1, m_colors);
                    if (const int count = pressesOf(tried);
                        count < fewest || (count == fewest && tried > entry.start)) {
                        fewest = count;
                        entry.start = tried;
                    }
                }
            }
            presses += fewest;
        }
        return presses;
    }

    int m_colors;
    std::vector<Line> m_quiet;
};

} // namespace

Method::Method(Size size, const Rules &rules, Direction direction) : m_chase(size, rules, direction)
{
    // Each starting cell has its effect on the leftovers, and effects add up. Elimination combines them until each
    // answers for one leftover. Those that come to nothing start the quiet patterns.
    const Matrix effects = effectsOf(m_chase);
    const Modulus modulus = effects.modulus();
    Howell form(modulus, effects.columns(), effects.rows());
    for (int start = 0; start < effects.rows(); ++start) {
        m_effects.push_back(lineOf(effects[start], modulus, effects.columns()));
        std::vector<Word> row = form.rowOf(effects[start]);
        modulus.set(form.tagOf(row), start, 1);
        form.insert(std::move(row));
    }
    form.normalize();
    for (int leftover = 0; leftover < effects.columns(); ++leftover) {
        const ConstRow row = form.rowAt(leftover);
        if (row.empty())
            continue;
        m_goesLineByLine = m_goesLineByLine || std::ranges::any_of(m_card, [leftover](const Entry &earlier) {
                               return earlier.effect[leftover] != 0;
                           });
        m_card.push_back({leftover, modulus.at(row, leftover), lineOf(form.constTagOf(row), modulus, effects.rows()),
                          lineOf(row, modulus, effects.columns())});
    }
    const Matrix quiet = form.bareTags();
    for (int row = 0; row < quiet.rows(); ++row)
        m_ways = m_ways.times(rules.colors / quiet.at(row, modulus.leadingIndex(quiet[row])));
    if (m_chase.starts().size() <= mostStartsPolished)
        Polisher(quiet, m_ways).polish(m_card);
}

Plan Method::planOf(const Line &start) const
{
    Plan plan(m_chase.size());
    for (std::size_t index = 0; index < start.size(); ++index)
        plan.set(m_chase.starts()[index], start[index]);
    return plan;
}

Plan Method::startFor(Board board) const
{
    const int colors = m_chase.rules().colors;
    m_chase.run(board);
    Line leftovers;
    for (const Cell cell : m_chase.leftovers())
        leftovers.push_back(board.at(cell));
    Line start(m_chase.starts().size());
    for (const Entry &entry : m_card) {
        const int times = (colors - leftovers[entry.leftover]) % colors / entry.steps;
        add(start, entry.start, times, colors);
        add(leftovers, entry.effect, times, colors);
    }
    return planOf(start);
}

bool Method::clears(const Board &board) const
{
    Board started = m_chase.rules().applied(board, startFor(board));
    m_chase.run(started);
    return started.isAll(0);
}

Board Method::cancelledBy(const Plan &start) const
{
    const int colors = m_chase.rules().colors;
    std::vector<int> sums(m_chase.leftovers().size());
    for (std::size_t index = 0; index < m_effects.size(); ++index) {
        const int times = start.at(m_chase.starts()[index]);
        for (std::size_t leftover = 0; times != 0 && leftover < sums.size(); ++leftover)
            sums[leftover] += (colors - times) * m_effects[index][leftover];
    }
    Board leftovers(m_chase.size());
    for (std::size_t index = 0; index < sums.size(); ++index)
        leftovers.set(m_chase.leftovers()[index], sums[index] % colors);
    return leftovers;
}

} // namespace fliptile
