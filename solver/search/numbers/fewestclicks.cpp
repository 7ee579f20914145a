#include "solver/search/numbers/fewestclicks.h"

#include <algorithm>

namespace fliptile::numbers {

namespace {

constexpr int nodesBetweenChecks = 1024;
/// About 64 MiB.
constexpr std::size_t mostPartsKnown = 1 << 18;

/// Each clue needs some clicks, and those of clues that share no cell add up.
int fewestConceivable(const Remainder &part, Places pressedNow)
{
    int clicks = 0;
    Places taken;
    for (const bool isNumber : {true, false}) {
        for (const Demand &demand : part.demands()) {
            if (demand.need.isNumber() != isNumber || demand.cells.meets(taken))
                continue;
            const int off = std::abs(demand.need.presses - (demand.cells & pressedNow).count());
            const int own = isNumber ? off : off % 2;
            clicks += own;
            taken = own > 0 ? taken | demand.cells : taken;
        }
    }
    return clicks;
}

} // namespace

FewestClicks::FewestClicks(const Problem &problem, Interrupt stopped)
    : m_problem(problem), m_stopped(std::move(stopped))
{
}

FewestClicks::Key FewestClicks::keyOf(const Remainder &part)
{
    Key key{part.open(), {}};
    key.second.reserve(part.demands().size());
    for (const Demand &demand : part.demands())
        key.second.push_back(static_cast<std::int8_t>(demand.need.presses));
    return key;
}

FewestClicks::Known FewestClicks::recall(const Remainder &part) const
{
    const auto found = m_known.find(keyOf(part));
    return found != m_known.end() ? found->second : Known{fewestConceivable(part, m_problem.pressedNow)};
}

std::optional<Places> FewestClicks::find(const Remainder &remainder, int limit)
{
    std::vector<Remainder> parts = remainder.parts();
    std::ranges::stable_sort(parts, {}, [](const Remainder &part) { return part.demands().size(); });
    std::vector<Known> known;
    for (const Remainder &part : parts) {
        known.push_back(recall(part));
        limit -= known.back().atLeast;
    }
    // From here on the limit is what the parts may take beyond their least, all together.
    Places clicks;
    for (std::size_t index = 0; index < parts.size() && limit >= 0; ++index) {
        const Known &part = known[index];
        const std::optional<Places> own = part.optimal ? part.optimal : branch(parts[index], part.atLeast + limit);
        if (!own)
            return std::nullopt;
        clicks = clicks | *own;
        limit -= own->count() - part.atLeast;
    }
    return limit >= 0 ? std::optional(clicks) : std::nullopt;
}

std::optional<Places> FewestClicks::branch(const Remainder &part, int limit)
{
    if (++m_nodes % nodesBetweenChecks == 0 && m_stopped())
        m_wasStopped = true;
    const Places now = m_problem.pressedNow;
    const Places cell = Places::only(part.open().first());
    std::optional<Places> best;
    for (const Places pressed : {now, now ^ cell}) {
        const std::optional<Remainder> next = m_wasStopped ? std::nullopt : part.with(cell, pressed);
        if (!next)
            continue;
        const Places forced = (next->pressed() ^ now) & (part.open() - next->open());
        if (const std::optional<Places> rest = find(*next, (best ? best->count() - 1 : limit) - forced.count()))
            best = forced | *rest;
    }
    if (m_known.size() >= mostPartsKnown)
        m_known.clear();
    m_known[keyOf(part)] = {best ? best->count() : limit + 1, best};
    return best;
}

} // namespace fliptile::numbers
