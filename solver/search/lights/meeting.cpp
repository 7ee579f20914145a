#include "solver/search/lights/meeting.h"

#include <algorithm>

namespace fliptile {

namespace {

constexpr int fieldBits = std::bit_width(static_cast<unsigned>(mostCellsForEffects - 1));
constexpr int mostFields = 5;
constexpr int markShift = mostFields * fieldBits;
/// The table then takes up to 128 MiB.
constexpr double mostEntries = 1 << 23;

/// Never 0, which is an empty slot.
constexpr Word markOf(Word hash)
{
    return (hash | 1) << markShift;
}

} // namespace

Meeting::Meeting(const PlanSpace &space, SearchState &state) : m_effects(space), m_state(state) {}

double Meeting::waysFor(int presses) const
{
    const int repeats = m_effects.ofPress.modulus().value() > 2 ? presses - 1 : 0;
    double ways = 1;
    for (int made = 0; made < presses; ++made)
        ways *= std::max(m_effects.ofPress.rows() + repeats - made, 0) / (made + 1.0);
    return ways;
}

int Meeting::tabledOf(int presses) const
{
    int tabled = std::min(presses / 2, mostFields);
    while (waysFor(tabled) > mostEntries)
        --tabled;
    return tabled;
}

double Meeting::stepsFor(int presses) const
{
    const double entries = waysFor(tabledOf(presses));
    const double forAWay = (entries < 1e5 ? 10 : 30) + 3 * static_cast<double>(m_effects.wanted.size());
    return forAWay * (entries + waysFor(presses - tabledOf(presses)));
}

Cost Meeting::cost(Cost /*expected*/) const
{
    constexpr int mostRuns = 20;
    double steps = mostPresses() < m_presses + mostRuns ? 0 : Cost::never;
    for (int presses = m_presses; presses <= mostPresses() && steps < Cost::never; ++presses)
        steps += stepsFor(presses);
    return Cost::ofLongProof(stepsFor(m_presses), steps);
}

bool Meeting::run()
{
    if (m_presses > mostPresses())
        return true;
    if (m_tabled != tabledOf(m_presses) && !tabulate(tabledOf(m_presses)))
        return false;
    if (m_firstPresses.size() == 0)
        m_firstPresses.reset(m_effects.cells.size());
    const bool finished = m_state.finish(m_firstPresses, {stepsFor(m_presses)}, [&](std::size_t task) {
        const int first = static_cast<int>(task);
        if (first < m_lowestMet && meetFrom(first))
            m_lowestMet = first;
        m_state.reportProgress(m_presses == mostPresses() ? std::optional(m_firstPresses.shareDone()) : std::nullopt);
        return !m_state.stopped();
    });
    if (!finished)
        return false;
    m_firstPresses.reset(0);
    // Each target and each part has a method of its own, and their tables must not add up.
    m_table = std::vector<Word>();
    m_tabled = -1;
    return ++m_presses > mostPresses();
}

template <typename Visit>
bool Meeting::findWay(std::vector<int> &made, int presses, Matrix &states, int sign, const Visit &visit) const
{
    const int depth = static_cast<int>(made.size());
    if (depth == presses)
        return visit(states[depth]);
    if (presses - depth > 1 && m_state.stopped())
        return false;
    const Modulus modulus = states.modulus();
    // No cell is pressed as often as there are colours.
    const int repeats = modulus.value() - 1;
    const int end = made.empty() ? m_effects.ofPress.rows()
                                 : made.back() + (depth >= repeats && made[depth - repeats] == made.back() ? 0 : 1);
    const Row next = states[depth + 1];
    for (made.push_back(0); made.back() < end; ++made.back()) {
        std::ranges::copy(states[depth], next.begin());
        modulus.add(next, m_effects.ofPress[made.back()], sign);
        if (depth + 1 == presses ? visit(next) : findWay(made, presses, states, sign, visit))
            return true;
    }
    made.pop_back();
    return false;
}

std::vector<int> Meeting::pressesIn(Word entry) const
{
    std::vector<int> presses(m_tabled);
    for (int field = 0; field < m_tabled; ++field)
        presses[field] = static_cast<int>(entry >> field * fieldBits & ((1U << fieldBits) - 1));
    return presses;
}

std::size_t Meeting::slotFor(ConstRow state, Word hash) const
{
    const auto reaches = [&](Word entry) {
        const Modulus modulus = m_effects.ofPress.modulus();
        std::vector<Word> reached(state.size());
        for (const int number : pressesIn(entry))
            modulus.add(reached, m_effects.ofPress[number]);
        return std::ranges::equal(reached, state);
    };
    std::size_t slot = hash >> (std::countl_zero(Word{m_table.size()}) + 1);
    while (m_table[slot] != 0 && ((m_table[slot] ^ markOf(hash)) >> markShift != 0 || !reaches(m_table[slot])))
        slot = (slot + 1) & (m_table.size() - 1);
    return slot;
}

bool Meeting::tabulate(int presses)
{
    m_tabled = presses;
    m_table.assign(std::bit_ceil(static_cast<std::size_t>(2 * waysFor(presses)) + 2), 0);
    Matrix states(m_effects.ofPress.modulus(), presses + 1, m_effects.ofPress.columns());
    std::vector<int> made;
    findWay(made, presses, states, 1, [&](ConstRow state) {
        const Word hash = hashOf(state);
        if (Word &entry = m_table[slotFor(state, hash)]; entry == 0) {
            entry = markOf(hash);
            for (int field = 0; field < presses; ++field)
                entry |= static_cast<Word>(made[field]) << field * fieldBits;
        }
        return false;
    });
    if (m_state.stopped())
        m_tabled = -1;
    return m_tabled == presses;
}

/// No shorter plan exists. So the later presses of the smallest plan are the smallest way to their state, or that
/// way in their place would give a smaller plan still.
bool Meeting::meetFrom(int first)
{
    const Modulus modulus = m_effects.ofPress.modulus();
    const int earlier = m_presses - m_tabled;
    Matrix states(modulus, earlier + 1, m_effects.ofPress.columns());
    std::vector<int> made(std::min(earlier, 1), first);
    const Row start = states[static_cast<int>(made.size())];
    std::ranges::copy(m_effects.wanted, start.begin());
    modulus.add(start, m_effects.ofPress[first], made.empty() ? 0 : modulus.negated(1));
    return findWay(made, earlier, states, modulus.negated(1), [&](ConstRow missing) {
        const Word entry = m_table[slotFor(missing, hashOf(missing))];
        if (entry == 0)
            return false;
        std::vector<int> presses = pressesIn(entry);
        if (!presses.empty() && presses.front() > made.back())
            return false;
        presses.insert(presses.end(), made.begin(), made.end());
        m_state.offer(m_effects.planFor(presses));
        return true;
    });
}

} // namespace fliptile
