#include "solver/repair.h"

#include "solver/algebra/howell.h"
#include "solver/reduce/systemcache.h"
#include "solver/search/numbers/numbersearch.h"
#include "solver/support/random.h"

#include <algorithm>

namespace fliptile {

namespace {

/// Adds `amount` to a cell.
struct Change {
    int cell = 0;
    int amount = 0;
};
using Changes = std::vector<Change>;

Puzzle changed(Puzzle puzzle, const Changes &changes, Modulus modulus)
{
    const std::span<Grid::Value> values = puzzle.board.values();
    for (const Change change : changes)
        values[change.cell] = static_cast<Grid::Value>(modulus.sum(values[change.cell], change.amount));
    return puzzle;
}

/// Finds few changes that bring a board's invariant sums to those of one target.
class Balancer
{
public:
    Balancer(const Matrix &invariants, std::vector<Word> imbalance, const std::stop_token &stop)
        : m_invariants(invariants), m_modulus(invariants.modulus()), m_imbalance(std::move(imbalance)), m_stop(stop)
    {
    }

    /// Up to two changes that are each enough alone. Only one change can solve a board outright, so two give a choice.
    [[nodiscard]] Changes singles() const
    {
        Changes found;
        forEachChange([&](Change change, ConstRow left) {
            if (std::all_of(left.begin(), left.end(), [](Word word) { return word == 0; }))
                found.push_back(change);
            return found.size() < 2;
        });
        return found;
    }

    /// Two changes that are enough together, or none.
    [[nodiscard]] Changes pair() const
    {
        constexpr int vacant = -1;
        std::vector<int> slots(std::bit_ceil(2U * m_invariants.rows()), vacant);
        const auto slotOf = [&](ConstRow row) -> int & {
            Word hash = 0;
            for (const Word word : row)
                hash = Random(hash ^ word).next();
            const auto holdsAnother = [&](int cell) {
                return cell != vacant && !std::equal(row.begin(), row.end(), m_invariants[cell].begin());
            };
            while (holdsAnother(slots[hash % slots.size()]))
                ++hash;
            return slots[hash % slots.size()];
        };

        Changes found;
        forEachChange([&](Change change, Row left) {
            // What is left is cancelled by taking away a cell with those weights, or by adding one with their opposite.
            for (const int amount : {m_modulus.negated(1), 1}) {
                if (const int other = slotOf(left); other != vacant && found.empty())
                    found = {change, {other, amount}};
                m_modulus.negate(left);
            }
            slotOf(m_invariants[change.cell]) = change.cell;
            return found.empty();
        });
        return found;
    }

    /// The fewest changes among those that some random bases of cells give.
    [[nodiscard]] Changes several() const
    {
        constexpr int tries = 32;
        Random random(0);
        Deck cells(m_invariants.rows());
        Changes best;
        for (int attempt = 0; attempt < tries && !m_stop.stop_requested(); ++attempt) {
            cells.gather();
            if (Changes found = within(cells, random); best.empty() || found.size() < best.size())
                best = std::move(found);
        }
        return best;
    }

private:
    /// Shows `visit` each change with the imbalance that it leaves, until that returns false.
    template <typename Visit>
    void forEachChange(const Visit &visit) const
    {
        std::vector<Word> left;
        for (int cell = 0; cell < m_invariants.rows() && !m_stop.stop_requested(); ++cell) {
            for (int amount = 1; amount < m_modulus.value(); ++amount) {
                left = m_imbalance;
                m_modulus.add(left, m_invariants[cell], amount);
                if (!visit(Change{cell, amount}, Row(left)))
                    return;
            }
        }
    }

    [[nodiscard]] Changes within(Deck &cells, Random &random) const
    {
        // Each cell that is kept at least doubles what the cells can add up to.
        const int width = m_invariants.columns();
        Howell form(m_modulus, width, width * static_cast<int>(std::bit_width(m_modulus.value() - 1U)));
        std::vector<int> chosen;
        std::vector<Word> row = form.rowOf(m_imbalance);
        while (!m_stop.stop_requested()) {
            const int cell = cells.deal(random);
            if (std::vector<Word> weights = form.rowOf(m_invariants[cell]); form.reduce(weights))
                continue;
            std::vector<Word> tagged = form.rowOf(m_invariants[cell]);
            m_modulus.set(form.tagOf(tagged), chosen.size(), 1);
            form.insert(std::move(tagged));
            chosen.push_back(cell);
            if (form.reduce(row))
                break;
        }
        Changes changes;
        for (std::size_t index = 0; index < chosen.size(); ++index) {
            if (const int amount = m_modulus.at(form.tagOf(row), index); amount != 0)
                changes.push_back({chosen[index], amount});
        }
        return changes;
    }

    const Matrix &m_invariants;
    Modulus m_modulus;
    std::vector<Word> m_imbalance;
    const std::stop_token &m_stop;
};

} // namespace

std::optional<Puzzle> repairPuzzle(const Puzzle &puzzle, const std::stop_token &stop)
{
    if (!puzzle.rules.numbers.empty())
        return repairNumbers(puzzle, [&] { return stop.stop_requested(); });
    const std::shared_ptr<const System> system = systemFor(puzzle.board.size(), puzzle.rules);
    const Modulus modulus = system->modulus();
    bool solvable = false;
    puzzle.forEachDifference([&](const Board &difference) { solvable = solvable || system->firstPlan(difference); });
    if (solvable)
        return puzzle;
    const Matrix *invariants = system->invariants([&] { return stop.stop_requested(); });
    if (!invariants)
        return std::nullopt;

    std::vector<Balancer> balancers;
    puzzle.forEachDifference([&](const Board &difference) {
        balancers.emplace_back(*invariants, imbalance(*invariants, difference), stop);
    });

    Changes best;
    const auto consider = [&](const Changes &changes) {
        if (!changes.empty() && (best.empty() || changes.size() < best.size()))
            best = changes;
    };
    for (const Balancer &balancer : balancers) {
        for (const Change change : balancer.singles()) {
            if (Puzzle repaired = changed(puzzle, {change}, modulus); !repaired.isSolved())
                return repaired;
            consider({change});
        }
    }
    for (const auto method : {&Balancer::pair, &Balancer::several}) {
        if (!best.empty())
            break;
        for (const Balancer &balancer : balancers)
            consider((balancer.*method)());
    }
    if (stop.stop_requested())
        return std::nullopt;
    return changed(puzzle, best, modulus);
}

} // namespace fliptile
