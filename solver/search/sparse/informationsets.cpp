#include "solver/search/sparse/informationsets.h"

#include "solver/algebra/echelon.h"
#include "solver/search/sparse/reordered.h"

namespace fliptile {

InformationSets::InformationSets(const PlanSpace &space, std::uint64_t seed)
    : m_space(space), m_random(seed), m_cells(space.cellCount())
{
}

std::optional<std::vector<Word>> InformationSets::next(const Interrupt &interrupt)
{
    constexpr int cellsBetweenChecks = 256;
    const Modulus modulus = m_space.modulus();
    if (modulus.isInBytes())
        return nextInBytes(interrupt);
    // A row says signature · choice + base = 0, with the base in the tag.
    Echelon equations(modulus, m_space.dimension(), 1);
    std::vector<Word> row = equations.blankRow();
    while (equations.rank() < m_space.dimension()) {
        if (m_cells.left() == 0 || (m_cells.left() % cellsBetweenChecks == 0 && interrupt()))
            return std::nullopt;
        const int cell = m_cells.deal(m_random);
        Echelon::load(row, m_space.signatures[cell]);
        modulus.set(equations.tagOf(row), 0, m_space.base.values()[cell]);
        equations.insert(row);
    }
    std::vector<Word> choice = equations.blankRow();
    modulus.set(equations.tagOf(choice), 0, 1);
    equations.complete(choice, equations.rank());
    choice.resize(modulus.wordsFor(m_space.dimension()));
    return choice;
}

std::optional<std::vector<Word>> InformationSets::nextInBytes(const Interrupt &interrupt)
{
    // The cells of earlier sets go last, so that a pattern starts there only if the others make no set.
    std::vector<int> unused = m_cells.dealAll(m_random);
    std::vector<int> order = unused;
    order.insert(order.end(), m_dealt.begin(), m_dealt.end());
    const std::optional<Reordered> patterns = Reordered::of(m_space, std::move(order), interrupt);
    if (!patterns || patterns->starts().back() >= std::ssize(unused)) {
        m_cells = Deck(std::move(unused));
        return std::nullopt;
    }
    for (auto start = patterns->starts().rbegin(); start != patterns->starts().rend(); ++start) {
        m_dealt.push_back(unused[*start]);
        unused.erase(unused.begin() + *start);
    }
    m_cells = Deck(std::move(unused));
    return patterns->smallestChoice();
}

Cost SparseSearch::cost(Cost expected) const
{
    constexpr int quickTries = 16;
    const int setsToGo = m_state.presses() + 1 - m_dealt;
    if (setsToGo <= 0)
        return Cost::ofProof(0);
    if (!m_hasRunOut && m_state.presses() < m_space.cellCount() / m_space.dimension())
        return {expected.nextRun, setsToGo * expected.nextRun};
    return !m_hasRunOut && m_dealt < quickTries ? expected : Cost{};
}

bool SparseSearch::run()
{
    if (m_dealt <= m_state.presses())
        deal();
    m_state.reportProgress(cost(Cost::ofTry(1)).proof < Cost::never ? std::optional(m_dealt / (m_state.presses() + 1.0))
                                                                    : std::nullopt);
    return m_dealt > m_state.presses();
}

void SparseSearch::deal()
{
    if (!m_sets)
        m_sets.emplace(m_space, 0);
    const auto choice = m_sets->next(m_state.interrupt());
    if (!choice) {
        // The cells that a stop has cost may be just those that are missing, and then only a new deal will do.
        if (m_state.stopped()) {
            m_lostCells = true;
        } else if (std::exchange(m_lostCells, false)) {
            m_sets.reset();
            m_dealt = 0;
        } else {
            m_hasRunOut = true;
        }
        return;
    }
    // Most sets give the same sparse plan again, and the others give plans that a few rows rule out.
    const int best = m_state.presses();
    if (*choice != m_lastGood && m_space.pressesUpTo(*choice, best + 1) <= best) {
        m_state.offer(m_space.planFor(*choice));
        m_lastGood = *choice;
    }
    ++m_dealt;
}

} // namespace fliptile
