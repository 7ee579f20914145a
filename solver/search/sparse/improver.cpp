#include "solver/search/sparse/improver.h"

#include "solver/algebra/echelon.h"
#include "solver/search/scan/scan.h"
#include "solver/search/sparse/informationsets.h"
#include "solver/search/sparse/reordered.h"

#include <algorithm>

namespace fliptile {

namespace {

/// Moves a choice through ever smaller subspaces: cells are frozen at their present values, and the few directions that
/// change no frozen cell are searched in full.
class Descent
{
public:
    Descent(const PlanSpace &space, const SearchState &state, std::vector<Word> choice, std::uint64_t seed)
        : m_space(space),
          m_state(state),
          m_choice(std::move(choice)),
          m_random(seed),
          m_frozen(space.modulus(), space.dimension()),
          m_width(std::min(space.dimension(), space.modulus().value() == 2 ? 20 : 11))
    {
    }

    /// Makes one subgrid of cells after another as good as it can be, and freezes it. The cells of a subgrid whose
    /// period is a power of two often have few independent signatures, so that many are won for little freedom.
    void settleSubgrids(int period)
    {
        const Size size = m_space.base.size();
        for (Deck corners(period * period); corners.left() > 0 && hasRoom();) {
            const Cell corner = Size{period, period}.cellAt(corners.deal(m_random));
            std::vector<int> cells;
            for (int row = corner.row; row < size.rows; row += period) {
                for (int column = corner.column; column < size.columns; column += period)
                    cells.push_back(size.indexOf({row, column}));
            }
            const int before = m_frozen.rank();
            freezeSome(Deck(cells), 16);
            std::vector<int> columns;
            for (int index = before; index < std::min(m_frozen.rank(), before + m_width); ++index)
                columns.push_back(m_frozen.pivot(index));
            optimise(
                static_cast<int>(cells.size()), [&](int index) { return cells[index]; }, columns, before);
        }
    }

    /// Freezes random cells until few directions are left, and takes the best plan along those.
    std::vector<Word> finish()
    {
        if (hasRoom())
            freezeSome(Deck(m_space.cellCount()), m_space.cellCount());
        std::vector<bool> isPivot(m_space.dimension());
        for (int index = 0; index < m_frozen.rank(); ++index)
            isPivot[m_frozen.pivot(index)] = true;
        std::vector<int> columns;
        for (int column = 0; column < m_space.dimension() && std::ssize(columns) < m_width; ++column) {
            if (!isPivot[column])
                columns.push_back(column);
        }
        optimise(
            m_space.cellCount(), [](int index) { return index; }, columns, m_frozen.rank());
        return m_choice;
    }

private:
    [[nodiscard]] bool hasRoom() const { return m_frozen.rank() + m_width < m_space.dimension() && !m_state.stopped(); }

    /// Gives up after `patience` cells in a row that were frozen already.
    void freezeSome(Deck cells, int patience)
    {
        std::vector<Word> row = m_frozen.blankRow();
        for (int misses = 0; cells.left() > 0 && misses < patience && hasRoom();) {
            Echelon::load(row, m_space.signatures[cells.deal(m_random)]);
            misses = m_frozen.insert(row) ? 0 : misses + 1;
        }
    }

    /// Takes the choice that is best for some cells, among those that keep the first `kept` frozen signatures and
    /// otherwise differ only in the given columns.
    template <typename CellAt>
    void optimise(int cellCount, const CellAt &cellAt, const std::vector<int> &columns, int kept)
    {
        constexpr int cellsBetweenChecks = 4096;
        if (columns.empty())
            return;
        const Modulus modulus = m_space.modulus();
        Matrix directions(modulus, static_cast<int>(columns.size()), m_space.dimension());
        for (int index = 0; index < directions.rows(); ++index) {
            directions.set(index, columns[index], 1);
            m_frozen.complete(directions[index], kept);
        }

        Matrix signatures(modulus, cellCount, directions.rows());
        Plan base({1, cellCount});
        for (int index = 0; index < cellCount; ++index) {
            if (index % cellsBetweenChecks == 0 && m_state.stopped())
                return;
            const int cell = cellAt(index);
            base.set({0, index}, m_space.valueAt(cell, m_choice));
            for (int direction = 0; direction < directions.rows(); ++direction)
                signatures.set(index, direction, modulus.dot(m_space.signatures[cell], directions[direction]));
        }
        const std::vector<Word> step = bestChoice({signatures, base});
        for (int direction = 0; direction < directions.rows(); ++direction)
            modulus.add(m_choice, directions[direction], modulus.at(step, direction));
    }

    const PlanSpace &m_space;
    const SearchState &m_state;
    std::vector<Word> m_choice;
    Random m_random;
    Echelon m_frozen;
    int m_width; ///< how many directions one search takes
};

} // namespace

Improver::Improver(const PlanSpace &space, SearchState &state)
    : m_space(space),
      m_state(state),
      m_bestChoice(space.modulus().zeros(space.dimension())),
      m_bestPresses(space.base.presses())
{
}

std::size_t Improver::nextRounds() const
{
    constexpr std::size_t mostRounds = 64;
    return std::clamp<std::size_t>(2 * m_roundsDone, 1, mostRounds);
}

Cost Improver::cost(Cost expected) const
{
    return Cost::ofTry(expected.nextRun * static_cast<double>(nextRounds()));
}

bool Improver::run()
{
    constexpr double stepsInARound = 1e6;
    constexpr std::size_t bytesPerCell = 32;
    // Another method may have found a better plan of this target, or the caller known one.
    if (m_state.presses() < m_bestPresses) {
        if (const std::optional<std::vector<Word>> choice = m_space.choiceOf(m_state.best()))
            remember(*choice, m_state.presses());
    }
    const std::size_t rounds = nextRounds();
    const Load load{stepsInARound * static_cast<double>(rounds), bytesPerCell * m_space.cellCount()};
    m_state.forEach(rounds, load, [&](std::size_t index) {
        runRound(m_roundsDone + index);
        m_state.reportProgress(std::nullopt);
    });
    m_roundsDone += rounds;
    return false;
}

void Improver::runRound(std::uint64_t number)
{
    constexpr int kindsOfRound = 4;
    constexpr int smallestSubgrid = 32;
    Random random(number);
    std::vector<Word> start = bestChoiceSoFar();
    const std::uint64_t kind = number % kindsOfRound;
    if (m_space.modulus().isInBytes()) {
        // The cells that the best plan leaves alone go first in every other round, which then looks near that plan.
        std::vector<int> order = Deck(m_space.cellCount()).dealAll(random);
        if (kind % 2 == 1)
            std::stable_partition(order.begin(), order.end(),
                                  [&](int cell) { return m_space.valueAt(cell, start) == 0; });
        if (const std::optional<Reordered> patterns = Reordered::of(m_space, std::move(order), m_state.interrupt()))
            offer(patterns->goodChoice());
        return;
    }
    // One round in four looks near the best plan. The others start afresh, and two of them go by subgrids.
    if (kind != 1) {
        if (auto fresh = InformationSets(m_space, random.next()).next(m_state.interrupt()))
            start = std::move(*fresh);
    }
    Descent descent(m_space, m_state, std::move(start), random.next());
    const int periods =
        static_cast<int>(std::bit_width(static_cast<unsigned>(m_space.cellCount() / smallestSubgrid))) / 2;
    if (kind % 2 == 0 && periods > 0)
        descent.settleSubgrids(2 << random.below(periods));
    offer(descent.finish());
}

std::vector<Word> Improver::bestChoiceSoFar()
{
    const std::lock_guard lock(m_mutex);
    return m_bestChoice;
}

void Improver::offer(const std::vector<Word> &choice)
{
    if (m_state.stopped())
        return;
    Plan plan = m_space.planFor(choice);
    const int presses = plan.presses();
    m_state.offer(std::move(plan));
    remember(choice, presses);
}

void Improver::remember(const std::vector<Word> &choice, int presses)
{
    const std::lock_guard lock(m_mutex);
    if (presses <= m_bestPresses) {
        m_bestPresses = presses;
        m_bestChoice = choice;
    }
}

} // namespace fliptile
